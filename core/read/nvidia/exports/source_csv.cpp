#include "core/read/nvidia/exports/source_csv.h"

#include <charconv>
#include <set>

#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/model/instruction.h"
#include "core/read/common/code_listing_builder.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/text/csv.h"
#include "core/read/text/numbers.h"
#include "core/read/text/row_errors.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {
namespace {

/// Maximum number of empty lines inserted per file for source lines that the page omits.
constexpr std::uint64_t kMaxPaddedLines = 4'000'000;

struct SourcePage {
  SourcePage() = default;
  explicit SourcePage(std::string_view line)
      : header(line),
        lineNumber(header.findColumn({"lineno", "line", "#"})),
        source(header.findColumn({"source"})),
        address(header.findColumn({"address"})) {
    for (std::size_t i = 0; i < header.size(); ++i) {
      if (header.keys[i] == "source") assembly = i;
      std::string column = getNvidiaVocabulary().findSampleColumnName(header.names[i]);
      if (!column.empty()) columns.emplace_back(i, std::move(column));
    }
    // On an instruction-only page, the number column counts rows, not source lines.
    if (address != kNoColumn && assembly == source) lineNumber = kNoColumn;
  }

  bool isValid() const {
    return source != kNoColumn && (lineNumber != kNoColumn || address != kNoColumn) &&
           !columns.empty();
  }

  CsvHeader header;
  std::size_t lineNumber = kNoColumn;
  std::size_t source = kNoColumn;
  std::size_t address = kNoColumn;
  std::size_t assembly = kNoColumn;
  std::vector<std::pair<std::size_t, std::string>> columns;
};

std::optional<std::uint64_t> parseAddressCell(std::string_view text) {
  if (!dropPrefix(text, "0x")) dropPrefix(text, "0X");
  std::uint64_t address = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), address, 16);
  if (error != std::errc() || stop != text.data() + text.size()) return {};
  return address;
}

/// A line with several instructions lists each kind: "Global(3)", "Load(2), Store".
std::string parseSingleAccessKind(std::string_view cell) {
  return contains(cell, ",") ? "several"
                             : toLowerCase(trimWhitespace(cell.substr(0, cell.find('('))));
}

/// Returns nullopt if `column` is a counter rather than an enumeration.
std::optional<int> parseEnumCell(std::string_view column, std::string_view cell) {
  if (column == sample_column::kAccessBits)
    return static_cast<int>(parseUnsignedInteger(parseSingleAccessKind(cell)).value_or(0) % 8192);
  if (column == sample_column::kOperation) {
    const std::string kind = parseSingleAccessKind(cell);
    return static_cast<int>(kind == "load"    ? MemoryOperation::Load
                            : kind == "store" ? MemoryOperation::Store
                                              : MemoryOperation::Other);
  }
  if (column != sample_column::kSpace) return {};
  const std::string kind = parseSingleAccessKind(cell);
  return static_cast<int>(kind == "global"   ? MemorySpace::Global
                          : kind == "local"  ? MemorySpace::Local
                          : kind == "shared" ? MemorySpace::Shared
                                             : MemorySpace::Other);
}

class SourcePageReader {
 public:
  explicit SourcePageReader(const ByteSource& bytes) : bytes_(bytes) {}

  void readLine(const Line& line) {
    checkLineLimits(bytes_, line);
    row_.split(line.text, page_.header.separator);
    const auto number = parseUnsignedInteger(row_[page_.lineNumber].getTrimmedView());
    const auto address = parseAddressCell(row_[page_.address].getTrimmedView());
    if (!number && !address) {
      readOtherRow(line);
    } else if (!line.terminated && (row_.isQuoteOpen() || (row_.size() < page_.header.size() &&
                                                           !row_.isBlankFrom(page_.source + 1)))) {
      errors.truncationOffset = line.range.offset;
    } else if (row_.size() > 1) {
      if (!row_.isBlankFrom(page_.header.size()))
        throw makeTooManyCellsError(bytes_, line.range.offset);
      if (number) readSourceLine(*number, line);
      // If instructions are listed, a source line's row only repeats their sum.
      if (address || page_.address == kNoColumn) readSampleRow(address);
    }
  }

  std::vector<Launch> finish() {
    finishLaunch();
    return std::move(launches_);
  }

  RowErrors errors;

 private:
  void readOtherRow(const Line& line) {
    if (isSourceTitle(line.text)) {
      const CsvHeader title(line.text);
      if (title.keys[0].starts_with("file")) {
        startFile(title.names[1]);
      } else if (title.keys[0] == "kernelname" || title.names[1] != launch_.kernel) {
        if (!launch_.kernel.empty()) finishLaunch();
        launch_.kernel = title.names[1];
      }
    } else if (isSourceHeader(line.text)) {
      page_ = SourcePage(line.text);
    } else if (page_.lineNumber != kNoColumn && row_[page_.lineNumber].getTrimmedView().empty() &&
               isFileNameRow()) {
      startFile(toValidUtf8(row_[page_.source].getText()));
    }
  }

