#pragma once

#include <QListWidget>
#include <QWidget>
#include <string>
#include <vector>
#include "app/gui/dialogs/form_dialog.h"
#include "core/analysis/application/listed_report.h"
#include "core/analysis/runs/run_profiles.h"

namespace stallscope {

/// Prompts for the profiled kernel to link to a kernel of a run.
class ProfileDialog : public FormDialog {
  Q_OBJECT

 public:
  ProfileDialog(const std::string& kernel, const std::vector<ListedReport>& profiles,
                QWidget* parent);

  ProfileLink getSelectedLink() const { return links_.at(kernels_->currentRow()); }

 private:
  std::vector<ProfileLink> links_;
  QListWidget* kernels_;
};

}  // namespace stallscope
