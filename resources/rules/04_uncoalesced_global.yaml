rules:
  - id: uncoalesced_global
    transformation: coalesce
    when: scattered_share >= limits.excess
    from_code: not has(global_excess)
    # A library takes its strides as arguments, and they are mostly 1.
    finding: has(global_excess) or not kernel.library and scattered_share * (1 - first(code.uncoalesced.conditional, 0) / 100) >= limits.excess
    order: code.uncoalesced.weight
    evidence: [global_excess]
    lines: uncoalesced
    chart: memory
    title: "{uncoalesced_title}"
    text: "{uncoalesced_addresses} {assumed_stride} {uncoalesced_cost} In total, {scattered_share} of the traffic is excess."
    advice: "Coalesce the accesses: let adjacent threads access adjacent elements. Use a structure of arrays, or reorder the data through shared memory."
    caveat: A gather through an index table can only be coalesced by sorting the data.
    before: out[threadIdx.x * height + row] = v;  // stride height
    after: |
      // transposed layout: change every reader of out too
      out[row * width + threadIdx.x] = v;  // stride 1
    remedies:
      - id: swap_axes
        when: code.uncoalesced.swap_fixes >= 50 and code.uncoalesced.swap_breaks < 50
        advice: "Swap x and y: these addresses are contiguous along y, and few other accesses would become strided. Map threadIdx.x to the last index, and make the block at least 32 wide."
        before: |
          int row = blockIdx.x * blockDim.x + threadIdx.x;
          int col = blockIdx.y * blockDim.y + threadIdx.y;
        after: |
          // swap x and y of the grid and the block too
          int col = blockIdx.x * blockDim.x + threadIdx.x;
          int row = blockIdx.y * blockDim.y + threadIdx.y;
      - id: wider_block
        when: kernel.block_x < 8 and kernel.block_y > 1 and not code.uncoalesced.grouped >= 50
        advice: The block is only {kernel.block_x} wide along x, so a warp spans several rows. Make it 32 wide.
        before: dim3 block(1, 16), grid(width, (height + 15) / 16);
        after: |
          // the kernel must check x < width
          dim3 block(32, 4), grid((width + 31) / 32, (height + 3) / 4);
      - id: stage_epilogue
        transformation: stage_tile
        when: matrix_kernel and code.epilogue.count > 0 and not code.uncoalesced.copies >= 50 and first(code.uncoalesced.weight <= code.epilogue.weight, true) and code.global_loads.per_iteration == 0
        advice: The MMA fragment layout gives each thread scattered elements of the result. Stage the tile in shared memory, then store whole rows with 128-bit accesses. After a barrier, the tile can reuse the pipeline's buffers.
        before: "C[fragmentRow * n + fragmentCol] = acc[i];  // C: this block's tile"
        after: |
          tile[fragmentRow][fragmentCol] = acc[i];
          __syncthreads();
          for (int e = threadIdx.x; e < ROWS * COLS / 4; e += blockDim.x) {
            int row = 4 * e / COLS, col = 4 * e % COLS;
            *reinterpret_cast<float4*>(&C[row * n + col]) =
                *reinterpret_cast<float4*>(&tile[row][col]);
          }
      - id: align
        transformation: align_copies
        when: copies_are_split
        advice: Bank conflicts split the asynchronous copies to shared memory. Align the buffer to 128 bytes, and let each 8 adjacent threads fill one 128-byte row.
        before: __shared__ __align__(16) half tile[SIZE];
        after: __shared__ __align__(128) half tile[SIZE];
      - id: stage_in_shared
        transformation: stage_tile
        when: matrix_kernel and code.shared_stores.per_iteration == 0 and code.uncoalesced.stores < 50 and not copies_asynchronously
        advice: Each warp loads its MMA fragments directly from global memory. Stage larger tiles in shared memory once per block, and load the fragments from there.
        before: load_matrix_sync(fragA, A + (blockRow + warpRow) * lda + k, lda);
        after: |
          loadTile(halfTile, A + blockRow * lda + k);  // all warps together
          __syncthreads();
          load_matrix_sync(fragA, &halfTile[warpRow][0], TILE + PAD);
          __syncthreads();  // before the next tile overwrites it
      - id: widen
        transformation: widen_strided
        # It ends the waste only if a few wide accesses cover the distance to the next thread.
        when: code.uncoalesced.grouped >= 50 and code.uncoalesced.wider_bits >= 4 * code.uncoalesced.stride and not first(kernel.debug_build, false)
        advice: "Vectorize to {code.uncoalesced.wider_bits} bits: each thread accesses {code.uncoalesced.group} adjacent elements with one {code.uncoalesced.bits}-bit instruction each."
        caveat: It is not possible unless the array and its rows are aligned to that width.
        before: sum += w[4 * i] + w[4 * i + 1] + w[4 * i + 2] + w[4 * i + 3];
        after: |
          float4 v = reinterpret_cast<const float4*>(w)[i];
          sum += v.x + v.y + v.z + v.w;
      - id: interleave
        when: (code.uncoalesced.grouped >= 50 or code.uncoalesced.walks >= 50 and code.uncoalesced.strided >= 50) and not code.uncoalesced.indirect >= 50
        advice: Each thread processes its own contiguous chunk, so adjacent threads are a whole chunk apart. Interleave the elements so that a warp accesses contiguous memory. If a thread needs its whole chunk, exchange the values through shared memory or shuffles.
        before: |
          for (int k = 0; k < K; ++k)
            out[t * K + k] = f(in[t * K + k]);
        after: |
          for (int k = 0; k < K; ++k)
            out[k * blockDim.x + t] = f(in[k * blockDim.x + t]);
      - id: stage_in_shared
        transformation: stage_tile
        when: code.uncoalesced.swap_fixes >= 50
        advice: Stage a tile in shared memory, and pad its rows to avoid bank conflicts. Swapping x and y would make other accesses strided instead.
        before: out[x * height + y] = in[y * width + x];
        after: |
          // a square block, whose first thread is at (x0, y0)
          tile[threadIdx.y][threadIdx.x] = in[y * width + x];
          __syncthreads();
          out[(x0 + threadIdx.y) * height + y0 + threadIdx.x] = tile[threadIdx.x][threadIdx.y];
      - id: align
        transformation: coalesce_partly
        when: code.uncoalesced.misaligned >= 50
        title: Global accesses lack 32-byte alignment
        advice: The addresses are contiguous, but cross sector boundaries. Pad rows to a multiple of 32 bytes, or load an aligned tile into shared memory and apply the offset there.
        caveat: L1 hits hide most of this cost, so expect a small gain.
        before: v = in[row * pitch + x + shift];
        after: |
          buffer[t] = in[row * pitch + x];  // pitch is a multiple of 8 floats
          if (t < shift) buffer[blockDim.x + t] = in[row * pitch + x + blockDim.x];
          __syncthreads();
          v = buffer[t + shift];
      - id: sort_indexes
        transformation: coalesce_partly
        when: code.uncoalesced.indirect >= 50
        advice: "This is a gather or scatter: the address depends on a loaded value. Sort the indexes or the data, so that adjacent threads access nearby addresses."
        caveat: Sorting pays only if the order is used many times.
        before: sum += table[indexes[i]];
        after: sum += table[sortedIndexes[i]];  // the same indexes, sorted once
      - id: split_fields
        when: code.uncoalesced.stride <= 256
        advice: Each thread uses a small part of its stride. Use a structure of arrays, or pack the elements that are used.
        before: v = particles[i].x;
        after: v = particleX[i];
      - {id: reorder}
      - id: contiguous_last_axis
        for: triton
        advice: Map the last axis of each block of pointers to the dimension with stride 1, and declare it with tl.multiple_of and tl.max_contiguous.
        before: v = tl.load(x + rows[None, :] * stride + cols[:, None])
        after: "v = tl.load(x + rows[:, None] * stride + cols[None, :])  # v is now transposed"
      - id: contiguous_input
        for: caller
        advice: Pass tensors that are contiguous along the dimension that the operation runs over, with rows that are a multiple of 16 bytes. Transpose or copy once, outside the hot path.
