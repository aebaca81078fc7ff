vendor: amd
nodes:
  - id: no_issue
    value: no_issue
    about: The share of wave cycles spent stalled rather than executing. Other waves can hide this latency.
    evidence: [pass_mismatch, issue_ipc, active_warps, busiest_unit]
    terms: [stall, warp]
  - id: stall.dependency
    label: Dependency Wait
    about: A wave waits for a memory or LDS access to return, or at a barrier.
    terms: [occupancy]
  - id: stall.issue
    label: Issue Wait
    about: A wave is ready, but another wave has the pipe that it needs.
    terms: [pipe]

  # What a thread trace or stochastic PC samples tell. Each lists the code that causes it.
  - id: sampled.waitcnt
    under: stall.dependency
    value: sampled.waitcnt
    label: Waitcnt (s_waitcnt)
    about: The wave needs the result of a load, or must see its stores done. Below are the accesses that it waits for.
  - id: sampled.barrier
    under: stall.dependency
    value: sampled.barrier
    label: Barrier Wait (s_barrier)
    about: The wave waits for the other waves of its workgroup.
  - id: sampled.sleeping
    under: stall.dependency
    value: sampled.sleeping
    label: Sleep Wait (s_sleep)
    about: The wave has put itself to sleep, mostly while it polls a flag.
  - id: sampled.memory_queue
    under: stall.issue
    value: sampled.memory_queue
    label: VMEM Issue Stall
    about: "A vector memory instruction cannot issue, because the Texture Addresser (TA) or vL1D is busy with earlier ones."
  - id: sampled.lds_queue
    under: stall.issue
    value: sampled.lds_queue
    label: LDS Issue Stall
    about: An LDS instruction cannot start, since LDS is still busy with earlier ones. Bank conflicts make that longer.
  - id: sampled.matrix_busy
    under: stall.issue
    value: sampled.matrix_busy
    label: MFMA Issue Stall
    about: An MFMA instruction waits for the Matrix Core to finish the previous one.
  - id: sampled.pipe_busy
    under: stall.issue
    value: sampled.pipe_busy
    label: ALU Issue Stall
    about: An arithmetic instruction cannot start. Its pipe is taken, or, in a thread trace, its input may not be ready.
  - id: sampled.internal_instruction
    under: stall.issue
    value: sampled.internal_instruction
    label: Internal Instruction (s_nop)
    about: "The compiler inserted wait states for a data hazard, mostly on the result of an MFMA instruction."
  - id: sampled.alu_dependency
    under: stall.issue
    value: sampled.alu_dependency
    label: ALU Dependency
    about: The instruction needs the result of one that is still running.
  - id: sampled.arbiter
    under: stall.issue
    value: sampled.arbiter
    label: Arbiter Not Win
    about: "The wave was ready, but the arbiter selected another wave."
  - id: sampled.no_instruction
    under: stall.issue
    value: sampled.no_instruction
    label: No Instruction Available
    about: The next instruction has not been fetched yet.
  - id: sampled.other_wait
    under: stall.issue
    value: sampled.other_wait
    label: Other Wait
    about: The hardware names no reason.

  - id: latency
    under: stall.dependency
    kind: latency
    value: load_latency
    label: "Latency: vL1D → TLB → L2 → fabric"
    tag: "{latency_note}"
    about: The measured cycles of an average vector memory instruction. Each level below is the mean of only those requests that reach it, and includes the levels behind it, so the levels do not add up.
    terms: [latency_chain]
  - id: latency.l1
    under: latency
    kind: latency
    value: latency.l1
    about: The average time that a request spends in the vector L1 cache, misses included.
    show: [l1_hit_rate, lookups_per_request, global_excess]
    terms: [coalescing]
  - id: latency.tlb
    under: latency
    kind: latency
    value: tlb_miss_rate
    label: Address translation (UTCL1) misses
    about: No counter measures its latency, but each miss adds a trip to the next translation cache.
    show: [tlb_miss_rate]
  - id: latency.l2
    under: latency
    kind: latency
    value: latency.l2
    about: The average time of a read that missed the vector L1 cache.
    show: [l2_hit_rate]
  - id: latency.dram
    under: latency
    kind: latency
    value: latency.dram
    about: The average time of a read that missed L2.
    show: [dram_bandwidth]
  - id: throughput
    under: stall.dependency
    label: Throughput of each level
    about: "The utilization of each memory level, relative to its peak. The busiest one is the bottleneck."
    mark_busiest: true
    show: [address_utilization, l1_utilization, l2_utilization, dram_utilization]
  - id: occupancy
    under: stall.dependency
    value: achieved_occupancy
    label: Occupancy
    about: The share of warp slots in use. It is limited by {limiter}.
    show: [theoretical_occupancy, active_warps, limit.registers, limit.scalar, limit.shared, limit.warps]
    terms: [occupancy]
  - id: shared_memory
    under: stall.dependency
    when: uses_shared
    value: shared_utilization
    about: The local data share is the workgroup's shared memory.
    show: [lds_latency, shared_excess, shared_instructions]
    terms: [bank_conflict]
  - id: scalar_memory
    under: stall.dependency
    value: scalar_latency
    about: Kernel arguments and other values that are the same for a whole wave come through the scalar cache.
    show: [scalar_hit_rate]
  - id: local_memory
    under: stall.dependency
    when: spill_share > 0
    value: spill_share
    about: Scratch holds spilled registers and arrays that are indexed at run time. It is as slow as global memory.
    terms: [spill]
  - id: pipes
    under: stall.issue
    label: Pipe utilization
    about: Each instruction type has its own pipe. The busiest pipe is the bottleneck.
    mark_busiest: true
    show: [pipe.valu, tensor_utilization, pipe.salu, pipe.vmem, pipe.branch]
    terms: [pipe]
  - id: active_threads
    under: stall.issue
    value: active_threads
    terms: [divergence]
