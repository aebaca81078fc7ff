vendor: amd
quantities:
  # Counters of one name mean different things on different chips. Without a device file, CDNA is taken.
  - {id: cdna, value: [gpu.cdna, '$gpu_arch == "unknown"', true]}
  - {id: rdna, value: [not gpu.cdna, false]}
  - {id: collection_failed, value: ["total(GRBM_GUI_ACTIVE, SQ_WAVES, SQ_WAVE_CYCLES) == 0", false]}
  - {id: cdna_counted, value: cdna and not collection_failed}

  # The cycles and the duration come from different passes, and the counters start before a dispatch
  # and stop after it. Cycles are valid only if they imply a clock that the GPU can have. The bounds
  # are widened for a device value that is unknown.
  - id: cycles_too_high
    value: "largest(1e9 * GRBM_GUI_ACTIVE / first($num_xcd, 8) / duration > 1.25 * first(max_clock, 2.5e9), false)"
  - id: cycles_too_low
    value: "largest(1e9 * GRBM_GUI_ACTIVE / first($num_xcd, 1) / duration < 0.3 * first(max_clock, 1e9), false)"
  - {id: is_short_dispatch, value: "largest(cycles_too_high and duration < 50000, false)"}
  # True in a metric table, which keeps rocprof-compute's values for a short dispatch, with a notice.
  - {id: in_table, value: false}
  # A factor for whatever is derived from the cycles, also by the profiler: 1, or not collected.
  - id: cycle_validity
    value: 1 if not (cycles_too_high or cycles_too_low) or (in_table and is_short_dispatch) else None
  - {id: cycles, value: cycle_validity * $GRBM_GUI_ACTIVE_PER_XCD if cdna or rdna else None}
  - {id: cu_cycles, value: cycles * $cu_per_gpu}
  # A dispatch can take longer in the pass that counts a block's busy cycles than in the one that
  # counts the elapsed cycles. No block's utilization can then be computed from the two.
  - id: busy_exceeds_elapsed
    value: >-
      first(100 * largest($GRBM_SPI_BUSY_PER_XCD, SQ_BUSY_CYCLES / $se_per_gpu, SQ_BUSY_CU_CYCLES / $cu_per_gpu,
      TD_TD_BUSY_sum / $cu_per_gpu, TCC_BUSY_sum / $total_l2_chan) / cycles > limits.above_peak, false)
  - {id: block_elapsed_cycles, value: None if busy_exceeds_elapsed else cycles}
  # The counters run for longer than a short dispatch, which would make the clock seem too high.
  - {id: clock, value: 1e9 * cycles / duration if duration >= 1e6 else None}
  - {id: max_clock, label: Maximum clock, unit: Hz, value: 1e6 * $max_sclk}
  - {id: instructions, value: [SQ_INSTS, SQ_INSTS_ALL]}
  - {id: issue_ipc, value: "(SQ_INSTS / SQ_BUSY_CU_CYCLES) if cdna else None"}
  - {id: warps_launched, label: Waves launched, value: "None if collection_failed else first(SQ_WAVES, Wavefronts)"}
  - {id: count.l2, value: $total_l2_chan}

  # Wave time. The three parts come from different passes, so they are shares of their own sum.
  - {id: wave_time, value: "(SQ_WAIT_ANY + SQ_WAIT_INST_ANY + SQ_ACTIVE_INST_ANY) if cdna else None"}
  - {id: stall.dependency, label: Dependency Wait, unit: "%", value: [100 * SQ_WAIT_ANY / wave_time, rdna.dependency, sampled_dependency]}
  - {id: stall.issue, label: Issue Wait, unit: "%", value: [100 * SQ_WAIT_INST_ANY / wave_time, rdna.issue, sampled.all - sampled_dependency]}
  - {id: sampled_dependency, value: "total(sampled.waitcnt, sampled.barrier, sampled.sleeping, 0) if has(sampled.all) else None"}
  - {id: no_issue, label: Waiting, whole: of wave time, value: stall.dependency + stall.issue}
  - id: pass_mismatch
    label: Mismatch with the measured wave time
    unit: "%"
    value: 100 * abs(wave_time / SQ_WAVE_CYCLES - 1)

  # Launch and occupancy
  - {id: block_size, label: Workgroup size, value: Workgroup_Size}
  - {id: grid_blocks, unit: workgroups, value: ceil(Grid_Size / Workgroup_Size)}
  - {id: sm_count, label: CUs, value: $cu_per_gpu}
  - {id: wave_size, value: ["first(Wave_Size, $wave_size) if rdna else None", 64 if cdna else None]}
  - {id: waves_per_block, value: ceil(block_size / wave_size)}
  - id: registers
    label: VGPRs and AGPRs per thread
    value: "(Arch_VGPR + first(Accum_VGPR, 0)) if gpu.unified_vgprs else largest(Arch_VGPR, Accum_VGPR)"
  # The profiler may give the static size only.
  - {id: lds_size_is_missing, value: [LDS_Per_Workgroup == 0 and SQ_LDS_IDX_ACTIVE > 0, false]}
  - {id: shared_per_block, label: LDS per workgroup, value: None if lds_size_is_missing else LDS_Per_Workgroup}
  - {id: scratch_per_thread, label: Scratch per thread, unit: bytes, value: Scratch_Per_Workitem}
  # On RDNA, a workgroup has the registers and the LDS of two CUs to draw on.
  - {id: pooled_cus, value: 2 if rdna else 1}
  - {id: simd_registers, value: gpu.vgprs * $wave_size / wave_size if rdna else gpu.vgprs}
  - {id: register_step, value: gpu.vgpr_step * simd_registers / gpu.vgprs}
  - id: limit.registers
    label: Workgroup limit (VGPRs and AGPRs)
    value: "floor(4 * floor(simd_registers / (register_step * ceil(max(registers, 1) / register_step))) / waves_per_block) / pooled_cus"
  - {id: scalar_waves, value: "4 * max(7, floor(800 / SGPR)) if cdna and SGPR > 0 else None"}
  - id: limit.scalar
    label: Workgroup limit (SGPRs)
    optional: true
    value: floor(scalar_waves / waves_per_block) if scalar_waves < $max_waves_per_cu else None
  - id: limit.shared
    label: Workgroup limit (LDS)
    value: floor(pooled_cus * gpu.lds_bytes / (gpu.lds_step * ceil(shared_per_block / gpu.lds_step))) / pooled_cus
  - id: limit.warps
    label: Workgroup limit (wave slots)
    value: floor(pooled_cus * $max_waves_per_cu / waves_per_block) / pooled_cus
  - id: blocks_per_sm
    label: Max. workgroups per CU
    value: "min(limit.registers, first(limit.scalar, limit.warps), limit.warps, limit.shared if shared_per_block > 0 else limit.warps)"
  - {id: waves, label: Rounds of workgroups, value: grid_blocks / (blocks_per_sm * sm_count)}
  - {id: theoretical_occupancy, value: 100 * blocks_per_sm * waves_per_block / $max_waves_per_cu}
  - {id: active_warps, label: Active waves per CU, value: [4 * SQ_WAVE_CYCLES / cu_cycles if cdna else None, SQ_WAVE_CYCLES / cu_cycles, cycle_validity * MeanOccupancyPerCU]}
  - {id: achieved_occupancy, value: [100 * active_warps / $max_waves_per_cu, cycle_validity * OccupancyPercent]}
  - {id: occupancy.warp_size, value: wave_size}
  - {id: occupancy.max_block_size, value: 1024}
  - {id: occupancy.max_registers, value: 256 if rdna else gpu.vgprs}
  - {id: occupancy.max_warps, value: pooled_cus * $max_waves_per_cu}
  - {id: occupancy.max_blocks, value: pooled_cus * $max_waves_per_cu}
  - {id: occupancy.registers_per_scheduler, value: simd_registers}
  - {id: occupancy.register_step, value: register_step}
  - {id: occupancy.shared, value: pooled_cus * gpu.lds_bytes}
  - {id: occupancy.max_shared, value: pooled_cus * gpu.lds_bytes}
  - {id: occupancy.shared_step, value: gpu.lds_step}
  - {id: occupancy.reserved_shared, value: 0}
  - {id: occupancy.other_limit, value: limit.scalar}

  # Pipes
  - {id: valu_busy, value: [100 * SQ_ACTIVE_INST_VALU / cu_cycles if cdna else None, rdna.valu_busy, cycle_validity * VALUBusy]}
  # Two vector instructions that issue together are both counted.
  - id: pipe.valu
    label: Vector ALU (VALU)
    unit: "%"
    whole: of peak
    value: "min(valu_busy, 100) if first(gpu.dual_issue and valu_busy <= 200, false) else valu_busy"
  - {id: pipe.salu, label: Scalar ALU (SALU), unit: "%", whole: of peak, value: [100 * SQ_ACTIVE_INST_SCA / cu_cycles if cdna else None, cycle_validity * SALUBusy]}
  - {id: tensor_utilization, label: Matrix Cores (MFMA), value: [100 * SQ_VALU_MFMA_BUSY_CYCLES / (4 * cu_cycles) if cdna else None, cycle_validity * MfmaUtil]}
  - {id: pipe.vmem, label: Vector memory (VMEM), unit: "%", whole: of peak, value: 100 * (SQ_ACTIVE_INST_FLAT + SQ_ACTIVE_INST_VMEM) / cu_cycles}
  - {id: pipe.branch, label: Branches, unit: "%", whole: of peak, value: 100 * SQ_ACTIVE_INST_MISC / cu_cycles}
  - {id: compute_utilization, value: "largest(max(pipe.valu, pipe.salu), tensor_utilization) if has(pipe.valu) else None"}
  - {id: active_threads, value: [SQ_THREAD_CYCLES_VALU / SQ_ACTIVE_INST_VALU if cdna else None, VALUUtilization * wave_size / 100]}
  - {id: mix.fp64, label: FP64 instructions, unit: "%", value: 100 * (SQ_INSTS_VALU_ADD_F64 + SQ_INSTS_VALU_MUL_F64 + SQ_INSTS_VALU_FMA_F64 + SQ_INSTS_VALU_TRANS_F64) / SQ_INSTS_VALU}
  - {id: mix.fma, label: Multiply-adds, unit: "%", value: 100 * (SQ_INSTS_VALU_FMA_F16 + SQ_INSTS_VALU_FMA_F32 + SQ_INSTS_VALU_FMA_F64) / SQ_INSTS_VALU}
  - {id: mix.special, label: Special functions, unit: "%", value: 100 * (SQ_INSTS_VALU_TRANS_F16 + SQ_INSTS_VALU_TRANS_F32 + SQ_INSTS_VALU_TRANS_F64) / SQ_INSTS_VALU}
  - {id: mix.overhead, label: "Integer, move and control instructions", unit: "%", value: 100 * (SQ_INSTS_VALU_INT32 + SQ_INSTS_VALU_INT64 + SQ_INSTS_SALU + SQ_INSTS_BRANCH) / SQ_INSTS}
  - {id: issue_slots, value: "min(100, 100 * SQ_INSTS / (5 * cu_cycles)) if cdna else None"}
  - {id: slots.load_store, value: issue_slots * (SQ_INSTS_VMEM + SQ_INSTS_LDS + SQ_INSTS_SMEM) / SQ_INSTS}
  - {id: slots.control, value: issue_slots * SQ_INSTS_BRANCH / SQ_INSTS}
  - {id: slots.arithmetic, value: issue_slots - slots.load_store - slots.control}

  # Memory. Where the clock is unknown, the caches are measured against elapsed cycles instead.
  - {id: cdna.read_bytes, value: 32 * fabric.reads_32 + 64 * fabric.reads_64 + 128 * fabric.reads_128 if cdna_counted else None}
  - {id: cdna.write_bytes, value: 64 * fabric.writes_64 + 32 * fabric.writes_32 if cdna_counted else None}
  - {id: fetched_bytes, value: "1024 * first(FETCH_SIZE, FetchSize)"}
  # The profiler derives FETCH_SIZE from TCC_BUBBLE, and so counts half of each 128-byte read where that is 0.
  - id: dram_read_bytes
    label: From DRAM
    value: [cdna.read_bytes, rdna.read_bytes, "None if first(gpu.bubble_reads_zero, false) else fetched_bytes"]
  - {id: dram_write_bytes, label: To DRAM, value: [cdna.write_bytes, rdna.write_bytes, "1024 * first(WRITE_SIZE, WriteSize)"]}
  - {id: dram_bytes, value: dram_read_bytes + dram_write_bytes}
  - {id: dram_bandwidth, value: 1e9 * dram_bytes / duration}
  - {id: dram_utilization, label: HBM, value: 100 * dram_bytes / duration / $hbm_bw}
  - id: l2_utilization
    value: "None if not cdna_counted else 100 * l2_bytes / duration / l2_peak if has(duration * l2_peak) else 100 * TCC_REQ_sum / (cycles * $total_l2_chan)"
  - id: l1_utilization
    label: Vector L1 cache
    value: "100 * TCP_TOTAL_CACHE_ACCESSES_sum / (duration * cu_rate if has(duration * cu_rate) else cu_cycles) if cdna_counted else None"
  - {id: address_busy, value: [100 * TA_TA_BUSY_sum / cu_cycles, cycle_validity * MemUnitBusy]}
  # The counter can show more busy cycles than elapsed, or more busy CUs than there are workgroups.
  - id: address_is_miscounted
    value: >-
      first(address_busy > limits.busy_above_elapsed, false)
      or first(grid_blocks < sm_count and address_busy > 200 * grid_blocks / sm_count, false)
  - id: address_utilization
    label: Texture Addresser (TA)
    unit: "%"
    whole: of peak
    value: None if address_is_miscounted else address_busy
  - {id: shared_utilization, label: LDS, value: [100 * SQ_LDS_IDX_ACTIVE / cu_cycles if cdna else None, 100 * SQC_LDS_IDX_ACTIVE / cu_cycles]}
  - {id: memory_is_counted, value: "has(cdna.read_bytes + cdna.write_bytes) and not first(address_busy > limits.busy_above_elapsed, false)"}
  - id: memory_utilization
    value: "largest(dram_utilization, l2_utilization, l1_utilization, address_utilization, shared_utilization) if memory_is_counted else None"
  - {id: l1_hit_rate, value: ["max(100 - 100 * l1_to_l2_requests / TCP_TOTAL_CACHE_ACCESSES_sum, 0) if cdna else None", rdna.l1_hit_rate]}
  - {id: l2_hit_rate, value: [100 * TCC_HIT_sum / (TCC_HIT_sum + TCC_MISS_sum) if cdna else None, rdna.l2_hit_rate, L2CacheHit]}
  # Without the counters for a tree, the overview is the place for what the profiler derived.
  - {id: derived.l2_hit_rate, label: L2 hit rate, unit: "%", value: None if has(no_issue) else l2_hit_rate}
  - {id: tlb_miss_rate, value: 100 * TCP_UTCL1_TRANSLATION_MISS_sum / TCP_UTCL1_REQUEST_sum if cdna else None}
  - {id: load_requests, label: Loads, value: TA_FLAT_READ_WAVEFRONTS_sum + TA_BUFFER_READ_WAVEFRONTS_sum}
  - {id: store_requests, label: Stores, value: TA_FLAT_WRITE_WAVEFRONTS_sum + TA_BUFFER_WRITE_WAVEFRONTS_sum}
  - {id: l2_read_bytes, value: gpu.l1_line * TCP_TCC_READ_REQ_sum}
  - {id: l2_write_bytes, value: 64 * (TCP_TCC_WRITE_REQ_sum + l1_to_l2_atomics) if cdna else None}
  - id: requested_bytes
    label: Bytes requested (at least)
    value: 4 * first(active_threads, 64) * TA_TOTAL_WAVEFRONTS_sum if cdna else None
    about: The counters do not give the width of an access, so each thread's access counts as 4 bytes.
  - {id: bytes_per_load, label: Bytes from L2 per load, unit: bytes, value: l2_read_bytes / load_requests}
  - id: lookups_per_request
    label: Cache lookups per request
    value: TCP_TOTAL_CACHE_ACCESSES_sum / TA_TOTAL_WAVEFRONTS_sum if cdna else None
    about: Four neighboring threads share one lookup, so a coalesced wave needs 16 at most and a scattered one up to 64.
  - {id: global_excess, value: "100 * max(0, 1 - 16 / lookups_per_request)"}
  - {id: atomic_share, value: 100 * l1_atomics / TCP_TOTAL_ACCESSES_sum if cdna else None}
  - id: spill_share
    label: Scratch traffic
    optional: true
    # Later chips spill with scratch instructions, which no counter tells from global ones.
    value: "0 if scratch_per_thread == 0 else 100 * TA_BUFFER_WAVEFRONTS_sum / TA_TOTAL_WAVEFRONTS_sum if gpu.buffer_spills else None"
  - {id: shared_instructions, label: LDS instructions, value: SQ_INSTS_LDS}
  - {id: uses_shared, value: [SQ_LDS_IDX_ACTIVE > 0, SQC_LDS_IDX_ACTIVE > 0, shared_per_block > 0]}
  - {id: shared_excess, label: LDS bank conflict cycles, value: [100 * SQ_LDS_BANK_CONFLICT / SQ_LDS_IDX_ACTIVE if cdna else None, rdna.shared_excess]}
  - {id: lds_conflict_time, label: Time lost to LDS bank conflicts, unit: "%", optional: true, value: cycle_validity * LDSBankConflict if cdna else None}
  - {id: scalar_hit_rate, label: Scalar cache hit rate, unit: "%", whole: of accesses, value: 100 * SQC_DCACHE_HITS / (SQC_DCACHE_HITS + SQC_DCACHE_MISSES + SQC_DCACHE_MISSES_DUPLICATE)}
  - {id: instruction_hit_rate, label: Instruction cache hit rate, unit: "%", value: 100 * SQC_ICACHE_HITS / (SQC_ICACHE_HITS + SQC_ICACHE_MISSES + SQC_ICACHE_MISSES_DUPLICATE) if cdna else None}

  # Measured latencies. An accumulator is divided by the count from its own pass where there is one.
  - {id: load_latency, label: Vector memory latency, unit: cycles, value: "SQ_INST_LEVEL_VMEM_ACCUM / first(SQ_INST_LEVEL_VMEM:SQ_INSTS_VMEM, SQ_INSTS_VMEM) if cdna else None"}
  - {id: lds_latency, label: LDS latency, unit: cycles, value: "SQ_INST_LEVEL_LDS_ACCUM / first(SQ_INST_LEVEL_LDS:SQ_INSTS_LDS, SQ_INSTS_LDS) if cdna else None"}
  - {id: scalar_latency, label: Scalar memory latency, unit: cycles, value: "SQ_INST_LEVEL_SMEM_ACCUM / first(SQ_INST_LEVEL_SMEM:SQ_INSTS_SMEM, SQ_INSTS_SMEM) if cdna else None"}
  - {id: fetch_latency, value: "SQ_IFETCH_LEVEL_ACCUM / first(SQ_IFETCH_LEVEL:SQ_IFETCH, SQ_IFETCH)"}
  - {id: resident_waves, value: SQ_LEVEL_WAVES_ACCUM / cycles}
  - {id: latency.l1, label: Vector L1 cache, unit: cycles, value: TCP_TCP_LATENCY_sum / TCP_TA_TCP_STATE_READ_sum}
  - {id: latency.l2, label: L2 cache, unit: cycles, value: TCP_TCC_READ_REQ_LATENCY_sum / (TCP_TCC_READ_REQ_sum + TCP_TCC_ATOMIC_WITH_RET_REQ_sum)}
  - {id: latency.dram, label: Fabric and HBM, unit: cycles, value: fabric.read_level / fabric.reads}

units:
  - {id: dram, label: HBM, side: memory, value: dram_utilization}
  - {id: l2, label: L2 cache, side: memory, value: l2_utilization}
  - {id: l1, label: Vector L1 cache, side: memory, value: l1_utilization}
  - {id: address, label: Texture Addresser (TA), side: memory, value: address_utilization}
  - {id: lds, label: LDS, side: memory, value: shared_utilization}
  - {id: valu, label: Vector ALU (VALU), side: compute, value: pipe.valu}
  - {id: salu, label: Scalar ALU (SALU), side: compute, value: pipe.salu}
  - {id: tensor, label: Matrix Cores (MFMA), side: compute, value: tensor_utilization}

lists:
  - {id: overview, names: [issue_ipc, active_warps, achieved_occupancy, busiest_unit, dram_bandwidth, registers, derived.l2_hit_rate, lds_conflict_time]}
