vendor: nvidia
quantities:
  - id: issue_active
    label: Issue slots in use
    unit: "%"
    whole: of cycles
    value:
      - smsp__issue_active.avg.pct_of_peak_sustained_active
      - 100 * sm__inst_executed.avg.per_cycle_active / 4
      - 100 - smsp__issue_inst0.avg.pct_of_peak_sustained_active
      - smsp__utilization_issue
  # What all stall reasons add up to, for a report that has only some of them.
  - {id: warp_time.per_issue, value: smsp__average_warp_latency_per_inst_issued.ratio}
  - {id: warp_time.sampled, value: [smsp__pcsamp_sample_count, kernel.samples]}
  - {id: no_issue, value: 100 - issue_active}
  - {id: issue_ipc, value: [sm__inst_issued.avg.per_cycle_active, sm__inst_executed.avg.per_cycle_active, 4 * issue_active / 100]}
  - {id: instructions, value: [smsp__inst_executed.sum, sm__inst_executed.sum, sass__inst_executed_per_opcode, inst_executed]}
  - {id: issued, value: [smsp__inst_issued.sum, instructions]}
  - {id: active_threads, value: smsp__thread_inst_executed_per_inst_executed.ratio}
  - {id: not_selected, label: Not Selected, unit: "%", whole: of warp time, value: stall.not_selected}
  - id: compute_utilization
    value:
      - max(sm__throughput.avg.pct_of_peak_sustained_elapsed, first(tensor_work.busy, 0))
      - sm__sol_pct
      - busiest_pipe if busiest_pipe > issue_active else issue_active - slots.load_store

  # Pipes, as a share of the cycles in which the SM had work.
  - id: pipe.alu
    label: Integer and logic (ALU)
    unit: "%"
    whole: of peak
    value:
      - sm__pipe_alu_cycles_active.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_alu.avg.pct_of_peak_sustained_active
      - sm__pipe_alu_cycles_active.avg.pct_of_peak_sustained_elapsed
  - id: pipe.fma
    label: FP32, int multiply (FMA)
    unit: "%"
    whole: of peak
    value:
      - sm__pipe_fma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_fma.avg.pct_of_peak_sustained_active
      - sm__pipe_fma_cycles_active.avg.pct_of_peak_sustained_elapsed
  - id: pipe.fp16
    label: FP16
    unit: "%"
    whole: of peak
    value:
      - sm__inst_executed_pipe_fp16.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_fma_type_fp16.avg.pct_of_peak_sustained_active
  - id: pipe.fp64
    label: FP64
    unit: "%"
    whole: of peak
    value:
      - sm__pipe_fp64_cycles_active.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_fp64.avg.pct_of_peak_sustained_active
      - sm__pipe_fp64_cycles_active.avg.pct_of_peak_sustained_elapsed
  - id: pipe.xu
    label: Special functions (XU)
    unit: "%"
    whole: of peak
    value:
      - sm__inst_executed_pipe_xu.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_xu.avg.pct_of_peak_sustained_elapsed
  - id: pipe.lsu
    label: Load/store (LSU)
    unit: "%"
    whole: of peak
    value:
      - sm__inst_executed_pipe_lsu.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_lsu.avg.pct_of_peak_sustained_elapsed
  - id: pipe.adu
    label: Address divergence (ADU)
    unit: "%"
    whole: of peak
    value: sm__inst_executed_pipe_adu.avg.pct_of_peak_sustained_active
  - id: pipe.cbu
    label: Branches and barriers (CBU)
    unit: "%"
    whole: of peak
    value: sm__inst_executed_pipe_cbu.avg.pct_of_peak_sustained_active
  - id: pipe.uniform
    label: Uniform
    unit: "%"
    whole: of peak
    value: sm__inst_executed_pipe_uniform.avg.pct_of_peak_sustained_active
  - id: pipe.tex
    label: Texture
    unit: "%"
    whole: of peak
    value: sm__inst_executed_pipe_tex.avg.pct_of_peak_sustained_active
  - id: pipe.hmma
    label: "Tensor, floating point (HMMA)"
    unit: "%"
    whole: of peak
    value:
      - sm__pipe_tensor_op_hmma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__pipe_tensor_subpipe_hmma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_tensor_op_hmma.avg.pct_of_peak_sustained_active
  - id: pipe.imma
    label: "Tensor, integer (IMMA)"
    unit: "%"
    whole: of peak
    value:
      - sm__pipe_tensor_op_imma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__pipe_tensor_subpipe_imma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_tensor_op_imma.avg.pct_of_peak_sustained_active
  - id: pipe.dmma
    label: "Tensor, FP64 (DMMA)"
    unit: "%"
    whole: of peak
    optional: true
    value:
      - sm__pipe_tensor_op_dmma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__pipe_tensor_subpipe_dmma_cycles_active.avg.pct_of_peak_sustained_active
      - sm__inst_executed_pipe_tensor_op_dmma.avg.pct_of_peak_sustained_active
  - id: tensor_utilization
    value:
      - max(sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed, first(tensor_work.busy, 0))
      - largest(pipe.hmma, pipe.imma, pipe.dmma, tensor_work.busy)
  - id: busiest_pipe
    value: largest(pipe.alu, pipe.fma, pipe.fp16, pipe.fp64, pipe.xu, pipe.hmma, pipe.imma, pipe.dmma)
  - {id: slow_fp64, value: [device__attribute_single_to_double_precision_perf_ratio > 4, capability != floor(capability) or capability >= 12]}

  # The instruction mix. Thread-level counters stand in where the opcodes were not collected.
  - {id: thread_instructions, value: [sm__sass_thread_inst_executed.sum, smsp__sass_thread_inst_executed.sum, smsp__thread_inst_executed.sum]}
  - id: mix.fp32
    label: FP32 instructions
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.fp32 / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_fp32_pred_on.sum / thread_instructions
  - id: mix.fp64
    label: FP64 instructions
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.fp64 / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_fp64_pred_on.sum / thread_instructions
  - id: mix.fp16
    label: FP16 instructions
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.fp16 / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_fp16_pred_on.sum / thread_instructions
  - id: mix.integer
    label: Integer and logic
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.integer / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_integer_pred_on.sum / thread_instructions
  - id: mix.tensor
    label: Tensor Cores
    unit: "%"
    whole: of instructions
    optional: true
    value: 100 * opcodes.tensor / opcodes.all
  - id: mix.special
    label: Special functions
    unit: "%"
    whole: of instructions
    optional: true
    value: 100 * opcodes.special / opcodes.all
  - id: mix.conversion
    label: Conversions
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.conversion / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_conversion_pred_on.sum / thread_instructions
  - id: mix.move
    label: Moves and shuffles
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.move / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_inter_thread_communication_pred_on.sum / thread_instructions
  - id: mix.load_store
    label: Load/store
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.load_store / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_memory_pred_on.sum / thread_instructions
  - id: mix.control
    label: Control flow
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.control / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_control_pred_on.sum / thread_instructions
  - id: mix.uniform
    label: Uniform
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * opcodes.uniform / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_uniform_pred_on.sum / thread_instructions
  - id: mix.other
    label: Other
    unit: "%"
    whole: of instructions
    optional: true
    value:
      - 100 * (opcodes.other + opcodes.bulk_copy) / opcodes.all
      - 100 * sm__sass_thread_inst_executed_op_misc_pred_on.sum / thread_instructions
  - {id: mix.overhead, label: "Integer, move and control instructions", unit: "%", value: "mix.integer + mix.control + total(mix.move, mix.uniform, 0)"}

  # Issue slots, split by each class's share of the instructions.
  - {id: issue_slots, unit: "%", value: [issue_active, sm__issue_active.avg.pct_of_peak_sustained_elapsed]}
  - id: slots.load_store
    value:
      - issue_slots * mix.load_store / 100
      - issue_slots * (smsp__inst_executed_lsu_pipe + smsp__inst_executed_tex_pipe) / smsp__inst_issued_slots
  - id: slots.control
    value:
      - issue_slots * mix.control / 100
      - issue_slots * smsp__inst_executed_bru_pipe / smsp__inst_issued_slots
  - {id: slots.arithmetic, value: issue_slots - slots.load_store - slots.control}

  - {id: constant_miss_rate, label: Constant cache miss rate, unit: "%", whole: of accesses, value: 100 - smsp__imc_request_hit_rate.pct}
  - id: dispatch.register_read
    label: Register reads
    unit: cycles per instruction
    optional: true
    value: smsp__average_warps_issue_stalled_dispatch_stall_register_read_per_issue_active.ratio
  - id: dispatch.register_write
    label: Register writes
    unit: cycles per instruction
    optional: true
    value: smsp__average_warps_issue_stalled_dispatch_stall_register_write_per_issue_active.ratio
  - id: dispatch.power
    label: Power limits
    unit: cycles per instruction
    optional: true
    value: smsp__average_warps_issue_stalled_dispatch_stall_power_per_issue_active.ratio

  # Groups of stall reasons. A "time" is the reason's share of all cycles.
  - {id: memory_stall_time, unit: "%", value: "total(stall_time.long_scoreboard, stall_time.lg_throttle, stall_time.drain)"}
  - {id: latency_stall_time, unit: "%", value: "total(stall_time.long_scoreboard, stall_time.short_scoreboard, stall_time.wait)"}
  - {id: latency_matters, value: matters.long_scoreboard or matters.short_scoreboard or matters.wait}
  - {id: throttle_matters, value: "total(matters.lg_throttle, matters.mio_throttle, matters.tex_throttle, matters.math_pipe_throttle) > 0"}

