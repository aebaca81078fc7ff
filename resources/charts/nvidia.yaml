vendor: nvidia
memory:
  - {id: shared_read, utilization: l1tex__data_pipe_lsu_wavefronts_mem_shared_op_ld.sum.pct_of_peak_sustained_elapsed}
  - {id: shared_write, utilization: l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum.pct_of_peak_sustained_elapsed}
  - {id: l1, figures: [l1_read_hit_rate, l1_write_hit_rate, figure.l1_hit_rate]}
  - {id: l2, figures: [l2_read_hit_rate, l2_write_hit_rate, figure.l2_hit_rate]}
  - {id: l1_read, figures: [direct_load_requests, direct_load_bytes], utilization: l1tex__t_output_wavefronts_pipe_lsu_mem_global_op_ld.sum.pct_of_peak_sustained_elapsed}
  - {id: l1_write, utilization: l1tex__t_output_wavefronts_pipe_lsu_mem_global_op_st.sum.pct_of_peak_sustained_elapsed}
  - {id: l2_read, figures: [figure.l2_to_l1], utilization: l1tex__m_xbar2l1tex_read_bytes.sum.pct_of_peak_sustained_elapsed}
  - {id: l2_write, figures: [figure.l1_to_l2], utilization: l1tex__m_l1tex2xbar_write_bytes.sum.pct_of_peak_sustained_elapsed}
  # Copies that bypass L1 use its crossbar port, so they share its utilization.
  - {id: copy_read, from: l2, to: shared, figures: [figure.tma_loads, figure.bypassing_copies], utilization: l1tex__m_xbar2l1tex_read_bytes.sum.pct_of_peak_sustained_elapsed}
  - {id: copy_write, from: shared, to: l2, figures: [figure.tma_stores], utilization: l1tex__m_l1tex2xbar_write_bytes.sum.pct_of_peak_sustained_elapsed}
  - {id: cached_copy, from: l1, to: shared, figures: [figure.cached_copies]}

quantities:
  # Figures of the memory diagram. The optional ones appear only where they say something.
  - {id: figure.l1_hit_rate, label: L1 hit rate, unit: "%", optional: true, value: None if has(l1_read_hit_rate) else l1_hit_rate}
  - {id: figure.l2_hit_rate, label: L2 hit rate, unit: "%", optional: true, value: None if has(l2_read_hit_rate) else l2_hit_rate}
  - {id: figure.l2_to_l1, label: Read from L2, unit: bytes, value: "max(0, l2_read_bytes - total(tma_load_bytes, bypassing_copy_bytes, 0))"}
  - {id: figure.l1_to_l2, label: Written to L2, unit: bytes, value: "max(0, l2_write_bytes - first(tma_store_bytes, 0))"}
  - {id: figure.tma_loads, label: TMA loads, unit: bytes, optional: true, value: tma_load_bytes if tma_load_bytes > 0 else None}
  - {id: figure.tma_stores, label: TMA stores, unit: bytes, optional: true, value: tma_store_bytes if tma_store_bytes > 0 else None}
  - {id: figure.bypassing_copies, label: cp.async, unit: bytes, optional: true, value: bypassing_copy_bytes if bypassing_copy_bytes > 0 else None}
  - {id: figure.cached_copies, label: cp.async, unit: bytes, optional: true, value: cached_copy_bytes if cached_copy_bytes > 0 else None}

  - {id: sm_clock, value: [sm__cycles_elapsed.avg.per_second, clock]}
  - {id: sample_cycles, value: profiler__pmsampler_interval_time * sm_clock / 1e9}
  - {id: sparse_tensor_peaks, value: capability >= 8}
  - {id: uncounted_tensor_ops, value: "first(opcodes.tensor > 0, tensor_utilization >= 1) and not first(tensor_ops.all > 0, false)"}
  - {id: tensor_rate, value: tensor_ops.fp16}

