#include "widgets/code/loop_list.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include "core/program/code_location.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

LoopList::LoopList() : QTableWidget(0, 2) {
  setWidgetNames(this, "loops", tr("Loops"));
  applyListStyle(this, 1.3);
  setFont(getUiFont(0.9));
  setItemDelegate(new BarDelegate(this));
  setHorizontalHeaderLabels({tr("Loops"), tr("Waits")});
  horizontalHeader()->setSectionsClickable(false);
  horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  setColumnWidth(1, std::max(convertLinesToPixels(3.7), horizontalHeader()->sectionSizeHint(1)));
  const auto selectEntry = [this](int entry) {
    if (ignoreSignals_ || entry < 0) return;
    const QScopedValueRollback signalGuard(ignoreSignals_, true);
    emit instructionSelected(code_.heat->outline[entry].hottestRow);
  };
  connect(this, &QTableWidget::currentCellChanged, this, selectEntry);
  connect(this, &QTableWidget::cellClicked, this, selectEntry);
}

QString LoopList::formatEntryLabel(const OutlineEntry& entry) const {
  if (entry.loop < 0)
    return entry.function == 0
               ? tr("Kernel")
               : toQString(formatFunctionLabel(code_.listing->functions[entry.function]));
  const ListedLoop& loop = code_.listing->loops[entry.loop];
  return QString(qsizetype{3} * entry.depth, ' ') +
         toQString(formatLoopLabel(loop.location, loop.id));
}

void LoopList::setCode(const CodeViewData& code) {
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  code_ = code;
  setRowCount(0);
  setRowCount(static_cast<int>(code.heat->outline.size()));
  setColumnHidden(1, code.heat->samples <= 0);
  for (int index = 0; index < rowCount(); ++index) {
    const OutlineEntry& entry = code.heat->outline[index];
    auto* name = new QTableWidgetItem(formatEntryLabel(entry));
    name->setToolTip(makePlainToolTip(toQString(code.listing->functions[entry.function].name)));
    if (entry.loop >= 0) {
      const ListedLoop& loop = code.listing->loops[entry.loop];
      if (loop.iterations.isNumber())
        name->setData(kBarNoteRole, "×" + toRoundedNumberText(loop.iterations));
      if (loop.iterations.isUndefined()) name->setData(Qt::ForegroundRole, getTheme().muted);
      name->setToolTip(tr("From %1 to %2. Iterations each time that it is entered: %3")
                           .arg(toOffsetText(code.listing->rows[loop.firstRow].offset),
                                toOffsetText(code.listing->rows[loop.lastRow].offset),
                                loop.iterations.isUndefined()
                                    ? tr("it never ran")
                                    : toRoundedNumberText(loop.iterations)));
    }
    auto* share = new QTableWidgetItem;
    for (const int role : {int{Qt::DisplayRole}, kBarPercentRole, kBarColorRole}) {
      share->setData(
          role, getPercentCellData(role, entry.percent.getNumberOr(0), 100, getTheme().orange));
    }
    setItem(index, 0, name);
    setItem(index, 1, share);
  }
}

void LoopList::selectEnclosingEntry(int instructionIndex) {
  if (ignoreSignals_) return;
  const QScopedValueRollback signalGuard(ignoreSignals_, true);
  const CodeRow& instruction = code_.listing->rows[instructionIndex];
  const std::vector<ListedLoop>& loops = code_.listing->loops;
  const int loop = instruction.loop >= 0 && loops[instruction.loop].isSpinLoop
                       ? loops[instruction.loop].parent
                       : instruction.loop;
  const std::vector<OutlineEntry>& outline = code_.heat->outline;
  const auto entry = std::find_if(outline.begin(), outline.end(), [&](const OutlineEntry& each) {
    return each.loop == loop && each.function == instruction.function;
  });
  setCurrentCell(static_cast<int>(entry - outline.begin()), 0);
}

int LoopList::computeContentHeight() const {
  return horizontalHeader()->sizeHint().height() +
         rowCount() * verticalHeader()->defaultSectionSize();
}

}  // namespace stallscope
