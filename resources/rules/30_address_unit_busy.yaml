vendor: amd
rules:
  - id: address_unit_busy
    transformation: fewer_global_accesses
    under: throughput
    when: >-
      address_utilization >= limits.unit_busy
      and address_utilization >= largest(compute_utilization, dram_utilization, l2_utilization, l1_utilization, shared_utilization, 0)
    # Where the cause of the many instructions is known, its rule says more.
    finding: >-
      not first(global_excess >= limits.excess, false)
      and not first(reuse >= limits.high_reuse and repeats_global_accesses and not little_traffic, false)
    evidence: [address_utilization]
    lines: none
    chart: memory
    title: "The Texture Addresser (TA) is the bottleneck: issue fewer memory instructions"
    text: The TA is {address_utilization} busy. It processes a wave's addresses a few threads per cycle, regardless of the access width.
    advice: Use 128-bit accesses, let adjacent threads access adjacent elements, and keep reused values in registers or LDS.
    caveat: The TA also counts as busy while the caches stall it.
    before: float4 v = {in[4 * i], in[4 * i + 1], in[4 * i + 2], in[4 * i + 3]};
    after: float4 v = reinterpret_cast<const float4*>(in)[i];
