#pragma once

#include <QWidget>
#include <array>

#include "core/metrics/bound.h"
#include "core/metrics/evidence.h"
#include "widgets/common/controls.h"

namespace stallscope {

/// What limits the kernel, with compute and memory utilization beside it.
class VerdictView : public QWidget {
  Q_OBJECT

 public:
  VerdictView();
  void setBound(const Bound& bound);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitDetail();

  ElidedLabel* headline_;
  ElidedLabel* detail_;
  QWidget* gauges_;
  std::array<Share, 2> shares_;
};

}  // namespace stallscope