opcodes:
  - {id: fp32, names: [FADD, FADD2, FADD32I, FCHK, FFMA, FFMA2, FFMA32I, FMNMX, FMNMX3, FMUL, FMUL2, FMUL32I, FSEL, FSET, FSETP, FSWZADD]}
  - {id: fp64, names: [DADD, DFMA, DMNMX, DMUL, DSET, DSETP]}
  - {id: fp16, names: [HADD2, HADD2_32I, HFMA2, HFMA2_32I, HMNMX2, HMUL2, HMUL2_32I, HSET2, HSETP2]}
  - id: integer
    names: [BMSK, BREV, FLO, IABS, IADD, IADD3, IADD32I, IDP, IDP4A, IMAD, IMNMX, IMUL, IMUL32I, ISCADD,
            ISCADD32I, ISETP, LEA, LOP, LOP3, LOP32I, PLOP3, POPC, PSETP, SGXT, SHF, SHL, SHR, VABSDIFF,
            VABSDIFF4, VIADD, VIADDMNMX, VIMNMX, VIMNMX3, XMAD]
  - {id: tensor, names: [BMMA, DMMA, HMMA, IMMA, OMMA, QMMA, BGMMA, HGMMA, IGMMA, QGMMA, UTCHMMA, UTCIMMA, UTCOMMA, UTCQMMA]}
  - {id: special, names: [MUFU]}
  - {id: conversion, names: [F2F, F2FP, F2I, F2IP, FRND, I2F, I2FP, I2I, I2IP]}
  - {id: move, names: [CS2R, MATCH, MOV, MOV32I, MOVM, P2R, PRMT, R2P, REDUX, S2R, SEL, SHFL, VOTE]}
  - id: load_store
    names: [ATOM, ATOMG, ATOMS, CCTL, CCTLL, ERRBAR, FENCE, LD, LDC, LDG, LDGDEPBAR, LDGSTS, LDL, LDS, LDSM,
            MEMBAR, RED, REDG, ST, STAS, STG, STL, STS, STSM, SUATOM, SULD, SURED, SUST, TEX, TLD, TLD4, TXD, TXQ]
  - id: control
    names: [BAR, BMOV, BPT, BRA, BREAK, BRX, BRXU, BSSY, BSYNC, CALL, DEPBAR, EXIT, JMP, JMX, KILL, NANOSLEEP,
            RET, SYNCS, WARPSYNC, YIELD]
  - id: uniform
    names: [LDCU, R2UR, S2UR, UBMSK, UBREV, UFLO, UIADD3, UIMAD, UISETP, ULDC, ULEA, ULOP, ULOP3, UMOV, UP2UR,
            UPLOP3, UPOPC, UPRMT, UPSETP, UR2UP, USEL, USGXT, USHF, USHL, USHR, VOTEU]
  # Work handed to the tensor memory accelerator, or to tensor cores by a whole warp group.
  - id: async_unit
    names: [BGMMA, HGMMA, IGMMA, QGMMA, UBLKCP, UBLKRED, UTCHMMA, UTCIMMA, UTCOMMA, UTCQMMA, UTMALDG, UTMAREDG, UTMASTG]
  - {id: bulk_copy, names: [UBLKCP, UBLKRED, UTMALDG, UTMAREDG, UTMASTG]}
  - {id: warp_group_matrix, names: [BGMMA, HGMMA, IGMMA, QGMMA]}

idioms:
  # An estimate of a reciprocal that only a division needs, or the test for its slow path.
  - {id: division, names: [FCHK, MUFU.RCP64H, I2F.RP, I2F.U32.RP, I2F.U64.RP, I2F.U16.RP]}
  - {id: shuffle, names: [SHFL, REDUX]}
  - {id: mbarrier_init, names: [SYNCS.EXCH]}
  - {id: fp32_accumulation, names: [HMMA.16816.F32, HMMA.1688.F32, QMMA.16832.F32]}
  # Their inputs have more range than an FP16 sum could hold.
  - {id: wide_range_product, names: [HMMA.16816.F32.BF16, HMMA.1688.F32.BF16, HMMA.1688.F32.TF32]}
