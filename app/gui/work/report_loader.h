#pragma once

#include <QObject>
#include <QString>
#include <deque>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "app/gui/work/attached_parts.h"
#include "app/gui/work/background_job.h"
#include "core/analysis/application/listed_report.h"
#include "core/config/config.h"
#include "core/model/report.h"
#include "core/read/read_report.h"

namespace stallscope {

/// The parameters needed to reload a report.
struct ReportSource {
  std::string path;
  std::shared_ptr<const std::string> pasted;  ///< If set, `path` is only a name.
  std::map<std::string, std::string> deviceOverrides;
  std::vector<AttachedPart> attached;
  bool temporary = false;      ///< Deleted on exit, so a workspace cannot reference it.
  bool changedOnDisk = false;  ///< Attached parts are kept only if they still match.
  Extent assumedBlock{};       ///< As in Report.
};

struct OpenReport {
  ReportSource source;
  ListedReport listed;
  bool partial = false;  ///< Still being read.
  /// Of the files that were read; 0 if there are none, or if they changed meanwhile.
  std::size_t fingerprint = 0;

  const ReportPtr& getReport() const { return listed.report; }
};

/// A part of a source CSV or per-unit CSV, with the launches that it matches.
struct PartCandidates {
  struct Target {
    std::string path;
    std::size_t launch = 0;
  };
  std::size_t part = 0;
  std::vector<Target> targets;
};

/// Reads reports in the background, one batch after another.
class ReportLoader : public QObject {
  Q_OBJECT

 public:
  ReportLoader();

  /// A source whose path is a directory may yield several reports.
  void load(std::vector<ReportSource> sources, DecimalMark decimalMark, ConfigPtr config);
  void cancel();
  bool isBusy() const { return job_.isBusy(); }

 signals:
  void progressed(const QString& path, double fraction);
  /// The report at `path` was parsed, so earlier errors about it are obsolete.
  void fileParsed(const QString& path);
  void reportRead(const stallscope::OpenReport& report);
  /// Emitted per report, with the file or directory path that was requested.
  void succeeded(const QString& requestedPath);
  void failed(const QString& message);
  /// The queue is empty, or the user cancelled.
  void finished();

 private:
  struct Batch {
    std::vector<ReportSource> sources;
    DecimalMark decimalMark = DecimalMark::Detect;
    ConfigPtr config;
  };
  void startNextBatch();
  // These run in the thread pool and may outlive `loader`: they dereference it only in the
  // callbacks that they post.
  static void readBatch(ReportLoader* loader, const Batch& batch, const std::stop_token& stop,
                        const BackgroundJob::Post& post);
  static void readSource(ReportLoader* loader, ReportSource source, ReadOptions options,
                         const BackgroundJob::Post& post);

  std::deque<Batch> pendingBatches_;
  BackgroundJob job_;
};

}  // namespace stallscope
