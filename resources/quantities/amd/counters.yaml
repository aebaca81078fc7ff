# Counters whose spelling or meaning differs between architectures, and sums that many rows use.
vendor: amd
quantities:
  - {id: fabric.reads, value: [TCC_EA_RDREQ_sum, TCC_EA0_RDREQ_sum]}
  - {id: fabric.reads_32, value: [TCC_EA_RDREQ_32B_sum, TCC_EA0_RDREQ_32B_sum]}
  - {id: fabric.reads_hbm, value: [TCC_EA_RDREQ_DRAM_sum, TCC_EA0_RDREQ_DRAM_sum]}
  - {id: fabric.reads_uncached, value: [TCC_EA_RD_UNCACHED_32B_sum, TCC_EA0_RD_UNCACHED_32B_sum]}
  - {id: fabric.read_level, value: [TCC_EA_RDREQ_LEVEL_sum, TCC_EA0_RDREQ_LEVEL_sum]}
  - {id: fabric.writes, value: [TCC_EA_WRREQ_sum, TCC_EA0_WRREQ_sum]}
  - {id: fabric.writes_64, value: [TCC_EA_WRREQ_64B_sum, TCC_EA0_WRREQ_64B_sum]}
  - {id: fabric.writes_hbm, value: [TCC_EA_WRREQ_DRAM_sum, TCC_EA0_WRREQ_DRAM_sum]}
  - {id: fabric.writes_uncached, value: [TCC_EA_WR_UNCACHED_32B_sum, TCC_EA0_WR_UNCACHED_32B_sum]}
  - {id: fabric.write_level, value: [TCC_EA_WRREQ_LEVEL_sum, TCC_EA0_WRREQ_LEVEL_sum]}
  - {id: fabric.write_stalls, value: [TCC_EA_WRREQ_STALL_sum, TCC_EA0_WRREQ_STALL_sum]}
  - {id: fabric.atomics, value: [TCC_EA_ATOMIC_sum, TCC_EA0_ATOMIC_sum]}
  - {id: fabric.atomic_level, value: [TCC_EA_ATOMIC_LEVEL_sum, TCC_EA0_ATOMIC_LEVEL_sum]}
  - {id: fabric.read_stalls_pcie, value: [TCC_EA0_RDREQ_IO_CREDIT_STALL_sum, TCC_EA_RDREQ_IO_CREDIT_STALL_sum]}
  - {id: fabric.read_stalls_remote, value: [TCC_EA0_RDREQ_GMI_CREDIT_STALL_sum, TCC_EA_RDREQ_GMI_CREDIT_STALL_sum]}
  - {id: fabric.read_stalls_hbm, value: [TCC_EA0_RDREQ_DRAM_CREDIT_STALL_sum, TCC_EA_RDREQ_DRAM_CREDIT_STALL_sum]}
  - {id: fabric.write_stalls_pcie, value: [TCC_EA0_WRREQ_IO_CREDIT_STALL_sum, TCC_EA_WRREQ_IO_CREDIT_STALL_sum]}
  - {id: fabric.write_stalls_remote, value: [TCC_EA0_WRREQ_GMI_CREDIT_STALL_sum, TCC_EA_WRREQ_GMI_CREDIT_STALL_sum]}
  - {id: fabric.write_stalls_hbm, value: [TCC_EA0_WRREQ_DRAM_CREDIT_STALL_sum, TCC_EA_WRREQ_DRAM_CREDIT_STALL_sum]}
  - id: fabric.reads_128
    value:
      - TCC_EA0_RDREQ_128B_sum
      - >-
        max(fabric.reads - TCC_EA0_RDREQ_64B_sum - fabric.reads_32, 0) if first(gpu.bubble_reads_zero, false)
        else TCC_BUBBLE_sum if gpu.wide_fabric_reads else 0
  # A total and its parts may come from different passes, so a difference can fall below zero.
  - {id: fabric.reads_64, value: "max(fabric.reads - fabric.reads_128 - fabric.reads_32, 0)"}
  - {id: fabric.writes_32, value: "max(fabric.writes - fabric.writes_64, 0)"}

  - id: parts_exceed_total
    unit: "%"
    value: >-
      100 * largest(
      largest(fabric.reads_128 + fabric.reads_32, fabric.reads_hbm) / fabric.reads, fabric.writes_64 / fabric.writes,
      fabric.writes_hbm / fabric.writes, l1_to_l2_requests / TCP_TOTAL_CACHE_ACCESSES_sum,
      SQ_LDS_BANK_CONFLICT / SQ_LDS_IDX_ACTIVE, SQ_INSTS_MFMA / SQ_INSTS_VALU,
      (TD_STORE_WAVEFRONT_sum + TD_ATOMIC_WAVEFRONT_sum) / TD_LOAD_WAVEFRONT_sum) - 100

  - {id: spi.busy, value: [SPI_CSN_BUSY, SPI_CS0_BUSY + SPI_CS1_BUSY + SPI_CS2_BUSY + SPI_CS3_BUSY]}
  - {id: spi.waves, value: [SPI_CSN_WAVE, SPI_CS0_WAVE + SPI_CS1_WAVE + SPI_CS2_WAVE + SPI_CS3_WAVE]}
  - id: spi.workgroups
    value:
      - SPI_CSN_NUM_THREADGROUPS
      - SPI_CS0_NUM_THREADGROUPS + SPI_CS1_NUM_THREADGROUPS + SPI_CS2_NUM_THREADGROUPS + SPI_CS3_NUM_THREADGROUPS
  - {id: spi.vgpr_writes, value: [4 * SPI_VWC_CSC_WR, SPI_VWC0_VDATA_VALID_WR + SPI_VWC1_VDATA_VALID_WR]}
  - {id: spi.engine_cycles, value: $GRBM_SPI_BUSY_PER_XCD * $se_per_gpu}

  - {id: vmem_instructions, value: [SQ_INSTS_VMEM - SQ_INSTS_FLAT_LDS_ONLY, SQ_INSTS_VMEM]}
  - {id: flops.f16, value: 64 * (SQ_INSTS_VALU_ADD_F16 + SQ_INSTS_VALU_MUL_F16 + SQ_INSTS_VALU_TRANS_F16 + 2 * SQ_INSTS_VALU_FMA_F16)}
  - {id: flops.f32, value: 64 * (SQ_INSTS_VALU_ADD_F32 + SQ_INSTS_VALU_MUL_F32 + SQ_INSTS_VALU_TRANS_F32 + 2 * SQ_INSTS_VALU_FMA_F32)}
  - {id: flops.f64, value: 64 * (SQ_INSTS_VALU_ADD_F64 + SQ_INSTS_VALU_MUL_F64 + SQ_INSTS_VALU_TRANS_F64 + 2 * SQ_INSTS_VALU_FMA_F64)}
  - {id: flops.valu, value: flops.f16 + flops.f32 + flops.f64}
  - id: flops.matrix
    value: >-
      512 * (SQ_INSTS_VALU_MFMA_MOPS_F16 + SQ_INSTS_VALU_MFMA_MOPS_BF16 + SQ_INSTS_VALU_MFMA_MOPS_F32
      + SQ_INSTS_VALU_MFMA_MOPS_F64 + total(SQ_INSTS_VALU_MFMA_MOPS_F8, SQ_INSTS_VALU_MFMA_MOPS_F6F4, 0))
  - {id: iops.valu, value: 64 * (SQ_INSTS_VALU_INT32 + SQ_INSTS_VALU_INT64)}
  - {id: lds_bytes_moved, value: 4 * $lds_banks_per_cu * lds_useful_cycles}
  - {id: lds_useful_cycles, value: "max(SQ_LDS_IDX_ACTIVE - SQ_LDS_BANK_CONFLICT, 0)"}
  - {id: lds_bandwidth_share, value: 100 * lds_bytes_moved / (duration * lds_peak)}
  - {id: lds_conflict_ratio, value: SQ_LDS_BANK_CONFLICT / lds_useful_cycles}
  - {id: busy_cus, value: round(4 * SQ_BUSY_CU_CYCLES / cycles)}
  - {id: l1_bytes, value: gpu.l1_line * TCP_TOTAL_CACHE_ACCESSES_sum}
  - {id: l2_bytes, value: gpu.l2_line * TCC_REQ_sum}
  - {id: l1_atomics, value: TCP_TOTAL_ATOMIC_WITH_RET_sum + TCP_TOTAL_ATOMIC_WITHOUT_RET_sum}
  - {id: l1_to_l2_atomics, value: TCP_TCC_ATOMIC_WITH_RET_REQ_sum + TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum}
  - {id: l1_to_l2_requests, value: TCP_TCC_READ_REQ_sum + TCP_TCC_WRITE_REQ_sum + l1_to_l2_atomics}
  - {id: scalar_to_l2_requests, value: SQC_TC_DATA_READ_REQ + SQC_TC_DATA_WRITE_REQ + SQC_TC_DATA_ATOMIC_REQ}

  # Peaks for each nanosecond, so that they compare with GB/s and GFLOP/s.
  - {id: ghz, value: $max_sclk / 1000}
  - {id: cu_rate, value: ghz * $cu_per_gpu if cdna else None}
  - {id: valu_peak.unpacked, value: cu_rate * gpu.valu_fp32}
  - {id: valu_peak.packed, value: cu_rate * gpu.valu_fp32_packed}
  # Only packed instructions can exceed the unpacked peak.
  - id: valu_peak.flops
    value: [valu_peak.packed if flops.valu / duration > valu_peak.unpacked else None, valu_peak.unpacked]
  - {id: lds_peak, value: 4 * $lds_banks_per_cu * cu_rate}
  - {id: l2_peak, value: ghz * gpu.l2_bytes_per_cycle * $total_l2_chan}

  # The variables of rocprof-compute's panels.
  - {id: $GRBM_GUI_ACTIVE_PER_XCD, value: GRBM_GUI_ACTIVE / $num_xcd}
  - {id: $GRBM_COUNT_PER_XCD, value: GRBM_COUNT / $num_xcd}
  - {id: $GRBM_SPI_BUSY_PER_XCD, value: GRBM_SPI_BUSY / $num_xcd}
  - {id: $hbmBandwidth, value: $hbm_bw}
