#include "tests/walk/inspection.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextBrowser>

#include "widgets/charts/chart_card.h"
#include "widgets/common/controls.h"

namespace stallscope {
namespace {

template <typename Widget>
QList<const Widget*> findVisibleChildren(const QWidget& parent) {
  QList<const Widget*> found = parent.findChildren<const Widget*>();
  found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
  return found;
}

bool isTooWide(const QWidget& widget, const QString& text, int availableWidth) {
  return widget.fontMetrics().horizontalAdvance(text) > availableWidth;
}

QStringList findClippedControls(const QWidget& window) {
  QStringList texts;
  for (const QAbstractButton* button : findVisibleChildren<QAbstractButton>(window)) {
    if (!button->text().isEmpty() && button->width() < button->sizeHint().width())
      texts << button->text();
  }
  for (const QLabel* label : findVisibleChildren<QLabel>(window)) {
    if (dynamic_cast<const ElidedLabel*>(label) != nullptr) continue;  // It logs its own elision.
    if (label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                          : label->width() < label->sizeHint().width())
      texts << label->text();
  }
  for (const QLineEdit* field : findVisibleChildren<QLineEdit>(window)) {
    if (isTooWide(*field, field->placeholderText(), field->width() - 16))
      texts << field->placeholderText();
  }
  for (const QTabBar* bar : findVisibleChildren<QTabBar>(window)) {
    if (bar->width() < bar->sizeHint().width()) texts << bar->tabText(bar->count() - 1);
  }
  return texts;
}

QStringList findClippedItems(const QWidget& window) {
  QStringList texts;
  for (const QHeaderView* header : findVisibleChildren<QHeaderView>(window)) {
    for (int section = 0; section < header->count(); ++section) {
      const QString text = header->model()->headerData(section, Qt::Horizontal).toString();
      if (!header->isSectionHidden(section) &&
          isTooWide(*header, text, header->sectionSize(section) - 8))
        texts << text;
    }
  }
  for (const QListWidget* list : findVisibleChildren<QListWidget>(window)) {
    for (int row = 0; row < list->count(); ++row) {
      const QListWidgetItem& item = *list->item(row);
      const QFontMetrics metrics(item.font().resolve(list->font()));
      if (metrics.horizontalAdvance(item.text()) > list->viewport()->width() - 6)
        texts << item.text();
    }
  }
  return texts;
}

QStringList findEmptyPanes(const QWidget& window) {
  QStringList names;
  for (const QAbstractItemView* view : findVisibleChildren<QAbstractItemView>(window)) {
    if (!view->inherits("QHeaderView") && view->model()->rowCount() == 0)
      names << view->objectName();
  }
  for (const QTextBrowser* page : findVisibleChildren<QTextBrowser>(window)) {
    if (page->toPlainText().trimmed().isEmpty()) names << page->objectName();
  }
  for (const ChartCard* card : findVisibleChildren<ChartCard>(window)) {
    if (card->isChartVisible()
            ? card->getChartData().rows.empty() && card->accessibleDescription().isEmpty()
            : card->findChild<QLabel*>("missingReason")->text().isEmpty())
      names << card->objectName();
  }
  return names;
}

QStringList findMalformedTexts(const QWidget& window) {
  static const QRegularExpression kMalformedPattern(R"(\{[\w.]+\}|%[1-9]|\b(nan|inf)\b)");
  QStringList texts;
  for (const QLabel* label : findVisibleChildren<QLabel>(window)) texts << label->text();
  for (const QTextBrowser* page : findVisibleChildren<QTextBrowser>(window))
    texts << page->toPlainText().split('\n');
  return texts.filter(kMalformedPattern);
}

}  // namespace

QStringList findUiDefects(const QWidget& window) {
  QStringList defects;
  for (const QString& text : findClippedControls(window) + findClippedItems(window))
    defects << "clipped: " + text;
  for (const QString& name : findEmptyPanes(window)) defects << "empty: " + name;
  for (const QString& text : findMalformedTexts(window)) defects << "broken text: " + text;
  for (const QScrollArea* area : findVisibleChildren<QScrollArea>(window)) {
    if (area->widget()->width() > area->viewport()->width()) defects << "a page is too wide";
  }
  return defects;
}

}  // namespace stallscope
