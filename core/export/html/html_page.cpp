#include "core/export/html/html_page.h"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <algorithm>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>
#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/export/html/escape.h"
#include "core/export/html/html_style.h"
#include "core/export/html/plot_html.h"

namespace stallscope {
namespace {

std::string renderTrackHtml(const std::string& parts) {
  return "<div class=\"track\">" + parts + "</div>";
}

std::string renderTreeRowHtml(const BarLine& line, std::string_view tag) {
  std::string bars;
  for (const Value bar : line.bars)
    bars += renderTrackHtml(fmt::format(R"(<div style="width:{:.1f}%"></div>)",
                                        std::clamp(bar.getNumberOr(0), 0.0, 100.0)));
  return fmt::format(
      R"(<{0} class="row kind{1}"><div class="label" style="padding-left:{2:.1f}em">{3}{4}</div><div>{5}</div><div>{6}</div></{0}>)"
      "\n",
      tag, static_cast<int>(line.kind), 1.1 + 1.3 * line.depth,
      line.kind == NodeKind::Suggestion ? "✦ " : "", escapeMarkup(line.label), bars,
      escapeMarkup(line.valueLabel));
}

/// `lines` is a tree in depth-first order. It is initially expanded down to the primary line.
std::string renderTreeHtml(const std::vector<BarLine>& lines) {
  const auto primaryLine = std::ranges::find(lines, true, &BarLine::isPrimary);
  std::string html;
  std::vector<int> openDepths;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    for (; !openDepths.empty() && openDepths.back() >= line->depth; openDepths.pop_back())
      html += "</details>";
    const auto end = std::find_if(line + 1, lines.end(),
                                  [&](const BarLine& next) { return next.depth <= line->depth; });
    if (end == line + 1) {
      html += renderTreeRowHtml(*line, "div");
      continue;
    }
    const bool isExpanded =
        line->depth == 0 ||
        (primaryLine == lines.end() ? line->depth == 1 : primaryLine >= line && primaryLine < end);
    html += (isExpanded ? "<details open>" : "<details>") + renderTreeRowHtml(*line, "summary");
    openDepths.push_back(line->depth);
  }
  for (; !openDepths.empty(); openDepths.pop_back()) html += "</details>";
  return "<div class=\"tree\">" + html + "</div>\n";
}

std::string renderStackedBarsHtml(const StackedBars& bars) {
  const auto getColorClass = [&](std::size_t part) {
    return bars.parts[part].isGray ? "gray" : getHueClass(part);
  };
  double maxTotal = bars.maximum;
  for (std::size_t row = 0; row < bars.categories.size(); ++row) {
    double sum = 0;
    for (const StackedBars::Part& part : bars.parts) sum += part.values[row].getNumberOr(0);
    maxTotal = std::max(maxTotal, sum);
  }
  std::string html;
  for (std::size_t row = 0; row < bars.categories.size(); ++row) {
    std::string parts;
    for (std::size_t part = 0; part < bars.parts.size(); ++part) {
      const Value value = bars.parts[part].values[row];
      if (!(value > 0)) continue;
      parts += fmt::format(R"(<div class="{}" style="width:{:.2f}%" title="{}: {}"></div>)",
                           getColorClass(part), 100 * value.getNumber() / maxTotal,
                           escapeMarkup(bars.parts[part].name),
                           escapeMarkup(formatValue(value, bars.unit)));
    }
    html += fmt::format(
        R"(<div class="row"><div class="label">{}</div><div>{}</div><div>{}</div></div>)"
        "\n",
        escapeMarkup(bars.categories[row]), renderTrackHtml(parts),
        escapeMarkup(bars.valueLabels[row]));
  }
  std::string legend;
  for (std::size_t part = 0; part < bars.parts.size() && bars.parts.size() > 1; ++part)
    legend += renderLegendEntryHtml(getColorClass(part), bars.parts[part].name);
  return "<figure class=\"stacks\">" + html + "<figcaption class=\"legend\">" + legend +
         "</figcaption></figure>\n";
}

class HtmlPage : public DocumentPage {
 public:
  void addHeading(int level, const std::string& text) override {
    if (level == 1) chapters_.push_back(escapeMarkup(text));
    body_ += fmt::format("<h{0}{2}>{1}</h{0}>\n", level, escapeMarkup(text),
                         level == 1 ? fmt::format(R"( id="part{}")", chapters_.size()) : "");
  }

