nvidia:
  needs:
    - id: model
      text: The time model needs the launch configuration, the instruction count, and the utilization of the compute units and of memory.
      metrics: [launch__grid_size, smsp__inst_executed.sum, sm__throughput.avg.pct_of_peak_sustained_elapsed, gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed]
      command: ncu --set full --clock-control none --import-source yes -f -o report-full ./your_program

amd:
  needs:
    - id: model
      text: The time model needs a CDNA GPU, its description, and the counters of the compute units and of memory.
      metrics: [SQ_INSTS, SQ_ACTIVE_INST_VALU, TA_TA_BUSY, TCC_EA0_RDREQ]
      command: rocprof-compute profile -n "run_$(date +%s)" -- ./your_program
