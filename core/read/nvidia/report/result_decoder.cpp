#include "core/read/nvidia/report/result_decoder.h"

#include <algorithm>
#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"
#include "core/read/nvidia/report/foreign_samples.h"
#include "core/read/nvidia/report/origins.h"
#include "core/read/nvidia/report/sample_columns.h"
#include "core/read/nvidia/report/wire.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {
namespace {

constexpr std::size_t kSummaryWindowBytes = 32 * 1024;

bool shouldKeepInstances(std::string_view name, MetricId id) {
  const NvidiaVocabulary& vocabulary = getNvidiaVocabulary();
  return id == vocabulary.opcodeCounts || id == vocabulary.opcodeCountsWithModifiers ||
         name.starts_with("pmsampling:") || contains(name, ".Triage") ||
         name.starts_with(vocabulary.passStart) || name.starts_with(vocabulary.passEnd);
}

std::vector<MetricInstance> decodeMetricSeries(std::string_view metric) {
  std::vector<MetricInstance> series;
  forEachInstance(metric, [&](const WireValue& key, const WireValue& value) {
    if (!value.number.isNumber()) return;
    series.push_back(
        {key.integer, key.text ? toValidUtf8(*key.text) : "", value.number.getNumber()});
  });
  return series;
}

/// Empty unless the instance keys are unit indexes; time series keys exceed kMaxUnitIndex.
std::map<std::uint32_t, double> decodeValuesByUnit(std::string_view metric) {
  std::map<std::uint32_t, double> values;
  std::uint64_t position = 0;
  bool numbered = true;
  forEachInstance(metric, [&](const WireValue& key, const WireValue& value) {
    const std::uint64_t index = key.number.isNumber() ? key.integer : position;
    ++position;
    numbered = numbered && index <= kMaxUnitIndex;
    if (numbered && value.number.isNumber()) values[index] = value.number.getNumber();
  });
  if (!numbered || values.size() < 2) values.clear();
  return values;
}

Extent decodeExtent(protozero::pbf_reader message) {
  Extent extent{};
  while (message.next()) {
    if (message.wire_type() == protozero::pbf_wire_type::varint && message.tag() <= extent.size()) {
      const std::size_t axis = message.tag() - 1;
      extent[axis] = message.get_uint32();
    } else {
      message.skip();
    }
  }
  return std::ranges::count(extent, 0U) == 0 ? extent : Extent{};
}

/// Reads only the first field, where the profiler writes the name index.
std::optional<std::uint64_t> peekMetricNameIndex(std::string_view metric) {
  protozero::pbf_reader message = makeProtobufReader(metric);
  if (!message.next() || message.tag_and_type() != metric_field::kName) return {};
  return message.get_uint64();
}

}  // namespace

struct ResultDecoder::DecodeState {
  Launch launch;
  MetricCollector metrics;
  std::vector<SampledMetric> sampled;
  LoadedKernel kernel;
  std::optional<SourceKey> module;
  std::size_t unnamedMetricCount = 0;
};

ResultDecoder::MetricDescriptor ResultDecoder::classifyMetric(const std::string& text) {
  MetricDescriptor name{internMetricName(toValidUtf8(text))};
  if (isDurationMetric(text)) name.role = Role::Duration;
  if (text == kDeviceNameMetric) name.role = Role::DeviceName;
  if (text == kDeviceIndexMetric) name.role = Role::DeviceIndex;
  if (text == "launch__function_pcs") name.role = Role::BaseAddress;
  if (shouldKeepInstances(text, name.id)) name.role = Role::Series;
  for (const auto& [unit, counters] : getNvidiaVocabulary().cycles) {
    std::string_view rest = text;
    if (dropPrefix(rest, counters.active) && (rest.empty() || rest == ".sum" || rest == ".avg")) {
      name.role = Role::PerUnit;
      name.unit = unit;
    }
  }
  if (contains(text, ".")) return name;  // A roll-up has no instances by instruction.
  if (const std::string column = getNvidiaVocabulary().findSampleColumnName(text);
      !column.empty()) {
    name.role = Role::Sampled;
    name.column = internMetricName(column);
  }
  return name;
}

