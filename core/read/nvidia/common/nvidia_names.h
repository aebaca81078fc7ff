#pragma once

#include <string_view>

#include <algorithm>
#include <array>
#include "core/model/launch.h"

namespace stallscope {

inline constexpr std::string_view kDurationMetric = "gpu__time_duration.sum";
inline constexpr std::string_view kDeviceNameMetric = "device__attribute_display_name";
inline constexpr std::string_view kDeviceIndexMetric = "device__attribute_device_index";

/// Duration metrics in order of preference. Reports from 2019 omit the roll-up suffix.
inline constexpr std::array<std::string_view, 6> kDurationMetrics = {
    kDurationMetric,          "gpu__time_duration",   "gpu__time_duration.avg",
    "gpu__time_duration.max", "gpu__time_active.sum", "gpu__time_active.avg"};
inline constexpr std::size_t kNoDuration = kDurationMetrics.size();

/// The index of `name` in kDurationMetrics, or kNoDuration.
inline std::size_t getDurationRank(std::string_view name) {
  return std::find(kDurationMetrics.begin(), kDurationMetrics.end(), name) -
         kDurationMetrics.begin();
}

inline bool isDurationMetric(std::string_view name) { return getDurationRank(name) != kNoDuration; }

/// Tracks the duration with the lowest rank among a launch's metrics.
struct BestDuration {
  Value ns;
  std::size_t rank = kNoDuration;

  void update(Value value, std::size_t valueRank) {
    if (value.isNumber() && valueRank <= rank) *this = {value, valueRank};
  }
};

/// Fills the duration, the device and `failed` from the metrics.
void finalizeNvidiaLaunch(Launch& launch);

}  // namespace stallscope
