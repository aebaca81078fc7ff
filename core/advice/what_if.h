#pragma once

#include <cstddef>
#include <expected>
#include <span>
#include <string>
#include <vector>

#include "core/advice/gain.h"
#include "core/performance_model/transformations/transformation.h"

namespace stallscope {

/// A change that can be tried on the model.
struct WhatIfChange {
  std::string rule;
  std::string remedy;
  std::string title;
  std::string size;      ///< As in Finding.
  std::string location;  ///< "transpose.cu:18"; empty if the change has none.
  std::string transformationId;
  Transformation transformation;
  Gain gain;                 ///< Of this change alone.
  std::string noGainReason;  ///< Empty if the gain is significant.
  bool isIndicated = true;   ///< As in RuleMatch.
  /// False for a way past a hardware limit: it changes the problem, so it is only tried on request.
  bool isPlannable = true;
  std::string advice;
};

/// All that is needed to try changes, without the launch.
struct WhatIfModel {
  LaunchModel model;
  std::vector<WhatIfChange> changes;  ///< By descending gain.
  std::string unavailableReason;      ///< If set, `model` must not be used for gains.
};

/// Whether applying both would count one saving twice.
bool isSameChange(const WhatIfChange& first, const WhatIfChange& second);

struct WhatIfStep {
  WhatIfChange change;
  bool applies = true;
  std::string reason;  ///< Why it does not apply, or gains nothing.
  Value afterNs;       ///< With the steps before it.
  Resource limiter = Resource::Latency;
};

struct WhatIfResult {
  std::vector<WhatIfStep> steps;
  Gain gain;  ///< Of all steps and overrides together.
  /// The time that each resource needs before and after, on the scale of the measured duration.
  ByResource<double> beforeNs{};
  ByResource<double> afterNs{};
  KernelResources resources;
  double blocksPerSm = 0;
};

/// Applies those of `steps` that apply, in their order, and then `overrides`. A step after which
/// the kernel could not be launched is skipped with a reason; overrides like that are an error.
std::expected<WhatIfResult, LaunchLimitError> evaluateWhatIf(const LaunchModel& model,
                                                             std::vector<WhatIfStep> steps,
                                                             const LaunchOverrides& overrides = {});

/// The changes that the kernel's counters or code suggest, and that would gain nothing.
std::vector<const WhatIfChange*> selectChangesWithoutGain(const WhatIfModel& whatIf);

/// The resources that need a visible part of the longest time in `beforeNs` or `afterNs`, by
/// descending `beforeNs`.
std::vector<Resource> selectVisibleResources(const ByResource<double>& beforeNs,
                                             const ByResource<double>& afterNs);

/// The best sequence of up to three changes, each of which contributes to the result. It has no
/// steps if nothing gains.
WhatIfResult findBestPlan(const WhatIfModel& whatIf);

}  // namespace stallscope