ResultDecoder::ResultDecoder(BytesPtr bytes, const BlockIndex& index)
    : bytes_(std::move(bytes)), processes_(index.processes), modules_(bytes_, index.sources) {
  descriptors_.reserve(index.strings.size());
  for (const std::string& text : index.strings) {
    descriptors_.push_back(classifyMetric(text));
    hasDuplicateMetrics_ |= text.starts_with("pmsampling:");
  }
}

std::optional<ResultSummary> ResultDecoder::summarize(ResultLocation location) const try {
  thread_local std::string scratch;
  ResultSummary summary;
  KernelNames kernel;
  BestDuration duration;
  bool hasGpu = false;
  FieldWalker walker(*bytes_, location.range, kSummaryWindowBytes, scratch);
  const auto isComplete = [&] {
    return hasGpu && duration.rank == 0 && !hasDuplicateMetrics_ && !summary.device.empty() &&
           !kernel.getPreferredName().empty();
  };
  while (!isComplete() && walker.readNext()) {
    if (std::string* name = kernel.findMember(walker.getTag())) *name = walker.readContent();
    if (walker.getTag() != result_field::kMetric) continue;
    std::optional<std::uint64_t> name =
        peekMetricNameIndex(walker.readContent(2 * protozero::max_varint_length));
    if (!name) name = decodeMetric(walker.readContent()).name;
    const Role role = *name < descriptors_.size() ? descriptors_[*name].role : Role::Plain;
    if (role != Role::Duration && role != Role::DeviceName && role != Role::DeviceIndex) continue;
    const WireValue value = decodeMetric(walker.readContent()).value;
    if (role == Role::Duration)
      duration.update(value.number, getDurationRank(getMetricName(descriptors_[*name].id)));
    if (role == Role::DeviceName) summary.device = value.text.value_or("");
    if (role == Role::DeviceIndex) summary.gpu = static_cast<std::int32_t>(value.integer);
    hasGpu |= role == Role::DeviceIndex;
  }
  summary.kernel = kernel.getPreferredName();
  summary.durationNs = duration.ns;
  return summary;
} catch (const protozero::exception&) {
  return {};
}

LaunchOrigin ResultDecoder::decodeOrigin(ResultLocation location) const try {
  thread_local std::string scratch;
  LaunchOrigin origin{.process =
                          location.process < processes_.size() ? processes_[location.process] : ""};
  for (FieldWalker walker(*bytes_, location.range, kSummaryWindowBytes, scratch);
       walker.readNext();) {
    if (walker.getTag() == result_field::kNvtx) addOpenRanges(walker.readContent(), origin);
    if (walker.getTag() == result_field::kStream)
      origin.stream = std::to_string(walker.getVarint());
  }
  return origin;
} catch (const protozero::exception&) {
  throw makeCorruptDataError(*bytes_, formatByteLocation(location.range.offset));
}

void ResultDecoder::addMetric(std::string_view bytes, DecodeState& state) const {
  const WireMetric metric = decodeMetric(bytes);
  if (metric.name >= descriptors_.size()) {
    ++state.unnamedMetricCount;
    return;
  }
  const MetricDescriptor& name = descriptors_[metric.name];
  if (metric.value.text) {
    state.metrics.addText(name.id, *metric.value.text);
  } else {
    state.metrics.add(name.id, metric.value.number);
  }
  if (name.role == Role::BaseAddress) {
    // Later versions store the number of functions here, and the addresses as instances.
    constexpr std::size_t kMaxFunctions = 1000;
    std::vector<std::uint64_t>& addresses = state.kernel.addresses;
    if (!metric.hasInstances) addresses = {metric.value.integer};
    forEachInstance(bytes, [&](const WireValue& /*key*/, const WireValue& value) {
      if (addresses.size() < kMaxFunctions) addresses.push_back(value.integer);
    });
  }
  if (!metric.hasInstances) return;
  if (name.role == Role::Sampled) state.sampled.push_back({getMetricName(name.column), bytes});
  if (name.role == Role::Series) state.metrics.addInstances(name.id, decodeMetricSeries(bytes));
  if (name.role == Role::PerUnit) {
    auto values = decodeValuesByUnit(bytes);
    if (!values.empty()) state.launch.perUnit.try_emplace(name.unit, std::move(values));
  }
}

