#pragma once

#include <memory>
#include <stop_token>
#include <string>
#include <vector>
#include "core/analysis/application/overview.h"
#include "core/analysis/runs/run_summary.h"

namespace stallscope {

/// A manual association of a profiled launch with a run's kernel, regardless of their names.
struct ProfileLink {
  std::string kernel;  ///< As the run names it.
  std::string path;
  std::size_t launch = 0;
  std::string
      profiledKernel;  ///< That launch's kernel name, used to find it if the file is rewritten.
};

/// The profile attached to a run's kernel.
struct KernelProfile {
  ReportPtr report;  ///< Null if it has no profile.
  std::size_t launch = 0;
  bool isManual = false;
  std::vector<Notice> warnings;  ///< Mismatches between the profile and the run.
  std::string command;  ///< Collects a profile; empty if it has one, or cannot be replayed.
};

/// A run with the profiles of its kernels.
struct ProfiledRun {
  std::shared_ptr<const RunSummary> summary;
  std::vector<KernelProfile> profiles;       ///< Parallel to the summary's kernels.
  std::vector<ApplicationFinding> findings;  ///< Weighted by the run.
  std::vector<Notice> notices;               ///< The run's notices, and unmatched profiles.
  std::vector<ApplicationFinding> plans;     ///< As rankWeightedPlans() gives them.
};

/// Throws InputError and Cancelled.
ProfiledRun attachProfiles(std::shared_ptr<const RunSummary> summary,
                           const std::vector<ReportPtr>& reports,
                           const std::vector<ProfileLink>& links, const Config& config,
                           const std::stop_token& stop = {});

}  // namespace stallscope
