#include "widgets/run/run_compare_view.h"

#include <QSplitter>
#include <algorithm>
#include <utility>

#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/run/run_grids.h"

namespace stallscope {

RunCompareView::RunCompareView()
    : headline_(setWidgetNames(new ElidedLabel(TextRole::Headline), "runCompareHeadline")),
      subject_(setWidgetNames(new ElidedLabel(TextRole::Muted), "runCompareSubject")),
      pairs_(setWidgetNames(makeComboBox(tr("The compared GPUs")), "runComparePair")),
      part_(setWidgetNames(
          makeComboBox(tr("The part of the run"), {tr("Whole run"), tr("Steady state")}),
          "runComparePart")),
      notices_(new NoticeStrip),
      totals_(setWidgetNames(new GridView, "runCompareTotals", tr("Totals and idle causes"))),
      tableChoice_(
          setWidgetNames(makeComboBox(tr("What the kernels are grouped by")), "runCompareTable")),
      details_(setWidgetNames(new GridView, "runCompareDetails", tr("What changed"))) {
  details_->setDistinctNameColumn(0);
  for (QComboBox* choice : {pairs_, tableChoice_})
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  const auto makeCard = [](QLayout* titleRow, GridView* grid) {
    return makeFrame("card", makeColumnLayout({titleRow, grid}, 2, makeUniformMargins(5)));
  };
  const QMargins titleMargins(7, 2, 3, 0);
  QFrame* totals =
      makeCard(makeRowLayout({makePlainLabel(TextRole::Strong, tr("Totals and idle causes"))}, kGap,
                             titleMargins),
               totals_);
  QFrame* details = makeCard(
      makeRowLayout({{makePlainLabel(TextRole::Strong, tr("What changed")), 1}, tableChoice_}, kGap,
                    titleMargins),
      details_);
  setLayout(makeColumnLayout(
      {makeColumnLayout({makeRowLayout({{headline_, 1}, pairs_, part_}), subject_}, 2),
       notices_,
       {makeSplitter(Qt::Horizontal, {{totals, 46}, {details, 54}}), 1}}));
  for (QComboBox* choice : {pairs_, part_})
    connect(choice, &QComboBox::activated, this, &RunCompareView::choiceChanged);
  connect(tableChoice_, &QComboBox::activated, this, &RunCompareView::showSelectedTable);
}

void RunCompareView::setPairs(const QStringList& labels) {
  if (std::exchange(pairLabels_, labels) == labels) return;
  pairs_->clear();
  pairs_->addItems(labels);
  pairs_->setVisible(labels.size() > 1);
}

void RunCompareView::setComparison(const RunComparison& comparison,
                                   std::vector<Notice> pairingNotices) {
  headline_->setText(toQString(formatRunComparisonHeadline(comparison)));
  subject_->setText(toQString(formatComparedRuns(comparison)));
  part_->setVisible(comparison.basis != RunTimeBasis::KernelTime);
  pairingNotices.insert(pairingNotices.end(), comparison.notices.begin(), comparison.notices.end());
  notices_->setNotices(pairingNotices);
  tables_ = buildRunComparisonTables(comparison);
  totals_->setGrid(buildTimeChangeGrid(tables_.front()));
  tables_.erase(tables_.begin());
  const QString selectedTitle = tableChoice_->currentText();
  tableChoice_->clear();
  for (const TimeChangeTable& table : tables_) tableChoice_->addItem(toQString(table.title));
  tableChoice_->setCurrentIndex(std::max(0, tableChoice_->findText(selectedTitle)));
  tableChoice_->setVisible(tables_.size() > 1);
  showSelectedTable();
}

void RunCompareView::showSelectedTable() {
  details_->setGrid(tables_.empty() ? MetricGrid()
                                    : buildTimeChangeGrid(tables_[tableChoice_->currentIndex()]));
}

}  // namespace stallscope
