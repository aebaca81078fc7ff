rules:
  - id: larger_tiles
    transformation: larger_tile
    applies: code.staging.in_loop >= 50 and reuse >= limits.high_reuse and shared_fill_of_sm <= 25
    when: >-
      tiles_in_shared and not at_limit and shared_fill_of_sm <= 25 and (block_size <= 64 and not has_hot_loop and code.staging.count > 0 and waves >= 2
      or matrix_kernel and code.async_matrix.count == 0 and loop.accumulators > 0 and loop.accumulators <= 32
      and largest(l2_utilization, dram_utilization, l1_utilization) > tensor_utilization)
    optimized_only: true
    evidence: [shared_per_block, block_size, loop.accumulators, l2_utilization]
    lines: staging
    chart: memory
    title: The tiles are small
    text: A block has {block_size} and {shared_per_block} of shared memory, so it does little work per tile that it loads.
    advice: Double each side of the tile. Rows of 128 bytes or more use whole cache lines, and a larger square is reused more.
    caveat: It does not help if the remaining blocks no longer fill the GPU.
    before: constexpr int TILE = 8;
    after: constexpr int TILE = 32;
    remedies:
      - {id: larger_tile}
      - {id: larger_block, for: triton, advice: "Give each program a larger block, so that it reuses loaded data for more results."}

nvidia:
  rules:
    - {id: larger_tiles, under: stall.long_scoreboard}

amd:
  rules:
    - {id: larger_tiles, under: stall.dependency}