# Peaks and rates are for each second, at the clocks of the profiled launch.
roofs:
  - id: fp32
    label: FP32
    side: compute
    peak: 2 * sm__sass_thread_inst_executed_op_ffma_pred_on.sum.peak_sustained * sm_clock
    rate: >-
      (smsp__sass_thread_inst_executed_op_fadd_pred_on.sum.per_cycle_elapsed
      + smsp__sass_thread_inst_executed_op_fmul_pred_on.sum.per_cycle_elapsed
      + 2 * smsp__sass_thread_inst_executed_op_ffma_pred_on.sum.per_cycle_elapsed) * sm_clock
  - id: fp64
    label: FP64
    side: compute
    peak: 2 * sm__sass_thread_inst_executed_op_dfma_pred_on.sum.peak_sustained * sm_clock
    rate: >-
      (smsp__sass_thread_inst_executed_op_dadd_pred_on.sum.per_cycle_elapsed
      + smsp__sass_thread_inst_executed_op_dmul_pred_on.sum.per_cycle_elapsed
      + 2 * smsp__sass_thread_inst_executed_op_dfma_pred_on.sum.per_cycle_elapsed) * sm_clock
  # Each FP16 instruction works on a pair of values.
  - id: fp16
    label: FP16
    side: compute
    peak: 4 * sm__sass_thread_inst_executed_op_hfma_pred_on.sum.peak_sustained * sm_clock
    rate: >-
      (first(derived__smsp__sass_thread_inst_executed_op_hadd_pred_on_x2, 2 * smsp__sass_thread_inst_executed_op_hadd_pred_on.sum.per_cycle_elapsed)
      + first(derived__smsp__sass_thread_inst_executed_op_hmul_pred_on_x2, 2 * smsp__sass_thread_inst_executed_op_hmul_pred_on.sum.per_cycle_elapsed)
      + 4 * smsp__sass_thread_inst_executed_op_hfma_pred_on.sum.per_cycle_elapsed) * sm_clock
  - {id: tensor, label: Tensor FP16/BF16, side: compute, peak: tensor_peak.fp16 * sm_clock, rate: tensor_rate}
  - {id: tensor_tf32, label: Tensor TF32, side: compute, optional: true, peak: tensor_peak.tf32 * sm_clock, rate: tensor_ops.tf32}
  - {id: tensor_fp64, label: Tensor FP64, side: compute, optional: true, peak: tensor_peak.fp64 * sm_clock, rate: tensor_ops.fp64}
  - {id: tensor_fp8, label: Tensor FP8, side: compute, optional: true, peak: tensor_peak.fp8 * sm_clock, rate: tensor_ops.fp8}
  - {id: tensor_fp4, label: Tensor FP4, side: compute, optional: true, peak: tensor_peak.fp4 * sm_clock, rate: tensor_ops.fp4}
  - {id: tensor_int8, label: Tensor INT8, side: compute, optional: true, peak: tensor_peak.int8 * sm_clock, rate: tensor_ops.int8}
  - id: dram
    label: DRAM
    side: memory
    peak: dram__bytes.sum.peak_sustained * dram__cycles_elapsed.avg.per_second
    rate: dram_bandwidth
  - id: l2
    label: L2
    side: memory
    peak: first(derived__lts__lts2xbar_bytes.sum.peak_sustained, lts__t_bytes.sum.peak_sustained) * lts__cycles_elapsed.avg.per_second
    rate: [derived__lts__lts2xbar_bytes.sum.per_second, lts__t_bytes.sum.per_second]
  - id: l1
    label: L1
    side: memory
    peak: >-
      l1tex__cycles_elapsed.avg.per_second * first(derived__l1tex__lsu_writeback_bytes_mem_lg.sum.peak_sustained,
      derived__l1tex__lsu_writeback_bytes_mem_lgds.sum.peak_sustained, l1tex__t_bytes.sum.peak_sustained)
    rate:
      - derived__l1tex__lsu_writeback_bytes_mem_lg.sum.per_second
      - derived__l1tex__lsu_writeback_bytes_mem_lgds.sum.per_second
      - l1tex__t_bytes.sum.per_second

# Chips and versions sample different counters. Of those with the same label, the first is drawn.
series:
  - {id: "pmsampling:sm__cycles_active.avg", label: SMs active, full: sample_cycles}
  - {id: SM_A.TriageAC.sm__cycles_active.avg, label: SMs active, full: sample_cycles}
  - {id: "pmsampling:sm__inst_executed_realtime.avg.pct_of_peak_sustained_elapsed", label: Issue slots}
  - {id: "pmsampling:sm__inst_executed_realtime.avg.per_cycle_elapsed", label: Issue slots, full: 4}
  - {id: "pmsampling:sm__pipe_tensor_cycles_active_realtime.avg.pct_of_peak_sustained_elapsed", label: Tensor Cores}
  - {id: "pmsampling:l1tex__data_pipe_lsu_wavefronts.avg.pct_of_peak_sustained_elapsed", label: L1 and shared memory}
  - {id: "pmsampling:l1tex__data_pipe_lsu_wavefronts.avg", label: L1 and shared memory, full: sample_cycles}
  - {id: SM_A.TriageAC.l1tex__data_pipe_lsu_wavefronts.avg, label: L1 and shared memory, full: sample_cycles}
  - {id: "pmsampling:dramc__throughput.avg.pct_of_peak_sustained_elapsed", label: DRAM}
  - {id: "pmsampling:dram__throughput.avg.pct_of_peak_sustained_elapsed", label: DRAM}
  - {id: "pmsampling:dram__bytes.avg.pct_of_peak_sustained_elapsed", label: DRAM}

phrases:
  - id: roof_source
    cases:
      - when: uncounted_tensor_ops
        text: This kernel uses tensor cores, whose operations the report does not count, so it has no point.
      - when: tensor_ops.all > 0 and first(tensor_work.from_opcodes, false)
        text: The roofs are at the clocks of the selected launch. Tensor FLOPs come from the executed MMA instructions, and their roofs from the architecture.
      - text: The roofs are the report's own peaks, at the clocks of the selected launch.
