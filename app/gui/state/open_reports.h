#pragma once

#include <QObject>
#include <QString>
#include <deque>
#include <string>
#include <vector>

#include "app/gui/work/background_job.h"
#include "app/gui/work/file_watcher.h"
#include "app/gui/work/report_loader.h"
#include "core/read/read_report.h"

namespace stallscope {

/// The open reports: loads them, attaches CSVs to them, and reloads them when their files change.
class OpenReports : public QObject {
  Q_OBJECT

 public:
  OpenReports();

  const std::vector<OpenReport>& getAll() const { return reports_; }
  const OpenReport* find(const std::string& path) const;
  ReportLoader& getLoader() { return loader_; }
  DecimalMark getDecimalMark() const { return decimalMark_; }
  void setDecimalMark(DecimalMark mark) { decimalMark_ = mark; }
  const ConfigPtr& getConfig() const { return config_; }
  /// Provides the GPU definitions from the user's YAML.
  void setConfig(ConfigPtr config) { config_ = std::move(config); }

  /// The source of the open report that reads the file `path`, or else a new source.
  ReportSource makeSource(const QString& path, bool temporary) const;
  /// The files of all reports and of their attachments.
  std::vector<std::string> listInputFiles() const;

  /// A report that is already open is replaced once its new version is complete.
  void open(std::vector<ReportSource> sources);
  void reload(const std::string& path);
  void reloadAll();
  void close(const std::string& path);
  /// Attaches each of `parts` to its first target.
  void attachParts(const OpenReport& attachment, const std::vector<PartCandidates>& parts);
  /// Adds a source CSV or per-unit CSV as a standalone report.
  void add(const OpenReport& report);

 signals:
  void listChanged();
  /// A report is new, has grown, or has been replaced.
  void reportLoaded(const stallscope::OpenReport& report);
  void closed(const std::string& path);
  /// Emitted once per report that received parts; `target` is the first launch that received one.
  void attached(const stallscope::PartCandidates::Target& target,
                stallscope::ReportContent content);
  /// Each of `parts` matches no launch, or several.
  void attachmentAmbiguous(const stallscope::OpenReport& attachment,
                           const std::vector<stallscope::PartCandidates>& parts);
  void failed(const QString& message);
  /// Loading and attaching have finished.
  void loadingFinished();

 private:
  void handleLoadedReport(const OpenReport& report);
  void closePartialReports();
  void matchNextAttachment();
  void attachUnambiguousParts(const OpenReport& attachment,
                              const std::vector<PartCandidates>& parts);
  void reloadChangedReport(const std::string& path);

  std::vector<OpenReport> reports_;
  std::deque<OpenReport> pendingAttachments_;  ///< Queued until loading finishes.
  DecimalMark decimalMark_ = DecimalMark::Detect;
  ConfigPtr config_;
  FileWatcher watcher_;
  ReportLoader loader_;
  BackgroundJob matching_;
};

/// Returns `path` absolute and normalized, except for "-".
std::string toAbsoluteInputPath(const QString& path);

}  // namespace stallscope
