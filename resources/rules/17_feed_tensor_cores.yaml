rules:
  - id: feed_tensor_cores
    transformation: double_buffer
    when: matrix_kernel and tensor_utilization >= 2 and tensor_utilization < limits.unit_busy
    optimized_only: true
    evidence: [tensor_utilization, time.copy_waits, time.epilogue, loop.stages]
    chart: utilization
    title: The Tensor Cores wait for data
    text: Tensor Core utilization is only {tensor_utilization}.
    advice: "Double-buffer: load the next tile while the current one is multiplied. Use larger tiles for more reuse, and minimize the work between and after the MMA instructions."
    caveat: More stages and larger tiles take shared memory and registers.
    before: |
      for (int k = 0; k < n; ++k) {
        loadTile(k); __syncthreads();
        multiply(k); __syncthreads();
      }
    after: |
      startCopy(0);  // tile k uses buffer k % 2
      for (int k = 0; k < n; ++k) {
        waitForCopy(k); __syncthreads();
        if (k + 1 < n) startCopy(k + 1);
        multiply(k);
      }
    remedies:
      - id: overlap_epilogue
        transformation: overlap_epilogue
        when: time.epilogue >= limits.code_leads and time.epilogue >= largest(time.copy_waits, time.staging)
        title: The Tensor Cores are idle during the epilogue
        lines: epilogue
        advice: The epilogue, after the last MMA instruction, takes {time.epilogue} of the time. {epilogue_overlap} Skip loading the old result where it is not needed.
        before: for (int k = 0; k < n; ++k) { mainLoop(k); epilogue(k); }
        after: |
          // warpgroups 0 and 1 alternate: one's epilogue overlaps the other's main loop
          for (int k = warpgroup; k < n; k += 2) { mainLoop(k); epilogue(k); }
      - id: share_tiles
        transformation: share_tiles
        when: time.copy_waits >= limits.excess and shared_fill_of_sm >= limits.unit_at_limit
        lines: copy_waits
        advice: Waits for copies take {time.copy_waits} of the time, and shared memory has no room for another stage. Swizzle the block order so that blocks share tiles in L2. {multicast_advice}
        before: int tileRow = blockIdx.x / tileCols, tileCol = blockIdx.x % tileCols;
        after: |
          // groups of 8 tile rows, column by column
          int firstRow = blockIdx.x / (8 * tileCols) * 8;
          int inGroup = blockIdx.x % (8 * tileCols), groupRows = min(8, tileRows - firstRow);
          int tileRow = firstRow + inGroup % groupRows, tileCol = inGroup / groupRows;
      - id: share_tiles
        transformation: share_tiles
        when: time.copy_waits >= limits.excess and loop.stages >= 4
        lines: copy_waits
        advice: Waits for copies take {time.copy_waits} of the time with {loop.stages} stages in flight, so the copies are bandwidth bound. Use larger tiles, or swizzle the block order so that blocks share tiles in L2. {multicast_advice}
        before: constexpr int BM = 128, BN = 128;
        after: constexpr int BM = 128, BN = 256;
      - id: deeper_pipeline
        transformation: deeper_pipeline
        when: time.copy_waits >= limits.excess
        lines: copy_waits
        advice: Waits for copies take {time.copy_waits} of the time. {stage_count} Add a stage, and start each copy as soon as its buffer is free.
        caveat: More stages and larger tiles take shared memory and registers.
        before: |
          for (int k = 0; k < n; ++k) {
            startCopy(k); waitForCopy(k); __syncthreads();
            multiply(k); __syncthreads();
          }
        after: |
          for (int k = 0; k < min(STAGES - 1, n); ++k) startCopy(k);
          for (int k = 0; k < n; ++k) {  // tile k uses buffer k % STAGES
            waitForCopy(k); __syncthreads();
            if (k + STAGES - 1 < n) startCopy(k + STAGES - 1);
            multiply(k);
          }
      - id: keep_products_in_flight
        transformation: keep_mma_in_flight
        when: code.async_matrix.count > 0
        lines: matrix_waits
        advice: The copies keep up, but each wgmma wait drains the Tensor Cores. Keep one wgmma group in flight, or let a second warpgroup issue during the wait.
        before: |
          for (int k = 0; k < n; ++k) {
            issueAndCommitWgmma(k);
            asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory");
            releaseBuffer(k);
          }
        after: |
          for (int k = 0; k < n; ++k) {
            issueAndCommitWgmma(k);
            asm volatile("wgmma.wait_group.sync.aligned 1;" ::: "memory");
            if (k > 0) releaseBuffer(k - 1);
          }
          asm volatile("wgmma.wait_group.sync.aligned 0;" ::: "memory");
          releaseBuffer(n - 1);
      - id: fragments_ahead
        transformation: fragments_ahead
        when: copies_asynchronously or code.prefetching.count > 0 and not time.staging >= limits.code_leads
        lines: shared_loads
        advice: The tiles arrive in time. Prefetch the next fragments from shared memory during the current MMA instructions, and hoist address arithmetic out of the loop.
        before: for (int k = 0; k < K; ++k) { loadFragments(k); multiply(k); }
        after: |
          loadFragments(0);  // step k uses register set k % 2
          #pragma unroll
          for (int k = 0; k < K; ++k) {
            if (k + 1 < K) loadFragments(k + 1);
            multiply(k);
          }
      - id: stage_in_shared
        transformation: tile_in_shared
        when: code.shared_loads.count == 0
        lines: global_loads
        advice: Each warp loads its MMA fragments directly from global memory. Stage larger tiles in shared memory once per block, and load the fragments from there.
        before: load_matrix_sync(fragA, A + (blockRow + warpRow) * lda + k, lda);
        after: |
          loadTile(halfTile, A + blockRow * lda + k);  // all warps together
          __syncthreads();
          load_matrix_sync(fragA, &halfTile[warpRow][0], TILE + PAD);
          __syncthreads();  // before the next tile overwrites it
      - {id: double_buffer, lines: staging}
      - id: launch_options
        transformation: deeper_pipeline
        for: triton
        advice: Try larger blocks, and more stages and warps; triton.autotune can search them.
        before: triton.Config({"BM":64, "BN":64}, num_stages=2, num_warps=4)
        after: triton.Config({"BM":128, "BN":128}, num_stages=4, num_warps=8)
      - {id: friendly_shapes, transformation: larger_tile, for: caller, advice: "Pad the dimensions to multiples of 64, and batch small GEMMs into one call."}
quantities:
  - {id: time.copy_waits, label: Waits for copies, unit: "%", whole: of time, value: code.copy_waits.time}
  - {id: time.epilogue, label: Epilogue, unit: "%", whole: of time, value: code.epilogue.time}
phrases:
  - id: stage_count
    cases:
      - {when: loop.stages == 1, text: No copy is in flight while a tile is multiplied.}
      - {when: loop.stages > 1, text: "The pipeline has {loop.stages} stages."}
  - id: epilogue_overlap
    cases:
      - {when: blocks_per_sm > 1, text: "Shorten it with wide, contiguous accesses, and use a longer main loop for each tile where you can."}
      - {text: "With one block per SM, nothing overlaps it. Let two warpgroups alternate between tiles (ping-pong), or let two smaller blocks share the SM."}
  - id: multicast_advice
    cases:
      - {when: code.bulk_copies.count > 0, text: "In a cluster, TMA multicast delivers one tile to several blocks."}

nvidia:
  rules:
    - {id: feed_tensor_cores, under: [stall.long_scoreboard, stall.barrier, stall.short_scoreboard, stall.mio_throttle]}

amd:
  rules:
    - {id: feed_tensor_cores, under: stall.dependency}
