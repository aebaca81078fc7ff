#include "widgets/roofline/roofline_chart.h"

#include <qcustomplot.h>

#include <QColor>
#include <QLocale>
#include <QPen>
#include <QSet>
#include <QSharedPointer>
#include <QVariant>
#include <QVector>
#include <QtMath>
#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/analysis/application/kernels.h"
#include "core/source/kernel_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

constexpr double kGiga = 1e9;

class PlainLogTicker : public QCPAxisTickerLog {
 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                       int /*precision*/) override {
    return toNumberText(tick >= 1 ? std::round(tick) : tick);
  }
};

/// A label that is rotated to a memory roof's on-screen slope at any zoom.
class SlopeLabel : public QCPItemText {
 public:
  using QCPItemText::QCPItemText;

 protected:
  void draw(QCPPainter* painter) override {
    const QCustomPlot& plot = *parentPlot();
    const double run = plot.xAxis->coordToPixel(10) - plot.xAxis->coordToPixel(1);
    const double rise = plot.yAxis->coordToPixel(10) - plot.yAxis->coordToPixel(1);
    setRotation(qRadiansToDegrees(std::atan2(rise, run)));
    QCPItemText::draw(painter);
  }
};

double computeMaxRoofPeak(const std::vector<Roof>& roofs) {
  double highest = 0;
  for (const Roof& roof : roofs) highest = std::max(highest, roof.peak / kGiga);
  return highest;
}

}  // namespace

RooflineChart::RooflineChart(const char* id)
    : PlotCard(id, tr("Roofline")),
      level_(setWidgetNames(makeComboBox(tr("Memory level whose bytes are counted")),
                            "rooflineLevel")) {
  addControl(level_);
  getPlot().legend->setIconSize(18, 16);
  enableZoom(Qt::Horizontal | Qt::Vertical);
  for (QCPAxis* axis : {getPlot().xAxis, getPlot().yAxis}) {
    axis->setScaleType(QCPAxis::stLogarithmic);
    axis->setTicker(QSharedPointer<PlainLogTicker>::create());
  }
  connect(level_, &QComboBox::activated, this, &RooflineChart::drawRoofline);
}

void RooflineChart::setRoofline(const std::shared_ptr<const OrMissing<Roofline>>& roofline,
                                ReportPtr report, std::size_t selected) {
  points_.clear();
  const auto& result = roofline->result;

  if (!result) {
    showExplanation(roofline->missing);
    return;
  }
  roofline_ = std::shared_ptr<const Roofline>(roofline, &*result);
  report_ = std::move(report);
  selected_ = selected;
  const QVariant selectedLevel = level_->currentData();
  level_->clear();
  for (const Roof& roof : roofline_->memoryRoofs)
    level_->addItem(tr("Bytes at %1").arg(toQString(roof.label)), toQString(roof.id));
  level_->setCurrentIndex(
      std::max(0, level_->findData(selectedLevel.isValid() ? selectedLevel : "dram")));
  drawRoofline();
}

void RooflineChart::setPath(const std::shared_ptr<const OrMissing<Roofline>>& roofline,
                            QStringList steps) {
  steps_ = std::move(steps);
  setRoofline(roofline, nullptr, SIZE_MAX);
}

void RooflineChart::drawRoofline() {
  const std::string level = level_->currentData().toString().toStdString();
  points_.clear();
  const RooflinePoint* selection = nullptr;
  for (const RooflinePoint& point : roofline_->points) {
    if (point.memory != level || point.flopPerByte <= 0 || point.flopPerSecond <= 0) continue;
    points_.push_back(&point);
    if (point.launch == selected_ &&
        (selection == nullptr || point.flopPerSecond > selection->flopPerSecond))
      selection = &point;
  }
  beginPlot(tr("Arithmetic intensity (FLOP per byte)"), tr("Performance (GFLOP/s)"));
  fitRanges();
  addRoofs();
  addPoints();
  if (!report_) {
    addPath();
    endPlot(toQString(roofline_->note), convertLinesToPixels(12));
    return;
  }
  endPlot(joinNonEmptyTexts({selection != nullptr ? describePoint(*selection)
                                                  : tr("The selected launch has no point here."),
                             toQString(roofline_->note)},
                            "\n"),
          convertLinesToPixels(16));
}

