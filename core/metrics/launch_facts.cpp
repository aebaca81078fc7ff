#include "core/metrics/launch_facts.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>
#include <span>

#include "core/vendor/nvidia/access_widths.h"
#include "core/vendor/nvidia/tensor_work.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {

namespace {

/// 0 for the same compute capability. A different major version adds a penalty of 1.
double computeCapabilityDistance(const std::string& match, double major, double minor) {
  double listed = 0;
  std::from_chars(match.data(), match.data() + match.size(), listed);
  const double distance = std::abs(listed - (major + minor / 10));
  return distance + (std::floor(listed) == major ? 0 : 1);
}

}  // namespace

void provideGpuFacts(LaunchScope& scope, ProviderResults& output) {
  const Value major = scope.lookupByName("device__attribute_compute_capability_major");
  const Value minor = scope.lookupByName("device__attribute_compute_capability_minor");
  const std::string_view architecture = scope.getLaunch().metrics.getText("$gpu_arch");
  double minDistance = std::numeric_limits<double>::infinity();
  for (const GpuDef& gpu : scope.getVendorConfig().gpus) {
    for (const std::string& match : gpu.matches) {
      if (gpu.facts.empty() || (match != architecture && !major.isNumber())) continue;
      const double distance =
          match == architecture
              ? 0
              : computeCapabilityDistance(match, major.getNumber(), minor.getNumberOr(0));
      if (distance <= minDistance) {  // On a tie, the later (user-defined) entry is used.
        minDistance = distance;
        output.gpu = &gpu;
      }
    }
  }
  if (output.gpu == nullptr) return;
  for (const auto& [name, fact] : output.gpu->facts) output.defineValue(name, fact);
  output.defineValue("gpu.exact", minDistance < 0.01 ? 1.0 : 0.0);
}

void provideKernelFacts(LaunchScope& scope, ProviderResults& output) {
  const Launch& launch = scope.getLaunch();
  output.defineValue("kernel.duration", launch.durationNs);
  if (launch.debugBuild) output.defineValue("kernel.debug_build", *launch.debugBuild ? 1.0 : 0.0);
  const Audience audience = classifyAudience(launch, scope.getVendorConfig());
  output.defineValue("kernel.library", audience == Audience::Caller ? 1.0 : 0.0);
  output.defineValue("kernel.triton", audience == Audience::Triton ? 1.0 : 0.0);
  if (const auto [x, y, z] = launch.block; x > 0) {
    output.defineValue("kernel.block_x", x);
    output.defineValue("kernel.block_y", y);
    output.defineValue("kernel.block_threads", static_cast<double>(x) * y * z);
  }
  if (!launch.samples) return;
  const double samples = (*launch.samples)[sample_column::kSamples].computeTotal();
  if (!launch.samples->getReasons().empty() || samples > 0)
    output.defineValue("kernel.samples", samples);
  output.defineValue("kernel.has_lines", launch.program->hasLines() ? 1.0 : 0.0);
  if (launch.vendor != Vendor::Amd || launch.samples->getReasons().empty()) return;
  const Value total = launch.samples->areStallCycles()
                          ? (*launch.samples)[sample_column::kWaveCycles].computeTotal()
                          : samples;
  Value all = 0.0;
  for (const std::string& reason : launch.samples->getReasons()) {
    const Value share = 100 * launch.samples->getStallColumn(reason).computeTotal() / total;
    output.defineValue("sampled." + reason, share);
    all = all + share;
  }
  output.defineValue("sampled.all", all);
}

void provideOpcodeClasses(LaunchScope& scope, ProviderResults& output) {
  const MetricId histogram = getNvidiaVocabulary().opcodeCounts;
  const std::span<const MetricInstance> opcodes = scope.getLaunch().metrics.getInstances(histogram);
  if (opcodes.empty()) return;
  const VendorConfig& vendorConfig = scope.getVendorConfig();
  std::vector<double> counts(vendorConfig.opcodeClasses.size() + 1);
  double all = 0;
  for (const MetricInstance& opcode : opcodes) {
    const auto [first, last] = vendorConfig.classesOfOpcode.equal_range(opcode.label);
    for (auto entry = first; entry != last; ++entry) counts[entry->second] += opcode.value;
    if (first == last) counts.back() += opcode.value;
    all += opcode.value;
  }
  for (std::size_t i = 0; i < vendorConfig.opcodeClasses.size(); ++i)
    output.defineValue(vendorConfig.opcodeClasses[i], counts[i], histogram);
  output.defineValue("opcodes.other", counts.back(), histogram);
  output.defineValue("opcodes.all", all, histogram);
}

