vendor: nvidia
quantities:
  - {id: cycles, value: [gpc__cycles_elapsed.max, sm__cycles_elapsed.avg, gpu__cycles_elapsed.avg]}
  - {id: clock, value: [gpc__cycles_elapsed.avg.per_second, sm__cycles_elapsed.avg.per_second]}
  - {id: max_clock, label: Maximum clock, unit: Hz, value: 1000 * device__attribute_clock_rate}
  - {id: capability, value: device__attribute_compute_capability_major + device__attribute_compute_capability_minor / 10}
  - {id: block_size, value: [launch__block_size, kernel.block_threads]}
  - {id: grid_blocks, value: launch__grid_size}
  - {id: warps_launched, label: Warps launched, value: [sm__warps_launched.sum, grid_blocks * ceil(block_size / 32)]}
  - {id: sm_count, value: [launch__sm_count, device__attribute_multiprocessor_count]}
  - {id: registers, value: launch__registers_per_thread}
  - {id: shared_per_block, value: launch__shared_mem_per_block_static + launch__shared_mem_per_block_dynamic}
  - {id: limit.registers, value: launch__occupancy_limit_registers}
  - {id: limit.shared, value: launch__occupancy_limit_shared_mem}
  - {id: limit.warps, value: launch__occupancy_limit_warps}
  - {id: limit.blocks, label: Block limit (SM), value: launch__occupancy_limit_blocks}
  - id: blocks_per_sm
    value:
      - sm__maximum_warps_avg_per_active_cycle / ceil(block_size / 32)
      - min(limit.registers, limit.shared, limit.warps, limit.blocks)
  - {id: waves, value: [grid_blocks / (blocks_per_sm * sm_count), launch__waves_per_multiprocessor]}
  - {id: theoretical_occupancy, value: sm__maximum_warps_per_active_cycle_pct}
  - {id: achieved_occupancy, value: sm__warps_active.avg.pct_of_peak_sustained_active}
  - {id: active_warps, value: [sm__warps_active.avg.per_cycle_active, 4 * smsp__warps_active.avg.per_cycle_active]}
  - id: eligible_warps
    label: Eligible warps per scheduler
    value: smsp__warps_eligible.avg.per_cycle_active
    about: Warps that were ready to issue in an average cycle. A scheduler needs one.
  - id: specialized
    about: Kernels that hand their work to TMA or wgmma leave warps waiting and slots empty on purpose.
    value: >-
      total(opcodes.async_unit, smsp__inst_executed_op_tma_ld.sum, smsp__inst_executed_op_tma_st.sum,
      sm__inst_executed_pipe_tensor_op_gmma.avg.pct_of_peak_sustained_active,
      code.bulk_copies.count, code.async_matrix.count, 0) > 0

  # The occupancy calculator's inputs.
  - {id: occupancy.warp_size, value: 32}
  - {id: occupancy.max_block_size, value: 1024}
  - {id: occupancy.max_registers, value: 255}
  - id: occupancy.max_warps
    value:
      - device__attribute_max_warps_per_multiprocessor
      - round(100 * sm__maximum_warps_avg_per_active_cycle / theoretical_occupancy)
  - {id: occupancy.max_blocks, value: [limit.blocks, device__attribute_max_blocks_per_multiprocessor]}
  - {id: occupancy.registers_per_scheduler, value: [device__attribute_max_registers_per_multiprocessor / 128, 512]}
  - {id: occupancy.register_step, value: 8}
  - {id: occupancy.shared, value: launch__shared_mem_config_size}
  - {id: occupancy.max_shared, value: [device__attribute_max_shared_memory_per_multiprocessor, occupancy.shared]}
  - {id: occupancy.shared_step, value: 128 if capability >= 8 else 256}
  - {id: occupancy.reserved_shared, value: [launch__shared_mem_per_block_driver, 1024 if capability >= 8 else 0]}
  - {id: occupancy.other_limit, value: launch__occupancy_limit_barriers}

lists:
  - {id: overview, names: [issue_ipc, active_warps, eligible_warps, achieved_occupancy, busiest_unit, dram_bandwidth]}
