#pragma once

#include "app/gui/pages/tab_page.h"
#include "app/gui/state/queries.h"
#include "widgets/metrics/metrics_view.h"

namespace stallscope {

/// The metric tables for the marked launches, their kernel or their GPU.
class MetricsPage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;
  bool focusSearch() override;

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  std::vector<ReportLaunches> collectLaunchesInScope() const;

  MetricsView* view_ = nullptr;
  ResultSlot tables_{getSession().getResultCache(), this};
  ResultSlot baseline_{getSession().getResultCache(), this};
};

}  // namespace stallscope
