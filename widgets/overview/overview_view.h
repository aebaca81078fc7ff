#pragma once

#include <QString>
#include <QWidget>
#include <memory>
#include <string>
#include <vector>

#include "core/analysis/application/kernels.h"
#include "core/analysis/application/overview.h"
#include "widgets/charts/bar_chart.h"
#include "widgets/common/rich_text.h"

namespace stallscope {

/// A whole report: where its time goes, and what to change first.
class OverviewView : public QWidget {
  Q_OBJECT

 public:
  OverviewView();
  /// Shows `message` until there is an overview.
  void setPending(const QString& message);
  void setOverview(std::shared_ptr<const Overview> overview);
  void highlightKernel(const std::string& kernel);
  /// Hidden unless several files have the kernel.
  void setFiles(std::vector<KernelInFile> files, const std::string& currentPath);

 signals:
  void kernelClicked(std::size_t launch);
  void launchClicked(std::size_t launch);
  void fileClicked(const QString& path);

 private:
  void drawKernels();
  void listFindings();

  std::shared_ptr<const Overview> overview_;
  std::string highlightedKernel_;
  std::vector<KernelInFile> files_;
  BarChart* kernels_;
  RichTextView* findings_;
  BarChart* acrossFiles_;
};

}  // namespace stallscope
