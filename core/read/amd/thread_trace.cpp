#include "core/read/amd/thread_trace.h"

#include <algorithm>
#include <functional>
#include <memory_resource>
#include <numeric>
#include <span>

#include "core/base/paths.h"
#include "core/read/amd/kernel_listing.h"
#include "core/read/amd/run_files.h"
#include "core/read/amd/trace_directory.h"
#include "core/read/text/csv.h"
#include "core/read/text/json.h"
#include "core/read/text/numbers.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

/// Collects the rows of either format. A row that starts with ";" names the following function.
class TraceListing {
 public:
  void add(const ListingInstruction& row) {
    std::string_view text = trimWhitespace(row.text);
    const bool isFunctionHeader = dropPrefix(text, ";");
    if (isFunctionHeader || functions_.empty()) functions_.emplace_back();
    TracedFunction& function = functions_.back();
    if (isFunctionHeader) {
      function.code.name = trimWhitespace(text);
      function.displayName = row.source.empty() ? trimWhitespace(text) : row.source;
    } else if (!text.empty()) {
      function.hasEndProgram |= text.starts_with("s_endpgm");
      function.wasExecuted |= row.executionCount > 0 || row.total > 0;
      function.code.instructions.push_back(row);
    }
  }

  /// Creates one launch per executed kernel. Other executed functions are added to the first.
  void finish(const ByteSource& bytes, CodeProfilingMethod method, ReadJob& job) {
    std::erase_if(functions_, [](const TracedFunction& function) {
      return function.code.instructions.empty();
    });
    if (functions_.empty())
      throw InputError(bytes.getName(), "", i18n("the thread trace lists no instruction"));
    const bool anyExecuted =
        std::any_of(functions_.begin(), functions_.end(),
                    [](const TracedFunction& function) { return function.wasExecuted; });
    if (anyExecuted) {
      std::erase_if(functions_,
                    [](const TracedFunction& function) { return !function.wasExecuted; });
    } else {
      functions_.resize(1);
    }
    const auto firstCallee = std::stable_partition(
        functions_.begin(), functions_.end(),
        [](const TracedFunction& function) { return function.hasEndProgram; });
    const auto kernelCount = std::max<std::size_t>(firstCallee - functions_.begin(), 1);
    checkRecordCount(bytes.getName(), kernelCount, kMaxTracedKernels);
    const std::string path = job.report.files.empty() ? "" : job.report.files.front();
    std::vector<Launch> launches(kernelCount);
    for (std::size_t i = 0; i < kernelCount; ++i) {
      Launch& launch = launches[i];
      launch.kernel = toValidUtf8(functions_[i].displayName);
      launch.targetLaunchId = parseTraceDispatchId(path);
      const std::string symbol = functions_[i].code.name;
      std::vector<ListingFunction> code;
      code.push_back(std::move(functions_[i].code));
      for (std::size_t other = kernelCount; i == 0 && other < functions_.size(); ++other)
        code.push_back(std::move(functions_[other].code));
      setCodeListing(launch, std::move(code), method, false);
      if (!anyExecuted) {
        launch.notices.push_back(
            {"no_traced_wave",
             i18nLater("No wave of this kernel ran on the traced CU. Choose another with "
                       "--att-target-cu, or launch more workgroups.")});
      }
      if (path.empty()) continue;
      addTracedUnits(getThreadTraceDirectory(path), symbol, launch, job);
      addSourceSnapshots(getThreadTraceDirectory(path), launch, job);
    }
    setSourceOnlyLaunches(job, std::move(launches));
  }

 private:
  struct TracedFunction {
    ListingFunction code;
    std::string displayName;
    bool hasEndProgram = false;
    bool wasExecuted = false;
  };

  std::vector<TracedFunction> functions_;
};

struct TraceColumns {
  explicit TraceColumns(const CsvHeader& header)
      : text(header.findColumn({"instruction", "isa"})),
        address(header.findColumn({"vaddr"})),
        source(header.findColumn({"source"})),
        hits(header.findColumn({"hitcount", "hit"})),
        latency(header.findColumn({"latency"})),
        stall(header.findColumn({"stall"})),
        issued(header.findColumn({"pcissued"})),
        stalled(header.findColumn({"pcstalled"})) {}

