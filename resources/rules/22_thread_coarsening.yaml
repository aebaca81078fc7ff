rules:
  - id: thread_coarsening
    transformation: coarsen
    applies: instructions_per_thread < 4 * limits.short_thread and waves >= 2 and not code.loop.iterations > 16 or instructions_per_thread < limits.short_thread
    when: >-
      instructions_per_thread < limits.short_thread and waves >= 4 and coalesced and not at_limit
      and not first(atomic_share >= limits.atomic_share, false)
    optimized_only: true
    evidence: [instructions_per_thread, loop.loads_in_flight, waves, achieved_occupancy]
    lines: global_loads
    chart: waves
    title: Too little work per thread
    text: A thread executes only {instructions_per_thread} instructions. Launch and index overhead dominate, and it has no independent work to hide latency.
    advice: "Coarsen the threads: give each four elements, blockDim.x apart, and issue all their loads before the first use."
    caveat: It does not help if the remaining blocks no longer fill the GPU.
    before: out[i] = f(in[i]);
    after: |
      // launch a quarter of the blocks
      const int first = 4 * blockIdx.x * blockDim.x + threadIdx.x;
      float values[4];
      for (int k = 0; k < 4; ++k) values[k] = in[first + k * blockDim.x];
      for (int k = 0; k < 4; ++k) out[first + k * blockDim.x] = f(values[k]);
    remedies:
      - {id: several_elements}
      - {id: larger_block, for: triton, advice: "Give each program a larger block, with the same number of warps.", before: BLOCK = 128, after: BLOCK = 1024}
limits:
  - {id: short_thread, value: 100, about: "A thread that runs fewer instructions than this spends much of them on setting up"}
quantities:
  - {id: instructions_per_thread, label: Instructions per thread, value: instructions / warps_launched}

nvidia:
  rules:
    - {id: thread_coarsening, under: stall.long_scoreboard}

amd:
  rules:
    - {id: thread_coarsening, under: stall.dependency}
