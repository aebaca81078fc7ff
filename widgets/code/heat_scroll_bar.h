#pragma once

#include <QPaintEvent>
#include <QScrollBar>
#include <vector>

#include "core/profile/listing/listing_navigation.h"

namespace stallscope {

/// A vertical scroll bar that marks the rows which cause samples.
class HeatScrollBar : public QScrollBar {
 public:
  HeatScrollBar() : QScrollBar(Qt::Vertical) {}
  void setHeat(const CodeHeat& heat);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  /// The percent of the samples in each of the equal intervals of the rows.
  std::vector<double> percentByInterval_;
};

}  // namespace stallscope
