#include <fmt/format.h>

#include <sstream>

#include "core/base/format.h"
#include "core/base/paths.h"
#include "tests/support/report_writers.h"

namespace stallscope {
namespace {

struct PrintedMetric {
  std::string_view name;
  std::string_view unit;
  std::string value;
};

std::string quoteCsvCell(std::string_view text) {
  std::string cell = "\"";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

/// With grouped digits and, like the profiler, never three decimals.
std::string formatGroupedNumber(Value value) {
  if (!value.isNumber()) return "n/a";
  const bool isInteger = value.getNumber() == std::floor(value.getNumber());
  std::string text = fmt::format("{:.{}f}", value.getNumber(), isInteger ? 0 : 6);
  const std::size_t sign = text[0] == '-' ? 1 : 0;
  for (std::size_t end = std::min(text.find('.'), text.size()); end > 3 + sign; end -= 3) {
    text.insert(end - 3, ",");
  }
  return text;
}

std::vector<PrintedMetric> collectPrintedMetrics(const Launch& launch) {
  std::vector<PrintedMetric> printed;
  if (!launch.device.empty())
    printed.push_back({"device__attribute_display_name", "", launch.device});
  for (const auto& [id, text] : launch.metrics.getTexts())
    printed.push_back({getMetricName(id), "", text});
  for (std::size_t slot = 0; slot < launch.metrics.getValues().size(); ++slot) {
    const std::string_view name = launch.metrics.getLayout()->getNames()[slot];
    const Value value = launch.metrics.getValues()[slot];
    if (name == "gpu__time_duration.sum") {
      printed.push_back({name, "usecond", fmt::format("{:.6f}", value.getNumber() / 1000)});
    } else {
      printed.push_back({name, name.ends_with(".pct") ? "%" : "", formatGroupedNumber(value)});
    }
  }
  return printed;
}

constexpr std::string_view kLeadingHeadings =
    R"("ID","Process ID","Process Name","Host Name","Kernel Name","Context","Stream")";

std::string formatLeadingCells(std::size_t index, const Launch& launch) {
  return fmt::format(R"("{}","4242","synthetic","localhost",{},"1","7")", index,
                     quoteCsvCell(launch.kernel));
}

/// Calls `visit(name, text)` for the "$" metrics if `deviceProperties`, otherwise for the rest.
template <typename Visit>
void forEachAmdMetric(const Launch& launch, bool deviceProperties, Visit visit) {
  for (std::size_t slot = 0; slot < launch.metrics.getValues().size(); ++slot) {
    const std::string_view name = launch.metrics.getLayout()->getNames()[slot];
    const Value value = launch.metrics.getValues()[slot];
    if (name.starts_with('$') != deviceProperties) continue;
    visit(name.substr(deviceProperties ? 1 : 0),
          value.isNumber() ? fmt::format("{}", value.getNumber()) : "");
  }
}

constexpr std::string_view kDispatchHeadings =
    "Dispatch_ID,Kernel_Name,GPU_ID,Start_Timestamp,End_Timestamp";

std::string formatDispatchCells(std::size_t index, const Launch& launch) {
  // Past 2^53, as real timestamps are.
  const std::uint64_t start = 13'000'000'000'000'001 + index * 10'000'000;
  return fmt::format("{},{},0,{},{}", index, quoteCsvCell(launch.kernel), start,
                     start + static_cast<std::uint64_t>(launch.durationNs.getNumberOr(0)));
}

}  // namespace

std::string writeReportToString(ReportWriter writer, const LaunchGenerator& generator) {
  std::ostringstream out;
  writer(out, generator);
  return out.str();
}

void writeRawCsv(std::ostream& out, const LaunchGenerator& generator) {
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    const std::vector<PrintedMetric> metrics = collectPrintedMetrics(launch);
    const auto writeRow = [&](std::string row, auto member) {
      for (const PrintedMetric& metric : metrics) row += ',' + quoteCsvCell(metric.*member);
      out << row << '\n';
    };
    if (i == 0) writeRow(std::string(kLeadingHeadings), &PrintedMetric::name);
    if (i == 0) writeRow(R"("","","","","","","")", &PrintedMetric::unit);
    writeRow(formatLeadingCells(i, launch), &PrintedMetric::value);
  }
}

void writeDetailsCsv(std::ostream& out, const LaunchGenerator& generator) {
  out << kLeadingHeadings << R"(,"Section Name","Metric Name","Metric Unit","Metric Value")"
      << '\n';
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    const std::string leading = formatLeadingCells(i, launch);
    for (const PrintedMetric& metric : collectPrintedMetrics(launch)) {
      out << fmt::format("{},\"Command line profiler metrics\",\"{}\",\"{}\",{}\n", leading,
                         metric.name, metric.unit, quoteCsvCell(metric.value));
    }
  }
}

