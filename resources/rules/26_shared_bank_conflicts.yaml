rules:
  - id: shared_bank_conflicts
    transformation: swizzle
    when: first(shared_conflicts, code.conflicts.waste >= limits.excess)
    from_code: not has(shared_conflicts)
    finding: not (copies_are_split and scattered_share >= limits.excess)
    order: code.conflicts.weight / 2
    evidence: [shared_excess, shared_utilization]
    lines: conflicts
    chart: memory
    title: Shared memory bank conflicts
    text: Threads of a warp access different addresses in the same bank, and are serialized. {conflict_cost} Conflicts are {conflict_share} of the shared memory work.
    advice: Pad each row of the tile by the size of your widest access, or swizzle the column with the row, so that the threads of a warp access different banks.
    caveat: It gains little while another unit, such as DRAM, is the bottleneck.
    before: __shared__ float tile[32][32];
    after: __shared__ float tile[32][32 + PAD];
    remedies:
      - id: align
        transformation: align_copies
        when: code.conflicts.copies >= 50
        advice: Bank conflicts split the asynchronous copies to shared memory. Align the buffer to 128 bytes, and let each 8 adjacent threads fill one 128-byte row.
        before: __shared__ __align__(16) half tile[SIZE];
        after: __shared__ __align__(128) half tile[SIZE];
      - id: pad
        transformation: pad
        when: code.conflicts.padding > 0
        advice: Add {code.conflicts.padding} bytes of padding after every {code.conflicts.row_bytes} bytes of the array. That is the minimum that removes this conflict and keeps the widest access aligned.
        caveat: It gains little while another unit, such as DRAM, is the bottleneck.
        before: |
          __shared__ float buffer[SIZE];
          v = buffer[i];
        after: |
          // PAD floats after every RUN floats; index every access like this
          __shared__ float buffer[SIZE + SIZE / RUN * PAD];
          v = buffer[i + i / RUN * PAD];
      - id: swizzle
        when: code.conflicts.strided >= 50
        advice: No padding removes this conflict and keeps the accesses aligned. Swizzle the column with the row, or give adjacent threads adjacent columns.
        caveat: It gains little while another unit, such as DRAM, is the bottleneck.
        before: float4 v = chunks[row][col];
        after: |
          // swizzle the stores too; a row has a multiple of 8 chunks
          float4 v = chunks[row][col ^ (row % 8)];
      - {id: spread_banks}
      - id: block_shape
        for: triton
        advice: Triton lays out shared memory itself. Try other block shapes, and avoid tl.trans and reshapes in the loop.
quantities:
  - {id: conflict_ways, value: ceil(code.conflicts.cost / code.conflicts.ideal)}
  - {id: conflict_share, unit: "%", value: [shared_conflict_share, predicted_conflicts]}
  - {id: predicted_conflicts, label: Predicted bank conflicts, unit: "%", whole: of its work, value: None if has(shared_conflict_share) else code.conflicts.waste}
phrases:
  - id: conflict_cost
    cases:
      - {when: code.conflicts.cost > code.conflicts.ideal, text: "A {code.conflicts.bits}-bit access has a {conflict_ways}-way bank conflict: {code.conflicts.cost} wavefronts instead of {code.conflicts.ideal}."}

nvidia:
  rules:
    - id: shared_bank_conflicts
      under: [stall.short_scoreboard, stall.mio_throttle]
      evidence: [shared_excess, predicted_conflicts, shared_wavefronts, shared_wavefronts_ideal, conflicts_per_load, conflicts_per_store]

amd:
  rules:
    - {id: shared_bank_conflicts, under: [shared_memory, stall.dependency]}
  phrases:
    # A wavefront is a wave on AMD.
    - id: conflict_cost
      cases:
        - {when: code.conflicts.cost > code.conflicts.ideal, text: "A {code.conflicts.bits}-bit access has a {conflict_ways}-way bank conflict."}
