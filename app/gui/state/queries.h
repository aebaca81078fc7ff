#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/gui/state/session.h"
#include "app/gui/work/result_cache.h"
#include "core/analysis/application/group_analysis.h"
#include "core/analysis/application/overview.h"
#include "core/analysis/charts/limit_charts.h"
#include "core/analysis/charts/spread_charts.h"
#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/matching.h"
#include "core/analysis/tables/table.h"
#include "core/performance_model/occupancy.h"
#include "core/profile/listing/listing_navigation.h"

// The pages' queries to core. `session` must have a selection. Each query copies the session state
// that it needs, so that it can run while the session changes.
namespace stallscope {

Query<Analysis> makeAnalysisQuery(const Session& session);
/// The selected kernel over all its launches.
Query<GroupAnalysis> makeGroupQuery(const Session& session);

Query<CodeListing> makeListingQuery(const Session& session);
/// Covers all stall reasons, unless the launch has samples for the id `reason`.
Query<CodeHeat> makeCodeHeatQuery(const Session& session,
                                  const std::shared_ptr<const CodeListing>& listing,
                                  const std::string& reason);

struct UtilizationCharts {
  std::shared_ptr<const Analysis> analysis;
  OrMissing<MemoryDiagram> memory;
  OrMissing<OccupancyModel> occupancy;
};

Query<UtilizationCharts> makeUtilizationQuery(Session& session);

/// The baseline, if it is another launch than the selected one and of the same vendor; else null.
const RetainedLaunch* findComparableBaseline(const Session& session);
/// Has no occupancy.
Query<UtilizationCharts> makeBaselineUtilizationQuery(const Session& session,
                                                      const RetainedLaunch& baseline);
Query<Tables> makeBaselineTablesQuery(const Session& session, const RetainedLaunch& baseline);

struct ImbalanceCharts {
  std::shared_ptr<const Analysis> analysis;
  std::shared_ptr<const Launch> launch;
  OrMissing<WaveModel> waves;
  OrMissing<std::vector<TimeSeries>> activity;
  std::vector<std::string> rangeMetrics;
  WavesOverTime residency;
};

Query<ImbalanceCharts> makeImbalanceQuery(Session& session);
Query<HeatMap> makeHeatMapQuery(const Session& session, HardwareUnit unit);

/// The roofline takes three queries. Only the second reads all launches, once per device.
Query<OrMissing<Roofline>> makeRoofsQuery(const Session& session);
Query<RoofRates> makeRoofRatesQuery(const Session& session);
Query<OrMissing<Roofline>> makeRooflineQuery(const Session& session, const Roofline& roofs,
                                             const std::shared_ptr<const RoofRates>& rates);

Query<Overview> makeOverviewQuery(const Session& session);
/// The selected kernel in each open report.
Query<std::vector<KernelInFile>> makeAcrossFilesQuery(Session& session);

/// Empty unless there is a baseline, and another launch is selected.
std::optional<Query<Comparison>> makeComparisonQuery(const Session& session);
/// The launch pairs of the baseline report and the selected report, limited to fit a menu.
Query<Matching> makeMatchingQuery(const Session& session);

/// A subset of the launches of one report.
struct ReportLaunches {
  ReportPtr report;
  std::vector<std::size_t> launches;
};

/// The input counters of the tables, cached so that a normalization change does not reread them.
struct TableCounters {
  ReportPtr concatenatedReport;
  std::size_t launchCount = 0;
  std::vector<Notice> notices;
  std::unique_ptr<const TableSource> source;
};

Query<TableCounters> makeTableCountersQuery(const Session& session,
                                            std::vector<ReportLaunches> parts);
/// `key` is the cache key of `counters`.
Query<Tables> makeTablesQuery(const Session& session, ResultKey key,
                              const std::shared_ptr<const TableCounters>& counters);

}  // namespace stallscope
