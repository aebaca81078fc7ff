#include "core/read/runs/kernel_summary.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include "core/base/format.h"
#include "core/base/name_index.h"
#include "core/base/strings.h"
#include "core/read/runs/trace_diagnostics.h"
#include "core/read/runs/trace_row_reader.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

struct SummaryColumns {
  explicit SummaryColumns(const CsvHeader& header)
      : launchCount(header.findColumn({"instances"})),
        name(header.findColumn({"name"})),
        percent(header.findColumn({"time(%)", "time"})) {
    const auto key = std::ranges::find_if(header.keys, [](const std::string& candidate) {
      return candidate.starts_with("totaltime(");
    });
    if (key == header.keys.end() || header.hasColumn({"source"})) return;
    total = static_cast<std::size_t>(key - header.keys.begin());
    // The key lacks non-ASCII characters, so the unit comes from the heading.
    std::string_view heading = header.names[total];
    heading.remove_prefix(heading.find('(') + 1);
    unit = toLowerCase(trimWhitespace(heading.substr(0, heading.find(')'))));
    // --timeunit chooses among these.
    constexpr std::pair<std::string_view, int> kUnits[] = {
        {"ns", 0},    {"nsec", 0}, {"us", 3}, {"µs", 3},   {"μs", 3}, {"Μs", 3},
        {"\xB5s", 3}, {"usec", 3}, {"ms", 6}, {"msec", 6}, {"s", 9},  {"sec", 9}};
    for (const auto& [symbol, power] : kUnits) {
      if (symbol == unit) exponent = power;
    }
  }
  bool hasRequiredColumns() const {
    return launchCount != kNoColumn && name != kNoColumn && total != kNoColumn;
  }

  std::size_t launchCount;
  std::size_t name;
  std::size_t percent;
  std::size_t total = kNoColumn;
  std::string unit;
  std::optional<int> exponent;  ///< Converts `unit` to nanoseconds; empty if it is unknown.
};

/// `nsys stats` prints its other tables into the same stream, each below a title.
bool startsOtherTable(std::string_view line) {
  return containsLowercaseWord(line, "time") &&
         (containsLowercaseWord(line, "total") || containsLowercaseWord(line, "start")) &&
         !isAsciiDigit(line.substr(line.find_first_not_of("\" \t")).front()) &&
         !isKernelSummaryHeader(line);
}

std::uint64_t findSummaryEnd(const ByteSource& bytes, std::uint64_t start,
                             const std::stop_token& stop) {
  LineReader lines(bytes, start, stop);
  for (Line line; lines.readNext(line);) {
    if (startsOtherTable(line.text)) return line.range.offset;
  }
  return bytes.size();
}

DecimalMark detectSummaryDecimalMark(const ByteSource& bytes, std::uint64_t start,
                                     std::uint64_t end, const ReadOptions& options) {
  TraceRowReader rows(bytes, start, options.stop);
  const SummaryColumns columns(rows.getHeader());
  DecimalMarkDetector detector(bytes, start, options.decimalMark);
  while (rows.readNext() && rows.getOffset() < end &&
         !detector.hasEnoughEvidence(rows.getOffset())) {
    for (std::size_t column = 0; column < columns.name; ++column) {
      const bool isInteger =
          column == columns.launchCount || (column == columns.total && columns.exponent == 0);
      detector.addCell(rows[column].getTrimmedView(),
                       isInteger ? NumberHint::Integer : NumberHint::None, rows.getOffset());
    }
  }
  return detector.resolveMark();
}

/// Estimates the time of truncated or filtered rows from `listedPct`, the sum of the listed rows.
void estimateUnlistedTime(Run& run, Value listedPct) {
  constexpr double kRoundingPct = 0.05;
  if (!(listedPct > 0 && listedPct + kRoundingPct * static_cast<double>(run.totals.size()) < 99.5))
    return;
  for (const KernelTotal& total : run.totals)
    run.unlistedNs += total.totalNs * (100 / listedPct.getNumber() - 1);
  run.notices.push_back(
      {"partial_summary", i18nLater("These rows hold only {0} of the time of all kernels. The "
                                    "shares are of all; the sums are of these rows.",
                                    formatPercent(listedPct))});
}
}  // namespace

bool isKernelSummaryHeader(std::string_view line) {
  return containsLowercaseWord(line, "instances") &&
         SummaryColumns(CsvHeader(line)).hasRequiredColumns();
}

std::vector<Run> readKernelSummary(const BytesPtr& bytes, std::uint64_t start,
                                   const ReadOptions& options) {
  constexpr double kMaxTotalNs = 1e17;
  const std::uint64_t end = findSummaryEnd(*bytes, start, options.stop);
  const DecimalMark mark = detectSummaryDecimalMark(*bytes, start, end, options);
  TraceRowReader rows(*bytes, start, options.stop);
  const SummaryColumns columns(rows.getHeader());
  if (!columns.exponent) {
    throw InputError(
        bytes->getName(), formatLineLocation(*bytes, start),
        i18n("unknown time unit '{0}'; expected ns, us, ms or s", toValidUtf8(columns.unit)));
  }
  const int exponent = *columns.exponent;
  Run run;
  NameIndex index;
  std::vector<std::string> names;
  RowErrors errors;
  Value listedPct = 0.0;
  while (rows.readNext() && rows.getOffset() < end) {
    const double total =
        parseNumber(rows[columns.total].getTrimmedView(), mark, exponent).value_or(-1);
    const double launchCount =
        parseNumber(rows[columns.launchCount].getTrimmedView(), mark).value_or(0);
    const std::string name = rows[columns.name].getText();
    if (total >= 0 && total < kMaxTotalNs && launchCount >= 1 && launchCount <= UINT32_MAX &&
        !name.empty() && rows[rows.getHeader().size()].getTrimmedView().empty()) {
      run.totals.push_back(
          {index.add(name, names), static_cast<std::uint64_t>(launchCount), std::round(total)});
      checkRecordCount(bytes->getName(), run.totals.size());
      const std::optional<double> percent =
          parseNumber(rows[columns.percent].getTrimmedView(), mark);
      listedPct = listedPct + (percent ? Value(*percent) : Value());
    } else {
      rows.markMalformed();
    }
    errors = rows.errors;
  }
  if (end == bytes->size()) errors = rows.errors;
  if (run.totals.empty())
    throw errors.truncationOffset || errors.malformedRowCount > 0
        ? errors.makeEmptyResultError(*bytes)
        : makeNoKernelsError(bytes->getName());
  errors.appendNotices(*bytes, run.notices);
  estimateUnlistedTime(run, listedPct);
  if (std::ranges::all_of(names, [](const std::string& name) { return name.starts_with("MPI_"); }))
    throw InputError(bytes->getName(), "", describeOtherNsysReport("mpi_event_sum"));
  run.tables = std::make_shared<const TraceTables>(TraceTables{.names = std::move(names)});
  return {std::move(run)};
}

}  // namespace stallscope
