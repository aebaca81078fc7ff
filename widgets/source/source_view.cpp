#include "widgets/source/source_view.h"

#include <QAbstractItemView>
#include <QFontMetrics>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QScopedValueRollback>
#include <QString>
#include <QTableWidgetItem>
#include <QTimer>
#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <set>

#include "core/base/format.h"
#include "core/base/paths.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/source/source_hint.h"

namespace stallscope {

SourceView::SourceView()
    : model_(new SourceModel(this)),
      code_(setWidgetNames(new SourceTable(model_), "sourceCode", tr("Source code"))),
      hottest_(setWidgetNames(new QTableWidget(0, 1), "hottestLines", tr("Hottest lines"))),
      files_(setWidgetNames(makeComboBox(tr("Source file")), "sourceFile")),
      reason_(setWidgetNames(new ElidedLabel(TextRole::Muted), "sourceReason")),
      rollUp_(setWidgetNames(new QCheckBox(tr("At call site")), "rollUp")),
      edit_(makeLinkButton(tr("Open in editor"))),
      hint_(setWidgetNames(makeWrappedLabel(TextRole::Muted), "sourceHint")),
      locate_(makeLinkButton(tr("Find the source…"))) {
  applyListStyle(hottest_, 1.3);
  hottest_->setFont(getUiFont(0.9));
  hottest_->setAutoScroll(false);  // Keep the hottest lines visible on external selection.

  hottest_->setItemDelegate(new BarDelegate(this));

  hottest_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

  files_->setMaximumWidth(convertLinesToPixels(13));
  rollUp_->setToolTip(tr("Count the samples of inlined code towards the line that calls it"));
  setLayout(
      makeColumnLayout({makeRowLayout({files_, {reason_, 1}, rollUp_, edit_}, kGap, {4, 0, 0, 0}),
                        makeRowLayout({{hint_, 1}, locate_}, kGap, {kGap, 0, 0, 0}),
                        {makeRowLayout({{code_, 1}, hottest_}, 4), 1}},
                       2));

  connect(edit_, &QToolButton::clicked, this, &SourceView::editRequested);
  connect(locate_, &QToolButton::clicked, this, &SourceView::sourceDirectoryRequested);
  connect(rollUp_, &QCheckBox::clicked, this, &SourceView::rollUpToggled);
  connect(files_, &QComboBox::activated, this, [this] {
    const std::string file = files_->currentData().toString().toStdString();
    const auto line =
        std::find_if(source_->lines.begin(), source_->lines.end(),
                     [&](const LineSamples& each) { return each.location.file == file; });
    if (line != source_->lines.end()) showLine(line->location);
  });
  const auto selectCodeLine = [this](const QModelIndex& index) {
    if (ignoreSignals_ || !index.isValid()) return;
    code_->scrollTo(index.siblingAtColumn(0));
    emit lineSelected(model_->getLineSamples(index.row()));
  };
  connect(code_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, selectCodeLine);
  connect(code_, &QTableView::clicked, this, selectCodeLine);
  connect(code_, &QTableView::doubleClicked, edit_, &QToolButton::click);
  const auto selectHotLine = [this](int row) {
    if (ignoreSignals_ || row < 0) return;
    hottest_->scrollToItem(hottest_->item(row, 0));
    showLine(getHotLine(row).location);
    setReason({});
    emit lineSelected(getHotLine(row));
  };
  connect(hottest_, &QTableWidget::currentCellChanged, this, selectHotLine);
  connect(hottest_, &QTableWidget::cellClicked, this, selectHotLine);
}

void SourceView::setSource(const SourceLines* source, bool rolledUp) {
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  model_->setFile(nullptr, {}, nullptr);
  source_ = source;
  file_.reset();
  files_->clear();
  hottest_->setRowCount(0);
  if (source == nullptr || source->lines.empty()) return;
  std::set<std::string> listed;
  for (const LineSamples& line : source->lines) {
    if (!listed.insert(line.location.file).second) continue;
    files_->addItem(line.location.file.empty() ? tr("Instructions")
                                               : toQString(getBaseName(line.location.file)),
                    toQString(line.location.file));
    files_->setItemData(files_->count() - 1, makePlainToolTip(toQString(line.location.file)),
                        Qt::ToolTipRole);
  }
  rollUp_->setVisible(source->hasInlining);
  rollUp_->setChecked(rolledUp);
  fillHottestLines();
  showHottestLine({});
}

void SourceView::fillHottestLines() {
  constexpr int kMaxHotLines = 30;
  constexpr double kMinHotLinePct = 0.1;
  const bool severalFiles = files_->count() > 1;
  hottest_->setFixedWidth(convertLinesToPixels(severalFiles            ? 12.5
                                               : source_->hasLineTable ? 8.4
                                                                       : 9.5));
  hottest_->setTextElideMode(source_->hasLineTable ? Qt::ElideLeft : Qt::ElideRight);
  hottest_->setHorizontalHeaderLabels(
      {source_->isTraced ? tr("Samples caused") : tr("Hottest lines")});
  for (int row = 0; row < kMaxHotLines && row < std::ssize(source_->hottestLineIndexes); ++row) {
    const LineSamples& line = getHotLine(row);
    const Value percent = 100 * Value(line.causedSamples) / source_->totalSamples;
    if (row > 0 && percent < kMinHotLinePct) break;
    auto* item = new QTableWidgetItem(toPercentText(percent));
    const QString label = toQString(formatSourceLabel(line.location));
    item->setData(kBarNoteRole, !line.location.instruction.empty()
                                    ? toQString(line.location.instruction)
                                : line.location.line <= 0 || severalFiles
                                    ? label
                                    : tr("line %1").arg(line.location.line));
    item->setData(kBarPercentRole, percent.getNumberOr(0));
    item->setData(kBarColorRole, source_->isTraced ? getTheme().vermilion : getTheme().orange);
    item->setToolTip(makePlainToolTip(joinNonEmptyTexts(
        {label, toQString(line.dominantCauseLabel),
         tr("Samples over all reasons: %1").arg(toNumberText(std::round(line.causedSamples)))},
        "\n")));
    hottest_->insertRow(row);
    hottest_->setItem(row, 0, item);
  }
}

void SourceView::setReason(const std::string& reason) {
  model_->setReason(reason);
  const QString label = model_->getReasonLabel();
  reason_->setText(tr("Samples: %1").arg(label.isEmpty() ? tr("all reasons") : label));
}

void SourceView::showHottestLine(const std::string& reason) {
  if (source_ == nullptr || source_->lines.empty()) return;
  const auto& reasons = source_->reasons;
  const std::size_t reasonIndex =
      std::find_if(reasons.begin(), reasons.end(),
                   [&](const SampledReason& each) { return each.id == reason; }) -
      reasons.begin();
  const auto getCausedSamples = [reasonIndex](const LineSamples& line) {
    return reasonIndex < line.causedSamplesByReason.size() ? line.causedSamplesByReason[reasonIndex]
                                                           : line.causedSamples;
  };
  showLine(std::max_element(source_->lines.begin(), source_->lines.end(),
                            [&](const auto& a, const auto& b) {
                              return getCausedSamples(a) < getCausedSamples(b);
                            })
               ->location);
  setReason(reason);
}

void SourceView::showLine(const CodeLocation& location) {
  if (source_ == nullptr) return;
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  if (file_ != location.file) showFile(location.file);
  code_->setCurrentIndex(model_->index(model_->findRowForLocation(location), 0));
  hottest_->clearSelection();
  for (int row = 0; row < hottest_->rowCount(); ++row) {
    if (getHotLine(row).location == location) hottest_->setCurrentCell(row, 0);
  }
  centerCurrentLine();
}

void SourceView::centerCurrentLine() {
  // Deferred until after the layout pass, since centering depends on the height.
  QTimer::singleShot(0, this, [this] {
    code_->scrollTo(code_->currentIndex().siblingAtColumn(0), QAbstractItemView::PositionAtCenter);
  });
}

void SourceView::resizeEvent(QResizeEvent* /*event*/) { centerCurrentLine(); }

CodeLocation SourceView::getCurrentLine() const {
  const int row = code_->currentIndex().row();
  return row < 0 ? CodeLocation() : model_->getLineSamples(row).location;
}

void SourceView::showFile(const std::string& file) {
  file_ = file;
  model_->setFile(source_, file, nullptr);
  files_->setCurrentIndex(files_->findData(toQString(file)));
  edit_->hide();
  locate_->hide();
  setOptionalText(
      hint_,
      source_->hasLineTable
          ? ""
          : tr("These are instructions. Compile with -lineinfo (AMD: -g) to see source lines."));
  fitColumns();
  const auto fileEntry = std::find_if(source_->files.begin(), source_->files.end(),
                                      [&](const SourceFile& each) { return each.path == file; });
  if (fileEntry != source_->files.end()) emit textRequested(*fileEntry);
}

void SourceView::setText(const std::string& file, const SourceText& text) {
  if (file_ != file) return;
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  const CodeLocation selectedLine = getCurrentLine();
  model_->setFile(source_, file, text.text.get());
  edit_->setVisible(text.text != nullptr);
  locate_->setVisible(text.text == nullptr || text.isOutsideRoots);
  setOptionalText(hint_, SourceHint::formatHint(text));
  fitColumns();
  code_->setCurrentIndex(model_->index(model_->findRowForLocation(selectedLine), 0));
  centerCurrentLine();
}

void SourceView::setInstructions(const std::string& file, const CodeListing& listing,
                                 const CodeHeat& heat) {
  if (file_ != file) return;
  std::map<int, QString> instructionByLine;
  for (const auto& [position, line] : heat.lines) {
    if (listing.files[position.first].path == file)
      instructionByLine[position.second] = toQString(listing.rows[line.hottestRow].text);
  }
  model_->setInstructions(instructionByLine);
  if (std::ranges::any_of(instructionByLine,
                          [](const auto& line) { return !line.second.isEmpty(); }) &&
      hint_->text() == SourceHint::formatHint({}))
    hint_->setText(tr("No source text: each line shows its hottest instruction."));
  fitColumns();
}

void SourceView::fitColumns() {
  for (const auto column : {SourceModel::kSectors, SourceModel::kWavefronts})
    code_->setColumnHidden(column, !model_->hasValues(column));
  code_->fitColumns(model_->computeMaxCodeLength());
}

}  // namespace stallscope
