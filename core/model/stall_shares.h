#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/model/metric_name.h"

namespace stallscope {

struct StallShare {
  std::string reason;
  Value percent;
  Value raw;                             ///< The counter's value, or the number of samples.
  std::optional<MetricId> sourceMetric;  ///< Empty for samples that are known only by line.
};

enum class StallBasis : std::uint8_t {
  None,
  Stalls,    ///< Shares of all stalls, from counters.
  Samples,   ///< Shares of all stalls, from PC samples.
  WarpTime,  ///< Only some reasons were collected: shares of all warp time.
  WaveTime,  ///< AMD: shares of wave cycles, from the "stall." quantities.
};

struct StallShares {
  StallBasis basis = StallBasis::None;
  std::vector<StallShare> reasons;  ///< Largest first, without selected and not_selected.
  StallShare notSelected;           ///< A share of all warp time.
};

}  // namespace stallscope
