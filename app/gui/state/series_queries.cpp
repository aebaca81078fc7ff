#include "app/gui/state/series_queries.h"

#include <memory>
#include <stop_token>
#include <utility>
#include <vector>
#include "core/analysis/series/step_tables.h"

namespace stallscope {
namespace {

ResultKey makeSeriesResultKey(const char* kind, const Session& session) {
  ResultKey key{kind, {}, session.getConfig(), {}};
  for (const RetainedLaunch& step : session.getSeries().getAll()) {
    key.reports.push_back(step.getReport());
    key.numbers.push_back(step.launch->index);
  }
  key.numbers.push_back(session.getSeries().getRevision());
  return key;
}

}  // namespace

std::vector<SeriesLaunch> loadSeriesLaunches(const std::vector<RetainedLaunch>& steps,
                                             const std::stop_token& stop) {
  std::vector<SeriesLaunch> launches;
  launches.reserve(steps.size());
  for (const RetainedLaunch& step : steps)
    launches.push_back({step.getReport(), step.loadFullOrCounters(stop)});
  return launches;
}

Query<Series> makeSeriesQuery(const Session& session) {
  return {makeSeriesResultKey("series", session),
          [steps = session.getSeries().getAll(), annotations = session.getSeries().getAnnotations(),
           config = session.getConfig()](const std::stop_token& stop) {
            Series series = buildSeries(loadSeriesLaunches(steps, stop), *config, stop);
            for (std::size_t step = 0; step < steps.size(); ++step) {
              if (!annotations[step].name.empty()) series.steps[step].name = annotations[step].name;
            }
            return std::make_shared<const Series>(std::move(series));
          },
          [](const Series& series) { return series.steps.size() * ResultCache::kMinCostBytes; }};
}

Query<Tables> makeStepTablesQuery(const Session& session, Normalization mode) {
  ResultKey key = makeSeriesResultKey("step tables", session);
  key.numbers.push_back(static_cast<std::size_t>(mode));
  return {std::move(key), [steps = session.getSeries().getAll(), config = session.getConfig(),
                           mode](const std::stop_token& stop) {
            return std::make_shared<const Tables>(
                buildStepTables(loadSeriesLaunches(steps, stop), config, mode, stop));
          }};
}

}  // namespace stallscope
