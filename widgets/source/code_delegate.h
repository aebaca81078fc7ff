#pragma once

#include <QPainter>
#include <QStyledItemDelegate>

namespace stallscope {

/// Draws one line of C++-like code with syntax highlighting.
class CodeDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;
  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;
  /// Wraps only the row of `index` at `width`, and returns its line count.
  int wrapRow(const QModelIndex& index, int width);

 private:
  int wrappedRow_ = -1;
  int wrapWidth_ = 0;
};

}  // namespace stallscope
