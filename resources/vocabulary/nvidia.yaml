# How NVIDIA's profiler names what C++ must find by itself, because it is not a single number.
vendor: nvidia
vocabulary:
  # The stall counters; * is the reason.
  stalls_per_issue: smsp__average_warps_issue_stalled_*_per_issue_active.ratio
  stalls_per_warp: smsp__warp_issue_stalled_*_per_warp_active.pct
  stalls_sampled: smsp__pcsamp_warps_issue_stalled_*
  sample_count: smsp__pcsamp_sample_count
  # Other spellings of a reason, in samples and on the source page.
  reasons:
    no_instructions: no_instruction
    no_inst: no_instruction
    warpgroup_arrive: gmma
    long_sb: long_scoreboard
    short_sb: short_scoreboard
    lg: lg_throttle
    mio: mio_throttle
    math: math_pipe_throttle
    tex: tex_throttle
    imc: imc_miss
    dispatch: dispatch_stall
    sleep: sleeping
  # The metrics and headings behind each column of samples. Case, blanks and underscores do not count.
  columns:
    samples: [smsp__pcsamp_sample_count, "# Samples", Sampling Data (All), Warp Stall Sampling (All Cycles), Warp Stall Sampling (All Samples)]
    executed: [inst_executed, Instructions Executed]
    threads_executed: [thread_inst_executed, Thread Instructions Executed]
    threads_taking_effect: [thread_inst_executed_true, Predicated-On Thread Instructions Executed]
    global_sectors: [memory_l2_theoretical_sectors_global, memory_l2_sectors_global, memory_l2_transactions_global, L2 Theoretical Sectors Global]
    global_sectors_ideal: [memory_l2_theoretical_sectors_global_ideal, memory_l2_sectors_global_ideal, memory_ideal_l2_transactions_global, L2 Theoretical Sectors Global Ideal]
    local_sectors: [memory_l2_theoretical_sectors_local, L2 Theoretical Sectors Local]
    shared_wavefronts: [memory_l1_wavefronts_shared, memory_l1_sectors_shared, memory_shared_transactions, L1 Wavefronts Shared]
    shared_wavefronts_ideal: [memory_l1_wavefronts_shared_ideal, memory_l1_sectors_shared_ideal, memory_ideal_shared_transactions, L1 Wavefronts Shared Ideal]
    space: [memory_type, Address Space]
    operation: [memory_access_type, Access Operation]
    access_bits: [memory_access_size_type, Access Size]
  opcode_counts: sass__inst_executed_per_opcode
  opcode_counts_with_modifiers: sass__inst_executed_per_opcode_with_modifier_all
  # The opcodes behind access.*. A matrix access moves 32 bits a thread for each of its matrices.
  global_loads: [LDG, LDGSTS]
  global_stores: [STG]
  shared_accesses: [LDS, STS, LDSM, STSM]
  matrix_accesses: [LDSM, STSM]
  # Texts that list the constituents of each side of the verdict.
  compute_breakdown: "breakdown:sm__throughput.avg.pct_of_peak_sustained_elapsed"
  memory_breakdown: "breakdown:gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed"
  # What each unit's cycles_active and cycles_elapsed start with.
  unit_prefixes: {sm: sm__, smsp: smsp__, l1: l1tex__, l2: lts__, dram: dram__}
  # When the kernel ran in a pass of time samples; the number of the pass follows.
  pass_start: profiler__timestamp_workload_start_
  pass_end: profiler__timestamp_workload_end_
  # What the operation counts of the tensor cores start with, and the roof for each type of input.
  # The first type that a name holds counts.
  tensor_operations: sm__ops_path_tensor_src_
  tensor_types: {fp16: fp16, bf16: fp16, tf32: tf32, fp64: fp64, fp8: fp8, fp6: fp8, fp4: fp4, int8: int8}
