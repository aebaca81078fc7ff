# The constants of the time model; docs/model.md explains them. `stallscope-scorecard` fits those
# that are marked so to the launches of public reports.
limits:
  - {id: model_mismatch, value: 1.5, about: "The time model does not explain a kernel from this factor between predicted and measured time"}
quantities:
  # Gains count the unexplained time as waiting for the sampled causes: all of it from where
  # latency needs 1 / this of the predicted time, and less in proportion below.
  - {id: model.unexplained_weight, value: 2}
  # The width of the range around a gain of 50%, in points. Fitted, so that it holds three quarters
  # of the measured gains.
  - {id: model.range, value: 41}

nvidia:
  quantities:
    # An empty kernel, in ns. Fitted.
    - {id: model.launch_ns, value: 1520}
    # Cycles to fetch one instruction into cold caches (fitted), and how many a launch waits for.
    - {id: model.cold_fetch_cycles, value: 11.9}
    - {id: model.cold_fetch_limit, value: 300}
    # Cycles between two blocks that the GPU starts: the least that any report shows.
    - {id: model.block_dispatch_cycles, value: 1.4}
    # Cycles that a warp loses at a barrier that all warps reach together (fitted), and at a branch.
    - {id: model.barrier_cycles, value: 25}
    - {id: model.branch_cycles, value: 8}
    # The fraction of its peak that a saturated unit reaches. Fitted.
    - {id: model.sm_attainable, value: 0.936}
    - {id: model.l2_attainable, value: 0.802}
    - {id: model.dram_attainable, value: 0.964}
    # DRAM cycles lost to switching direction, for each cycle of the rarer direction. Fitted.
    - {id: model.dram_turnaround, value: 0.11}
    # Independent requests at a unit: for warps, for each block with barriers, and the fraction of
    # those at the issue slots and at L2. Fitted.
    - {id: model.warp_overlap, value: 3}
    - {id: model.block_overlap, value: 13.6}
    - {id: model.issue_overlap, value: 0.052}
    - {id: model.l2_overlap, value: 4}
    # Lifetimes of a block that filling and draining the GPU adds. Fitted.
    - {id: model.tail_blocks, value: 0.55}
    # Without scoreboards: the fraction of a load's latency that a warp waits for, and the fixed
    # stall cycles of an average instruction.
    - {id: model.exposed_latency, value: 0.3}
    - {id: model.delay_cycles, value: 2.5}

# The startup time, DRAM's fraction and the overlap of warps are fitted. Few public workloads are limited
# by the others, which are estimates.
amd:
  quantities:
    - {id: model.launch_ns, value: 7400}
    - {id: model.block_dispatch_cycles, value: 1.4}
    - {id: model.barrier_cycles, value: 27}
    - {id: model.sm_attainable, value: 0.97}
    - {id: model.l2_attainable, value: 0.81}
    - {id: model.dram_attainable, value: 0.955}
    - {id: model.dram_turnaround, value: 0.2}
    - {id: model.warp_overlap, value: 43}
    - {id: model.block_overlap, value: 17}
    - {id: model.issue_overlap, value: 0.035}
    - {id: model.l2_overlap, value: 1}
    - {id: model.tail_blocks, value: 0.5}
    - {id: model.exposed_latency, value: 0.3}
    - {id: model.delay_cycles, value: 4}
