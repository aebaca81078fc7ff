#include "core/presentation/wording/what_if_wording.h"

#include <cmath>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/performance_model/resource_label.h"
#include "core/presentation/wording/wording.h"

namespace stallscope {

std::string formatModelSummary(const LaunchModel& model) {
  const std::string limiter = getResourceLabel(model.prediction.limiter, model.machine.vendor);
  if (!model.predictsTime())
    return i18n(
        "No instruction counts were collected, so the model takes its proportions from the code, "
        "and its scale from the measured time.");
  std::string summary =
      i18n("Predicted from the kernel's work: {0}. Measured: {1}. Limiter: {2}.",
           formatDuration(model.prediction.timeNs), formatDuration(model.durationNs), limiter);
  if (model.workload.basis == WorkloadBasis::Instructions) return summary;
  return summary + " " +
         i18n(
             "This is a coarse model: without counts for each instruction, it assumes typical "
             "dependencies.");
}

std::string formatTimeAfter(Value beforeNs, const Gain& gain) {
  if (!gain.afterNs.isNumber() || !gain.percent.isNumber()) return formatGain(gain);
  const std::string after = formatDuration(gain.afterNs);
  if (gain.highPct - gain.lowPct < 1)
    return i18n("{0} → about {1}", formatDuration(beforeNs), after);
  return i18n("{0} → about {1} ({2} to {3})", formatDuration(beforeNs), after,
              formatDuration(beforeNs * (1 - gain.highPct / 100)),
              formatDuration(beforeNs * (1 - gain.lowPct / 100)));
}

std::string formatNextLimiter(const Gain& gain) {
  return gain.limiterAfter ? i18n("Next limiter: {0}", gain.limiterAfterLabel) : "";
}

std::string formatChangeTitle(const WhatIfChange& change) {
  return change.size.empty() ? change.title : change.title + " (" + change.size + ")";
}

std::string formatChangeOutcome(const LaunchModel& model, const WhatIfChange& change) {
  return change.noGainReason.empty() ? formatTimeAfter(model.durationNs, change.gain)
                                     : i18n("No gain. {0}", change.noGainReason);
}

}  // namespace stallscope
