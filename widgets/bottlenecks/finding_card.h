#pragma once

#include <QAbstractButton>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QToolButton>

#include "core/advice/finding.h"
#include "core/advice/what_if.h"
#include "widgets/common/controls.h"

namespace stallscope {

/// One of the findings above the tree.
class FindingCard : public QAbstractButton {
  Q_OBJECT

 public:
  explicit FindingCard(int rank);
  /// `whatIf` is the model that predicted the gain of `finding`, or null.
  void setFinding(const Finding& finding, const WhatIfModel* whatIf);

 signals:
  void whatIfRequested();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* /*event*/) override { fitTexts(); }
  void nextCheckState() override { setChecked(true); }

 private:
  /// Sizes the labels to their full text, and picks the longest location that fits.
  void fitTexts();

  int rank_;
  QStringList locationTexts_;  ///< Alternative texts, longest first.
  ElidedLabel* title_;
  ElidedLabel* gain_;
  ElidedLabel* gainDetail_;
  ElidedLabel* locationLabel_;
  QToolButton* whatIf_;
};

}  // namespace stallscope
