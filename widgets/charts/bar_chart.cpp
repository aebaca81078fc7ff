#include "widgets/charts/bar_chart.h"

#include <QAbstractAxis>
#include <QBarCategoryAxis>
#include <QBarSet>
#include <QChart>
#include <QChartView>
#include <QEvent>
#include <QFontMetrics>
#include <QFrame>
#include <QGraphicsLayout>
#include <QHelpEvent>
#include <QHorizontalStackedBarSeries>
#include <QMouseEvent>
#include <QPainter>
#include <QPen>
#include <QPushButton>
#include <QResizeEvent>
#include <QSizePolicy>
#include <QToolTip>
#include <QValueAxis>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "widgets/common/elide.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

double computeStackLength(const Bars& bars, int category) {
  double length = 0;
  for (const BarSeries& series : bars.series) length += series.values[category].getNumberOr(0);
  return length;
}

/// Qt Charts parses labels as HTML and drops duplicate categories.
QStringList makeAxisCategories(const QStringList& categories) {
  const QFontMetrics metrics(getUiFont());
  QStringList labels;
  for (const QString& category : categories) {
    QString label =
        elideText(metrics, category, Qt::ElideMiddle, convertLinesToPixels(18)).toHtmlEscaped();
    while (labels.contains(label)) label += "\u200b";
    labels.prepend(label);
  }
  return labels;
}

void styleChartAxis(QAbstractAxis* axis, const QString& title) {
  axis->setTitleText(title.toHtmlEscaped());
  axis->setTitleFont(getUiFont(0.92));
  axis->setTitleBrush(getTheme().muted);
  axis->setLabelsFont(getUiFont(0.92));
  axis->setLabelsBrush(getTheme().muted);
  axis->setLineVisible(false);
  axis->setGridLineColor(getTheme().track);
  axis->setTruncateLabels(false);
}

double roundTickStep(double maximum) {
  const double decade = std::pow(10, std::floor(std::log10(maximum / 6)));
  for (const double factor : {1, 2, 5}) {
    if (maximum / (decade * factor) <= 7) return decade * factor;
  }
  return decade * 10;
}

}  // namespace

