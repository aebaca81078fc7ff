#include "widgets/bottlenecks/finding_card.h"

#include <QPainter>
#include <QPen>
#include <QSizePolicy>
#include <QString>
#include <algorithm>

#include "core/presentation/wording/what_if_wording.h"
#include "core/presentation/wording/wording.h"
#include "core/profile/lines/source_lines.h"
#include "widgets/common/gain_color.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

FindingCard::FindingCard(int rank)
    : rank_(rank),
      title_(new ElidedLabel(TextRole::Strong)),
      gain_(setWidgetNames(new ElidedLabel(TextRole::Strong), "findingGain")),
      gainDetail_(new ElidedLabel(TextRole::Muted)),
      locationLabel_(new ElidedLabel(TextRole::Muted)),
      whatIf_(makeLinkButton(tr("What if…"))) {
  setObjectName(QString("finding%1").arg(rank));
  setCheckable(true);
  setCursor(Qt::PointingHandCursor);
  setAttribute(Qt::WA_Hover);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
  locationLabel_->setFont(getCodeFont());
  gainDetail_->setFont(getUiFont(0.94));
  whatIf_->setObjectName(QString("whatIf%1").arg(rank));
  whatIf_->setToolTip(tr("Try this change on the time model"));
  connect(whatIf_, &QToolButton::clicked, this, &FindingCard::whatIfRequested);
  setLayout(makeColumnLayout({makeRowLayout({title_}, 0, {convertLinesToPixels(1.55), 0, 0, 0}),
                              gain_,
                              gainDetail_,
                              {},
                              makeRowLayout({locationLabel_, {}, whatIf_})},
                             2, {kPadding, 7, kPadding, 4}));
}

void FindingCard::setFinding(const Finding& finding, const WhatIfModel* whatIf) {
  const Gain& gain = finding.gain;
  title_->setText(toQString(finding.title));
  setOptionalText(gain_, toQString(formatTimeAfter(
                             whatIf != nullptr ? whatIf->model.durationNs : Value(), gain)));
  setTextColor(gain_, getGainColor(gain));
  setOptionalText(
      gainDetail_,
      joinNonEmptyTexts({gain.afterNs.isNumber() && gain.isUncertain() ? tr("Uncertain") : "",
                         toQString(finding.size), toQString(formatNextLimiter(gain))}));
  whatIf_->setVisible(whatIf != nullptr &&
                      std::ranges::contains(whatIf->changes, finding.rule, &WhatIfChange::rule));
  locationTexts_.clear();
  if (!finding.lines.empty()) {
    const CodeLocation& location = finding.lines.front();
    locationTexts_ << toQString(formatSourceLabel(location));
    if (location.line > 0) locationTexts_ << tr("line %1").arg(location.line);
    if (location.offset) locationTexts_ << "0x" + QString::number(*location.offset, 16);
  }
  fitTexts();
  setAccessibleName(joinNonEmptyTexts(
      {title_->text(), gain_->text(), gainDetail_->text(), locationTexts_.value(0)}, ", "));
  setToolTip(makePlainToolTip(
      joinNonEmptyTexts({toQString(finding.advice), toQString(formatGain(gain))}, "\n\n")));
}

void FindingCard::fitTexts() {
  // Before the first layout, width() is not valid.
  const int availableWidth = std::max(width(), convertLinesToPixels(12)) - 2 * kPadding;
  title_->setLineCount(title_->countLinesForWidth(availableWidth - convertLinesToPixels(1.55)));
  for (ElidedLabel* label : {gain_, gainDetail_})
    label->setLineCount(label->countLinesForWidth(availableWidth));
  const int linkWidth = whatIf_->isHidden() ? 0 : whatIf_->sizeHint().width();
  const auto fitting = std::ranges::find_if(locationTexts_, [&](const QString& location) {
    return locationLabel_->fontMetrics().horizontalAdvance(location) + linkWidth + 3 * kGap <=
           availableWidth;
  });
  locationLabel_->setText(fitting != locationTexts_.end() ? *fitting : "");
}

void FindingCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const bool isHighlighted = isChecked() || underMouse() || hasFocus();
  painter.setPen(
      QPen(isHighlighted ? getTheme().accent : getTheme().border, isChecked() ? 1.5 : 1));
  painter.setBrush(getTheme().surface);
  const double inset = painter.pen().widthF() / 2;
  painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 8, 8);

  const double size = convertLinesToPixels(1.15);
  const QRectF badge(kPadding, title_->y() + (convertLinesToPixels(1) - size) / 2, size, size);
  painter.setPen(Qt::NoPen);
  painter.setBrush(rank_ == 1 ? getTheme().accent : getTheme().selection);
  painter.drawEllipse(badge);
  painter.setPen(rank_ == 1 ? getTheme().surface : getTheme().accent);
  painter.setFont(getUiFont(0.85, true));
  painter.drawText(badge, Qt::AlignCenter, QString::number(rank_));
}

}  // namespace stallscope