void provideTensorWork(LaunchScope& scope, ProviderResults& output) {
  if (scope.getLaunch().vendor != Vendor::Nvidia) return;
  TensorWork work =
      computeTensorWork(scope.getLaunch().metrics, scope.getValue("sparse_tensor_peaks").isTrue());
  const auto hasOperations = [](const TensorWork& candidate) {
    return std::ranges::any_of(candidate.byType,
                               [](const auto& entry) { return entry.second.perSecond > 0; });
  };
  if (!hasOperations(work)) {
    TensorPeaks peaks;
    for (const auto& entry : getNvidiaVocabulary().tensorTypes)
      peaks[entry.second] =
          scope.lookupByName("mma_rate." + entry.second) * scope.lookupByName("sm_count");
    TensorWork counted =
        computeTensorWorkFromOpcodes(scope.getLaunch(), peaks, scope.lookupByName("sm_clock"));
    if (work.byType.empty() || hasOperations(counted)) {
      work = std::move(counted);
      output.defineValue("tensor_work.from_opcodes", 1.0);
    }
  }
  if (work.byType.empty()) return;
  double all = 0;
  for (const auto& [type, rate] : work.byType) {
    output.defineValue("tensor_ops." + type, rate.perSecond);
    output.defineValue("tensor_peak." + type, rate.peakPerCycle);
    all += rate.perSecond;
  }
  output.defineValue("tensor_ops.all", all);
  output.defineValue("tensor_work.busy", work.busyPct);
}

void provideAccessWidths(LaunchScope& scope, ProviderResults& output) {
  std::optional<AccessCounts> counts = countAccessesFromOpcodes(scope.getLaunch());
  const auto from =
      counts ? std::optional(getNvidiaVocabulary().opcodeCountsWithModifiers) : std::nullopt;
  if (!counts) counts = countAccessesFromSamples(scope.getLaunch());
  if (!counts) return;
  for (std::size_t i = 0; i < kAccessNames.size(); ++i)
    output.defineValue(kAccessNames[i], (*counts)[i], from);
}

void provideReportFacts(LaunchScope& scope, ProviderResults& output) {
  if (scope.getReport() == nullptr) return;
  const std::vector<std::string>& kernels = scope.getReport()->kernels;
  for (const auto& entry : scope.getVendorConfig().kernelPatterns) {
    const auto matches = [&](const std::string& kernel) {
      return matchesPattern(kernel, entry.second);
    };
    const bool all =
        matches(scope.getLaunch().kernel) && std::all_of(kernels.begin(), kernels.end(), matches);
    output.defineValue("every_launch." + entry.first, all ? 1.0 : 0.0);
  }
}

Audience classifyAudience(const Launch& launch, const VendorConfig& vendorConfig) {
  // Matches only the prefix: a user's kernel may have library types among its arguments.
  std::string_view name = launch.kernel;
  if (name.starts_with("void ")) name.remove_prefix(5);
  const std::vector<std::string>& libraries = vendorConfig.getPattern("library");
  if (std::any_of(libraries.begin(), libraries.end(),
                  [&](const std::string& start) { return name.starts_with(start); }))
    return Audience::Caller;
  // Other compilers for Python give their kernels C++ names.
  const bool isPlain = name.find_first_of("(:") == std::string_view::npos;
  const auto isPython = [](const SourceFile& file) { return file.path.ends_with(".py"); };
  return isPlain && launch.program &&
                 std::any_of(launch.program->files.begin(), launch.program->files.end(), isPython)
             ? Audience::Triton
             : Audience::Source;
}

bool matchesPattern(std::string_view kernel, const std::vector<std::string>& patterns) {
  return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
    return kernel.find(pattern) != std::string_view::npos;
  });
}

}  // namespace stallscope