  bool areComplete() const { return std::max({text, address, hits, latency, stall}) != kNoColumn; }

  std::size_t text;
  std::size_t address;
  std::size_t source;
  std::size_t hits;
  std::size_t latency;
  std::size_t stall;
  std::size_t issued;
  std::size_t stalled;
};

/// Empty if a numeric cell is missing or is not a non-negative integer.
/// The result has no text or source yet.
template <typename CellAt>
std::optional<ListingInstruction> parseTracedCounts(const TraceColumns& columns, CellAt cell) {
  const auto address = parseUnsignedInteger(cell(columns.address));
  const auto hits = parseUnsignedInteger(cell(columns.hits));
  const auto latency = parseUnsignedInteger(cell(columns.latency));
  const auto stall = parseUnsignedInteger(cell(columns.stall));
  if (!address || !hits || !latency || !stall) return {};
  ListingInstruction row{.address = address,
                         .executionCount = static_cast<double>(*hits),
                         .total = static_cast<double>(std::max(*latency, *stall))};
  row.stalls[kIssueStallReason] = static_cast<double>(*stall);
  return row;
}

std::string_view copyToArena(std::string_view text, std::pmr::memory_resource& arena) {
  if (text.empty()) return {};
  char* const copy = static_cast<char*>(arena.allocate(text.size(), 1));
  std::ranges::copy(text, copy);
  return {copy, text.size()};
}

/// A row of code.json. The header comes last, so all rows are buffered, in flat arrays.
struct TraceJsonRow {
  std::string_view text;                    ///< The concatenated cells of all rows.
  std::span<const std::size_t> cellBounds;  ///< Offsets into `text`: one more than there are cells.
  std::span<const double> reasons;

  std::string_view operator()(std::size_t column) const {
    if (column >= cellBounds.size() - 1) return {};
    return text.substr(cellBounds[column], cellBounds[column + 1] - cellBounds[column]);
  }
  double parseCount(std::size_t column) const {
    return static_cast<double>(parseUnsignedInteger((*this)(column)).value_or(0));
  }
};

struct TraceJsonTable {
  struct RowStart {
    std::size_t cell = 0;
    std::size_t reason = 0;
  };

  std::vector<std::size_t> cellBounds{0};
  std::vector<double> reasons;
  std::vector<RowStart> rowStarts;

  RowStart getEnd() const { return {cellBounds.size() - 1, reasons.size()}; }
  TraceJsonRow getRow(std::size_t index, std::string_view text) const {
    const RowStart start = rowStarts[index];
    const RowStart end = index + 1 < rowStarts.size() ? rowStarts[index + 1] : getEnd();
    return {text, std::span(cellBounds).subspan(start.cell, end.cell - start.cell + 1),
            std::span(reasons).subspan(start.reason, end.reason - start.reason)};
  }
};

void copyStallSamples(const TraceJsonRow& row, const TraceColumns& columns,
                      ListingInstruction& instruction) {
  instruction.stalls = {};
  std::copy(row.reasons.begin(), row.reasons.end(), instruction.stalls.begin());
  const double attributed = std::accumulate(row.reasons.begin(), row.reasons.end(), 0.0);
  const double stalled = std::max(row.parseCount(columns.stalled), attributed);
  instruction.stalls[0] += stalled - attributed;
  instruction.total = row.parseCount(columns.issued) + stalled;
}

}  // namespace

bool isTraceStatisticsHeader(std::string_view line) {
  return containsLowercaseWord(line, "vaddr") && TraceColumns(CsvHeader(line)).areComplete();
}

