#pragma once

#include <QCoreApplication>
#include <QJsonObject>
#include <QJsonValue>
#include <QString>
#include <QStringList>

namespace stallscope {

/// A versioned Stallscope JSON file. A file that is corrupt, of another kind or from a later
/// release is rejected for both reading and writing.
class StoredFile {
  Q_DECLARE_TR_FUNCTIONS(stallscope::StoredFile)

 public:
  StoredFile(QString path, QString kind) : path_(std::move(path)), kind_(std::move(kind)) {}

  /// Both throw InputError.
  QJsonObject read() const;
  void write(QJsonObject content) const;

  /// Throws InputError if `object` has `key` with a value of another type.
  QJsonValue getField(const QJsonObject& object, const QString& key, QJsonValue::Type type) const;
  QStringList getStringList(const QJsonObject& object, const QString& key) const;

 private:
  [[noreturn]] void throwInputError(const QString& cause, const QString& location = {}) const;

  QString path_;
  QString kind_;
};

}  // namespace stallscope
