#include "core/analysis/application/weighted_plans.h"

#include <algorithm>

#include "core/base/parallel.h"

namespace stallscope {

std::vector<ApplicationFinding> rankWeightedPlans(const std::vector<WeightedKernel>& kernels,
                                                  const Config& config,
                                                  const std::stop_token& stop) {
  std::vector<ApplicationFinding> plans(kernels.size());
  parallelFor(
      kernels.size(),
      [&](std::size_t index) {
        const auto& [report, launch, shortName, sharePct] = kernels[index];
        const Analysis analysis =
            analyzeLaunch(*report, report->loadLaunch(launch, LaunchParts::Samples, stop), config,
                          {.explain = false, .isBrief = true});
        if (!analysis.whatIf) return;
        const WhatIfResult plan = findBestPlan(*analysis.whatIf);
        plans[index] = {
            {.gain = plan.gain}, shortName, launch, sharePct, plan.gain.percent * sharePct / 100,
            report->path};
        Finding& finding = plans[index].finding;
        for (const WhatIfStep& step : plan.steps) {
          finding.title += (finding.title.empty() ? "" : " + ") + step.change.title;
          finding.mergedRules.push_back(step.change.rule);
        }
      },
      stop);
  std::erase_if(plans,
                [](const ApplicationFinding& plan) { return plan.finding.mergedRules.empty(); });
  std::ranges::stable_sort(
      plans, {}, [](const ApplicationFinding& plan) { return -plan.gainPct.getNumberOr(-1); });
  return plans;
}

}  // namespace stallscope
