#include "core/read/amd/counter_file.h"

#include <cmath>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/base/name_index.h"
#include "core/base/paths.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

struct CounterChunk {
  std::vector<std::string> kernels;
  std::vector<std::string> longFormatCounters;
  std::vector<DispatchRows> dispatches;
  RowErrors rowErrors;
};

std::string parseLevelCounterName(std::string_view path) {
  const std::string name = toUpperCase(getBaseName(path));
  std::string_view stem = std::string_view(name).substr(0, name.find('.'));
  dropPrefix(stem, "RESULTS_");
  dropPrefix(stem, "PMC_PERF_");
  dropSuffix(stem, "_ACCUM");
  return stem.starts_with("SQ") && contains(stem, "LEVEL") ? toValidUtf8(stem) : "";
}

/// A spreadsheet saves 810970123456789 as 8.1097E+14, or as 810970000000000.
std::optional<std::uint64_t> parseDispatchTimestamp(std::string_view cell, bool& rounded) {
  const bool scientific = contains(cell, "e") || contains(cell, "E");
  if (const auto integer = parseUnsignedInteger(cell); integer && !scientific) return integer;
  const std::optional<double> number = parseNumber(cell, DecimalMark::Detect);
  if (!number || !(*number >= 0 && *number < 0x1p63)) return {};
  const std::string_view mantissa = cell.substr(0, cell.find_first_of("eE"));
  const auto digitCount = std::count_if(mantissa.begin(), mantissa.end(), isAsciiDigit);
  if (*number > 0x1p53 || *number >= std::pow(10.0, digitCount)) {
    rounded = true;
    return {};
  }
  return static_cast<std::uint64_t>(*number);
}

DispatchTimes parseDispatchTimes(const CsvRow& row, const CounterTable& table) {
  constexpr std::uint64_t kRoundStep = 1'000'000;
  DispatchTimes times;
  times.start = parseDispatchTimestamp(row[table.start].getTrimmedView(), times.rounded);
  times.end = parseDispatchTimestamp(row[table.end].getTrimmedView(), times.rounded);
  if (times.start && times.start == times.end && *times.start > kRoundStep * kRoundStep &&
      *times.start % kRoundStep == 0) {
    return {.rounded = true};
  }
  return times;
}

std::uint64_t parseSizeCell(std::string_view cell) {
  return parseUnsignedInteger(cell).value_or(0);
}

std::uint64_t parseDispatchSize(const CsvRow& row, std::size_t totalColumn,
                                const std::array<std::size_t, 3>& axes) {
  if (totalColumn != kNoColumn || axes[0] == kNoColumn)
    return parseSizeCell(row[totalColumn].getTrimmedView());
  std::uint64_t size = 1;
  for (const std::size_t axis : axes)
    size *= parseUnsignedInteger(row[axis].getTrimmedView()).value_or(1);
  return size;
}

DispatchRows parseDispatchRow(const CsvRow& row, const CounterTablePtr& table) {
  std::string_view gpu = row[table->gpu].getTrimmedView();
  const bool ordinal = equalsIgnoringCase(gpu.substr(0, 3), "gpu");
  if (ordinal) gpu = trimWhitespace(gpu.substr(3));
  if (equalsIgnoringCase(gpu.substr(0, 5), "agent")) gpu = trimWhitespace(gpu.substr(5));
  const std::size_t process =
      table->isRocprofv3() ? std::hash<std::string_view>()(row[table->process].getTrimmedView())
                           : 0;
  const std::uint64_t registers = parseSizeCell(row[table->registers].getTrimmedView()) +
                                  parseSizeCell(row[table->accumulators].getTrimmedView());
  return {.key = {parseSizeCell(row[table->dispatch].getTrimmedView()),
                  parseDispatchSize(row, table->grid, table->gridAxes),
                  parseDispatchSize(row, table->workgroup, table->workgroupAxes)},
          .gpu = static_cast<std::int32_t>(parseSizeCell(gpu)),
          .process = static_cast<std::uint32_t>(process),
          .gpuIsOrdinal = ordinal,
          .hasUnalignedRegisterCount = registers % 8 != 0,
          .times = parseDispatchTimes(row, *table),
          .table = table};
}

void countNonEmptyCounters(const CsvRow& row, DispatchRows& dispatch) {
  const CounterTable& table = *dispatch.table;
  std::size_t count = 0;
  std::size_t setHash = 0;
  if (table.isLongFormat()) {
    count = 1;
    setHash = std::hash<std::string_view>()(row[table.counterNameColumn].getTrimmedView());
  }
  for (const CounterTable::Column& column : table.columns) {
    if (!column.isCounter || row[column.index].raw.empty()) continue;
    ++count;
    setHash = setHash * 65'599 + column.nameHash;
  }
  dispatch.counterCount = count;
  dispatch.counterSetHash = setHash;
}

bool continuesDispatch(const DispatchRows& earlier, const DispatchRows& later) {
  return later.table->isLongFormat() && earlier.range.end() == later.range.offset &&
         earlier.key == later.key && earlier.gpu == later.gpu && earlier.process == later.process &&
         earlier.times == later.times;
}

