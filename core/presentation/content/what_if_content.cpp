#include "core/presentation/content/what_if_content.h"

#include <algorithm>
#include <ranges>
#include <vector>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/performance_model/resource_label.h"
#include "core/presentation/wording/what_if_wording.h"
#include "core/presentation/wording/wording.h"

namespace stallscope {
namespace {

void addSteps(DocumentPage& page, const LaunchModel& model, const WhatIfResult& result) {
  TextGrid grid{{i18n("Change"), i18n("Line"), i18n("Time after"), i18n("Next limiter")}, "llrl"};
  for (const WhatIfStep& step : result.steps) {
    grid.rows.push_back({formatChangeTitle(step.change), step.change.location,
                         !step.applies             ? i18n("does not apply")
                         : step.afterNs.isNumber() ? formatDuration(step.afterNs)
                                                   : "",
                         step.applies ? getResourceLabel(step.limiter, model.machine.vendor) : ""});
  }
  dropEmptyColumns(grid);
  if (!grid.rows.empty()) page.addGrid(grid);
  for (const WhatIfStep& step : result.steps) {
    if (!step.reason.empty()) page.addParagraph(step.change.title + ": " + step.reason);
  }
  page.addParagraph(
      joinSummaryItems({i18n("In total: {0}", formatTimeAfter(model.durationNs, result.gain)),
                        result.gain.afterNs.isNumber() ? formatGain(result.gain) : "",
                        formatNextLimiter(result.gain)}));
}

}  // namespace

StackedBars buildResourceBars(const LaunchModel& model) {
  StackedBars bars{.categoryTitle = i18n("Resource"),
                   .unit = "ns",
                   .parts = {{i18n("Time needed")}},
                   .maximum = std::max(model.prediction.timeNs, model.durationNs.getNumberOr(0))};
  for (const Resource resource :
       selectVisibleResources(model.prediction.resourceNs, model.prediction.resourceNs)) {
    bars.categories.push_back(getResourceLabel(resource, model.machine.vendor));
    bars.valueLabels.push_back(formatDuration(model.prediction.resourceNs[resource]));
    bars.parts.front().values.emplace_back(model.prediction.resourceNs[resource]);
  }
  return bars;
}

void addTimeModel(DocumentPage& page, const LaunchModel& model) {
  if (!model.predictsTime()) return;
  page.addHeading(2, i18n("Time model"));
  page.addParagraph(formatModelSummary(model));
  const StackedBars bars = buildResourceBars(model);
  if (page.supportsGraphics()) return page.addStackedBars(bars);
  std::vector<BarLine> lines;
  for (const auto& [label, timeNs, valueLabel] :
       std::views::zip(bars.categories, bars.parts.front().values, bars.valueLabels))
    lines.push_back(
        {.label = label, .bars = {100 * timeNs / bars.maximum}, .valueLabel = valueLabel});
  page.addBars(lines);
}

void addWhatIfResult(DocumentPage& page, const LaunchModel& model, const WhatIfResult& result) {
  addSteps(page, model, result);
  for (const WhatIfStep& step : result.steps) {
    const WhatIfChange& change = step.change;
    if (step.applies)
      page.addParagraph("[" + change.rule + (change.remedy.empty() ? "" : ":" + change.remedy) +
                        "] " + change.advice);
  }
  if (!result.gain.afterNs.isNumber()) return;
  TextGrid grid{{i18n("Resource"), i18n("Now"), i18n("After")}, "lrr"};
  for (const Resource resource : selectVisibleResources(result.beforeNs, result.afterNs)) {
    grid.rows.push_back({getResourceLabel(resource, model.machine.vendor),
                         formatDuration(result.beforeNs[resource]),
                         formatDuration(result.afterNs[resource])});
  }
  page.addGrid(grid);
}

void addPlan(DocumentPage& page, const WhatIfModel& whatIf) {
  const WhatIfResult plan = findBestPlan(whatIf);
  if (!plan.steps.empty()) {
    page.addHeading(2, i18n("Plan"));
    addSteps(page, whatIf.model, plan);
  }
  addChangesWithoutGain(page, whatIf, plan);
}

void addChangesWithoutGain(DocumentPage& page, const WhatIfModel& whatIf,
                           const WhatIfResult& plan) {
  std::vector<const WhatIfChange*> changes = selectChangesWithoutGain(whatIf);
  std::erase_if(changes, [&](const WhatIfChange* change) {
    return std::ranges::any_of(
        plan.steps, [&](const WhatIfStep& step) { return isSameChange(step.change, *change); });
  });
  if (!changes.empty()) page.addHeading(2, i18n("Not worth trying"));
  for (const WhatIfChange* change : changes)
    page.addParagraph(change->title + ": " + change->noGainReason);
}

}  // namespace stallscope
