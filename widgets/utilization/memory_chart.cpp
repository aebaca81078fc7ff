#include "widgets/utilization/memory_chart.h"

#include <QColor>
#include <QEvent>
#include <QFontMetrics>
#include <QHelpEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPen>
#include <QRect>
#include <QString>
#include <QStringList>
#include <QToolTip>
#include <QWidget>
#include <algorithm>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/difference.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

namespace {

bool isCachedCopyLink(const MemoryLink& link) { return link.from == "l1" && link.to == "shared"; }

bool isL1BypassLink(const MemoryLink& link) {
  return (link.from == "l2" && link.to == "shared") || (link.from == "shared" && link.to == "l2");
}

/// The text lines of a metric: a difference from the baseline takes a second one.
int countLinesPerMetric(const MemoryDiagram& baseline) { return baseline.boxes.empty() ? 1 : 2; }

/// A link from L1 down to shared memory needs room for its figure.
int computeRowGap(const MemoryDiagram& diagram, const MemoryDiagram& baseline) {
  return std::ranges::any_of(diagram.links, isCachedCopyLink)
             ? convertLinesToPixels(1 + countLinesPerMetric(baseline))
             : kPadding;
}

}  // namespace

/// A metric has one id throughout the diagram.
Difference findMetricDifference(const MemoryDiagram& baseline, const Evidence& metric) {
  const Polarity polarity = metric.unit == "bytes"             ? Polarity::LowerIsBetter
                            : metric.name.contains("hit_rate") ? Polarity::HigherIsBetter
                                                               : Polarity::Unknown;
  const auto findBefore = [&](const auto& components) -> const Evidence* {
    for (const auto& component : components) {
      if (const auto found = std::ranges::find(component.metrics, metric.name, &Evidence::name);
          found != component.metrics.end())
        return &*found;
    }
    return nullptr;
  };
  const Evidence* before = findBefore(baseline.boxes);
  if (before == nullptr) before = findBefore(baseline.links);
  return before != nullptr ? describeDifference(before->value, metric.value, metric.unit, polarity)
                           : Difference();
}

