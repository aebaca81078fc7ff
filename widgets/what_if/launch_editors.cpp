#include "widgets/what_if/launch_editors.h"

#include <QBoxLayout>
#include <QSignalBlocker>
#include <QStringList>

#include "core/vendor/amd/terminology.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

LaunchEditors::LaunchEditors()
    : editors_{
          makeEditor("whatIfBlockSize", {&KernelResources::blockSize, &LaunchOverrides::blockSize}),
          makeEditor("whatIfRegisters",
                     {&KernelResources::registersPerThread, &LaunchOverrides::registersPerThread}),
          makeEditor("whatIfSharedKiB", {&KernelResources::sharedBytesPerBlock,
                                         &LaunchOverrides::sharedBytesPerBlock, 1024})} {
  QBoxLayout* row = makeRowLayout({});
  for (const Editor& editor : editors_) {
    row->addWidget(editor.label);
    row->addWidget(editor.input);
    row->addSpacing(kPadding);
  }
  row->addStretch();
  setLayout(row);
}

LaunchEditors::Editor LaunchEditors::makeEditor(const char* name, Editor editor) {
  // Above the limits of every GPU, so that the error message can name the limit.
  constexpr double kMaxInput = 9999;
  editor.label = makePlainLabel(TextRole::Body);
  editor.input = setWidgetNames(new QDoubleSpinBox, name);
  editor.input->setButtonSymbols(QAbstractSpinBox::NoButtons);
  editor.input->setAlignment(Qt::AlignRight);
  editor.input->setLocale(getNumberLocale());
  editor.input->setDecimals(editor.unitSize > 1 ? 2 : 0);
  editor.input->setRange(0, kMaxInput);
  connect(editor.input, &QDoubleSpinBox::valueChanged, this, [this, editor](double value) {
    overrides_.*editor.overrideValue = qRound(value * editor.unitSize);
    editor.input->setFont(getUiFont(1, true));
    emit overridesChanged();
  });
  return editor;
}

void LaunchEditors::setMachine(const Machine& machine) {
  const QStringList titles = {tr("Threads per block"), tr("Registers per thread"),
                              tr("Shared memory (KiB)")};
  const std::array steps = {machine.warpSize, 8, 1};
  for (std::size_t index = 0; index < editors_.size(); ++index) {
    const QString title = toQString(applyVendorTerminology(
        machine.vendor, titles[static_cast<qsizetype>(index)].toStdString()));
    editors_[index].label->setText(title);
    editors_[index].input->setAccessibleName(title);
    editors_[index].input->setSingleStep(steps[index]);
  }
}

void LaunchEditors::showResources(const KernelResources& resources) {
  for (const Editor& editor : editors_) {
    if ((overrides_.*editor.overrideValue).has_value()) continue;
    const QSignalBlocker signalBlocker(editor.input);
    editor.input->setValue(1.0 * (resources.*editor.resource) / editor.unitSize);
  }
}

void LaunchEditors::clearOverrides() {
  overrides_ = {};
  for (const Editor& editor : editors_) editor.input->setFont(getUiFont());
}

}  // namespace stallscope
