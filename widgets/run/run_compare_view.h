#pragma once

#include <QComboBox>
#include <QStringList>
#include <QWidget>
#include <vector>

#include "core/presentation/content/run_comparison_content.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice_strip.h"
#include "widgets/metrics/grid_view.h"

namespace stallscope {

/// Two runs: their totals and idle causes, and the kernels, steps and ranges that differ.
class RunCompareView : public QWidget {
  Q_OBJECT

 public:
  RunCompareView();

  /// Lists the pairs of GPUs. The current index is kept if the labels are unchanged.
  void setPairs(const QStringList& labels);
  int getPairIndex() const { return pairs_->currentIndex(); }
  RunPart getPart() const { return {.isSteadyState = part_->currentIndex() == 1}; }

  void setComparison(const RunComparison& comparison, std::vector<Notice> pairingNotices);

 signals:
  /// The user chose another pair or part.
  void choiceChanged();

 private:
  void showSelectedTable();

  QStringList pairLabels_;
  std::vector<TimeChangeTable> tables_;
  ElidedLabel* headline_;
  ElidedLabel* subject_;
  QComboBox* pairs_;
  QComboBox* part_;
  NoticeStrip* notices_;
  GridView* totals_;
  QComboBox* tableChoice_;
  GridView* details_;
};

}  // namespace stallscope
