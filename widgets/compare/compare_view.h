#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedWidget>
#include <QString>
#include <QStringList>
#include <vector>

#include "core/analysis/compare/compare.h"
#include "core/base/notice.h"
#include "widgets/common/controls.h"
#include "widgets/common/missing_view.h"
#include "widgets/common/notice_strip.h"
#include "widgets/common/rich_text.h"
#include "widgets/compare/paired_tree.h"
#include "widgets/metrics/grid_view.h"

namespace stallscope {

/// Compares the selected launch with the baseline.
class CompareView : public QStackedWidget {
  Q_OBJECT

 public:
  CompareView();

  /// Explains how to set up a comparison.
  void showUsageHint(bool baselineIsSelected);
  void setComparison(Comparison comparison, const QString& baselinePath,
                     const QString& selectedPath);
  /// The pairs that match by kernel name; `current` is -1 for a manually selected pair.
  void setPairs(const QStringList& labels, int current, const std::vector<Notice>& notices);

 signals:
  void baselineRequested();
  void openRequested();
  void seriesRequested();
  void pairSelected(int pair);

 private:
  void listFindings();
  void listChanges();

  Comparison comparison_;
  MissingView* usageHint_;
  QPushButton* setBaseline_;
  QPushButton* open_;
  ElidedLabel* headline_;
  ElidedLabel* medians_;
  ElidedLabel* sides_;
  QComboBox* pairs_;
  NoticeStrip* warnings_;
  PairedTree* tree_;
  MissingView* noTree_;
  RichTextView* findings_;
  QLineEdit* search_;
  QCheckBox* allRows_;
  GridView* changes_;
  QLabel* noMatch_;
  ElidedLabel* diffNote_;
  GridView* diff_;
};

}  // namespace stallscope
