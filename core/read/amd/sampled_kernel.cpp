#include "core/read/amd/sampled_kernel.h"

#include <algorithm>

#include "core/base/utf8.h"

namespace stallscope {
namespace {

Launch buildSampledLaunch(const std::string& name, SampledKernel kernel,
                          CodeProfilingMethod method) {
  Launch launch{.kernel = toValidUtf8(name), .device = toValidUtf8(kernel.device)};
  if (kernel.dispatchCount > 0) {
    launch.durationNs = kernel.totalNs / static_cast<double>(kernel.dispatchCount);
    launch.invocationCount = kernel.dispatchCount;
  }
  std::vector<ListingFunction> functions;
  functions.reserve(kernel.instructionsByCodeObject.size());
  for (auto& object : kernel.instructionsByCodeObject)
    functions.push_back({"", std::move(object.second)});
  setCodeListing(launch, std::move(functions), method, true);
  for (const auto& unit : kernel.samplesByUnit) {
    std::map<std::uint32_t, double>& units = launch.perUnit[HardwareUnit::Sm];
    units.emplace(static_cast<std::uint32_t>(units.size()), unit.second);
  }
  launch.notices.push_back(
      {"samples_summed",
       name.empty()
           ? i18nLater("These samples name no kernel, so all are shown together. Profile with "
                       "--kernel-trace too, and keep its file beside them.")
           : i18nLater("The samples are those of all dispatches of this kernel together.")});
  return launch;
}

}  // namespace

std::vector<Launch> buildSampledLaunches(std::map<std::string, SampledKernel> kernels,
                                         CodeProfilingMethod method) {
  std::multimap<double, Launch, std::greater<>> bySamples;
  for (auto& kernel : kernels) {
    Launch launch = buildSampledLaunch(kernel.first, std::move(kernel.second), method);
    const double samples = (*launch.samples)[sample_column::kSamples].computeTotal();
    bySamples.emplace(samples, std::move(launch));
  }
  std::vector<Launch> launches;
  launches.reserve(bySamples.size());
  for (auto& entry : bySamples) launches.push_back(std::move(entry.second));
  return launches;
}

}  // namespace stallscope