void RooflineChart::fitRanges() {
  QCPRange x(0.1, 10);
  const double top = std::max(computeMaxRoofPeak(roofline_->computeRoofs), 1.0);
  QCPRange y(top / 300, top);
  for (const Roof& memory : roofline_->memoryRoofs) {
    for (const Roof& compute : roofline_->computeRoofs) {
      if (memory.peak > 0 && compute.peak > 0) x.expand(compute.peak / memory.peak);
    }
    if (memory.peak > 0) y.expand(memory.peak / kGiga * 0.1);
  }
  for (const RooflinePoint* point : points_) {
    x.expand(point->flopPerByte);
    y.expand(point->flopPerSecond / kGiga);
  }
  getPlot().xAxis->setRange(x.lower / 2, x.upper * 12);
  getPlot().yAxis->setRange(y.lower / 2, y.upper * 2.2);
}

void RooflineChart::addRoofs() {
  constexpr double kExtensionFactor = 1e6;
  const QCPRange x = getPlot().xAxis->range();
  const auto addLine = [this](QPointF from, QPointF to, const QPen& pen) {
    QCPGraph* line = getPlot().addGraph();
    line->setData({from.x(), to.x()}, {from.y(), to.y()});
    line->setPen(pen);
  };
  const double top = std::max(computeMaxRoofPeak(roofline_->computeRoofs), 1.0);
  const double maxBandwidth = computeMaxRoofPeak(roofline_->memoryRoofs);
  for (const Roof& roof : roofline_->memoryRoofs) {
    const double slope = roof.peak / kGiga;
    if (slope <= 0) continue;
    const bool selectedLevel = toQString(roof.id) == level_->currentData().toString();
    const QColor color = selectedLevel ? getTheme().text : getTheme().muted;
    addLine({x.lower / kExtensionFactor, slope * x.lower / kExtensionFactor}, {top / slope, top},
            QPen(color, selectedLevel ? 1.8 : 1, selectedLevel ? Qt::SolidLine : Qt::DashLine));
    const double labelX = std::max(x.lower, getPlot().yAxis->range().lower / slope) * 1.3;
    auto* label = new SlopeLabel(&getPlot());
    styleText(*label, {labelX, labelX * slope},
              toQString(roof.label) + "  " + toValueText(roof.peak, "bytes/s"),
              Qt::AlignLeft | Qt::AlignBottom, color);
  }
  for (std::size_t index = 0; index < roofline_->computeRoofs.size(); ++index) {
    const Roof& roof = roofline_->computeRoofs[index];
    const double peak = roof.peak / kGiga;
    if (peak <= 0) continue;
    addLine({maxBandwidth > 0 ? peak / maxBandwidth : x.lower, peak},
            {x.upper * kExtensionFactor, peak}, QPen(getTheme().getSeriesColor(index), 1.8));
    // Stagger the labels of roofs with nearly equal peaks.
    const auto nearbyRoofCount =
        std::count_if(roofline_->computeRoofs.begin(),
                      roofline_->computeRoofs.begin() + static_cast<std::ptrdiff_t>(index),
                      [&](const Roof& other) {
                        return other.peak < roof.peak * 1.4 && roof.peak < other.peak * 1.4;
                      });
    const double shift = std::pow(x.upper / x.lower, 0.2 * static_cast<double>(nearbyRoofCount));
    addText({x.upper / shift, peak},
            toQString(roof.label) + "  " + toValueText(roof.peak, "FLOP/s"),
            Qt::AlignRight | Qt::AlignBottom,
            getTheme().computeTextColor(getTheme().getSeriesColor(index)));
  }
}