phrases:
  - id: uncoalesced_title
    cases:
      - when: code.uncoalesced.conditional >= 50 and code.uncoalesced.stride_argument > 0 and not has(global_excess)
        text: Global accesses are not coalesced unless {code.uncoalesced.stride_argument_name} is 1
      - {when: code.uncoalesced.conditional >= 50 and not has(global_excess), text: Global accesses are not coalesced unless their stride is 1}
      - {when: code.uncoalesced.argument > 0 and code.uncoalesced.is_store, text: "The store to {code.uncoalesced.argument_name} is not coalesced"}
      - {when: code.uncoalesced.argument > 0, text: "The load from {code.uncoalesced.argument_name} is not coalesced"}
      - {when: code.uncoalesced.is_store, text: Global stores are not coalesced}
      - {text: Global memory accesses are not coalesced}
  - id: uncoalesced_addresses
    cases:
      - {when: matrix_kernel and not code.uncoalesced.copies >= 50, text: The threads of a warp access scattered addresses.}
      - {when: code.uncoalesced.misaligned >= 50, text: "Adjacent threads access adjacent elements, but the first address is not 32-byte aligned."}
      - {when: code.uncoalesced.stride_argument > 0 and code.uncoalesced.stride_factor > 0, text: "The stride between adjacent threads is {code.uncoalesced.stride_factor} bytes × {code.uncoalesced.stride_argument_name}."}
      - {when: code.uncoalesced.stride > code.uncoalesced.bits / 8, text: "The stride between adjacent threads is {code.uncoalesced.stride} bytes."}
      - {text: The threads of a warp access scattered addresses.}
  - id: assumed_stride
    cases:
      - {when: code.uncoalesced.assumed and not has(global_excess), text: "The stride depends on a value that the report does not contain, which is assumed to be large."}
  - id: uncoalesced_cost
    cases:
      - {when: code.uncoalesced.cost > code.uncoalesced.ideal, text: "A {code.uncoalesced.bits}-bit access takes {code.uncoalesced.cost} sectors per request instead of {code.uncoalesced.ideal}."}

nvidia:
  rules:
    - id: uncoalesced_global
      under: [stall.long_scoreboard, stall.lg_throttle, stall.drain]
      evidence: [global_excess, predicted_excess, global_sectors, global_sectors_ideal, sectors_per_load, sectors_per_store]

amd:
  rules:
    - {id: uncoalesced_global, under: stall.dependency, evidence: [global_excess, lookups_per_request]}
