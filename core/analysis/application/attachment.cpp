#include "core/analysis/application/attachment.h"

#include <algorithm>
#include <numeric>

#include "core/analysis/application/kernels.h"
#include "core/base/strings.h"
#include "core/source/kernel_names.h"
#include "core/vendor/nvidia/vocabulary.h"

namespace stallscope {
namespace {

std::vector<std::size_t> findLaunchesBySampleTotal(const Report& target, double total) {
  std::vector<std::size_t> all(target.launches.size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<MetricId> counter = {getNvidiaVocabulary().sampleCount};
  const std::vector<Value> sampleCounts = target.loader->loadColumns(all, counter, {}).front();
  std::erase_if(all, [&](std::size_t index) {
    if (sampleCounts[index].isNumber()) return sampleCounts[index].getNumber() != total;
    if (target.format != "ncu-rep") return true;
    const Launch launch =
        target.loadLaunch(index);  // Old reports have samples but no such counter.
    return !launch.samples || (*launch.samples)[sample_column::kSamples].computeTotal() != total;
  });
  return all;
}

/// `describesLaunch` is an index into `target` if that launch runs the kernel; otherwise it is an
/// index among that kernel's launches, as a self-instrumenting program writes it.
std::vector<std::size_t> findLaunchesForPerUnitData(const Report& target, const Launch& part) {
  const std::string name = extractFunctionName(part.kernel);
  const auto matchesName = [&](const std::string& kernel) {
    return part.kernel.empty() || kernel == part.kernel || extractFunctionName(kernel) == name;
  };
  const std::size_t position = part.targetLaunchId.value_or(target.launches.size());
  if (position < target.launches.size() && matchesName(target.getKernelName(position)))
    return {position};
  std::vector<bool> nameMatches(target.kernels.size());
  std::transform(target.kernels.begin(), target.kernels.end(), nameMatches.begin(), matchesName);
  std::vector<std::size_t> launches;
  for (std::size_t index = 0; index < target.launches.size(); ++index) {
    if (nameMatches[target.launches[index].kernel]) launches.push_back(index);
  }
  if (!part.targetLaunchId) return launches;
  return *part.targetLaunchId < launches.size() ? std::vector{launches[*part.targetLaunchId]}
                                                : std::vector<std::size_t>();
}

/// For each matching kernel, the traced dispatch, or else the first.
std::vector<std::size_t> findLaunchesByKernelName(const Report& target, const Launch& part) {
  const auto stripSuffixes = [](std::string_view kernel) {
    for (const auto* suffix : {" [clone .kd]", " (.kd)", ".kd"}) dropSuffix(kernel, suffix);
    return kernel;
  };
  const std::vector<std::string>& kernels = target.kernels;
  const bool exact = std::any_of(kernels.begin(), kernels.end(), [&](const std::string& kernel) {
    return stripSuffixes(kernel) == stripSuffixes(part.kernel);
  });
  const std::string name = extractFunctionName(stripSuffixes(part.kernel));
  std::vector<bool> kernelMatches(kernels.size());
  std::transform(
      kernels.begin(), kernels.end(), kernelMatches.begin(), [&](const std::string& kernel) {
        // Template instantiations differ in code, so only a name without arguments matches several.
        const bool isUnqualified =
            stripSuffixes(kernel) == name || stripSuffixes(part.kernel) == name;
        return exact ? stripSuffixes(kernel) == stripSuffixes(part.kernel)
                     : isUnqualified && extractFunctionName(stripSuffixes(kernel)) == name;
      });
  std::vector<std::size_t> launches;
  for (std::size_t index = 0; index < target.launches.size(); ++index) {
    if (kernelMatches[target.launches[index].kernel]) launches.push_back(index);
  }
  if (part.targetLaunchId && !launches.empty()) {
    const std::vector<Value> ids =
        target.loader->loadColumns(launches, std::vector{internMetricName("Dispatch_ID")}, {})
            .front();
    for (std::size_t i = 0; i < launches.size(); ++i) {
      if (ids[i].getNumberOr(-1) == static_cast<double>(*part.targetLaunchId)) return {launches[i]};
    }
  }
  std::erase_if(launches, [&](std::size_t index) {
    const bool isFirst = kernelMatches[target.launches[index].kernel];
    kernelMatches[target.launches[index].kernel] = false;
    return !isFirst;
  });
  return launches;
}

/// AMD instruction data comes from a separate run, so it applies to all launches of the kernel.
void shareListedCode(Report& target, std::size_t launch, const Launch& added) {
  std::vector<Notice> notices = added.notices;
  if (added.samples->areStallCycles()) {
    notices.assign(
        1, {"traced_elsewhere",
            i18nLater("The instructions and their waits are those of launch {0}, which was traced.",
                      launch)});
  }
  for (std::size_t index = 0; index < target.launches.size(); ++index) {
    if (target.launches[index].kernel != target.launches[launch].kernel) continue;
    Attachment& other = target.attachments[index];
    if (other.samples) continue;
    other.program = added.program;
    other.samples = added.samples;
    other.notices = notices;
    other.isShared = other.perUnit.empty();
  }
}

}  // namespace

std::vector<std::size_t> findAttachmentCandidates(const Report& target, const Report& extra,
                                                  std::size_t part) {
  if (target.content != ReportContent::Launches) return {};
  const Launch described = extra.loadLaunch(part);
  if (extra.content == ReportContent::PerUnitOnly)
    return findLaunchesForPerUnitData(target, described);
  if (!described.samples || target.vendor != extra.vendor) return {};
  if (extra.vendor == Vendor::Amd) return findLaunchesByKernelName(target, described);
  return findLaunchesBySampleTotal(target,
                                   (*described.samples)[sample_column::kSamples].computeTotal());
}

void attachReportPart(Report& target, std::size_t launch, const Report& extra, std::size_t part) {
  const Launch added = extra.loadLaunch(part);
  Attachment& attachment = target.attachments[launch];
  attachment.isShared = false;
  if (added.samples) {
    attachment.program = added.program;
    attachment.samples = added.samples;
  }
  for (const auto& [unit, values] : added.perUnit) attachment.perUnit[unit] = values;
  if (!added.samples || extra.vendor != Vendor::Amd) return;
  attachment.residency = added.residency;
  attachment.notices = added.notices;
  shareListedCode(target, launch, added);
}

}  // namespace stallscope
