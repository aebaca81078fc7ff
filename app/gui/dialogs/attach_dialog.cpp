#include "app/gui/dialogs/attach_dialog.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QString>

#include "core/analysis/application/kernels.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/model/report.h"
#include "core/source/kernel_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

AttachDialog::AttachDialog(OpenReports& reports, OpenReport attachment,
                           std::vector<PartCandidates> parts, QWidget* parent)
    : FormDialog(tr("Attach to a Launch"), parent),
      reports_(reports),
      attachment_(std::move(attachment)),
      parts_(std::move(parts)),
      question_(makeWrappedLabel(TextRole::Body)),
      filter_(makeSearchField(tr("Filter by kernel or launch number"))),
      launches_(setWidgetNames(new QListWidget, "attachTargets", tr("Launches"))) {
  launches_->setUniformItemSizes(true);
  setContent(makeColumnLayout({question_, filter_, launches_}));
  getButtonBox().setStandardButtons(QDialogButtonBox::Cancel);
  QPushButton* attach = setWidgetNames(
      getButtonBox().addButton(tr("Attach"), QDialogButtonBox::ActionRole), "attach");
  QPushButton* standaloneButton = setWidgetNames(
      getButtonBox().addButton(tr("Open on its own"), QDialogButtonBox::ActionRole), "openAlone");
  attach->setDefault(true);
  connect(attach, &QPushButton::clicked, this, &AttachDialog::attachToSelectedLaunch);
  connect(launches_, &QListWidget::itemDoubleClicked, attach, &QPushButton::click,
          Qt::QueuedConnection);
  connect(standaloneButton, &QPushButton::clicked, this, [this] {
    reports_.add(attachment_);
    accept();
    emit openedStandalone(attachment_.source.path);
  });
  connect(filter_, &QLineEdit::textChanged, this, &AttachDialog::promptForNextPart);
  promptForNextPart();
  launches_->setFocus();
}

void AttachDialog::promptForNextPart() {
  constexpr int kMaxListedLaunches = 1000;
  const PartCandidates& part = parts_.front();
  const QString name = joinNonEmptyTexts(
      {toQString(getBaseName(attachment_.source.path)),
       attachment_.getReport()->launches.size() > 1
           ? QString("#%1 ").arg(part.part) +
                 toQString(extractFunctionName(attachment_.getReport()->getKernelName(part.part)))
           : ""},
      " ");
  question_->setText((part.targets.empty()
                          ? tr("%1 matches no open launch. Which one does it belong to?")
                          : tr("%1 matches several launches. Which one does it belong to?"))
                         .arg(name));
  launches_->clear();
  const auto addLaunchItem = [this](const Report& report, std::size_t launch) {
    if (launches_->count() == kMaxListedLaunches) return;
    const QString text = joinNonEmptyTexts(
        {QString("#%1 ").arg(launch) + toQString(extractFunctionName(report.getKernelName(launch))),
         toDurationText(report.launches[launch].durationNs), toQString(getBaseName(report.path))});
    if (!text.contains(filter_->text(), Qt::CaseInsensitive)) return;
    (new QListWidgetItem(text, launches_))
        ->setData(Qt::UserRole, QVariantList{toQString(report.path), qulonglong{launch}});
  };
  for (const PartCandidates::Target& target : part.targets) {
    const OpenReport* report = reports_.find(target.path);
    if (report != nullptr && target.launch < report->getReport()->launches.size())
      addLaunchItem(*report->getReport(), target.launch);
  }
  for (const OpenReport& report : reports_.getAll()) {
    if (!part.targets.empty() || report.getReport()->content != ReportContent::Launches) continue;
    for (std::size_t launch = 0; launch < report.getReport()->launches.size(); ++launch)
      addLaunchItem(*report.getReport(), launch);
  }
  launches_->setCurrentRow(0);
}

void AttachDialog::attachToSelectedLaunch() {
  if (launches_->currentItem() == nullptr) return;
  const QVariantList target = launches_->currentItem()->data(Qt::UserRole).toList();
  const PartCandidates::Target selectedTarget{target[0].toString().toStdString(),
                                              target[1].toUInt()};
  reports_.attachParts(attachment_, {PartCandidates{parts_.front().part, {selectedTarget}}});
  if (parts_.size() == 1) {
    accept();
    return;
  }
  parts_.erase(parts_.begin());
  promptForNextPart();
}

}  // namespace stallscope
