#include "core/read/per_unit/per_unit_csv.h"

#include "core/base/i18n.h"
#include "core/read/text/csv.h"
#include "core/read/text/numbers.h"
#include "core/read/text/row_errors.h"

namespace stallscope {
namespace {

struct PerUnitColumns {
  PerUnitColumns() = default;
  explicit PerUnitColumns(std::string_view line)
      : header(line),
        kernel(header.findColumn({"kernel", "kernelname"})),
        launch(header.findColumn({"launch"})),
        unit(header.findColumn({"unit"})),
        index(header.findColumn({"index"})),
        value(header.findColumn({"value"})) {}

  CsvHeader header;
  std::size_t kernel = kNoColumn;
  std::size_t launch = kNoColumn;
  std::size_t unit = kNoColumn;
  std::size_t index = kNoColumn;
  std::size_t value = kNoColumn;
};

std::optional<HardwareUnit> parseHardwareUnitName(std::string_view name) {
  for (const HardwareUnit unit : kHardwareUnits) {
    if (equalsIgnoringCase(name, getUnitKey(unit))) return unit;
  }
  return {};
}

/// Calls `visit(row, columns, line)` for each row of data, until it returns false.
template <typename Visit>
void forEachPerUnitRow(const ByteSource& bytes, std::uint64_t start, const ReadJob& job,
                       Visit visit) {
  LineReader lines(bytes, start, job.getOptions().stop);
  PerUnitColumns columns;
  CsvRow row;
  for (Line line; lines.readNext(line);) {
    row.split(line.text, columns.header.separator);
    row.checkLimits(bytes, line);
    const std::string_view unit = row[columns.unit].getTrimmedView();
    // A row with a misspelled unit is data, and is rejected later; program output is skipped.
    const bool isData = parseHardwareUnitName(unit) ||
                        (row.size() == columns.header.size() && !parseUnsignedInteger(unit) &&
                         parseUnsignedInteger(row[columns.index].getTrimmedView()) &&
                         parseNumber(row[columns.value].raw, DecimalMark::Point));
    if (isData && row.size() > 1) {
      if (!visit(row, columns, line)) return;
    } else if (isPerUnitHeader(line.text)) {
      columns = PerUnitColumns(line.text);
    }
  }
}

DecimalMark detectPerUnitDecimalMark(const ByteSource& bytes, std::uint64_t start,
                                     const ReadJob& job) {
  DecimalMarkDetector vote(bytes, start, job.getOptions().decimalMark);
  forEachPerUnitRow(
      bytes, start, job, [&](const CsvRow& row, const PerUnitColumns& columns, const Line& line) {
        const Cell cell = row[columns.value];
        const bool plain = columns.header.separator == ',' && !cell.quoted;
        vote.addCell(cell.raw, plain ? NumberHint::Point : NumberHint::None, line.range.offset);
        return !vote.hasEnoughEvidence(line.range.offset);
      });
  return vote.resolveMark();
}

class PerUnitReader {
 public:
  PerUnitReader(const ByteSource& bytes, DecimalMark mark) : bytes_(bytes), mark_(mark) {}

  void read(const CsvRow& row, const PerUnitColumns& columns, const Line& line) {
    const auto makeError = [&](const std::string& cause) {
      return InputError(bytes_.getName(), formatLineLocation(bytes_, line.range.offset), cause);
    };
    const auto formatCell = [&](std::size_t column) {
      return toValidUtf8(row[column].getTrimmedView().substr(0, 60));
    };
    if (row.isTruncated(line, columns.value + 1)) {
      rowErrors.truncationOffset = line.range.offset;
      return;
    }
    if (!row.isBlankFrom(columns.header.size()))
      throw makeTooManyCellsError(bytes_, line.range.offset);
    const auto unit = parseHardwareUnitName(row[columns.unit].getTrimmedView());
    if (!unit) {
      throw makeError(
          i18n("the unit \"{0}\" is none of sm, smsp, l1, l2 and dram", formatCell(columns.unit)));
    }
    const auto parseIndex = [&](std::size_t column) {
      const auto integer = parseUnsignedInteger(row[column].getTrimmedView());
      if (integer && *integer <= kMaxUnitIndex) return static_cast<std::uint32_t>(*integer);
      throw makeError(
          i18n("\"{0}\" is not a whole number from 0 to {1}", formatCell(column), kMaxUnitIndex));
    };
    const std::uint32_t index = parseIndex(columns.index);
    std::optional<std::size_t> launch;
    if (!isMissingValue(row[columns.launch].getTrimmedView())) launch = parseIndex(columns.launch);
    if (isMissingValue(row[columns.value].getTrimmedView())) {
      rowErrors.addMalformedRows(line.range.offset);
      return;
    }
    const Value value = parseNumber(row[columns.value].raw, mark_).value_or(-1);
    if (!(value >= 0)) {
      throw makeError(i18n("\"{0}\" is not a busy time of 0 or more", formatCell(columns.value)));
    }
    findOrAddLaunch(row[columns.kernel].getText(), launch).perUnit[*unit][index] +=
        value.getNumber();
  }

  std::vector<Launch> launches;
  RowErrors rowErrors;

 private:
  Launch& findOrAddLaunch(const std::string& kernel, std::optional<std::size_t> number) {
    const auto [entry, isNew] = indexByLaunch_.try_emplace({kernel, number}, launches.size());
    if (isNew) launches.push_back({.kernel = toValidUtf8(kernel), .targetLaunchId = number});
    return launches[entry->second];
  }

  const ByteSource& bytes_;
  DecimalMark mark_;
  std::map<std::pair<std::string, std::optional<std::size_t>>, std::size_t> indexByLaunch_;
};

}  // namespace

bool isPerUnitHeader(std::string_view line) {
  if (!containsLowercaseWord(line, "unit") || !containsLowercaseWord(line, "index")) return false;
  const PerUnitColumns columns(line);
  return columns.unit != kNoColumn && columns.index != kNoColumn && columns.value != kNoColumn;
}

void readPerUnitCsv(const BytesPtr& bytes, std::uint64_t start, ReadJob& job) {
  PerUnitReader reader(*bytes, detectPerUnitDecimalMark(*bytes, start, job));
  forEachPerUnitRow(*bytes, start, job,
                    [&](const CsvRow& row, const PerUnitColumns& columns, const Line& line) {
                      reader.read(row, columns, line);
                      return true;
                    });
  if (reader.launches.empty()) throw reader.rowErrors.makeEmptyResultError(*bytes);
  job.setLaunches(std::move(reader.launches));
  job.report.content = ReportContent::PerUnitOnly;
  reader.rowErrors.appendNotices(*bytes, job.report.notices);
}

}  // namespace stallscope
