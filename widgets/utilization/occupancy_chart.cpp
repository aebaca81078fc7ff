#include "widgets/utilization/occupancy_chart.h"

#include <QAbstractSpinBox>
#include <QToolButton>
#include <algorithm>

#include "core/base/value.h"
#include "core/model/launch.h"
#include "core/vendor/amd/terminology.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

OccupancyChart::OccupancyChart()
    : BarChart("occupancy", tr("Occupancy: what if")),
      result_(setWidgetNames(makePlainLabel(TextRole::Headline), "occupancyResult")),
      reported_(makeWrappedLabel(TextRole::Muted)) {
  auto* grid = new QGridLayout;
  grid->setColumnStretch(1, 1);
  addInput(grid, "blockSize", tr("Threads per block"), &KernelResources::blockSize, 1, 32);
  addInput(grid, "registers", tr("Registers per thread"), &KernelResources::registersPerThread, 0,
           8);
  addInput(grid, "sharedBytes", tr("Shared bytes per block"), &KernelResources::sharedBytesPerBlock,
           0, 1024);
  QToolButton* reset = makeLinkButton(tr("Reset"));
  connect(reset, &QToolButton::clicked, this, &OccupancyChart::resetInputs);
  addControl(reset);
  addSidePanel(makeColumnLayout({result_, reported_, grid, {}}, kGap, {0, kGap, 24, 0}));
}

void OccupancyChart::addInput(QGridLayout* grid, const char* id, const QString& label,
                              int KernelResources::* field, int minimum, int step) {
  const Input input{field, setWidgetNames(new QSlider(Qt::Horizontal), "", label),
                    setWidgetNames(new QSpinBox, id, label), makePlainLabel(TextRole::Body, label),
                    label};
  input.number->setButtonSymbols(QAbstractSpinBox::NoButtons);
  input.number->setAlignment(Qt::AlignRight);
  input.number->setMinimum(minimum);
  input.number->setSingleStep(step);
  input.slider->setMinimum(minimum);
  input.slider->setSingleStep(step);
  input.slider->setPageStep(step);
  const auto row = static_cast<int>(inputs_.size());
  grid->addWidget(input.label, row, 0);
  grid->addWidget(input.slider, row, 1);
  grid->addWidget(input.number, row, 2);
  connect(input.slider, &QSlider::valueChanged, input.number, &QSpinBox::setValue);
  connect(input.number, &QSpinBox::valueChanged, input.slider, &QSlider::setValue);
  connect(input.number, &QSpinBox::valueChanged, this, &OccupancyChart::emitResources);
  inputs_.push_back(input);
}

void OccupancyChart::setModel(const OrMissing<OccupancyModel>& model) {
  if (!model.result) {
    showExplanation(model.missing);
    return;
  }
  model_ = *model.result;
  reported_->setVisible(model_.reportedPct.isNumber());
  reported_->setText(
      tr("Theoretical occupancy in the report: %1").arg(toPercentText(model_.reportedPct)));
  resetInputs();
}

void OccupancyChart::resetInputs() {
  ignoreSignals_ = true;
  for (const Input& input : inputs_) {
    const int maximum = std::max(model_.maxResources.*input.field, model_.measured.*input.field);
    input.label->setText(
        toQString(applyVendorTerminology(model_.vendor, input.title.toStdString())));
    input.slider->setMaximum(maximum);
    input.number->setMaximum(maximum);
    input.number->setValue(model_.measured.*input.field);
  }
  ignoreSignals_ = false;
  emitResources();
}

void OccupancyChart::emitResources() {
  if (ignoreSignals_) return;
  KernelResources resources;
  for (const Input& input : inputs_) resources.*input.field = input.number->value();
  emit resourcesChanged(model_, resources);
}

void OccupancyChart::setOccupancy(const Occupancy& occupancy) {
  result_->setText(toPercentText(occupancy.percent));
  Bars bars{.categoryTitle = tr("Resource"),
            .valueTitle = model_.vendor == Vendor::Amd ? tr("Workgroups that fit on a CU")
                                                       : tr("Blocks that fit on an SM"),
            .series = {{tr("Limits occupancy"), getTheme().vermilion, {}},
                       {tr("Has room"), getTheme().accent, {}}},
            .note = toQString(occupancy.summary)};
  for (const OccupancyLimit& limit : occupancy.limits) {
    bars.categories << toQString(limit.label);
    bars.endLabels << QString::number(limit.blockCount);
    bars.series[0].values.push_back(limit.limiting ? Value(limit.blockCount) : Value());
    bars.series[1].values.push_back(limit.limiting ? Value() : Value(limit.blockCount));
  }
  setBars(bars);
}

}  // namespace stallscope
