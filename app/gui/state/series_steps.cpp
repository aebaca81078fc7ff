#include "app/gui/state/series_steps.h"

#include <algorithm>
#include <exception>
#include <memory>
#include <utility>

#include "app/gui/state/step_collection.h"
#include "app/gui/state/stored_steps.h"
#include "core/base/error_message.h"
#include "core/base/errors.h"
#include "core/base/paths.h"
#include "core/source/kernel_names.h"

namespace stallscope {

SeriesSteps::SeriesSteps(HistoryQueue& history, const OpenReports& reports,
                         const SelectionState& selection)
    : history_(history), reports_(reports), selection_(selection) {
  connect(&history, &HistoryQueue::stepsRead, this, [this](const std::vector<RecordedStep>& steps) {
    if (pendingCloseCount_ == 0) setSteps(steps);
  });
}

void SeriesSteps::setSteps(const std::vector<RecordedStep>& steps) {
  if (std::ranges::equal(steps, steps_, [](const RecordedStep& a, const RecordedStep& b) {
        return a.measurement.launch == b.measurement.launch && a.annotation == b.annotation;
      }))
    return;
  steps_ = steps;
  launches_.clear();
  for (const RecordedStep& step : steps_) launches_.push_back(retainMeasurement(step.measurement));
  ++revision_;
  emit changed();
}

std::vector<Annotation> SeriesSteps::getAnnotations() const {
  std::vector<Annotation> annotations;
  annotations.reserve(steps_.size());
  for (const RecordedStep& step : steps_) annotations.push_back(step.annotation);
  return annotations;
}

void SeriesSteps::setPreferred(bool preferred) {
  if (std::exchange(isPreferred_, preferred) != preferred) emit changed();
}

void SeriesSteps::addSelection() {
  addCollectedSteps(
      [this] {
        const Selection& selected = selection_.get();
        return selected.marked.empty() ? std::vector<RetainedLaunch>{selected}
                                       : collectStepsFromMarks(reports_, selected.marked);
      },
      false);
}

std::vector<RetainedLaunch> SeriesSteps::collectOpenReportSteps() {
  const Selection& selected = selection_.get();
  return collectStepsFromOpenReports(
      reports_, selected ? selected.launch->kernel : "",
      [this](const Report& report, const std::string& kernel) {
        emit failed(tr("%1 has no launch of %2, so it is not a step.")
                        .arg(QString::fromStdString(std::string(getBaseName(report.path))),
                             QString::fromStdString(extractFunctionName(kernel))));
      });
}

void SeriesSteps::addOpenReports() {
  addCollectedSteps([this] { return collectOpenReportSteps(); }, false);
}

void SeriesSteps::replaceWithOpenReports() {
  addCollectedSteps([this] { return collectOpenReportSteps(); }, true);
}

void SeriesSteps::addCollectedSteps(
    const std::function<std::vector<RetainedLaunch>()>& collectSteps, bool replacesSeries) try {
  enqueueAndDisplay([launches = collectSteps(), replacesSeries](History& history) {
    std::vector<RecordedStep> steps;
    for (const RetainedLaunch& launch : launches) {
      if (launch) steps.push_back({.measurement = launch.toMeasurement()});
    }
    if (replacesSeries) return history.openSeries(steps);
    history.addSteps(steps);
  });
} catch (const std::exception& error) {
  emit failed(QString::fromStdString(formatErrorMessage(error)));
}

void SeriesSteps::addStoredSteps(std::vector<std::string> ids) {
  enqueueAndDisplay([ids = std::move(ids)](History& history) { history.addStoredSteps(ids); });
}

void SeriesSteps::enqueueAndDisplay(HistoryQueue::Task task) {
  history_.enqueue(std::move(task), [this] {
    setPreferred(true);
    if (steps_.size() > 1) emit displayRequested();
  });
}

void SeriesSteps::remove(std::size_t step) {
  if (step >= steps_.size()) return;
  history_.enqueue([id = steps_[step].id](History& history) { history.removeStep(id); });
}

void SeriesSteps::swapWithNext(std::size_t step) {
  if (step + 1 >= steps_.size()) return;
  history_.enqueue([first = steps_[step].id, second = steps_[step + 1].id](History& history) {
    history.swapSteps(first, second);
  });
}

void SeriesSteps::setNameAndNote(std::size_t step, const QString& name, const QString& note) {
  if (step >= steps_.size()) return;
  history_.enqueue([id = steps_[step].id, name = name.trimmed().toStdString(),
                    note = note.trimmed().toStdString()](History& history) {
    history.setNameAndNote(id, name, note);
  });
}

void SeriesSteps::clear() {
  history_.enqueue([](History& history) { history.deleteSeries(); });
}

void SeriesSteps::close() {
  ++pendingCloseCount_;
  history_.enqueue([](History& history) { history.closeSeries(); },
                   [this] { --pendingCloseCount_; });
  setSteps({});
}

void SeriesSteps::storeInWorkspace(Workspace& workspace) const {
  for (std::size_t step = 0; step < steps_.size(); ++step)
    workspace.series.push_back(makeStoredStep(launches_[step], steps_[step].annotation, reports_));
}

void SeriesSteps::restoreSteps(std::vector<StoredStep> steps) {
  const auto errors = std::make_shared<std::vector<std::string>>();
  history_.enqueue(
      [storedSteps = std::move(steps), reader = std::make_shared<StoredStepReader>(reports_),
       errors](History& history) {
        std::vector<RecordedStep> recordedSteps;
        for (const StoredStep& step : storedSteps) {
          try {
            recordedSteps.push_back(reader->readStep(step));
          } catch (const InputError& error) {
            errors->emplace_back(error.what());
          }
        }
        history.openSeries(recordedSteps);
      },
      [this, errors] {
        for (const std::string& error : *errors)
          emit failed(
              tr("A step of the series was left out. %1").arg(QString::fromStdString(error)));
      });
}

}  // namespace stallscope
