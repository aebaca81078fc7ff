#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/model/launch.h"
#include "core/model/metric_name.h"

namespace stallscope {

// The YAML ids that C++ code requires. A literal is checked against this list at compile time, and
// loading fails if the YAML lacks an entry, so neither side can misspell an id.

enum class IdKind : std::uint8_t { Quantity, Limit, List, Pattern, Phrase, Need, Node, Rule };

struct RequiredIdEntry {
  IdKind kind;
  std::string_view id;
  std::optional<Vendor> vendor;
};

inline constexpr RequiredIdEntry kRequiredIds[] = {
    {IdKind::Quantity, "at_limit"},
    {IdKind::Quantity, "block_size"},
    {IdKind::Quantity, "blocks_per_sm"},
    {IdKind::Quantity, "clock"},
    {IdKind::Quantity, "compute_utilization"},
    {IdKind::Quantity, "count.l1"},
    {IdKind::Quantity, "count.sm"},
    {IdKind::Quantity, "count.smsp"},
    {IdKind::Quantity, "cycles"},
    {IdKind::Quantity, "dram_bytes"},
    {IdKind::Quantity, "duration"},
    {IdKind::Quantity, "factors.range"},
    {IdKind::Quantity, "grid_blocks"},
    {IdKind::Quantity, "instructions"},
    {IdKind::Quantity, "memory_utilization"},
    {IdKind::Quantity, "no_issue"},
    {IdKind::Quantity, "registers"},
    {IdKind::Quantity, "shared_per_block"},
    {IdKind::Quantity, "sm_count"},
    {IdKind::Quantity, "theoretical_occupancy"},

    {IdKind::Quantity, "warps_launched"},
    {IdKind::Quantity, "waves"},
    {IdKind::Quantity, "sparse_tensor_peaks", Vendor::Nvidia},
    {IdKind::Quantity, "uncounted_tensor_ops", Vendor::Nvidia},
    {IdKind::Quantity, "warp_time.per_issue", Vendor::Nvidia},
    {IdKind::Quantity, "warp_time.sampled", Vendor::Nvidia},
    {IdKind::Quantity, "active_threads"},
    {IdKind::Quantity, "global_excess"},
    {IdKind::Quantity, "shared_conflict_share"},
    {IdKind::Quantity, "model.blocks_per_sm"},
    {IdKind::Quantity, "model.clock"},
    {IdKind::Quantity, "model.delay_cycles"},
    {IdKind::Quantity, "model.dram_latency"},
    {IdKind::Quantity, "model.idle_skew"},
    {IdKind::Quantity, "model.l1_latency"},
    {IdKind::Quantity, "model.l2_latency"},
    {IdKind::Quantity, "model.range"},
    {IdKind::Quantity, "model.shared_latency"},
    {IdKind::Quantity, "model.unexplained_weight"},
    {IdKind::Quantity, "work.compute"},
    {IdKind::Quantity, "work.dram_excess_fraction"},
    {IdKind::Quantity, "work.dram_write_fraction"},
    {IdKind::Quantity, "work.instructions"},
    {IdKind::Quantity, "work.is_measured"},
    {IdKind::Quantity, "work.l1_miss_fraction"},
    {IdKind::Quantity, "work.l2_excess_fraction"},
    {IdKind::Quantity, "work.l2_miss_fraction"},
    {IdKind::Quantity, "work.local_miss_fraction"},
    {IdKind::Quantity, "work.memory"},
    {IdKind::Quantity, "work.skew"},
    {IdKind::Quantity, "occupancy.max_block_size"},
    {IdKind::Quantity, "occupancy.max_blocks"},
    {IdKind::Quantity, "occupancy.max_registers"},
    {IdKind::Quantity, "occupancy.max_shared"},
    {IdKind::Quantity, "occupancy.max_warps"},
    {IdKind::Quantity, "occupancy.other_limit", Vendor::Nvidia},
    {IdKind::Quantity, "occupancy.register_step"},
    {IdKind::Quantity, "occupancy.registers_per_scheduler"},
    {IdKind::Quantity, "occupancy.reserved_shared"},
    {IdKind::Quantity, "occupancy.shared"},
    {IdKind::Quantity, "occupancy.shared_step"},
    {IdKind::Quantity, "occupancy.warp_size"},
    {IdKind::Limit, "above_peak"},
    {IdKind::Limit, "bound_lead"},
    {IdKind::Limit, "empty_kernel_ns"},
    {IdKind::Limit, "imbalance"},
    {IdKind::Limit, "least_gain"},
    {IdKind::Limit, "least_gain_at_limit"},
    {IdKind::Limit, "least_saving_ns"},
    {IdKind::Limit, "long_gap_ns"},
    {IdKind::Limit, "model_mismatch"},
    {IdKind::Limit, "no_issue_matters"},
    {IdKind::Limit, "run_launch_latency_ns"},
    {IdKind::Limit, "run_mismatch"},
    {IdKind::Limit, "run_short_kernel_ns"},
    {IdKind::Limit, "stall_matters"},
    {IdKind::Limit, "unit_at_limit"},
    {IdKind::Limit, "unit_attainable"},
    {IdKind::Limit, "unit_busy"},
    {IdKind::List, "compare"},
    {IdKind::List, "issue_slots"},
    {IdKind::List, "overview"},
    {IdKind::Pattern, "good_when_high"},
    {IdKind::Pattern, "library"},
    {IdKind::Pattern, "library_files"},
    {IdKind::Pattern, "runtime"},
    {IdKind::Pattern, "setup"},
    {IdKind::Phrase, "roof_source"},
    {IdKind::Phrase, "stalls_not_the_problem"},
    {IdKind::Need, "activity"},
    {IdKind::Need, "imbalance"},
    {IdKind::Need, "memory_diagram"},
    {IdKind::Need, "model"},
    {IdKind::Need, "occupancy"},
    {IdKind::Need, "roofline"},
    {IdKind::Need, "stall_tree"},
    {IdKind::Need, "waves"},
    {IdKind::Node, "no_issue"},
    {IdKind::Rule, "imbalance"},
};

/// The metric id by which formulas read the quantity or limit at `index` in kRequiredIds.
MetricId getRequiredMetricId(std::size_t index);

template <IdKind Kind>
class RequiredId {
 public:
  /// Does not compile unless `id` is listed.
  consteval RequiredId(const char* id) {
    while (kRequiredIds[index_].kind != Kind || kRequiredIds[index_].id != id) ++index_;
  }

  std::string_view getId() const { return kRequiredIds[index_].id; }
  MetricId getMetricId() const { return getRequiredMetricId(index_); }

 private:
  std::size_t index_ = 0;
};

using QuantityId = RequiredId<IdKind::Quantity>;

}  // namespace stallscope
