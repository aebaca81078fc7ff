#include "app/gui/dialogs/profile_dialog.h"

#include <QDialog>
#include "core/base/paths.h"
#include "core/source/kernel_names.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"

namespace stallscope {

ProfileDialog::ProfileDialog(const std::string& kernel, const std::vector<ListedReport>& profiles,
                             QWidget* parent)
    : FormDialog(tr("Attach a Profile"), parent),
      kernels_(setWidgetNames(new QListWidget, "profiledKernels", tr("Profiled kernels"))) {
  kernels_->setUniformItemSizes(true);
  for (const auto& [report, groups] : profiles) {
    for (const KernelGroup& group : *groups) {
      links_.push_back({kernel, report->path, group.typicalLaunch, group.kernel});
      kernels_->addItem(
          joinNonEmptyTexts({toQString(group.shortName),
                             toDurationText(report->launches[group.typicalLaunch].durationNs),
                             toQString(getBaseName(report->path))}));
    }
  }
  kernels_->setCurrentRow(0);
  setContent(makeColumnLayout(
      {makeWrappedLabel(
           TextRole::Body,
           tr("Which of these is a profile of %1?").arg(toQString(extractFunctionName(kernel)))),
       kernels_}));
  connect(kernels_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
}

}  // namespace stallscope
