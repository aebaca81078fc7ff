#include "widgets/utilization/utilization_view.h"

#include <QString>
#include <algorithm>
#include <utility>

#include "core/analysis/launch/requested_changes.h"
#include "core/base/value.h"
#include "core/metrics/bound.h"
#include "core/performance_model/resource_label.h"
#include "core/presentation/wording/what_if_wording.h"
#include "widgets/common/difference.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

/// `reason`, with the first command that the analysis has for collecting more.
Missing makeNotCollectedReason(const Analysis& analysis, const QString& reason) {
  Missing missing{.reason = reason.toStdString()};
  for (const Missing& each : analysis.missing) {
    if (missing.command.empty() && !each.neededFor.starts_with("source"))
      missing.command = each.command;
  }
  return missing;
}

/// "65.3%", followed by the difference if `baselineShares` has a share with the same id.
QString formatShareLabel(const Share& share, const std::vector<Share>& baselineShares) {
  const auto before = std::ranges::find(baselineShares, share.id, &Share::id);
  const QString difference =
      before != baselineShares.end()
          ? describeDifference(before->percent, share.percent, "%", Polarity::Unknown).text
          : "";
  return toPercentText(share.percent) + (difference.isEmpty() ? "" : " (" + difference + ")");
}

}  // namespace

UtilizationView::UtilizationView()
    : verdict_(new VerdictView),
      timeModel_(new ResourceChart("time-model")),
      computeUnits_(new BarChart("utilization", tr("Compute units"))),
      memoryUnits_(new BarChart("memory-utilization", tr("Memory units"))),
      unitsLayout_(makeRowLayout({{computeUnits_, 1}, {memoryUnits_, 1}})),
      issueSlots_(new BarChart("issue-slots", tr("Use of the issue slots"))),
      memory_(new MemoryChart),
      occupancy_(new OccupancyChart) {
  setLayout(makeColumnLayout(
      {verdict_, makeScrollArea(makeColumnLayout(
                     {timeModel_, unitsLayout_, memory_, issueSlots_, occupancy_, {}}))}));
}

void UtilizationView::setBound(const Analysis& analysis, const Analysis* baseline) {
  const Bound before = baseline != nullptr ? baseline->bound : Bound();
  verdict_->setBound(analysis.bound);
  // Labels with a difference need the full width.
  unitsLayout_->setDirection(baseline != nullptr ? QBoxLayout::TopToBottom
                                                 : QBoxLayout::LeftToRight);
  const auto addTotalIfEmpty = [](std::vector<Share> units, Value total) {
    if (units.empty()) units.push_back({"", tr("The busiest").toStdString(), total});
    return units;
  };
  fillUnits(*computeUnits_, addTotalIfEmpty(analysis.bound.computeUnits, analysis.bound.computePct),
            addTotalIfEmpty(before.computeUnits, before.computePct), analysis);
  fillUnits(*memoryUnits_, addTotalIfEmpty(analysis.bound.memoryUnits, analysis.bound.memoryPct),
            addTotalIfEmpty(before.memoryUnits, before.memoryPct), analysis);
  fillTimeModel(analysis, baseline);
  fillIssueSlots(analysis, before.issueSlots);
}

void UtilizationView::fillTimeModel(const Analysis& analysis, const Analysis* baseline) {
  if (!analysis.whatIf || !analysis.whatIf->model.predictsTime()) {
    const Missing* missing = findMissingData(analysis.missing, "model");
    timeModel_->showExplanation(
        missing != nullptr ? *missing : Missing{.reason = explainMissingWhatIf(analysis)});
    return;
  }
  const LaunchModel& model = analysis.whatIf->model;
  const QString limiter =
      toQString(getResourceLabel(model.prediction.limiter, model.machine.vendor));
  ResourceTimes times{.columns = {{tr("Time"), limiter, tr("Limiter")}},
                      .note = toQString(formatModelSummary(model))};
  if (const auto mismatch = std::ranges::find(analysis.notices, "model_mismatch", &Notice::code);
      mismatch != analysis.notices.end())
    times.note = toQString(mismatch->text.toString());
  const LaunchModel* before =
      baseline != nullptr && baseline->whatIf && baseline->whatIf->model.predictsTime()
          ? &baseline->whatIf->model
          : nullptr;
  const auto addRow = [&](const QString& label, bool isTotal, const auto& getTimeNs) {
    times.rows.push_back(
        {label,
         {getTimeNs(model)},
         isTotal,
         before != nullptr
             ? describeTimeDifference(getTimeNs(*before), getTimeNs(model), before->durationNs)
             : Difference()});
  };
  addRow(tr("Measured"), true, [](const LaunchModel& side) { return side.durationNs; });
  addRow(tr("Predicted"), true, [](const LaunchModel& side) { return side.prediction.timeNs; });
  for (const Resource resource :
       selectVisibleResources(model.prediction.resourceNs,
                              (before != nullptr ? *before : model).prediction.resourceNs)) {
    addRow(toQString(getResourceLabel(resource, model.machine.vendor)), false,
           [resource](const LaunchModel& side) { return side.prediction.resourceNs[resource]; });
  }
  timeModel_->setTimes(std::move(times));
}

void UtilizationView::fillUnits(BarChart& chart, const std::vector<Share>& units,
                                const std::vector<Share>& baselineUnits, const Analysis& analysis) {
  constexpr qsizetype kMaxVisibleUnits = 7;
  const Bound& bound = analysis.bound;
  Bars bars{.categoryTitle = tr("Unit"),
            .valueTitle = tr("Utilization (% of peak)"),
            .series = {{tr("Utilization"), getTheme().accent, {}}},
            .maximum = 100,
            .markers = {{bound.busyPct, tr("busy")}, {bound.limitPct, tr("limit")}}};
  for (const Share& unit : units) {
    if (!unit.percent.isNumber() || bars.categories.size() == kMaxVisibleUnits) continue;
    if (unit.percent >= bound.limitPct)
      bars.highlighted.push_back(static_cast<int>(bars.categories.size()));
    bars.categories << toQString(unit.label);
    bars.endLabels << formatShareLabel(unit, baselineUnits);
    bars.series.front().values.push_back(unit.percent);
  }
  if (bars.categories.isEmpty()) {
    chart.showExplanation(
        makeNotCollectedReason(analysis, tr("The utilization of these units was not collected.")));
  } else {
    chart.setBars(bars);
  }
}

void UtilizationView::fillIssueSlots(const Analysis& analysis,
                                     const std::vector<Share>& baselineSlots) {
  if (analysis.bound.issueSlots.empty()) {
    issueSlots_->showExplanation(makeNotCollectedReason(
        analysis, tr("The issued instructions were not collected by class.")));
    return;
  }
  Bars bars{.categoryTitle = tr("Use"),
            .valueTitle = tr("Share of the issue slots (%)"),
            .series = {{tr("Share"), getTheme().green, {}}},
            .maximum = 100};
  for (const Share& use : analysis.bound.issueSlots) {
    bars.categories << toQString(use.label);
    bars.endLabels << formatShareLabel(use, baselineSlots);
    bars.series.front().values.push_back(use.percent);
  }
  issueSlots_->setBars(bars);
}

}  // namespace stallscope
