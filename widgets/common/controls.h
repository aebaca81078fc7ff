#pragma once

#include <QColor>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPaintEvent>
#include <QSize>
#include <QString>
#include <QStringList>
#include <QTableView>
#include <QToolButton>
#include <cstdint>

namespace stallscope {

enum class TextRole : std::uint8_t { Body, Muted, Strong, Title, Headline };

/// `text` is never interpreted as markup.
QLabel* makePlainLabel(TextRole role, const QString& text = {});
QLabel* makeWrappedLabel(TextRole role, const QString& text = {});
/// Sets the text, and hides `label` if `text` is empty.
void setOptionalText(QLabel* label, const QString& text);
void setTextColor(QLabel* label, const QColor& color);

/// Plain text on a fixed number of lines. If it is elided, the tooltip has the full text.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(TextRole role, int lineCount = 1);

  void setLineCount(int lineCount);
  bool fitsOneLine(int width) const { return sizeHint().width() <= width; }
  /// The number of lines that the full text needs at `width`.
  int countLinesForWidth(int width) const;

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  int lineCount_;
  bool elided_ = false;
};

/// A button that looks like a link.
QToolButton* makeLinkButton(const QString& text = {});
QLineEdit* makeSearchField(const QString& name);
QComboBox* makeComboBox(const QString& name, const QStringList& choices = {});

/// Sets `objectName` (for tests) and `accessibleName` (for screen readers). Returns `widget`.
template <typename Widget>
Widget* setWidgetNames(Widget* widget, const char* objectName, const QString& accessibleName = {}) {
  widget->setObjectName(objectName);
  if (!accessibleName.isEmpty()) widget->setAccessibleName(accessibleName);
  return widget;
}

/// Rows without a grid, selected as a whole.
void applyListStyle(QTableView* view, double rowLines);

}  // namespace stallscope
