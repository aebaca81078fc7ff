rules:
  - id: redundant_global
    transformation: tile_in_shared
    when: >-
      reuse >= limits.high_reuse and repeats_global_accesses and not little_traffic if has(reuse) and stalls_known
      else not tiles_in_shared and (code.repeated.per_iteration > 0 or code.common_loads.per_iteration > 0 and loop.arithmetic_per_load <= 1)
    from_code: not (has(reuse) and stalls_known)
    finding: not first(code.global_loads.indirect >= 50, false)
    order: code.loop.weight * (1 - largest(scattered_share, 0) / 100) / 2
    optimized_only: true
    evidence: [reuse, requested_bytes, dram_bytes, load_requests, store_requests, loop.global_loads, loop.arithmetic_per_load]
    lines: global_loads
    chart: memory
    title: Redundant global memory accesses
    text: "{reuse_fact} The repeats hit the caches, but each still costs an instruction and its latency. {hot_loop_loads}"
    advice: Stage data that several threads use in shared memory, and compute several adjacent results per thread to reuse loaded values.
    caveat: If the data was already in L2 when the kernel began, the reuse is overstated.
    before: for (int k = 0; k < K; ++k) sum += w[k] * in[i + k];
    after: |
      buffer[t] = in[i];
      if (t < K - 1) buffer[blockDim.x + t] = in[i + blockDim.x];  // the halo
      __syncthreads();
      for (int k = 0; k < K; ++k) sum += w[k] * buffer[t + k];
    remedies:
      - id: keep_in_register
        transformation: keep_in_register
        when: stores_repeat
        lines: repeated
        advice: A result is stored in every iteration. Accumulate it in a register, store it once, and mark the pointers __restrict__.
        before: |
          for (int k = 0; k < n; ++k)
            out[i] += a[k] * b[i + k];
        after: |
          float sum = out[i];
          for (int k = 0; k < n; ++k)
            sum += a[k] * b[i + k];
          out[i] = sum;
      - id: hoist_load
        transformation: hoist_load
        when: code.repeated.weight >= limits.code_leads
        lines: repeated
        advice: The loop reloads the same address in every iteration, because a store might alias it. Hoist the load out of the loop, or mark the pointers __restrict__.
        before: for (int k = 0; k < n; ++k) out[k] = in[k] * scale[i];
        after: |
          const float s = scale[i];  // scale and out must not overlap
          for (int k = 0; k < n; ++k) out[k] = in[k] * s;
      - id: constant_memory
        transformation: constant_memory
        when: code.common_loads.load_share >= 25 and code.common_loads.one_address >= 50 and first(l1_hit_rate >= limits.l1_hit_rate, true)
        lines: common_loads
        advice: All threads of a warp load the same address, as they do from a table of weights. If the table is read-only and fits 64 KiB, put it in constant memory, which bypasses L1.
        caveat: Constant loads serialize if the threads of a warp read different addresses.
        before: for (int k = 0; k < K; ++k) sum += w[k] * in[i + k];
        after: |
          // constantWeights is in constant memory, filled by cudaMemcpyToSymbol
          for (int k = 0; k < K; ++k) sum += constantWeights[k] * in[i + k];
      - {id: tile_in_shared}
      - id: larger_block
        for: triton
        advice: Give each program a larger block, so that it reuses loaded data for more results.
        before: BLOCK_M, BLOCK_N = 32, 32
        after: BLOCK_M, BLOCK_N = 128, 64
quantities:
  - id: stores_repeat
    value: >-
      first(code.repeated.stores > 0, false) or first(store_bytes >= limits.reuse * dram_bytes, reuse >= limits.high_reuse)
      and limits.read_to_write * store_requests >= load_requests
phrases:
  - id: reuse_fact
    cases:
      - {when: has(reuse), text: "The kernel requests {requested_bytes}, which is {reuse} its DRAM traffic."}
      - {text: Several threads or iterations load the same addresses.}
  - id: hot_loop_loads
    cases:
      - {when: loop.global_loads > 0 and loop.arithmetic > 0, text: "The hot loop has {loop.global_loads} global loads for {loop.arithmetic} floating-point operations."}

nvidia:
  rules:
    - {id: redundant_global, under: [stall.long_scoreboard, stall.lg_throttle]}

amd:
  rules:
    - {id: redundant_global, under: stall.dependency}
