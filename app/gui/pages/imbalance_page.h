#pragma once

#include "app/gui/pages/tab_page.h"
#include "widgets/imbalance/imbalance_view.h"

namespace stallscope {

/// The distribution of work over the hardware units.
class ImbalancePage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;

 signals:
  void findingRequested(const QString& rule);

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  void fetchHeatMap(const Imbalance& unit);

  ImbalanceView* view_ = nullptr;
  std::shared_ptr<const Launch> launch_;
  std::shared_ptr<const HeatMap> map_;  ///< Currently displayed.
  ResultSlot charts_{getSession().getResultCache(), this};
  ResultSlot heatMap_{getSession().getResultCache(), this};
};

}  // namespace stallscope
