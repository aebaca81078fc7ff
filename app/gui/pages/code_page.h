#pragma once

#include "app/gui/pages/tab_page.h"
#include "app/gui/work/source_finder.h"
#include "widgets/code/code_view.h"

namespace stallscope {

/// The machine code of the selected launch.
class CodePage : public TabPage {
  Q_OBJECT

 public:
  using TabPage::TabPage;

  bool focusSearch() override;
  /// Filters the samples by stall `reason`; an empty `reason` shows all.
  void setReason(const std::string& reason);
  void showLocation(const CodeLocation& location) { view_->showLocation(location); }
  /// The selected source line; `file` is empty if there is none.
  CodeLocation getCurrentLine() const {
    return view_ != nullptr ? view_->getCurrentLine() : CodeLocation();
  }

 signals:
  void editRequested();
  void sourceDirectoryRequested();

 protected:
  QWidget* buildView() override;
  void refresh() override;

 private:
  void fetchCode(const std::shared_ptr<const Analysis>& analysis);
  void showCode(const CodeViewData& code, const Analysis& analysis);
  void setAssumedBlock(const Extent& block);

  CodeView* view_ = nullptr;
  std::string reason_;
  std::shared_ptr<const CodeHeat> displayedHeat_;
  std::vector<std::string> sourceRoots_;
  ResultSlot analysis_{getSession().getResultCache(), this};
  ResultSlot listing_{getSession().getResultCache(), this};
  ResultSlot heat_{getSession().getResultCache(), this};
  SourceFinder sources_;
};

}  // namespace stallscope
