vendor: nvidia
nodes:
  - id: no_issue
    value: no_issue
    about: The share of cycles in which a scheduler had no eligible warp. The stall reasons below show what the warps waited for.
    evidence: [issue_ipc, active_warps, eligible_warps, busiest_unit]
    terms: [stall, warp, issue_slot]
  - id: not_selected
    under: no_issue
    value: not_selected
    label: Not Selected
    tag: not a stall
    about: "Spare warps: they were eligible, but the scheduler selected another one. A large share means that higher occupancy would not help."

  # Stall reasons. One that is not listed still gets a node, under its own name.
  - id: stall.long_scoreboard
    label: Long Scoreboard
    about: "Waiting for global memory: the warp depends on a global, local or texture load that has not completed."
    terms: [scoreboard, coalescing, occupancy]
  - id: stall.short_scoreboard
    label: Short Scoreboard
    tag: "{short_scoreboard_tag}"
    about: "Waiting for an on-chip result: the warp depends on a variable-latency operation inside the SM. {short_scoreboard_cause}"
    terms: [scoreboard]
  - id: stall.mio_throttle
    label: MIO Throttle
    tag: "{mio_tag}"
    about: The memory input/output (MIO) instruction queue is full. It feeds shared memory, the special function unit and the load/store unit.
    terms: [throttle]
  - id: stall.lg_throttle
    label: LG Throttle
    about: "The local/global (LG) instruction queue is full: warps issue these memory instructions faster than L1 accepts them."
    terms: [throttle, coalescing, sector]
  - id: stall.tex_throttle
    label: Tex Throttle
    tag: "{tex_tag}"
    about: The texture instruction queue is full. On GPUs with few FP64 units, FP64 instructions use it too.
    terms: [throttle]
  - id: stall.math_pipe_throttle
    label: Math Pipe Throttle
    about: The arithmetic pipe that the next instruction needs is busy with other warps.
    terms: [pipe]
  - id: stall.wait
    label: Wait
    about: "Waiting for arithmetic: a fixed-latency dependency of a few cycles on an earlier instruction. It is the top stall in well-optimized kernels, and at low occupancy."
  - id: stall.dispatch_stall
    label: Dispatch Stall
    about: The instruction was ready, but the dispatcher delayed it, usually because of a register port conflict.
  - id: stall.barrier
    label: Barrier
    about: Warps that reached __syncthreads() wait for the slowest warp of their block.
    terms: [warp]
  - id: stall.branch_resolving
    label: Branch Resolving
    about: Waiting for a branch target to be computed.
    terms: [divergence]
  - id: stall.membar
    label: Membar
    about: Waiting at a memory fence, such as __threadfence(), until earlier writes are visible.
  - id: stall.drain
    label: Drain
    about: "Waiting for stores: the warp has exited, but keeps its slot until its stores and atomics have left the SM."
  - id: stall.imc_miss
    label: IMC Miss
    about: A constant or kernel argument missed the immediate constant cache (IMC). Every kernel has some of these misses at its start.
  - id: stall.no_instruction
    label: No Instruction
    about: Waiting for instruction fetch, after an instruction cache miss or a branch.
  - id: stall.sleeping
    label: Sleeping
    about: All threads of the warp are asleep, as in __nanosleep() or a wait on an asynchronous barrier.
  - id: stall.gmma
    label: GMMA
    about: "Waiting for the Tensor Cores: a warpgroup waits for its asynchronous MMA instructions (wgmma)."
  - id: stall.misc
    label: Misc
    about: Other stalls, which the hardware does not distinguish.

  - id: latency
    under: stall.long_scoreboard
    kind: latency
    value: load_latency
    label: "Latency: L1 → TLB → L2 → DRAM"
    tag: model
    about: The cycles that an average load takes, modeled from this kernel's hit rates. It is not a measurement. {latency_source}
    unless: specialized
    because: "{specialized_kernel}"
    terms: [latency_chain]
  - id: latency.l1
    under: latency
    kind: latency
    value: latency.l1
    percent: 100 * latency.l1 / load_latency
    about: Every load has the L1 latency, plus 2 cycles for each additional cache line that its threads access.
    show: [l1_read_hit_rate, l1_write_hit_rate, figure.l1_hit_rate, lines_per_request, bytes_per_load, global_excess, l1_set_conflict_rate]
    terms: [latency_chain, coalescing]
  - id: latency.tlb
    under: latency
    kind: latency
    value: latency.tlb
    percent: 100 * latency.tlb / load_latency
    about: A load that misses L1 has its address translated. Without a TLB miss rate, only the fixed part is counted.
    show: [tlb_miss_rate]
    terms: [latency_chain]
  - id: latency.l2
    under: latency
    kind: latency
    value: latency.l2
    percent: 100 * latency.l2 / load_latency
    about: The L2 latency, times the share of loads that miss L1.
    show: [l2_read_hit_rate, l2_write_hit_rate, figure.l2_hit_rate, l2_bank_conflict_rate]
    terms: [latency_chain]
  - id: latency.dram
    under: latency
    kind: latency
    value: latency.dram
    percent: 100 * latency.dram / load_latency
    about: The DRAM latency, times the share of loads that miss both caches.
    show: [dram_bandwidth, compression_rate, dram_accesses_per_activate, dram_banks, dram_idle_share, dram_turnaround]
    terms: [latency_chain]
  - id: occupancy
    under: stall.long_scoreboard
    value: achieved_occupancy
    label: Occupancy
    about: The share of warp slots in use. It is limited by {limiter}.
    show: [theoretical_occupancy, active_warps, limit.registers, limit.shared, limit.warps, limit.blocks]
    terms: [occupancy]
  - id: throughput
    under: stall.long_scoreboard
    label: Memory throughput
    about: The throughput of each memory level, as a share of its peak. The busiest level is the bottleneck.
    mark_busiest: true
    show: [l1_utilization, l2_utilization, dram_utilization]
  - id: local_memory
    under: stall.long_scoreboard
    when: spill_share > 0
    value: spill_share
    about: Local memory holds spilled registers and arrays that are indexed at run time. It is as slow as global memory.
    terms: [spill]

  - id: fp64_results
    under: [stall.short_scoreboard, stall.tex_throttle]
    when: slow_fp64 and pipe.fp64 > 0
    value: pipe.fp64
    label: FP64 arithmetic
    about: This GPU has few FP64 units, so FP64 instructions are queued and have a long latency.
    evidence: [mix.fp64]
  - id: shared_memory
    under: [stall.short_scoreboard, stall.mio_throttle]
    when: uses_shared
    value: shared_utilization
    show: [shared_loads, shared_stores, conflicts_per_load, conflicts_per_store, shared_excess]
    terms: [bank_conflict, wavefront]
  - id: special_functions_pipe
    under: [stall.short_scoreboard, stall.mio_throttle]
    when: pipe.xu > 0
    value: pipe.xu
    about: Reciprocals, roots, exponentials, sines and some conversions run on the low-throughput XU pipe.
  - id: shared_widths
    under: stall.mio_throttle
    when: uses_shared
    label: Shared access width
    about: A wider access moves more data per queue entry.
    show: [shared_width.32, shared_width.64, shared_width.128]
  - id: requests
    under: [stall.lg_throttle, stall.tex_throttle]
    label: Memory requests
    about: A request is one memory instruction of one warp. The more sectors it accesses, the longer it occupies the queue.
    show: [load_requests, store_requests, local_requests, atomic_requests, texture_requests, sectors_per_load, sectors_per_store]
    terms: [sector, coalescing]
  - id: global_widths
    under: [stall.lg_throttle, stall.tex_throttle]
    label: Global access width
    about: A wider access moves more data per queue entry.
    show: [global_width.32, global_width.64, global_width.128]
  - id: concurrent_warps
    under: [stall.mio_throttle, stall.lg_throttle, stall.tex_throttle]
    value: active_warps
    about: All these warps share the queue, so adding more does not help.
  - id: pipes
    under: stall.math_pipe_throttle
    label: Pipe utilization
    about: Each instruction type has its own pipe, and the busiest pipe is the bottleneck.
    mark_busiest: true
    show: [pipe.alu, pipe.fma, pipe.fp16, pipe.fp64, pipe.xu, pipe.lsu, pipe.adu, pipe.cbu, pipe.uniform, pipe.tex, pipe.hmma, pipe.imma, pipe.dmma]
    terms: [pipe]
  - id: instruction_mix
    under: stall.wait
    label: Instruction mix
    about: What the kernel's instructions do. Integer work is mostly address and loop arithmetic.
    show: [mix.fp32, mix.fp64, mix.fp16, mix.integer, mix.tensor, mix.special, mix.conversion, mix.move, mix.load_store, mix.control, mix.uniform, mix.other]
  - id: dispatch_reasons
    under: stall.dispatch_stall
    label: Dispatch stall causes
    show: [dispatch.register_read, dispatch.register_write, dispatch.power]
  - id: block_size
    under: [stall.barrier, stall.branch_resolving]
    value: block_size
    about: The more warps a block has, the more of them wait for its slowest one.
  - id: active_threads
    under: [stall.barrier, stall.branch_resolving]
    value: active_threads
    terms: [divergence]
  - id: constant_miss_rate
    under: stall.imc_miss
    value: constant_miss_rate

