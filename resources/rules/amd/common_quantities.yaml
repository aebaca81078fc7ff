# How the common rules read AMD's counters.
vendor: amd
quantities:
  - {id: memory_wait_matters, value: matters.dependency}
  - {id: memory_wait_leads, value: stall.dependency >= stalls.leading}
  - {id: latency_stall_time, unit: "%", value: stall.dependency}
  # No counter says what a wave waited for, so the wait is split by the cycles that accesses took.
  - id: lds_part
    value:
      - SQ_INST_LEVEL_LDS_ACCUM / (SQ_INST_LEVEL_LDS_ACCUM + SQ_INST_LEVEL_VMEM_ACCUM + SQ_INST_LEVEL_SMEM_ACCUM)
      - SQ_INSTS_LDS / (SQ_INSTS_LDS + SQ_INSTS_VMEM + SQ_INSTS_SMEM)
  - {id: shared_stall_time, unit: "%", value: stall.dependency * lds_part}
  - {id: memory_stall_time, unit: "%", value: stall.dependency * (1 - lds_part)}
  - {id: shared_conflicts, value: uses_shared and shared_excess >= limits.excess}
  - {id: shared_conflict_share, unit: "%", value: shared_excess}
  - {id: repeats_global_accesses, value: "not uses_shared and first(spill_share, 0) < limits.spill_share and (memory_wait_matters or address_utilization >= limits.unit_busy)"}
  - {id: specialized, value: grid_blocks == sm_count and matrix_kernel}

phrases:
  - id: specialized_kernel
    cases:
      - text: With matrix instructions and one workgroup for each CU, this looks like a persistent kernel, which keeps few waves resident on purpose.

idioms:
  - {id: division, names: [v_div_scale, v_div_fmas, v_div_fixup, v_rcp_iflag]}
  - {id: shuffle, names: [ds_bpermute, ds_permute, ds_swizzle, v_permlane]}