void appendDispatch(DispatchRows dispatch, std::vector<DispatchRows>& dispatches) {
  if (dispatches.empty() || !continuesDispatch(dispatches.back(), dispatch)) {
    dispatches.push_back(std::move(dispatch));
  } else {
    dispatches.back().range.size += dispatch.range.size;
    dispatches.back().counterCount += dispatch.counterCount;
    dispatches.back().counterSetHash += dispatch.counterSetHash;
  }
}

void updateCounterHeader(const ByteSource& bytes, const Line& line, CounterTablePtr& table) {
  if (!isCounterHeader(line.text)) return;
  checkLineLimits(bytes, line);
  auto next = std::make_shared<const CounterTable>(line.text);
  if (!table || next->header != table->header) table = std::move(next);
}

CounterChunk scanCounterChunk(const ByteSource& bytes, LineSplitter lines, CounterTablePtr& table) {
  CounterChunk chunk;
  NameIndex kernels;
  NameIndex counters;
  CsvRow row;
  for (Line line; lines.readNext(line);) {
    const std::size_t columnCount = table->header.size();
    row.split(line.text, table->header.separator, columnCount + 1);
    if (line.text.size() > kMaxFieldBytes) row.checkLimits(bytes, line);
    const bool numbered = parseUnsignedInteger(row[0].getTrimmedView()) ||
                          parseUnsignedInteger(row[table->dispatch].getTrimmedView());
    if (numbered && row.isTruncated(line, columnCount)) {
      chunk.rowErrors.truncationOffset = line.range.offset;
    } else if (!table->isDispatchRow(row)) {
      updateCounterHeader(bytes, line, table);
    } else if (row.isQuoteOpen() || !row.isBlankFrom(columnCount)) {
      chunk.rowErrors.addMalformedRows(line.range.offset);
    } else {
      DispatchRows dispatch = parseDispatchRow(row, table);
      const Cell kernel = row[table->kernel];
      dispatch.key.kernel = contains(kernel.raw, "\"") || contains(kernel.raw, "\xC2")
                                ? kernels.add(kernel.getText(), chunk.kernels)
                                : kernels.add(kernel.getTrimmedView(), chunk.kernels);
      dispatch.range = line.range;
      countNonEmptyCounters(row, dispatch);
      if (table->isLongFormat())
        counters.add(row[table->counterNameColumn].getTrimmedView(), chunk.longFormatCounters);
      appendDispatch(std::move(dispatch), chunk.dispatches);
    }
  }
  return chunk;
}

DecimalMark detectCounterDecimalMark(const ByteSource& bytes, LineReader& lines,
                                     std::uint64_t start, CounterTablePtr table,
                                     DecimalMark requestedMark) {
  DecimalMarkDetector vote(bytes, start, requestedMark);
  CsvRow row;
  for (Line line; lines.readNext(line) && !vote.hasEnoughEvidence(line.range.offset);) {
    row.split(line.text, table->header.separator, table->header.size());
    if (!table->isDispatchRow(row)) {
      updateCounterHeader(bytes, line, table);
      continue;
    }
    const auto addVote = [&](Cell cell, std::string_view counter) {
      if (cell.raw.find_first_of(".,") == std::string_view::npos) return;
      const bool plain = table->header.separator == ',' && !cell.quoted;
      vote.addCell(cell.raw,
                   plain                            ? NumberHint::Point
                   : isHardwareCounterName(counter) ? NumberHint::Integer
                                                    : NumberHint::None,
                   line.range.offset);
    };
    addVote(row[table->counterValueColumn], row[table->counterNameColumn].getTrimmedView());
    for (const CounterTable::Column& column : table->columns) {
      if (column.isCounter) addVote(row[column.index], column.name);
    }
  }
  return vote.resolveMark();
}

}  // namespace

CounterFile indexCounterFile(BytesPtr bytes, const ReadOptions& options,
                             const std::function<void(double)>& progress) {
  CounterFile file{.bytes = std::move(bytes)};
  const ByteSource& source = *file.bytes;
  file.level = parseLevelCounterName(source.getName());
  LineReader lines(source, 0, options.stop);
  CounterTablePtr firstTable;
  Line line;
  while (!firstTable && lines.readNext(line)) updateCounterHeader(source, line, firstTable);
  if (!firstTable) return file;
  const std::uint64_t start = line.range.end();
  file.mark = detectCounterDecimalMark(source, lines, start, firstTable, options.decimalMark);
  NameIndex kernels;
  NameIndex counters;
  scanLinesInParallel(
      source, start, firstTable, options.stop,
      [&](LineSplitter chunk, CounterTablePtr& table) {
        return scanCounterChunk(source, chunk, table);
      },
      [&](CounterChunk& chunk) {
        file.rowErrors.append(chunk.rowErrors);
        for (const std::string& name : chunk.longFormatCounters)
          counters.add(name, file.longFormatCounters);
        if (file.longFormatCounters.size() > kMaxMetricNames)
          throw makeTooManyMetricsError(source.getName());
        std::vector<std::uint32_t> renumbered;
        renumbered.reserve(chunk.kernels.size());
        for (const std::string& name : chunk.kernels) {
          renumbered.push_back(kernels.add(name, file.kernels));
        }
        for (DispatchRows& dispatch : chunk.dispatches) {
          dispatch.key.kernel = renumbered[dispatch.key.kernel];
          appendDispatch(std::move(dispatch), file.dispatches);
        }
      },
      progress);
  return file;
}

}  // namespace stallscope
