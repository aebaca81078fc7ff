#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QWidget>
#include <string>
#include <vector>

#include "app/gui/dialogs/form_dialog.h"
#include "app/gui/state/open_reports.h"
#include "app/gui/work/report_loader.h"

namespace stallscope {

/// Prompts for the target launch of each ambiguous CSV part, and attaches the part.
class AttachDialog : public FormDialog {
  Q_OBJECT

 public:
  AttachDialog(OpenReports& reports, OpenReport attachment, std::vector<PartCandidates> parts,
               QWidget* parent);

 signals:
  void openedStandalone(const std::string& path);

 private:
  void promptForNextPart();
  void attachToSelectedLaunch();

  OpenReports& reports_;
  OpenReport attachment_;
  std::vector<PartCandidates> parts_;  ///< The prompt is for the first.
  QLabel* question_;
  QLineEdit* filter_;
  QListWidget* launches_;
};

}  // namespace stallscope
