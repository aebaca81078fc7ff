#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/config/vendor_config/vendor_config.h"
#include "core/metrics/evidence.h"
#include "core/metrics/unit_spread.h"
#include "core/model/stall_shares.h"

namespace stallscope {

/// The providers in dependency order: each may read only earlier ones.
enum class ProviderKind : std::uint8_t {
  Gpu,
  Kernel,
  Code,
  Opcodes,
  Tensor,
  Accesses,
  Stalls,
  Report,
  Units,
  Spreads
};

inline constexpr std::size_t kProviderKindCount =
    static_cast<std::size_t>(ProviderKind::Spreads) + 1;

/// A value computed in C++ because no formula can: a histogram's sum, a GPU property.
struct DerivedValue {
  Value value;
  std::optional<MetricId> sourceMetric;  ///< The source raw metric, if any.
};

/// The utilization of each unit, in descending order.
struct UnitLoads {
  std::vector<Share> compute;
  std::vector<Share> memory;
};

/// The providers' results for one launch.
struct ProviderResults {
  std::unordered_map<MetricId, DerivedValue> values;
  const GpuDef* gpu = nullptr;
  StallShares stalls;
  UnitLoads units;
  UnitSpreads spreads;

  void defineValue(MetricId name, Value value, std::optional<MetricId> sourceMetric = {}) {
    values[name] = {value, sourceMetric};
  }
  void defineValue(std::string_view name, Value value, std::optional<MetricId> sourceMetric = {}) {
    defineValue(internMetricName(name), value, sourceMetric);
  }
};

}  // namespace stallscope
