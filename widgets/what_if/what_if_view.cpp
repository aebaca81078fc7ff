#include "widgets/what_if/what_if_view.h"

#include <QFrame>
#include <QStringList>
#include <utility>

#include "core/performance_model/resource_label.h"
#include "core/presentation/wording/what_if_wording.h"
#include "core/presentation/wording/wording.h"
#include "widgets/common/gain_color.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

WhatIfView::WhatIfView()
    : noModel_(setWidgetNames(new MissingView, "noModel")),
      content_(new QWidget),
      total_(setWidgetNames(new ElidedLabel(TextRole::Headline), "whatIfTotal")),
      detail_(setWidgetNames(new ElidedLabel(TextRole::Muted), "whatIfDetail")),
      plan_(setWidgetNames(new QPushButton(tr("Tick the best plan")), "bestPlan")),
      rowLayout_(makeColumnLayout({}, 0)),
      changesNote_(setWidgetNames(makeWrappedLabel(TextRole::Muted), "changesNote")),
      skippedSteps_(setWidgetNames(makeWrappedLabel(TextRole::Body), "skippedSteps")),
      editors_(new LaunchEditors),
      noEditors_(makeWrappedLabel(TextRole::Muted, toQString(LaunchLimitError().formatMessage()))),
      resources_(new ResourceChart("what-if")) {
  QPushButton* reset = setWidgetNames(new QPushButton(tr("Reset")), "resetWhatIf");
  setTextColor(skippedSteps_, getTheme().computeTextColor(getTheme().vermilion));
  QFrame* changes = makeFrame(
      "card", makeColumnLayout({changesNote_, rowLayout_, editors_, noEditors_, skippedSteps_}, 6,
                               {kPadding, kGap, kPadding, kGap}));
  content_->setLayout(
      makeColumnLayout({makeRowLayout({{makeColumnLayout({total_, detail_}, 2), 1}, plan_, reset},
                                      kGap, {2, 0, 0, 0}),
                        makeScrollArea(makeColumnLayout({changes, resources_, {}}))}));
  setLayout(makeColumnLayout({noModel_, content_}));
  connect(plan_, &QPushButton::clicked, this, &WhatIfView::planRequested);
  connect(reset, &QPushButton::clicked, this, &WhatIfView::resetRequested);
}

void WhatIfView::setModel(std::shared_ptr<const WhatIfModel> whatIf, Missing missingTimes) {
  whatIf_ = std::move(whatIf);
  missingTimes_ = std::move(missingTimes);
  qDeleteAll(std::exchange(rows_, {}));
  QWidget* previous = plan_;
  for (const WhatIfChange& change : whatIf_->changes) {
    auto* row = new ChangeRow(whatIf_->model, change);
    connect(row, &QCheckBox::clicked, this,
            [this, index = rows_.size()](bool isChecked) { emit changeToggled(index, isChecked); });
    rowLayout_->addWidget(row);
    setTabOrder(std::exchange(previous, row), row);
    rows_.push_back(row);
  }
  changesNote_->setText(rows_.empty()
                            ? tr("No rule proposes a change for this kernel.")
                            : tr("Each change shows its outcome if it is applied alone."));
  const Machine& machine = whatIf_->model.machine;
  editors_->setMachine(machine);
  editors_->setVisible(machine.occupancy.has_value());
  noEditors_->setVisible(!machine.occupancy);
  noModel_->hide();
  content_->show();
}

void WhatIfView::showExplanation(const Missing& missing) {
  noModel_->showExplanation(missing, tr("No prediction for this launch"));
  content_->hide();
  noModel_->show();
}

void WhatIfView::setCheckedChanges(const std::set<std::size_t>& indexes) {
  for (std::size_t index = 0; index < rows_.size(); ++index)
    rows_[index]->setChecked(indexes.contains(index));
}

void WhatIfView::setPlanAvailable(bool isAvailable) {
  plan_->setEnabled(isAvailable);
  plan_->setToolTip(isAvailable ? tr("The best combination of up to three changes")
                                : tr("The time model finds no change that would gain."));
}

void WhatIfView::showResult(const WhatIfResult& result) {
  const Value durationNs = whatIf_->model.durationNs;
  if (result.steps.empty() && editors_->getOverrides() == LaunchOverrides()) {
    total_->setText(durationNs.isNumber() ? tr("Measured: %1").arg(toDurationText(durationNs))
                                          : tr("No duration was measured"));
    setTextColor(total_, getTheme().text);
    detail_->setText(
        tr("Tick changes or edit the launch configuration to predict the time after them."));
  } else {
    total_->setText(toQString(formatTimeAfter(durationNs, result.gain)));
    setTextColor(total_, getGainColor(result.gain));
    detail_->setText(
        joinNonEmptyTexts({result.gain.afterNs.isNumber() ? toQString(formatGain(result.gain)) : "",
                           toQString(formatNextLimiter(result.gain))}));
  }
  QStringList skipped;
  for (const WhatIfStep& step : result.steps) {
    if (!step.applies)
      skipped
          << tr("Not applied: %1. %2").arg(toQString(step.change.title), toQString(step.reason));
  }
  setOptionalText(skippedSteps_, skipped.join('\n'));
  editors_->showResources(result.resources);
  showResourceTimes(result);
}

void WhatIfView::showError(const LaunchLimitError& error) {
  total_->setText(tr("Invalid launch configuration"));
  setTextColor(total_, getTheme().computeTextColor(getTheme().vermilion));
  detail_->setText(toQString(error.formatMessage()));
  skippedSteps_->hide();
  resources_->hide();
}

void WhatIfView::showResourceTimes(const WhatIfResult& result) {
  resources_->show();
  const LaunchModel& model = whatIf_->model;
  if (!model.predictsTime() || !result.gain.afterNs.isNumber()) {
    resources_->showExplanation(missingTimes_);
    return;
  }
  const auto getLabel = [&](Resource resource) {
    return toQString(getResourceLabel(resource, model.machine.vendor));
  };
  ResourceTimes times{
      .columns = {{tr("Now"), getLabel(model.calibratedPrediction.limiter), tr("Limiter")},
                  {tr("After"), toQString(result.gain.limiterAfterLabel), tr("Next limiter")}},
      .rows = {{tr("Kernel"), {model.durationNs, result.gain.afterNs}, true}},
      .note = toQString(formatModelSummary(model))};
  for (const Resource resource : selectVisibleResources(result.beforeNs, result.afterNs))
    times.rows.push_back(
        {getLabel(resource), {result.beforeNs[resource], result.afterNs[resource]}});
  resources_->setTimes(std::move(times));
}

}  // namespace stallscope
