#include "widgets/imbalance/unit_bars_chart.h"

#include <qcustomplot.h>

#include <QLocale>
#include <QPen>
#include <QSharedPointer>
#include <QStringList>
#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/value.h"
#include "core/presentation/wording/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

/// Bars are contiguous regardless of unit order and gaps; ticks map positions to unit indexes.
class UnitIndexTicker : public QCPAxisTicker {
 public:
  explicit UnitIndexTicker(const std::vector<UnitValue>& values) : values_(values) {
    setTickCount(14);
  }

 protected:
  double getTickStep(const QCPRange& range) override {
    return std::ceil(QCPAxisTicker::getTickStep(range));
  }
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                       int /*precision*/) override {
    const int position = qRound(tick);
    return position >= 0 && position < std::ssize(values_)
               ? QString::number(values_[position].index)
               : "";
  }

 private:
  const std::vector<UnitValue>& values_;
};

}  // namespace

UnitBarsChart::UnitBarsChart()
    : PlotCard("unit-bars", tr("Each unit, as measured")),
      sorted_(setWidgetNames(new QCheckBox(tr("Busiest first")), "sortUnits")) {
  addControl(sorted_);
  enableZoom(Qt::Horizontal);
  getPlot().xAxis->setTicker(QSharedPointer<UnitIndexTicker>::create(unit_.values));
  getPlot().xAxis->grid()->setVisible(false);
  connect(sorted_, &QCheckBox::toggled, this, &UnitBarsChart::drawBars);
}

void UnitBarsChart::setUnit(const Imbalance& unit) {
  unit_ = unit;
  drawBars();
}

QString UnitBarsChart::formatUnitName(const UnitValue& value) const {
  return toQString(getUnitInstanceLabel(unit_)) + " " + QString::number(value.index);
}

void UnitBarsChart::addBars(bool outliers, const QString& name, const QColor& color) {
  auto* bars = new QCPBars(getPlot().xAxis, getPlot().yAxis);
  bars->setName(name);
  bars->setPen(Qt::NoPen);
  bars->setBrush(color);
  for (std::size_t position = 0; position < unit_.values.size(); ++position) {
    const UnitValue& value = unit_.values[position];
    if (value.outlier == outliers) bars->addData(static_cast<double>(position), value.value);
  }
  if (bars->dataCount() > 0) bars->addToLegend();
}

void UnitBarsChart::drawBars() {
  constexpr int kMaxLabeledOutliers = 8;
  std::sort(unit_.values.begin(), unit_.values.end(),
            [sorted = sorted_->isChecked()](const UnitValue& a, const UnitValue& b) {
              return sorted && a.value != b.value ? a.value > b.value : a.index < b.index;
            });
  beginPlot(toQString(getUnitInstanceLabel(unit_)), toQString(getMeasureLabel(unit_)));
  addBars(false, toQString(getHardwareUnitLabel(unit_)), applyOpacity(getTheme().accent, 0.75));
  addBars(true, tr("Outliers"), getTheme().vermilion);
  const auto count = static_cast<double>(unit_.values.size());
  QCPGraph* mean = getPlot().addGraph();
  mean->setName(tr("Mean"));
  mean->setPen(QPen(getTheme().text, 1.2, Qt::DashLine));
  mean->setData({-1, count}, {unit_.avg, unit_.avg});
  mean->addToLegend();

  int labeledOutlierCount = 0;
  int level = 0;
  double previous = -count;
  for (std::size_t index = 0;
       index < unit_.values.size() && labeledOutlierCount < kMaxLabeledOutliers; ++index) {
    const UnitValue& value = unit_.values[index];
    if (!value.outlier) continue;
    const auto position = static_cast<double>(index);
    level = position - previous < count / 12 ? (level + 1) % 3 : 0;  // Stack adjacent labels.
    const Qt::Alignment side = position < count / 20     ? Qt::AlignLeft
                               : position > count * 0.95 ? Qt::AlignRight
                                                         : Qt::AlignHCenter;
    addText({position, unit_.max * (1 + 0.1 * level)}, formatUnitName(value),
            Qt::AlignBottom | side, getTheme().computeTextColor(getTheme().vermilion));
    previous = position;
    ++labeledOutlierCount;
  }
  getPlot().xAxis->setRange(-0.8, count - 0.2);
  getPlot().yAxis->setRange(0, unit_.max * (labeledOutlierCount > 0 ? 1.33 : 1.08));
  const auto formatIndexList = [](const std::vector<std::uint32_t>& indexes) {
    QStringList texts;
    for (const std::uint32_t index : indexes) texts << QString::number(index);
    constexpr qsizetype kMaxListedIndexes = 10;
    if (texts.size() <= kMaxListedIndexes + 1) return texts.join(", ");
    return tr("%1 and %2 more")
        .arg(texts.first(kMaxListedIndexes).join(", "),
             toCountText(texts.size() - kMaxListedIndexes));
  };
  endPlot(tr("Standard deviation: %1. Highest at index %2. Lowest at index %3.")
              .arg(toNumberText(unit_.deviation), formatIndexList(unit_.atMax),
                   formatIndexList(unit_.atMin)),
          convertLinesToPixels(15));
}

ChartData UnitBarsChart::getChartData() const {
  ChartData table{
      {toQString(getUnitInstanceLabel(unit_)), toQString(getMeasureLabel(unit_)), tr("Outlier")},
      {}};
  for (const UnitValue& value : unit_.values)
    table.rows.push_back({value.index, value.value, value.outlier});
  return table;
}

QString UnitBarsChart::formatToolTipAt(QPointF pixel) const {
  const int position = qRound(mapPixelToCoordinates(pixel).x());
  if (position < 0 || position >= std::ssize(unit_.values)) return {};
  const UnitValue& value = unit_.values[position];
  return formatUnitName(value) + "\n" + toQString(getMeasureLabel(unit_)) + ": " +
         toNumberText(value.value) + "\n" +
         tr("%1 of the mean").arg(toPercentText(Value(value.value) / unit_.avg * 100));
}

}  // namespace stallscope
