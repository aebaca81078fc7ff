#pragma once

#include <QLineEdit>
#include <QWidget>
#include <map>
#include <string>

#include "app/gui/dialogs/form_dialog.h"
#include "core/model/launch.h"

namespace stallscope {

/// Edits overrides for an AMD workload's sysinfo.csv. The file is not modified.
class DeviceDialog : public FormDialog {
  Q_OBJECT

 public:
  DeviceDialog(const Launch& launch, std::map<std::string, std::string> overrides, QWidget* parent);
  std::map<std::string, std::string> getOverrides() const;

 private:
  std::map<std::string, std::string> overrides_;
  std::map<std::string, QLineEdit*> fields_;
};

}  // namespace stallscope
