vendor: nvidia
rules:
  - id: fence_scope
    transformation: narrower_fence
    under: stall.membar
    when: matters.membar
    # Otherwise the fence is in a function of the runtime, such as printf.
    finding: first(code.fences.count > 0, true)
    remedies: [{id: narrower_fence}]
    evidence: [stall.membar]
    title: "Membar stalls: memory fences are expensive"
    text: "{stall.membar} of the stalls are waits for writes to become visible."
    advice: Use the narrowest scope that is correct, and let one thread of the block issue the fence.
    caveat: A fence that is too narrow is a race.
    before: __threadfence_system();
    after: __threadfence_block();  // if only this block reads the data
