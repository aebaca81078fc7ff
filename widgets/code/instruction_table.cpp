#include "widgets/code/instruction_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <map>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

constexpr int kMaxBranchTracks = 5;
constexpr int kTrackWidth = 5;
/// Before the text, for the arrows of waits.
constexpr int kWaitGutter = 20;

/// Draws an instruction, with its opcode colored by category.
class InstructionDelegate : public QStyledItemDelegate {
 public:
  InstructionDelegate(const InstructionModel* model, QObject* parent)
      : QStyledItemDelegate(parent), model_(model) {}

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    const CodeRow& row = model_->getCode().listing->rows[index.row()];
    const QFontMetrics metrics(font_);
    QRect area = option.rect.adjusted(kWaitGutter, 0, 0, 0);
    const QString text = metrics.elidedText(index.data().toString(), Qt::ElideRight, area.width());
    const qsizetype start = std::max<qsizetype>(0, text.indexOf(toQString(row.mnemonic)));
    const auto length = static_cast<qsizetype>(row.mnemonic.size());
    const auto plain = index.data(Qt::ForegroundRole).value<QColor>();
    painter->save();
    paintCellBackground(*painter, option, index);
    painter->setFont(font_);
    for (const auto& [part, color] :
         {std::pair(text.left(start), getTheme().muted),
          {text.mid(start, length), row.executed <= 0 ? plain : getOpcodeColor(row.opcode)},
          {text.mid(start + length), plain}}) {
      painter->setPen(color);
      painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, part);
      area.setLeft(area.left() + metrics.horizontalAdvance(part));
    }
    painter->restore();
  }

 private:
  static QColor getOpcodeColor(const Opcode* opcode) {
    if (opcode == nullptr) return getTheme().muted;
    if (opcode->flow != Flow::Next) return getTheme().computeTextColor(getTheme().green);
    if (opcode->space != MemorySpace::None && opcode->space != MemorySpace::Constant)
      return getTheme().accent;
    const bool waits = opcode->kind == InstructionKind::Barrier ||
                       opcode->kind == InstructionKind::MatrixWait ||
                       opcode->kind == InstructionKind::CountedWait ||
                       opcode->kind == InstructionKind::MbarrierWait;
    return waits ? getTheme().computeTextColor(getTheme().purple) : getTheme().text;
  }

  const InstructionModel* model_;
  QFont font_ = getCodeFont();
};

}  // namespace

InstructionTable::InstructionTable()
    : model_(new InstructionModel(this)), scrollBar_(new HeatScrollBar) {
  setVerticalScrollBar(scrollBar_);
  setWidgetNames(this, "instructions", tr("Instructions"));
  applyListStyle(this, 1.3);
  setSelectionMode(ExtendedSelection);
  setAutoScroll(false);
  setModel(model_);
  setFont(getUiFont(0.9));
  setItemDelegate(new BarDelegate(this));
  setItemDelegateForColumn(InstructionModel::kText, new InstructionDelegate(model_, this));
  horizontalHeader()->setMinimumSectionSize(1);
  horizontalHeader()->setSectionsClickable(false);
}

void InstructionTable::setCode(const CodeViewData& code) {
  waits_.clear();
  model_->setCode(code);
  scrollBar_->setHeat(*code.heat);
  layOutBranches();
  fitColumns();
}

/// Short branches get the inner tracks. One without a free track is drawn only while current.
void InstructionTable::layOutBranches() {
  const std::vector<CodeRow>& rows = model_->getCode().listing->rows;
  branches_.clear();
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int target = rows[row].target;
    if (target >= 0 && target != row && rows[row].opcode->flow == Flow::Jump)
      branches_.push_back({row, target});
  }
  std::stable_sort(branches_.begin(), branches_.end(), [](const Branch& a, const Branch& b) {
    return std::abs(a.to - a.from) < std::abs(b.to - b.from);
  });
  std::array<std::map<int, int>, kMaxBranchTracks>
      occupiedSpans;  // The first row of each span, by its last.
  trackCount_ = 0;
  for (Branch& branch : branches_) {
    const auto [first, last] = std::minmax(branch.from, branch.to);
    for (; branch.track < kMaxBranchTracks; ++branch.track) {
      std::map<int, int>& spans = occupiedSpans[branch.track];
      if (const auto next = spans.lower_bound(first); next != spans.end() && next->second <= last)
        continue;
      spans[last] = first;
      break;
    }
    trackCount_ = std::max(trackCount_, branch.track + 1);
  }
}

void InstructionTable::fitColumns() {
  using Model = InstructionModel;
  const auto measureWidth = [&](const QString& text) {
    return fontMetrics().horizontalAdvance(text) + 14;
  };
  const QString lastOffset =
      toOffsetText(static_cast<std::uint64_t>(model_->getColumnMaximum(Model::kOffset)));
  horizontalHeader()->setStretchLastSection(false);
  int otherColumnsWidth = 0;
  for (const auto& [column, width] :
       {std::pair(Model::kBranches, 9 + kTrackWidth * trackCount_),
        {Model::kOffset, measureWidth(QString(lastOffset.size(), '0'))},
        {Model::kCaused, measureWidth("00.0% ")},
        {Model::kWaits, measureWidth("00.0% ")},
        {Model::kExcess, measureWidth("00.0×")},
        {Model::kExecuted, measureWidth("000M")},
        {Model::kThreads, measureWidth("00")},
        {Model::kLive, measureWidth("000")},
        {Model::kAccess, convertLinesToPixels(14)}}) {
    const QString title = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    setColumnHidden(column,
                    column == Model::kBranches ? branches_.empty() : !model_->hasValues(column));
    setColumnWidth(
        column, std::max(width, horizontalHeader()->fontMetrics().horizontalAdvance(title) + 10));
    otherColumnsWidth += columnWidth(column);
  }
  // The text column shrinks first, down to a width that fits most instructions.
  const auto measureCharacters = [&](double count) {
    return kWaitGutter + qRound(QFontMetricsF(getCodeFont()).horizontalAdvance('m') *
                                (std::min(count, model_->getColumnMaximum(Model::kText)) + 1));
  };
  const int spareWidth = viewport()->width() - otherColumnsWidth;

  setColumnWidth(Model::kText,
                 std::clamp(spareWidth, measureCharacters(38), measureCharacters(60)));
  horizontalHeader()->setStretchLastSection(model_->hasValues(Model::kAccess));
}

void InstructionTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) fitColumns();
}

void InstructionTable::centerOnRow(int row) {
  verticalScrollBar()->setValue(row -
                                viewport()->height() / verticalHeader()->defaultSectionSize() / 2);
}

void InstructionTable::showInstruction(int row) {
  const int top = rowViewportPosition(row);
  if (top < 0 || top + rowHeight(row) > viewport()->height()) centerOnRow(row);
  selectionModel()->setCurrentIndex(
      model_->index(row, InstructionModel::kOffset),
      QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void InstructionTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
  constexpr std::size_t kMaxArrows = 8;
  QTableView::currentChanged(current, previous);
  if (!current.isValid() || current.row() == previous.row()) return;
  const int horizontalScroll = horizontalScrollBar()->value();
  scrollTo(current);
  horizontalScrollBar()->setValue(horizontalScroll);
  const auto& [listing, heat] = model_->getCode();
  waits_.clear();
  for (const auto collectLinks : {findRowWaiters, findRowCauses}) {
    const std::vector<CauseLink> links = collectLinks(*listing, current.row(), heat->reason);
    std::copy_n(links.begin(), std::min(links.size(), kMaxArrows), std::back_inserter(waits_));
  }
  model_->setCurrentRow(current.row());
  viewport()->update();
  emit instructionSelected(current.row());
}

void InstructionTable::paintArrow(QPainter& painter, int from, int to, double verticalX,
                                  double tipX, const QPen& pen) const {
  const int height = verticalHeader()->defaultSectionSize();
  const auto computeRowCenter = [&](int row) {
    return std::clamp(rowViewportPosition(row), -height, viewport()->height()) + (height | 1) / 2.0;
  };
  const double start = computeRowCenter(from);
  const double end = computeRowCenter(to);
  painter.setPen(pen);
  painter.drawPolyline(
      QPolygonF({{tipX, start}, {verticalX, start}, {verticalX, end}, {tipX - 3, end}}));
  painter.setPen(Qt::NoPen);
  painter.setBrush(pen.color());
  painter.drawPolygon(QPolygonF({{tipX, end}, {tipX - 5, end - 3}, {tipX - 5, end + 3}}));
}

void InstructionTable::paintEvent(QPaintEvent* event) {
  QTableView::paintEvent(event);
  const int first = rowAt(0);
  if (first < 0) return;
  const int last = first + viewport()->height() / verticalHeader()->defaultSectionSize() + 1;
  QPainter painter(viewport());
  const std::vector<CodeRow>& rows = model_->getCode().listing->rows;
  for (int row = first + 1; row <= last && row < std::ssize(rows); ++row) {
    if (rows[row].function != rows[row - 1].function)
      painter.fillRect(0, rowViewportPosition(row), width(), 1, getTheme().muted);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  const int edge = columnViewportPosition(InstructionModel::kOffset);
  for (const auto& [from, to, track] : branches_) {
    const bool current = from == getCurrentRow();
    if (std::max(from, to) < first || std::min(from, to) > last ||
        (track == kMaxBranchTracks && !current))
      continue;
    const QColor color = current     ? getTheme().accent
                         : to < from ? getTheme().green
                                     : getTheme().faint;
    paintArrow(painter, from, to, edge - 8.5 - kTrackWidth * track, edge,
               QPen(color, current ? 1.6 : 1));
  }
  const int text = columnViewportPosition(InstructionModel::kText);
  for (const CauseLink& link : waits_) {
    const bool isCurrentWaiter = static_cast<int>(link.waiter) == getCurrentRow();
    paintArrow(painter, static_cast<int>(link.waiter), static_cast<int>(link.cause),
               text + (isCurrentWaiter ? 2.5 : 7.5), text + kWaitGutter - 3,
               QPen(isCurrentWaiter ? getTheme().vermilion : getTheme().orange, 1.4));
  }
}

QString InstructionTable::formatSelectedRows() const {
  std::vector<int> selectedRows;
  for (const QItemSelectionRange& range : selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom(); ++row) selectedRows.push_back(row);
  }
  std::sort(selectedRows.begin(), selectedRows.end());
  QString text;
  for (const int index : selectedRows) {
    const CodeRow& row = model_->getCode().listing->rows[index];
    text += toOffsetText(row.offset) + '\t' + toQString(row.text) + '\n';
  }
  return text;
}

void InstructionTable::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy)) {
    QGuiApplication::clipboard()->setText(formatSelectedRows());
  } else if (event->text().isEmpty() || !event->text().front().isPrint()) {
    QTableView::keyPressEvent(event);
  }
}

}  // namespace stallscope
