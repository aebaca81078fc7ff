#include "core/metrics/run_value_names.h"

#include <algorithm>
#include <array>

#include "core/base/strings.h"

namespace stallscope {
namespace {

constexpr auto kRunValues = std::to_array<std::string_view>({"span_ns",
                                                             "busy_ns",
                                                             "idle_ns",
                                                             "kernel_ns",
                                                             "copy_ns",
                                                             "fill_ns",
                                                             "step_ns",
                                                             "steps",
                                                             "launches",
                                                             "mean_launch_ns",
                                                             "graph_launches_pct",
                                                             "concurrency",
                                                             "sm_count",
                                                             "has_host_calls",
                                                             "is_pytorch",
                                                             "startup_ns",
                                                             "communication_ns",
                                                             "exposed_communication_ns",
                                                             "exposed_copy_ns",
                                                             "unpinned_copy_ns",
                                                             "copy_to_device_ns",
                                                             "copy_to_host_ns",
                                                             "other_copy_ns",
                                                             "host_copy_bytes_per_s",
                                                             "straggler.gpu",
                                                             "straggler.wait_ns",
                                                             "blocking_call",
                                                             "blocked_in_copy",
                                                             "blocked_in_synchronize"});
constexpr auto kRunKernelValues =
    std::to_array<std::string_view>({"name", "share_pct", "span_pct", "typical_ns", "blocks",
                                     "block_size", "idle_sms_pct", "concurrency", "sm_count"});
constexpr auto kRunGapGroups =
    std::to_array<std::string_view>({"launch_bound.", "host_work.", "host_blocked.", "stream_wait.",
                                     "launch_latency.", "unknown."});
constexpr auto kRunGapValues =
    std::to_array<std::string_view>({"time_ns", "span_pct", "gaps", "mean_ns", "longest_ns"});

bool isRunValue(std::string_view member) {
  if (dropPrefix(member, "kernel.")) return std::ranges::contains(kRunKernelValues, member);
  for (const std::string_view group : kRunGapGroups) {
    if (dropPrefix(member, group)) return std::ranges::contains(kRunGapValues, member);
  }
  return std::ranges::contains(kRunValues, member);
}

}  // namespace

std::optional<std::string_view> findRunValueUnit(std::string_view name) {
  if (!dropPrefix(name, "run.") || !isRunValue(name)) return {};
  if (name.ends_with("_ns")) return "ns";
  if (name.ends_with("_bytes_per_s")) return "bytes/s";
  return name.ends_with("_pct") ? "%" : "";
}

}  // namespace stallscope
