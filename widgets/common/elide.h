#pragma once

#include <QFont>
#include <QFontMetrics>
#include <QString>
#include <QStringList>

namespace stallscope {

/// `font` scaled by a factor of at least `minScale` so that `text` fits `width`; otherwise `font`.
QFont shrinkFontToFit(const QFont& font, const QString& text, int width, double minScale = 0.85);

/// Elides `text` to `width`. QT_LOGGING_RULES=stallscope.cut.debug=true logs each elision.
QString elideText(const QFontMetrics& metrics, const QString& text, Qt::TextElideMode mode,
                  int width);

/// Elides names so that the characters at which they diverge stay visible.
class DistinctNames {
 public:
  explicit DistinctNames(QStringList names);

  QString elideText(const QFontMetrics& metrics, const QString& name, int width) const;

 private:
  QList<qsizetype> findDivergenceIndexes(const QString& name) const;
  /// A prefix of `name` and one word, if that distinguishes it from the others; otherwise empty.
  QString elideToPrefixAndWord(const QFontMetrics& metrics, const QString& name,
                               const QList<qsizetype>& divergenceIndexes, int width) const;
  QStringList sorted_;
};

}  // namespace stallscope
