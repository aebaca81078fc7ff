#include "app/gui/state/baseline_state.h"
#include "app/gui/state/stored_steps.h"
#include "core/history/report_versions.h"

#include <memory>
#include <stop_token>
#include <utility>

namespace stallscope {

BaselineState::BaselineState() {
  connect(&capture_, &BackgroundJob::failed, this, &BaselineState::failed);
  connect(&replacement_, &BackgroundJob::failed, this, &BaselineState::failed);
}

void BaselineState::set(RetainedLaunch baseline) {
  const bool isSameReport =
      baseline_ && baseline && baseline.getReport()->path == baseline_.getReport()->path;
  replacement_.cancel();
  baseline_ = std::move(baseline);
  if (baseline_) {
    // Decode immediately, since the next profiler run may overwrite the file.
    capture_.start(
        [fullLaunch = baseline_.full](const std::stop_token& stop, const BackgroundJob::Post&) {
          fullLaunch->load(stop);
        });
  } else {
    capture_.cancel();
  }
  if (!isSameReport) emit reportChanged();
  emit changed();
}

void BaselineState::restore(const StoredStep& stored, const OpenReports& reports) {
  replacement_.run([stored, reader = std::make_shared<StoredStepReader>(reports)](
                       const std::stop_token&) { return reader->readStep(stored).measurement; },
                   [this](const Measurement& measurement) { set(retainMeasurement(measurement)); });
}

void BaselineState::rebind(const OpenReport& report) {
  if (!baseline_ || baseline_.getReport()->path != report.source.path) return;
  replacement_.run(
      [baseline = baseline_, listed = report.listed](const std::stop_token&) {
        return rebindMeasurement(baseline.toMeasurement(), listed);
      },
      [this](const Measurement& measurement) {
        if (measurement.listed.report != baseline_.getReport()) set(retainMeasurement(measurement));
      });
}

}  // namespace stallscope
