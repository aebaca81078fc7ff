#include "widgets/imbalance/wave_chart.h"

#include <qcustomplot.h>

#include <QBrush>
#include <QPen>
#include <QSharedPointer>
#include <algorithm>

#include "core/vendor/amd/terminology.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

WaveChart::WaveChart() : PlotCard("waves", tr("How the grid fills the GPU (a model)")) {
  for (QCPAxis* axis : {getPlot().xAxis, getPlot().yAxis}) {
    auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    axis->setTicker(ticker);
    axis->grid()->setVisible(false);
  }
}

void WaveChart::setModel(const OrMissing<WaveModel>& model) {
  constexpr double kMaxVisibleWaves = 12;
  if (!model.result) {
    showExplanation(model.missing);
    return;
  }
  model_ = *model.result;
  const double waveCount = model_.fullWaveCount + (model_.lastWaveBlocks > 0 ? 1 : 0);
  const double first = std::max(0.0, waveCount - kMaxVisibleWaves) + 1;
  const QString waveTerm = model_.vendor == Vendor::Amd ? tr("Round") : tr("Wave");
  beginPlot(first > 1 ? tr("%1 (the last %2 of %3)")
                            .arg(waveTerm, toNumberText(kMaxVisibleWaves), toNumberText(waveCount))
                      : waveTerm,
            applyVendorTerms(tr("Blocks running")));
  const QBrush running(applyOpacity(getTheme().accent, 0.75));
  const QBrush idle(applyOpacity(getTheme().orange, 0.25));
  addLegendSwatch(tr("Running"), running);
  if (model_.lastWaveBlocks > 0) addLegendSwatch(tr("Idle"), idle);
  for (int waveOffset = 0; waveOffset <= waveCount - first; ++waveOffset) {
    const double wave = first + waveOffset;
    const double blockCount =
        wave <= model_.fullWaveCount ? model_.blocksPerWave : model_.lastWaveBlocks;

    if (wave > model_.fullWaveCount) {
      addBox(QRectF(wave - 0.46, blockCount, 0.92, model_.blocksPerWave - blockCount), idle)
          ->setPen(QPen(getTheme().orange));
    }
    addBox(QRectF(wave - 0.46, 0, 0.92, blockCount), running)->setPen(QPen(getTheme().accent));
  }
  getPlot().xAxis->setRange(first - 0.55, waveCount + 0.55);
  getPlot().yAxis->setRange(0, model_.blocksPerWave * 1.03);
  endPlot(toQString(model_.summary), convertLinesToPixels(12));
}

QString WaveChart::applyVendorTerms(const QString& text) const {
  return toQString(applyVendorTerminology(model_.vendor, text.toStdString()));
}

ChartData WaveChart::getChartData() const {
  return {{tr("Figure"), tr("Value")},
          {{applyVendorTerms(tr("Blocks")), model_.blockCount},
           {applyVendorTerms(tr("Blocks in a full wave")), model_.blocksPerWave},
           {applyVendorTerms(tr("Full waves")), model_.fullWaveCount},
           {applyVendorTerms(tr("Blocks in the partial wave")), model_.lastWaveBlocks},
           {applyVendorTerms(tr("Smaller grid that fills every wave")),
            toChartCell(model_.smallerGrid)},
           {applyVendorTerms(tr("Larger grid that fills every wave")),
            toChartCell(model_.largerGrid)}}};
}

}  // namespace stallscope
