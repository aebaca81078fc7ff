vendor: amd
tables:
  - id: 1001
    panel: Instruction Mix
    title: Overall Instruction Mix
    when: cdna
    rows:
      - name: VALU
        value: max(SQ_INSTS_VALU - SQ_INSTS_MFMA, 0)
        count: instructions
        about: Vector arithmetic, without matrix instructions.
      - name: VMEM
        value: vmem_instructions
        count: instructions
        about: Accesses to global and scratch memory.
      - name: LDS
        value: SQ_INSTS_LDS
        count: instructions
        about: Accesses to shared memory.
      - name: MFMA
        value: SQ_INSTS_MFMA
        count: instructions
        about: Matrix multiply-adds.
      - name: SALU
        value: SQ_INSTS_SALU
        count: instructions
        about: Arithmetic on values that a whole wave shares.
      - name: SMEM
        value: SQ_INSTS_SMEM
        count: instructions
        about: Loads of values that a whole wave shares.
      - name: Branch
        value: SQ_INSTS_BRANCH
        count: instructions
        about: Jumps, taken or not.

  - id: 1002
    panel: Instruction Mix
    title: VALU Arithmetic Instructions
    when: cdna
    rows:
      - name: INT32
        value: SQ_INSTS_VALU_INT32
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: INT64
        value: SQ_INSTS_VALU_INT64
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F16-ADD
        value: SQ_INSTS_VALU_ADD_F16
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F16-MUL
        value: SQ_INSTS_VALU_MUL_F16
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F16-FMA
        value: SQ_INSTS_VALU_FMA_F16
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F16-Trans
        value: SQ_INSTS_VALU_TRANS_F16
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F32-ADD
        value: SQ_INSTS_VALU_ADD_F32
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F32-MUL
        value: SQ_INSTS_VALU_MUL_F32
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F32-FMA
        value: SQ_INSTS_VALU_FMA_F32
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F32-Trans
        value: SQ_INSTS_VALU_TRANS_F32
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F64-ADD
        value: SQ_INSTS_VALU_ADD_F64
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F64-MUL
        value: SQ_INSTS_VALU_MUL_F64
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F64-FMA
        value: SQ_INSTS_VALU_FMA_F64
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: F64-Trans
        value: SQ_INSTS_VALU_TRANS_F64
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: Conversion
        value: SQ_INSTS_VALU_CVT
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.

  - id: 1003
    panel: Instruction Mix
    title: VMEM Instructions
    when: cdna
    rows:
      - name: Global/Generic Instr
        value: TA_FLAT_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Global/Generic Read
        value: TA_FLAT_READ_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Global/Generic Write
        value: TA_FLAT_WRITE_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Global/Generic Atomic
        value: TA_FLAT_ATOMIC_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Spill/Stack Instr
        value: TA_BUFFER_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Read
        value: TA_BUFFER_READ_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Write
        value: TA_BUFFER_WRITE_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Atomic
        value: TA_BUFFER_ATOMIC_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.

  - id: 1004
    panel: Instruction Mix
    title: MFMA Instructions
    when: cdna
    rows:
      - name: MFMA-I8
        value: SQ_INSTS_VALU_MFMA_I8
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: MFMA-F6F4
        value: SQ_INSTS_VALU_MFMA_F6F4
        count: instructions
        only: [gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: MFMA-F8
        value: SQ_INSTS_VALU_MFMA_F8
        count: instructions
        only: [gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: MFMA-F16
        value: SQ_INSTS_VALU_MFMA_F16
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: MFMA-BF16
        value: SQ_INSTS_VALU_MFMA_BF16
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: MFMA-F32
        value: SQ_INSTS_VALU_MFMA_F32
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: MFMA-F64
        value: SQ_INSTS_VALU_MFMA_F64
        count: instructions
        only: [gfx90a, gfx94, gfx95]
        about: Instructions of this kind, counted once for each wave.
