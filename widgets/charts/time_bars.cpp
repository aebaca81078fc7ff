#include "widgets/charts/time_bars.h"

#include <QHash>
#include <QStringList>
#include <utility>

#include "widgets/common/text.h"
#include "widgets/common/theme.h"

namespace stallscope {

QColor getTimePartColor(const std::string& id) {
  const Theme& theme = getTheme();
  // The most frequent reasons have the theme's hues. Only reasons of different vendors share one.
  const std::vector<std::pair<QStringList, QColor>> colors = {
      {{"issuing"}, theme.accent},
      {{"other"}, theme.muted},
      {{"unknown"}, theme.border},
      {{"long_scoreboard", "dependency", "waitcnt"}, theme.orange},
      {{"math_pipe_throttle", "issue", "pipe_busy"}, theme.green},
      {{"barrier"}, theme.purple},
      {{"short_scoreboard"}, theme.getSeriesColor(4)},
      {{"mio_throttle", "lds_queue"}, theme.vermilion},
      {{"wait", "alu_dependency"}, theme.getSeriesColor(6)},
      {{"lg_throttle", "memory_queue"}, "#8c510a"},
      {{"tex_throttle"}, "#dfc27d"},
      {{"drain"}, "#a02c68"},
      {{"dispatch_stall", "arbiter"}, "#117733"},
      {{"branch_resolving", "internal_instruction"}, "#7b68ee"},
      {{"membar"}, "#f4b6d0"},
      {{"imc_miss"}, "#7fd8cc"},
      {{"no_instruction"}, "#999933"},
      {{"sleeping"}, "#4b3fa0"},
      {{"gmma", "matrix_busy"}, "#a6d854"},
      {{"misc", "other_wait"}, "#b3a2c7"}};
  const QString name = toQString(id);
  for (const auto& [names, color] : colors) {
    if (names.contains(name)) return color;
  }
  return QColor::fromHsv(static_cast<int>(qHash(name, 0) % 360), 110, 190);
}

std::vector<BarSeries> buildBarSeries(const std::vector<TimePart>& parts, const TimeScale& scale) {
  std::vector<BarSeries> all;
  for (const TimePart& part : parts) {
    BarSeries series{toQString(part.label), getTimePartColor(part.id), {}};
    for (const Value ns : part.ns) series.values.push_back(ns / scale.nanoseconds);
    all.push_back(std::move(series));
  }
  return all;
}

}  // namespace stallscope