/// Adds what Qt Charts lacks: markers, labels at the bars' ends, and a legend that wraps.
class BarCanvas : public QChartView {
 public:
  BarCanvas(const Bars& bars, std::function<void(int)> clicked)
      : bars_(bars), clicked_(std::move(clicked)) {
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);  // The scene does not know what drawForeground adds.
    setBackgroundBrush(getTheme().surface);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->hide();
    chart()->setLocale(getNumberLocale());
    chart()->setLocalizeNumbers(true);
    styleChartAxis(categories_, {});
    categories_->setLabelsBrush(getTheme().text);
    categories_->setGridLineVisible(false);
    values_->setTickType(QValueAxis::TicksDynamic);
    values_->setLabelFormat("%.6g");
    chart()->addAxis(categories_, Qt::AlignLeft);
    chart()->addAxis(values_, Qt::AlignBottom);
  }

  void rebuild() {
    chart()->removeAllSeries();
    auto* stack = new QHorizontalStackedBarSeries;
    stack_ = stack;
    for (const BarSeries& series : bars_.series) {
      auto* set = new QBarSet(series.name.toHtmlEscaped());
      for (auto value = series.values.rbegin(); value != series.values.rend(); ++value) {
        set->append(value->getNumberOr(0));
      }
      set->setColor(series.color);
      set->setPen(QPen(Qt::transparent));
      stack->append(set);
    }
    double maximum = bars_.maximum;
    int labelWidth = 0;
    for (int row = 0; row < bars_.categories.size(); ++row) {
      maximum = std::max(maximum, computeStackLength(bars_, row));
      labelWidth =
          std::max(labelWidth, fontMetrics().horizontalAdvance(bars_.endLabels.value(row)));
    }
    if (maximum <= 0) maximum = 1;
    categories_->setCategories(makeAxisCategories(bars_.categories));
    categories_->setTitleText(bars_.categoryTitle.toHtmlEscaped());
    styleChartAxis(values_, bars_.valueTitle);
    values_->setRange(0, 0.001 * maximum);  // Avoid a small interval on a wide range.
    values_->setTickInterval(std::max(values_->tickInterval(), roundTickStep(maximum)));
    chart()->addSeries(stack);
    stack->attachAxis(categories_);
    stack->attachAxis(values_);
    values_->setRange(0, maximum);
    values_->setTickInterval(roundTickStep(maximum));
    legendRowCount_ = -1;
    labelWidth_ = labelWidth;
    fitMargins();
    viewport()->update();
  }

 protected:
  void resizeEvent(QResizeEvent* event) override {
    QChartView::resizeEvent(event);
    fitMargins();
  }

  void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
    const QRectF area = chart()->plotArea();
    painter->setFont(getUiFont(0.88));
    for (const BarMarker& marker : bars_.markers) {
      const double x = mapValueToX(marker.value);
      painter->setPen(QPen(getTheme().muted, 1, Qt::DashLine));
      painter->drawLine(QLineF(x, area.top(), x, area.bottom()));
      painter->drawText(
          QRectF(x - 100, area.top() - convertLinesToPixels(1), 200, convertLinesToPixels(1)),
          Qt::AlignCenter, marker.label);
    }
    for (int row = 0; row < bars_.categories.size(); ++row) {
      const bool isHighlighted = std::find(bars_.highlighted.begin(), bars_.highlighted.end(),
                                           row) != bars_.highlighted.end();
      QRectF band = computeBandRect(row);
      const double verticalInset = std::max(0.0, band.height() - convertLinesToPixels(3.4)) / 2;
      if (isHighlighted)
        painter->fillRect(
            band.adjusted(convertLinesToPixels(1.8), verticalInset, 0, -verticalInset),
            applyOpacity(getTheme().accent, 0.07));
      band.setLeft(mapValueToX(computeStackLength(bars_, row)) + 5);
      painter->setFont(getUiFont(0.92, isHighlighted));
      // A marker's line must not cross the end label.
      if (!bars_.markers.empty()) {
        painter->fillRect(painter->boundingRect(band, Qt::AlignVCenter, bars_.endLabels.value(row)),
                          getTheme().surface);
      }
      painter->setPen(getTheme().text);
      painter->drawText(band, Qt::AlignVCenter, bars_.endLabels.value(row));
    }
    const std::vector<QRectF> entries = computeLegendRects();
    painter->setFont(getUiFont(0.92));
    for (std::size_t index = 0; index < entries.size(); ++index) {
      const QRectF entry =
          entries[index].translated(0, height() - legendRowCount_ * convertLinesToPixels(1.2));
      painter->fillRect(QRectF(entry.left(), entry.center().y() - 5, 10, 10),
                        bars_.series[index].color);
      painter->drawText(entry.adjusted(14, 0, 0, 0), Qt::AlignVCenter, bars_.series[index].name);
    }
  }

  void mouseReleaseEvent(QMouseEvent* event) override {
    const int row = findRowAt(event->position());
    if (row >= 0 && event->button() == Qt::LeftButton) clicked_(row);
  }

  void wheelEvent(QWheelEvent* event) override { event->ignore(); }

  bool viewportEvent(QEvent* event) override {
    if (event->type() != QEvent::ToolTip) return QChartView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(),
                       makePlainToolTip(formatRowToolTip(findRowAt(help->pos()))), this);
    return true;
  }

 private:
  void fitMargins() {
    const double pitch = height() / static_cast<double>(bars_.categories.size() + 1);
    if (stack_ != nullptr) stack_->setBarWidth(std::min(0.62, convertLinesToPixels(2.6) / pitch));
    const std::vector<QRectF> entries = computeLegendRects();
    const int rowCount =
        entries.empty() ? 0 : qRound(entries.back().bottom() / convertLinesToPixels(1.2));
    if (std::exchange(legendRowCount_, rowCount) == rowCount) return;
    chart()->setMargins({0, bars_.markers.empty() ? 2 : convertLinesToPixels(1.1),
                         labelWidth_ + kGap, rowCount * convertLinesToPixels(1.2)});
  }

  std::vector<QRectF> computeLegendRects() const {
    std::vector<QRectF> entries;
    if (bars_.series.size() < 2) return entries;
    QPointF position;
    for (const BarSeries& series : bars_.series) {
      const int length = QFontMetrics(getUiFont(0.92)).horizontalAdvance(series.name) + 28;
      if (position.x() > 0 && position.x() + length > width())
        position = {0, position.y() + convertLinesToPixels(1.2)};
      entries.emplace_back(position, QSizeF(length, convertLinesToPixels(1.2)));
      position.rx() += length;
    }
    return entries;
  }

  double mapValueToX(double value) const {
    return chart()->plotArea().left() + chart()->plotArea().width() * value / values_->max();
  }

  QRectF computeBandRect(int row) const {
    const QRectF area = chart()->plotArea();
    const double pitch = area.height() / static_cast<double>(bars_.categories.size());
    return {0, area.top() + row * pitch, static_cast<double>(width()), pitch};
  }

  int findRowAt(QPointF position) const {
    for (int row = 0; row < bars_.categories.size(); ++row) {
      if (computeBandRect(row).contains(position)) return row;
    }
    return -1;
  }

  QString formatRowToolTip(int row) const {
    if (row < 0) return {};
    QStringList lines = {bars_.categories[row], bars_.valueTitle};
    for (const BarSeries& series : bars_.series)
      lines << series.name + ": " + toNumberText(series.values[row]);
    return lines.join('\n');
  }

  const Bars& bars_;
  std::function<void(int)> clicked_;
  QBarCategoryAxis* categories_ = new QBarCategoryAxis;
  QValueAxis* values_ = new QValueAxis;
  QHorizontalStackedBarSeries* stack_ = nullptr;
  int legendRowCount_ = -1;
  int labelWidth_ = 0;
};

