#include "core/history/history.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <set>
#include <utility>

#include "core/analysis/series/series.h"
#include "core/base/errors.h"
#include "core/history/version_recorder.h"

namespace stallscope {

History::History(std::string path, std::int64_t capacityBytes)
    : database_(std::move(path)), capacityBytes_(capacityBytes) {}

std::vector<std::string> History::takeWarnings() {
  std::vector<std::string> warnings = database_.takeWarnings();
  for (std::string& warning : std::exchange(state_.warnings, {}))
    warnings.push_back(std::move(warning));
  return warnings;
}

void History::runTransaction(const std::function<void()>& body) {
  const State initial = state_;
  try {
    database_.runTransaction([&] {
      state_ = initial;
      // The file has just become unusable, so only memory has the current series.
      if (database_.isInMemory() && !std::exchange(state_.isInMemory, true)) {
        for (const RecordedStep& step : initial.steps) appendStep(storeStep(step).id);
      }
      body();
      reloadSteps();
      if (database_.isWritingToFile()) getMeasurements().prune(capacityBytes_);
    });
  } catch (...) {
    state_ = initial;
    throw;
  }
}

void History::recordReport(const ListedReport& listed, const std::string& fingerprint) {
  const std::string& path = listed.report->path;
  if (listed.groups->empty()) return;
  if (database_.getPath().empty()) {
    state_.openReports[path] = {listed, fingerprint};
    return;
  }
  runTransaction([&] {
    VersionRecorder recorder(database_.getConnection(), listed, state_.series);
    const VersionChange change = recorder.recordVersion(fingerprint);
    if (change != VersionChange::Incomplete) state_.openReports[path] = {listed, fingerprint};
    const std::optional<SeriesId> series = recorder.findSeries();
    const bool hasNewStep = change != VersionChange::None && change != VersionChange::Incomplete;
    if (series && (state_.steps.empty() || (hasNewStep && path == state_.selectedPath)))
      state_.series = series;
  });
}

bool History::isRecorded(const ListedReport& listed) const {
  const auto found = state_.openReports.find(listed.report->path);
  return !database_.getPath().empty() && found != state_.openReports.end() &&
         found->second.listed.report->loader == listed.report->loader;
}

void History::storeLaunch(const ListedReport& listed, std::size_t launchIndex) {
  if (!isRecorded(listed) || !database_.isWritingToFile()) return;
  const Report& report = *listed.report;
  const std::string id =
      computeMeasurementId(report.path, report.loadLaunch(launchIndex, LaunchParts::Counters));
  bool isStored = false;
  runTransaction([&] { isStored = getMeasurements().findRecord(id).has_value(); });
  if (isStored) return;
  const Measurement measurement = loadMeasurement(listed, launchIndex);
  runTransaction([&] { getMeasurements().add(measurement); });
}

void History::followLaunch(const ListedReport& listed, std::size_t launchIndex) {
  const std::string& path = listed.report->path;
  state_.selectedPath = path;
  if (!isRecorded(listed)) return;
  const Measurement measurement = loadMeasurement(listed, launchIndex);
  runTransaction([&] {
    state_.openReports[path].listed = listed;  // It may have new attachments.
    VersionRecorder recorder(database_.getConnection(), listed, state_.series);
    recorder.followLaunch(measurement);
    const std::optional<SeriesId> series = recorder.findSeries();
    if (series && (state_.steps.empty() || !state_.isSeriesEdited)) state_.series = series;
  });
}

void History::storeBaseline(const Measurement& baseline) {
  if (database_.getPath().empty()) return;
  runTransaction([&] {
    getSeries().setRole(baseline.getReport().path, MeasurementRole::Baseline,
                        getMeasurements().add(baseline));
  });
}

void History::openSeries(const std::vector<RecordedStep>& steps) {
  if (steps.empty()) return;
  runTransaction([&] {
    state_.steps.clear();
    for (const RecordedStep& step : steps) state_.steps.push_back(storeStep(step));
    state_.isSeriesEdited = true;
    state_.series = findStoredSeries(state_.steps);
    if (!state_.series) {
      for (const RecordedStep& step : state_.steps) {
        if (!appendStep(step.id)) break;
      }
    }
    for (const auto& [path, report] : state_.openReports) {
      VersionRecorder recorder(database_.getConnection(), report.listed, state_.series);
      try {
        if (recorder.findSeries() == state_.series && !isTruncatedReport(*report.listed.report))
          recorder.extendSeries();
      } catch (const InputError&) {
        continue;  // The file has changed, so recordReport() will be called for it.
      }
    }
  });
}

/// Finds a series that has `steps` in their order, and otherwise only steps of the same reports.
std::optional<SeriesId> History::findStoredSeries(const std::vector<RecordedStep>& steps) {
  std::set<std::string> paths;
  for (const RecordedStep& step : steps) paths.insert(step.measurement.getReport().path);
  for (const SeriesId series : getSeries().listSeries(*paths.begin())) {
    const std::vector<std::string> stored = getSeries().listSteps(series);
    std::size_t matchedCount = 0;
    for (const std::string& id : stored) {
      if (matchedCount < steps.size() && steps[matchedCount].id == id) ++matchedCount;
    }
    if (matchedCount < steps.size()) continue;
    std::size_t stepCountInPaths = 0;
    for (const std::string& path : paths)
      stepCountInPaths += getSeries().listSteps(series, path).size();
    if (stepCountInPaths == stored.size()) return series;
  }
  return {};
}

RecordedStep History::storeStep(RecordedStep step) {
  step.id = getMeasurements().add(step.measurement, step.annotation);
  return step;
}

bool History::appendStep(const std::string& id) {
  const SeriesId series = state_.series ? *state_.series : getSeries().makeSeriesId();
  state_.series = series;
  state_.isSeriesEdited = true;
  const std::vector<std::string> ids = getSeries().listSteps(series);
  if (ids.size() >= kMaxSteps && !std::ranges::contains(ids, id)) {
    state_.warnings.push_back(i18n("A series has at most {0} steps.", kMaxSteps));
    return false;
  }
  getSeries().appendStep(series, id);
  return true;
}

void History::addSteps(const std::vector<RecordedStep>& steps) {
  runTransaction([&] {
    for (const RecordedStep& step : steps) {
      state_.steps.push_back(storeStep(step));
      if (!appendStep(state_.steps.back().id)) break;
    }
  });
}

void History::addStoredSteps(const std::vector<std::string>& ids) {
  runTransaction([&] {
    for (const std::string& id : ids) {
      if (getMeasurements().findRecord(id) && !appendStep(id)) break;
    }
  });
}

void History::removeStep(const std::string& id) {
  runTransaction([&] {
    if (state_.series) getSeries().removeStep(*state_.series, id);
  });
}

void History::swapSteps(const std::string& firstId, const std::string& secondId) {
  runTransaction([&] {
    if (state_.series) getSeries().swapSteps(*state_.series, firstId, secondId);
  });
}

void History::setNameAndNote(const std::string& id, const std::string& name,
                             const std::string& note) {
  runTransaction([&] { getMeasurements().setNameAndNote(id, name, note); });
}

void History::closeSeries() {
  state_.series.reset();
  state_.steps.clear();
  state_.isSeriesEdited = false;
}

void History::deleteSeries() {
  runTransaction([&] {
    if (state_.series) getSeries().deleteSeries(*state_.series);
    closeSeries();
  });
}

HistoryListing History::listMeasurements() {
  HistoryListing listing;
  runTransaction([&] {
    listing = {database_.getPath(), getMeasurements().getSizeBytes(),
               getMeasurements().listRecords()};
  });
  return listing;
}

void History::deleteUnusedMeasurements() {
  runTransaction([&] { getMeasurements().deleteUnused(); });
}

void History::deleteAllMeasurements() {
  runTransaction([&] {
    getMeasurements().deleteAll();
    closeSeries();
  });
  for (const auto& [path, report] : std::exchange(state_.openReports, {}))
    recordReport(report.listed, report.fingerprint);
}

void History::reloadSteps() {
  const std::vector<RecordedStep> loaded = std::exchange(state_.steps, {});
  if (!state_.series) return;
  const std::vector<std::string> ids = getSeries().listSteps(*state_.series);
  for (const std::string& id :
       ids | std::views::drop(ids.size() - std::min(ids.size(), kMaxSteps))) {
    const auto known = std::ranges::find(loaded, id, &RecordedStep::id);
    const std::optional<Measurement> measurement =
        known != loaded.end() ? known->measurement
                              : getMeasurements().load(id, LaunchParts::Samples);
    const std::optional<MeasurementRecord> record = getMeasurements().findRecord(id);
    if (!measurement || !record) continue;
    rebindToOpenReport(state_.steps.emplace_back(*measurement, record->annotation, id));
  }
}

/// A step that is in an open report refers to that report, so that the window relates the two.
void History::rebindToOpenReport(RecordedStep& step) const {
  const auto found = state_.openReports.find(step.measurement.getReport().path);
  if (found != state_.openReports.end())
    step.measurement = rebindMeasurement(step.measurement, found->second.listed);
}

std::vector<std::size_t> selectLaunchesToStore(const ListedReport& listed) {
  constexpr std::size_t kMaxLaunchCount = 64;
  std::vector<std::size_t> launches;
  if (listed.report->launches.size() <= kMaxLaunchCount) {
    launches.resize(listed.report->launches.size());
    std::ranges::iota(launches, std::size_t{0});
    return launches;
  }
  for (const KernelGroup& group : *listed.groups | std::views::take(kMaxLaunchCount))
    launches.push_back(group.typicalLaunch);
  return launches;
}

}  // namespace stallscope
