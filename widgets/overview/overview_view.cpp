#include "widgets/overview/overview_view.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/base/value.h"
#include "core/metrics/evidence.h"
#include "widgets/charts/time_bars.h"
#include "widgets/common/controls.h"
#include "widgets/common/layout.h"
#include "widgets/common/text.h"
#include "widgets/common/theme.h"
#include "widgets/overview/weighted_findings.h"

namespace stallscope {
namespace {
constexpr std::size_t kMaxChartedKernels = 15;
constexpr std::size_t kMaxChartedFiles = 64;

}  // namespace

OverviewView::OverviewView()
    : kernels_(new BarChart("time-by-kernel", tr("Time by kernel, split by what it waits for"))),
      findings_(setWidgetNames(new RichTextView, "applicationFindings",
                               tr("Findings for the whole application"))),
      acrossFiles_(new BarChart("across-files", tr("The selected kernel in each file"))) {
  setLayout(makeColumnLayout({makeSplitter(
      Qt::Horizontal,
      {{makeScrollArea(makeColumnLayout({kernels_, acrossFiles_, {}})), 66},
       {makeFrame("card", makeColumnLayout({findings_}, 0, makeUniformMargins(4))), 34}})}));
  connect(kernels_, &BarChart::categoryClicked, this,
          [this](int row) { emit kernelClicked(overview_->kernels[row].group.typicalLaunch); });
  connect(acrossFiles_, &BarChart::categoryClicked, this,
          [this](int row) { emit fileClicked(toQString(files_[row].path)); });
}

void OverviewView::setPending(const QString& message) {
  overview_.reset();
  kernels_->showExplanation(message);
  RichText page;
  page.addMutedText(message);
  findings_->setPage(page);
}

void OverviewView::setOverview(std::shared_ptr<const Overview> overview) {
  overview_ = std::move(overview);
  drawKernels();
  listFindings();
}

void OverviewView::highlightKernel(const std::string& kernel) {
  if (std::exchange(highlightedKernel_, kernel) != kernel && overview_) drawKernels();
}

void OverviewView::drawKernels() {
  const std::vector<KernelOverview>& kernels = overview_->kernels;
  if (kernels.empty() || !(kernels.front().group.totalNs > 0)) {
    kernels_->showExplanation(tr("No launch of this report has a duration."));
    return;
  }
  const std::size_t kernelCount = std::min(kernels.size(), kMaxChartedKernels);
  const TimeScale scale(kernels.front().group.totalNs.getNumber());
  Bars bars{.categoryTitle = tr("Kernel"),
            .valueTitle = tr("Time of all launches (%1)").arg(scale.unit),
            .note = tr("Click a kernel to select all its launches.")};
  if (kernelCount < kernels.size())
    bars.note += " " + tr("These are the longest %1 of %2.")
                           .arg(toCountText(kernelCount), toCountText(kernels.size()));
  for (std::size_t row = 0; row < kernelCount; ++row) {
    const KernelGroup& group = kernels[row].group;
    bars.categories << toQString(group.shortName);
    bars.endLabels << toPercentText(group.sharePct);
    if (group.kernel == highlightedKernel_ && kernelCount > 1)
      bars.highlighted.push_back(static_cast<int>(row));
  }
  bars.series =
      buildBarSeries(computeKernelTimeParts(std::span(kernels).first(kernelCount)), scale);
  if (bars.series.size() == 1 && bars.series[0].color == getTheme().border)
    bars.note += " " + tr("What the kernels wait for was not collected.");
  kernels_->setBars(bars);
}

void OverviewView::listFindings() {
  RichText page;
  page.addTitle(tr("What to change first"),
                tr("Ranked by a finding's gain times its kernel's share of the time."));
  if (overview_->findings.empty()) page.addParagraph(tr("No rule applies to what was collected."));
  listWeightedFindings(page, overview_->findings, [this](const ApplicationFinding& finding) {
    emit launchClicked(finding.launch);
  });
  findings_->setPage(page);
}

void OverviewView::setFiles(std::vector<KernelInFile> files, const std::string& currentPath) {
  files_ = std::move(files);
  const bool shared = std::count_if(files_.begin(), files_.end(), [](const KernelInFile& file) {
                        return file.launchCount > 0;
                      }) > 1;
  acrossFiles_->setVisible(shared);
  if (!shared) return;
  Bars bars{.categoryTitle = tr("File"), .series = {{tr("Time"), getTheme().accent, {}}}};
  if (files_.size() > kMaxChartedFiles) {
    bars.note = tr("These are the longest %1 of %2.")
                    .arg(toCountText(kMaxChartedFiles), toCountText(files_.size()));
    std::stable_sort(files_.begin(), files_.end(), [](const auto& a, const auto& b) {
      return a.getMeanNs().getNumberOr(0) > b.getMeanNs().getNumberOr(0);
    });
    files_.resize(kMaxChartedFiles);
  }
  double maxDurationNs = 0;
  for (const KernelInFile& file : files_)
    maxDurationNs = std::max(maxDurationNs, file.getMeanNs().getNumberOr(0));
  const TimeScale scale(maxDurationNs);
  bars.valueTitle = tr("Time for each launch (%1)").arg(scale.unit);
  for (const KernelInFile& file : files_) {
    if (file.path == currentPath)
      bars.highlighted.push_back(static_cast<int>(bars.categories.size()));
    bars.categories << toQString(getBaseName(file.path));
    bars.endLabels << (file.launchCount == 0 ? tr("not in this file")
                                             : toDurationText(file.getMeanNs()) + " ×" +
                                                   toCountText(file.launchCount));
    bars.series.front().values.push_back(file.getMeanNs() / scale.nanoseconds);
  }
  acrossFiles_->setBars(bars);
}

}  // namespace stallscope
