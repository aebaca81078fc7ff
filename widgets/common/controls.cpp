#include "widgets/common/controls.h"

#include <QAbstractItemView>
#include <QFontMetrics>
#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QPalette>
#include <QSizePolicy>
#include <QStylePainter>
#include <QTextLayout>
#include <QTextLine>
#include <QToolTip>
#include <algorithm>

#include "widgets/common/elide.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

/// A line's advance, rounded up, must still fit.
constexpr int kRoundingMargin = 2;

QTextOption makeWrapAnywhereOption() {
  QTextOption option;
  option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  return option;
}

void applyTextRole(QLabel* label, TextRole role) {
  label->setTextFormat(Qt::PlainText);
  if (role == TextRole::Muted) setTextColor(label, getTheme().muted);
  if (role == TextRole::Strong) label->setFont(getUiFont(1, true));
  if (role == TextRole::Title) label->setFont(getUiFont(1.15, true));
  if (role == TextRole::Headline) label->setFont(getUiFont(1.5, true));
}

/// Elides the current item's text, and shows it in full in the popup.
class ElidedComboBox : public QComboBox {
 public:
  void showPopup() override {
    view()->setMinimumWidth(
        std::min(view()->sizeHintForColumn(0) + convertLinesToPixels(2), convertLinesToPixels(40)));
    QComboBox::showPopup();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    if (currentIndex() < 0) option.currentText = placeholderText();
    const QRect field =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    option.currentText =
        elideText(fontMetrics(), option.currentText, Qt::ElideMiddle, field.width());
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
  }
};

}  // namespace

QLabel* makePlainLabel(TextRole role, const QString& text) {
  auto* label = new QLabel;
  applyTextRole(label, role);
  label->setText(text);
  return label;
}

QLabel* makeWrappedLabel(TextRole role, const QString& text) {
  QLabel* label = makePlainLabel(role, text);
  label->setWordWrap(true);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setMinimumWidth(1);  // A long word must not widen the window.
  return label;
}

void setOptionalText(QLabel* label, const QString& text) {
  label->setText(text);
  label->setVisible(!text.isEmpty());
}

void setTextColor(QLabel* label, const QColor& color) {
  QPalette palette = label->palette();
  palette.setColor(QPalette::WindowText, color);
  label->setPalette(palette);
  label->setForegroundRole(QPalette::WindowText);  // A label in a button inherits another role.
}

ElidedLabel::ElidedLabel(TextRole role, int lineCount) : lineCount_(lineCount) {
  applyTextRole(this, role);
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ElidedLabel::setLineCount(int lineCount) {
  lineCount_ = lineCount;
  updateGeometry();
}

int ElidedLabel::countLinesForWidth(int width) const {
  QTextLayout layout(text().replace('\n', ' '), font());
  layout.setTextOption(makeWrapAnywhereOption());
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
    line.setLineWidth(width - kRoundingMargin);
  layout.endLayout();
  return std::max(layout.lineCount(), 1);
}

QSize ElidedLabel::sizeHint() const {
  return {fontMetrics().horizontalAdvance(text()) + 2, fontMetrics().height() * lineCount_};
}

QSize ElidedLabel::minimumSizeHint() const {
  return {convertLinesToPixels(2), fontMetrics().height() * lineCount_};
}

bool ElidedLabel::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || !elided_ || !toolTip().isEmpty()) {
    return QLabel::event(event);
  }
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), makePlainToolTip(text()), this);
  return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(palette().color(QPalette::WindowText));
  const QString fullText = text().replace('\n', ' ');
  // A headline may shrink to the size of a title.
  const double minScale = std::min(0.85, getUiFont(1.15).pointSizeF() / font().pointSizeF());
  painter.setFont(lineCount_ == 1 ? shrinkFontToFit(font(), fullText, width(), minScale) : font());
  const QFontMetrics metrics = painter.fontMetrics();
  QTextLayout layout(fullText, painter.font());
  layout.setTextOption(makeWrapAnywhereOption());
  layout.beginLayout();
  for (int row = 0; row < lineCount_; ++row) {
    QTextLine line = layout.createLine();
    if (!line.isValid()) break;
    line.setLineWidth(width() - kRoundingMargin);
    const QString part =
        fullText.mid(line.textStart(), row + 1 < lineCount_ ? line.textLength() : -1);
    const QString elidedText = elideText(metrics, part.trimmed(), Qt::ElideRight, width());
    elided_ = elidedText != part.trimmed();
    painter.drawText(0, row * metrics.height() + fontMetrics().ascent(), elidedText);
  }
  layout.endLayout();
}

QToolButton* makeLinkButton(const QString& text) {
  auto* button = new QToolButton;
  button->setProperty("role", "link");
  button->setText(text);
  button->setCursor(Qt::PointingHandCursor);
  button->setPopupMode(QToolButton::InstantPopup);
  return button;
}

QLineEdit* makeSearchField(const QString& name) {
  auto* field = new QLineEdit;
  field->setPlaceholderText(name);
  field->setAccessibleName(name);
  field->setClearButtonEnabled(true);
  return field;
}

QComboBox* makeComboBox(const QString& name, const QStringList& choices) {
  auto* box = new ElidedComboBox;
  box->setAccessibleName(name);
  box->setToolTip(name);
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->addItems(choices);
  return box;
}

void applyListStyle(QTableView* view, double rowLines) {
  view->setShowGrid(false);
  view->setWordWrap(false);
  view->setTabKeyNavigation(false);
  view->setSelectionBehavior(QAbstractItemView::SelectRows);
  view->setSelectionMode(QAbstractItemView::SingleSelection);
  view->setEditTriggers(QAbstractItemView::NoEditTriggers);
  view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  view->verticalHeader()->hide();
  view->verticalHeader()->setMinimumSectionSize(1);
  view->verticalHeader()->setDefaultSectionSize(convertLinesToPixels(rowLines));
  view->horizontalHeader()->setHighlightSections(false);
  view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
}

}  // namespace stallscope
