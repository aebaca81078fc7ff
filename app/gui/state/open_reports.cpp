#include "app/gui/state/open_reports.h"

#include <QFileInfo>
#include <algorithm>
#include <exception>
#include <stop_token>
#include <string_view>

#include <QDir>
#include <map>
#include "app/gui/work/attached_parts.h"
#include "core/analysis/application/attachment.h"
#include "core/base/error_message.h"
#include "core/model/report.h"

namespace stallscope {
namespace {

constexpr std::string_view kStandardInput = "-";

std::vector<PartCandidates> findPartCandidates(const Report& attachment,
                                               const std::vector<ReportPtr>& targets,
                                               const std::stop_token& stop) {
  std::vector<PartCandidates> parts;
  for (std::size_t part = 0; part < attachment.launches.size() && !stop.stop_requested(); ++part) {
    parts.push_back({part, {}});
    for (const ReportPtr& target : targets) {
      for (const std::size_t launch : findAttachmentCandidates(*target, attachment, part))
        parts.back().targets.push_back({target->path, launch});
    }
  }
  return parts;
}

}  // namespace

OpenReports::OpenReports() {
  connect(&loader_, &ReportLoader::reportRead, this, &OpenReports::handleLoadedReport);
  connect(&loader_, &ReportLoader::failed, this, &OpenReports::failed);
  connect(&loader_, &ReportLoader::finished, this, [this] {
    closePartialReports();
    matchNextAttachment();
  });
  connect(&matching_, &BackgroundJob::failed, this, &OpenReports::failed);
  connect(&matching_, &BackgroundJob::finished, this, &OpenReports::matchNextAttachment);
  connect(&watcher_, &FileWatcher::changed, this, &OpenReports::reloadChangedReport);
}

const OpenReport* OpenReports::find(const std::string& path) const {
  const auto found = std::find_if(reports_.begin(), reports_.end(),
                                  [&](const OpenReport& open) { return open.source.path == path; });
  return found == reports_.end() ? nullptr : &*found;
}

ReportSource OpenReports::makeSource(const QString& path, bool temporary) const {
  const std::string absolutePath = toAbsoluteInputPath(path);
  for (const OpenReport& report : reports_) {
    if (report.source.path == absolutePath ||
        std::ranges::contains(report.getReport()->files, absolutePath))
      return report.source;
  }
  return {.path = absolutePath, .temporary = temporary};
}

std::vector<std::string> OpenReports::listInputFiles() const {
  std::vector<std::string> files;
  for (const OpenReport& report : reports_) {
    files.insert(files.end(), report.getReport()->files.begin(), report.getReport()->files.end());
    for (const AttachedPart& part : report.source.attached) files.push_back(part.path);
    if (report.source.path == kStandardInput) files.emplace_back("/dev/stdin");
  }
  return files;
}

void OpenReports::open(std::vector<ReportSource> sources) {
  loader_.load(std::move(sources), decimalMark_, config_);
}

void OpenReports::reload(const std::string& path) {
  if (const OpenReport* report = find(path); report != nullptr && path != kStandardInput)
    open({report->source});
}

void OpenReports::reloadAll() {
  for (const OpenReport& report : reports_) reload(report.source.path);
}

void OpenReports::reloadChangedReport(const std::string& path) {
  const OpenReport* report = find(path);
  if (report == nullptr || !QFileInfo::exists(QString::fromStdString(path)))
    return;  // A profiler may delete it first.
  ReportSource source = report->source;
  source.changedOnDisk = true;
  open({source});
}

void OpenReports::close(const std::string& path) {
  const OpenReport* report = find(path);
  if (report == nullptr) return;
  if (report->partial && loader_.isBusy()) {
    loader_.cancel();
    return;
  }
  const std::string closedPath = report->source.path;
  reports_.erase(reports_.begin() + (report - reports_.data()));
  watcher_.unwatch(closedPath);
  emit listChanged();
  emit closed(closedPath);
}

void OpenReports::closePartialReports() {
  std::vector<std::string> paths;
  for (const OpenReport& report : reports_) {
    if (report.partial) paths.push_back(report.source.path);
  }
  for (const std::string& path : paths) close(path);
}

void OpenReports::handleLoadedReport(const OpenReport& report) {
  const OpenReport* existing = find(report.source.path);
  const bool isAttachment = report.getReport()->content != ReportContent::Launches;
  if (report.partial && (isAttachment || (existing != nullptr && !existing->partial))) return;
  if (isAttachment && existing == nullptr) {
    pendingAttachments_.push_back(report);
  } else {
    add(report);
  }
}

void OpenReports::add(const OpenReport& report) {
  const OpenReport* existing = find(report.source.path);
  OpenReport& stored =
      existing != nullptr ? reports_[existing - reports_.data()] : reports_.emplace_back();
  stored = report;
  stored.source.changedOnDisk = false;
  if (!report.partial && !report.source.pasted)
    watcher_.watch(report.source.path, report.getReport()->files, report.fingerprint);
  emit listChanged();
  emit reportLoaded(report);
}

void OpenReports::matchNextAttachment() {
  if (matching_.isBusy() || loader_.isBusy()) return;
  if (pendingAttachments_.empty()) {
    emit loadingFinished();
    return;
  }
  const OpenReport attachment = pendingAttachments_.front();
  pendingAttachments_.pop_front();
  std::vector<ReportPtr> targets;
  for (const OpenReport& report : reports_) {
    if (report.getReport()->content == ReportContent::Launches)
      targets.push_back(report.getReport());
  }
  matching_.run(
      [attachment, targets](const std::stop_token& stop) {
        return findPartCandidates(*attachment.getReport(), targets, stop);
      },
      [this, attachment, hasNoTargets = targets.empty()](const auto& parts) {
        hasNoTargets ? add(attachment) : attachUnambiguousParts(attachment, parts);
      });
}

void OpenReports::attachUnambiguousParts(const OpenReport& attachment,
                                         const std::vector<PartCandidates>& parts) {
  std::vector<PartCandidates> unambiguous;
  std::vector<PartCandidates> ambiguous;
  for (const PartCandidates& part : parts)
    (part.targets.size() == 1 ? unambiguous : ambiguous).push_back(part);
  attachParts(attachment, unambiguous);
  if (!ambiguous.empty()) emit attachmentAmbiguous(attachment, ambiguous);
}

void OpenReports::attachParts(const OpenReport& attachment,
                              const std::vector<PartCandidates>& parts) {
  std::map<std::string, std::vector<const PartCandidates*>> byReport;
  for (const PartCandidates& part : parts) byReport[part.targets.front().path].push_back(&part);
  for (auto& [path, reportParts] : byReport) {
    const OpenReport* target = find(path);
    if (target == nullptr) continue;
    // Copy the report once for all parts: a CSV may have thousands.
    auto merged = std::make_shared<Report>(*target->getReport());
    std::erase_if(reportParts, [&](const PartCandidates* part) {
      return part->targets.front().launch >= merged->launches.size();
    });
    if (reportParts.empty()) continue;
    std::vector<AttachedPart> added;
    try {
      for (const PartCandidates* part : reportParts) {
        const std::size_t launch = part->targets.front().launch;
        attachReportPart(*merged, launch, *attachment.getReport(), part->part);
        if (!attachment.source.pasted)
          added.push_back({attachment.source.path, part->part, launch,
                           computeMeasurementDigest(*merged, launch)});
      }
    } catch (const std::exception& error) {
      emit failed(QString::fromStdString(formatErrorMessage(error, attachment.source.path)));
      continue;
    }
    OpenReport& report = reports_[target - reports_.data()];
    report.listed.report = std::move(merged);
    report.source.attached.insert(report.source.attached.end(), added.begin(), added.end());
    emit listChanged();
    emit attached(reportParts.front()->targets.front(), attachment.getReport()->content);
  }
}

std::string toAbsoluteInputPath(const QString& path) {
  return (path == "-" ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath())).toStdString();
}

}  // namespace stallscope