void RooflineChart::addPoints() {
  constexpr double kCellsPerDecade = 150;
  constexpr std::array kShapes = {QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                  QCPScatterStyle::ssDiamond, QCPScatterStyle::ssTriangle};
  const auto addScatter = [this](const QString& name, const QCPScatterStyle& style,
                                 const QVector<QCPGraphData>& values) {
    if (values.isEmpty()) return;
    QCPGraph* graph = getPlot().addGraph();
    graph->setName(name);
    graph->setLineStyle(QCPGraph::lsNone);
    graph->setScatterStyle(style);
    graph->data()->set(values);
    graph->addToLegend();
  };
  QVector<QCPGraphData> selection;
  for (std::size_t index = 0; index < roofline_->computeRoofs.size(); ++index) {
    const Roof& roof = roofline_->computeRoofs[index];
    QVector<QCPGraphData> values;
    QSet<std::pair<int, int>> occupiedCells;  // Points that would overlap are drawn once.
    for (const RooflinePoint* point : points_) {
      if (point->compute != roof.id) continue;
      const QCPGraphData value(point->flopPerByte, point->flopPerSecond / kGiga);
      if (point->launch == selected_) selection << value;
      occupiedCells.insert({qRound(std::log10(value.key) * kCellsPerDecade),
                            qRound(std::log10(value.value) * kCellsPerDecade)});
      if (occupiedCells.size() > values.size()) values << value;
    }
    const QColor color = getTheme().getSeriesColor(index);
    addScatter(toQString(roof.label),
               {kShapes.at(index % kShapes.size()), color, applyOpacity(color, 0.6), 8}, values);
  }
  addScatter(tr("Selected launch"),
             {QCPScatterStyle::ssCircle, QPen(getTheme().text, 1.6), Qt::NoBrush, 14}, selection);
}

void RooflineChart::addPath() {
  const auto toCoordinates = [](const RooflinePoint* point) {
    return QPointF(point->flopPerByte, point->flopPerSecond / kGiga);
  };
  for (std::size_t index = 0; index < points_.size(); ++index) {
    addText(toCoordinates(points_[index]), "  " + QString::number(points_[index]->launch + 1),
            Qt::AlignLeft | Qt::AlignVCenter, getTheme().text);
    if (index == 0) continue;
    auto* line = new QCPItemLine(&getPlot());
    line->start->setCoords(toCoordinates(points_[index - 1]));
    line->end->setCoords(toCoordinates(points_[index]));
    line->setPen(QPen(getTheme().text, 1.2));
    line->setHead(QCPLineEnding(QCPLineEnding::esSpikeArrow, 6, 8));
  }
}

QString RooflineChart::getPointName(const RooflinePoint& point) const {
  return report_ ? toQString(report_->getKernelName(point.launch))
                 : steps_.value(static_cast<qsizetype>(point.launch));
}

QString RooflineChart::describePoint(const RooflinePoint& point) const {
  const Roof* compute = findRoofById(roofline_->computeRoofs, point.compute);
  return (report_ ? tr("Launch %1 reaches %2 (%3) at %4 FLOP per byte.")
                  : tr("Step %1 reaches %2 (%3) at %4 FLOP per byte."))
      .arg(QString::number(point.launch + (report_ ? 0 : 1)),
           toValueText(point.flopPerSecond, "FLOP/s"),
           toQString(compute != nullptr ? compute->label : point.compute),
           toNumberText(point.flopPerByte));
}

const RooflinePoint* RooflineChart::findPointAt(QPointF pixel) const {
  const RooflinePoint* nearest = nullptr;
  double distance = 12;
  for (const RooflinePoint* point : points_) {
    const double pointDistance =
        std::hypot(getPlot().xAxis->coordToPixel(point->flopPerByte) - pixel.x(),
                   getPlot().yAxis->coordToPixel(point->flopPerSecond / kGiga) - pixel.y());
    if (pointDistance >= distance) continue;
    distance = pointDistance;
    nearest = point;
  }
  return nearest;
}

QString RooflineChart::formatToolTipAt(QPointF pixel) const {
  const RooflinePoint* point = findPointAt(pixel);
  return point == nullptr ? ""
                          : toQString(extractFunctionName(getPointName(*point).toStdString())) +
                                "\n" + describePoint(*point);
}

void RooflineChart::handleClickAt(QPointF pixel) {
  if (const RooflinePoint* point = findPointAt(pixel)) emit launchClicked(point->launch);
}

ChartData RooflineChart::getChartData() const {
  ChartData table{
      {tr("Launch"), tr("Kernel"), tr("Operations"), tr("Memory level"), "FLOP/byte", "FLOP/s"},
      {}};
  for (const RooflinePoint* point : points_) {
    table.rows.push_back({qulonglong{point->launch}, getPointName(*point),
                          toQString(point->compute), toQString(point->memory), point->flopPerByte,
                          point->flopPerSecond});
  }
  return table;
}

}  // namespace stallscope
