#include "core/history/measurement_codec.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "core/base/errors.h"
#include "core/history/wire_format.h"

namespace stallscope {
namespace {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

struct WireIndex {
  Report report;
  NamedTexts notices;
};

struct WireCounters {
  Launch launch;
  std::vector<std::string> names;
  std::vector<Value> values;
  NamedTexts texts;
  std::vector<std::pair<std::string, std::vector<MetricInstance>>> instances;
  NamedTexts notices;
  Residency residency;
};

struct WireSamples {
  std::size_t rowCount = 0;
  std::vector<std::pair<std::string, std::vector<Value>>> columns;
};

}  // namespace

template <>
inline constexpr auto kWireFields<LaunchSummary> =
    std::tuple{&LaunchSummary::kernel, &LaunchSummary::device, &LaunchSummary::durationNs,
               &LaunchSummary::gpu, &LaunchSummary::invocationCount};
template <>
inline constexpr auto kWireFields<Report> = std::tuple{
    &Report::format, &Report::vendor, &Report::kernels, &Report::devices, &Report::launches};
template <>
inline constexpr auto kWireFields<WireIndex> = std::tuple{&WireIndex::report, &WireIndex::notices};
template <>
inline constexpr auto kWireFields<MetricInstance> =
    std::tuple{&MetricInstance::key, &MetricInstance::label, &MetricInstance::value};
template <>
inline constexpr auto kWireFields<ResidencyStep> =
    std::tuple{&ResidencyStep::cycle, &ResidencyStep::waveCount};
template <>
inline constexpr auto kWireFields<LaunchOrigin> =
    std::tuple{&LaunchOrigin::range, &LaunchOrigin::process, &LaunchOrigin::stream};
template <>
inline constexpr auto kWireFields<Launch> =
    std::tuple{&Launch::index,  &Launch::vendor,     &Launch::kernel,
               &Launch::device, &Launch::durationNs, &Launch::invocationCount,
               &Launch::failed, &Launch::debugBuild, &Launch::block,
               &Launch::grid,   &Launch::perUnit,    &Launch::targetLaunchId,
               &Launch::origin};
template <>
inline constexpr auto kWireFields<WireCounters> = std::tuple{
    &WireCounters::launch,    &WireCounters::names,   &WireCounters::values,   &WireCounters::texts,
    &WireCounters::instances, &WireCounters::notices, &WireCounters::residency};
template <>
inline constexpr auto kWireFields<SourceFile> =
    std::tuple{&SourceFile::path, &SourceFile::text, &SourceFile::size, &SourceFile::modified};
template <>
inline constexpr auto kWireFields<SourcePosition> =
    std::tuple{&SourcePosition::file, &SourcePosition::line};
template <>
inline constexpr auto kWireFields<InlinedCall> =
    std::tuple{&InlinedCall::position, &InlinedCall::outer};
template <>
inline constexpr auto kWireFields<Function> =
    std::tuple{&Function::name,     &Function::address,  &Function::code,
               &Function::firstRow, &Function::rowCount, &Function::callees};
template <>
inline constexpr auto kWireFields<KernelArgument> =
    std::tuple{&KernelArgument::offset, &KernelArgument::bytes};
template <>
inline constexpr auto kWireFields<ProgramRow> = std::tuple{
    &ProgramRow::function, &ProgramRow::offset, &ProgramRow::position, &ProgramRow::call};
template <>
inline constexpr auto kWireFields<Program> =
    std::tuple{&Program::architecture, &Program::files,          &Program::functions,
               &Program::rows,         &Program::calls,          &Program::arguments,
               &Program::texts,        &Program::instructionSet, &Program::isExcerpt};
template <>
inline constexpr auto kWireFields<WireSamples> =
    std::tuple{&WireSamples::rowCount, &WireSamples::columns};

namespace {

constexpr std::size_t kMaxStoredMetricCount = 200'000;
/// MetricStore searches its text and instanced metrics linearly.
constexpr std::size_t kMaxStoredListedMetricCount = 50'000;

/// A reference or a count in a decoded message is out of range.
class InconsistentMessage : public protozero::exception {};

void requireConsistent(bool condition) {
  if (!condition) throw InconsistentMessage();
}

NamedTexts encodeNotices(const std::vector<Notice>& notices) {
  NamedTexts texts;
  texts.reserve(notices.size());
  for (const Notice& notice : notices) texts.emplace_back(notice.code, notice.text.toString());
  return texts;
}

std::vector<Notice> decodeNotices(const NamedTexts& texts) {
  std::vector<Notice> notices;
  notices.reserve(texts.size());
  for (const auto& [code, text] : texts) notices.push_back({code, text});
  return notices;
}

std::string encodeCounters(const Launch& launch) {
  WireCounters wire{.launch = launch, .notices = encodeNotices(launch.notices)};
  const MetricStore& metrics = launch.metrics;
  for (const std::string_view name : metrics.getLayout()->getNames()) wire.names.emplace_back(name);
  wire.values.assign(metrics.getValues().begin(), metrics.getValues().end());
  for (const auto& [id, text] : metrics.getTexts())
    wire.texts.emplace_back(getMetricName(id), text);
  for (const auto& [id, instances] : metrics.getInstancedMetrics())
    wire.instances.emplace_back(getMetricName(id), instances);
  if (launch.residency) wire.residency = *launch.residency;
  return encodeWireMessage(wire);
}

Launch decodeCounters(std::string_view bytes) {
  auto wire = decodeWireMessage<WireCounters>(bytes);
  Launch launch = std::move(wire.launch);
  requireConsistent(launch.vendor <= Vendor::Amd && wire.names.size() == wire.values.size() &&
                    wire.names.size() <= kMaxStoredMetricCount &&
                    wire.texts.size() + wire.instances.size() <= kMaxStoredListedMetricCount);
  for (const auto& [unit, values] : launch.perUnit)
    requireConsistent(std::ranges::contains(kHardwareUnits, unit) && !values.empty());
  auto layout = std::make_shared<MetricLayout>();
  for (const std::string& name : wire.names) layout->add(internMetricName(name));
  requireConsistent(layout->size() == wire.values.size());
  launch.metrics = MetricStore(std::move(layout), std::move(wire.values));
  for (auto& [name, text] : wire.texts)
    launch.metrics.setText(internMetricName(name), std::move(text));
  for (auto& [name, instances] : wire.instances)
    launch.metrics.setInstances(internMetricName(name), std::move(instances));
  launch.notices = decodeNotices(wire.notices);
  if (!wire.residency.empty())
    launch.residency = std::make_shared<const Residency>(std::move(wire.residency));
  return launch;
}

void validateProgram(const Program& program) {
  const auto isOptionalIndex = [](int index, std::size_t count) {
    return index >= -1 && std::cmp_less(index, count);
  };
  const auto isValidPosition = [&](const SourcePosition& position) {
    return isOptionalIndex(position.file, program.files.size()) && position.line >= 0;
  };
  requireConsistent(program.instructionSet <= InstructionSet::Amdgcn &&
                    !program.functions.empty() &&
                    (program.texts.empty() || program.texts.size() == program.rows.size()));
  for (std::size_t index = 0; index < program.calls.size(); ++index)
    requireConsistent(isValidPosition(program.calls[index].position) &&
                      isOptionalIndex(program.calls[index].outer, index));
  std::size_t rowCount = 0;
  for (const Function& function : program.functions) {
    requireConsistent(function.firstRow <= program.rows.size() &&
                      function.rowCount <= program.rows.size() - function.firstRow);
    rowCount += function.rowCount;
    for (const auto& [offset, callee] : function.callees)
      requireConsistent(callee < program.functions.size());
  }
  requireConsistent(rowCount == program.rows.size());
  for (std::size_t index = 0; index < program.rows.size(); ++index) {
    const ProgramRow& row = program.rows[index];
    requireConsistent(row.function < program.functions.size() && isValidPosition(row.position) &&
                      isOptionalIndex(row.call, program.calls.size()));
    const Function& function = program.functions[row.function];
    requireConsistent(index >= function.firstRow && index < function.firstRow + function.rowCount);
  }
}

std::string encodeSamples(const Samples& samples) {
  WireSamples wire{.rowCount = samples.getRowCount()};
  // The order in which stall columns are added defines Samples::getReasons().
  for (const std::string& reason : samples.getReasons())
    wire.columns.emplace_back(
        *samples.getColumns().find(std::string(sample_column::kStall) + reason));
  for (const auto& column : samples.getColumns()) {
    if (!column.first.starts_with(sample_column::kStall)) wire.columns.emplace_back(column);
  }
  return encodeWireMessage(wire);
}

Samples decodeSamples(std::string_view bytes, const Program* program) {
  const auto wire = decodeWireMessage<WireSamples>(bytes);
  requireConsistent(program != nullptr && wire.rowCount == program->rows.size());
  Samples samples(wire.rowCount);
  for (const auto& [name, values] : wire.columns) {
    const std::span<Value> column = samples.getOrAddColumn(name);
    requireConsistent(values.size() == wire.rowCount);
    if (!column.empty()) std::ranges::copy(values, column.begin());
  }
  return samples;
}

/// Serves the one stored launch of a report, and the summaries of the others.
class StoredLaunchLoader : public LaunchLoader {
 public:
  StoredLaunchLoader(Report index, std::shared_ptr<const Launch> stored)
      : index_(std::move(index)), stored_(std::move(stored)) {}

