# The metric behind each label that Nsight Compute prints on its details page. A label counts only
# within its section. Case, blanks, hyphens and underscores are ignored. Older versions' spellings
# stand beside the current ones.
version: 1
sections:
  - titles: [GPU Speed Of Light Throughput, GPU Speed Of Light, SpeedOfLight]
    labels:
      Duration: gpu__time_duration.sum
      Elapsed Cycles: gpc__cycles_elapsed.max
      SM Active Cycles: sm__cycles_active.avg
      SM Frequency: gpc__cycles_elapsed.avg.per_second
      DRAM Frequency: dram__cycles_elapsed.avg.per_second
      Memory Frequency: dram__cycles_elapsed.avg.per_second
      Compute (SM) Throughput: &compute sm__throughput.avg.pct_of_peak_sustained_elapsed
      Compute (SM) [%]: *compute
      SM [%]: *compute
      SOL SM: *compute
      Memory Throughput: &memory gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed
      Memory [%]: *memory
      SOL Memory: *memory
      DRAM Throughput: &dram gpu__dram_throughput.avg.pct_of_peak_sustained_elapsed
      SOL DRAM: *dram
      SOL FB: *dram
      L1/TEX Cache Throughput: &l1 l1tex__throughput.avg.pct_of_peak_sustained_active
      SOL L1/TEX Cache: *l1
      SOL TEX: *l1
      L2 Cache Throughput: &l2 lts__throughput.avg.pct_of_peak_sustained_elapsed
      SOL L2 Cache: *l2
      SOL L2: *l2

  - titles: [Compute Workload Analysis, ComputeWorkloadAnalysis]
    labels:
      Executed Ipc Active: sm__inst_executed.avg.per_cycle_active
      Executed Ipc Elapsed: sm__inst_executed.avg.per_cycle_elapsed
      Issued Ipc Active: sm__inst_issued.avg.per_cycle_active
      Issue Slots Busy: sm__inst_issued.avg.pct_of_peak_sustained_active
      SM Busy: sm__instruction_throughput.avg.pct_of_peak_sustained_active

  - titles: [Memory Workload Analysis]
    labels:
      Memory Throughput: dram__bytes.sum.per_second
      Mem Busy: gpu__compute_memory_access_throughput.avg.pct_of_peak_sustained_elapsed
      Max Bandwidth: gpu__compute_memory_request_throughput.avg.pct_of_peak_sustained_elapsed
      Mem Pipes Busy: sm__memory_throughput.avg.pct_of_peak_sustained_elapsed
      L1/TEX Hit Rate: l1tex__t_sector_hit_rate.pct
      L1 Hit Rate: l1tex__t_sector_hit_rate.pct
      L2 Hit Rate: lts__t_sector_hit_rate.pct
      L2 Compression Success Rate: lts__average_gcomp_input_sector_success_rate.pct
      L2 Compression Ratio: lts__average_gcomp_output_sector_compression_achieved_rate.ratio
      L2 Compression Input Sectors: lts__gcomp_input_sectors.sum
      L2 Sector Promotion Misses: derived__lts__t_sectors_lookup_miss_data_promoted_pct
      L2 Persisting Size: launch__persisting_l2_cache_size
      Local Memory Spilling Requests: derived__local_spilling_requests
      Local Memory Spilling Request Overhead: derived__local_spilling_requests_pct
      Shared Memory Spilling Requests: derived__shared_spilling_requests
      Shared Memory Spilling Request Overhead: derived__shared_spilling_requests_pct

  - titles: [Scheduler Statistics, SchedulerStats]
    labels:
      One or More Eligible: smsp__issue_active.avg.pct_of_peak_sustained_active
      No Eligible: smsp__issue_inst0.avg.pct_of_peak_sustained_active
      Issued Warp Per Scheduler: smsp__issue_active.avg.per_cycle_active
      Active Warps Per Scheduler: smsp__warps_active.avg.per_cycle_active
      Eligible Warps Per Scheduler: smsp__warps_eligible.avg.per_cycle_active
      Theoretical Warps Per Scheduler: smsp__maximum_warps_avg_per_active_cycle
      GPU Maximum Warps Per Scheduler: smsp__warps_active.avg.peak_sustained

  - titles: [Warp State Statistics, WarpStateStats]
    labels:
      Warp Cycles Per Issued Instruction: smsp__average_warp_latency_per_inst_issued.ratio
      Warp Cycles Per Executed Instruction: smsp__average_warps_active_per_inst_executed.ratio
      Avg. Active Threads Per Warp: smsp__thread_inst_executed_per_inst_executed.ratio
      Avg. Not Predicated Off Threads Per Warp: smsp__thread_inst_executed_pred_on_per_inst_executed.ratio
      # Printed with --print-details all.
      Stall Barrier: smsp__average_warps_issue_stalled_barrier_per_issue_active.ratio
      Stall Branch Resolving: smsp__average_warps_issue_stalled_branch_resolving_per_issue_active.ratio
      Stall Dispatch Stall: smsp__average_warps_issue_stalled_dispatch_stall_per_issue_active.ratio
      Stall Drain: smsp__average_warps_issue_stalled_drain_per_issue_active.ratio
      Stall GMMA: smsp__average_warps_issue_stalled_gmma_per_issue_active.ratio
      Stall IMC Miss: smsp__average_warps_issue_stalled_imc_miss_per_issue_active.ratio
      Stall LG Throttle: smsp__average_warps_issue_stalled_lg_throttle_per_issue_active.ratio
      Stall Long Scoreboard: smsp__average_warps_issue_stalled_long_scoreboard_per_issue_active.ratio
      Stall Math Pipe Throttle: smsp__average_warps_issue_stalled_math_pipe_throttle_per_issue_active.ratio
      Stall Membar: smsp__average_warps_issue_stalled_membar_per_issue_active.ratio
      Stall MIO Throttle: smsp__average_warps_issue_stalled_mio_throttle_per_issue_active.ratio
      Stall Misc: smsp__average_warps_issue_stalled_misc_per_issue_active.ratio
      Stall No Instruction: smsp__average_warps_issue_stalled_no_instruction_per_issue_active.ratio
      Stall Not Selected: smsp__average_warps_issue_stalled_not_selected_per_issue_active.ratio
      Stall Short Scoreboard: smsp__average_warps_issue_stalled_short_scoreboard_per_issue_active.ratio
      Stall Sleeping: smsp__average_warps_issue_stalled_sleeping_per_issue_active.ratio
      Stall Tex Throttle: smsp__average_warps_issue_stalled_tex_throttle_per_issue_active.ratio
      Stall Wait: smsp__average_warps_issue_stalled_wait_per_issue_active.ratio
      Selected: smsp__average_warps_issue_stalled_selected_per_issue_active.ratio

  - titles: [Instruction Statistics, InstructionStats]
    labels:
      Executed Instructions: smsp__inst_executed.sum
      Issued Instructions: smsp__inst_issued.sum
      Avg. Executed Instructions Per Scheduler: smsp__inst_executed.avg
      Avg. Issued Instructions Per Scheduler: smsp__inst_issued.avg

  - titles: [Launch Statistics, LaunchStats]
    labels:
      Grid Size: launch__grid_size
      Block Size: launch__block_size
      Threads: launch__thread_count
      Waves Per SM: launch__waves_per_multiprocessor
      Registers Per Thread: launch__registers_per_thread
      Stack Size: launch__stack_size
      Static Shared Memory Per Block: launch__shared_mem_per_block_static
      Dynamic Shared Memory Per Block: launch__shared_mem_per_block_dynamic
      Driver Shared Memory Per Block: launch__shared_mem_per_block_driver
      Shared Memory Configuration Size: launch__shared_mem_config_size
      Function Cache Configuration: launch__func_cache_config
      Cluster Size: launch__cluster_size
      Cluster Scheduling Policy: launch__cluster_scheduling_policy
      Uses Green Context: launch__uses_green_context
      "# SMs": launch__sm_count
      "# TPCs": launch__tpc_count
      Enabled TPC IDs: launch__tpc_enabled

  - titles: [Occupancy]
    labels:
      Theoretical Occupancy: sm__maximum_warps_per_active_cycle_pct
      Theoretical Active Warps per SM: sm__maximum_warps_avg_per_active_cycle
      Achieved Occupancy: sm__warps_active.avg.pct_of_peak_sustained_active
      Achieved Active Warps Per SM: sm__warps_active.avg.per_cycle_active
      Block Limit SM: launch__occupancy_limit_blocks
      Block Limit Registers: launch__occupancy_limit_registers
      Block Limit Shared Mem: launch__occupancy_limit_shared_mem
      Block Limit Warps: launch__occupancy_limit_warps
      Block Limit Barriers: launch__occupancy_limit_barriers
      Max Active Clusters: launch__cluster_max_active
      Max Cluster Size: launch__cluster_max_potential_size
      Cluster Occupancy: launch__occupancy_cluster_pct
      Overall GPU Occupancy: launch__occupancy_cluster_gpu_pct

  - titles: [GPU and Memory Workload Distribution, WorkloadDistribution]
    labels:
      Average SM Active Cycles: sm__cycles_active.avg
      Total SM Elapsed Cycles: sm__cycles_elapsed.sum
      Average SMSP Active Cycles: smsp__cycles_active.avg
      Total SMSP Elapsed Cycles: smsp__cycles_elapsed.sum
      Average L1 Active Cycles: l1tex__cycles_active.avg
      Total L1 Elapsed Cycles: l1tex__cycles_elapsed.sum
      Average L2 Active Cycles: lts__cycles_active.avg
      Total L2 Elapsed Cycles: lts__cycles_elapsed.sum
      Average DRAM Active Cycles: dram__cycles_active.avg
      Total DRAM Elapsed Cycles: dram__cycles_elapsed.sum

  - titles: [Source Counters]
    labels:
      Branch Instructions: smsp__inst_executed_op_branch.sum
      Branch Instructions Ratio: derived__smsp__inst_executed_op_branch_pct
      Branch Efficiency: smsp__sass_average_branch_targets_threads_uniform.pct
      Avg. Divergent Branches: smsp__sass_branch_targets_threads_divergent.avg

  - titles: [PM Sampling]
    labels:
      Maximum Buffer Size: profiler__pmsampler_buffer_size_bytes
      Dropped Samples: profiler__pmsampler_dropped_samples
      "# Pass Groups": profiler__pmsampler_pass_groups