void readTraceStatistics(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  LineReader lines(*bytes, start, job.getOptions().stop);
  Line line;
  lines.readNext(line);
  const CsvHeader header(line.text);
  const TraceColumns columns(header);
  std::pmr::monotonic_buffer_resource arena;
  TraceListing listing;
  RowErrors rowErrors;
  CsvRow row;
  for (std::size_t count = 0; lines.readNext(line);) {
    row.split(line.text, header.separator, header.size() + 1);
    // A log line or a repeated header has a number in none of these.
    const auto hasInteger = [&row](std::size_t column) {
      return parseUnsignedInteger(row[column].getTrimmedView()).has_value();
    };
    if (!hasInteger(columns.address) && !hasInteger(columns.hits) && !hasInteger(columns.latency))
      continue;
    row.checkLimits(*bytes, line);
    std::optional<ListingInstruction> instruction =
        parseTracedCounts(columns, [&](std::size_t column) { return row[column].getText(); });
    if (row.isTruncated(line, header.size()) && (!instruction || row.isQuoteOpen())) {
      rowErrors.truncationOffset = line.range.offset;
    } else if (!instruction || !row.isBlankFrom(header.size())) {
      rowErrors.addMalformedRows(line.range.offset);
    } else {
      checkRecordCount(bytes->getName(), ++count, kMaxListedInstructions);
      instruction->text = copyToArena(row[columns.text].getText(), arena);
      instruction->source = copyToArena(row[columns.source].getText(), arena);
      listing.add(*instruction);
    }
  }
  rowErrors.appendNotices(*bytes, job.report.notices);
  listing.finish(*bytes, CodeProfilingMethod::Trace, job);
}

bool isTraceCode(std::string_view head) {
  const std::string members = extractJsonObjectHead(head);
  return members.starts_with(R"("code":[[)") || members.starts_with(R"("code":[],"header")") ||
         contains(members, R"("header":"ISA,)") || contains(members, R"("header":["ISA")");
}

void readTraceCode(const BytesPtr& bytes, std::uint64_t /*start*/, ReadJob& job) {
  constexpr std::size_t kMaxCells = 32;
  std::string cellText;
  TraceJsonTable table;
  std::string headings;
  JsonPattern root;
  root["header"].bindTo(headings);
  root["header"].addWildcard().onValue = [&](const JsonValue& name) {
    if (name.index < kMaxCells) headings += std::string(name.text) + ",";
  };
  JsonPattern& row = root["code"].addWildcard();
  row.onBegin = [&](const JsonValue& /*row*/) {
    table.rowStarts.push_back(table.getEnd());
    checkRecordCount(bytes->getName(), table.rowStarts.size(), kMaxListedInstructions);
  };
  row.addWildcard().onValue = [&](const JsonValue& cell) {
    if (cell.index >= kMaxCells) return;
    // A preceding cell that was not a scalar stays empty.
    table.cellBounds.resize(table.rowStarts.back().cell + cell.index + 1, cellText.size());
    cellText += cell.text;
    table.cellBounds.push_back(cellText.size());
  };
  row.addWildcard().addWildcard().onValue = [&](const JsonValue& count) {
    if (table.reasons.size() - table.rowStarts.back().reason < kHardwareReasonCount)
      table.reasons.push_back(static_cast<double>(count.toInteger().value_or(0)));
  };
  readJson(*bytes, root, job.getOptions().stop,
           [&](double fraction) { job.reportProgress(fraction); });
  const TraceColumns columns{CsvHeader(headings)};
  if (!columns.areComplete()) {
    throw InputError(
        bytes->getName(), "header",
        i18n("a thread trace needs the columns {0}", "ISA, Vaddr, Hit, Latency, Stall"));
  }
  bool sampled = columns.issued != kNoColumn;
  for (std::size_t index = 0; sampled && index < table.rowStarts.size(); ++index)
    sampled = table.getRow(index, cellText).parseCount(columns.hits) == 0;
  TraceListing listing;
  for (std::size_t index = 0; index < table.rowStarts.size(); ++index) {
    const TraceJsonRow cells = table.getRow(index, cellText);
    std::optional<ListingInstruction> instruction = parseTracedCounts(columns, std::cref(cells));
    if (!instruction) throw makeCorruptDataError(*bytes, fmt::format("code[{}]", index));
    instruction->text = cells(columns.text);
    instruction->source = cells(columns.source);
    if (sampled) copyStallSamples(cells, columns, *instruction);
    listing.add(*instruction);
  }
  table = {};  // Lowers the peak memory; `listing` refers only to `cellText`.
  listing.finish(*bytes, sampled ? CodeProfilingMethod::Stochastic : CodeProfilingMethod::Trace,
                 job);
}

}  // namespace stallscope
