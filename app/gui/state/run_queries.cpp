#include "app/gui/state/run_queries.h"

#include <algorithm>
#include <memory>
#include <stop_token>

namespace stallscope {

namespace {

std::string formatRunPartKey(const RunPart& part) {
  return fmt::format(" {} {} {} {} {}:{}", part.fromNs.value_or(-1), part.toNs.value_or(-1),
                     part.isSteadyState, part.isRangeExact, part.range.size(), part.range);
}

/// Null if the launch's GPU has no run.
RunPtr findRunOfLaunch(const RetainedLaunch& retained) {
  const Report& report = *retained.getReport();
  const auto run =
      std::ranges::find(report.runs, report.launches[retained.launch->index].gpu, &Run::gpu);
  return run != report.runs.end() ? *run : nullptr;
}

}  // namespace

std::vector<OpenRun> collectOpenRuns(Session& session) {
  std::vector<OpenRun> runs;
  for (const OpenReport& openReport : session.getReports().getAll()) {
    for (std::size_t index = 0; index < openReport.getReport()->runs.size(); ++index)
      runs.push_back({openReport.getReport(), index, {}});
  }
  return runs;
}

std::vector<ListedReport> collectOpenProfiles(Session& session) {
  std::vector<ListedReport> profiles;
  for (const OpenReport& openReport : session.getReports().getAll()) {
    if (openReport.getReport()->runs.empty() && !openReport.partial)
      profiles.push_back(openReport.listed);
  }
  return profiles;
}

Query<RunSummary> makeRunSummaryQuery(const Session& session, const OpenRun& run) {
  return {{"run" + formatRunPartKey(run.part), {run.report}, session.getConfig(), {run.index}},
          [run, config = session.getConfig()](const std::stop_token&) {
            return std::make_shared<const RunSummary>(
                summarizeRun(run.report->runs[run.index], *config, run.part));
          }};
}

Query<ProfiledRun> makeProfiledRunQuery(Session& session, const OpenRun& run) {
  std::vector<ReportPtr> profiles;
  for (const ListedReport& listed : collectOpenProfiles(session)) {
    if (listed.report->vendor == run.getRun().vendor ||
        std::ranges::count(session.getProfileLinks(), listed.report->path, &ProfileLink::path) > 0)
      profiles.push_back(listed.report);
  }
  ResultKey key{
      "profiled run" + formatRunPartKey(run.part), profiles, session.getConfig(), {run.index}};
  key.reports.push_back(run.report);
  for (const ProfileLink& link : session.getProfileLinks())
    key.kind +=
        fmt::format("\n{}\n{}\n{}\n{}", link.kernel, link.path, link.launch, link.profiledKernel);
  return {std::move(key),
          [summary = session.getResultCache().bindCachedResult(makeRunSummaryQuery(session, run)),
           profiles, links = session.getProfileLinks(),
           config = session.getConfig()](const std::stop_token& stop) {
            return std::make_shared<const ProfiledRun>(
                attachProfiles(summary.compute(stop), profiles, links, *config, stop));
          }};
}

std::vector<RunPair> pairBaselineRuns(const Session& session, std::vector<Notice>& notices) {
  const RetainedLaunch& baseline = session.getBaseline();
  const Selection& selection = session.getSelection();
  if (!baseline || !selection || baseline.getReport()->runs.empty() ||
      selection.getReport()->runs.empty())
    return {};
  if (baseline.getReport() != selection.getReport())
    return pairRuns(baseline.getReport()->runs, selection.getReport()->runs, notices);
  RunPair pair{findRunOfLaunch(baseline), findRunOfLaunch(selection)};
  if (!pair.before || !pair.after || pair.before == pair.after) return {};
  return {std::move(pair)};
}

Query<RunComparison> makeRunComparisonQuery(const Session& session, const RunPair& pair,
                                            const RunPart& part) {
  return {{"run comparison" + formatRunPartKey(part),
           {session.getBaseline().getReport(), session.getSelection().getReport()},
           session.getConfig(),
           {static_cast<std::size_t>(pair.before->gpu), static_cast<std::size_t>(pair.after->gpu)}},
          [pair, part, config = session.getConfig()](const std::stop_token&) {
            const auto summarize = [&](const RunPtr& run) {
              return std::make_shared<const RunSummary>(
                  summarizeRun(run, *config, run->events.empty() ? RunPart() : part));
            };
            return std::make_shared<const RunComparison>(
                compareRuns(summarize(pair.before), summarize(pair.after)));
          }};
}

Query<OriginIndexByPath> makeOriginsQuery(Session& session) {
  std::vector<ReportPtr> reports;
  for (const OpenReport& openReport : session.getReports().getAll())
    reports.push_back(openReport.getReport());
  return {{"origins", reports, nullptr, {}}, [reports](const std::stop_token& stop) {
            auto origins = std::make_shared<OriginIndexByPath>();
            for (const ReportPtr& report : reports)
              (*origins)[report->path] = buildOriginIndex(*report, stop);
            return origins;
          }};
}

}  // namespace stallscope
