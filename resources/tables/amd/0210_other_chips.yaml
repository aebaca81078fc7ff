vendor: amd
tables:
  - id: 210
    panel: System Speed-of-Light
    title: Speed-of-Light
    when: not cdna
    rows:
      - name: Kernel Time (Nanosec)
        value: duration
        level: ns
        about: The time from the start of the dispatch to its end.
      - name: Occupancy
        value: achieved_occupancy
        percent: of_peak
        about: The share of wave slots that were in use, on average.
      - name: VALU Utilization
        value: pipe.valu
        percent: of_peak
        about: The share of cycles in which the vector ALUs started an instruction.
      - name: L1 Cache Hit Rate
        value: l1_hit_rate
        percent: share
        about: The share of requests that the GL1 cache served.
      - name: L2 Cache Hit Rate
        value: l2_hit_rate
        percent: share
        about: The share of requests that the L2 cache served.
      - name: L2-Fabric Read BW
        value: dram_read_bytes / duration
        ratio: GB/s
        peak: $hbm_bw
        about: Bytes that the L2 cache read from memory.
      - name: L2-Fabric Write BW
        value: dram_write_bytes / duration
        ratio: GB/s
        peak: $hbm_bw
        about: Bytes that the L2 cache wrote to memory.
