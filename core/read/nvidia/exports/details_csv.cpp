#include "core/read/nvidia/exports/details_csv.h"

#include <unordered_map>

#include "core/base/i18n.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/nvidia/exports/details_page.h"
#include "core/read/nvidia/exports/units.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

struct DetailsSegment {
  ByteRange range;
  DetailsPagePtr page;
};

/// A launch has one segment, unless a spreadsheet sorted the rows or a header interrupts them.
using DetailsSegments = std::vector<DetailsSegment>;

/// Consecutive rows of one launch.
struct DetailsRun {
  DetailsSegment segment;
  std::string key;
  std::string kernel;
  std::string device;
  BestDuration duration;
  std::int32_t gpu = 0;
  std::uint32_t invocationCount = 1;
  std::optional<MetricId> firstMetric;
  std::size_t metricRowCount = 0;
};

struct DetailsChunk {
  std::vector<DetailsRun> runs;
  RowErrors errors;
  std::string truncatedLaunchKey;  ///< Set if the truncated row's key cells are intact.
};

std::string makeDetailsLaunchKey(const CsvRow& row, const DetailsPage& page) {
  std::string key;
  const LaunchColumns& columns = page.launch;
  for (const std::size_t column :
       {columns.id, columns.process, columns.kernel, columns.grid, columns.block, columns.device}) {
    key.append(row[column].getText()).append(1, '\n');
  }
  return key;
}

void updateDetailsPage(const ByteSource& bytes, const Line& line, DetailsPagePtr& page) {
  std::optional<CsvHeader> header = parseExportHeader(line.text);
  if (!header || *header == page->header) return;
  checkLineLimits(bytes, line);
  if (!header->hasColumn({"metricname"})) throw makeMixedPagesError(bytes, line.range.offset);
  page = std::make_shared<const DetailsPage>(std::move(*header));
}

DecimalMark detectDetailsDecimalMark(const ByteSource& bytes, std::uint64_t start,
                                     DetailsPagePtr page, const ReadOptions& options) {
  DecimalMarkDetector detector(bytes, start, options.decimalMark);
  LineReader lines(bytes, start, options.stop);
  CsvRow row;
  for (Line line; lines.readNext(line) && !detector.hasEnoughEvidence(line.range.offset);) {
    row.split(line.text, page->header.separator, page->requiredColumnCount);
    if (!page->launch.isLaunchRow(row)) {
      updateDetailsPage(bytes, line, page);
    } else if (!row.isQuoteOpen()) {
      detector.addCell(extractCellTotal(row[page->value].raw),
                       resolveDetailsMetric(row, *page).hint, line.range.offset);
    }
  }
  return detector.resolveMark();
}

DetailsRun startDetailsRun(const CsvRow& row, std::string key, const DetailsSegment& segment) {
  const LaunchColumns& columns = segment.page->launch;
  DetailsRun run{segment, std::move(key), columns.readKernelName(row)};
  run.invocationCount = parseInvocationCount(row[columns.invocations].getTrimmedView());
  if (const auto gpu = parseUnsignedInteger(row[columns.device].getTrimmedView())) {
    run.gpu = static_cast<std::int32_t>(*gpu);
  } else {
    run.device = row[columns.device].getText();
  }
  return run;
}

void addDetailsRow(const ByteSource& bytes, const Line& line, const CsvRow& row, DecimalMark mark,
                   DetailsRun& run) {
  const DetailsPage& page = *run.segment.page;
  const std::string_view name = row[page.name].getTrimmedView();
  if (name.empty()) return;  // A row for an Nsight Compute rule, not a metric.
  if (run.metricRowCount++ == 0) run.firstMetric = resolveDetailsMetric(row, page).id;
  if (equalsIgnoringCase(name, kDeviceNameMetric)) run.device = row[page.value].getText();
  const bool mayBeDuration =
      equalsIgnoringCase(name, "Duration") || equalsIgnoringCase(name.substr(0, 10), "gpu__time_");
  if (!mayBeDuration || run.duration.rank == 0) return;
  const DetailsMetric metric = resolveDetailsMetric(row, page);
  if (metric.durationRank < run.duration.rank) {
    checkDurationUnit(bytes, line.range.offset, row[page.unit].getTrimmedView(),
                      row[page.value].getTrimmedView());
    run.duration.update(
        parseExportedValue(row[page.value].raw, mark, metric.exponent).value_or(Value()),
        metric.durationRank);
  }
}

