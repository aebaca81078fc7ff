vendor: nvidia
rules:
  - id: global_backpressure
    transformation: fewer_global_accesses
    under: stall.lg_throttle
    when: matters.lg_throttle
    finding: coalesced and not first(spill_share >= limits.spill_share, false)
    optimized_only: true
    remedies: [{id: fewer_accesses}, {id: fewer_accesses, for: triton}]
    evidence: [stall.lg_throttle, load_requests, store_requests, global_width.32, active_warps]
    chart: memory
    title: "LG Throttle: too many global memory instructions"
    text: "{stall.lg_throttle} of the stalls are waits for a free entry in the L1 instruction queue."
    advice: Coalesce the accesses, use fewer and wider ones, and keep reused values in registers or shared memory. Lower occupancy can also relieve the queue.
    caveat: Wider accesses gain little while they are uncoalesced.
    before: float3 p = {in[3 * i], in[3 * i + 1], in[3 * i + 2]};
    after: float4 p = points[i];  // each point is padded to 16 bytes
