#pragma once

#include <QIcon>
#include <QPainter>
#include <QStyledItemDelegate>

namespace stallscope {

/// Draws a row of a LaunchListModel: its name above a bar of its share of time.
class LaunchDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;
  /// The width reserved at the left of a row for the expand/collapse arrow.
  static constexpr int kArrowWidth = 20;

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;

 private:
  QIcon collapsedIcon_{":/icons/chevron-right.svg"};
  QIcon expandedIcon_{":/icons/chevron-down.svg"};
};

}  // namespace stallscope
