#include "core/export/html/plot_html.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <string_view>
#include "core/base/format.h"
#include "core/export/html/escape.h"

namespace stallscope {
namespace {

constexpr double kPlotWidth = 900;
constexpr double kPlotLeft = 110;
constexpr double kPlotRight = 30;
constexpr double kPlotTop = 12;
constexpr double kPlotBottom = 44;

double computeAxisFraction(const PlotAxis& axis, double value) {
  const double fraction =
      axis.isLogarithmic ? std::log(value / axis.minimum) / std::log(axis.maximum / axis.minimum)
                         : (value - axis.minimum) / (axis.maximum - axis.minimum);
  return std::isfinite(fraction) ? std::clamp(fraction, -10.0, 10.0) : 0;
}

std::vector<double> computePlotTicks(const PlotAxis& axis) {
  constexpr std::size_t kMaxTicks = 14;
  std::vector<double> ticks;
  if (!(axis.maximum > axis.minimum)) return ticks;
  const double fifth = (axis.maximum - axis.minimum) / 5;
  const double decade = std::pow(10, std::floor(std::log10(fifth)));
  const double step = decade * (fifth > 3.5 * decade ? 5 : fifth > 1.5 * decade ? 2 : 1);
  const double first =
      std::ceil(axis.isLogarithmic ? std::log10(axis.minimum) : axis.minimum / step);
  for (std::size_t i = 0; i < kMaxTicks; ++i) {
    const double tickIndex = first + static_cast<double>(i);
    const double tick = axis.isLogarithmic ? std::pow(10, tickIndex) : tickIndex * step;
    if (tick <= axis.maximum) ticks.push_back(tick);
  }
  return ticks;
}

class PlotRenderer {
 public:
  explicit PlotRenderer(const Plot& plot)
      : plot_(plot), height_(plot.height - kPlotTop - kPlotBottom) {}

  std::string renderAxes() const {
    std::string svg;
    for (const double tick : computePlotTicks(plot_.x)) {
      svg += fmt::format(R"(<path class="grid" d="M{0:.1f} {1}v{2}"/>)", mapX(tick), kPlotTop,
                         height_) +
             renderLabel(mapX(tick), kPlotTop + height_ + 16, "middle",
                         formatValue(tick, plot_.x.unit));
    }
    for (const double tick : computePlotTicks(plot_.y)) {
      svg += fmt::format(R"(<path class="grid" d="M{0} {1:.1f}h{2}"/>)", kPlotLeft, mapY(tick),
                         kWidth) +
             renderLabel(kPlotLeft - 6, mapY(tick) + 4, "end", formatValue(tick, plot_.y.unit));
    }
    return svg + renderLabel(kPlotLeft + kWidth / 2, plot_.height - 6, "middle", plot_.x.title) +
           fmt::format(R"svg(<g transform="rotate(-90)">{}</g>)svg",
                       renderLabel(-kPlotTop - height_ / 2, 14, "middle", plot_.y.title));
  }

  /// Wraps `content` in a nested <svg> element that clips it to the axes.
  std::string clipToAxes(const std::string& content) const {
    return fmt::format(
        R"(<svg x="{0}" y="{1}" width="{2}" height="{3}" viewBox="{0} {1} {2} {3}">{4}</svg>)",
        kPlotLeft, kPlotTop, kWidth, height_, content);
  }

  std::string renderCurve(const PlotCurve& curve) const {
    using enum PlotCurve::Style;
    std::string points;
    std::string marks;
    for (const PlotPoint& point : curve.points) {
      const double x = mapX(point.x);
      const double y = mapY(point.y);
      points += fmt::format("{:.1f},{:.1f} ", x, y);
      if (curve.style == Marks || curve.style == Path)
        marks += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="5"/>)", x, y);
      const bool atEdge = x > kPlotLeft + 0.9 * kWidth;
      if (!point.label.empty())
        marks += renderLabel(x + (atEdge ? -4 : 8), y - 6, atEdge ? "end" : "start", point.label);
    }
    if (curve.style == Marks || curve.points.empty()) return marks;
    if (curve.style != Area)
      return fmt::format(R"(<polyline class="{}" points="{}"/>)",
                         curve.style == Guide ? "guide" : "line", points) +
             marks;
    return fmt::format(R"(<polygon points="{1:.1f},{0} {2}{3:.1f},{0}"/>)", kPlotTop + height_,
                       mapX(curve.points.front().x), points, mapX(curve.points.back().x));
  }

 private:
  static constexpr double kWidth = kPlotWidth - kPlotLeft - kPlotRight;

  double mapX(double value) const {
    return kPlotLeft + kWidth * computeAxisFraction(plot_.x, value);
  }
  double mapY(double value) const {
    return kPlotTop + height_ * (1 - computeAxisFraction(plot_.y, value));
  }

  static std::string renderLabel(double x, double y, std::string_view anchor,
                                 const std::string& text) {
    return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor,
                       escapeMarkup(text));
  }

  const Plot& plot_;
  double height_;
};

}  // namespace

std::string getHueClass(std::size_t index) {
  constexpr std::size_t kColorCount = 7;
  return fmt::format("hue{}", index % kColorCount);
}

std::string renderLegendEntryHtml(const std::string& colorClass, const std::string& name) {
  return fmt::format(R"(<span><i class="{}"></i>{}</span>)", colorClass, escapeMarkup(name));
}

std::string renderPlotHtml(const Plot& plot) {
  const PlotRenderer renderer(plot);
  std::string curves;
  std::string legend;
  std::size_t coloredCount = 0;
  for (const PlotCurve& curve : plot.curves) {
    const std::string color = curve.style == PlotCurve::Style::Guide
                                  ? "gray"
                                  : getHueClass(curve.hue.value_or(coloredCount++));
    curves += fmt::format(R"(<g class="{}">{}</g>)", color, renderer.renderCurve(curve));
    if (!curve.name.empty()) legend += renderLegendEntryHtml(color, curve.name);
  }
  return fmt::format(
      R"(<figure><svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}{}</svg><figcaption class="legend">{}</figcaption></figure>)"
      "\n",
      kPlotWidth, plot.height, escapeMarkup(plot.title), renderer.renderAxes(),
      renderer.clipToAxes(curves), legend);
}

}  // namespace stallscope
