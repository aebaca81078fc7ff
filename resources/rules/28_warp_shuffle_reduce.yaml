rules:
  - id: warp_shuffle_reduce
    transformation: shuffle_reduction
    applies: code.shared_reduction.count > 0
    when: code.shared_reduction.weight >= limits.code_share
    from_code: not has(time.reduction)
    order: code.shared_reduction.weight / 2
    evidence: [time.reduction, reduction_share]
    lines: shared_reduction
    title: Use warp shuffles for the shared memory reduction
    text: Each step loads from shared memory, stores to it and waits at a barrier, with fewer active threads each time.
    advice: Reduce within each warp with shuffles, and pass only one value per warp through shared memory.
    caveat: It gains little if each thread first sums up many elements.
    before: |
      part[t] = v;
      __syncthreads();
      for (int s = blockDim.x / 2; s > 0; s /= 2) {
        if (t < s) part[t] += part[t + s];
        __syncthreads();
      }
      if (t == 0) out[blockIdx.x] = part[0];
    after: |
      for (int s = 16; s > 0; s /= 2) v += __shfl_down_sync(~0u, v, s);
      if (t % 32 == 0) part[t / 32] = v;
      __syncthreads();
      if (t < 32) {
        v = t < blockDim.x / 32 ? part[t] : 0.0f;
        for (int s = 16; s > 0; s /= 2) v += __shfl_down_sync(~0u, v, s);
        if (t == 0) out[blockIdx.x] = v;
      }
    remedies: [{id: shuffle}]
quantities:
  - {id: reduction_share, label: Instructions of the reduction, unit: "%", whole: of instructions, value: code.shared_reduction.share}

nvidia:
  rules:
    - {id: warp_shuffle_reduce, under: [stall.barrier, stall.short_scoreboard]}

amd:
  rules:
    - id: warp_shuffle_reduce
      under: stall.dependency
      after: |
        for (int s = warpSize / 2; s > 0; s /= 2) v += __shfl_down(v, s);
        if (t % warpSize == 0) part[t / warpSize] = v;
        __syncthreads();
        if (t < warpSize) {
          v = t < blockDim.x / warpSize ? part[t] : 0.0f;
          for (int s = warpSize / 2; s > 0; s /= 2) v += __shfl_down(v, s);
          if (t == 0) out[blockIdx.x] = v;
        }
