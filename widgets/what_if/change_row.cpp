#include "widgets/what_if/change_row.h"

#include <QLabel>
#include <QSizePolicy>
#include <QString>

#include "core/presentation/wording/what_if_wording.h"
#include "core/presentation/wording/wording.h"
#include "widgets/common/controls.h"
#include "widgets/common/gain_color.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

ChangeRow::ChangeRow(const LaunchModel& model, const WhatIfChange& change) {
  QLabel* title = makeWrappedLabel(TextRole::Body, toQString(formatChangeTitle(change)));
  auto* location = new ElidedLabel(TextRole::Muted);
  location->setFont(getCodeFont());
  location->setText(toQString(change.location));
  QLabel* outcome = setWidgetNames(
      makeWrappedLabel(TextRole::Muted, toQString(formatChangeOutcome(model, change))),
      "changeOutcome");
  if (change.noGainReason.empty()) {
    setTextColor(outcome, getGainColor(change.gain));
    outcome->setToolTip(makePlainToolTip(toQString(formatGain(change.gain))));
  }
  for (QLabel* label : {title, static_cast<QLabel*>(location), outcome}) {
    label->setTextInteractionFlags(Qt::NoTextInteraction);  // The checkbox gets the clicks.
    // Only the stretch factors set the widths, so that the columns of all rows align.
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
  }
  setObjectName(toQString("change:" + change.rule));
  setAccessibleName(joinNonEmptyTexts({title->text(), location->text(), outcome->text()}, ", "));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  setLayout(makeRowLayout({{title, 42}, {location, 18}, {outcome, 40}}, kPadding,
                          {convertLinesToPixels(1.6), 3, 0, 3}));
}

}  // namespace stallscope
