#include "app/gui/work/report_loader.h"

#include <QFileInfo>
#include <algorithm>
#include <exception>
#include <functional>
#include <set>
#include <utility>

#include "app/gui/work/file_watcher.h"
#include "core/analysis/application/attachment.h"
#include "core/analysis/application/kernels.h"
#include "core/base/error_message.h"
#include "core/base/errors.h"
#include "core/base/notice.h"
#include "core/read/expand_inputs.h"

namespace stallscope {
namespace {

/// Returns `report` with the still valid parts of `source` attached. Removes the other parts from
/// `source`.
ReportPtr reattachParts(const ReportPtr& report, ReportSource& source, const ReadOptions& options,
                        QStringList& errors) {
  if (source.attached.empty()) return report;
  auto merged = std::make_shared<Report>(*report);
  std::map<std::string, ReportPtr> attachmentsByPath;
  for (AttachedPart& attached : std::exchange(source.attached, {})) {
    try {
      const auto [attachment, isNew] = attachmentsByPath.try_emplace(attached.path);
      if (isNew) attachment->second = readReport(attached.path, options);
      if (!attachment->second) continue;
      if (!isAttachmentValid(attached, *attachment->second, *report, source.changedOnDisk)) {
        errors << ReportLoader::tr("%1 was detached, since its report has changed.")
                      .arg(QString::fromStdString(attached.path));
        continue;
      }
      attachReportPart(*merged, attached.launch, *attachment->second, attached.part);
      attached.measurement = computeMeasurementDigest(*report, attached.launch);
      source.attached.push_back(std::move(attached));
    } catch (const InputError& error) {
      errors << QString::fromStdString(error.what());
    }
  }
  errors.removeDuplicates();
  return merged;
}

}  // namespace

ReportLoader::ReportLoader() {
  connect(&job_, &BackgroundJob::finished, this, &ReportLoader::startNextBatch);
}

void ReportLoader::load(std::vector<ReportSource> sources, DecimalMark decimalMark,
                        ConfigPtr config) {
  pendingBatches_.push_back({std::move(sources), decimalMark, std::move(config)});
  if (!job_.isBusy()) startNextBatch();
}

void ReportLoader::cancel() {
  if (!job_.isBusy()) return;
  pendingBatches_.clear();
  job_.cancel();
  emit finished();
}

void ReportLoader::startNextBatch() {
  if (pendingBatches_.empty()) {
    emit finished();
    return;
  }
  job_.start([this, batch = std::move(pendingBatches_.front())](const std::stop_token& stop,
                                                                const BackgroundJob::Post& post) {
    readBatch(this, batch, stop, post);
  });
  pendingBatches_.pop_front();
}

void ReportLoader::readBatch(ReportLoader* loader, const Batch& batch, const std::stop_token& stop,
                             const BackgroundJob::Post& post) {
  const auto postError = [&](const std::string& message) {
    post([loader, message] { emit loader->failed(QString::fromStdString(message)); });
  };
  const auto runReportingErrors = [&](const std::string& path,
                                      const std::function<void()>& action) {
    try {
      action();
    } catch (const std::exception& error) {
      postError(formatErrorMessage(error, path));
    }
  };
  std::vector<Notice> skipped;
  std::vector<ReportSource> sources;
  std::vector<std::string> requestedPaths;
  std::set<std::string> seen;
  for (const ReportSource& source : batch.sources) {
    runReportingErrors(source.path, [&] {
      for (const std::string& path :
           source.pasted ? std::vector{source.path} : expandInputs({source.path}, &skipped, true)) {
        if (!seen.insert(path).second) continue;
        sources.push_back(source);
        sources.back().path = path;
        requestedPaths.push_back(source.path);
      }
    });
  }
  for (const Notice& notice : skipped) postError(notice.text.toString());
  for (std::size_t index = 0; index < sources.size() && !stop.stop_requested(); ++index) {
    const std::string& path = sources[index].path;
    ReadOptions options{.stop = stop, .decimalMark = batch.decimalMark};
    options.config = batch.config;
    options.withRuns = true;
    options.progress = [&, reportedFraction = -1.0](double fraction) mutable {
      if (fraction - reportedFraction < 0.01) return;
      reportedFraction = fraction;
      const double overall =
          (static_cast<double>(index) + fraction) / static_cast<double>(sources.size());
      post([loader, path, overall] {
        emit loader->progressed(QString::fromStdString(path), overall);
      });
    };
    options.progress(0);
    runReportingErrors(path, [&] {
      readSource(loader, sources[index], options, post);
      post([loader, requestedPath = requestedPaths[index]] {
        emit loader->succeeded(QString::fromStdString(requestedPath));
      });
    });
  }
}

void ReportLoader::readSource(ReportLoader* loader, ReportSource source, ReadOptions options,
                              const BackgroundJob::Post& post) {
  const auto computeInputFingerprint = [&source] {
    return QFileInfo(QString::fromStdString(source.path)).isFile()
               ? computePathsFingerprint({source.path})
               : 0;
  };
  const std::size_t initialFingerprint = computeInputFingerprint();
  std::size_t fingerprint = 0;
  const auto postReport = [&](const ReportPtr& report, bool partial) {
    OpenReport open{source, makeListedReport(report), partial, fingerprint};
    open.source.path = report->path;
    post([loader, open = std::move(open)] { emit loader->reportRead(open); });
  };
  const ReadOptions attachmentOptions{.stop = options.stop, .decimalMark = options.decimalMark};
  options.deviceOverrides = source.deviceOverrides;
  options.partial = [&](const ReportPtr& report) { postReport(report, true); };
  ReportPtr report = source.pasted ? readReportFromMemory(*source.pasted, source.path, options)
                                   : readReport(source.path, options);
  fingerprint = computePathsFingerprint(report->files);
  if (computeInputFingerprint() != initialFingerprint) fingerprint = 0;
  post([loader, path = report->path] { emit loader->fileParsed(QString::fromStdString(path)); });
  QStringList errors;
  report = reattachParts(report, source, attachmentOptions, errors);
  for (const QString& errorMessage : errors)
    post([loader, errorMessage = errorMessage.toStdString()] {
      emit loader->failed(QString::fromStdString(errorMessage));
    });
  if (source.assumedBlock != Extent{}) {
    auto reportWithBlock = std::make_shared<Report>(*report);
    reportWithBlock->assumedBlock = source.assumedBlock;
    report = std::move(reportWithBlock);
  }

  postReport(report, false);
}

}  // namespace stallscope
