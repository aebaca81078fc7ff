#include "app/gui/state/queries.h"

#include <numeric>
#include <set>
#include <stdexcept>
#include <utility>

#include "core/analysis/application/report_concatenation.h"
#include "core/profile/listing/code_listing.h"

namespace stallscope {
namespace {

template <typename Result>
std::shared_ptr<const Result> makeSharedResult(Result result) {
  return std::make_shared<const Result>(std::move(result));
}

ResultKey makeReportResultKey(const char* kind, const Session& session,
                              std::vector<std::size_t> numbers) {
  return {kind, {session.getSelection().getReport()}, session.getConfig(), std::move(numbers)};
}

ResultKey makeLaunchResultKey(const char* kind, const Session& session) {
  return makeReportResultKey(
      kind, session,
      {session.getSelection().launch->index, session.getAnalysisOptions().rollUpInlined});
}

AnalysisOptions copyWithStopToken(AnalysisOptions options, const std::stop_token& stop) {
  options.stop = stop;
  return options;
}

/// Throws the first notice if `launch` failed, since no chart has data in that case.
void requireSuccessfulLaunch(const Launch& launch) {
  if (launch.failed && !launch.notices.empty())
    throw std::runtime_error(launch.notices.front().text.toString());
}

/// With more than kMaxPairs pairs, keeps only the first pair of each kernel.
Matching matchLaunchesForMenu(const Report& before, const Report& after) {
  constexpr std::size_t kMaxPairs = 300;
  Matching matching = matchLaunches(before, after);
  if (matching.pairs.size() <= kMaxPairs) return matching;
  std::set<std::uint32_t> kernels;
  std::erase_if(matching.pairs, [&](const LaunchPair& pair) {
    return kernels.size() == kMaxPairs || !kernels.insert(after.launches[pair.after].kernel).second;
  });
  return matching;
}

TableCounters readTableCounters(const std::vector<ReportLaunches>& parts, const ConfigPtr& config,
                                const std::stop_token& stop) {
  TableCounters counters;
  std::vector<ReportPtr> reports;
  std::vector<std::size_t> launches;
  std::size_t first = 0;
  for (const auto& [report, reportLaunches] : parts) {
    reports.push_back(report);
    for (const std::size_t launch : reportLaunches) launches.push_back(first + launch);
    first += report->launches.size();
    counters.notices.insert(counters.notices.end(), report->notices.begin(), report->notices.end());
  }
  counters.concatenatedReport = concatenateReports(reports);
  counters.launchCount = launches.size();
  counters.source = std::make_unique<const TableSource>(
      *counters.concatenatedReport, std::move(launches), config, std::vector<std::string>(), stop);
  return counters;
}

}  // namespace

Query<Analysis> makeAnalysisQuery(const Session& session) {
  return {makeLaunchResultKey("analysis", session),
          [retained = RetainedLaunch(session.getSelection()), config = session.getConfig(),
           options = session.getAnalysisOptions()](const std::stop_token& stop) {
            return makeSharedResult(analyzeLaunch(*retained.getReport(), *retained.full->load(stop),
                                                  *config, copyWithStopToken(options, stop)));
          },
          [](const Analysis& analysis) {
            constexpr std::size_t kBytesPerLine = 2048;  // With its nodes in the tree.
            return analysis.source ? analysis.source->lines.size() * kBytesPerLine : 0;
          }};
}

Query<GroupAnalysis> makeGroupQuery(const Session& session) {
  return {makeLaunchResultKey("group", session),
          [retained = RetainedLaunch(session.getSelection()), config = session.getConfig(),
           options = session.getAnalysisOptions()](const std::stop_token& stop) {
            return makeSharedResult(analyzeGroup(*retained.getReport(), retained.getGroup(),
                                                 *config, copyWithStopToken(options, stop)));
          }};
}

Query<CodeListing> makeListingQuery(const Session& session) {
  return {makeReportResultKey("listing", session, {session.getSelection().launch->index}),
          [fullLaunch = session.getSelection().full,
           config = session.getConfig()](const std::stop_token& stop) {
            return makeSharedResult(buildCodeListing(*fullLaunch->load(stop), *config, stop));
          },
          [](const CodeListing& listing) {
            return 2 * listing.rows.size() * sizeof(CodeRow) +
                   listing.links.size() * sizeof(CauseLink) +
                   listing.accesses.size() * sizeof(Access);
          }};
}

Query<CodeHeat> makeCodeHeatQuery(const Session& session,
                                  const std::shared_ptr<const CodeListing>& listing,
                                  const std::string& reason) {
  const std::vector<ListedReason>& reasons = listing->reasons;
  const auto found =
      std::find_if(reasons.begin(), reasons.end(), [&](const ListedReason& candidate) {
        return candidate.id == reason && candidate.samples > 0;
      });
  const int index = found == reasons.end() ? -1 : static_cast<int>(found - reasons.begin());
  ResultKey key = makeLaunchResultKey("code heat", session);
  key.numbers.push_back(index + 1);
  return {std::move(key),
          [listing, index,
           rollUp = session.getAnalysisOptions().rollUpInlined](const std::stop_token&) {
            return makeSharedResult(computeCodeHeat(*listing, index, rollUp));
          },
          [](const CodeHeat& heat) { return 2 * heat.rows.size() * sizeof(HeatPercentages); }};
}

Query<UtilizationCharts> makeUtilizationQuery(Session& session) {
  return {makeLaunchResultKey("utilization", session),
          [fullLaunch = session.getSelection().full, config = session.getConfig(),
           analysis = session.getResultCache().bindCachedResult(makeAnalysisQuery(session))](
              const std::stop_token& stop) {
            const std::shared_ptr<const Launch> retained = fullLaunch->load(stop);
            const Launch& launch = *retained;
            requireSuccessfulLaunch(launch);
            return makeSharedResult(UtilizationCharts{analysis.compute(stop),
                                                      buildMemoryDiagram(launch, *config),
                                                      buildOccupancyModel(launch, *config)});
          }};
}

const RetainedLaunch* findComparableBaseline(const Session& session) {
  const RetainedLaunch& baseline = session.getBaseline();
  const Selection& selection = session.getSelection();
  const bool isComparable = baseline && !baseline.isSameLaunch(selection) &&
                            baseline.launch->vendor == selection.launch->vendor;
  return isComparable ? &baseline : nullptr;
}

Query<UtilizationCharts> makeBaselineUtilizationQuery(const Session& session,
                                                      const RetainedLaunch& baseline) {
  return {{"baseline utilization",
           {baseline.getReport()},
           session.getConfig(),
           {baseline.launch->index}},
          [baseline, config = session.getConfig()](const std::stop_token& stop) {
            const std::shared_ptr<const Launch> launch = baseline.loadFullOrCounters(stop);
            return makeSharedResult(UtilizationCharts{
                makeSharedResult(analyzeLaunch(*baseline.getReport(), *launch, *config,
                                               {.explain = false, .stop = stop})),
                buildMemoryDiagram(*launch, *config),
                {}});
          }};
}

Query<Tables> makeBaselineTablesQuery(const Session& session, const RetainedLaunch& baseline) {
  const TableOptions& options = session.getTableOptions();
  return {
      {"baseline tables",
       {baseline.getReport()},
       session.getConfig(),
       {baseline.launch->index, static_cast<std::size_t>(options.normalization)}},
      [launch = baseline.launch, options, config = session.getConfig()](const std::stop_token&) {
        const Report report = makeInMemoryReport("", "", {*launch});
        return makeSharedResult(TableSource(report, {0}, config).buildTables(options));
      }};
}

Query<ImbalanceCharts> makeImbalanceQuery(Session& session) {
  return {makeLaunchResultKey("imbalance", session),
          [fullLaunch = session.getSelection().full, config = session.getConfig(),
           analysis = session.getResultCache().bindCachedResult(makeAnalysisQuery(session))](
              const std::stop_token& stop) {
            const std::shared_ptr<const Launch> retained = fullLaunch->load(stop);
            const Launch& launch = *retained;
            requireSuccessfulLaunch(launch);
            return makeSharedResult(
                ImbalanceCharts{analysis.compute(stop), retained, buildWaveModel(launch, *config),
                                computeActivityOverTime(launch, *config), listRangeMetrics(launch),
                                computeWavesOverTime(launch)});
          }};
}

Query<HeatMap> makeHeatMapQuery(const Session& session, HardwareUnit unit) {
  return {
      makeReportResultKey("heat map", session, {static_cast<std::size_t>(unit)}),
      [report = session.getSelection().getReport(), unit](const std::stop_token& stop) {
        std::vector<std::size_t> launches(report->launches.size());
        std::iota(launches.begin(), launches.end(), 0);
        return makeSharedResult(buildHeatMap(*report, launches, unit, stop));
      },
      [](const HeatMap& map) { return map.launches.size() * map.units.size() * sizeof(Value); }};
}

Query<OrMissing<Roofline>> makeRoofsQuery(const Session& session) {
  return {makeLaunchResultKey("roofs", session),
          [launch = session.getSelection().launch,
           config = session.getConfig()](const std::stop_token&) {
            return makeSharedResult(buildRooflineCeilings(*launch, *config));
          }};
}

Query<RoofRates> makeRoofRatesQuery(const Session& session) {
  const ReportPtr& report = session.getSelection().getReport();
  const std::uint32_t device = report->launches[session.getSelection().launch->index].device;
  return {makeReportResultKey("roof rates", session, {device}),
          [report, device, config = session.getConfig()](const std::stop_token& stop) {
            return makeSharedResult(computeRoofRates(*report, device, *config, stop));
          },
          [](const RoofRates& rates) { return rates.perSecond.size() * sizeof(double); }};
}

Query<OrMissing<Roofline>> makeRooflineQuery(const Session& session, const Roofline& roofs,
                                             const std::shared_ptr<const RoofRates>& rates) {
  return {makeLaunchResultKey("roofline", session),
          [roofs, rates](const std::stop_token&) {
            return makeSharedResult(OrMissing<Roofline>{buildRooflineWithPoints(roofs, *rates)});
          },
          [](const OrMissing<Roofline>& chart) {
            return chart.result ? chart.result->points.size() * sizeof(RooflinePoint) : 0;
          }};
}

Query<Overview> makeOverviewQuery(const Session& session) {
  return {makeReportResultKey("overview", session, {}),
          [report = session.getSelection().getReport(),
           config = session.getConfig()](const std::stop_token& stop) {
            return makeSharedResult(buildOverview(*report, *config, stop));
          }};
}

Query<std::vector<KernelInFile>> makeAcrossFilesQuery(Session& session) {
  std::vector<ReportPtr> reports;
  for (const OpenReport& report : session.getReports().getAll())
    reports.push_back(report.getReport());
  const std::string& kernel = session.getSelection().getGroup().kernel;
  return {{"files of " + kernel, reports, nullptr, {}}, [reports, kernel](const std::stop_token&) {
            return makeSharedResult(reports.size() > 1 ? summarizeKernelAcrossFiles(reports, kernel)
                                                       : std::vector<KernelInFile>());
          }};
}

std::optional<Query<Comparison>> makeComparisonQuery(const Session& session) {
  const RetainedLaunch& before = session.getBaseline();
  const RetainedLaunch& after = session.getSelection();
  if (!before || !after || before.isSameLaunch(after)) return std::nullopt;
  return Query<Comparison>{
      {"comparison",
       {before.getReport(), after.getReport()},
       session.getConfig(),
       {before.launch->index, after.launch->index}},
      [before, after, config = session.getConfig()](const std::stop_token& stop) {
        const auto first = before.full->load(stop);
        const auto second = after.full->load(stop);
        const ComparedLaunch comparedBefore{*before.getReport(), *first};
        const ComparedLaunch comparedAfter{*after.getReport(), *second};
        Comparison result =
            compareLaunches(comparedBefore, comparedAfter, config, Normalization::PerKernel, stop);
        result.medians = formatMedianHeadline(comparedBefore, comparedAfter);
        return makeSharedResult(std::move(result));
      }};
}

Query<Matching> makeMatchingQuery(const Session& session) {
  const ReportPtr& before = session.getBaseline().getReport();
  const ReportPtr& after = session.getSelection().getReport();
  return {{"matching", {before, after}, nullptr, {}}, [before, after](const std::stop_token&) {
            // Within one file names match trivially, and an overwritten file retains only the
            // baseline launch.
            return makeSharedResult(
                before->path == after->path ? Matching() : matchLaunchesForMenu(*before, *after));
          }};
}

Query<TableCounters> makeTableCountersQuery(const Session& session,
                                            std::vector<ReportLaunches> parts) {
  ResultKey key{"table counters", {}, session.getConfig(), {}};
  for (const auto& [report, launches] : parts) {
    key.reports.push_back(report);
    key.numbers.push_back(launches.size());
    key.numbers.insert(key.numbers.end(), launches.begin(), launches.end());
  }
  return {std::move(key),
          [parts = std::move(parts), config = session.getConfig()](const std::stop_token& stop) {
            return makeSharedResult(readTableCounters(parts, config, stop));
          },
          [](const TableCounters& counters) {
            constexpr std::size_t kTypicalColumnCount = 1000;
            return counters.launchCount * kTypicalColumnCount * sizeof(Value);
          }};
}

Query<Tables> makeTablesQuery(const Session& session, ResultKey key,
                              const std::shared_ptr<const TableCounters>& counters) {
  const TableOptions& options = session.getTableOptions();
  key.kind = "tables";
  key.numbers.push_back(static_cast<std::size_t>(options.normalization));
  key.numbers.push_back(static_cast<std::size_t>(options.averaging));
  return {std::move(key), [counters, options](const std::stop_token&) {
            Tables tables = counters->source->buildTables(options);
            tables.notices.insert(tables.notices.end(), counters->notices.begin(),
                                  counters->notices.end());
            return makeSharedResult(std::move(tables));
          }};
}

}  // namespace stallscope
