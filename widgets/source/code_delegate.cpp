#include "widgets/source/code_delegate.h"

#include <QColor>
#include <QList>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QString>
#include <QTextLayout>
#include <QTextLine>
#include <array>

#include "widgets/common/bar_delegate.h"
#include "widgets/common/theme.h"
#include "widgets/source/source_model.h"

namespace stallscope {
namespace {

QList<QTextLayout::FormatRange> computeSyntaxFormats(const QString& code, bool inComment) {
  // Groups: comment, string, number, keyword, built-in or directive.
  static const QRegularExpression kToken(
      R"((//.*|/\*.*?(?:\*/|$))|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])')|(\b\d[\w.]*)|)"
      R"(\b(auto|bool|break|case|char|class|const|constexpr|continue|do|double|else|end|enum|extern|)"
      R"(false|float[234]?|for|function|half2?|if|inline|int[234]?|long|namespace|return|short|)"
      R"(size_t|sizeof|static|struct|switch|template|true|typename|u?int\d+_t|unsigned|using|void|)"
      R"(volatile|while)\b|(^\s*#\s*\w+|\b__\w+|\b(?:threadIdx|blockIdx|blockDim|gridDim)\b))");
  const Theme& colors = getTheme();
  const std::array tokenColors = {colors.muted, colors.computeTextColor(colors.green),
                                  colors.computeTextColor(colors.vermilion), colors.accent,
                                  colors.computeTextColor(colors.purple)};
  QList<QTextLayout::FormatRange> ranges;
  const auto addRange = [&ranges](qsizetype start, qsizetype length, const QColor& color) {
    QTextCharFormat format;
    format.setForeground(color);
    ranges.append({static_cast<int>(start), static_cast<int>(length), format});
  };
  qsizetype start = 0;
  if (inComment) {
    start = code.contains("*/") ? code.indexOf("*/") + 2 : code.size();
    addRange(0, start, colors.muted);
  }
  for (const QRegularExpressionMatch& token : kToken.globalMatch(code, start)) {
    addRange(token.capturedStart(), token.capturedLength(),
             tokenColors.at(token.lastCapturedIndex() - 1));
  }
  return ranges;
}

constexpr int kCodeMargin = 4;

/// Returns the height. Lines after the first are indented, as they continue it.
qreal layOutCode(QTextLayout& layout, qreal width) {
  QTextOption wrapping;
  wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
  layout.setTextOption(wrapping);
  qreal height = 0;
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    const qreal indent = height > 0 ? width / 10 : 0;
    line.setLineWidth(width - indent);
    line.setPosition({indent, height});
    height += line.height();
  }
  layout.endLayout();
  return height;
}
}  // namespace

void CodeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
  const QString code = index.data().toString();
  QTextLayout layout(code, getCodeFont());
  layout.setFormats(computeSyntaxFormats(code, index.data(SourceModel::kInCommentRole).toBool()));
  const qreal height =
      layOutCode(layout, index.row() == wrappedRow_ ? wrapWidth_ : QWIDGETSIZE_MAX);
  painter->save();
  paintCellBackground(*painter, option, index);
  painter->setPen(getTheme().text);
  painter->setClipRect(option.rect);
  layout.draw(painter,
              QPointF(option.rect.left() + kCodeMargin,
                      option.rect.top() + std::max(0.0, (option.rect.height() - height) / 2)));
  painter->restore();
}

int CodeDelegate::wrapRow(const QModelIndex& index, int width) {
  wrappedRow_ = index.row();
  wrapWidth_ = std::max(width - 2 * kCodeMargin, convertLinesToPixels(6));
  QTextLayout layout(index.data().toString(), getCodeFont());
  layOutCode(layout, wrapWidth_);
  return std::max(layout.lineCount(), 1);
}

}  // namespace stallscope