class MemoryCanvas : public QWidget {
 public:
  MemoryCanvas(const MemoryDiagram& diagram, const MemoryDiagram& baseline)
      : diagram_(diagram), baseline_(baseline) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const MemoryBox& box : diagram_.boxes) paintBox(painter, box);
    for (const MemoryLink& link : diagram_.links) paintLink(painter, link);
  }

  bool event(QEvent* event) override {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    const auto appendToolTipLines = [&](const QRect& area,
                                        const std::vector<Evidence>& metricValues) {
      if (!area.contains(help->pos())) return;
      for (const Evidence& each : metricValues)
        lines << toQString(each.label) + ": " + toValueText(each.value, each.unit)
              << toQString(each.formula);
    };
    for (const MemoryBox& box : diagram_.boxes)
      appendToolTipLines(computeBoxRect(box.id), box.metrics);
    for (const MemoryLink& link : diagram_.links)
      appendToolTipLines(computeLinkRect(link), link.metrics);
    QToolTip::showText(help->globalPos(), makePlainToolTip(joinNonEmptyTexts(lines, "\n")), this);
    return true;
  }

 private:
  /// The SM spans two rows: the caches and DRAM are in the first, shared memory in the second.
  QRect computeBoxRect(const std::string& id) const {
    std::vector<std::string_view> columns = {"sm", "l1", "l2", "dram"};
    const bool hasAddressUnit =
        std::any_of(diagram_.boxes.begin(), diagram_.boxes.end(),
                    [](const MemoryBox& box) { return box.id == "address"; });
    if (hasAddressUnit) columns.insert(columns.begin() + 1, "address");
    const int gapCount = static_cast<int>(columns.size()) - 1;
    const int boxWidth = (width() - 2) * 10 / (hasAddressUnit ? 94 : 82);
    // The links between the address unit and L1 have no metrics, so that gap is narrow.
    const int narrowPitch = boxWidth * 3 / 2;
    const int pitch = hasAddressUnit ? (width() - 2 - boxWidth - narrowPitch) / (gapCount - 1)
                                     : (width() - 2 - boxWidth) / gapCount;
    const int rowHeight = (height() - computeRowGap(diagram_, baseline_) - 2) / 2;
    const auto found = std::find(columns.begin(), columns.end(), id);
    const int column = found == columns.end() ? 1 : static_cast<int>(found - columns.begin());
    const int left = column * pitch + (hasAddressUnit && column > 1 ? narrowPitch - pitch : 0);
    return {1 + left, id == "shared" ? height() - 1 - rowHeight : 1, boxWidth,
            id == "sm" ? height() - 2 : rowHeight};
  }

  /// Data that moves towards the SM is in the upper half of the gap between two boxes.
  QRect computeLinkRect(const MemoryLink& link) const {
    const QRect from = computeBoxRect(link.from);
    const QRect to = computeBoxRect(link.to);
    if (isCachedCopyLink(link))
      return {from.left(), from.bottom() + 3, from.width() * 3 / 2, to.top() - from.bottom() - 6};
    const bool inward = to.left() < from.left();
    const QRect& outer = inward ? from : to;
    const QRect row = isL1BypassLink(link) ? computeBoxRect("shared") : outer;
    const int left = (inward ? to : from).right() + 6;
    return {left, inward ? row.top() : row.center().y(), outer.left() - 5 - left, row.height() / 2};
  }

  static QString formatEvidenceValue(const Evidence& figure) {
    return figure.value.isNumber() ? toValueText(figure.value, figure.unit) : "–";
  }

  void paintDifference(QPainter& painter, const QRect& line, const Evidence& metric,
                       Qt::Alignment alignment) const {
    const Difference difference = findMetricDifference(baseline_, metric);
    painter.setFont(getUiFont(0.88));
    painter.setPen(getTheme().computeTextColor(difference.color));
    painter.drawText(line, (alignment | Qt::AlignVCenter).toInt(), difference.text);
  }

  void paintMetrics(QPainter& painter, QRect line, const std::vector<Evidence>& metricValues,
                    int step) const {
    for (const Evidence& figure : metricValues) {
      const QString value = formatEvidenceValue(figure);
      QRect label =
          line.adjusted(0, 0, -QFontMetrics(getUiFont(0.88)).horizontalAdvance(value) - 4, 0);
      paintElided(painter, label, toQString(figure.label), getUiFont(0.88), getTheme().muted);
      painter.setPen(getTheme().text);
      painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, value);
      paintDifference(painter, line.translated(0, line.height()), figure, Qt::AlignRight);
      line.translate(0, step * countLinesPerMetric(baseline_));
    }
  }

  void paintBox(QPainter& painter, const MemoryBox& box) const {
    const QRect frame = computeBoxRect(box.id);
    const QColor color = getTheme().getUtilizationColor(box.utilizationPct);
    painter.setPen(QPen(color, 1.2));
    painter.setBrush(applyOpacity(color, 0.09));
    painter.drawRoundedRect(frame, 7, 7);
    QRect line(frame.left() + kGap, frame.top() + 6, frame.width() - 2 * kGap,
               convertLinesToPixels(1.1));
    QRect title = line;
    paintElided(painter, title, toQString(box.label), getUiFont(0.94, true), getTheme().text);
    line.translate(0, convertLinesToPixels(1.25));
    if (box.utilizationPct.isNumber()) {
      paintBar(painter, line, box.utilizationPct.getNumber(), applyOpacity(color, 0.45));
      QRect text = line.adjusted(4, 0, 0, 0);
      paintElided(painter, text,
                  MemoryChart::tr("%1 of peak").arg(toPercentText(box.utilizationPct)),
                  getUiFont(0.88), getTheme().text);
      line.translate(0, convertLinesToPixels(1.3));
    }
    for (const Evidence& figure : box.metrics) {
      const QFontMetrics metrics(getUiFont(0.88));
      QRect label = metrics.boundingRect(line, Qt::TextWordWrap, toQString(figure.label));
      label.setSize({line.width(), std::min(label.height(), 3 * metrics.height())});
      painter.setFont(getUiFont(0.88));
      painter.setPen(getTheme().muted);
      painter.drawText(label, Qt::TextWordWrap, toQString(figure.label));
      line.translate(0, label.height());
      QRect value = line;
      paintElided(painter, value, formatEvidenceValue(figure), getUiFont(), getTheme().text);
      paintDifference(painter, line.translated(0, line.height()), figure, Qt::AlignLeft);
      line.translate(0, line.height() * countLinesPerMetric(baseline_));
    }
  }

  /// The arrowhead is at the last point of `path`.
  static void paintArrow(QPainter& painter, QPolygonF path, Value utilizationPct) {
    const QPointF tip = path.last();
    const QLineF backward = QLineF(tip, path[path.size() - 2]).unitVector();
    const QPointF side(5 * backward.dy(), -5 * backward.dx());
    path.last() = backward.pointAt(9);
    const QColor color = getTheme().getUtilizationColor(utilizationPct);
    painter.setPen(QPen(color, 2 + std::min(utilizationPct.getNumberOr(0), 100.0) / 40,
                        Qt::SolidLine, Qt::FlatCap));
    painter.drawPolyline(path);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({tip, path.last() + side, path.last() - side}));
  }

  void paintLink(QPainter& painter, const MemoryLink& link) const {
    const QRect area = computeLinkRect(link);
    const int step = convertLinesToPixels(1);
    if (isCachedCopyLink(link)) {
      const double x = area.left() + step;
      paintArrow(painter, QPolygonF({QPointF(x, area.top()), QPointF(x, area.bottom())}),
                 link.utilizationPct);
      paintMetrics(painter,
                   {area.left() + 2 * step, area.top(), area.width() - 2 * step,
                    area.height() / countLinesPerMetric(baseline_)},
                   link.metrics, step);
      return;
    }
    const bool inward = computeBoxRect(link.to).left() < computeBoxRect(link.from).left();
    const double y = inward ? area.bottom() - 6 : area.top() + 6;
    QPolygonF path({QPointF(area.left(), y), QPointF(area.right(), y)});
    if (isL1BypassLink(link)) {
      const QRect l2 = computeBoxRect("l2");
      path.last().setX(l2.left() + l2.width() * (inward ? 0.4 : 0.6));
      path << QPointF(path.last().x(), l2.bottom() + 6);
    }
    if (inward) std::ranges::reverse(path);
    paintArrow(painter, path, link.utilizationPct);
    const int top = qRound(y) + (inward ? -5 - step * countLinesPerMetric(baseline_) *
                                                   static_cast<int>(link.metrics.size())
                                        : 5);
    paintMetrics(painter, {area.left() + 3, top, area.width() - 6, step}, link.metrics, step);
  }

  const MemoryDiagram& diagram_;
  const MemoryDiagram& baseline_;
};

}  // namespace

