#include "app/gui/state/workspace.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <algorithm>

#include "app/gui/state/stored_file.h"
#include "core/export/file/output_file.h"
#include "core/history/measurement_file.h"
#include "core/model/block_size.h"

namespace stallscope {
namespace {

class WorkspaceFile : public StoredFile {
 public:
  explicit WorkspaceFile(const QString& path)
      : StoredFile(path, "stallscope-workspace"),
        directory_(QFileInfo(path).absoluteDir()),
        stepsDirectory_(directory_.filePath(QFileInfo(path).completeBaseName() + "-steps")) {}

  QString toStoredPath(const QString& path) const {
    const QString relative = directory_.relativeFilePath(path);
    return path.isEmpty() || relative.startsWith("..") ? path : relative;
  }
  QString resolvePath(const QString& path) const {
    return path.isEmpty() ? path : QDir::cleanPath(directory_.absoluteFilePath(path));
  }
  std::string readPath(const QJsonObject& json, const char* key = "path") const {
    return resolvePath(getField(json, key, QJsonValue::String).toString()).toStdString();
  }
  std::size_t readIndex(const QJsonObject& json, const char* key) const {
    return std::max(0, getField(json, key, QJsonValue::Double).toInt());
  }

  QJsonObject toJson(const LaunchAddress& address) const {
    if (address.path.empty()) return {};
    return {{"path", toStoredPath(QString::fromStdString(address.path))},
            {"launch", static_cast<qint64>(address.launch.value_or(0))},
            {"whole_kernel", address.wholeKernel}};
  }

  LaunchAddress readAddress(const QJsonObject& parent, const char* key) const {
    const QJsonObject json = getField(parent, key, QJsonValue::Object).toObject();
    return {readPath(json), readIndex(json, "launch"),
            getField(json, "whole_kernel", QJsonValue::Bool).toBool()};
  }

  QJsonObject toJson(const ReportSource& source) const {
    QJsonObject overrides;
    for (const auto& [name, value] : source.deviceOverrides)
      overrides[QString::fromStdString(name)] = QString::fromStdString(value);
    QJsonArray attached;
    for (const AttachedPart& part : source.attached) {
      QJsonObject entry{{"path", toStoredPath(QString::fromStdString(part.path))},
                        {"part", static_cast<qint64>(part.part)},
                        {"launch", static_cast<qint64>(part.launch)}};
      if (!part.measurement.empty())
        entry["measurement"] = QString::fromStdString(part.measurement);
      attached << entry;
    }
    QJsonObject json{{"path", toStoredPath(QString::fromStdString(source.path))},
                     {"device", overrides},
                     {"attached", attached}};
    if (const auto& [x, y, z] = source.assumedBlock; x > 0)
      json["block"] = QString("%1,%2,%3").arg(x).arg(y).arg(z);
    return json;
  }

  ReportSource readReportSource(const QJsonObject& json) const {
    ReportSource source{.path = readPath(json)};
    source.assumedBlock = parseBlockSize(readString(json, "block")).value_or(Extent{});
    const QJsonObject overrides = getField(json, "device", QJsonValue::Object).toObject();
    for (const QString& name : overrides.keys()) {
      source.deviceOverrides[name.toStdString()] =
          getField(overrides, name, QJsonValue::String).toString().toStdString();
    }
    for (const auto entry : getField(json, "attached", QJsonValue::Array).toArray()) {
      const QJsonObject part = entry.toObject();
      source.attached.push_back({readPath(part), readIndex(part, "part"), readIndex(part, "launch"),
                                 readString(part, "measurement")});
    }
    return source;
  }

  /// Also writes the measurement file of `step`.
  QJsonObject storeStep(const StoredStep& step) const {
    constexpr std::size_t kNameLength = 16;
    const std::string bytes = encodeMeasurementFile(step.content);
    const QString path =
        QDir(stepsDirectory_)
            .filePath(QString::fromStdString(computeContentHash(bytes).substr(0, kNameLength) +
                                             ".measurement"));
    directory_.mkpath(stepsDirectory_);
    writeFileAtomically(path.toStdString(), bytes);
    return {{"report", toJson(step.source)},
            {"launch", static_cast<qint64>(step.launch)},
            {"measurement", QString::fromStdString(step.measurement)},
            {"content", toStoredPath(path)},
            {"name", QString::fromStdString(step.annotation.name)},
            {"note", QString::fromStdString(step.annotation.note)},
            {"date", QString::fromStdString(step.annotation.date)},
            {"commit", QString::fromStdString(step.annotation.commit)}};
  }

