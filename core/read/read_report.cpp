#include "core/read/read_report.h"

#include <utility>
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/read/amd/workload.h"
#include "core/read/expand_inputs.h"
#include "core/read/io/decompress.h"
#include "core/read/readers.h"
#include "core/read/runs/run_report.h"

namespace stallscope {
namespace {

std::vector<RunPtr> readDetectedRuns(const Detection& detection, const ReadOptions& options,
                                     const std::vector<Notice>& notices) {
  std::vector<RunPtr> runs;
  if (detection.reader->readRuns == nullptr) return runs;
  for (Run& run : detection.reader->readRuns(detection.bytes, detection.start, options)) {
    run.path = detection.bytes->getName();
    run.files.push_back(run.path);
    if (run.format.empty()) run.format = detection.reader->name;
    run.notices.insert(run.notices.begin(), notices.begin(), notices.end());
    runs.push_back(std::make_shared<const Run>(std::move(run)));
  }
  return runs;
}

/// An unreadable timeline produces only a notice, since the launches are still usable.
void tryAddRuns(const Detection& detection, ReadJob& job) try {
  job.report.runs = readDetectedRuns(detection, job.getOptions(), {});
} catch (const InputError& error) {
  job.report.notices.push_back({"no_run", std::string(error.what())});
}

Detection detectFormatOrThrow(BytesPtr bytes, const std::stop_token& stop,
                              std::vector<Notice>& notices) {
  bytes = decompressSource(std::move(bytes), stop, notices);
  Detection detection = detectFormat(bytes, stop);
  if (detection.reader == nullptr) throw InputError(bytes->getName(), "", detection.errorMessage);
  return detection;
}

void readDetectedFormat(BytesPtr bytes, ReadJob& job) {
  const ReadOptions& options = job.getOptions();
  const Detection detection =
      detectFormatOrThrow(std::move(bytes), options.stop, job.report.notices);
  job.report.format = detection.reader->name;
  if (detection.reader->read != nullptr) {
    detection.reader->read(detection.bytes, detection.start, job);
    if (options.withRuns) tryAddRuns(detection, job);
  } else if (options.withRuns) {
    populateReportFromRuns(
        readDetectedRuns(detection, options, std::exchange(job.report.notices, {})), job.report);
  } else {
    throw InputError(detection.bytes->getName(), "",
                     i18n("this is the trace of a run, from Nsight Systems or PyTorch, and has no "
                          "counters. Read it with 'stallscope-cli run', or pass it as --run"));
  }
}

ReportPtr finalizeReport(ReadJob& job) {
  job.reportProgress(1);
  return std::make_shared<const Report>(std::move(job.report));
}

}  // namespace

ReportPtr readReport(const std::string& path, const ReadOptions& options) {
  std::vector<std::string> inputs = expandInputs({path});
  // The PC samples in a workload directory are a separate input.
  if (std::error_code ignoredError; std::filesystem::equivalent(
          makePathFromUtf8(inputs.front()), makePathFromUtf8(path), ignoredError))
    inputs.resize(1);
  if (inputs.size() > 1) {
    throw InputError(path, "",
                     i18n("the folder holds {0} reports; name one of them", inputs.size()));
  }
  const std::string& input = inputs.front();
  ReadJob job(input, options);
  job.checkCancellation();
  std::error_code error;
  if (input != "-" && std::filesystem::is_directory(makePathFromUtf8(input), error)) {
    readWorkload(findWorkloadFiles(makePathFromUtf8(input)), nullptr, job);
  } else {
    if (input != "-") job.report.files = {input};
    readDetectedFormat(openBytes(input, options.stop), job);
  }
  return finalizeReport(job);
}

std::vector<RunPtr> readRuns(const std::string& path, const ReadOptions& options) {
  std::vector<Notice> notices;
  const Detection detection =
      detectFormatOrThrow(openBytes(path, options.stop), options.stop, notices);
  return readDetectedRuns(detection, options, notices);
}

ReportPtr readReportFromMemory(std::string bytes, const std::string& name,
                               const ReadOptions& options) {
  ReadJob job(name, options);
  readDetectedFormat(makeMemorySource(std::move(bytes), name), job);
  return finalizeReport(job);
}

}  // namespace stallscope