BarChart::BarChart(const char* id, const QString& title)
    : ChartCard(id, title),
      view_(new BarCanvas(bars_, [this](int row) { emit categoryClicked(row); })) {
  setCanvas(view_);
}

void BarChart::setBars(Bars bars) {
  bars_ = std::move(bars);
  view_->rebuild();
  const std::size_t legendRowCount = bars_.series.size() > 1 ? (bars_.series.size() + 2) / 3 : 0;
  const double legendLines = 1.2 * static_cast<double>(legendRowCount);
  const double barLines = std::max(5.0, 1.55 * static_cast<double>(bars_.categories.size()));
  showChart(bars_.note, convertLinesToPixels(barLines + legendLines + 4.5));
}

ChartData BarChart::getChartData() const {
  ChartData table{{bars_.categoryTitle}, {}};
  for (const BarSeries& series : bars_.series) {
    table.columns << (bars_.series.size() > 1 ? series.name + ": " : "") + bars_.valueTitle;
  }
  for (int row = 0; row < bars_.categories.size(); ++row) {
    table.rows.push_back({bars_.categories[row]});
    for (const BarSeries& series : bars_.series)
      table.rows.back() << toChartCell(series.values[row]);
  }
  return table;
}

void BarChart::paintVectors(QPaintDevice& device) const {
  QPainter painter(&device);
  painter.setRenderHint(QPainter::Antialiasing);
  view_->render(&painter, view_->rect(), view_->rect());
}

TimeScale::TimeScale(double maxDurationNs) {
  for (const char* larger : {"µs", "ms", "s"}) {
    if (maxDurationNs < nanoseconds * 1000) break;
    nanoseconds *= 1000;
    unit = larger;
  }
}

}  // namespace stallscope
