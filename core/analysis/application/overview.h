#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include <span>
#include "core/analysis/application/kernels.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/launch/time_split.h"

// Results over many launches. They decode launches, so the window calls them in the background.
// All throw Cancelled and InputError.
namespace stallscope {

struct KernelOverview {
  KernelGroup group;
  /// Adds up to 100: "issuing", the stall reasons scaled to the no-issue share, and "unknown" for
  /// what was not collected. Every kernel has the same ids in the same order.
  std::vector<Share> mix;
};

struct ApplicationFinding {
  Finding finding;
  std::string kernel;  ///< The short name.
  std::size_t launch = 0;
  Value kernelSharePct;
  Value gainPct;      ///< Of the time of all kernels.
  std::string path;   ///< Of the launch's report.
  Value spanGainPct;  ///< Of the run's time span, if weighted by a run.
};

struct Overview {
  std::vector<KernelOverview> kernels;       ///< By descending total time.
  std::vector<ApplicationFinding> findings;  ///< Ranked by gain times the kernel's share.
};

/// Returns the findings of a launch. Called from several threads.
using LaunchFindingsProvider = std::function<std::vector<Finding>(std::size_t launch)>;

/// Only the findings, which need one launch per kernel. A caller that already analyzes those
/// launches passes `getFindings`.
std::vector<ApplicationFinding> collectApplicationFindings(
    const Report& report, const Config& config, const std::stop_token& stop = {},
    const LaunchFindingsProvider& getFindings = {});

/// A launch that represents a share of an application's kernel time.
struct WeightedKernel {
  const Report* report = nullptr;
  std::size_t launch = 0;
  std::string shortName;
  Value sharePct;
};

/// As collectApplicationFindings(), with the weights given in `kernels`.
std::vector<ApplicationFinding> rankWeightedFindings(
    const std::vector<WeightedKernel>& kernels, const Config& config,
    const std::stop_token& stop = {}, const LaunchFindingsProvider& getFindings = {});
std::vector<TimePart> computeKernelTimeParts(std::span<const KernelOverview> kernels);
Overview buildOverview(const Report& report, const Config& config,
                       const std::stop_token& stop = {});

}  // namespace stallscope
