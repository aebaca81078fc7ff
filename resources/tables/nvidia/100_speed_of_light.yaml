vendor: nvidia
tables:
  - id: 101
    panel: Speed-of-Light
    title: Speed-of-Light
    rows:
      - name: Duration
        value: duration
        level: ns
        about: How long the kernel ran.
      - name: Elapsed Cycles
        value: cycles
        level: cycles
        about: How long the kernel ran.
      - name: SM Active Cycles
        value: sm__cycles_active.avg
        level: cycles
        about: Cycles in which an average SM held at least one warp.
      - name: SM Frequency
        value: clock
        ratio: Hz
        about: The clock during the launch.
      - name: DRAM Frequency
        value: dram__cycles_elapsed.avg.per_second
        ratio: Hz
        about: The clock during the launch.
      - name: Compute Throughput
        value: compute_utilization
        percent: of_peak
        weight: duration
        about: How close this is to its sustained peak.
      - name: Memory Throughput
        value: memory_utilization
        percent: of_peak
        weight: duration
        about: How close this is to its sustained peak.
      - name: L1 Throughput
        value: l1_utilization
        percent: of_peak
        weight: duration
        about: How close this is to its sustained peak.
      - name: L2 Throughput
        value: l2_utilization
        percent: of_peak
        weight: duration
        about: How close this is to its sustained peak.
      - name: DRAM Throughput
        value: dram_utilization
        percent: of_peak
        weight: duration
        about: How close this is to its sustained peak.
