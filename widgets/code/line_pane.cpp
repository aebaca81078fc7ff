#include "widgets/code/line_pane.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "core/base/paths.h"
#include "widgets/code/line_model.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/source/source_hint.h"

namespace stallscope {

LinePane::LinePane()
    : model_(new LineModel(this)),
      view_(setWidgetNames(new SourceTable(model_), "codeLines", tr("Source code"))),
      files_(setWidgetNames(makeComboBox(tr("Source file")), "codeFile")),
      rollUp_(setWidgetNames(new QCheckBox(tr("At call site")), "codeRollUp")),
      hint_(makeWrappedLabel(TextRole::Muted)),
      locate_(makeLinkButton(tr("Find the source…"))) {
  files_->setMaximumWidth(convertLinesToPixels(13));
  files_->setMinimumWidth(convertLinesToPixels(5));
  rollUp_->setToolTip(tr("Count the samples of inlined code towards the line that calls it"));
  hint_->setIndent(4);
  setLayout(
      makeColumnLayout({makeRowLayout({files_, {}, rollUp_, locate_}), hint_, {view_, 1}}, 2));

  connect(locate_, &QToolButton::clicked, this, &LinePane::sourceDirectoryRequested);
  connect(rollUp_, &QCheckBox::clicked, this, &LinePane::rollUpToggled);
  connect(view_, &QTableView::doubleClicked, this, &LinePane::editRequested);
  connect(files_, &QComboBox::activated, this, [this] {
    const LineHeat* hottest = nullptr;
    for (const auto& [position, line] : code_.heat->lines) {
      if (position.first == files_->currentData().toInt() &&
          (hottest == nullptr || line.caused > hottest->caused))
        hottest = &line;
    }
    if (hottest != nullptr) emit instructionSelected(hottest->hottestRow);
  });
  connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            if (ignoreSignals_ || !index.isValid()) return;
            view_->scrollTo(index.siblingAtColumn(0));
            if (const int instructionRow = model_->getHottestInstruction(index.row());
                instructionRow >= 0)
              emit instructionSelected(instructionRow);
          });
  connect(view_->verticalScrollBar(), &QScrollBar::actionTriggered, this,
          &LinePane::emitScrollPosition, Qt::QueuedConnection);
}

void LinePane::setCode(const CodeViewData& code, bool rolledUp) {
  code_ = code;
  file_ = -1;
  selectedPosition_ = {};
  model_->setFile(*code.heat, -1, {});
  files_->clear();
  int fileIndex = -1;
  for (const auto& [position, line] : code.heat->lines) {
    if (std::exchange(fileIndex, position.first) == position.first) continue;
    const std::string& path = code.listing->files[fileIndex].path;
    files_->addItem(toQString(getBaseName(path)), fileIndex);
    files_->setItemData(files_->count() - 1, makePlainToolTip(toQString(path)), Qt::ToolTipRole);
  }
  const std::vector<CodeRow>& rows = code.listing->rows;
  rollUp_->setVisible(std::any_of(rows.begin(), rows.end(), [](const CodeRow& instructionRow) {
    return !instructionRow.inlinedAt.empty();
  }));
  rollUp_->setChecked(rolledUp);
  hint_->hide();
  locate_->hide();
}

void LinePane::showFile(int file) {
  file_ = file;
  model_->setFile(*code_.heat, file, {});
  // A file that only calls inlined code has no instructions, and so no item yet.
  if (files_->findData(file) < 0)
    files_->addItem(toQString(getBaseName(code_.listing->files[file].path)), file);
  files_->setCurrentIndex(files_->findData(file));
  fitColumns();
  emit textRequested(code_.listing->files[file]);
}

void LinePane::setText(const std::string& file, const SourceText& text) {
  if (file_ < 0 || code_.listing->files[file_].path != file) return;
  model_->setFile(*code_.heat, file_,
                  text.text ? splitTextLines(*text.text) : std::vector<TextLine>());
  locate_->setVisible(text.text == nullptr || text.isOutsideRoots);
  setOptionalText(hint_, SourceHint::formatHint(text));
  if (text.text) emit textFound();
  fitColumns();
  showLine(selectedPosition_);
}

void LinePane::showLine(SourcePosition position) {
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  selectedPosition_ = position;
  if (position.file >= 0 && position.file != file_) showFile(position.file);
  const QModelIndex index =
      model_->index(position.file < 0 ? -1 : model_->findRowForLine(position.line), 0);
  if (view_->currentIndex().row() != index.row()) view_->setCurrentIndex(index);
  const int top = view_->rowViewportPosition(index.row());
  if (top < 0 || top + view_->rowHeight(index.row()) > view_->viewport()->height())
    scrollToLine(position);
}

void LinePane::scrollToLine(SourcePosition position) {
  if (position.file < 0 || position.file != file_) return;
  view_->scrollTo(model_->index(model_->findRowForLine(position.line), 0),
                  QAbstractItemView::PositionAtCenter);
}

void LinePane::emitScrollPosition() {
  const int end = view_->viewport()->height();
  for (int y = end / 2; y < end && view_->rowAt(y) >= 0;
       y += view_->verticalHeader()->defaultSectionSize()) {
    if (const int instructionRow = model_->getHottestInstruction(view_->rowAt(y));
        instructionRow >= 0)
      return emit scrolledToInstruction(instructionRow);
  }
}

void LinePane::fitColumns() {
  view_->setColumnHidden(LineModel::kWaits, code_.heat->samples <= 0);
  view_->setColumnHidden(LineModel::kCaused,
                         code_.heat->samples <= 0 || code_.listing->links.empty());
  view_->fitColumns(model_->computeMaxCodeLength());
}

}  // namespace stallscope
