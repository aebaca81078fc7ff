vendor: amd
tables:
  - id: 1101
    panel: Compute Pipeline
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
      - name: MFMA IOPs (INT8)
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_I8 / duration
        ratio: GIOP/s
        peak: cu_rate * gpu.mfma_i8
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type on the matrix cores.

  - id: 1102
    panel: Compute Pipeline
    title: Pipeline Stats
    when: cdna
    rows:
      - name: IPC
        value: issue_ipc
        ratio: instructions/cycle
        about: Instructions for each cycle in which a CU had work.
      - name: IPC (Issued)
        value: (SQ_INSTS_VALU + SQ_INSTS_VMEM + SQ_INSTS_SALU + SQ_INSTS_SMEM + SQ_INSTS_BRANCH + SQ_INSTS_SENDMSG + SQ_INSTS_VSKIPPED + SQ_INSTS_LDS) / SQ_ACTIVE_INST_ANY
        ratio: instructions/cycle
        about: Instructions for each cycle in which a wave was executing.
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
        about: Threads that take part in an average vector instruction.
      - name: MFMA Instr Cycles
        value: SQ_VALU_MFMA_BUSY_CYCLES / SQ_INSTS_MFMA
        ratio: cycles/instruction
        only: [gfx90a, gfx94, gfx95]
        about: Cycles that a matrix instruction holds its pipe.
      - name: VMEM Latency
        value: load_latency
        ratio: cycles
        about: Cycles from issue to completion for this kind of access.
      - name: SMEM Latency
        value: scalar_latency
        ratio: cycles
        about: Cycles from issue to completion for this kind of access.

  - id: 1103
    panel: Compute Pipeline
    title: Arithmetic Operations
    when: cdna
    rows:
      - name: FLOPs (Total)
        value: flops.valu + flops.matrix
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
      - name: IOPs (Total)
        value: iops.valu + 512 * SQ_INSTS_VALU_MFMA_MOPS_I8
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
      - name: F16 OPs
        value: flops.f16 + 512 * SQ_INSTS_VALU_MFMA_MOPS_F16
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
      - name: BF16 OPs
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_BF16
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
      - name: F32 OPs
        value: flops.f32 + 512 * SQ_INSTS_VALU_MFMA_MOPS_F32
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
      - name: F64 OPs
        value: flops.f64 + 512 * SQ_INSTS_VALU_MFMA_MOPS_F64
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
      - name: INT8 OPs
        value: 512 * SQ_INSTS_VALU_MFMA_MOPS_I8
        count: operations
        only: [gfx90a, gfx94, gfx95]
        about: Operations of this type, on the vector ALU and the matrix cores together.
