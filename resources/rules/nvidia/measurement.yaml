# Doubts about a measurement, and what to collect for a result that is missing.
vendor: nvidia
quantities:
  - {id: samples, value: [kernel.samples, smsp__pcsamp_sample_count]}
  - {id: clock_share, unit: "%", value: 100 * clock / max_clock}
  - {id: highest_hit_rate, unit: "%", value: "largest(l1tex__t_sector_hit_rate.pct, lts__t_sector_hit_rate.pct)"}
  - id: pass_mismatch
    unit: "%"
    value: >-
      largest(100 * abs(clock * duration / 1e9 / cycles - 1),
      100 * abs(sm__cycles_elapsed.avg / gpc__cycles_elapsed.max - 1),
      100 * abs(smsp__inst_executed.sum / inst_executed - 1), highest_hit_rate - 100)
  - {id: cycles_by_clock, value: clock * duration / 1e9 / cycles}
  - {id: cycles_by_unit, value: sm__cycles_elapsed.avg / gpc__cycles_elapsed.max}
  - {id: instructions_by_pass, value: "max(smsp__inst_executed.sum, 1) / max(inst_executed, 1)"}
  - id: pass_factor
    value: >-
      largest(cycles_by_clock, 1 / cycles_by_clock, cycles_by_unit, 1 / cycles_by_unit,
      instructions_by_pass, 1 / instructions_by_pass, highest_hit_rate / 100)

checks:
  - id: few_samples
    when: samples < limits.few_samples and samples > 0
    text: Only {samples} samples were taken, so the shares of source lines are rough. A smaller sampling interval gives more.
  - id: dropped_samples
    when: total(smsp__pcsamp_dropped_bytes, profiler__pmsampler_dropped_samples) > 0
    text: The profiler dropped samples, so the end of the kernel may be missing from them. Use a larger sampling buffer or interval.
  - id: passes_disagree
    when: pass_mismatch >= limits.passes_disagree
    text: Counters from different profiler passes disagree by a factor of {pass_factor}. The kernel does not behave the same on each replay.
  - id: hit_rate_above_100
    when: highest_hit_rate > 100.05 and not pass_mismatch >= limits.passes_disagree
    text: A cache's hit rate reads {highest_hit_rate}. Hits and accesses are counted in different profiler passes, so the hit rates are only rough.
  - id: low_clock
    when: clock_share < limits.low_clock
    text: The SM clock was {clock}, of at most {max_clock}. The profiler holds it down unless you pass --clock-control none, and that makes memory look faster than it is.
  - id: conditional_stride
    when: not has(global_excess) and not kernel.library and code.uncoalesced.conditional >= 50
    text: "{uncoalesced_title}. The code alone does not tell, so no finding rests on it. A profile measures it."

needs:
  - id: stall_tree
    when: not first(stalls.complete and has(no_issue), false)
    text: The stall tree needs the scheduler counters and all stall reasons, and this report lacks some.
    metrics: [smsp__issue_active.avg.pct_of_peak_sustained_active, smsp__average_warps_issue_stalled_<reason>_per_issue_active.ratio]
    command: ncu --set full --clock-control none --import-source yes -f -o report-full ./your_program
  - id: bound
    when: not has(busiest_unit)
    text: The verdict needs the utilization of the compute units and of memory.
    metrics: [sm__throughput.avg.pct_of_peak_sustained_elapsed, gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
  - id: source_samples
    when: not first(kernel.samples > 0, false)
    text: This input has no samples by instruction. They are in the .ncu-rep file of a run with source counters, and in its source page export.
    metrics: [smsp__pcsamp_sample_count]
    command: ncu --set full --clock-control none --import-source yes -f -o report-full ./your_program
  - id: block_size
    when: not has(block_size) and not has(samples) and code.global_loads.count + code.global_stores.count > 0
    text: "Findings on coalescing and bank conflicts need the block size, which a .cubin does not contain. Enter it in the Code tab."
  - id: source_lines
    when: kernel.samples > 0 and not kernel.has_lines and not kernel.library
    text: The kernel has no line table, so samples are shown by instruction offset. Compile with -lineinfo and profile again to see lines.
    command: nvcc -O3 -lineinfo kernel.cu
  - id: imbalance
    text: Imbalance needs the minimum, average and maximum of each unit's active cycles. Collect the WorkloadDistribution section, and open the .ncu-rep file or its raw page.
    metrics: [sm__cycles_active.min, sm__cycles_active.max, sm__cycles_active.sum, sm__cycles_elapsed.sum]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
  - id: waves
    text: The waves of blocks need the grid size, the number of SMs and the occupancy limits.
    metrics: [launch__grid_size, launch__sm_count, sm__maximum_warps_avg_per_active_cycle]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
  - id: occupancy
    text: The what-if needs the launch's resources and the limits of an SM.
    metrics: [launch__registers_per_thread, launch__shared_mem_config_size, launch__occupancy_limit_blocks]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
  - id: activity
    text: Activity over time needs the PmSampling section of an .ncu-rep file, with samples from while the kernel ran.
    metrics: ["pmsampling:sm__cycles_active.avg"]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
  - id: roofline
    text: The roofline needs the operation counts, the DRAM traffic and their peaks.
    metrics: [sm__sass_thread_inst_executed_op_ffma_pred_on.sum.peak_sustained, dram__bytes.sum.peak_sustained]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
  - id: memory_diagram
    text: The memory diagram needs the requests, bytes and hit rates of each level.
    metrics: [l1tex__t_sector_hit_rate.pct, lts__t_sector_hit_rate.pct, dram__bytes_read.sum]
    command: ncu --set full --clock-control none -f -o report-full ./your_program
