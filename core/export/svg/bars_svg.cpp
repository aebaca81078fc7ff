#include "core/export/svg/bars_svg.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>

#include "core/export/html/escape.h"

namespace stallscope {

std::string renderBarsSvg(const std::vector<BarLine>& lines) {
  constexpr int kRowHeight = 22;
  constexpr int kBarLeft = 560;
  constexpr double kBarWidth = 160;
  constexpr std::array<std::string_view, 4> kKindColors = {"#0072b2", "#cc79a7", "#007a59",
                                                           "#e69f00"};
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="1020" height="{0}" viewBox="0 0 1020 {0}" font-family="sans-serif" font-size="13">)"
      "\n<rect width=\"1020\" height=\"{0}\" fill=\"white\"/>\n",
      kRowHeight * (lines.size() + 1));
  int y = 0;
  for (const BarLine& line : lines) {
    y += kRowHeight;
    const std::string_view color = kKindColors.at(static_cast<std::size_t>(line.kind));
    const bool suggestion = line.kind == NodeKind::Suggestion;
    svg += fmt::format(
        R"(<rect x="{}" y="{}" width="4" height="12" fill="{}"/><text x="{}" y="{}" fill="{}">{}</text>)",
        10 + 18 * line.depth, y - 11, color, 20 + 18 * line.depth, y, suggestion ? color : "#222",
        escapeMarkup(line.label));
    const int barCount = static_cast<int>(line.bars.size());
    for (int bar = 0; bar < barCount; ++bar) {
      svg += fmt::format(
          R"(<rect x="{0}" y="{1}" width="{2}" height="{5}" fill="#eee"/><rect x="{0}" y="{1}" width="{3:.1f}" height="{5}" fill="{4}"/>)",
          kBarLeft, y - 11 + bar * 12 / barCount, kBarWidth,
          std::clamp(line.bars[bar].getNumberOr(0), 0.0, 100.0) / 100 * kBarWidth,
          bar + 1 < barCount ? "#999" : color, 12 / barCount);
    }
    svg += fmt::format("<text x=\"{}\" y=\"{}\" fill=\"#222\">{}</text>\n",
                       kBarLeft + kBarWidth + 10, y, escapeMarkup(line.valueLabel));
  }
  return svg + "</svg>\n";
}

}  // namespace stallscope
