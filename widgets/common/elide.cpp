#include "widgets/common/elide.h"

#include <QLoggingCategory>
#include <algorithm>

namespace stallscope {

QFont shrinkFontToFit(const QFont& font, const QString& text, int width, double minScale) {
  constexpr double kStep = 0.05;
  const int requiredWidth = QFontMetrics(font).horizontalAdvance(text);
  if (requiredWidth <= width || requiredWidth * (minScale - kStep) > width) return font;
  for (int step = 1; 1 - step * kStep > minScale - kStep / 2; ++step) {
    QFont smaller = font;
    smaller.setPointSizeF(font.pointSizeF() * (1 - step * kStep));
    if (QFontMetrics(smaller).horizontalAdvance(text) <= width) return smaller;
  }
  return font;
}

QString elideText(const QFontMetrics& metrics, const QString& text, Qt::TextElideMode mode,
                  int width) {
  static const QLoggingCategory kElisionLog("stallscope.cut", QtInfoMsg);
  QString result = metrics.elidedText(text, mode, width);
  if (result != text) qCDebug(kElisionLog).noquote() << result << "|" << text;
  return result;
}

DistinctNames::DistinctNames(QStringList names) : sorted_(std::move(names)) { sorted_.sort(); }

QList<qsizetype> DistinctNames::findDivergenceIndexes(const QString& name) const {
  // Narrow the range of names with a common prefix to find each index where one diverges.
  QList<qsizetype> divergenceIndexes;
  auto first = sorted_.begin();
  auto last = sorted_.end();
  for (qsizetype index = 0; index < name.size() && last - first > 1; ++index) {
    const auto getCharacter = [index](const QString& other) {
      return index < other.size() ? other[index] : QChar();
    };
    const auto from = std::partition_point(
        first, last, [&](const QString& other) { return getCharacter(other) < name[index]; });
    const auto to = std::partition_point(
        from, last, [&](const QString& other) { return getCharacter(other) == name[index]; });
    if (to - from < last - first) divergenceIndexes << index;
    first = from;
    last = to;
  }
  if (last - first > 1) divergenceIndexes << name.size() - 1;
  return divergenceIndexes;
}

QString DistinctNames::elideToPrefixAndWord(const QFontMetrics& metrics, const QString& name,
                                            const QList<qsizetype>& divergenceIndexes,
                                            int width) const {
  constexpr qsizetype kMaxLeadLength = 6;
  const QString start = metrics.elidedText(name, Qt::ElideRight, width * 2 / 5).remove(u'…');
  const auto first = std::lower_bound(sorted_.begin(), sorted_.end(), start);
  const auto last = std::partition_point(
      first, sorted_.end(), [&](const QString& other) { return other.startsWith(start); });
  for (const qsizetype divergenceIndex : divergenceIndexes) {
    qsizetype from = divergenceIndex;
    while (from > 0 && divergenceIndex - from < kMaxLeadLength && name[from - 1].isLetterOrNumber())
      --from;
    if (from <= start.size()) continue;
    const QString word = metrics.elidedText(name.mid(from), Qt::ElideRight,
                                            width - metrics.horizontalAdvance(start + u'…'));
    const bool isElided = word.endsWith(u'…');
    if (std::none_of(first, last, [&](const QString& other) {
          return other != name &&
                 (isElided ? other.contains(word.chopped(1)) : other.endsWith(word));
        }))
      return metrics
                 .elidedText(name.left(from), Qt::ElideRight,
                             width - metrics.horizontalAdvance(word))
                 .remove(u'…') +
             u'…' + word;
  }
  return {};
}

QString DistinctNames::elideText(const QFontMetrics& metrics, const QString& name,
                                 int width) const {
  constexpr qsizetype kMaxContextLength = 24;
  QString text = stallscope::elideText(metrics, name, Qt::ElideRight, width);
  if (text == name || text.size() < 8) return text;
  const QList<qsizetype> divergenceIndexes = findDivergenceIndexes(name);
  if (divergenceIndexes.isEmpty() || divergenceIndexes.back() + 2 < text.size() - 1) return text;
  text = elideToPrefixAndWord(metrics, name, divergenceIndexes, width);
  if (!text.isEmpty()) return text;
  for (qsizetype context = kMaxContextLength; context >= 0; --context) {
    text.clear();
    for (qsizetype index = 0; index < name.size(); ++index) {
      const auto next =
          std::lower_bound(divergenceIndexes.begin(), divergenceIndexes.end(), index - context);
      const bool isVisible =
          index < context || (next != divergenceIndexes.end() && *next - context / 2 <= index);
      if (isVisible || !text.endsWith(u'…')) text += isVisible ? name[index] : u'…';
    }
    if (metrics.horizontalAdvance(text) <= width) break;
  }
  return text;
}

}  // namespace stallscope