void writeGuiCsv(std::ostream& out, const LaunchGenerator& generator) {
  out << "\xEF\xBB\xBF";
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    out << fmt::format("ID,{}\nDemangled Name,{}\n", i, quoteCsvCell(launch.kernel));
    for (const PrintedMetric& metric : collectPrintedMetrics(launch)) {
      const std::string unit = metric.unit.empty() ? "" : fmt::format(" [{}]", metric.unit);
      out << metric.name << unit << ',' << quoteCsvCell(metric.value) << '\n';
    }
  }
}

void writeTerminalText(std::ostream& out, const LaunchGenerator& generator) {
  const std::string separatorLine = fmt::format("    {:-<100} {:-<11} {:-<24}\n", "", "", "");
  const auto writeRow = [&](std::string_view name, std::string_view unit, std::string_view value) {
    out << fmt::format("    {:<100} {:>11} {:>24}\n", name, unit, value);
  };
  out << "[4242] synthetic@localhost\n";
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    out << fmt::format("  {} ({}, 1, 1)x({}, 1, 1), Context 1, Stream 7, Device 0\n", launch.kernel,
                       launch.metrics.getValue("launch__grid_size").getNumberOr(1),
                       launch.metrics.getValue("launch__block_size").getNumberOr(1))
        << "    Section: Command line profiler metrics\n"
        << separatorLine;
    writeRow("Metric Name", "Metric Unit", "Metric Value");
    out << separatorLine;
    for (const PrintedMetric& metric : collectPrintedMetrics(launch)) {
      writeRow(metric.name, metric.unit, metric.value);
    }
    out << separatorLine << '\n';
  }
}

void writeSourceCsv(std::ostream& out, const LaunchGenerator& generator) {
  for (std::size_t i = 0; i < generator.count; ++i) {
    const SourceProfile source = extractSourceProfile(generator.makeLaunch(i));
    out << "#,Source,smsp__pcsamp_sample_count";
    for (const std::string& reason : source.reasons) out << ",stall_" << reason;
    out << '\n';
    for (std::size_t file = 0; file < source.files.size(); ++file) {
      out << ',' << getBaseName(source.files[file].path) << '\n';
      std::istringstream text(source.files[file].text ? *source.files[file].text : "");
      int number = 1;
      for (std::string line; std::getline(text, line); ++number) {
        std::vector<double> sums(source.reasons.size() + 1);
        for (const SourceSite& site : source.sites) {
          if (site.position.file != static_cast<int>(file) || site.position.line != number)
            continue;
          sums[0] += site.samples;
          for (std::size_t r = 0; r < site.reasonSamples.size(); ++r)
            sums[r + 1] += site.reasonSamples[r];
        }
        out << number << ',' << quoteCsvCell(line);
        for (const double sum : sums) out << ',' << (sum > 0 ? fmt::format("{}", sum) : "");
        out << '\n';
      }
    }
  }
}

void writePerUnitCsv(std::ostream& out, const LaunchGenerator& generator) {
  out << "kernel,launch,unit,index,value\n";
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    for (const auto& [unit, values] : launch.perUnit) {
      for (const auto& [index, value] : values) {
        out << fmt::format("{},{},{},{},{}\n", quoteCsvCell(launch.kernel), i, getUnitKey(unit),
                           index, value);
      }
    }
  }
}

void writeAmdWideCsv(std::ostream& out, const LaunchGenerator& generator) {
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    if (i == 0) {
      out << kDispatchHeadings;
      forEachAmdMetric(launch, false, [&](auto name, const auto&) { out << ',' << name; });
      out << '\n';
    }
    std::string row = formatDispatchCells(i, launch);
    forEachAmdMetric(launch, false, [&](auto, const std::string& text) { row += ',' + text; });
    out << row << '\n';
  }
}

void writeAmdLongCsv(std::ostream& out, const LaunchGenerator& generator) {
  out << kDispatchHeadings << ",Counter_Name,Counter_Value\n";
  for (std::size_t i = 0; i < generator.count; ++i) {
    const Launch launch = generator.makeLaunch(i);
    const std::string leading = formatDispatchCells(i, launch);
    forEachAmdMetric(launch, false, [&](auto name, const std::string& text) {
      out << leading << ',' << name << ',' << text << '\n';
    });
  }
}

void writeSysinfoCsv(std::ostream& out, const LaunchGenerator& generator) {
  const Launch launch = generator.makeLaunch(0);
  std::string header = "workload_name";
  std::string row = "synthetic";
  const auto addColumn = [&](std::string_view name, const std::string& text) {
    header.append(",").append(name);
    row += ',' + text;
  };
  for (const auto& [id, text] : launch.metrics.getTexts())
    addColumn(getMetricName(id).substr(1), text);
  forEachAmdMetric(launch, true, addColumn);
  out << header << '\n' << row << '\n';
}

}  // namespace stallscope
