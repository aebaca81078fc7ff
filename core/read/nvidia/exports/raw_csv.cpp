#include "core/read/nvidia/exports/raw_csv.h"

#include <cmath>

#include "core/base/i18n.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/nvidia/exports/exported_launch.h"
#include "core/read/nvidia/exports/labels.h"
#include "core/read/nvidia/exports/units.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

struct RawColumn {
  std::size_t index = 0;
  MetricId id = 0;
  int exponent = 0;
  NumberHint hint = NumberHint::None;

  bool operator==(const RawColumn&) const = default;
};

/// A header and its unit row. Each concatenated run has its own.
struct RawPage {
  explicit RawPage(CsvHeader source) : header(std::move(source)), launch(header) {
    std::size_t bestRank = kNoDuration;
    for (std::size_t i = 0; i < header.size(); ++i) {
      std::string_view name = header.names[i];
      const std::string_view unit = consumeUnitSuffix(name);  // GUI exports append the unit.
      if (!isRawMetricName(name) || contains(name, " ") || isLaunchInfoColumn(i)) continue;
      const std::string metric = normalizeRawMetricName(name);
      if (getDurationRank(metric) < bestRank) {
        bestRank = getDurationRank(metric);
        duration = metrics.size();
      }
      hasUnits |= !unit.empty();
      if (metric == kDeviceNameMetric) deviceName = i;
      if (metric == kDeviceIndexMetric) deviceIndex = i;
      metrics.push_back(
          {i, internMetricName(metric), parseUnitExponent(unit), inferNumberHint(metric, unit)});
    }
    if (deviceIndex == kNoColumn) deviceIndex = launch.device;
    summaryColumnCount =
        countRequiredColumns({launch.getRequiredColumnCount() - 1, deviceName, deviceIndex,
                              duration != kNoColumn ? metrics[duration].index : kNoColumn});
  }

  bool isLaunchInfoColumn(std::size_t column) const {
    for (const auto* key : {"processid", "processname", "hostname", "kernelname", "kerneltime",
                            "blocksize", "gridsize", "devicename", "functionname"}) {
      if (header.keys[column] == key) return true;
    }
    return false;
  }

  CsvHeader header;
  LaunchColumns launch;
  std::vector<RawColumn> metrics;
  std::size_t duration = kNoColumn;  ///< Index into `metrics`.
  std::size_t deviceName = kNoColumn;
  std::size_t deviceIndex = kNoColumn;
  std::size_t summaryColumnCount = 0;
  bool hasUnits = false;
};

using RawPagePtr = std::shared_ptr<const RawPage>;

/// Updates `page` if the non-launch `line` is a header or a unit row.
void updateRawPage(const ByteSource& bytes, const Line& line, CsvRow& row, RawPagePtr& page) {
  if (line.text.empty()) return;
  if (auto header = parseExportHeader(line.text)) {
    checkLineLimits(bytes, line);
    if (header->hasColumn({"metricname"})) throw makeMixedPagesError(bytes, line.range.offset);
    if (*header != page->header) page = std::make_shared<const RawPage>(std::move(*header));
    return;
  }
  row.split(line.text, page->header.separator, page->header.size());
  if (!row[page->launch.id].getTrimmedView().empty() ||
      !row[page->launch.kernel].getTrimmedView().empty())
    return;
  std::vector<RawColumn> metrics = page->metrics;
  bool hasUnits = false;
  for (RawColumn& column : metrics) {
    if (column.index >= row.size() && !hasUnits) return;
    const std::string_view unit = row[column.index].getTrimmedView();
    if (!unit.empty() && isAsciiDigit(unit[0])) return;
    hasUnits |= !unit.empty();
    column.exponent = parseUnitExponent(unit);
    column.hint = inferNumberHint(getMetricName(column.id), unit);
  }
  if (!hasUnits || (page->hasUnits && metrics == page->metrics)) return;
  if (page->duration != kNoColumn) {
    checkDurationUnit(bytes, line.range.offset, row[metrics[page->duration].index].getTrimmedView(),
                      "1");
  }
  auto withUnits = std::make_shared<RawPage>(*page);
  withUnits->metrics = std::move(metrics);
  withUnits->hasUnits = true;
  page = std::move(withUnits);
}

DecimalMark detectRawCsvDecimalMark(const ByteSource& bytes, std::uint64_t start, RawPagePtr page,
                                    const ReadOptions& options) {
  DecimalMarkDetector detector(bytes, start, options.decimalMark);
  LineReader lines(bytes, start, options.stop);
  CsvRow row;
  for (Line line; lines.readNext(line) && !detector.hasEnoughEvidence(line.range.offset);) {
    row.split(line.text, page->header.separator, page->header.size());
    if (!page->launch.isLaunchRow(row)) {
      updateRawPage(bytes, line, row, page);
    } else if (!row.isTruncated(line, page->header.size())) {
      for (const RawColumn& column : page->metrics) {
        detector.addCell(extractCellTotal(row[column.index].raw), column.hint, line.range.offset);
      }
    }
  }
  return detector.resolveMark();
}

struct RawRow {
  ByteRange range;
  RawPagePtr page;
};

struct RawSummary {
  RawRow row;
  std::string kernel;
  std::string device;
  Value durationNs;
  std::int32_t gpu = 0;
  std::uint32_t invocationCount = 1;
};

struct RawChunk {
  std::vector<RawSummary> launches;
  RowErrors errors;
  bool lacksUnits = false;
};

