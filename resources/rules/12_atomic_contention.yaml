rules:
  - id: atomic_contention
    transformation: combine_atomics
    order: 100 / 2
    evidence: [atomic_share]
    lines: atomics
    chart: imbalance
    title: Atomic contention on a few addresses
    text: Many threads update the same addresses, and those updates are serialized.
    advice: Reduce within each warp or block first, then issue one atomic for the group. For a histogram, keep a private copy in each block.
    caveat: It does not help if the addresses are already spread widely.
    before: atomicAdd(total, v);  // every thread
    after: |
      v = blockReduce(v);
      if (threadIdx.x == 0) atomicAdd(total, v);
    remedies:
      - id: combine_in_warp
        when: atomics_in_shared and atomics_on_one_address
        advice: All threads of a warp update one shared memory address, which serializes them. Reduce with shuffles or a ballot, and let one thread issue the atomic.
        before: atomicAdd(blockSum, v);
        after: |
          v = warpReduce(v);
          if (lane == 0) atomicAdd(blockSum, v);
      - id: copies_for_warps
        transformation: privatize_atomics
        when: atomics_in_shared
        advice: The atomics are already in shared memory. Give each warp its own copy of the counters, or combine equal keys within the warp first.
        before: atomicAdd(&blockBins[key], 1);
        after: |
          atomicAdd(&warpBins[warp][key], 1);  // zeroed at the start
          __syncthreads();  // once, after all keys
          for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x)
            for (int copy = 0; copy < WARPS; ++copy) blockBins[bin] += warpBins[copy][bin];
      - id: fewer_blocks
        transformation: privatize_atomics
        when: code.atomics.one_address >= 50 and total(code.shuffles.count, code.shared_reduction.count) > 0
        advice: The values are already reduced, but too many groups issue atomics. Reduce over the whole block, and use a grid-stride loop with fewer blocks.
        before: kernel<<<(n + 255) / 256, 256>>>(total, in, n);
        after: |
          // the kernel sums in a grid-stride loop
          kernel<<<4 * smCount, 256>>>(total, in, n);
      - id: reduce_first
        when: code.atomics.one_address >= 50
        advice: All threads of a warp add to one address. Reduce within the block, and let one thread issue the atomic.
        before: atomicAdd(total, v);  // every thread
        after: |
          v = blockReduce(v);
          if (threadIdx.x == 0) atomicAdd(total, v);
      - id: privatize
        transformation: privatize_atomics
        when: code.atomics.indirect >= 50
        advice: "Privatize the histogram: the address depends on the data. Count in a copy in shared memory, and add it to the result once per block."
        before: atomicAdd(&bins[key], 1);
        after: |
          __shared__ int blockBins[BINS];
          for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x) blockBins[bin] = 0;
          __syncthreads();
          atomicAdd(&blockBins[key], 1);  // for each of the block's keys
          __syncthreads();
          for (int bin = threadIdx.x; bin < BINS; bin += blockDim.x)
            atomicAdd(&bins[bin], blockBins[bin]);
      - {id: combine}
      - {id: reduce_first, for: triton, before: "tl.atomic_add(out + 0 * i, v)", after: "tl.atomic_add(out, tl.sum(v))"}
      - {id: sorted_segments, for: caller, advice: "Many elements go to the same index. Sort them by index, and use a segmented reduction in place of the scatter."}
limits:
  - {id: atomic_unit_busy, value: 50, about: "From this utilization, an L2 slice's atomic unit is busy (%)"}
  - {id: hot_slice, value: 5, about: "From this imbalance of L2, atomics count as colliding (%)"}
quantities:
  - {id: imbalance_gain, label: Gain from an even spread, unit: "%", value: imbalance.gain}
  - {id: atomic_count, label: Atomic instructions, value: code.atomics.count}

nvidia:
  rules:
    - id: atomic_contention
      under: [stall.drain, stall.lg_throttle, stall.long_scoreboard, stall.mio_throttle]
      when: global_atomics_collide or shared_atomics_collide or atomics_on_one_address and (not has(atomic_share) or atomics_in_shared and first(code.atomics.time >= limits.code_share, matters.barrier))
      from_code: not has(atomic_share) and not has(shared_atomic_ways)
      evidence: [atomic_share, atomic_requests, sectors_per_atomic, shared_atomic_ways, imbalance_gain, atomic_count]
  quantities:
    - {id: atomic_time, unit: "%", value: "shared_stall_time if largest(shared_atomics_collide, false) else atomic_share * no_issue / 100"}
    - id: global_atomics_collide
      value: >-
        atomic_share >= limits.atomic_share and no_issue >= limits.no_issue_matters
        and (imbalance.l2 >= limits.hot_slice or all_sectors > 1.5 * global_sectors + first(local_sectors, 0)
        or lts__d_atomic_input_cycles_active.max.pct_of_peak_sustained_elapsed
        >= largest(limits.atomic_unit_busy, 2 * lts__d_atomic_input_cycles_active.avg.pct_of_peak_sustained_elapsed))
    - {id: shared_atomics_collide, value: shared_atomic_ways >= 4 and (matters.mio_throttle or matters.short_scoreboard)}

amd:
  rules:
    - id: atomic_contention
      under: stall.dependency
      when: global_atomics_collide
      evidence: [atomic_share, l2_channel_skew]
  quantities:
    - {id: atomic_time, unit: "%", value: atomic_share * no_issue / 100}
    - {id: l2_channel_skew, label: Busiest L2 channel against the average, unit: ×, value: skew.l2}
    - {id: global_atomics_collide, value: atomic_share >= limits.atomic_share and matters.dependency and l2_channel_skew >= 2}
