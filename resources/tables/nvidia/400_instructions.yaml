vendor: nvidia
tables:
  - id: 401
    panel: Instructions
    title: Instruction Mix
    rows:
      - name: Executed
        value: instructions
        count: instructions
        about: Instructions of all kinds, counted once for each warp.
      - name: FP32
        value: opcodes.fp32
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: FP64
        value: opcodes.fp64
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: FP16
        value: opcodes.fp16
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Integer
        value: opcodes.integer
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Tensor
        value: opcodes.tensor
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Tensor FLOPs
        value: tensor_flops
        count: operations
        about: From the counters, or else from the shapes of the executed MMA instructions.
      - name: Special Function
        value: opcodes.special
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Conversion
        value: opcodes.conversion
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Move and Shuffle
        value: opcodes.move
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Load/Store
        value: opcodes.load_store
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Control Flow
        value: opcodes.control
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Uniform
        value: opcodes.uniform
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: TMA and Warp-Group Matrix
        value: opcodes.async_unit
        count: instructions
        about: Instructions of this kind, counted once for each warp.
      - name: Other
        value: opcodes.other
        count: instructions
        about: Instructions of this kind, counted once for each warp.

  - id: 402
    panel: Instructions
    title: Pipes
    rows:
      - name: ALU
        value: pipe.alu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: FMA
        value: pipe.fma
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: FP16
        value: pipe.fp16
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: FP64
        value: pipe.fp64
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: XU
        value: pipe.xu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: LSU
        value: pipe.lsu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: ADU
        value: pipe.adu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: CBU
        value: pipe.cbu
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: Uniform
        value: pipe.uniform
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: TEX
        value: pipe.tex
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: HMMA
        value: pipe.hmma
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: IMMA
        value: pipe.imma
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
      - name: DMMA
        value: pipe.dmma
        percent: of_peak
        about: Share of cycles in which this pipe was executing.
