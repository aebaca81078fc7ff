#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QRect>
#include <QString>
#include <QStyledItemDelegate>
#include <QVariant>

#include <utility>
#include "core/base/value.h"
#include "widgets/common/elide.h"

namespace stallscope {

/// The length of the bar, from 0 to 100. Without it, only the text is drawn.
inline constexpr int kBarPercentRole = Qt::UserRole + 1;
inline constexpr int kBarColorRole = Qt::UserRole + 2;
/// A muted suffix after the text.
inline constexpr int kBarNoteRole = Qt::UserRole + 3;

/// Draws a cell's text on a percentage bar.
class BarDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;
  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override;
  /// The texts of `column` are `names`, which are elided so that they stay distinct.
  void setNames(int column, QStringList names) {
    nameColumn_ = column;
    names_ = DistinctNames(std::move(names));
  }

 private:
  int nameColumn_ = -1;
  DistinctNames names_{{}};
};

/// For kBarPercentRole: empty unless `percent` is a number.
QVariant toBarPercent(Value percent);

// Painting helpers shared by all delegates.
void paintCellBackground(QPainter& painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index);
void paintBar(QPainter& painter, const QRectF& track, double percent, const QColor& color);
/// Draws a small rounded label at the right end of `area`, and shrinks `area` by its width.
void paintTag(QPainter& painter, QRect& area, const QString& text, const QColor& color);
/// Draws one line at the left end of `area`, and shrinks `area` by its width.
void paintElided(QPainter& painter, QRect& area, const QString& text, const QFont& font,
                 const QColor& color, Qt::TextElideMode mode = Qt::ElideRight);

}  // namespace stallscope
