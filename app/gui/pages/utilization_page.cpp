#include "app/gui/pages/utilization_page.h"

#include "app/gui/state/queries.h"

namespace stallscope {

QWidget* UtilizationPage::buildView() {
  view_ = new UtilizationView;
  watchJobProgress(charts_);
  watchJobProgress(baseline_);
  // Closed-form, so fast enough to run on every slider change.
  connect(&view_->getOccupancyChart(), &OccupancyChart::resourcesChanged, this,
          [this](const OccupancyModel& model, const KernelResources& resources) {
            view_->getOccupancyChart().setOccupancy(computeOccupancy(model, resources));
          });
  return view_;
}

void UtilizationPage::refresh() {
  const bool isCached =
      charts_.fetch(makeUtilizationQuery(getSession()),
                    [this](const std::shared_ptr<const UtilizationCharts>& charts) {
                      if (const RetainedLaunch* baseline = findComparableBaseline(getSession())) {
                        baseline_.fetch(makeBaselineUtilizationQuery(getSession(), *baseline),
                                        [this, charts](const auto& baselineCharts) {
                                          showCharts(*charts, baselineCharts.get());
                                        });
                      } else {
                        baseline_.cancel();
                        showCharts(*charts, nullptr);
                      }
                    });
  if (!isCached) baseline_.cancel();
}

void UtilizationPage::showCharts(const UtilizationCharts& charts,
                                 const UtilizationCharts* baseline) {
  view_->setBound(*charts.analysis, baseline != nullptr ? baseline->analysis.get() : nullptr);
  view_->getMemoryChart().setDiagram(charts.memory,
                                     baseline != nullptr ? baseline->memory.result : std::nullopt);
  view_->getOccupancyChart().setModel(charts.occupancy);
  presentView();
}

}  // namespace stallscope
