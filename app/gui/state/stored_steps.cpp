#include "app/gui/state/stored_steps.h"

#include <memory>
#include <utility>

#include "core/base/errors.h"
#include "core/history/measurement_file.h"
#include "core/history/provenance.h"
#include "core/history/report_versions.h"

namespace stallscope {

StoredStep makeStoredStep(const RetainedLaunch& launch, const Annotation& annotation,
                          const OpenReports& reports) {
  const Report& report = *launch.getReport();
  const OpenReport* open = reports.find(report.path);
  ReportSource source = open != nullptr ? open->source : ReportSource{.path = report.path};
  source.attached.clear();
  return {.source = std::move(source),
          .launch = launch.launch->index,
          .measurement = computeMeasurementDigest(report, launch.launch->index),
          .annotation = annotation,
          .content = launch.toMeasurement()};
}

StoredStepReader::StoredStepReader(const OpenReports& reports) {
  options_.decimalMark = reports.getDecimalMark();
  options_.config = reports.getConfig();
  options_.withRuns = true;
  for (const OpenReport& report : reports.getAll())
    reportsByPath_[report.source.path] = report.listed;
}

RecordedStep StoredStepReader::readStep(const StoredStep& step) {
  if (step.contentPath.empty()) return readStepFromReport(step);
  try {
    const Measurement measurement = readMeasurementFile(step.contentPath, step.source.path);
    const auto open = reportsByPath_.find(step.source.path);
    const bool isLoaded = open != reportsByPath_.end() && open->second.report;
    return {isLoaded ? rebindMeasurement(measurement, open->second) : measurement, step.annotation};
  } catch (const InputError& contentError) {
    try {
      return readStepFromReport(step);
    } catch (const InputError&) {
      throw InputError(contentError);
    }
  }
}

RecordedStep StoredStepReader::readStepFromReport(const StoredStep& step) {
  const std::string& path = step.copy.empty() ? step.source.path : step.copy;
  ListedReport& listed = reportsByPath_[path];
  if (!listed.report) {
    ReadOptions options = options_;
    options.deviceOverrides = step.source.deviceOverrides;
    auto report = std::make_shared<Report>(*readReport(path, options));
    report->path = step.source.path;
    report->assumedBlock = step.source.assumedBlock;
    listed = makeListedReport(report);
  }
  if (step.launch >= listed.report->launches.size() ||
      (!step.measurement.empty() &&
       computeMeasurementDigest(*listed.report, step.launch) != step.measurement)) {
    throw InputError(path, "",
                     tr("the file has changed, and the workspace has no copy of launch %1")
                         .arg(step.launch)
                         .toStdString());
  }
  RecordedStep recorded{loadMeasurement(listed, step.launch), step.annotation};
  // With a date, the step does not get today's commit, which is unrelated to a copy.
  if (!step.copy.empty()) recorded.annotation.date = readReportDate(*listed.report);
  return recorded;
}

}  // namespace stallscope
