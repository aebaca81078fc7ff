#include "widgets/charts/plot_card.h"

#include <qcustomplot.h>

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPen>
#include <QSizePolicy>
#include <QTimer>
#include <QToolButton>
#include <QToolTip>
#include <QWheelEvent>

#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

PlotCard::PlotCard(const char* id, const QString& title)
    : ChartCard(id, title), plot_(new QCustomPlot) {
  plot_->setBackground(getTheme().surface);
  plot_->setLocale(getNumberLocale());
  plot_->setAutoAddPlottableToLegend(false);
  plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  plot_->setFocusPolicy(Qt::NoFocus);
  plot_->installEventFilter(this);
  for (QCPAxis* axis : plot_->axisRect()->axes()) styleAxis(*axis);

  QCPLegend* legend = plot_->legend;
  legend->setFont(getUiFont(0.92));
  legend->setTextColor(getTheme().text);
  legend->setBrush(Qt::NoBrush);
  legend->setBorderPen(Qt::NoPen);
  legend->setIconSize(16, 10);
  legend->setMargins({0, 0, 0, 3});
  legend->setColumnSpacing(14);
  legend->setFillOrder(QCPLayoutGrid::foColumnsFirst);
  legend->setVisible(true);
  auto* legendRow = new QCPLayoutGrid;
  plot_->plotLayout()->addElement(1, 0, legendRow);
  plot_->plotLayout()->setRowStretchFactor(1, 0.001);
  plot_->plotLayout()->setRowSpacing(0);
  legendRow->addElement(0, 0, legend);
  legendRow->addElement(0, 1, new QCPLayoutElement(plot_));
  legendRow->setColumnStretchFactor(0, 0.001);
  setCanvas(plot_);
}

void PlotCard::styleAxis(QCPAxis& axis) {
  axis.setBasePen(QPen(getTheme().border));
  axis.setTickPen(Qt::NoPen);
  axis.setSubTicks(false);
  axis.setTickLabelColor(getTheme().muted);
  axis.setTickLabelFont(getUiFont(0.92));
  axis.setLabelColor(getTheme().muted);
  axis.setLabelFont(getUiFont(0.92));
  axis.grid()->setPen(QPen(getTheme().track));
  axis.grid()->setZeroLinePen(Qt::NoPen);
  axis.setNumberFormat("g");
  axis.setNumberPrecision(9);
}

void PlotCard::beginPlot(const QString& xTitle, const QString& yTitle) {
  plot_->clearPlottables();
  plot_->clearItems();
  plot_->xAxis->setLabel(xTitle);
  plot_->yAxis->setLabel(yTitle);
}

void PlotCard::endPlot(const QString& note, int height) {
  const QCPRange x = plot_->xAxis->range();
  const QCPRange y = plot_->yAxis->range();
  initialRange_ = QRectF(QPointF(x.lower, y.lower), QPointF(x.upper, y.upper));
  showChart(note, height);
  plot_->replot(QCustomPlot::rpQueuedReplot);
}

void PlotCard::enableZoom(Qt::Orientations directions) {
  plot_->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
  plot_->axisRect()->setRangeDrag(directions);
  plot_->axisRect()->setRangeZoom(directions);
  QToolButton* reset = makeLinkButton(tr("Reset zoom"));
  reset->setToolTip(tr("Hold Ctrl and turn the wheel to zoom. Drag to move."));
  connect(reset, &QToolButton::clicked, this, &PlotCard::resetZoom);
  addControl(reset);
}

void PlotCard::resetZoom() {
  plot_->xAxis->setRange(initialRange_.left(), initialRange_.right());
  plot_->yAxis->setRange(initialRange_.top(), initialRange_.bottom());
  plot_->replot();
}

void PlotCard::addLegendSwatch(const QString& name, const QBrush& brush) {
  auto* swatch = new QCPBars(plot_->xAxis, plot_->yAxis);
  swatch->setName(name);
  swatch->setPen(Qt::NoPen);
  swatch->setBrush(brush);
  swatch->addToLegend();
}

QCPItemRect* PlotCard::addBox(const QRectF& coordinates, const QBrush& brush) {
  auto* box = new QCPItemRect(plot_);
  box->topLeft->setCoords(coordinates.topLeft());
  box->bottomRight->setCoords(coordinates.bottomRight());
  box->setPen(Qt::NoPen);
  box->setBrush(brush);
  return box;
}

void PlotCard::addText(QPointF coordinates, const QString& text, Qt::Alignment anchor,
                       const QColor& color) {
  auto* item = new QCPItemText(plot_);
  styleText(*item, coordinates, text, anchor, color);
}

void PlotCard::styleText(QCPItemText& item, QPointF coordinates, const QString& text,
                         Qt::Alignment anchor, const QColor& color) {
  item.position->setCoords(coordinates);
  item.setPositionAlignment(anchor);
  item.setPadding({3, 2, 3, 2});
  item.setText(text);
  item.setFont(getUiFont(0.88));
  item.setColor(color);
}

QPointF PlotCard::mapPixelToCoordinates(QPointF pixel) const {
  return {plot_->xAxis->pixelToCoord(pixel.x()), plot_->yAxis->pixelToCoord(pixel.y())};
}

void PlotCard::paintVectors(QPaintDevice& device) const {
  QCPPainter painter(&device);
  painter.setMode(QCPPainter::pmVectorized);
  plot_->toPainter(&painter, plot_->width(), plot_->height());
}

bool PlotCard::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() == QEvent::Wheel &&
      !static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier)) {
    event->ignore();  // The page scrolls.
    return true;
  }
  if (event->type() == QEvent::ToolTip) {
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), makePlainToolTip(formatToolTipAt(help->pos())), plot_);
    return true;
  }
  if (event->type() == QEvent::MouseButtonPress)
    pressPosition_ = static_cast<QMouseEvent*>(event)->position();
  if (event->type() == QEvent::MouseButtonRelease) {
    const QPointF pixel = static_cast<QMouseEvent*>(event)->position();
    // Deferred, since the handler may replace the plot that is still processing the event.
    if ((pixel - pressPosition_).manhattanLength() < 4)
      QTimer::singleShot(0, this, [this, pixel] { handleClickAt(pixel); });
  }
  return ChartCard::eventFilter(watched, event);
}

}  // namespace stallscope
