vendor: amd
tables:
  - id: 201
    panel: System Speed-of-Light
    title: Speed-of-Light
    when: cdna
    rows:
      - name: VALU FLOPs
        value: flops.valu / duration
        ratio: GFLOP/s
        peak: valu_peak.flops
        only: [gfx90a, gfx94, gfx95]
        about: Floating-point operations on the vector ALU, counting every lane.
      - name: VALU IOPs
        value: iops.valu / duration
        ratio: GIOP/s
        peak: cu_rate * gpu.valu_fp32
        only: [gfx90a, gfx94, gfx95]
        about: Integer operations on the vector ALU, counting every lane.
      - name: MFMA FLOPs (F6F4)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F6F4 / duration
        ratio: GFLOP/s
        peak: cu_rate * gpu.mfma_f6f4
        only: [gfx95]
        about: Operations of this type on the matrix cores.
      - name: MFMA FLOPs (F8)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F8 / duration
        ratio: GFLOP/s
        peak: cu_rate * gpu.mfma_f8
        only: [gfx94, gfx95]
        about: Operations of this type on the matrix cores.
      - name: MFMA FLOPs (BF16)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_BF16 / duration
        ratio: GFLOP/s
        peak: cu_rate * gpu.mfma_bf16
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type on the matrix cores.
      - name: MFMA FLOPs (F16)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F16 / duration
        ratio: GFLOP/s
        peak: cu_rate * gpu.mfma_f16
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type on the matrix cores.
      - name: MFMA FLOPs (F32)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F32 / duration
        ratio: GFLOP/s
        peak: cu_rate * gpu.mfma_f32
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type on the matrix cores.
      - name: MFMA FLOPs (F64)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F64 / duration
        ratio: GFLOP/s
        peak: cu_rate * gpu.mfma_f64
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type on the matrix cores.
      - name: MFMA IOPs (Int8)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_I8 / duration
        ratio: GIOP/s
        peak: cu_rate * gpu.mfma_i8
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type on the matrix cores.
      - name: Active CUs
        value: floor(min(busy_cus / $max_waves_per_cu * 8 + min(busy_cus % $max_waves_per_cu, 8), $cu_per_gpu))
        level: CUs
        peak: $cu_per_gpu
        about: An estimate of the CUs that had work.
      - name: SALU Utilization
        value: pipe.salu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: VALU Utilization
        value: pipe.valu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: MFMA Utilization
        value: tensor_utilization
        percent: of_peak
        only: [gfx90a, gfx94, gfx95]
        about: Share of cycles in which this pipe was executing.
      - name: VMEM Utilization
        value: pipe.vmem
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: Branch Utilization
        value: pipe.branch
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: VALU Active Threads
        value: active_threads
        ratio: threads
        peak: 64
        about: Threads that take part in an average vector instruction.
      - name: IPC
        value: issue_ipc
        ratio: instructions/cycle
        peak: 5
        about: Instructions for each cycle in which a CU had work.
      - name: Wavefront Occupancy
        value: resident_waves
        ratio: waves
        peak: $max_waves_per_cu * $cu_per_gpu
        about: Waves resident on the whole GPU, on average.
      - name: Theoretical LDS Bandwidth
        value: lds_bytes_moved / duration
        ratio: GB/s
        peak: lds_peak
        about: Bytes that LDS could have moved in its conflict-free cycles.
      - name: LDS Bank Conflicts/Access
        value: lds_conflict_ratio
        ratio: conflicts/access
        peak: 32
        about: Extra cycles from bank conflicts for each conflict-free cycle.
      - name: vL1D Cache Hit Rate
        value: l1_hit_rate
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: vL1D Cache BW
        value: l1_bytes / duration
        ratio: GB/s
        peak: cu_rate * gpu.l1_line
        about: Bytes that this cache looked up, in whole lines.
      - name: L2 Cache Hit Rate
        value: l2_hit_rate
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: L2 Cache BW
        value: l2_bytes / duration
        ratio: GB/s
        peak: l2_peak
        about: Bytes that this cache looked up, in whole lines.
      - name: L2-Fabric Read BW
        value: dram_read_bytes / duration
        ratio: GB/s
        peak: $hbm_bw
        about: Bytes that L2 read from HBM or another device.
      - name: L2-Fabric Write BW
        value: dram_write_bytes / duration
        ratio: GB/s
        peak: $hbm_bw
        about: Bytes that L2 wrote to HBM or another device.
      - name: L2-Fabric Read Latency
        value: latency.dram
        ratio: cycles
        about: Cycles until the fabric returns a read.
      - name: L2-Fabric Write Latency
        value: fabric.write_level / fabric.writes
        ratio: cycles
        about: Cycles until the fabric acknowledges a write.
      - name: sL1D Cache Hit Rate
        value: 100 * SQC_DCACHE_HITS / (SQC_DCACHE_HITS + SQC_DCACHE_MISSES)
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: sL1D Cache BW
        value: 64 * SQC_DCACHE_REQ / duration
        ratio: GB/s
        peak: 64 * ghz * $sqc_per_gpu
        about: Bytes that this cache looked up, in whole lines.
      - name: L1I Hit Rate
        value: 100 * SQC_ICACHE_HITS / (SQC_ICACHE_HITS + SQC_ICACHE_MISSES)
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: L1I BW
        value: 64 * SQC_ICACHE_REQ / duration
        ratio: GB/s
        peak: 64 * ghz * $sqc_per_gpu
        about: Bytes that this cache looked up, in whole lines.
      - name: L1I Fetch Latency
        value: fetch_latency
        ratio: cycles
        about: Cycles that an instruction fetch takes.
