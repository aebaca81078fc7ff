# The units that can bound a kernel. Each value lists the usual constituents; those that a report
# lists itself join the unit with the longest matching prefix.
vendor: nvidia
units:
  - id: dram
    label: DRAM
    side: memory
    prefixes: [dram__, fbpa__, dramc__]
    value: dram_utilization
  - id: l2
    label: L2 cache
    side: memory
    prefixes: [lts__, ltc__, lrc__, syslts__]
    value: l2_utilization
  - id: l1
    label: L1 and shared memory
    side: memory
    load_store: true
    prefixes: [l1tex__]
    value: l1_utilization
  - id: memory_internal
    label: Other memory paths
    side: memory
    prefixes: [gpu__]
    value: >-
      largest(gpu__compute_memory_access_throughput_internal_activity.avg.pct_of_peak_sustained_elapsed,
      gpu__compute_memory_request_throughput_internal_activity.avg.pct_of_peak_sustained_elapsed)
  - id: issue
    label: Issue slots
    side: compute
    prefixes: [sm__issue_active, sm__inst_executed., sm__instruction_throughput]
    value: >-
      largest(sm__issue_active.avg.pct_of_peak_sustained_elapsed,
      sm__inst_executed.avg.pct_of_peak_sustained_elapsed)
  - id: fma
    label: FMA pipe
    side: compute
    prefixes: [sm__pipe_fma]
    value: >-
      largest(sm__pipe_fma_cycles_active.avg.pct_of_peak_sustained_elapsed,
      sm__pipe_fmaheavy_cycles_active.avg.pct_of_peak_sustained_elapsed)
  - id: alu
    label: ALU pipe
    side: compute
    prefixes: [sm__pipe_alu]
    value: sm__pipe_alu_cycles_active.avg.pct_of_peak_sustained_elapsed
  - id: fp64
    label: FP64 pipe
    side: compute
    prefixes: [sm__pipe_fp64]
    value: sm__pipe_fp64_cycles_active.avg.pct_of_peak_sustained_elapsed
  - id: tensor
    label: Tensor Cores
    side: compute
    prefixes: [sm__pipe_tensor, sm__pipe_tc, sm__mem_tensor]
    value: tensor_utilization
  - id: shared_pipe
    label: Pipe that FP64, FP16 and tensor cores share
    side: compute
    prefixes: [sm__pipe_shared]
    value: sm__pipe_shared_cycles_active.avg.pct_of_peak_sustained_elapsed
  - id: xu
    label: Special functions (XU)
    side: compute
    prefixes: [sm__inst_executed_pipe_xu]
    value: sm__inst_executed_pipe_xu.avg.pct_of_peak_sustained_elapsed
  - id: lsu
    label: Load/store unit
    side: compute
    load_store: true
    prefixes: [sm__inst_executed_pipe_lsu, sm__mio, sm__memory_throughput]
    value: >-
      largest(sm__inst_executed_pipe_lsu.avg.pct_of_peak_sustained_elapsed,
      sm__mio_inst_issued.avg.pct_of_peak_sustained_elapsed,
      sm__mio2rf_writeback_active.avg.pct_of_peak_sustained_elapsed,
      sm__mio_pq_read_cycles_active.avg.pct_of_peak_sustained_elapsed,
      sm__mio_pq_write_cycles_active.avg.pct_of_peak_sustained_elapsed)
  - id: other_pipes
    label: Other pipes
    side: compute
    prefixes: [sm__inst_executed_pipe_, sm__pipe_, idc__]
    parts:
      - {id: pipe_adu, label: Address divergence (ADU)}
      - {id: pipe_cbu, label: Branches and barriers (CBU)}
      - {id: pipe_tex, label: Texture}
      - {id: pipe_uniform, label: Uniform}
      - {id: pipe_fp16, label: FP16}
      - {id: pipe_tma, label: Bulk copies (TMA)}
      - {id: idc__, label: Indexed constants (IDC)}
    value: >-
      largest(sm__inst_executed_pipe_adu.avg.pct_of_peak_sustained_elapsed,
      sm__inst_executed_pipe_cbu_pred_on_any.avg.pct_of_peak_sustained_elapsed,
      sm__inst_executed_pipe_tex.avg.pct_of_peak_sustained_elapsed,
      sm__inst_executed_pipe_uniform.avg.pct_of_peak_sustained_elapsed,
      idc__request_cycles_active.avg.pct_of_peak_sustained_elapsed)
