#pragma once

#include <QPainter>
#include <QSize>
#include <QStyledItemDelegate>

namespace stallscope {

/// Draws a node's label, with a symbol for its kind, so that color is not the only cue.
class NodeDelegate : public QStyledItemDelegate {
  Q_OBJECT

 public:
  using QStyledItemDelegate::QStyledItemDelegate;
  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;
  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

}  // namespace stallscope
