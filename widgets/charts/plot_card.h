#pragma once

#include <QBrush>
#include <QColor>
#include <QEvent>
#include <QObject>
#include <QPaintDevice>
#include <QString>

#include "widgets/charts/chart_card.h"

class QCPAxis;
class QCPItemRect;
class QCPItemText;
class QCustomPlot;

namespace stallscope {

/// A chart drawn by QCustomPlot, in the window's theme.
class PlotCard : public ChartCard {
  Q_OBJECT

 public:
  PlotCard(const char* id, const QString& title);
  QCustomPlot& getPlot() const { return *plot_; }

 protected:
  /// Empties the plot.
  void beginPlot(const QString& xTitle, const QString& yTitle);
  /// Shows the plot. Its ranges are those that "Reset zoom" returns to.
  void endPlot(const QString& note, int height);
  void enableZoom(Qt::Orientations directions);
  /// Adds an entry to the legend for items drawn with `brush`.
  void addLegendSwatch(const QString& name, const QBrush& brush);
  QCPItemRect* addBox(const QRectF& coordinates, const QBrush& brush);
  /// `anchor` is the side of the text that lies at `coordinates`.
  void addText(QPointF coordinates, const QString& text, Qt::Alignment anchor, const QColor& color);
  static void styleText(QCPItemText& item, QPointF coordinates, const QString& text,
                        Qt::Alignment anchor, const QColor& color);
  static void styleAxis(QCPAxis& axis);

  /// The tooltip at a pixel; empty for none.
  virtual QString formatToolTipAt(QPointF /*pixel*/) const { return {}; }
  virtual void handleClickAt(QPointF /*pixel*/) {}
  QPointF mapPixelToCoordinates(QPointF pixel) const;

  void paintVectors(QPaintDevice& device) const override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void resetZoom();

  QCustomPlot* plot_;
  QRectF initialRange_;
  QPointF pressPosition_;
};

}  // namespace stallscope
