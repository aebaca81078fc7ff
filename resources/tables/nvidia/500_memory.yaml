vendor: nvidia
tables:
  - id: 501
    panel: Memory
    title: Shared Memory
    rows:
      - name: Utilization
        value: shared_utilization
        percent: of_peak
        about: How close this is to its sustained peak.
      - name: Loads
        value: shared_loads
        count: instructions
        about: Accesses to shared memory.
      - name: Stores
        value: shared_stores
        count: instructions
        about: Accesses to shared memory.
      - name: Atomics
        value: smsp__inst_executed_op_shared_atom.sum
        count: instructions
        about: Accesses to shared memory.
      - name: Wavefronts
        value: shared_wavefronts
        count: wavefronts
        about: Passes that the accesses needed.
      - name: Ideal Wavefronts
        value: shared_wavefronts_ideal
        count: wavefronts
        about: Passes that they would need without bank conflicts.
      - name: Excess
        value: shared_excess
        percent: share
        about: The share that a better access pattern would save.
      - name: Load Conflicts
        value: l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum
        count: conflicts
        about: This counter also counts other replays, so it can be above 0 with no true bank conflict.
      - name: Store Conflicts
        value: l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st.sum
        count: conflicts
        about: This counter also counts other replays, so it can be above 0 with no true bank conflict.

  - id: 502
    panel: Memory
    title: L1 Cache
    rows:
      - name: Throughput
        value: l1_utilization
        percent: of_peak
        weight: duration
        about: How close this is to its sustained peak.
      - name: Hit Rate
        value: l1_hit_rate
        percent: share
        weight: all_sectors
        about: Share of requests that this cache served itself.
      - name: Read Hit Rate
        value: l1_read_hit_rate
        percent: share
        weight: load_sectors
        about: Share of requests that this cache served itself.
      - name: Write Hit Rate
        value: l1_write_hit_rate
        percent: share
        weight: store_sectors
        about: Share of requests that this cache served itself.
      - name: Global Load Requests
        value: load_requests
        count: requests
        about: Requests of this kind.
      - name: Global Store Requests
        value: store_requests
        count: requests
        about: Requests of this kind.
      - name: Atomic Requests
        value: atomic_requests
        count: requests
        about: Requests of this kind.
      - name: Local Requests
        value: local_requests
        count: requests
        about: Requests of this kind.
      - name: Texture Requests
        value: texture_requests
        count: requests
        about: Requests of this kind.
      - name: Global Load Sectors
        value: load_sectors
        count: sectors
        about: The 32-byte sectors that these requests touched.
      - name: Global Store Sectors
        value: store_sectors
        count: sectors
        about: The 32-byte sectors that these requests touched.
      - name: Atomic Sectors
        value: atomic_sectors
        count: sectors
        about: The 32-byte sectors that these requests touched.
      - name: Local Sectors
        value: local_sectors
        count: sectors
        about: The 32-byte sectors that these requests touched.
      - name: Sectors per Load
        value: sectors_per_load
        ratio: sectors/request
        about: The 32-byte sectors that these requests touched.
      - name: Sectors per Store
        value: sectors_per_store
        ratio: sectors/request
        about: The 32-byte sectors that these requests touched.
      - name: Excess Global Sectors
        value: global_excess
        percent: share
        about: The share that a better access pattern would save.

  - id: 503
    panel: Memory
    title: L2 Cache
    rows:
      - name: Throughput
        value: l2_utilization
        percent: of_peak
        about: How close this is to its sustained peak.
      - name: Hit Rate
        value: l2_hit_rate
        percent: share
        weight: lts__t_sectors.sum
        about: Share of requests that this cache served itself.
      - name: Read Hit Rate
        value: l2_read_hit_rate
        percent: share
        weight: l2_read_bytes
        about: Share of requests that this cache served itself.
      - name: Write Hit Rate
        value: l2_write_hit_rate
        percent: share
        weight: l2_write_bytes
        about: Share of requests that this cache served itself.
      - name: Requests
        value: lts__t_requests.sum
        count: requests
        about: Requests that this cache received.
      - name: Sectors
        value: lts__t_sectors.sum
        count: sectors
        about: The 32-byte sectors that these requests touched.
      - name: Bytes to L1
        value: l2_read_bytes
        count: bytes
        about: Traffic between L1 and L2.
      - name: Bytes from L1
        value: l2_write_bytes
        count: bytes
        about: Traffic between L1 and L2.
      - name: Compression Rate
        value: compression_rate
        percent: share
        about: Share of the written sectors that could be compressed.

  - id: 504
    panel: Memory
    title: DRAM
    rows:
      - name: Throughput
        value: dram_utilization
        percent: of_peak
        about: How close this is to its sustained peak.
      - name: Bandwidth
        value: dram_bandwidth
        ratio: bytes/s
        about: Traffic between L2 and DRAM.
      - name: Bytes Read
        value: dram_read_bytes
        count: bytes
        about: Traffic between L2 and DRAM.
      - name: Bytes Written
        value: dram_write_bytes
        count: bytes
        about: Traffic between L2 and DRAM.
      - name: TMA Loads
        value: tma_load_bytes
        count: bytes
        about: Copies between global and shared memory that pass no register.
      - name: TMA Stores
        value: tma_store_bytes
        count: bytes
        about: Copies between global and shared memory that pass no register.
      - name: cp.async
        value: async_copy_bytes
        count: bytes
        about: Copies between global and shared memory that pass no register.
      - name: Bytes Requested
        value: requested_bytes
        count: bytes
        about: What loads, stores, cp.async and TMA ask for.
      - name: Reuse
        value: reuse
        ratio: ×
        about: Above 1, the kernel asks for the same data more than once and the caches serve it.