/// Whether `row`, split up to its value column, is the truncated last row of the file.
bool isTruncatedDetailsRow(const Line& line, const CsvRow& row, const DetailsPage& page) {
  if (line.terminated) return false;
  const bool isProfilerRow = row.isQuoteOpen() || page.launch.isLaunchRow(row) ||
                             parseUnsignedInteger(row[page.launch.id].getTrimmedView());
  CsvRow fullRow;
  fullRow.split(line.text, page.header.separator);
  return isProfilerRow && fullRow.isTruncated(line, page.requiredColumnCount);
}

DetailsChunk scanDetailsChunk(const ByteSource& bytes, LineSplitter lines, DetailsPagePtr& page,
                              DecimalMark mark) {
  DetailsChunk chunk;
  DetailsRowSplitter rows;
  bool inRun = false;
  for (Line line; lines.readNext(line);) {
    const CsvRow& row = rows.split(line.text, *page);
    if (line.text.size() > kMaxFieldBytes) row.checkLimits(bytes, line);
    const bool continues = inRun && rows.continuesLaunch();
    if (isTruncatedDetailsRow(line, row, *page)) {
      chunk.errors.truncationOffset = line.range.offset;
      if (row.size() > page->launch.getRequiredColumnCount())
        chunk.truncatedLaunchKey = makeDetailsLaunchKey(row, *page);
    } else if (row.isQuoteOpen() && parseUnsignedInteger(row[page->launch.id].getTrimmedView())) {
      chunk.errors.addMalformedRows(line.range.offset);
      inRun = false;
    } else if (continues || page->launch.isLaunchRow(row)) {
      if (!continues) {
        std::string key = makeDetailsLaunchKey(row, *page);
        if (!inRun || key != chunk.runs.back().key) {
          chunk.runs.push_back(startDetailsRun(row, std::move(key), {line.range, page}));
        }
      }
      inRun = true;
      DetailsRun& run = chunk.runs.back();
      run.segment.range.size = line.range.end() - run.segment.range.offset;
      addDetailsRow(bytes, line, row, mark, run);
    } else {
      inRun = false;
      updateDetailsPage(bytes, line, page);
    }
  }
  return chunk;
}

class DetailsCsvLoader : public LaunchLoader {
 public:
  DetailsCsvLoader(BytesPtr bytes, DecimalMark mark, std::vector<DetailsSegments> launches)
      : bytes_(std::move(bytes)), mark_(mark), launches_(std::move(launches)) {}

  Launch load(std::size_t index, LaunchParts /*parts*/,
              const std::stop_token& /*stop*/) const override {
    thread_local std::string scratch;
    ExportedLaunchBuilder exported(mark_, 128);
    ExportedLaunchInfo heading;
    for (const auto& [range, page] : launches_.at(index)) {
      LineSplitter lines(bytes_->read(range, scratch), range.offset);
      DetailsRowSplitter rows;
      for (Line line; lines.readNext(line);) {
        const CsvRow& row = rows.split(line.text, *page);
        if (heading.kernel.empty()) heading = page->launch.readLaunchInfo(row);
        if (row[page->name].getTrimmedView().empty()) continue;
        if (!row[page->value].quoted) rejectSplitValue(line, *page);
        const DetailsMetric metric = resolveDetailsMetric(row, *page);
        exported.addMetric(metric.id, row[page->value], metric.exponent);
      }
    }
    Launch launch = exported.finish(heading);
    launch.index = index;
    return launch;
  }

 private:
  /// An unquoted 1,234 would read as 1, with 234 in the next column.
  void rejectSplitValue(const Line& line, const DetailsPage& page) const {
    const std::size_t next = page.value + 1;
    if (page.header.separator != ',' ||
        (next < page.header.size() && page.header.keys[next] != "rulename")) {
      return;
    }
    const std::size_t comma = line.text.find_last_of(',', line.text.find_last_not_of(", "));
    if (comma == 0 || comma == std::string_view::npos || !isAsciiDigit(line.text[comma - 1]))
      return;
    CsvRow row;
    row.split(line.text, ',', next + 1);
    if (parseNumber(row[next].raw, DecimalMark::Point)) {
      throw makeTooManyCellsError(*bytes_, line.range.offset);
    }
  }

  BytesPtr bytes_;
  DecimalMark mark_;
  std::vector<DetailsSegments> launches_;
};

/// Merges runs of consecutive rows into launches.
class DetailsIndex {
 public:
  explicit DetailsIndex(ReadJob& job) : job_(job) {}

