#include "app/gui/pages/metrics_page.h"

namespace stallscope {

QWidget* MetricsPage::buildView() {
  view_ = new MetricsView;
  watchJobFailures(tables_);
  connect(&baseline_, &BackgroundJob::failed, &getSession(), &Session::failed);
  connect(view_, &MetricsView::modesSelected, &getSession(), &Session::setTableModes);
  connect(view_, &MetricsView::scopeSelected, this, &MetricsPage::invalidate);
  connect(&tables_, &BackgroundJob::progressDelayElapsed, this,
          [this] { view_->setPending(tr("Computing the tables…")); });
  return view_;
}

std::vector<ReportLaunches> MetricsPage::collectLaunchesInScope() const {
  const Selection& selection = getSession().getSelection();
  const ReportPtr& report = selection.getReport();
  if (view_->getScope() == MetricScope::Gpu) {
    const LaunchSummary& selected = report->launches[selection.launch->index];
    std::vector<std::size_t> launches;
    for (std::size_t index = 0; index < report->launches.size(); ++index) {
      const LaunchSummary& summary = report->launches[index];
      if (summary.gpu == selected.gpu && summary.device == selected.device)
        launches.push_back(index);
    }
    return {{report, std::move(launches)}};
  }
  if (view_->getScope() == MetricScope::Selection) {
    std::vector<ReportLaunches> parts;
    for (const MarkedLaunches& marked : selection.marked) {
      if (const OpenReport* openReport = getSession().getReports().find(marked.path))
        parts.push_back({openReport->getReport(), marked.launches});
    }
    if (!parts.empty()) return parts;
  }
  if (view_->getScope() == MetricScope::Kernel || selection.wholeKernel)
    return {{report, selection.getGroup().launches}};
  return {{report, {selection.launch->index}}};
}

void MetricsPage::refresh() {
  const Selection& selection = getSession().getSelection();
  const TableOptions& options = getSession().getTableOptions();
  view_->setModes(options.normalization, options.averaging, selection.getReport()->vendor);
  view_->setRawMetrics(selection.launch->index, collectRawMetrics(*selection.launch));
  presentView();
  baseline_.cancel();
  view_->setBaselineTables(nullptr);
  const Query<TableCounters> query = makeTableCountersQuery(getSession(), collectLaunchesInScope());
  tables_.fetch(
      query, [this, key = query.key](const std::shared_ptr<const TableCounters>& counters) {
        tables_.fetch(
            makeTablesQuery(getSession(), key, counters),
            [this, launches = counters->launchCount](const std::shared_ptr<const Tables>& tables) {
              view_->setTables(tables, launches);
              if (const RetainedLaunch* baseline = findComparableBaseline(getSession()))
                baseline_.fetch(makeBaselineTablesQuery(getSession(), *baseline),
                                [this](const auto& before) { view_->setBaselineTables(before); });
            });
      });
}

bool MetricsPage::focusSearch() {
  if (view_ != nullptr) view_->focusSearch();
  return true;
}

}  // namespace stallscope