MemoryChart::MemoryChart() : ChartCard("memory", tr("Data on its way through memory")) {
  setCanvas(new MemoryCanvas(diagram_, baseline_));
}

void MemoryChart::setDiagram(const OrMissing<MemoryDiagram>& diagram,
                             const std::optional<MemoryDiagram>& baseline) {
  if (!diagram.result) {
    showExplanation(diagram.missing);
    return;
  }
  diagram_ = *diagram.result;
  baseline_ = baseline.value_or(MemoryDiagram());
  const double linesPerMetric = countLinesPerMetric(baseline_);
  double rowLines = 5;
  for (const MemoryBox& box : diagram_.boxes)
    rowLines =
        std::max(rowLines, 3.6 + (2.8 + linesPerMetric) * static_cast<double>(box.metrics.size()));
  for (const MemoryLink& link : diagram_.links)
    rowLines =
        std::max(rowLines, 1.8 + 2 * linesPerMetric * static_cast<double>(link.metrics.size()));
  showChart(
      tr("Orange starts at %1 of peak, and red at %2. For gray, no share of peak is known. A dash "
         "means not collected.")
          .arg(toPercentText(getUtilizationLimits().busy),
               toPercentText(getUtilizationLimits().atLimit)),
      convertLinesToPixels(2 * rowLines) + computeRowGap(diagram_, baseline_));
  update();
}

ChartData MemoryChart::getChartData() const {
  ChartData table{{tr("Location"), tr("Metric"), tr("Value"), tr("Unit")}, {}};
  const auto addRows = [&](const QString& componentName, Value utilization,
                           const std::vector<Evidence>& metricValues) {
    table.rows.push_back({componentName, tr("Utilization"), toChartCell(utilization), "%"});
    for (const Evidence& each : metricValues)
      table.rows.push_back(
          {componentName, toQString(each.label), toChartCell(each.value), toQString(each.unit)});
  };
  for (const MemoryBox& box : diagram_.boxes)
    addRows(toQString(box.id), box.utilizationPct, box.metrics);
  for (const MemoryLink& link : diagram_.links)
    addRows(toQString(link.from + " → " + link.to), link.utilizationPct, link.metrics);
  return table;
}

}  // namespace stallscope
