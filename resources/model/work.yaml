# The work that the time model reads. `work.UNIT` is the cycles that a unit needs at its peak rate:
# its utilization times the elapsed cycles, from which the time cancels. `executed.TYPE` counts warp
# instructions, for inputs without code.
quantities:
  - {id: model.blocks_per_sm, value: [blocks_per_sm, theoretical_occupancy / 100 * 48 * 32 / block_size]}
  - {id: model.idle_skew, value: skew.sm}
  - {id: work.compute, value: compute_utilization * work.percent}
  - {id: work.memory, value: memory_utilization * work.percent}
  - {id: work.is_measured, value: has(work.compute + work.memory) and busiest_unit <= limits.above_peak}
  - {id: work.dram_write_fraction, value: dram_write_bytes / dram_bytes}
  - {id: work.l2_excess_fraction, value: 1 - requested_bytes / (l2_read_bytes + l2_write_bytes) if data_is_reused == false else None}
  - {id: work.dram_excess_fraction, value: 1 - requested_bytes / dram_bytes}
  - {id: work.l2_miss_fraction, value: [dram_read_bytes / l2_read_bytes, 1 - l2_hit_rate / 100, 0.5]}
  - {id: executed.global_load, value: load_requests}
  - {id: executed.global_store, value: store_requests}

nvidia:
  quantities:
    - {id: model.clock, value: [clock, 1e9 * cycles / duration, max_clock]}
    - {id: work.percent, value: duration * model.clock / 1e11}
    - {id: work.instructions, value: [instructions, 4 * sm_count * work.issue]}
    - {id: work.issue, value: unit.issue * work.percent}
    - {id: work.fma, value: unit.fma * work.percent}
    - {id: work.alu, value: unit.alu * work.percent}
    - {id: work.fp64, value: unit.fp64 * work.percent}
    - {id: work.tensor, value: "(largest(unit.tensor, unit.shared_pipe) if unit.tensor > unit.fp64 else unit.tensor) * work.percent"}
    - {id: work.xu, value: unit.xu * work.percent}
    - {id: work.other_pipes, value: unit.other_pipes * work.percent}
    # L1 takes requests at the rate of the load/store unit, however many bytes each moves.
    - {id: work.l1_requests, value: l1tex__lsuin_requests.avg.pct_of_peak_sustained_elapsed}
    - {id: work.lsu, value: "largest(unit.lsu, work.l1_requests) * work.percent"}
    - id: work.l1
      value: >-
        work.percent * (largest(l1tex__data_pipe_lsu_wavefronts.avg.pct_of_peak_sustained_elapsed,
        l1tex__lsu_writeback_active.avg.pct_of_peak_sustained_elapsed, work.l1_requests / 4)
        if first(work.l1_requests >= 0.99 * unit.l1, false) else min(unit.l1, memory_utilization))
    - {id: work.l2, value: "largest(unit.l2, unit.memory_internal) * work.percent"}
    - {id: work.dram, value: unit.dram * work.percent}
    # Updates of one address serialize at about a third of the slice's peak rate.
    - {id: work.atomic_average, value: lts__d_atomic_input_cycles_active.avg.pct_of_peak_sustained_elapsed}
    - id: work.atomics
      value: >-
        work.percent * (work.atomic_average
        + first(lts__d_atomic_input_cycles_active.max.pct_of_peak_sustained_elapsed - work.atomic_average, 0) / 0.32)
    - id: work.skew
      value:
        - sm__inst_executed.max.pct_of_peak_sustained_elapsed / sm__inst_executed.avg.pct_of_peak_sustained_elapsed
        - smsp__inst_executed.max / smsp__inst_executed.avg
    - {id: work.l1_miss_fraction, value: [1 - l1tex__t_sector_pipe_lsu_mem_global_op_ld_hit_rate.pct / 100, 1 - l1_hit_rate / 100, 0.5]}
    - {id: work.local_miss_fraction, value: [1 - l1tex__t_sector_pipe_lsu_mem_local_op_ld_hit_rate.pct / 100, 0.1]}
    - {id: executed.float, value: (mix.fp32 + mix.fp16) * instructions / 100}
    - {id: executed.fp64, value: mix.fp64 * instructions / 100}
    - {id: executed.special, value: mix.special * instructions / 100}
    - {id: executed.tensor, value: mix.tensor * instructions / 100}
    - {id: executed.shared_load, value: shared_loads}
    - {id: executed.shared_store, value: shared_stores}
    - {id: executed.local_access, value: local_requests}
    - {id: executed.atomic, value: atomic_requests}
    - {id: executed.global_load, value: [load_requests, 0.1 * work.instructions]}

amd:
  quantities:
    - {id: model.clock, value: [clock, max_clock]}
    - {id: work.percent, value: duration * model.clock / 1e11}
    # These counters are cycles themselves; the elapsed cycles include the profiler's own.
    - {id: work.cycle_percent, value: cycles / 100}
    - {id: work.compute, value: compute_utilization * work.cycle_percent}
    - {id: work.memory, value: "largest(work.lsu, work.l1, work.lds, work.l2, work.dram) if has(memory_utilization) else None"}
    - {id: work.instructions, value: instructions}
    - {id: work.fma, value: unit.valu * work.cycle_percent}
    - {id: work.alu, value: unit.salu * work.cycle_percent}
    - {id: work.tensor, value: unit.tensor * work.cycle_percent}
    - {id: work.lsu, value: unit.address * work.cycle_percent}
    - {id: work.lds, value: unit.lds * work.cycle_percent}
    - {id: work.l1, value: unit.l1 * work.percent}
    - {id: work.l2, value: unit.l2 * work.percent}
    - {id: work.dram, value: unit.dram * work.percent}
    - {id: work.skew, value: 1}
    - {id: work.l1_miss_fraction, value: [1 - l1_hit_rate / 100, 0.5]}
    - {id: work.local_miss_fraction, value: work.l1_miss_fraction}
    - {id: executed.float, value: SQ_INSTS_VALU_ADD_F32 + SQ_INSTS_VALU_MUL_F32 + SQ_INSTS_VALU_FMA_F32 + SQ_INSTS_VALU_FMA_F16}
    - {id: executed.fp64, value: mix.fp64 * SQ_INSTS_VALU / 100}
    - {id: executed.special, value: mix.special * SQ_INSTS_VALU / 100}
    - {id: executed.tensor, value: SQ_INSTS_MFMA}
    - {id: executed.constant_load, value: SQ_INSTS_SMEM}
    - {id: executed.shared_load, value: 0.75 * SQ_INSTS_LDS}
    - {id: executed.shared_store, value: 0.25 * SQ_INSTS_LDS}
    - {id: executed.local_access, value: spill_share * TA_TOTAL_WAVEFRONTS_sum / 100}
    - {id: executed.atomic, value: atomic_share * TA_TOTAL_WAVEFRONTS_sum / 100}
