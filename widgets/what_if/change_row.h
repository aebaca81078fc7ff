#pragma once

#include <QCheckBox>
#include <QLayout>
#include <QPoint>
#include <QSize>

#include "core/advice/what_if.h"

namespace stallscope {

/// The checkbox of a change, with its source line and its outcome if it is applied alone.
class ChangeRow : public QCheckBox {
 public:
  ChangeRow(const LaunchModel& model, const WhatIfChange& change);

  QSize sizeHint() const override { return layout()->totalSizeHint(); }
  QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }

 protected:
  bool hitButton(const QPoint& position) const override { return rect().contains(position); }
};

}  // namespace stallscope
