#pragma once

#include <QComboBox>
#include <QWidget>
#include <memory>
#include <string>
#include "core/analysis/runs/run_profiles.h"
#include "widgets/common/controls.h"
#include "widgets/common/notice_strip.h"
#include "widgets/common/rich_text.h"
#include "widgets/metrics/grid_view.h"
#include "widgets/run/run_activity_chart.h"
#include "widgets/run/run_part_selector.h"

namespace stallscope {

/// A whole run: busy and idle time, its kernels by their real share, and their profiles.
class RunView : public QWidget {
  Q_OBJECT

 public:
  RunView();

  /// `canAttach` is true if a profile is open.
  void setRun(std::shared_ptr<const ProfiledRun> run, bool canAttach);

  /// Selects the kernel of `launch`, where `report` is the run itself or a kernel's profile.
  void selectLaunch(const Report& report, std::size_t launch);

 signals:
  /// Passes a kernel's profile and its name, which locates it in the run if it has no profile.
  void kernelSelected(const stallscope::KernelProfile& profile, const std::string& kernel);
  void profileSelected(const std::string& path, std::size_t launch);
  void partSelected(const stallscope::RunPart& part);
  void attachRequested(const std::string& kernel);
  void detachRequested(const std::string& kernel);

 private:
  void fillGroupings();
  void listRows();
  void listFindings();
  void describeKernel();
  void selectKernelRow();

  std::shared_ptr<const ProfiledRun> run_;
  bool canAttach_ = false;
  std::size_t kernelIndex_ = 0;
  ElidedLabel* headline_;
  ElidedLabel* facts_;
  ElidedLabel* partFacts_;
  RunPartSelector* part_;
  NoticeStrip* notices_;
  RunActivityChart* activity_;
  QComboBox* grouping_;
  GridView* rows_;
  RichTextView* findings_;
  RichTextView* details_;
};

}  // namespace stallscope
