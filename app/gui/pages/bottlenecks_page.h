#pragma once

#include "app/gui/pages/tab_page.h"
#include "app/gui/work/source_finder.h"
#include "widgets/bottlenecks/bottlenecks_view.h"

namespace stallscope {

/// The verdict, the findings and the tree of the selected launch, or of its whole kernel.
class BottlenecksPage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;
  bool focusSearch() override;
  void showRule(const QString& rule) { view_->showRule(rule.toStdString()); }
  /// The selected source line; `file` is empty if there is none.
  CodeLocation getCurrentLine() const;

 signals:
  void chartRequested(const QString& chart);
  void termRequested(const QString& term);
  void codeRequested(const stallscope::CodeLocation& location, const std::string& reason);
  void whatIfRequested(const std::string& rule);
  void editRequested();
  void sourceDirectoryRequested();

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  /// The inputs of the view. Other session changes do not reset its selection or scroll position.
  struct ViewInputs {
    std::shared_ptr<const Analysis> launch;
    bool wholeKernel = false;
    Preferences preferences;
    std::vector<std::string> sourceRoots;
    bool operator==(const ViewInputs&) const = default;
  };
  void showLaunch(const std::shared_ptr<const Analysis>& analysis);
  void fetchComparison();
  /// Lists the instructions of the lines of `file`, whose text was not found.
  void fetchInstructions(const std::string& file);
  void showAnalysis(const std::shared_ptr<const Analysis>& analysis, std::vector<Notice> notices);

  BottlenecksView* view_ = nullptr;
  ViewInputs viewInputs_;
  std::shared_ptr<const Analysis> displayedAnalysis_;
  ResultSlot launch_{getSession().getResultCache(), this};
  ResultSlot group_{getSession().getResultCache(), this};
  ResultSlot comparison_{getSession().getResultCache(), this};
  ResultSlot instructions_{getSession().getResultCache(), this};
  SourceFinder sources_;
};

}  // namespace stallscope
