#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <cstddef>
#include <memory>
#include <set>
#include <vector>

#include "core/advice/what_if.h"
#include "core/metrics/evidence.h"
#include "widgets/charts/resource_chart.h"
#include "widgets/common/controls.h"
#include "widgets/common/missing_view.h"
#include "widgets/what_if/change_row.h"
#include "widgets/what_if/launch_editors.h"

namespace stallscope {

/// The changes that can be tried on the time model, and the predicted result of the checked ones.
class WhatIfView : public QWidget {
  Q_OBJECT

 public:
  WhatIfView();

  /// Lists the changes, none of them checked. `missingTimes` replaces the bars of a result that has
  /// no times.
  void setModel(std::shared_ptr<const WhatIfModel> whatIf, Missing missingTimes);
  /// Replaces the whole view.
  void showExplanation(const Missing& missing);
  /// `indexes` are into WhatIfModel::changes. Emits no signal.
  void setCheckedChanges(const std::set<std::size_t>& indexes);
  void setPlanAvailable(bool isAvailable);
  void showResult(const WhatIfResult& result);
  void showError(const LaunchLimitError& error);

  LaunchEditors& getLaunchEditors() { return *editors_; }

 signals:
  void changeToggled(std::size_t index, bool isChecked);
  void planRequested();
  void resetRequested();

 private:
  void showResourceTimes(const WhatIfResult& result);

  std::shared_ptr<const WhatIfModel> whatIf_;
  Missing missingTimes_;
  std::vector<ChangeRow*> rows_;
  MissingView* noModel_;
  QWidget* content_;
  ElidedLabel* total_;
  ElidedLabel* detail_;
  QPushButton* plan_;
  QBoxLayout* rowLayout_;
  QLabel* changesNote_;
  QLabel* skippedSteps_;
  LaunchEditors* editors_;
  QLabel* noEditors_;
  ResourceChart* resources_;
};

}  // namespace stallscope
