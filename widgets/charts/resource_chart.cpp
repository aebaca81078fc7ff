#include "widgets/charts/resource_chart.h"

#include <QPaintEvent>
#include <QPainter>
#include <QRect>
#include <algorithm>
#include <utility>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

int getResourceRowHeight() { return convertLinesToPixels(1.4); }

class ResourceCanvas : public QWidget {
 public:
  explicit ResourceCanvas(const ResourceTimes& times) : times_(times) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    int labelWidth = 0;
    double maxNs = 0;
    for (const ResourceRow& row : times_.rows) {
      labelWidth =
          std::max(labelWidth, QFontMetrics(getUiFont(1, true)).horizontalAdvance(row.label));
      for (const Value timeNs : row.timesNs) maxNs = std::max(maxNs, timeNs.getNumberOr(0));
    }
    labelWidth += 2 * kGap;
    const int columnCount = std::max(1, static_cast<int>(times_.columns.size()));
    const bool hasDifferences = std::ranges::any_of(
        times_.rows, [](const ResourceRow& row) { return !row.difference.text.isEmpty(); });
    const int columnWidth =
        (width() - labelWidth - (hasDifferences ? convertLinesToPixels(5.5) : 0)) / columnCount;
    const auto getCell = [&](int column, int top) {
      return QRect(labelWidth + column * columnWidth, top, columnWidth - kGap,
                   getResourceRowHeight());
    };
    int top = 0;
    if (columnCount > 1) {
      for (int column = 0; column < columnCount; ++column) {
        QRect cell = getCell(column, top);
        paintElided(painter, cell, times_.columns[column].title, getUiFont(), getTheme().muted);
      }
      top += getResourceRowHeight();
    }
    for (const ResourceRow& row : times_.rows) {
      QRect labelArea(0, top, labelWidth, getResourceRowHeight());
      paintElided(painter, labelArea, row.label, getUiFont(1, row.isTotal), getTheme().text);
      for (int column = 0; column < columnCount; ++column)
        paintTime(painter, getCell(column, top), row, column, maxNs);
      QRect tagArea(0, top, width(), getResourceRowHeight());
      paintTag(painter, tagArea, row.difference.text, row.difference.color);
      top += getResourceRowHeight();
    }
  }

 private:
  void paintTime(QPainter& painter, QRect cell, const ResourceRow& row, int column,
                 double maxNs) const {
    const Value timeNs = row.timesNs[column];
    const bool isLimiter = !row.isTotal && row.label == times_.columns[column].limiter;
    const QColor color = row.isTotal ? getTheme().muted
                         : isLimiter ? getTheme().vermilion
                                     : getTheme().accent;
    int tagWidth = 0;
    for (const ResourceColumn& each : times_.columns)
      tagWidth = std::max(tagWidth, fontMetrics().horizontalAdvance(each.limiterTag));
    const int barWidth = std::max(1, cell.width() - tagWidth - convertLinesToPixels(5.5));
    paintBar(painter, QRectF(cell.left(), cell.center().y() - 4, barWidth, 10),
             (100 * timeNs / maxNs).getNumberOr(0), color);
    cell.adjust(barWidth + kGap, 0, 0, 0);
    paintElided(painter, cell, toDurationText(timeNs), getUiFont(1, row.isTotal), getTheme().text);
    cell.adjust(kGap, 0, 0, 0);
    if (isLimiter)
      paintElided(painter, cell, times_.columns[column].limiterTag, getUiFont(0.92),
                  getTheme().computeTextColor(color));
  }

  const ResourceTimes& times_;
};

}  // namespace

ResourceChart::ResourceChart(const char* id) : ChartCard(id, tr("Time that each resource needs")) {
  setCanvas(new ResourceCanvas(times_));
}

void ResourceChart::setTimes(ResourceTimes times) {
  times_ = std::move(times);
  const int rowCount = static_cast<int>(times_.rows.size()) + (times_.columns.size() > 1 ? 1 : 0);
  showChart(times_.note, rowCount * getResourceRowHeight());
  update();
}

ChartData ResourceChart::getChartData() const {
  ChartData table{{tr("Resource")}, {}};
  for (const ResourceColumn& column : times_.columns)
    table.columns << column.title + " (ns)" << column.limiterTag;
  for (const ResourceRow& row : times_.rows) {
    QVariantList& cells = table.rows.emplace_back(QVariantList{row.label});
    for (std::size_t column = 0; column < times_.columns.size(); ++column)
      cells << toChartCell(row.timesNs[column]) << (row.label == times_.columns[column].limiter);
  }
  return table;
}

}  // namespace stallscope