  StoredStep readStep(const QJsonObject& json) const {
    return {.source = readReportSource(getField(json, "report", QJsonValue::Object).toObject()),
            .launch = readIndex(json, "launch"),
            .measurement = readString(json, "measurement"),
            .annotation = {readString(json, "name"), readString(json, "note"),
                           readString(json, "date"), readString(json, "commit")},
            .contentPath = readPath(json, "content"),
            .copy = readPath(json, "copy")};
  }

  /// Resolves symbolic links. The home directory and its ancestors never count as a workspace's
  /// own.
  bool isBundledDirectory(const QString& path) const {
    const auto isInside = [](const QDir& inner, const QDir& outer) {
      return outer.isRoot() ||
             (inner.canonicalPath() + '/').startsWith(outer.canonicalPath() + '/');
    };
    return isInside(QDir(path), directory_) && !isInside(QDir::home(), directory_);
  }

  QJsonObject toJson(const ProfileLink& link) const {
    return {{"kernel", QString::fromStdString(link.kernel)},
            {"path", toStoredPath(QString::fromStdString(link.path))},
            {"launch", static_cast<qint64>(link.launch)},
            {"profiled", QString::fromStdString(link.profiledKernel)}};
  }

  ProfileLink readProfileLink(const QJsonObject& json) const {
    return {readString(json, "kernel"), readPath(json), readIndex(json, "launch"),
            readString(json, "profiled")};
  }

 private:
  std::string readString(const QJsonObject& json, const char* key) const {
    return getField(json, key, QJsonValue::String).toString().toStdString();
  }
  QDir directory_;
  QString stepsDirectory_;
};

}  // namespace

Workspace Workspace::read(const QString& path) {
  const WorkspaceFile file(path);
  const QJsonObject json = file.read();
  Workspace workspace;
  for (const auto entry : file.getField(json, "reports", QJsonValue::Array).toArray())
    workspace.reports.push_back(file.readReportSource(entry.toObject()));
  workspace.selection = file.readAddress(json, "selection");
  workspace.baseline = file.readAddress(json, "baseline");
  const QString normalization = file.getField(json, "normalization", QJsonValue::String).toString();
  workspace.normalization =
      parseNormalizationKey(normalization.toStdString()).value_or(workspace.normalization);
  if (file.getField(json, "average", QJsonValue::String).toString() == "launches")
    workspace.averaging = Averaging::Launches;
  for (const QString& storedDirectory : file.getStringList(json, "source_folders")) {
    if (storedDirectory.isEmpty()) continue;
    const QString directory = file.resolvePath(storedDirectory);
    workspace.sourceDirectories << directory;
    if (file.isBundledDirectory(directory)) workspace.bundledSourceDirectories << directory;
  }
  if (const QJsonValue stored = file.getField(json, "stored_baseline", QJsonValue::Object);
      !stored.toObject().isEmpty())
    workspace.storedBaseline = file.readStep(stored.toObject());
  for (const auto entry : file.getField(json, "series", QJsonValue::Array).toArray())
    workspace.series.push_back(file.readStep(entry.toObject()));
  for (const auto entry : file.getField(json, "run_profiles", QJsonValue::Array).toArray())
    workspace.profileLinks.push_back(file.readProfileLink(entry.toObject()));
  return workspace;
}

void Workspace::write(const QString& path) const {
  if (QFileInfo::exists(path)) read(path);  // Throws for a file that must not be replaced.
  const WorkspaceFile file(path);
  QJsonArray sources;
  for (const ReportSource& source : reports) sources << file.toJson(source);
  QJsonArray directories;
  for (const QString& directory : sourceDirectories) directories << file.toStoredPath(directory);
  QJsonArray steps;
  for (const StoredStep& step : series) steps << file.storeStep(step);
  QJsonArray links;
  for (const ProfileLink& link : profileLinks) links << file.toJson(link);
  file.write(
      {{"reports", sources},
       {"selection", file.toJson(selection)},
       {"baseline", file.toJson(baseline)},
       {"stored_baseline", storedBaseline ? file.storeStep(*storedBaseline) : QJsonObject()},
       {"normalization", QString::fromStdString(std::string(getNormalizationKey(normalization)))},
       {"average", averaging == Averaging::Totals ? "totals" : "launches"},
       {"source_folders", directories},
       {"series", steps},
       {"run_profiles", links}});
}

}  // namespace stallscope
