#include "core/export/markdown/markdown_page.h"

#include "core/base/utf8.h"
#include "core/export/html/escape.h"
#include "core/export/text/text_page.h"
#include "core/presentation/page/page.h"

namespace stallscope {
namespace {

std::string escapeMarkdown(std::string_view text) {
  constexpr std::string_view kSpecial = "\\`*_[]|#~$!@";
  std::string result;
  for (const char c : toPrintable(text)) {
    if (c == '<' || c == '>' || c == '&') {
      result += escapeMarkup({&c, 1});
      continue;
    }
    const bool startsBlock = result.empty() && (c == '-' || c == '+' || c == '=');
    if (startsBlock || kSpecial.find(c) != std::string_view::npos) result += '\\';
    result += c == '\n' ? ' ' : c;
  }
  return result;
}

class MarkdownPage : public DocumentPage {
 public:
  // A pull request has a title of its own, so headings start one level down.
  void addHeading(int level, const std::string& text) override {
    appendBlock(std::string(static_cast<std::size_t>(level) + 1, '#') + " " + escapeMarkdown(text));
  }
  void addParagraph(const std::string& text) override { appendBlock(escapeMarkdown(text)); }
  void addWarning(const std::string& text) override { appendBlock("> " + escapeMarkdown(text)); }

  void addCodeBlock(const std::string& text) override {
    std::string fence = "```";
    while (text.find(fence) != std::string::npos) fence += fence;
    appendBlock(fence + "\n" + toPrintable(text) + (text.ends_with('\n') ? "" : "\n") + fence);
  }

  void addGrid(const TextGrid& grid) override {
    std::string table = formatRow(grid.headings) + "\n|";
    for (const char side : grid.alignment) table += side == 'r' ? "--:|" : "---|";
    for (const auto& cells : grid.rows) table += "\n" + formatRow(cells);
    appendBlock(table);
  }

  void addBars(const std::vector<BarLine>& lines) override { addCodeBlock(renderBarsText(lines)); }
  std::string finish() override { return std::move(out_); }

 private:
  static std::string formatRow(const std::vector<std::string>& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) line += " " + escapeMarkdown(cell) + " |";
    return line;
  }

  void appendBlock(const std::string& text) {
    if (!text.empty()) out_ += (out_.empty() ? "" : "\n") + text + "\n";
  }

  std::string out_;
};

}  // namespace

std::unique_ptr<DocumentPage> makeMarkdownPage() { return std::make_unique<MarkdownPage>(); }

}  // namespace stallscope
