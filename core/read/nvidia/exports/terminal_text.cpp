#include "core/read/nvidia/exports/terminal_text.h"

#include "core/read/nvidia/exports/labels.h"
#include "core/read/nvidia/exports/unparsed_launch_buffer.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

constexpr std::string_view kUnnamedKernel = "(unnamed)";

/// What follows `label` up to the next comma.
std::string_view extractFieldAfter(std::string_view text, std::string_view label) {
  const std::size_t start = text.rfind(label);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + label.size());
  return trimWhitespace(text.substr(0, text.find(", ")));
}

/// "name (64, 8, 1)x(128, 1, 1), Context 1, Stream 7, Device 0, CC 8.9", or before 2022
/// "name, 2021-Mar-01 12:00:00, Context 1, Stream 7".
std::optional<ExportedLaunchInfo> parseTerminalLaunchLine(std::string_view line) {
  constexpr std::size_t kNone = std::string_view::npos;
  line = trimWhitespace(line);
  const std::size_t context = line.rfind(", Context ");
  const bool inStream = context != kNone && line.find(", Stream ", context) != kNone;
  if ((!inStream && !contains(line, ", Invocations ")) || line.starts_with("==")) return {};
  ExportedLaunchInfo info{
      .computeCapability = std::string(extractFieldAfter(line, ", CC ")),
      .invocationCount = parseInvocationCount(extractFieldAfter(line, ", Invocations ")),
      .origin = {.stream = toValidUtf8(extractFieldAfter(line, ", Stream "))}};
  const std::size_t crossPosition = line.rfind(")x(");
  const std::size_t grid = crossPosition == kNone ? kNone : line.rfind('(', crossPosition);
  if (grid != kNone) {
    info.kernel = trimWhitespace(line.substr(0, grid));
    info.grid = line.substr(grid, crossPosition - grid);
    info.block =
        line.substr(crossPosition + 2, line.find(')', crossPosition + 2) - crossPosition - 2);
    return info;
  }
  std::string_view name = line.substr(0, std::min({context, line.rfind(", Block Size "),
                                                   line.rfind(", Device "), line.rfind(", Invo")}));
  const std::size_t date = name.rfind(", 20");
  if (date != kNone && name.substr(date).size() > 6 && name[date + 6] == '-') {
    name = name.substr(0, date);
  }
  info.kernel = name;
  return info;
}

/// The offset of each run of dashes; empty unless `line` is a table separator.
std::vector<std::size_t> parseSeparatorColumns(std::string_view line) {
  std::vector<std::size_t> columnOffsets;
  if (!trimWhitespace(line).starts_with("--")) return columnOffsets;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != '-' && line[i] != ' ' && line[i] != '\t') return {};
    if (line[i] == '-' && (i == 0 || line[i - 1] != '-')) columnOffsets.push_back(i);
  }
  return columnOffsets;
}

/// Removes ANSI escape sequences from `line`.
std::string stripAnsiEscapes(std::string_view line) {
  std::string plain;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] != '\x1B') {
      plain += line[i];
      continue;
    }
    while (i < line.size() && !isAsciiLetter(line[i])) ++i;
  }
  return plain;
}

/// Between tables, the profiler indents its lines and ends them with a dash or a period.
bool isTruncatedBetweenTables(const Line& last) {
  const std::string_view text = trimWhitespace(last.text);
  return !last.terminated && last.text.starts_with("    ") && !text.empty() &&
         !text.ends_with('.') && !text.ends_with('-');
}

struct TerminalRow {
  std::string_view label;
  std::string_view unit;
  std::string_view value;
};

/// Parses an unaligned row, whose cells are separated by two spaces or a tab.
std::optional<TerminalRow> parseUnalignedTerminalRow(std::string_view line,
                                                     std::size_t columnCount) {
  std::vector<std::string_view> cells;
  for (line = trimWhitespace(line); !line.empty() && cells.size() <= columnCount;) {
    std::size_t end = 0;
    while (end < line.size() && line[end] != '\t' && line.substr(end, 2) != "  ") ++end;
    cells.push_back(line.substr(0, end));
    line = trimWhitespace(line.substr(end));
  }
  if (cells.size() != columnCount && cells.size() + 1 != columnCount) return {};
  return TerminalRow{cells[0], cells.size() == columnCount ? cells[1] : "", cells.back()};
}

