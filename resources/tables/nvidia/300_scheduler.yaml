vendor: nvidia
tables:
  - id: 301
    panel: Scheduler and Warps
    title: Scheduler
    rows:
      - name: Issue Slots in Use
        value: issue_active
        percent: of_peak
        about: Share of cycles in which a scheduler issued.
      - name: No-Issue Cycles
        value: no_issue
        percent: share
        about: Share of cycles in which no warp was ready.
      - name: IPC
        value: issue_ipc
        ratio: instructions/cycle
        peak: 4
        about: Instructions for each cycle in which an SM had work.
      - name: Active Warps per Scheduler
        value: smsp__warps_active.avg.per_cycle_active
        ratio: warps
        about: Warps that were resident, on average.
      - name: Eligible Warps per Scheduler
        value: eligible_warps
        ratio: warps
        about: Warps that were ready to issue in an average cycle. A scheduler needs one.
      - name: Active Threads per Instruction
        value: active_threads
        ratio: threads
        peak: 32
        weight: instructions
        about: Threads that take part in an average vector instruction.

  - id: 302
    panel: Scheduler and Warps
    title: Warp State
    rows:
      - name: Cycles per Instruction
        value: smsp__average_warp_latency_per_inst_issued.ratio
        ratio: cycles/instruction
        weight: instructions
        about: Cycles between two instructions of one warp.
      - name: long_scoreboard
        value: smsp__average_warps_issue_stalled_long_scoreboard_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: short_scoreboard
        value: smsp__average_warps_issue_stalled_short_scoreboard_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: wait
        value: smsp__average_warps_issue_stalled_wait_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: barrier
        value: smsp__average_warps_issue_stalled_barrier_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: membar
        value: smsp__average_warps_issue_stalled_membar_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: lg_throttle
        value: smsp__average_warps_issue_stalled_lg_throttle_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: mio_throttle
        value: smsp__average_warps_issue_stalled_mio_throttle_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: tex_throttle
        value: smsp__average_warps_issue_stalled_tex_throttle_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: math_pipe_throttle
        value: smsp__average_warps_issue_stalled_math_pipe_throttle_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: dispatch_stall
        value: smsp__average_warps_issue_stalled_dispatch_stall_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: branch_resolving
        value: smsp__average_warps_issue_stalled_branch_resolving_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: drain
        value: smsp__average_warps_issue_stalled_drain_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: imc_miss
        value: smsp__average_warps_issue_stalled_imc_miss_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: no_instruction
        value: smsp__average_warps_issue_stalled_no_instruction_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: sleeping
        value: smsp__average_warps_issue_stalled_sleeping_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: gmma
        value: smsp__average_warps_issue_stalled_gmma_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: misc
        value: smsp__average_warps_issue_stalled_misc_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: not_selected
        value: smsp__average_warps_issue_stalled_not_selected_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
      - name: selected
        value: smsp__average_warps_issue_stalled_selected_per_issue_active.ratio * issued
        count: cycles
        about: Cycles that warps spent in this state.
