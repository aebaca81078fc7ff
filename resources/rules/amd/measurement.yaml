# Doubts about a measurement, and what to collect for a result that is missing.
vendor: amd
phrases:
  - id: memory_clock_hint
    cases:
      - {when: has(duration), text: Set the device value max_mclk.}
  - id: latency_note
    cases:
      - when: load_latency < largest(latency.l1, latency.l2, latency.dram)
        text: a mean over hits too, so a level that few accesses reach can take longer

checks:
  - id: passes_disagree
    when: pass_mismatch >= limits.passes_disagree
    text: The waits and the active time miss the measured wave time by {pass_mismatch}. They come from different profiler passes, so the tree is unreliable.
  - id: counters_contradict
    when: parts_exceed_total > limits.parts_exceed
    tables: true
    text: Some counters add up to more than their own total, as happens when the profiler's passes differ. Differences that would be negative count as 0.
  - id: collection_failed
    when: collection_failed
    tables: true
    text: The counters of cycles and waves are 0, so collection failed. Profile again while nothing else uses the GPU or its counters.
  - id: address_miscounted
    when: address_is_miscounted
    tables: true
    text: "The Texture Addresser (TA) counter shows more busy cycles than elapsed cycles, so the verdict omits that unit."
  - id: reads_lower_bound
    when: gpu.bubble_reads_zero and cdna_counted and has(first(fabric.reads, fetched_bytes)) and not has(dram_read_bytes)
    tables: true
    text: On this chip, the bytes read from memory need the counters TCC_EA0_RDREQ_sum, TCC_EA0_RDREQ_32B_sum and TCC_EA0_RDREQ_128B_sum. Other counters give as little as half, so the bytes are not collected.
  - id: lds_size_missing
    when: lds_size_is_missing
    text: The kernel uses LDS, but the profiler gives its size as 0, as it does for dynamic LDS. The size, and the occupancy that follows from it, are not collected.
  - id: short_dispatch
    when: is_short_dispatch
    text: The counters ran for longer than this short dispatch, so figures for each cycle, such as utilization and occupancy, are not collected. Profile a larger problem size.
  - id: cycles_contradict_duration
    when: (cycles_too_high or cycles_too_low) and not is_short_dispatch and not collection_failed
    tables: true
    text: GRBM_GUI_ACTIVE and the duration imply an implausible clock, so figures for each cycle, such as utilization and occupancy, are not collected. Profile again while nothing else uses the GPU.
  - id: busy_exceeds_elapsed
    when: busy_exceeds_elapsed
    tables: true
    text: A block was busy for more cycles than GRBM_GUI_ACTIVE counted in another pass. The utilization of the workgroup manager, shader engines, CUs, data return unit and L2 is not collected, and other figures for each cycle may be too high.
  - id: measured_roof_rejected
    when: roof.rejected_in_use
    text: A peak in roofline.csv is implausible for this chip, or below this kernel's own rate. The roofline shows the architecture's peak instead.
  - id: few_samples
    when: has(sampled.all) and kernel.samples < limits.few_samples
    text: There are only {kernel.samples} samples, so the shares of reasons and lines are uncertain.
  - id: low_clock
    when: 100 * clock / max_clock < limits.low_clock
    text: The clock was {clock}, of at most {max_clock}, so the GPU was held back by its power limit or a setting.
  - id: hbm_unknown
    when: cdna and has(dram_bytes) and not has(dram_utilization)
    text: The verdict leaves out HBM, whose utilization needs the duration and the peak bandwidth. {memory_clock_hint}

rules:
  - id: tail_effect
    unless: not has(cycle_validity)
    because: The cycle count is invalid, so no measured occupancy confirms it.

needs:
  - id: stall_tree
    when: not has(no_issue)
    text: The stall tree needs the wait and active cycles of the waves.
    metrics: [SQ_WAIT_ANY, SQ_WAIT_INST_ANY, SQ_ACTIVE_INST_ANY, SQ_WAVE_CYCLES]
    command: &profile rocprof-compute profile -n "run_$(date +%s)" -- ./your_program
  - id: bound
    when: not has(busiest_unit)
    text: The verdict needs the utilization of the compute units and of memory.
    metrics: [GRBM_GUI_ACTIVE, SQ_ACTIVE_INST_VALU, SQ_ACTIVE_INST_SCA, TCC_EA_RDREQ_sum, TCC_EA_WRREQ_sum]
    command: *profile
  - id: source_samples
    when: not has(kernel.samples)
    text: Counters are for whole dispatches. Instructions and source lines need a thread trace of a build with -g; open its folder together with this report.
    command: &trace rocprofv3 --att --kernel-include-regex my_kernel -d trace -- ./your_program
  - id: imbalance
    text: Imbalance needs the counters of the single L2 channels, or a thread trace for the CUs.
    metrics: ["TCC_REQ[0]"]
    command: *profile
  - id: waves
    text: This needs the grid, the kernel's registers and the device description.
    metrics: &resources [Grid_Size, Workgroup_Size, Arch_VGPR, LDS_Per_Workgroup]
    command: *profile
  - id: occupancy
    text: This needs the grid, the kernel's registers and the device description.
    metrics: *resources
    command: *profile
  - id: activity
    text: Waves over time need a thread trace.
    command: *trace
  - id: roofline
    text: The roofline needs the operation counts, the DRAM traffic and their peaks.
    metrics: [SQ_INSTS_VALU_FMA_F32, TCC_EA_RDREQ_sum, Start_Timestamp, End_Timestamp]
    command: *profile
  - id: memory_diagram
    text: The memory diagram needs the requests, bytes and hit rates of each level.
    metrics: [TCP_TOTAL_CACHE_ACCESSES_sum, TCC_HIT_sum, TCC_EA_RDREQ_sum]
    command: *profile
