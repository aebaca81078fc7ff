vendor: nvidia
rules:
  - id: narrow_shared_access
    transformation: widen_shared
    applies: code.shared_loads.bits <= 64 and loop.accumulators >= 4 and not matrix_kernel
    finding: not first(code.conflicts.bits >= 128, false)
    under: [stall.mio_throttle, stall.short_scoreboard]
    when: shared_conflicts and (shared_width.32 > 33 and shared_width.64 > 33 or shared_width.32 + shared_width.64 > 66)
    optimized_only: true
    remedies: [{id: widen}]
    evidence: [shared_width.32, shared_width.64, shared_width.128]
    lines: conflicts
    title: Vectorize the shared memory accesses
    text: Most shared memory accesses are 64 bits wide or less.
    advice: Access 128 bits at a time, so that fewer instructions move the same data.
    caveat: It is not possible unless the elements are adjacent and 16-byte aligned.
    before: float4 v = {buffer[4 * i], buffer[4 * i + 1], buffer[4 * i + 2], buffer[4 * i + 3]};
    after: float4 v = reinterpret_cast<float4*>(buffer)[i];
