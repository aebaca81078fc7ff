#pragma once

#include <QDoubleSpinBox>
#include <QLabel>
#include <QWidget>
#include <array>
#include <optional>

#include "core/performance_model/transformations/launch_change.h"

namespace stallscope {

/// Editors for the block size, the registers and the shared memory of a launch.
class LaunchEditors : public QWidget {
  Q_OBJECT

 public:
  LaunchEditors();
  void setMachine(const Machine& machine);
  /// Shows `resources` in the editors that the user has not edited.
  void showResources(const KernelResources& resources);
  /// The values that the user has edited.
  const LaunchOverrides& getOverrides() const { return overrides_; }
  /// Emits no signal.
  void clearOverrides();

 signals:
  void overridesChanged();

 private:
  struct Editor {
    int KernelResources::* resource = nullptr;
    std::optional<int> LaunchOverrides::* overrideValue = nullptr;
    int unitSize = 1;  ///< The value of `resource` for an input of 1.
    QLabel* label = nullptr;
    QDoubleSpinBox* input = nullptr;
  };
  Editor makeEditor(const char* name, Editor editor);

  LaunchOverrides overrides_;
  std::array<Editor, 3> editors_;
};

}  // namespace stallscope
