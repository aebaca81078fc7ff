#include "app/gui/state/settings.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QStandardPaths>
#include <algorithm>

#include <QDir>
#include <QLockFile>
#include "app/gui/state/stored_file.h"

namespace stallscope {
namespace {

StoredFile makeSettingsFile(const QString& path) { return {path, "stallscope-settings"}; }
QStringList getDecimalMarkKeys() { return {"detect", "point", "comma"}; }

QJsonObject serializeSettings(const Settings& settings) {
  const Preferences& preferences = settings.preferences;
  QJsonObject limits;
  for (const auto& [name, value] : preferences.limits) limits[QString::fromStdString(name)] = value;
  return {
      {"theme", preferences.theme},
      {"language", preferences.language},
      {"editor_command", preferences.editorCommand},
      {"source_folders", QJsonArray::fromStringList(preferences.sourceDirectories)},
      {"approved_source_folders", QJsonArray::fromStringList(settings.approvedSourceDirectories)},
      {"max_reasons", preferences.maxReasons},
      {"max_lines", preferences.maxLines},
      {"decimal_mark", getDecimalMarkKeys().at(static_cast<int>(preferences.decimalMark))},
      {"limits", limits},
      {"geometry", QString(settings.geometry.toBase64())},
      {"splitter", QString(settings.splitter.toBase64())}};
}

/// Applies the difference between `before` and `after` to `target`.
QJsonObject applyJsonDiff(QJsonObject target, const QJsonObject& before, const QJsonObject& after) {
  for (const QString& key : before.keys() + after.keys()) {
    const QJsonValue value = after.value(key);
    if (value == before.value(key)) continue;
    // Inserting an undefined value removes the key.
    target.insert(key, value.isObject()
                           ? applyJsonDiff(target.value(key).toObject(),
                                           before.value(key).toObject(), value.toObject())
                           : value);
  }
  return target;
}

}  // namespace

QString Settings::getDefaultPath() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
         "/stallscope-window.json";
}

Settings Settings::read(const QString& path) {
  Settings settings;
  if (!QFileInfo::exists(path)) return settings;
  const StoredFile file = makeSettingsFile(path);
  const QJsonObject json = file.read();
  const auto readString = [&](const char* key) {
    return file.getField(json, key, QJsonValue::String).toString();
  };
  const auto count = [&](const char* key, int fallback) {
    return std::max(1, file.getField(json, key, QJsonValue::Double).toInt(fallback));
  };
  Preferences& preferences = settings.preferences;
  preferences.theme = readString("theme");
  preferences.language = readString("language");
  preferences.editorCommand = readString("editor_command");
  preferences.sourceDirectories = file.getStringList(json, "source_folders");
  preferences.maxReasons = count("max_reasons", preferences.maxReasons);
  preferences.maxLines = count("max_lines", preferences.maxLines);
  preferences.decimalMark = static_cast<DecimalMark>(
      std::max<qsizetype>(0, getDecimalMarkKeys().indexOf(readString("decimal_mark"))));
  const QJsonObject limits = file.getField(json, "limits", QJsonValue::Object).toObject();
  for (const QString& name : limits.keys())
    preferences.limits[name.toStdString()] =
        file.getField(limits, name, QJsonValue::Double).toDouble();
  settings.recentPaths = file.getStringList(json, "recent");
  settings.approvedSourceDirectories = file.getStringList(json, "approved_source_folders");
  settings.geometry = QByteArray::fromBase64(readString("geometry").toLatin1());
  settings.splitter = QByteArray::fromBase64(readString("splitter").toLatin1());
  return settings;
}

void Settings::writeChanges(const QString& path, const Settings& previous) const {
  constexpr int kLockTimeoutMs = 1000;
  QFileInfo(path).dir().mkpath(".");
  QLockFile lock(path + ".lock");
  lock.tryLock(kLockTimeoutMs);  // On timeout, write unlocked rather than lose the changes.
  Settings stored = read(path);
  // A reopened file has moved to the front of the list.
  qsizetype openedCount = 0;
  const auto computeRemainingPaths = [&](qsizetype count) {
    QStringList rest = previous.recentPaths;
    rest.removeIf(
        [&](const QString& recentPath) { return recentPaths.first(count).contains(recentPath); });
    return rest.mid(0, recentPaths.size() - count);
  };
  while (openedCount < recentPaths.size() &&
         recentPaths.sliced(openedCount) != computeRemainingPaths(openedCount))
    ++openedCount;
  while (openedCount > 0) stored.addRecentPath(recentPaths[--openedCount]);

  QJsonObject merged = applyJsonDiff(serializeSettings(stored), serializeSettings(previous),
                                     serializeSettings(*this));
  merged["recent"] = QJsonArray::fromStringList(stored.recentPaths);
  makeSettingsFile(path).write(merged);
}

void Settings::addRecentPath(const QString& path) {
  constexpr qsizetype kMaxRecentPaths = 8;
  recentPaths.removeAll(path);
  recentPaths.prepend(path);
  recentPaths = recentPaths.mid(0, kMaxRecentPaths);
}

}  // namespace stallscope