void ResultDecoder::addCode(DecodeState& state, LaunchParts requestedParts) const {
  Launch& launch = state.launch;
  const std::shared_ptr<const Cubin> cubin =
      state.module ? modules_.loadCubin(*state.module) : nullptr;
  if (state.module && cubin) {
    launch.debugBuild = cubin->debugBuild;
    launch.program = modules_.loadProgram(*state.module, *cubin, state.kernel);
  }
  if (requestedParts < LaunchParts::Samples || state.sampled.empty()) return;
  if (launch.program) launch.samples = decodeSampledMetrics(state.sampled, *launch.program);
  if (launch.samples) return;
  // For code missing from the report, builds the instructions from the sampled addresses.
  const std::shared_ptr<const Program> kernelProgram = launch.program;
  launch.program = std::make_shared<const Program>(
      buildKernelProgram(cubin.get(), state.kernel, collectSampledAddresses(state.sampled)));
  launch.samples = decodeSampledMetrics(state.sampled, *launch.program);
  if (kernelProgram && launch.samples) dropForeignSamples(launch, kernelProgram, state.sampled);
}

Launch ResultDecoder::decode(ResultLocation location, LaunchParts requestedParts,
                             const std::stop_token& stop) const try {
  thread_local std::string scratch;
  DecodeState state{.metrics =
                        MetricCollector(std::min(descriptors_.size(), location.range.size / 8))};
  KernelNames kernel;

  protozero::pbf_reader result = makeProtobufReader(bytes_->read(location.range, scratch));
  while (result.next()) {
    if (result.tag_and_type() == result_field::kMetric) {
      addMetric(readBytesField(result), state);
    } else if (std::string* name = kernel.findMember(result.tag_and_type())) {
      *name = readBytesField(result);
    } else if (result.tag_and_type() == result_field::kGrid) {
      state.launch.grid = decodeExtent(result.get_message());
    } else if (result.tag_and_type() == result_field::kBlock) {
      state.launch.block = decodeExtent(result.get_message());
    } else if (result.tag_and_type() == result_field::kSource) {
      protozero::pbf_reader source = result.get_message();
      if (source.next(1, protozero::pbf_wire_type::varint)) {
        state.module = SourceKey{source.get_uint64(), location.process};
      }
    } else {
      result.skip();
    }
  }
  Launch& launch = state.launch;
  launch.kernel = toValidUtf8(kernel.getPreferredName());
  launch.metrics = state.metrics.finish(MetricCollector::DuplicatePolicy::Last);
  state.kernel.name = kernel.mangled;
  throwIfStopped(stop);
  if (requestedParts >= LaunchParts::Program) addCode(state, requestedParts);
  if (state.unnamedMetricCount > 0) {
    launch.notices.push_back(
        {"unnamed_metrics", i18nLater("The names of {0} metrics are missing from the report, which "
                                      "is probably cut short. Those metrics were left out.",
                                      state.unnamedMetricCount)});
  }
  finalizeNvidiaLaunch(launch);
  return std::move(launch);
} catch (const protozero::exception&) {
  throw makeCorruptDataError(*bytes_, formatByteLocation(location.range.offset));
}

}  // namespace stallscope
