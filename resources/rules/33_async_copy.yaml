vendor: nvidia
rules:
  - id: async_copy
    transformation: async_copy
    under: [stall.long_scoreboard, stall.mio_throttle]
    when: >-
      capability >= 8 and not copies_asynchronously and not first(async_copies > 0, false)
      and (code.staging.count > 0 and code.staging.in_loop >= 50 if has(code.staging.count) else shared_fill >= 50)
    from_code: not stalls_known
    order: 2 * limits.code_share
    optimized_only: true
    evidence: [time.staging, staging_count, shared_fill, async_copies, stall.long_scoreboard]
    lines: staging
    title: Copy to shared memory asynchronously
    text: Tiles are copied from global to shared memory through registers, so each warp stalls on its loads.
    advice: Use cuda::memcpy_async or cp.async, and fetch the next tile while the current one is used. {tma_advice}
    caveat: A second buffer doubles the shared memory of a block.
    before: |
      for (int k = 0; k < n; ++k) {
        tile[0][t] = in[k * TILE + t]; __syncthreads();
        compute(tile[0]); __syncthreads();
      }
    after: |
      __pipeline_memcpy_async(&tile[0][t], &in[t], sizeof(float));
      __pipeline_commit();
      for (int k = 0; k < n; ++k) {
        __pipeline_wait_prior(0); __syncthreads();
        if (k + 1 < n)
          __pipeline_memcpy_async(&tile[(k + 1) % 2][t], &in[(k + 1) * TILE + t], sizeof(float));
        __pipeline_commit();
        compute(tile[k % 2]);
      }
    remedies:
      - id: deeper_prefetch
        transformation: deeper_prefetch
        when: code.prefetching.count >= code.staging.count / 2
        advice: The next tile is already prefetched, but only one, and into registers. With cp.async, several can be in flight. {tma_advice}
      - {id: pipeline}
      - {id: more_stages, for: triton, advice: "Let Triton pipeline the loop: set num_stages to 3 or more.", before: "for k in range(0, K, BK):", after: "for k in tl.range(0, K, BK, num_stages=3):"}
quantities:
  - {id: staging_count, label: Load instructions that fill shared memory, value: code.staging.count}
phrases:
  - id: tma_advice
    cases:
      - {when: capability >= 9, text: "On this GPU, the Tensor Memory Accelerator (TMA) copies a whole tile with one instruction."}
