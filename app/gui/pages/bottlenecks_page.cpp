#include "app/gui/pages/bottlenecks_page.h"

#include "app/gui/state/queries.h"
#include "widgets/details/details_view.h"
#include "widgets/source/source_view.h"

namespace stallscope {

QWidget* BottlenecksPage::buildView() {
  view_ = new BottlenecksView;
  view_->getDetailsView().setGlossary(loadGlossary());
  watchJobProgress(launch_);
  watchJobFailures(group_);
  SourceView* source = &view_->getSourceView();
  connect(&view_->getDetailsView(), &DetailsView::chartRequested, this,
          &BottlenecksPage::chartRequested);
  connect(&view_->getDetailsView(), &DetailsView::termRequested, this,
          &BottlenecksPage::termRequested);
  connect(&view_->getDetailsView(), &DetailsView::codeRequested, this,
          &BottlenecksPage::codeRequested);
  connect(&view_->getTreeView(), &StallTreeView::nodeActivated, this, [this](const TreeNode& node) {
    if (node.kind == NodeKind::Source && node.location.offset)
      emit codeRequested(node.location, node.reason);
  });
  connect(view_, &BottlenecksView::whatIfRequested, this, &BottlenecksPage::whatIfRequested);
  connect(source, &SourceView::editRequested, this, &BottlenecksPage::editRequested);
  connect(source, &SourceView::sourceDirectoryRequested, this,
          &BottlenecksPage::sourceDirectoryRequested);
  connect(source, &SourceView::rollUpToggled, &getSession(), &Session::setRollUp);
  connect(source, &SourceView::textRequested, this,
          [this](const SourceFile& file) { sources_.find(file, getSession().getSourceRoots()); });
  connect(&sources_, &SourceFinder::sourceFound, source, &SourceView::setText);
  connect(&sources_, &SourceFinder::sourceFound, this,
          [this](const std::string& file, const SourceText& text) {
            if (!text.text) fetchInstructions(file);
          });
  for (const ResultSlot* job : {&comparison_, &instructions_})
    connect(job, &BackgroundJob::failed, &getSession(), &Session::failed);
  connect(&group_, &BackgroundJob::progressDelayElapsed, this, [this] {
    showAnalysis(viewInputs_.launch,
                 {{"pending",
                   tr("Weighing all launches of this kernel. Until then, this is a typical launch.")
                       .toStdString()}});
  });
  return view_;
}

void BottlenecksPage::fetchInstructions(const std::string& file) {
  if (!getSession().getSelection()) return;
  instructions_.fetch(makeListingQuery(getSession()),
                      [this, file](const std::shared_ptr<const CodeListing>& listing) {
                        instructions_.fetch(
                            makeCodeHeatQuery(getSession(), listing, ""),
                            [this, file, listing](const std::shared_ptr<const CodeHeat>& heat) {
                              view_->getSourceView().setInstructions(file, *listing, *heat);
                            });
                      });
}

void BottlenecksPage::fetchComparison() {
  const auto query = makeComparisonQuery(getSession());
  // The tree of a whole kernel is not that of the compared launch.
  if (!query || getSession().getSelection().wholeKernel ||
      findComparableBaseline(getSession()) == nullptr)
    return;
  comparison_.fetch(
      *query, [this](const auto& comparison) { view_->getTreeView().setComparison(comparison); });
}

void BottlenecksPage::refresh() {
  view_->getTreeView().setComparison(nullptr);
  comparison_.cancel();
  if (!launch_.fetch(makeAnalysisQuery(getSession()),
                     [this](const auto& result) { showLaunch(result); }))
    group_.cancel();
}

void BottlenecksPage::showLaunch(const std::shared_ptr<const Analysis>& analysis) {
  const ViewInputs inputs{analysis, getSession().getSelection().wholeKernel,
                          getSession().getPreferences(), getSession().getSourceRoots()};
  if (std::exchange(viewInputs_, inputs) != inputs) showAnalysis(analysis, {});
  presentView();
  fetchComparison();
  if (!inputs.wholeKernel) {
    group_.cancel();
    return;
  }
  group_.fetch(makeGroupQuery(getSession()),
               [this](const std::shared_ptr<const GroupAnalysis>& group) {
                 if (displayedAnalysis_.get() == &group->analysis) return;
                 showAnalysis({group, &group->analysis}, {});
                 view_->showSpread(group);
               });
}

void BottlenecksPage::showAnalysis(const std::shared_ptr<const Analysis>& analysis,
                                   std::vector<Notice> notices) {
  const std::vector<Notice>& reportNotices = getSession().getSelection().getReport()->notices;
  notices.insert(notices.end(), reportNotices.begin(), reportNotices.end());
  const Preferences& preferences = getSession().getPreferences();
  BottleneckOptions options{.rolledUp = getSession().getAnalysisOptions().rollUpInlined};
  if (analysis->tree)
    options.tree = foldStallTree(*analysis->tree, preferences.maxReasons, preferences.maxLines);
  displayedAnalysis_ = analysis;
  instructions_.cancel();
  view_->setAnalysis(analysis, notices, std::move(options));
}

bool BottlenecksPage::focusSearch() {
  if (view_ != nullptr) view_->getTreeView().focusSearch();
  return true;
}

CodeLocation BottlenecksPage::getCurrentLine() const {
  return view_ != nullptr ? view_->getSourceView().getCurrentLine() : CodeLocation();
}

}  // namespace stallscope