  Launch load(std::size_t index, LaunchParts /*parts*/,
              const std::stop_token& /*stop*/) const override {
    if (index == stored_->index) return *stored_;
    const LaunchSummary& summary = index_.launches.at(index);
    return {.index = index,
            .vendor = index_.vendor,
            .kernel = index_.getKernelName(index),
            .device = index_.getDeviceName(index),
            .durationNs = summary.durationNs,
            .invocationCount = summary.invocationCount,
            .notices = {{"not_stored",
                         i18nLater("Only the duration of this launch was stored with launch {0}.",
                                   stored_->index)}}};
  }

 private:
  Report index_;
  std::shared_ptr<const Launch> stored_;
};

}  // namespace

MeasurementParts encodeMeasurement(const Measurement& measurement) {
  const Report& report = measurement.getReport();
  const Launch& launch = *measurement.launch;
  return {encodeWireMessage(WireIndex{report, encodeNotices(report.notices)}),
          encodeCounters(launch), launch.program ? encodeWireMessage(*launch.program) : "",
          launch.samples ? encodeSamples(*launch.samples) : ""};
}

Measurement decodeMeasurement(const MeasurementParts& parts, const std::string& reportPath,
                              const std::string& sourceName) try {
  auto [report, notices] = decodeWireMessage<WireIndex>(parts.index);
  const auto launch = std::make_shared<Launch>(decodeCounters(parts.counters));
  requireConsistent(report.vendor == launch->vendor && launch->index < report.launches.size());
  for (const LaunchSummary& summary : report.launches)
    requireConsistent(summary.kernel < report.kernels.size() &&
                      summary.device < report.devices.size());
  if (!parts.program.empty()) {
    launch->program = std::make_shared<const Program>(decodeWireMessage<Program>(parts.program));
    validateProgram(*launch->program);
  }
  if (!parts.samples.empty())
    launch->samples =
        std::make_shared<const Samples>(decodeSamples(parts.samples, launch->program.get()));
  report.path = reportPath;
  report.notices = decodeNotices(notices);
  report.loader = std::make_shared<StoredLaunchLoader>(report, launch);
  return {makeListedReport(std::make_shared<const Report>(std::move(report))), launch};
} catch (const protozero::exception&) {
  throw InputError(sourceName, "", i18n("a stored measurement is damaged"));
}

}  // namespace stallscope
