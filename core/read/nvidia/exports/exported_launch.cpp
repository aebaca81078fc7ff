#include "core/read/nvidia/exports/exported_launch.h"

#include "core/base/i18n.h"
#include "core/read/io/messages.h"
#include "core/read/nvidia/common/nvidia_names.h"
#include "core/read/text/fast_number.h"

namespace stallscope {
namespace {

/// The runs of digits in `text`.
std::vector<double> parseDigitRuns(std::string_view text) {
  std::vector<double> numbers;
  bool inNumber = false;
  for (const char c : text) {
    if (isAsciiDigit(c) && !inNumber) numbers.push_back(0);
    inNumber = isAsciiDigit(c);
    if (inNumber) numbers.back() = numbers.back() * 10 + (c - '0');
  }
  return numbers;
}

constexpr std::string_view kRangeName = "range";

std::size_t findColumnContaining(const CsvHeader& header, std::string_view substring) {
  const auto found =
      std::find_if(header.names.begin(), header.names.end(),
                   [&](const std::string& name) { return containsLowercaseWord(name, substring); });
  return found != header.names.end() ? found - header.names.begin() : kNoColumn;
}

/// The names, outermost first, of a cell such as: 41 "<default domain>:step:none:none".
std::vector<std::string> parseNvtxNames(std::string_view cell) {
  std::vector<std::string> names;
  while (!cell.empty()) {
    std::string_view entry = cell.substr(0, cell.find('"'));
    cell.remove_prefix(std::min(entry.size() + 1, cell.size()));
    if (!contains(entry, ":")) continue;
    entry.remove_prefix(entry.find(':') + 1);
    names.push_back(toValidUtf8(trimWhitespace(entry.substr(0, entry.find(":none")))));
  }
  return names;
}

Extent parseDimensionsExtent(std::string_view dimensions) {
  const std::vector<double> sizes = parseDigitRuns(dimensions);
  Extent extent{};
  if (sizes.size() != 3 ||
      !std::ranges::all_of(sizes, [](double size) { return size >= 1 && size <= INT32_MAX; }))
    return extent;
  std::ranges::transform(sizes, extent.begin(),
                         [](double size) { return static_cast<std::uint32_t>(size); });
  return extent;
}

/// Not collected for the (0, 0, 0) of a launch that failed.
Value computeDimensionsProduct(std::string_view dimensions) {
  const std::vector<double> sizes = parseDigitRuns(dimensions);
  const double volume = sizes.size() == 3 ? sizes[0] * sizes[1] * sizes[2] : 0;
  return volume > 0 ? volume : Value::makeNotCollected();
}

}  // namespace

std::string_view extractCellTotal(std::string_view cell) {
  cell = trimWhitespace(cell);
  if (cell.ends_with('}')) cell = trimWhitespace(cell.substr(0, cell.find('{')));
  // With --print-metric-instances, the instances follow in parentheses.
  if (cell.ends_with(')')) cell = cell.substr(0, cell.find(" ("));
  return cell;
}

std::optional<Value> parseExportedValue(std::string_view cell, DecimalMark mark, int exponent) {
  if (const auto number = parseNumber(cell, mark, exponent)) return *number;
  cell = extractCellTotal(cell);
  if (isMissingValue(cell)) return Value::makeNotCollected();
  if (dropPrefix(cell, "(!)")) cell = trimWhitespace(cell);
  if (equalsIgnoringCase(cell, "inf") || equalsIgnoringCase(cell, "-inf")) {
    return Value::makeUndefined();
  }
  if (const auto number = parseNumber(cell, mark, exponent)) return *number;
  return {};
}

std::uint32_t parseInvocationCount(std::string_view cell) {
  double count = 0;  // Non-digit characters are group separators.
  for (const char c : cell) {
    if (isAsciiDigit(c)) count = std::min(count * 10 + (c - '0'), 4e9);
  }
  return static_cast<std::uint32_t>(std::max(count, 1.0));
}

void ExportedLaunchBuilder::addMetric(MetricId id, const Cell& cell, int exponent) {
  if (double number = 0; tryParseNumberFast(cell.raw, mark_, exponent, number)) {
    metrics_.add(id, number);
    return;
  }
  if (const std::optional<Value> value = parseExportedValue(cell.raw, mark_, exponent)) {
    metrics_.add(id, *value);
    return;
  }
  // Counter names end in a roll-up suffix such as ".sum". String metrics have none.
  const std::string_view name = getMetricName(id);
  if (contains(name, ".") && !contains(name, ":") && !contains(name, "/")) {
    metrics_.add(id, Value::makeNotCollected());
    if (notices_.empty())
      notices_.push_back(makeUnreadableValueNotice(name, cell.getTrimmedView()));
  } else {
    metrics_.addText(id, cell.getText());
  }
}

Launch ExportedLaunchBuilder::finish(const ExportedLaunchInfo& info) {
  static const MetricId grid = internMetricName("launch__grid_size");
  static const MetricId block = internMetricName("launch__block_size");
  static const MetricId major = internMetricName("device__attribute_compute_capability_major");
  static const MetricId minor = internMetricName("device__attribute_compute_capability_minor");
  if (!info.grid.empty()) metrics_.add(grid, computeDimensionsProduct(info.grid));
  if (!info.block.empty()) metrics_.add(block, computeDimensionsProduct(info.block));
  // A spreadsheet turns 8.9 into "8,9" and 9.0 into "9".
  const Value capability = parseNumber(info.computeCapability, DecimalMark::Detect).value_or(0);
  if (capability >= 1) {
    metrics_.add(major, std::floor(capability.getNumber()));
    metrics_.add(minor, std::fmod(std::round(capability.getNumber() * 10), 10));
  }
  Launch launch;
  launch.kernel = toValidUtf8(info.kernel);
  launch.metrics = metrics_.finish();
  launch.notices = std::move(notices_);
  launch.invocationCount = info.invocationCount;
  launch.origin = info.origin;
  launch.grid = parseDimensionsExtent(info.grid);
  launch.block = parseDimensionsExtent(info.block);
  finalizeNvidiaLaunch(launch);
  if (launch.kernel.substr(0, launch.kernel.find(' ')) == kRangeName &&
      !launch.metrics.getValue(grid).isNumber()) {
    launch.notices.push_back(
        {"range", i18nLater("This is a range, not a kernel: its figures cover all the kernels in "
                            "it, and the gaps between them.")});
  }
  if (launch.device.empty() && !parseUnsignedInteger(info.device)) {
    launch.device = toValidUtf8(info.device);
  }
  return launch;
}

LaunchColumns::LaunchColumns(const CsvHeader& header)
    : id(header.findColumn({"id"})),
      process(header.findColumn({"processid"})),
      kernel(header.findColumn({"kernelname", "demangledname", "functionname"})),
      grid(header.findColumn({"gridsize"})),
      block(header.findColumn({"blocksize"})),
      computeCapability(header.findColumn({"cc"})),
      device(header.findColumn({"device", "devicename"})),
      invocations(header.findColumn({"invocations"})),
      pushedRange(findColumnContaining(header, "push/pop_range")),
      startedRange(findColumnContaining(header, "start/stop_range")),
      processName(header.findColumn({"processname"})),
      stream(header.findColumn({"stream"})) {}

std::string LaunchColumns::readKernelName(const CsvRow& row) const {
  std::string name = row[kernel].getText();
  for (const std::size_t column : {pushedRange, startedRange}) {
    if (name != kRangeName) break;
    const std::vector<std::string> ranges = parseNvtxNames(row[column].getText());
    if (!ranges.empty() && !ranges.back().empty()) name += " " + ranges.back();
  }
  return name;
}

ExportedLaunchInfo LaunchColumns::readLaunchInfo(const CsvRow& row) const {
  LaunchOrigin origin{"",
                      stallscope::formatProcessName(toValidUtf8(row[processName].getText()),
                                                    toValidUtf8(row[process].getText())),
                      toValidUtf8(row[stream].getText())};
  for (const std::size_t column : {startedRange, pushedRange}) {
    for (const std::string& name : parseNvtxNames(row[column].getText())) origin.enterRange(name);
  }
  return {readKernelName(row),   row[grid].getText(),
          row[block].getText(),  row[computeCapability].getText(),
          row[device].getText(), parseInvocationCount(row[invocations].getTrimmedView()),
          std::move(origin)};
}

bool LaunchColumns::isLaunchRow(const CsvRow& row) const {
  const std::string_view name = row[kernel].getTrimmedView();
  if (name.empty()) return false;
  // The profiled program may print its own numeric rows.
  if (!isAsciiLetter(name[0]) && parseNumber(name, DecimalMark::Point)) return false;
  if (id != kNoColumn) return parseUnsignedInteger(row[id].getTrimmedView()).has_value();
  return row.size() > 1 && normalizeHeading(name) != "kernelname";
}

std::size_t LaunchColumns::getRequiredColumnCount() const {
  return countRequiredColumns({id, process, kernel, grid, block, computeCapability, device,
                               invocations, pushedRange, startedRange});
}

std::optional<CsvHeader> parseExportHeader(std::string_view line) {
  if (!containsLowercaseWord(line, "name")) return {};
  const std::size_t start = line.find("\"ID\"");
  if (start != std::string_view::npos && !contains(line.substr(0, start), "\"")) {
    // Unless it is the unnamed index column that pandas adds.
    if (start > 1 || (start == 1 && line[0] != detectCsvSeparator(line))) line.remove_prefix(start);
  }
  CsvHeader header(line);
  if (LaunchColumns(header).kernel == kNoColumn) return {};
  const bool hasMetrics =
      (header.hasColumn({"metricname"}) && header.hasColumn({"metricvalue", "average"})) ||
      std::any_of(header.names.begin(), header.names.end(),
                  [](const std::string& name) { return contains(name, "__"); });
  // "Kernel Name","foo__bar" is the title row of a source page.
  if (!hasMetrics || (header.size() == 2 && !contains(header.names[1], "."))) return {};
  if (header.size() == 2 && contains(header.names[1], "(")) return {};
  return header;
}

InputError makeMixedPagesError(const ByteSource& bytes, std::uint64_t offset) {
  return {bytes.getName(), formatLineLocation(bytes, offset),
          i18n("a raw page and a details page meet here; save each in a file of its own")};
}

std::size_t countRequiredColumns(std::initializer_list<std::size_t> columns) {
  std::size_t extent = 0;
  for (const std::size_t column : columns) {
    if (column != kNoColumn) extent = std::max(extent, column + 1);
  }
  return extent;
}

}  // namespace stallscope
