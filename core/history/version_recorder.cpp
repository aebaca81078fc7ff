#include "core/history/version_recorder.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace stallscope {

VersionRecorder::VersionRecorder(SqlConnection& connection, ListedReport listed,
                                 std::optional<SeriesId> preferredSeries)
    : measurements_(connection),
      series_(connection),
      listed_(std::move(listed)),
      preferredSeries_(preferredSeries) {}

VersionChange VersionRecorder::recordVersion(const std::string& fingerprint) {
  const std::optional<Measurement> latest = loadRole(MeasurementRole::Latest);
  VersionChange change = VersionChange::Replaced;
  if (latest) {
    // The same files yield other values with another decimal mark.
    change = series_.getFingerprint(getPath()) == fingerprint
                 ? VersionChange::None
                 : compareVersions(*latest, *listed_.report);
  }
  if (change == VersionChange::Incomplete) return change;
  if (change == VersionChange::Extended) retractLatestStep();
  if (change != VersionChange::None) {
    series_.setRole(getPath(), MeasurementRole::LatestStep, "");
    series_.setRole(getPath(), MeasurementRole::Predecessor, "");
    if (!isTruncatedReport(*listed_.report)) addStep(latest);
  }
  const std::string typical =
      measurements_.add(loadMeasurement(listed_, listed_.groups->front().typicalLaunch));
  series_.setRole(getPath(), MeasurementRole::Latest, typical);
  if (!measurements_.findRecord(series_.getRole(getPath(), MeasurementRole::Followed)))
    series_.setRole(getPath(), MeasurementRole::Followed, typical);
  series_.setFingerprint(getPath(), fingerprint);
  return change;
}

void VersionRecorder::followLaunch(const Measurement& selected) {
  const std::string id = measurements_.add(selected);
  // The default selection in a file that is still growing must not replace a kernel yet to come.
  if (id == series_.getRole(getPath(), MeasurementRole::Latest)) {
    const std::optional<Measurement> followed = loadRole(MeasurementRole::Followed);
    if (followed && !findCounterpartLaunch(followed->listed, followed->launch->index, listed_))
      return;
  }
  series_.setRole(getPath(), MeasurementRole::Followed, id);
}

std::optional<SeriesId> VersionRecorder::findSeries() {
  const std::vector<SeriesId> all = series_.listSeries(getPath());
  if (all.empty()) return {};
  return preferredSeries_ && std::ranges::contains(all, *preferredSeries_) ? *preferredSeries_
                                                                           : all.front();
}

std::optional<Measurement> VersionRecorder::loadRole(MeasurementRole role) {
  return measurements_.load(series_.getRole(getPath(), role), LaunchParts::Counters);
}

std::optional<Measurement> VersionRecorder::loadLastStep() {
  return findSeries().and_then([this](SeriesId series) {
    return measurements_.load(series_.listSteps(series, getPath()).back(), LaunchParts::Counters);
  });
}

std::optional<Measurement> VersionRecorder::loadCounterpart(const Measurement& previous) const {
  const auto index = findCounterpartLaunch(previous.listed, previous.launch->index, listed_);
  if (!index || (previous.launch->durationNs.isNumber() &&
                 !listed_.report->launches[*index].durationNs.isNumber()))
    return {};
  return loadMeasurement(listed_, *index);
}

/// A file that ends between two launches appears complete, and may have yielded the wrong step.
void VersionRecorder::retractLatestStep() {
  const std::optional<SeriesId> series = findSeries();
  if (!series) return;
  for (const MeasurementRole role : {MeasurementRole::LatestStep, MeasurementRole::Predecessor})
    series_.removeStep(*series, series_.getRole(getPath(), role));
}

bool VersionRecorder::extendSeries() {
  const std::optional<SeriesId> series = findSeries();
  const std::optional<Measurement> previous = loadLastStep();
  if (!series || !previous) return false;
  const std::optional<Measurement> current = loadCounterpart(*previous);
  if (!current) return false;
  const std::string id = measurements_.add(*current);
  series_.setRole(getPath(), MeasurementRole::Followed, id);
  if (!isSameMeasurement(*previous->launch, *current->launch) && series_.appendStep(*series, id))
    series_.setRole(getPath(), MeasurementRole::LatestStep, id);
  return true;
}

void VersionRecorder::addStep(const std::optional<Measurement>& latest) {
  if (extendSeries()) return;
  // A kernel that has only now disappeared may be in the part of the file that is still to come.
  const auto isInLatestVersion = [&](const std::optional<Measurement>& previous) {
    return previous && latest &&
           findCounterpartLaunch(previous->listed, previous->launch->index, latest->listed);
  };
  if (isInLatestVersion(loadLastStep())) return;
  for (const MeasurementRole role : {MeasurementRole::Followed, MeasurementRole::Latest}) {
    const std::optional<Measurement> previous = loadRole(role);
    if (!previous) continue;
    if (const std::optional<Measurement> current = loadCounterpart(*previous))
      return startSeries(role, *previous, *current);
    if (isInLatestVersion(previous)) return;
  }
}

void VersionRecorder::startSeries(MeasurementRole role, const Measurement& previous,
                                  const Measurement& current) {
  const std::string previousId = series_.getRole(getPath(), role);
  const std::string currentId = measurements_.add(current);
  if (role == MeasurementRole::Followed) series_.setRole(getPath(), role, currentId);
  if (isSameMeasurement(*previous.launch, *current.launch)) return;
  const SeriesId series = series_.makeSeriesId();
  series_.appendStep(series, previousId);
  series_.appendStep(series, currentId);
  preferredSeries_ = series;
  series_.setRole(getPath(), MeasurementRole::LatestStep, currentId);
  if (role == MeasurementRole::Latest)
    series_.setRole(getPath(), MeasurementRole::Predecessor, previousId);
}

}  // namespace stallscope
