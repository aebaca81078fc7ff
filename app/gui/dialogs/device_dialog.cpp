#include "app/gui/dialogs/device_dialog.h"

#include <QFormLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QString>
#include <algorithm>
#include <vector>

#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {
namespace {

/// Accepts '.' or ',' as decimal separator, so three fraction digits would be ambiguous.
bool isPlainNumberOrEmpty(const QString& text) {
  static const QRegularExpression kPlainNumberPattern(R"(^([1-9]\d{0,8}([.,]\d{0,2})?)?$)");
  return text.trimmed().contains(kPlainNumberPattern);
}

}  // namespace

DeviceDialog::DeviceDialog(const Launch& launch, std::map<std::string, std::string> overrides,
                           QWidget* parent)
    : FormDialog(tr("Device Values"), parent), overrides_(std::move(overrides)) {
  const std::vector<std::pair<std::string, QString>> columns = {
      {"cu_per_gpu", tr("Compute units")},
      {"num_xcd", tr("Dies (XCDs)")},
      {"se_per_gpu", tr("Shader engines")},
      {"total_l2_chan", tr("L2 channels")},
      {"max_sclk", tr("Peak clock in MHz")},
      {"hbm_bw", tr("HBM bandwidth in GB/s")},
      {"max_waves_per_cu", tr("Waves per compute unit")}};
  QLabel* hint = makeWrappedLabel(
      TextRole::Strong,
      tr("Write a positive number without digit grouping, such as 1700 or 1638.4."));
  hint->hide();
  auto* form = new QFormLayout;
  for (const auto& [column, label] : columns) {
    QLineEdit* field = setWidgetNames(new QLineEdit, column.c_str(), label);
    field->setPlaceholderText(toNumberText(launch.metrics.getValue("$" + column))
                                  .remove(getNumberLocale().groupSeparator()));
    connect(field, &QLineEdit::textChanged, this, [this, hint] {
      const bool allValid = std::all_of(fields_.begin(), fields_.end(), [](const auto& entry) {
        return isPlainNumberOrEmpty(entry.second->text());
      });
      hint->setVisible(!allValid);
      getButtonBox().button(QDialogButtonBox::Ok)->setEnabled(allValid);
    });
    field->setToolTip(toQString(column));
    if (overrides_.contains(column)) field->setText(toQString(overrides_.at(column)));
    form->addRow(label, field);
    fields_[column] = field;
  }
  setContent(makeColumnLayout(
      {makeWrappedLabel(TextRole::Muted, tr("The gray values are in use. What you enter "
                                            "replaces them; sysinfo.csv stays as it is.")),
       form, hint}));
}

std::map<std::string, std::string> DeviceDialog::getOverrides() const {
  std::map<std::string, std::string> values = overrides_;
  for (const auto& [column, field] : fields_)
    values[column] = field->text().trimmed().replace(',', '.').toStdString();
  std::erase_if(values, [](const auto& entry) { return entry.second.empty(); });
  return values;
}

}  // namespace stallscope