  /// Whether the row has no metric values and a file path in the source column.
  bool isFileNameRow() const {
    const std::string_view name = row_[page_.source].getTrimmedView();
    return !name.empty() && name.find_first_of(";#\"{}") == std::string_view::npos &&
           std::all_of(page_.columns.begin(), page_.columns.end(), [&](const auto& column) {
             return row_[column.first].getTrimmedView().empty();
           });
  }

  void startFile(std::string path) {
    finishFile();
    path_ = std::move(path);
  }

  void finishFile() {
    if (position_.file >= 0) {
      code_.files.back().text = std::make_shared<const std::string>(toValidUtf8(text_));
    }
    text_.clear();
    position_ = {};
    lineCount_ = 0;
  }

  void readSourceLine(std::uint64_t number, const Line& line) {
    // A file restarting at line 1 begins the page of another launch.
    if (number == 1 && lineCount_ > 1) finishLaunch();
    if (position_.file < 0) {
      if (!launchFilePaths_.insert(path_).second && launch_.kernel.empty()) finishLaunch();
      launchFilePaths_.insert(path_);
      position_.file = static_cast<int>(code_.files.size());
      code_.files.push_back({path_.empty() ? toValidUtf8(getBaseName(bytes_.getName())) : path_});
    }
    if (number > lineCount_) {
      const std::uint64_t skippedLineCount = number - lineCount_ - 1;
      if (skippedLineCount > kMaxPaddedLines - paddedLineCount_) {
        throw makeCorruptDataError(bytes_, formatLineLocation(bytes_, line.range.offset));
      }
      paddedLineCount_ += skippedLineCount;
      text_.append(skippedLineCount, '\n')
          .append(row_[page_.source].getUntrimmedText())
          .append(1, '\n');
      lineCount_ = number;
    }
    position_.line = static_cast<int>(number);
  }

  void readSampleRow(std::optional<std::uint64_t> address) {
    ListingRow listed{address, position_.line > 0 ? position_ : SourcePosition()};
    if (address) listed.text = toValidUtf8(row_[page_.assembly].getText());
    for (const auto& [index, name] : page_.columns) {
      const std::uint32_t column = code_.addColumn(name);
      const std::string_view cell = row_[index].getTrimmedView();
      if (isMissingValue(cell)) continue;
      const std::optional<int> kind = parseEnumCell(name, cell);
      listed.cells.emplace_back(
          column, kind ? Value(*kind) : parseCountCell(cell, page_.header.names[index]));
    }
    if (!listed.cells.empty()) code_.rows.push_back(std::move(listed));
  }

  /// All values on this page are integers, so any point or comma is a group separator.
  Value parseCountCell(std::string_view cell, const std::string& columnName) {
    if (const auto integer = parseUnsignedInteger(cell)) return static_cast<double>(*integer);
    const auto number = parseNumber(cell, DecimalMark::Detect);
    if (number && *number >= 0 && !cell.ends_with('%')) return *number;
    if (launch_.notices.empty())
      launch_.notices.push_back(makeUnreadableValueNotice(columnName, cell));
    return Value::makeNotCollected();
  }

  void finishLaunch() {
    finishFile();
    if (!code_.rows.empty()) {
      if (launch_.kernel.empty() && !code_.files.empty()) {
        launch_.kernel = getBaseName(code_.files.front().path);
      }
      std::move(code_).moveInto(launch_);
      launches_.push_back(std::move(launch_));
    }
    launch_ = {};
    code_ = {};
    launchFilePaths_.clear();
  }

  const ByteSource& bytes_;
  SourcePage page_;
  CsvRow row_;
  std::vector<Launch> launches_;
  Launch launch_;
  CodeListingBuilder code_;
  std::set<std::string> launchFilePaths_;

  std::string path_;
  std::string text_;
  SourcePosition position_;
  std::uint64_t lineCount_ = 0;
  std::uint64_t paddedLineCount_ = 0;
};

}  // namespace

bool isSourceHeader(std::string_view line) {
  return containsLowercaseWord(line, "source") && SourcePage(line).isValid();
}

bool isSourceTitle(std::string_view line) {
  const std::string_view start = line.substr(0, 20);
  if (!containsLowercaseWord(start, "name") && !containsLowercaseWord(start, "path")) return false;
  const CsvHeader title(line);
  return title.size() == 2 &&
         title.findColumn({"kernelname", "functionname", "filepath", "filename"}) == 0;
}

void readSourceCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  SourcePageReader reader(*bytes);
  LineReader lines(*bytes, start, job.getOptions().stop);
  for (Line line; lines.readNext(line);) reader.readLine(line);
  job.setLaunches(reader.finish());
  job.report.content = ReportContent::SourceOnly;
  if (job.report.launches.empty()) throw reader.errors.makeEmptyResultError(*bytes);
  reader.errors.appendNotices(*bytes, job.report.notices);
}

}  // namespace stallscope
