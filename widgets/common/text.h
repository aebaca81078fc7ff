#pragma once

#include <QLocale>
#include <QString>
#include <QStringList>
#include <string_view>

#include "core/base/format.h"
#include "core/base/value.h"

namespace stallscope {

inline QString toQString(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString toNumberText(Value value) { return toQString(formatNumber(value)); }
inline QString toCountText(std::size_t count) { return toNumberText(static_cast<double>(count)); }
inline QString toPercentText(Value value) { return toQString(formatPercent(value)); }
inline QString toDurationText(Value nanoseconds) { return toQString(formatDuration(nanoseconds)); }
inline QString toValueText(Value value, std::string_view unit) {
  return toQString(formatValue(value, unit));
}

/// The locale for numbers that Qt formats, such as axis ticks. Matches the functions above.
inline QLocale getNumberLocale() { return usesDecimalComma() ? QLocale::German : QLocale::English; }

/// A tooltip that shows `text` verbatim. Qt would otherwise parse tag-like text as markup.
inline QString makePlainToolTip(const QString& text) {
  constexpr qsizetype kMaxLength = 2000;
  if (text.isEmpty()) return {};
  const QString truncated = text.size() > kMaxLength ? text.left(kMaxLength) + "…" : text;
  return "<p style='white-space:pre-wrap'>" + truncated.toHtmlEscaped() + "</p>";
}

/// For menus and buttons, where a single & would mark a mnemonic.
inline QString escapeMnemonics(QString text) { return text.replace('&', "&&"); }

/// Apply to query and text, so that "Stall Long Scoreboard" matches "stall.long_scoreboard".
inline QString normalizeSearchText(QString text) {
  return text.replace('_', ' ').replace('.', ' ').toLower();
}

/// Joins the parts that are not empty.
inline QString joinNonEmptyTexts(QStringList parts, const QString& separator = "  ·  ") {
  parts.removeAll(QString());
  return parts.join(separator);
}

}  // namespace stallscope
