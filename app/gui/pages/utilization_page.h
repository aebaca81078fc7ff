#pragma once

#include "app/gui/pages/tab_page.h"
#include "app/gui/state/queries.h"
#include "widgets/utilization/utilization_view.h"

namespace stallscope {

/// The charts that support the verdict.
class UtilizationPage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  void showCharts(const UtilizationCharts& charts, const UtilizationCharts* baseline);

  UtilizationView* view_ = nullptr;
  ResultSlot charts_{getSession().getResultCache(), this};
  ResultSlot baseline_{getSession().getResultCache(), this};
};

}  // namespace stallscope