/// The last column is the value, or in summary mode the average.
std::optional<TerminalRow> parseTerminalRow(std::string_view line,
                                            const std::vector<std::size_t>& columnOffsets) {
  const bool aligned = line.size() > columnOffsets.back() && line[columnOffsets[0]] != ' ' &&
                       trimWhitespace(line.substr(0, columnOffsets[0])).empty() &&
                       line[columnOffsets[1] - 1] == ' ' && line[columnOffsets[2] - 1] == ' ';
  if (!aligned) return parseUnalignedTerminalRow(line, columnOffsets.size());
  TerminalRow row{
      trimWhitespace(line.substr(0, columnOffsets[1])),
      trimWhitespace(line.substr(columnOffsets[1], columnOffsets[2] - columnOffsets[1])),
      trimWhitespace(line.substr(columnOffsets[2]))};
  if (columnOffsets.size() > 3) {
    const std::vector<std::string_view> words = splitWords(row.value);
    row.value =
        words.size() == columnOffsets.size() - 2 ? words.back() : line.substr(columnOffsets.back());
  }
  return row;
}

class TerminalReader {
 public:
  TerminalReader(const ByteSource& bytes, std::uint64_t start, const ReadOptions& options)
      : launches(bytes, start, options) {}

  void readLine(std::string_view text, const Line& line) {
    if (auto info = parseTerminalLaunchLine(text)) {
      // A run that was killed may be followed by the log of another run or task.
      if (!columnOffsets_.empty() && launches.size() > 0) dropTruncatedLaunch(line.range.offset);
      pendingRow_.reset();
      hasRows_ = false;
      launches.resize(launches.size() + 1);
      launches.getLaunchInfo(launches.size() - 1) = std::move(*info);
      launches.getLaunchInfo(launches.size() - 1).origin.process = process_;
      isSummary |= contains(text, ", Invocations ");
      section_.clear();
      columnOffsets_.clear();
    } else if (std::string_view title = trimWhitespace(text);
               equalsIgnoringCase(title.substr(0, 8), "Section:")) {
      section_ = trimWhitespace(title.substr(8));
      startUnnamedLaunchIfNeeded();
      pendingRow_.reset();
      columnOffsets_.clear();
    } else if (std::vector<std::size_t> columnOffsets = parseSeparatorColumns(text);
               !columnOffsets.empty()) {
      if (columnOffsets.size() >= 3) flushPendingRow();
      // A table has a separator above and below its rows, and optionally one above its header.
      const bool closes = !columnOffsets_.empty() && hasRows_;
      if (columnOffsets.size() >= 3)
        columnOffsets_ = closes ? std::vector<std::size_t>() : std::move(columnOffsets);
      hasRows_ &= !columnOffsets_.empty();
    } else if (!columnOffsets_.empty() && !text.starts_with("==")) {
      readRow(text, line.range.offset);
    } else {
      readOrigin(trimWhitespace(text));
    }
  }

  /// Whether the input ends inside a table, or before the first table of a launch.
  bool isTruncated() const {
    return !columnOffsets_.empty() || (launches.size() > 0 && getLastMetricCount() == 0);
  }
  std::size_t getLastMetricCount() const { return launches.getMetricCount(launches.size() - 1); }

  void dropTruncatedLaunch(std::uint64_t offset) {
    errors.truncationOffset = errors.truncationOffset.value_or(offset);
    launches.resize(launches.size() - 1);
  }

  UnparsedLaunchBuffer launches;
  RowErrors errors;
  bool isSummary = false;

 private:
  /// Pasted sections may lack their kernel line. A repeated first section starts the next launch.
  void startUnnamedLaunchIfNeeded() {
    const bool unnamed =
        launches.size() > 0 && launches.getLaunchInfo(launches.size() - 1).kernel == kUnnamedKernel;
    if (launches.size() > 0 && !(unnamed && section_ == firstSection_)) return;
    launches.resize(launches.size() + 1);
    launches.getLaunchInfo(launches.size() - 1).kernel = kUnnamedKernel;
    firstSection_ = section_;
  }

