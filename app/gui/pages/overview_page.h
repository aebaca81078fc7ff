#pragma once

#include <QComboBox>
#include "app/gui/pages/tab_page.h"
#include "app/gui/state/run_queries.h"
#include "widgets/overview/overview_view.h"
#include "widgets/run/run_view.h"

namespace stallscope {

/// The whole report of the selected launch, or a run.
class OverviewPage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;
  /// Empty while the page displays a report instead of a run.
  const std::optional<OpenRun>& getDisplayedRun() const { return run_; }

 signals:
  /// The launch of a clicked finding is now selected.
  void findingSelected();
  void attachRequested(const std::string& kernel);

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  void selectKernelOfRun(const KernelProfile& profile, const std::string& kernel);
  void selectInFile(const QString& path);
  QWidget* buildRunView();
  void updateSubjectSelector();
  void refreshRun(const OpenRun& run);
  void refreshReport();

  OverviewView* view_ = nullptr;
  RunView* runView_ = nullptr;
  QComboBox* subject_ = nullptr;
  std::shared_ptr<const Launch> selectedLaunch_;
  QString selectedSubject_;
  std::optional<OpenRun> run_;
  std::shared_ptr<const ProfiledRun> displayedRun_;
  std::shared_ptr<const Overview> displayedOverview_;
  ResultSlot overview_{getSession().getResultCache(), this};
  ResultSlot files_{getSession().getResultCache(), this};
  ResultSlot profiledRun_{getSession().getResultCache(), this};
};

}  // namespace stallscope