quantities:
  - {id: fp64_feeds_queue, value: "slow_fp64 and pipe.fp64 > largest(shared_utilization, pipe.xu, pipe.tex, 0)"}

phrases:
  - id: short_scoreboard_tag
    cases:
      - {when: fp64_feeds_queue, text: FP64}
      - {when: "uses_shared and first(shared_utilization >= pipe.xu / 4, true)", text: shared memory}
      - {when: pipe.xu > 0, text: special functions}
  - id: short_scoreboard_cause
    cases:
      - {when: fp64_feeds_queue, text: "Here that is FP64 arithmetic, whose pipe is {pipe.fp64} busy."}
      - {when: uses_shared, text: "Here that is shared memory, a shuffle or a special function."}
      - {text: "Here that is a special function, a shuffle or a read of a register such as threadIdx."}
  - id: mio_tag
    cases:
      - {when: uses_shared, text: shared memory}
  - id: tex_tag
    cases:
      - {when: fp64_feeds_queue, text: FP64}
  - id: latency_source
    cases:
      - {when: gpu.exact, text: "The base latencies are those of {gpu.name}."}
      - {text: "This GPU's base latencies are not known, so those of the nearest one, {gpu.name}, are used."}
  - id: specialized_kernel
    cases:
      - text: This kernel uses TMA or wgmma. Low occupancy, waiting producer warps and bypassing L1 are by design in such kernels.
