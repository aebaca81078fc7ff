#include "app/gui/pages/what_if_page.h"

#include <utility>
#include <vector>

#include "app/gui/state/queries.h"
#include "core/analysis/launch/requested_changes.h"
#include "core/presentation/wording/what_if_wording.h"

namespace stallscope {

QWidget* WhatIfPage::buildView() {
  view_ = new WhatIfView;
  watchJobProgress(launch_);
  connect(view_, &WhatIfView::changeToggled, this, &WhatIfPage::toggleChange);
  connect(view_, &WhatIfView::planRequested, this, [this] { selectChanges(planRules_); });
  connect(view_, &WhatIfView::resetRequested, this, [this] { selectChanges({}); });
  connect(&view_->getLaunchEditors(), &LaunchEditors::overridesChanged, this,
          &WhatIfPage::evaluateSelection);
  return view_;
}

void WhatIfPage::refresh() {
  launch_.fetch(makeAnalysisQuery(getSession()),
                [this](const std::shared_ptr<const Analysis>& analysis) {
                  // Other session changes keep the user's input.
                  if (std::exchange(analysis_, analysis) != analysis) showAnalysis(*analysis);
                  presentView();
                });
}

void WhatIfPage::showAnalysis(const Analysis& analysis) {
  const Missing* missingInputs = findMissingData(analysis.missing, "model");
  Missing missing = missingInputs != nullptr ? *missingInputs : Missing();
  if (missingInputs == nullptr && analysis.whatIf)
    missing.reason = formatModelSummary(analysis.whatIf->model);
  const std::string reason = explainMissingWhatIf(analysis);
  whatIf_ = reason.empty() ? analysis.whatIf : nullptr;
  if (!whatIf_) {
    missing.reason = reason + " " + missing.reason;
    view_->showExplanation(missing);
    return;
  }
  view_->setModel(whatIf_, std::move(missing));
  planRules_.clear();
  for (const WhatIfStep& step : findBestPlan(*whatIf_).steps) planRules_.insert(step.change.rule);
  view_->setPlanAvailable(!planRules_.empty());
  selectChanges({});
}

void WhatIfPage::selectChange(const std::string& rule) {
  if (whatIf_) selectChanges({rule});
}

void WhatIfPage::selectChanges(const std::set<std::string>& rules) {
  checkedIndexes_.clear();
  for (std::size_t index = 0; index < whatIf_->changes.size(); ++index) {
    if (rules.contains(whatIf_->changes[index].rule)) checkedIndexes_.insert(index);
  }
  view_->getLaunchEditors().clearOverrides();
  evaluateSelection();
}

void WhatIfPage::toggleChange(std::size_t index, bool isChecked) {
  std::erase_if(checkedIndexes_, [&](std::size_t other) {
    return isSameChange(whatIf_->changes[other], whatIf_->changes[index]);
  });
  if (isChecked) checkedIndexes_.insert(index);
  evaluateSelection();
}

/// Runs on the GUI thread: a prediction takes less time than the repaint.
void WhatIfPage::evaluateSelection() {
  std::vector<WhatIfStep> steps;
  steps.reserve(checkedIndexes_.size());
  for (const std::size_t index : checkedIndexes_) steps.push_back({whatIf_->changes[index]});
  view_->setCheckedChanges(checkedIndexes_);
  if (const auto result = evaluateWhatIf(whatIf_->model, std::move(steps),
                                         view_->getLaunchEditors().getOverrides())) {
    view_->showResult(*result);
  } else {
    view_->showError(result.error());
  }
}

}  // namespace stallscope
