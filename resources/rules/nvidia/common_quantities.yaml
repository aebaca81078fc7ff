# How the common rules read NVIDIA's counters.
vendor: nvidia
quantities:
  - {id: memory_wait_matters, value: matters.long_scoreboard}
  - {id: memory_wait_leads, value: stall.long_scoreboard >= stalls.leading}
  - {id: shared_stall_time, unit: "%", value: "total(stall_time.mio_throttle, stall_time.short_scoreboard)"}
  - id: repeats_global_accesses
    value: >-
      (not uses_shared or store_bytes >= limits.high_reuse * dram_bytes)
      and (memory_wait_matters or matters.lg_throttle or l1_utilization >= limits.unit_busy)
  # Other rules say more about the barriers of a reduction.
  - {id: barrier_time, unit: "%", value: "0 if atomics_on_one_address and atomics_in_shared else max(0, stall_time.barrier - first(time.reduction, 0))"}
