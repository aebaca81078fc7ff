#include "widgets/imbalance/imbalance_view.h"

#include <QCompleter>
#include <QStringList>
#include <algorithm>

#include "core/presentation/wording/wording.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

ImbalanceView::ImbalanceView()
    : headline_(setWidgetNames(new ElidedLabel(TextRole::Headline), "imbalanceVerdict")),
      cause_(setWidgetNames(makeLinkButton(), "imbalanceCause")),
      ranges_(new RangeChart("imbalance", tr("Balance over the chip"))),
      bars_(new UnitBarsChart),
      units_(makeComboBox(tr("Kind of unit"))),
      residency_(new ResidencyChart),
      heatMap_(new HeatMapChart),
      waves_(new WaveChart),
      activity_(new ActivityChart),
      metric_(new RangeChart("metric-range", tr("Spread of any metric"))),
      metrics_(setWidgetNames(makeComboBox(tr("Metric")), "rangeMetric")) {
  bars_->addControl(units_);
  metrics_->setEditable(true);
  metrics_->setInsertPolicy(QComboBox::NoInsert);
  metrics_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  metrics_->setMinimumContentsLength(32);
  metrics_->completer()->setFilterMode(Qt::MatchContains);
  metrics_->completer()->setCompletionMode(QCompleter::PopupCompletion);
  metric_->addSelector(metrics_);

  setLayout(makeColumnLayout(
      {headline_, makeRowLayout({cause_, {}}),
       makeScrollArea(makeColumnLayout({ranges_,
                                        bars_,
                                        residency_,
                                        heatMap_,
                                        makeRowLayout({{waves_, 1}, {activity_, 1}}),
                                        metric_,
                                        {}}))}));
  connect(cause_, &QToolButton::clicked, this, [this] { emit findingRequested(causeRule_); });
  connect(units_, &QComboBox::activated, this, &ImbalanceView::showSelectedUnit);
  connect(metrics_, &QComboBox::textActivated, this, &ImbalanceView::metricSelected);
}

void ImbalanceView::setImbalance(const ImbalanceSet& imbalance) {
  QStringList notes;
  measured_.clear();
  units_->clear();
  for (const Imbalance& unit : imbalance.units) {
    if (unit.costly || !unit.values.empty())
      notes << toQString(getHardwareUnitLabel(unit) + ": " + formatImbalanceSummary(unit));
    if (unit.values.empty()) continue;
    measured_.push_back(unit);
    units_->addItem(toQString(getHardwareUnitLabel(unit)));
  }
  for (const Missing& missing : imbalance.missing) notes << toQString(missing.reason);

  headline_->setText(toQString(formatImbalanceHeadline(imbalance)));
  if (imbalance.units.empty()) {
    ranges_->showExplanation(imbalance.missing.empty()
                                 ? Missing()
                                 : Missing{.reason = notes.join(' ').toStdString(),
                                           .command = imbalance.missing.front().command});
  } else {
    ranges_->setUnits(imbalance.units, notes.join('\n'));
  }
  units_->setVisible(measured_.size() > 1);
  bars_->setVisible(!measured_.empty());
  heatMap_->setVisible(!measured_.empty());
  showSelectedUnit();
}

void ImbalanceView::setCause(const Finding* finding) {
  cause_->setVisible(finding != nullptr);
  if (finding == nullptr) return;
  causeRule_ = toQString(finding->rule);
  // The generic finding names no cause: its title repeats the headline.
  const QString prefix = finding->rule == "imbalance"
                             ? tr("What to try")
                             : tr("Likely cause: %1").arg(toQString(finding->title));
  cause_->setText(
      joinNonEmptyTexts({prefix, toQString(formatGain(finding->gain))}).replace("&", "&&"));
}

void ImbalanceView::showSelectedUnit() {
  if (measured_.empty()) return;
  bars_->setUnit(measured_[units_->currentIndex()]);
  emit unitSelected(measured_[units_->currentIndex()]);
}

void ImbalanceView::setMetricNames(const std::vector<std::string>& names) {
  const QString selectedMetric = metrics_->currentText();
  QStringList texts;
  for (const std::string& name : names) texts << toQString(name);
  metrics_->clear();
  metrics_->addItems(texts);
  metrics_->setVisible(!names.empty());
  if (names.empty()) {
    metric_->showExplanation(
        tr("This launch has no metric with a minimum, an average and a maximum."));
    return;
  }
  const int metricIndex = metrics_->findText(selectedMetric);
  metrics_->setCurrentIndex(
      metricIndex >= 0 ? metricIndex
                       : std::max(0, metrics_->findText("inst_executed", Qt::MatchEndsWith)));
  emit metricSelected(metrics_->currentText());
}

void ImbalanceView::setMetric(const OrMissing<MetricRange>& range) {
  if (range.result) {
    metric_->setMetric(*range.result);
  } else {
    metric_->showExplanation(range.missing);
  }
}

}  // namespace stallscope
