rules:
  - id: shared_backpressure
    transformation: register_tile
    applies: loop.shared_loads >= 2 and loop.arithmetic >= 2 and not matrix_kernel
    # A transpose or a reduction has no results that could share a load.
    finding: >-
      not first(code.shared_loads.bits >= 128 and (matrix_kernel or loop.accumulators > 16), false)
      and not first(code.arithmetic.count + code.matrix.count == 0 or code.shared_reduction.share >= limits.code_leads, false)
    optimized_only: true
    lines: shared_loads
    chart: utilization
    title: Too many shared memory instructions
    text: Warps issue shared memory instructions faster than the hardware can take them. {hot_loop_shared}
    advice: "Use register tiling: compute several results per thread, so that each value from shared memory is reused from a register. Use wider loads, and interleave them with the arithmetic."
    caveat: More results per thread take more registers, which can lower occupancy.
    before: |
      for (int k = 0; k < K; ++k)
        sum += tileA[row][k] * tileB[k][col];
    after: |
      // an eighth of the threads, each with 8 rows
      for (int k = 0; k < K; ++k) {
        float b = tileB[k][col];  // loaded once, used 8 times
        for (int r = 0; r < 8; ++r)
          acc[r] += tileA[8 * row + r][k] * b;
      }
    remedies:
      - id: widen
        transformation: widen_shared
        when: matrix_kernel or loop.accumulators > 16
        advice: Each thread already reuses what it loads. Lay out the tile for 128-bit loads, or load whole MMA fragments.
        before: float4 a = {tile[row][k], tile[row + 1][k], tile[row + 2][k], tile[row + 3][k]};
        after: |
          // the tile is stored transposed; row is a multiple of 4
          float4 a = *reinterpret_cast<float4*>(&tile[k][row]);
      - id: register_tile
        when: loop.accumulators >= 4
        advice: A thread has {loop.accumulators} accumulators, but loads almost one value for each. Use a 2D register tile, so that each value is reused along a row or a column.
        caveat: More results per thread take more registers, which can lower occupancy.
        before: for (int r = 0; r < 8; ++r) acc[r] += tileA[row + r][k] * tileB[k][col];
        after: |
          // an eighth of the threads: 16 loads for 64 results
          float a[8], b[8];
          for (int r = 0; r < 8; ++r) a[r] = tileA[row + r][k];
          for (int c = 0; c < 8; ++c) b[c] = tileB[k][8 * col + c];
          for (int r = 0; r < 8; ++r)
            for (int c = 0; c < 8; ++c) acc[8 * r + c] += a[r] * b[c];
      - {id: several_results}
      - {id: larger_block, for: triton, advice: "Give each program a larger block, so that it reuses loaded data for more results."}
phrases:
  - id: hot_loop_shared
    cases:
      - {when: loop.shared_loads > 0 and loop.arithmetic > 0, text: "The hot loop has {loop.shared_loads} of them for {loop.arithmetic} floating-point operations."}

nvidia:
  rules:
    - id: shared_backpressure
      under: stall.mio_throttle
      title: "MIO Throttle: too many shared memory instructions"
      when: tiles_in_shared and (matters.mio_throttle if stalls_known else loop.shared_loads >= 4 and loop.arithmetic_per_load < 4 and not matrix_kernel)
      from_code: not stalls_known
      order: code.loop.weight / 2
      evidence: [stall.mio_throttle, shared_loads, shared_width.32, pipe.lsu, loop.shared_loads, loop.arithmetic_per_load, loop.accumulators]

amd:
  rules:
    - id: shared_backpressure
      under: [shared_memory, stall.dependency]
      when: >-
        first(uses_shared and shared_utilization - shared_utilization * shared_excess / 100 >= limits.unit_busy, time.lds >= limits.code_leads)
      evidence: [shared_utilization, shared_instructions, time.lds]
      title: Too many LDS instructions
  quantities:
    - {id: time.lds, label: LDS instructions, unit: "%", whole: of time, optional: true, value: code.shared_loads.time + code.shared_stores.time}
