# What rules ask about a kernel, on every GPU. Where counters are missing, the code stands in.
quantities:
  - {id: too_short, value: "first(duration < limits.short_kernel_ns, false)"}
  - {id: stalls_known, value: has(memory_stall_time)}
  # With DRAM alone measured, the caches can have taken at most the rest of the time.
  - {id: memory_time, unit: "%", value: ["largest(memory_utilization, memory_stall_time)", "max(dram_utilization, 100 - dram_utilization)"]}
  - {id: waiting_time, unit: "%", value: [latency_stall_time, 100 - busiest_unit]}
  - {id: matrix_kernel, value: "first(code.matrix.count > 0, tensor_utilization >= 2, false) or largest(tensor_utilization, 0) >= limits.code_leads"}
  - {id: copies_asynchronously, value: "total(code.async_copies.count, code.bulk_copies.count, 0) > 0"}
  - {id: tiles_in_shared, value: [uses_shared, code.shared_loads.count > 0]}
  - {id: scattered_share, unit: "%", value: [global_excess, predicted_excess]}
  - {id: predicted_excess, label: Excess traffic that the code predicts, unit: "%", whole: of traffic, value: None if has(global_excess) else code.uncoalesced.waste}
  - {id: coalesced, value: "first(scattered_share < limits.excess, true) or first(code.uncoalesced.weight < limits.excess, false)"}
  - {id: shared_fill_of_sm, unit: "%", value: "first(100 * shared_per_block / occupancy.max_shared, 0)"}
  - {id: occupancy_in_use, unit: "%", value: [achieved_occupancy, theoretical_occupancy]}
  - {id: lone_block, value: "first(blocks_per_sm == 1 and block_size >= 512 and waves > 2 and not matrix_kernel, false)"}
  - {id: atomics_on_one_address, value: "first(code.atomics.one_address >= 50 and total(code.shuffles.count, code.shared_reduction.count) == 0, false)"}
  - {id: atomics_in_shared, value: "first(code.atomics.shared >= 50, false)"}
  - {id: copies_are_split, value: "first(code.uncoalesced.copies >= 50 and code.conflicts.copies >= 50, false)"}
  # Reads that exceed the device's memory are repeats for certain. Else, hits in the caches show
  # that blocks share data, and far more reads than writes that they may fetch it more than once.
  - {id: certain_refetch, value: "first(1 - device__attribute_total_memory / dram_read_bytes, 0)"}
  - id: likely_refetch
    value: >-
      data_is_reused and dram_read_bytes >= limits.read_to_write * dram_write_bytes
      and first(dram_read_bytes > device__attribute_l2_cache_size, true)
  - {id: refetched_share, unit: "%", value: "100 * largest(certain_refetch, 1 - 1 / reuse if likely_refetch else 0, 0)"}
  # The hot loop, for each iteration.
  - {id: loop.global_loads, label: Global loads in the hot loop, value: code.global_loads.per_iteration}
  - {id: loop.shared_loads, label: Shared loads in the hot loop, value: code.shared_loads.per_iteration}
  - {id: loop.arithmetic, label: Arithmetic in the hot loop, value: code.arithmetic.per_iteration}
  - {id: loop.arithmetic_per_load, label: Arithmetic for each load, value: loop.arithmetic / (loop.global_loads + loop.shared_loads)}
  - {id: loop.accumulators, label: Results that a thread adds up, value: code.loop.accumulators}
  - {id: loop.loads_in_flight, label: Loads in flight, value: code.loop.loads_in_flight}
  - {id: loop.stages, label: Pipeline stages, value: code.loop.stages}
  - {id: has_hot_loop, value: "first(code.loop.weight > 0, false)"}
  - {id: time.staging, label: Loads that fill shared memory, unit: "%", whole: of time, value: code.staging.time}
  - {id: time.division, label: Divisions, unit: "%", whole: of time, value: code.division.time}
  - {id: time.reduction, label: Reduction in shared memory, unit: "%", whole: of time, value: code.shared_reduction.time}
