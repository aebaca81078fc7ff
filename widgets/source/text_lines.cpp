#include "widgets/source/text_lines.h"

#include <QStringList>
#include <algorithm>

#include "widgets/common/text.h"

namespace stallscope {
namespace {

qsizetype measureCodeIndent(const QString& code) {
  return std::find_if(code.begin(), code.end(), [](QChar character) { return character != ' '; }) -
         code.begin();
}

}  // namespace

std::vector<TextLine> splitTextLines(const std::string& text) {
  constexpr qsizetype kMaxLineLength = 500;
  bool inComment = false;
  QStringList lines = toQString(text).split('\n');
  if (lines.last().isEmpty()) lines.removeLast();
  const bool wideIndents = std::none_of(
      lines.begin(), lines.end(), [](const QString& line) { return measureCodeIndent(line) == 2; });
  std::vector<TextLine> result;
  result.reserve(lines.size());
  for (const QString& line : lines) {
    QString code = line.left(kMaxLineLength).remove('\r').replace('\t', "    ");
    if (wideIndents) code.remove(0, measureCodeIndent(code) / 2);
    result.push_back({code, inComment});
    const qsizetype opened = line.lastIndexOf("/*");
    const qsizetype closed = line.lastIndexOf("*/");
    if (opened != closed) inComment = opened > closed && !line.left(opened).contains("//");
  }
  return result;
}

}  // namespace stallscope