  void addParagraph(const std::string& text) override {
    if (!text.empty()) body_ += "<p>" + escapeMarkup(text) + "</p>\n";
  }

  void addWarning(const std::string& text) override {
    body_ += "<p class=\"warning\">" + escapeMarkup(text) + "</p>\n";
  }

  void addCodeBlock(const std::string& text) override {
    body_ += "<pre>" + escapeMarkup(text) + "</pre>\n";
  }

  void addGrid(const TextGrid& grid) override {
    const auto addRow = [&](const std::vector<std::string>& cells, std::string_view tag,
                            double heat) {
      body_ += heat > 0 ? fmt::format(R"html(<tr style="background:rgba(230,159,0,{:.2f})">)html",
                                      0.45 * std::min(heat, 1.0))
                        : "<tr>";
      for (std::size_t i = 0; i < cells.size(); ++i)
        body_ += fmt::format("<{0} class=\"{1}\">{2}</{0}>", tag, grid.alignment[i],
                             escapeMarkup(cells[i]));
      body_ += "</tr>\n";
    };
    body_ += "<div class=\"wide\"><table>\n";
    addRow(grid.headings, "th", 0);
    for (std::size_t row = 0; row < grid.rows.size(); ++row)
      addRow(grid.rows[row], "td", row < grid.heat.size() ? grid.heat[row] : 0);
    body_ += "</table></div>\n";
  }

  void addGridsSideBySide(const std::vector<CaptionedGrid>& grids) override {
    body_ += "<div class=\"sides\">";
    for (const CaptionedGrid& each : grids) {
      body_ += "<div>";
      DocumentPage::addGridsSideBySide({each});
      body_ += "</div>";
    }

    body_ += "</div>\n";
  }

  void addBars(const std::vector<BarLine>& lines) override { body_ += renderTreeHtml(lines); }
  void addStackedBars(const StackedBars& bars) override { body_ += renderStackedBarsHtml(bars); }
  bool supportsGraphics() const override { return true; }
  void addCards(const std::vector<SummaryCard>& cards) override {
    if (cards.empty()) return;
    body_ += "<ol class=\"cards\">\n";
    for (const SummaryCard& card : cards) {
      body_ +=
          fmt::format("<li><div><b>{}</b><p>{}</p><p><em>{}</em> <code>{}</code></p></div></li>\n",
                      escapeMarkup(card.title), escapeMarkup(card.detail), escapeMarkup(card.gain),
                      escapeMarkup(card.location));
    }
    body_ += "</ol>\n";
  }
  void addPlot(const Plot& plot) override { body_ += renderPlotHtml(plot); }

  void beginCollapsible(const std::string& title) override {
    body_ += "<details class=\"fold\"><summary>" + escapeMarkup(title) + "</summary>\n";
  }
  void endCollapsible() override { body_ += "</details>\n"; }

  /// The Content-Security-Policy blocks all resource loads and scripts, whatever a report contains.
  std::string finish() override {
    std::string contents;
    for (std::size_t i = 0; i < chapters_.size() && chapters_.size() > 1; ++i)
      contents += fmt::format("<li><a href=\"#part{}\">{}</a></li>\n", i + 1, chapters_[i]);
    const std::string footer =
        i18n("Made by Stallscope {0} on {1}.", STALLSCOPE_VERSION,
             fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(std::time(nullptr))));
    return fmt::format(
        "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
        "'unsafe-inline'\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\">\n"
        "<title>{} · "
        "Stallscope</title>\n<style>{}</style>\n</head>\n<body>\n{}{}<footer>{}</footer>\n</"
        "body>\n</html>\n",
        chapters_.empty() ? "" : chapters_.front(), kHtmlStyle,
        contents.empty() ? ""
                         : "<nav><details><summary>" + escapeMarkup(i18n("Contents")) +
                               "</summary><ol>\n" + contents + "</ol></details></nav>\n",
        body_, escapeMarkup(footer));
  }

 private:
  std::vector<std::string> chapters_;
  std::string body_;
};

}  // namespace

std::unique_ptr<DocumentPage> makeHtmlPage() { return std::make_unique<HtmlPage>(); }

}  // namespace stallscope