RawSummary summarizeRawRow(const CsvRow& row, ByteRange range, const RawPagePtr& page,
                           DecimalMark mark) {
  RawSummary summary{
      {range, page}, page->launch.readKernelName(row), row[page->deviceName].getText()};
  summary.invocationCount = parseInvocationCount(row[page->launch.invocations].getTrimmedView());
  if (isMissingValue(summary.device)) summary.device.clear();
  const Cell device = row[page->launch.device];
  if (summary.device.empty() && !parseUnsignedInteger(device.getTrimmedView()))
    summary.device = device.getText();
  summary.gpu = static_cast<std::int32_t>(
      parseUnsignedInteger(row[page->deviceIndex].getTrimmedView()).value_or(0));
  if (page->duration != kNoColumn) {
    const RawColumn& column = page->metrics[page->duration];
    summary.durationNs =
        parseExportedValue(row[column.index].raw, mark, column.exponent).value_or(Value());
  }
  return summary;
}

RawChunk scanRawChunk(const ByteSource& bytes, LineSplitter lines, RawPagePtr& page,
                      DecimalMark mark) {
  RawChunk chunk;
  CsvRow row;
  for (Line line; lines.readNext(line);) {
    const std::size_t columnCount = page->header.size();
    const bool startsQuoted = line.text.starts_with('"');
    // A row is fully split only if it may be malformed.
    const bool mayBeMalformed = !line.terminated || line.text.size() > kMaxFieldBytes ||
                                (startsQuoted && !line.text.ends_with('"'));
    row.split(line.text, page->header.separator,
              mayBeMalformed ? columnCount : page->summaryColumnCount);
    if (mayBeMalformed) row.checkLimits(bytes, line);
    const bool isLaunch = page->launch.isLaunchRow(row);
    const bool isProfilerRow = isLaunch || row.isQuoteOpen() ||
                               parseUnsignedInteger(row[page->launch.id].getTrimmedView());
    if (isProfilerRow && row.isTruncated(line, columnCount)) {
      chunk.errors.truncationOffset = line.range.offset;
    } else if (row.isQuoteOpen() && parseUnsignedInteger(row[page->launch.id].getTrimmedView())) {
      chunk.errors.addMalformedRows(line.range.offset);
    } else if (isLaunch) {
      const ByteRange text{line.range.offset, line.text.size()};
      chunk.launches.push_back(summarizeRawRow(row, text, page, mark));
      // Nanosecond durations are integers, so a fraction means the unit row is missing.
      const Value duration = chunk.launches.back().durationNs;
      chunk.lacksUnits |= !page->hasUnits && duration.isNumber() &&
                          duration.getNumber() != std::floor(duration.getNumber());
    } else {
      updateRawPage(bytes, line, row, page);
    }
  }
  return chunk;
}

class RawCsvLoader : public LaunchLoader {
 public:
  RawCsvLoader(BytesPtr bytes, DecimalMark mark, std::vector<RawRow> rows)
      : bytes_(std::move(bytes)), mark_(mark), rows_(std::move(rows)) {}

  Launch load(std::size_t index, LaunchParts /*parts*/,
              const std::stop_token& /*stop*/) const override {
    thread_local std::string scratch;
    thread_local CsvRow row;
    const RawPage& page = *rows_.at(index).page;
    row.split(bytes_->read(rows_[index].range, scratch), page.header.separator,
              page.header.size() + 1);
    // More cells than header columns: an unquoted separator in a value shifted them.
    if (!row.isBlankFrom(page.header.size())) {
      throw makeTooManyCellsError(*bytes_, rows_[index].range.offset);
    }
    ExportedLaunchBuilder builder(mark_, page.metrics.size() + 4);
    for (const RawColumn& column : page.metrics) {
      builder.addMetric(column.id, row[column.index], column.exponent);
    }
    Launch launch = builder.finish(page.launch.readLaunchInfo(row));
    launch.index = index;
    return launch;
  }

 private:
  BytesPtr bytes_;
  DecimalMark mark_;
  std::vector<RawRow> rows_;
};

}  // namespace

void readRawCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  LineReader lines(*bytes, start, job.getOptions().stop);
  Line first;
  lines.readNext(first);
  const auto firstPage =
      std::make_shared<const RawPage>(parseExportHeader(first.text).value_or(CsvHeader()));
  start = first.range.end();
  const DecimalMark mark = detectRawCsvDecimalMark(*bytes, start, firstPage, job.getOptions());
  std::vector<RawRow> rows;
  RowErrors errors;
  const auto makeLoader = [&] { return std::make_shared<RawCsvLoader>(bytes, mark, rows); };
  scanLinesInParallel(
      *bytes, start, firstPage, job.getOptions().stop,
      [&](LineSplitter chunk, RawPagePtr& page) { return scanRawChunk(*bytes, chunk, page, mark); },
      [&](RawChunk& chunk) {
        if (chunk.lacksUnits) {
          throw InputError(bytes->getName(), "",
                           i18n("the row of units below the header is missing, so the scale of the "
                                "values is unknown. Use the profiler's own file"));
        }
        errors.append(chunk.errors);
        for (RawSummary& launch : chunk.launches) {
          rows.push_back(std::move(launch.row));
          job.report.launches.push_back({job.internKernel(launch.kernel),
                                         job.internDevice(launch.device), launch.durationNs,
                                         launch.gpu, launch.invocationCount});
        }
      },
      [&](double fraction) {
        job.reportProgress(fraction);
        if (fraction < 1) job.publishPartialReport(rows.size(), makeLoader);
      });
  if (rows.empty()) throw errors.makeEmptyResultError(*bytes);
  errors.appendNotices(*bytes, job.report.notices);
  job.report.loader = makeLoader();
}

}  // namespace stallscope
