#pragma once

#include "app/gui/pages/tab_page.h"
#include "widgets/roofline/roofline_chart.h"

namespace stallscope {

/// Plots every launch of the selected device against the ceilings of the selected launch.
class RooflinePage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  using ChartPtr = std::shared_ptr<const OrMissing<Roofline>>;
  void addPoints(const ChartPtr& roofs);
  void drawRoofline(const ChartPtr& roofline);

  RooflineChart* chart_ = nullptr;
  ResultSlot roofs_{getSession().getResultCache(), this};
  ResultSlot rates_{getSession().getResultCache(), this};
  std::size_t selectionGeneration_ = 0;  ///< Detects rates for a stale selection.
};

}  // namespace stallscope
