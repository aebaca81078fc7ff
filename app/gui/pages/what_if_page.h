#pragma once

#include <cstddef>
#include <memory>
#include <set>
#include <string>

#include "app/gui/pages/tab_page.h"
#include "core/analysis/launch/analysis.h"
#include "widgets/what_if/what_if_view.h"

namespace stallscope {

/// Evaluates the changes that the user checks on the time model of the selected launch.
class WhatIfPage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;
  /// Checks only the change of `rule`. The page must be presented.
  void selectChange(const std::string& rule);

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  void showAnalysis(const Analysis& analysis);
  void toggleChange(std::size_t index, bool isChecked);
  /// Checks the changes of `rules`, and discards the overrides.
  void selectChanges(const std::set<std::string>& rules);
  void evaluateSelection();

  WhatIfView* view_ = nullptr;
  std::shared_ptr<const Analysis> analysis_;
  std::shared_ptr<const WhatIfModel> whatIf_;  ///< Null if no change can be predicted.
  std::set<std::string> planRules_;
  std::set<std::size_t> checkedIndexes_;
  ResultSlot launch_{getSession().getResultCache(), this};
};

}  // namespace stallscope