  void addRun(DetailsRun& run) {
    std::vector<LaunchSummary>& summaries = job_.report.launches;
    auto [entry, isNew] = launchIndexByKey_.try_emplace(std::move(run.key), segments.size());
    // A repeated launch key with the same first metric belongs to another run of the program.
    if (isNew || (run.firstMetric && launchStats_[entry->second].firstMetric == run.firstMetric &&
                  !isAdjacent(entry->second, run))) {
      entry->second = segments.size();
      segments.emplace_back();
      launchStats_.push_back({run.firstMetric});
      summaries.push_back({job_.internKernel(run.kernel),
                           job_.internDevice(run.device),
                           {},
                           run.gpu,
                           run.invocationCount});
    }
    lastLaunchIndex_ = entry->second;
    if (isAdjacent(lastLaunchIndex_, run)) {
      segments[lastLaunchIndex_].back().range.size += run.segment.range.size;
    } else {
      segments[lastLaunchIndex_].push_back(std::move(run.segment));
    }
    launchStats_[lastLaunchIndex_].metricRowCount += run.metricRowCount;
    if (launchStats_[lastLaunchIndex_].metricRowCount > kMaxMetricNames)
      throw makeTooManyMetricsError(job_.report.path);
    if (run.duration.rank < launchStats_[lastLaunchIndex_].durationRank) {
      launchStats_[lastLaunchIndex_].durationRank = run.duration.rank;
      summaries[lastLaunchIndex_].durationNs = run.duration.ns;
    }
    if (!run.device.empty()) summaries[lastLaunchIndex_].device = job_.internDevice(run.device);
  }

  /// Drops the last launch if it is truncated, unless it is the only launch.
  void dropIncompleteLaunch(RowErrors& errors, const std::string& truncatedLaunchKey) {
    if (segments.size() < 2 || lastLaunchIndex_ != segments.size() - 1) return;
    const auto truncatedLaunch = launchIndexByKey_.find(truncatedLaunchKey);
    const bool isLastLaunchTruncated =
        truncatedLaunch != launchIndexByKey_.end() && truncatedLaunch->second == lastLaunchIndex_;
    const bool hasFewerMetrics =
        std::all_of(launchStats_.begin(), launchStats_.end() - 1, [&](const LaunchStats& stats) {
          return stats.metricRowCount > launchStats_.back().metricRowCount &&
                 stats.firstMetric == launchStats_.back().firstMetric;
        });
    if (errors.truncationOffset && (isLastLaunchTruncated || hasFewerMetrics)) {
      segments.pop_back();
      job_.report.launches.pop_back();
    } else if (hasFewerMetrics) {
      job_.report.notices.push_back(
          {"truncated",
           i18nLater("The last launch has fewer metrics than the others. The file may be "
                     "cut short.")});
    }
  }

  std::vector<DetailsSegments> segments;

 private:
  struct LaunchStats {
    std::optional<MetricId> firstMetric;
    std::size_t metricRowCount = 0;
    std::size_t durationRank = kNoDuration;
  };

  bool isAdjacent(std::size_t launch, const DetailsRun& run) const {
    return !segments[launch].empty() &&
           segments[launch].back().range.end() == run.segment.range.offset;
  }

  ReadJob& job_;
  std::unordered_map<std::string, std::size_t> launchIndexByKey_;
  std::vector<LaunchStats> launchStats_;
  std::size_t lastLaunchIndex_ = 0;
};

}  // namespace

void readDetailsCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  LineReader lines(*bytes, start, job.getOptions().stop);
  Line first;
  lines.readNext(first);
  const auto firstPage =
      std::make_shared<const DetailsPage>(parseExportHeader(first.text).value_or(CsvHeader()));
  if (!firstPage->header.hasColumn({"metricvalue"}))
    job.report.notices.push_back(makeSummaryNotice());
  start = first.range.end();
  const DecimalMark mark = detectDetailsDecimalMark(*bytes, start, firstPage, job.getOptions());
  DetailsIndex index(job);
  RowErrors errors;
  std::string truncatedLaunchKey;
  const auto makeLoader = [&] {
    return std::make_shared<DetailsCsvLoader>(bytes, mark, index.segments);
  };
  scanLinesInParallel(
      *bytes, start, firstPage, job.getOptions().stop,
      [&](LineSplitter chunk, DetailsPagePtr& page) {
        return scanDetailsChunk(*bytes, chunk, page, mark);
      },
      [&](DetailsChunk& chunk) {
        errors.append(chunk.errors);
        truncatedLaunchKey += chunk.truncatedLaunchKey;
        for (DetailsRun& run : chunk.runs) index.addRun(run);
      },
      [&](double fraction) {
        job.reportProgress(fraction);
        // The last launch may continue in the next batch.
        if (fraction < 1 && !index.segments.empty())
          job.publishPartialReport(index.segments.size() - 1, makeLoader);
      });
  if (index.segments.empty()) throw errors.makeEmptyResultError(*bytes);
  index.dropIncompleteLaunch(errors, truncatedLaunchKey);
  errors.appendNotices(*bytes, job.report.notices);
  job.report.loader = makeLoader();
}

}  // namespace stallscope
