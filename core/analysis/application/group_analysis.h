#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "core/analysis/application/kernels.h"
#include "core/analysis/launch/analysis.h"

namespace stallscope {

struct Spread {
  std::string label;
  std::string unit;
  Value min;
  Value median;
  Value max;
};

/// A kernel over all its launches.
struct GroupAnalysis {
  /// The typical launch, with the tree replaced by the time-weighted one of all launches.
  Analysis analysis;
  std::vector<Spread> spread;  ///< Duration, no-issue share and the leading stall shares.
  std::string note;            ///< What is weighted, and which launch the advice is for.
};

GroupAnalysis analyzeGroup(const Report& report, const KernelGroup& group, const Config& config,
                           const AnalysisOptions& options = {});

}  // namespace stallscope
