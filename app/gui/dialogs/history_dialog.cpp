#include "app/gui/dialogs/history_dialog.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPointer>
#include <memory>
#include <optional>
#include <utility>

#include "core/base/paths.h"
#include "core/source/kernel_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/series/step_annotation_editor.h"

namespace stallscope {

HistoryDialog::HistoryDialog(Session& session, QWidget* parent)
    : QDialog(parent),
      session_(session),
      summary_(setWidgetNames(makeWrappedLabel(TextRole::Body), "historySummary")),
      grid_(setWidgetNames(new GridView, "historyRecords", tr("Stored measurements"))),
      addToSeries_(setWidgetNames(new QPushButton(tr("Add to Series")), "historyAdd")) {
  setWindowTitle(tr("History"));
  setAttribute(Qt::WA_DeleteOnClose);
  grid_->setSelectionMode(QAbstractItemView::SingleSelection);
  grid_->setNameColumn(1);
  addToSeries_->setEnabled(false);
  auto* deleteUnused = setWidgetNames(new QPushButton(tr("Delete Unused")), "historyDeleteUnused");
  auto* deleteAll = setWidgetNames(new QPushButton(tr("Delete All…")), "historyDeleteAll");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  for (QPushButton* button : {addToSeries_, deleteUnused, deleteAll}) button->setAutoDefault(false);
  setLayout(
      makeColumnLayout({summary_,
                        {makeFrame("card", makeColumnLayout({grid_}, 0, makeUniformMargins(5))), 1},
                        makeRowLayout({addToSeries_, deleteUnused, deleteAll, {}, buttons})},
                       kPadding, makeUniformMargins(16)));
  resize(convertLinesToPixels(56), convertLinesToPixels(28));
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(addToSeries_, &QPushButton::clicked, this, &HistoryDialog::addCurrentRowToSeries);
  connect(grid_, &QTableView::doubleClicked, this, &HistoryDialog::addCurrentRowToSeries);
  connect(deleteAll, &QPushButton::clicked, this, &HistoryDialog::confirmDeleteAll);
  connect(deleteUnused, &QPushButton::clicked, this, [this] {
    session_.getHistory().enqueue([](History& history) { history.deleteUnusedMeasurements(); });
    refreshListing();
  });
  refreshListing();
}

void HistoryDialog::refreshListing() {
  const auto listing = std::make_shared<HistoryListing>();
  session_.getHistory().enqueue(
      [listing](History& history) { *listing = history.listMeasurements(); },
      [dialog = QPointer(this), listing] {
        if (dialog) dialog->showListing(*listing);
      });
}

void HistoryDialog::showListing(const HistoryListing& listing) {
  const std::optional<std::size_t> currentRow = grid_->getCurrentGridRow();
  records_ = listing.records;
  constexpr double kBytesPerMiB = 1 << 20;
  summary_->setText(
      tr("Measurements: %1. They take %2 MiB in %3. Above %4 MiB, unused ones are deleted, least "
         "recently used first.")
          .arg(toCountText(records_.size()),
               toQString(formatFixed(static_cast<double>(listing.sizeBytes) / kBytesPerMiB, 1)),
               toQString(listing.path), toCountText(kHistoryCapacityBytes >> 20)));
  MetricGrid grid{
      {tr("Report"), tr("Kernel"), tr("Time"), tr("Date"), tr("Name"), tr("Commit"), tr("In use")}};
  for (const MeasurementRecord& record : records_) {
    const Annotation& annotation = record.annotation;
    grid.rows.push_back(
        {{GridCell::makeText(toQString(getBaseName(record.path))),
          GridCell::makeText(toQString(extractFunctionName(record.kernel))),
          GridCell::makeNumber(record.durationNs, toDurationText(record.durationNs)),
          GridCell::makeText(formatAnnotationDate(annotation)),
          GridCell::makeText(toQString(annotation.name)),
          GridCell::makeText(toQString(annotation.getShortCommit())),
          GridCell::makeText(record.isInUse ? "✓" : "")},
         joinNonEmptyTexts({toQString(record.path), tr("launch %1").arg(record.launchIndex),
                            toQString(record.kernel), toQString(annotation.note)},
                           "\n")});
  }
  grid_->setGrid(std::move(grid));
  addToSeries_->setEnabled(!records_.empty());
  if (!records_.empty())
    grid_->setCurrentGridRow(currentRow && *currentRow < records_.size() ? *currentRow : 0);
}

void HistoryDialog::addCurrentRowToSeries() {
  const std::optional<std::size_t> row = grid_->getCurrentGridRow();
  if (!row) return;
  session_.getSeries().addStoredSteps({records_.at(*row).id});
  refreshListing();
}

void HistoryDialog::confirmDeleteAll() {
  auto* question = new QMessageBox(
      QMessageBox::Warning, windowTitle(),
      tr("Delete all stored measurements and series? Reports and workspaces are not changed."),
      QMessageBox::Yes | QMessageBox::Cancel, this);
  question->setAttribute(Qt::WA_DeleteOnClose);
  question->setDefaultButton(QMessageBox::Cancel);
  connect(question->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this] {
    session_.getHistory().enqueue([](History& history) { history.deleteAllMeasurements(); });
    refreshListing();
  });
  question->open();
}

}  // namespace stallscope
