#include "app/gui/state/stored_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QJsonDocument>

#include "core/base/errors.h"
#include "core/base/notice.h"
#include "core/export/file/output_file.h"

namespace stallscope {
namespace {
constexpr int kStoredVersion = 1;
constexpr qint64 kMaxStoredFileBytes = 16 << 20;
}  // namespace

void StoredFile::throwInputError(const QString& cause, const QString& location) const {
  throw InputError(path_.toStdString(), location.toStdString(), cause.toStdString());
}

QJsonObject StoredFile::read() const {
  QFile file(path_);
  if (!file.open(QIODevice::ReadOnly)) throwInputError(file.errorString());
  QJsonParseError error{};
  const QJsonDocument document = QJsonDocument::fromJson(file.read(kMaxStoredFileBytes), &error);
  if (error.error != QJsonParseError::NoError) {
    throwInputError(tr("The file is damaged (%1). It is left as it is.").arg(error.errorString()),
                    tr("byte %1").arg(error.offset));
  }
  QJsonObject content = document.object();
  if (content.value("format").toString() != kind_ || content.value("version").toInt() < 1) {
    throwInputError(tr("The file does not have the format “%1”. It is left as it is.").arg(kind_));
  }
  if (content.value("version").toInt() > kStoredVersion) {
    throwInputError(tr("A later version of Stallscope wrote this file. It is left as it is."));
  }
  return content;
}

void StoredFile::write(QJsonObject content) const {
  if (QFileInfo::exists(path_)) read();
  content["format"] = kind_;
  content["version"] = kStoredVersion;
  QFileInfo(path_).dir().mkpath(".");
  writeFileAtomically(path_.toStdString(), QJsonDocument(content).toJson().toStdString());
}

QJsonValue StoredFile::getField(const QJsonObject& object, const QString& key,
                                QJsonValue::Type type) const {
  QJsonValue value = object.value(key);
  if (!value.isUndefined() && value.type() != type)
    throwInputError(tr("The value has the wrong type. The file is left as it is."), key);
  return value;
}

QStringList StoredFile::getStringList(const QJsonObject& object, const QString& key) const {
  return getField(object, key, QJsonValue::Array).toVariant().toStringList();
}

}  // namespace stallscope
