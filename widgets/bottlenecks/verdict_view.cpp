#include "widgets/bottlenecks/verdict_view.h"

#include <QPaintEvent>
#include <QPainter>
#include <QRect>
#include <QString>
#include <algorithm>

#include "core/presentation/wording/wording.h"
#include "widgets/common/bar_delegate.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {
namespace {

class VerdictGauges : public QWidget {
 public:
  explicit VerdictGauges(const std::array<Share, 2>& shares) : shares_(shares) {
    setFixedWidth(convertLinesToPixels(15));
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    const int pitch = convertLinesToPixels(1.25);
    int labelWidth = 0;
    for (const Share& share : shares_)
      labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(toQString(share.label)));
    QRect line(0, height() / 2 - pitch, width() - 2, pitch);
    for (const Share& share : shares_) {
      painter.setPen(getTheme().muted);
      painter.drawText(line, Qt::AlignVCenter, toQString(share.label));
      painter.setPen(getTheme().text);
      painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                       share.percent.isNumber() ? toPercentText(share.percent) : "–");
      paintBar(painter,
               QRectF(labelWidth + kGap, line.center().y() - 2,
                      width() - labelWidth - convertLinesToPixels(3.9), 7),
               share.percent.getNumberOr(0), getTheme().getUtilizationColor(share.percent));
      line.translate(0, pitch);
    }
  }

 private:
  const std::array<Share, 2>& shares_;
};

}  // namespace

VerdictView::VerdictView()
    : headline_(setWidgetNames(new ElidedLabel(TextRole::Headline), "verdict")),
      detail_(new ElidedLabel(TextRole::Muted)),
      gauges_(new VerdictGauges(shares_)) {
  setLayout(
      makeRowLayout({{makeColumnLayout({headline_, detail_}, 2), 1}, gauges_}, 20, {2, 0, 0, 0}));
}

void VerdictView::resizeEvent(QResizeEvent* /*event*/) { fitDetail(); }

void VerdictView::fitDetail() {
  detail_->setLineCount(detail_->fitsOneLine(width() - gauges_->width() - 22) ? 1 : 2);
}

void VerdictView::setBound(const Bound& bound) {
  headline_->setText(toQString(formatBoundHeadline(bound)));
  detail_->setText(toQString(formatBoundDetail(bound)));
  fitDetail();
  shares_ = {Share{"", tr("Compute").toStdString(), bound.computePct},
             Share{"", tr("Memory").toStdString(), bound.memoryPct}};
  const QString text =
      tr("The busiest compute unit is at %1 of its peak, and the busiest memory unit at %2.")
          .arg(toPercentText(bound.computePct), toPercentText(bound.memoryPct));
  gauges_->setToolTip(makePlainToolTip(text));
  gauges_->setAccessibleName(text);
  gauges_->setVisible(bound.computePct.isNumber() || bound.memoryPct.isNumber());
  gauges_->update();
}

}  // namespace stallscope
