rules:
  - id: l1_misses
    transformation: tile_for_l1
    finding: not uses_shared
    when: l1_hit_rate < limits.l1_hit_rate and data_is_reused
    optimized_only: true
    evidence: [l1_hit_rate, reuse]
    lines: global_loads
    chart: memory
    title: Reused data misses L1
    text: The kernel requests each byte {reuse}, but the L1 hit rate is only {l1_hit_rate}.
    advice: Tile the loops so that a block's working set fits L1. {l1_carveout_advice}
    caveat: Reuse between different blocks can only be served by L2.
    before: |
      for (int j = 0; j < n; ++j)
        for (int k = 0; k < n; ++k) out[j] += f(a[j], b[k]);
    after: |
      for (int k0 = 0; k0 < n; k0 += TILE)  // this part of b stays in L1
        for (int j = 0; j < n; ++j)
          for (int k = k0; k < min(k0 + TILE, n); ++k) out[j] += f(a[j], b[k]);
    remedies:
      - id: square_blocks
        transformation: square_blocks
        when: kernel.block_y > 1 and kernel.block_x >= 128
        advice: The block is {kernel.block_x} by {kernel.block_y} threads, so few of its rows share data. Make it closer to a square, 32 or 64 wide.
        before: dim3 shape(256, 2);
        after: dim3 shape(32, 16);
      - {id: tile_for_l1}
      - id: larger_block
        for: triton
        advice: Give each program a larger block, so that it reuses loaded data for more results.
        before: BLOCK_M, BLOCK_N = 32, 32
        after: BLOCK_M, BLOCK_N = 128, 64
phrases:
  - id: l1_carveout_advice
    cases:
      - {when: l1_shares_shared_memory, text: "L1 and shared memory share one array, so allocating less shared memory enlarges L1."}

nvidia:
  quantities:
    - {id: l1_shares_shared_memory, value: true}
  rules:
    - {id: l1_misses, under: latency.l1, unless: specialized, because: "{specialized_kernel}"}

amd:
  quantities:
    - {id: l1_shares_shared_memory, value: false}
  rules:
    - {id: l1_misses, under: latency.l1}
