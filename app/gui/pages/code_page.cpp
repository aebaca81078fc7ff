#include "app/gui/pages/code_page.h"

#include <algorithm>
#include "app/gui/state/queries.h"

namespace stallscope {

QWidget* CodePage::buildView() {
  view_ = new CodeView;
  watchJobProgress(analysis_);
  watchJobProgress(listing_);
  watchJobFailures(heat_);
  LinePane* lines = &view_->getLinePane();
  connect(view_, &CodeView::reasonSelected, this, &CodePage::setReason);
  connect(view_, &CodeView::blockSizeEntered, this, &CodePage::setAssumedBlock);
  connect(lines, &LinePane::editRequested, this, &CodePage::editRequested);
  connect(lines, &LinePane::sourceDirectoryRequested, this, &CodePage::sourceDirectoryRequested);
  connect(lines, &LinePane::rollUpToggled, &getSession(), &Session::setRollUp);
  connect(lines, &LinePane::textRequested, this,
          [this](const SourceFile& file) { sources_.find(file, getSession().getSourceRoots()); });
  connect(&sources_, &SourceFinder::sourceFound, lines, &LinePane::setText);
  return view_;
}

void CodePage::refresh() {
  if (analysis_.fetch(makeAnalysisQuery(getSession()),
                      [this](const auto& analysis) { fetchCode(analysis); }))
    return;
  listing_.cancel();
  heat_.cancel();
}

void CodePage::fetchCode(const std::shared_ptr<const Analysis>& analysis) {
  const bool isCached = listing_.fetch(
      makeListingQuery(getSession()),
      [this, analysis](const std::shared_ptr<const CodeListing>& listing) {
        heat_.fetch(makeCodeHeatQuery(getSession(), listing, reason_),
                    [this, listing, analysis](const std::shared_ptr<const CodeHeat>& heat) {
                      showCode({listing, heat}, *analysis);
                    });
      });
  if (!isCached) heat_.cancel();
}

void CodePage::showCode(const CodeViewData& code, const Analysis& analysis) {
  const std::vector<std::string> roots = getSession().getSourceRoots();
  if (displayedHeat_ != code.heat || sourceRoots_ != roots) {
    displayedHeat_ = code.heat;
    sourceRoots_ = roots;
    CodeViewOptions options{getSession().getAnalysisOptions().rollUpInlined,
                            getSession().getSelection().getReport()->format == "cubin"};
    const auto located = std::ranges::find_if(
        analysis.findings, [](const Finding& finding) { return !finding.lines.empty(); });
    if (located != analysis.findings.end())
      options.firstFinding = static_cast<const CodeLocation&>(located->lines.front());
    view_->setCode(code, options);
  }
  presentView();
}

void CodePage::setReason(const std::string& reason) {
  if (std::exchange(reason_, reason) != reason) invalidate();
}

void CodePage::setAssumedBlock(const Extent& block) {
  const OpenReport* report =
      getSession().getReports().find(getSession().getSelection().getReport()->path);
  if (report == nullptr) return;
  ReportSource source = report->source;
  source.assumedBlock = block;
  getSession().getReports().open({source});
}

bool CodePage::focusSearch() {
  if (view_ != nullptr) view_->focusSearch();
  return true;
}

}  // namespace stallscope
