#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace stallscope {

struct PlotPoint {
  double x = 0;
  double y = 0;
  std::string label;
};

struct PlotCurve {
  enum class Style : std::uint8_t { Line, Area, Guide, Marks, Path };

  std::string name;  ///< For the legend.
  Style style = Style::Line;
  std::vector<PlotPoint> points;
  std::optional<std::size_t> hue;  ///< Palette index; the next color if unset.
};

struct PlotAxis {
  std::string title;
  std::string unit;  ///< As formatValue() takes it.
  double minimum = 0;
  double maximum = 1;
  bool isLogarithmic = false;
};

struct Plot {
  std::string title;
  PlotAxis x;
  PlotAxis y;
  std::vector<PlotCurve> curves;
  int height = 240;
};

}  // namespace stallscope