  /// "[1234] app@host" precedes its kernels; a "<0,step>" line per NVTX range follows each kernel.
  void readOrigin(std::string_view text) {
    const std::size_t close = text.find("] ");
    const std::size_t comma = text.find(',');
    if (isTerminalProcessLine(text) && text.rfind('@') > close) {
      process_ = toValidUtf8(
          formatProcessName(std::string(text.substr(close + 2, text.rfind('@') - close - 2)),
                            std::string(text.substr(1, close - 1))));
    } else if (launches.size() > 0 && section_.empty() && text.starts_with('<') &&
               text.ends_with('>') && comma != text.npos &&
               parseUnsignedInteger(text.substr(1, comma - 1))) {
      launches.getLaunchInfo(launches.size() - 1)
          .origin.enterRange(toValidUtf8(text.substr(comma + 1, text.size() - comma - 2)));
    }
  }
  void readRow(std::string_view text, std::uint64_t offset) {
    // The program's own output starts to the left of the table.
    if (columnOffsets_[0] > 0 && text.find_first_not_of(" \t") == 0) return;
    const std::optional<TerminalRow> row = parseTerminalRow(text, columnOffsets_);
    if (!row || launches.size() == 0) return;
    // Rows before the table header were program output.
    hasRows_ = !equalsIgnoringCase(row->label, "Metric Name");
    if (!hasRows_) {
      pendingRow_.reset();
      return;
    }
    flushPendingRow();
    pendingRow_ = PendingRow{resolveMetricLabel(section_, row->label), std::string(row->unit),
                             std::string(trimWhitespace(row->value)), offset};
  }

  void flushPendingRow() {
    if (!pendingRow_) return;
    launches.addMetric(launches.size() - 1, pendingRow_->metric, pendingRow_->unit,
                       pendingRow_->value, pendingRow_->offset);
    pendingRow_.reset();
  }

  struct PendingRow {
    std::string metric;
    std::string unit;
    std::string value;
    std::uint64_t offset = 0;
  };

  /// Committed only once its table continues: a killed run's last row may be truncated.
  std::optional<PendingRow> pendingRow_;
  std::string section_;
  std::string firstSection_;
  std::string process_;
  std::vector<std::size_t> columnOffsets_;  ///< Empty outside a table.
  bool hasRows_ = false;
};

}  // namespace

bool isTerminalProcessLine(std::string_view line) {
  return line.starts_with('[') && contains(line, "] ") && contains(line, "@") &&
         parseUnsignedInteger(line.substr(1, line.find(']') - 1));
}

bool isTerminalTextStart(const ByteSource& bytes, const Line& line) {
  return parseTerminalLaunchLine(line.text).has_value() ||
         (equalsIgnoringCase(trimWhitespace(line.text).substr(0, 8), "Section:") &&
          contains(bytes.copy({line.range.end(), 200}), "-----"));
}

void readTerminalText(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  TerminalReader reader(*bytes, start, job.getOptions());
  LineReader lines(*bytes, start, job.getOptions().stop);
  Line line;
  bool truncatedBetweenTables = false;
  for (std::size_t lineCount = 1; lines.readNext(line); ++lineCount) {
    truncatedBetweenTables = isTruncatedBetweenTables(line);
    if (contains(line.text, "\x1B")) {
      reader.readLine(stripAnsiEscapes(line.text), line);
    } else {
      reader.readLine(line.text, line);
    }
    if (lineCount % 50'000 == 0) {
      job.reportProgress(static_cast<double>(line.range.end()) /
                         static_cast<double>(bytes->size()));
    }
  }
  RowErrors& errors = reader.errors;
  if (reader.isTruncated() || truncatedBetweenTables) {
    errors.truncationOffset = errors.truncationOffset.value_or(line.range.offset);
    if (reader.launches.size() > 1) reader.launches.resize(reader.launches.size() - 1);
  }
  job.setLaunches(reader.launches.finish());
  if (job.report.launches.empty()) throw errors.makeEmptyResultError(*bytes);
  if (reader.isSummary) job.report.notices.push_back(makeSummaryNotice());
  errors.appendNotices(*bytes, job.report.notices);
}

}  // namespace stallscope
