#include "core/export/text/text_page.h"

#include <algorithm>
#include <initializer_list>
#include <ranges>
#include <span>

#include "core/base/utf8.h"
#include "core/presentation/page/page.h"

namespace stallscope {
namespace {

constexpr std::size_t kTextWidth = 100;
constexpr int kBarCells = 12;

std::size_t countDisplayColumns(std::string_view text) {
  return static_cast<std::size_t>(
      std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xc0) != 0x80; }));
}

std::string toSingleLine(const std::string& text) {
  std::string line = toPrintable(text);
  std::replace(line.begin(), line.end(), '\n', ' ');
  return line;
}

using TextRows = std::span<const std::vector<std::string>>;

/// Appends the rows of all `parts` to `out`, with common column widths.
void appendAlignedRows(std::initializer_list<TextRows> parts, const std::string& alignment,
                       std::string& out) {
  std::vector<std::size_t> widths(alignment.size());
  for (const auto& row : parts | std::views::join) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], countDisplayColumns(row[i]));
  }
  for (const auto& row : parts | std::views::join) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - countDisplayColumns(row[i]), ' ');
      out += alignment[i] == 'r' ? padding + toSingleLine(row[i]) : toSingleLine(row[i]) + padding;
      out += "  ";
    }
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
  }
}

std::string renderTextBar(Value percent) {
  if (!percent.isNumber()) return {};
  const auto filled = std::lround(std::clamp(percent.getNumber(), 0.0, 100.0) / 100 * kBarCells);
  std::string bar;
  for (int cell = 0; cell < kBarCells; ++cell) bar += cell < filled ? "█" : "·";
  return bar;
}

class TextPage : public DocumentPage {
 public:
  void addHeading(int level, const std::string& text) override {
    if (!out_.empty() && !out_.ends_with("\n\n")) out_ += '\n';
    out_ += toSingleLine(text) + '\n';
    if (level < 3)
      out_ += std::string(std::min(countDisplayColumns(text), kTextWidth), level == 1 ? '=' : '-') +
              '\n';
    indent_ = level == 3 ? "   " : "";
  }

  void addParagraph(const std::string& text) override {
    const std::string line = toSingleLine(text);
    for (std::size_t offset = 0; offset < line.size();) {
      const std::size_t limit = offset + kTextWidth - indent_.size();
      std::size_t end = limit >= line.size() ? line.size() : line.rfind(' ', limit);
      if (end == std::string::npos || end <= offset)
        end = std::min(line.find(' ', limit), line.size());
      out_ += indent_ + line.substr(offset, end - offset) + '\n';
      offset = end + 1;
    }
  }

  void addWarning(const std::string& text) override { addParagraph("! " + text); }

  void addCodeBlock(const std::string& text) override {
    const std::string lines = toPrintable(text);
    for (std::size_t offset = 0; offset < lines.size();) {
      const std::size_t end = std::min(lines.find('\n', offset), lines.size());
      out_ += indent_ + "    " + lines.substr(offset, end - offset) + '\n';
      offset = end + 1;
    }
  }

  void addGrid(const TextGrid& grid) override {
    appendAlignedRows({TextRows(&grid.headings, 1), TextRows(grid.rows)}, grid.alignment, out_);
  }

  void addBars(const std::vector<BarLine>& lines) override { out_ += renderBarsText(lines); }
  std::string finish() override { return std::move(out_); }

 private:
  std::string out_;
  std::string indent_;
};

}  // namespace

std::string renderBarsText(const std::vector<BarLine>& lines) {
  std::vector<std::vector<std::string>> rows;
  for (const BarLine& line : lines) {
    const char* mark = line.kind == NodeKind::Suggestion ? "✦ "
                       : line.kind == NodeKind::Latency  ? "» "
                       : line.kind == NodeKind::Source   ? "@ "
                                                         : "";
    std::string bars;
    for (const Value bar : line.bars) bars += (bars.empty() ? "" : " ") + renderTextBar(bar);
    rows.push_back({std::string(2 * static_cast<std::size_t>(line.depth), ' ') + mark + line.label,
                    bars, line.valueLabel});
  }
  std::string text;
  appendAlignedRows({TextRows(rows)}, "lll", text);
  return text;
}

std::unique_ptr<DocumentPage> makeTextPage() { return std::make_unique<TextPage>(); }

}  // namespace stallscope
