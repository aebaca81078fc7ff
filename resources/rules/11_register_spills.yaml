rules:
  - id: register_spills
    transformation: remove_spills
    when: first(spill_share >= limits.spill_share, code.local.count > 0) or first(loop.spills > 0, false)
    from_code: not has(spill_share)
    # What is only stored is the argument list of a call, such as that of printf.
    finding: not first(code.local.stores >= 100 and loop.spills == 0, code.local.stores >= 100, false)
    order: code.local.weight * 2
    optimized_only: true
    evidence: [spill_share, loop.spills, local_count, registers]
    lines: local
    chart: occupancy
    title: Register spills to local memory
    text: "{spill_fact} {spills_in_loop}"
    advice: Unroll loops so that local arrays have only constant indexes. Reduce register pressure, or relax the launch bounds or the register limit.
    caveat: More registers per thread can lower occupancy.
    before: for (int i = 0; i < n; ++i) acc[i] += v;
    after: |
      #pragma unroll
      for (int i = 0; i < N; ++i)  // N: a constant upper bound of n
        if (i < n) acc[i] += v;
    remedies:
      - id: constant_indexes
        when: code.indexed_local.count > 0
        title: A dynamically indexed array is in local memory
        lines: indexed_local
        advice: A run-time index keeps this array out of registers. Fully unroll the loops over it, with no early exit, or select its elements with if and else.
        before: |
          float* buffers[2] = {buffer0, buffer1};
          use(buffers[stage]);
        after: "use(stage == 0 ? buffer0 : buffer1);"
      - id: raise_register_cap
        transformation: raise_register_cap
        when: code.local.count > 0 and registers < occupancy.max_registers - occupancy.register_step
        advice: All indexes are constant, but the kernel is limited to {registers} registers. Relax its launch bounds or register limit, and inline the functions that it calls.
        caveat: More registers per thread can lower occupancy.
        before: __global__ void __launch_bounds__(256, 4) kernel(float* data);
        after: __global__ void __launch_bounds__(256, 2) kernel(float* data);
      - id: fewer_live_values
        transformation: smaller_register_tile
        when: code.local.count > 0
        advice: The kernel uses the maximum number of registers. Give each thread a smaller tile, or unroll less. The Code tab shows where register pressure peaks.
        before: float acc[16][16];
        after: float acc[8][16];  // with twice as many threads
      - id: smaller_block
        transformation: smaller_register_tile
        for: triton
        advice: The block does not fit the registers. Make it smaller, or spread it over more warps.
        before: kernel[grid](x, y, BLOCK_N=256, num_warps=4)
        after: kernel[grid](x, y, BLOCK_N=128, num_warps=8)
quantities:
  - {id: loop.spills, label: Local accesses in the hot loop, value: code.local.per_iteration}
  - {id: local_count, label: Local memory instructions, value: code.local.count}
phrases:
  - id: spill_fact
    cases:
      - {when: has(spill_share), text: "Local memory accesses are {spill_share} of the memory traffic."}
      - {text: Some variables are in local memory instead of registers.}
  - id: spills_in_loop
    cases:
      - {when: loop.spills > 0, text: "Local memory accesses per iteration of the hot loop: {loop.spills}."}

nvidia:
  rules:
    - {id: register_spills, under: [local_memory, stall.lg_throttle]}

amd:
  rules:
    - id: register_spills
      under: [local_memory, stall.dependency]
      from_code: false
      evidence: [spill_share, loop.spills, local_count, scratch_per_thread, registers]
      title: Register spills to scratch memory
