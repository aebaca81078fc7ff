#include "core/analysis/series/expectation.h"

#include <vector>

#include "core/performance_model/transformations/work_distance.h"

namespace stallscope {
namespace {

/// A change must bring the work this much nearer to count as the one that was made.
constexpr double kMaxRemainingDistanceFraction = 0.8;

const WhatIfChange* findNearestChange(const WhatIfModel& before, const LaunchModel& after) {
  const Machine& machine = before.model.machine;
  double minDistance = kMaxRemainingDistanceFraction *
                       computeWorkDistance(before.model.workload, after.workload, machine);
  const WhatIfChange* nearest = nullptr;
  for (const WhatIfChange& change : before.changes) {
    // A user's gain formula says nothing about the work.
    if (change.transformationId.empty()) continue;
    const auto changed = applyTransformation(before.model.workload, machine, change.transformation);
    const double distance =
        changed ? computeWorkDistance(*changed, after.workload, machine) : minDistance;
    if (distance >= minDistance) continue;
    // A lower-ranked change must be clearly nearer.
    minDistance = kMaxRemainingDistanceFraction * distance;
    nearest = &change;
  }
  return nearest;
}

bool hasMeasuredWork(const Analysis& analysis) {
  return analysis.whatIf && analysis.whatIf->model.predictsTime();
}

}  // namespace

std::optional<Expectation> findExpectation(const Analysis& before, const AnalyzedSide& after) {
  const bool comparesWork = hasMeasuredWork(before) && hasMeasuredWork(after.analysis);
  if (const WhatIfChange* change =
          comparesWork ? findNearestChange(*before.whatIf, after.analysis.whatIf->model) : nullptr)
    return Expectation{change->rule, change->title, change->gain, true};
  for (const Finding& finding : findAbsentFindings(before, after)) {
    if (!comparesWork || !finding.gain.limiterAfter)
      return Expectation{finding.rule, finding.title, finding.gain, true};
  }
  if (before.findings.empty()) return std::nullopt;
  const Finding& first = before.findings.front();
  return Expectation{first.rule, first.title, first.gain};
}

}  // namespace stallscope
