vendor: nvidia
quantities:
  - id: memory_utilization
    value:
      - gpu__compute_memory_throughput.avg.pct_of_peak_sustained_elapsed
      - gpu__compute_memory_sol_pct
      - max(l1_utilization, l2_utilization, dram_utilization)
      - >-
        max(gpu__compute_memory_access_throughput.avg.pct_of_peak_sustained_elapsed,
        gpu__compute_memory_request_throughput.avg.pct_of_peak_sustained_elapsed, first(dram_utilization, 0))
  - id: dram_utilization
    value:
      - gpu__dram_throughput.avg.pct_of_peak_sustained_elapsed
      - dram__throughput.avg.pct_of_peak_sustained_elapsed
      - dram__cycles_active.avg.pct_of_peak_sustained_elapsed
      - dram__bytes_read.sum.pct_of_peak_sustained_elapsed + dram__bytes_write.sum.pct_of_peak_sustained_elapsed
  - {id: l2_utilization, value: lts__throughput.avg.pct_of_peak_sustained_elapsed}
  - id: l1_utilization
    value:
      - l1tex__throughput.avg.pct_of_peak_sustained_elapsed
      - l1tex__throughput.avg.pct_of_peak_sustained_active * sm__cycles_active.avg / cycles
  - {id: shared_utilization, value: l1tex__data_pipe_lsu_wavefronts_mem_shared.sum.pct_of_peak_sustained_elapsed}

  # Hits and accesses are counted in different passes. A rate slightly above 100% is capped, and
  # one far above it is undefined.
  - {id: highest_valid_hit_rate, value: 100 + limits.passes_disagree}
  - {id: l1_hit_rate, value: "min(100, l1tex__t_sector_hit_rate.pct) if l1tex__t_sector_hit_rate.pct < highest_valid_hit_rate else 0 / 0"}
  - {id: l2_hit_rate, value: "min(100, lts__t_sector_hit_rate.pct) if lts__t_sector_hit_rate.pct < highest_valid_hit_rate else 0 / 0"}
  - id: l1_read_hits
    value: >-
      l1tex__t_sectors_pipe_lsu_mem_global_op_ld_lookup_hit.sum
      + total(l1tex__t_sectors_pipe_lsu_mem_local_op_ld_lookup_hit.sum, l1tex__t_sectors_pipe_tex_mem_texture_lookup_hit.sum, 0)
  - id: l1_read_misses
    value: >-
      l1tex__t_sectors_pipe_lsu_mem_global_op_ld_lookup_miss.sum
      + total(l1tex__t_sectors_pipe_lsu_mem_local_op_ld_lookup_miss.sum, l1tex__t_sectors_pipe_tex_mem_texture_lookup_miss.sum, 0)
  - {id: l1_write_hits, value: "l1tex__t_sectors_pipe_lsu_mem_global_op_st_lookup_hit.sum + first(l1tex__t_sectors_pipe_lsu_mem_local_op_st_lookup_hit.sum, 0)"}
  - {id: l1_write_misses, value: "l1tex__t_sectors_pipe_lsu_mem_global_op_st_lookup_miss.sum + first(l1tex__t_sectors_pipe_lsu_mem_local_op_st_lookup_miss.sum, 0)"}
  - id: l1_read_hit_rate
    label: L1 read hit rate
    unit: "%"
    whole: of accesses
    value: [100 * l1_read_hits / (l1_read_hits + l1_read_misses), "min(100, l1tex__t_sector_pipe_lsu_mem_global_op_ld_hit_rate.pct)"]
  - id: l1_write_hit_rate
    label: L1 write hit rate
    unit: "%"
    whole: of accesses
    value: [100 * l1_write_hits / (l1_write_hits + l1_write_misses), "min(100, l1tex__t_sector_pipe_lsu_mem_global_op_st_hit_rate.pct)"]
  # The SMs' own requests come first: the totals count a second lookup for each that crosses to the other L2 partition.
  - id: l2_read_hit_rate
    label: L2 read hit rate
    unit: "%"
    whole: of accesses
    value:
      - >-
        100 * lts__t_sectors_srcunit_tex_op_read_lookup_hit.sum
        / (lts__t_sectors_srcunit_tex_op_read_lookup_hit.sum + lts__t_sectors_srcunit_tex_op_read_lookup_miss.sum)
      - min(100, lts__t_sector_op_read_hit_rate.pct)
  - id: l2_write_hit_rate
    label: L2 write hit rate
    unit: "%"
    whole: of accesses
    value:
      - >-
        100 * lts__t_sectors_srcunit_tex_op_write_lookup_hit.sum
        / (lts__t_sectors_srcunit_tex_op_write_lookup_hit.sum + lts__t_sectors_srcunit_tex_op_write_lookup_miss.sum)
      - min(100, lts__t_sector_op_write_hit_rate.pct)

  - {id: dram_read_bytes, value: [dram__bytes_read.sum, dram__bytes_op_read.sum, 32 * dram__sectors_read.sum]}
  - {id: dram_write_bytes, value: [dram__bytes_write.sum, dram__bytes_op_write.sum, 32 * dram__sectors_write.sum]}
  - {id: l2_read_bytes, value: l1tex__m_xbar2l1tex_read_bytes.sum}
  - {id: l2_write_bytes, value: l1tex__m_l1tex2xbar_write_bytes.sum}

  # Global and local memory
  - {id: load_requests, value: l1tex__t_requests_pipe_lsu_mem_global_op_ld.sum}
  - {id: store_requests, value: l1tex__t_requests_pipe_lsu_mem_global_op_st.sum}
  - {id: local_requests, label: Local memory requests, optional: true, value: l1tex__t_requests_pipe_lsu_mem_local_op_ld.sum + l1tex__t_requests_pipe_lsu_mem_local_op_st.sum}
  - {id: atomic_requests, label: Atomic requests, optional: true, value: l1tex__t_requests_pipe_lsu_mem_global_op_atom.sum + l1tex__t_requests_pipe_lsu_mem_global_op_red.sum}
  - {id: texture_requests, label: Texture requests, optional: true, value: l1tex__t_requests_pipe_tex_mem_texture.sum}
  - {id: load_sectors, value: l1tex__t_sectors_pipe_lsu_mem_global_op_ld.sum}
  - {id: store_sectors, value: l1tex__t_sectors_pipe_lsu_mem_global_op_st.sum}
  - {id: local_sectors, value: l1tex__t_sectors_pipe_lsu_mem_local_op_ld.sum + l1tex__t_sectors_pipe_lsu_mem_local_op_st.sum}
  - {id: atomic_sectors, value: l1tex__t_sectors_pipe_lsu_mem_global_op_atom.sum + l1tex__t_sectors_pipe_lsu_mem_global_op_red.sum}
  - {id: all_sectors, value: "load_sectors + store_sectors + total(local_sectors, atomic_sectors, 0)"}
  - {id: load_bytes, value: [direct_load_bytes + async_copy_bytes, 32 * load_sectors]}
  - {id: store_bytes, value: 32 * store_sectors}
  # Bulk copies pass L1 without a request of a thread.
  - {id: all_traffic, value: "largest(all_sectors, (l2_read_bytes + l2_write_bytes) / 32)"}
  - {id: spill_share, optional: true, value: 100 * local_sectors / all_traffic}
  - {id: atomic_share, value: 100 * atomic_sectors / all_sectors}
  - id: sectors_per_load
    label: Sectors per load request
    value: load_sectors / load_requests
    about: A sector is 32 bytes. A warp that moves consecutive 32-bit values needs 4, and 16 for 128-bit values.
  - {id: sectors_per_store, label: Sectors per store request, value: store_sectors / store_requests}
  - {id: sectors_per_atomic, label: Sectors per atomic request, value: atomic_sectors / atomic_requests}
  - {id: bytes_per_load, label: Bytes per load request, unit: bytes, value: 32 * sectors_per_load}
  - id: global_sectors
    label: Global sectors
    value: [memory_l2_theoretical_sectors_global, memory_l2_sectors_global, memory_l2_transactions_global, load_sectors + store_sectors]
  - id: global_sectors_ideal
    label: Ideal global sectors
    value:
      - memory_l2_theoretical_sectors_global_ideal
      - memory_l2_sectors_global_ideal
      - memory_ideal_l2_transactions_global
      - >-
        min(global_sectors, 4 * (access.global_load.32 + access.global_store.32)
        + 8 * (access.global_load.64 + access.global_store.64)
        + 16 * (access.global_load.128 + access.global_store.128)) if global_accesses > 0 else None
  - {id: global_excess, value: 100 * (global_sectors - global_sectors_ideal) / global_sectors}
  - {id: requested_bytes, value: "first(32 * global_sectors_ideal, load_bytes + store_bytes) + total(tma_load_bytes, tma_store_bytes, 0)"}
  - {id: global_loads, value: access.global_load.32 + access.global_load.64 + access.global_load.128}
  - {id: global_accesses, value: global_loads + access.global_store.32 + access.global_store.64 + access.global_store.128}
  - {id: narrow_loads, label: Loads of 32 bits or fewer, unit: "%", whole: of loads, value: 100 * access.global_load.32 / global_loads}
  - {id: global_width.32, label: 32 bits or fewer, unit: "%", whole: of accesses, value: 100 * (access.global_load.32 + access.global_store.32) / global_accesses}
  - {id: global_width.64, label: 64 bits, unit: "%", whole: of accesses, value: 100 * (access.global_load.64 + access.global_store.64) / global_accesses}
  - {id: global_width.128, label: 128 bits, unit: "%", whole: of accesses, value: 100 * (access.global_load.128 + access.global_store.128) / global_accesses}

  # Copies between global and shared memory. L1's load counters include cp.async, but not TMA.
  - id: tma_load_bytes
    label: TMA loads
    unit: bytes
    value: [l1tex__m_xbar2l1tex_read_bytes_mem_global_op_tma_ld.sum, 32 * l1tex__m_xbar2l1tex_read_sectors_mem_global_op_tma_ld.sum]
  - id: tma_store_bytes
    label: TMA stores
    unit: bytes
    value:
      - total(l1tex__m_l1tex2xbar_write_bytes_mem_global_op_tma_st.sum, l1tex__m_l1tex2xbar_write_bytes_mem_global_op_tma_red.sum)
      - 32 * total(l1tex__m_l1tex2xbar_write_sectors_mem_global_op_tma_st.sum, l1tex__m_l1tex2xbar_write_sectors_mem_global_op_tma_red.sum)
  - id: bypassing_copy_bytes
    value:
      - sm__sass_l1tex_m_xbar2l1tex_read_bytes_mem_global_op_ldgsts_cache_bypass.sum
      - 32 * sm__sass_l1tex_t_sectors_pipe_lsu_mem_global_op_ldgsts_cache_bypass.sum
  - id: cached_copy_bytes
    value: [32 * sm__sass_l1tex_t_sectors_pipe_lsu_mem_global_op_ldgsts_cache_access.sum, l1tex__t_bytes_pipe_lsu_mem_global_op_ldgsts_cache_access.sum]
  - {id: async_copy_bytes, label: cp.async, unit: bytes, value: "total(bypassing_copy_bytes, cached_copy_bytes)"}
  # L1's counter can miss sectors that bypass it. The other loads' misses are then a lower bound.
  - id: direct_load_bytes
    label: Bytes loaded
    unit: bytes
    value: >-
      32 * load_sectors - first(async_copy_bytes, 0) if 32 * load_sectors >= first(async_copy_bytes, 0)
      else largest(32 * l1tex__m_xbar2l1tex_read_sectors_mem_lg_op_ld.sum - async_copy_bytes, 0)
  - id: direct_load_requests
    label: Load requests
    value: max(0, load_requests - first(sm__sass_l1tex_t_requests_pipe_lsu_mem_global_op_ldgsts.sum, 0))

  # Shared memory
  - {id: shared_loads, value: [smsp__sass_inst_executed_op_shared_ld.sum, "total(sass__inst_executed_shared_loads, smsp__inst_executed_op_ldsm.sum)", smsp__inst_executed_op_shared_ld.sum]}
  - {id: shared_stores, value: [smsp__sass_inst_executed_op_shared_st.sum, sass__inst_executed_shared_stores, smsp__inst_executed_op_shared_st.sum]}
  - {id: shared_accesses, value: access.shared.32 + access.shared.64 + access.shared.128}
  - {id: uses_shared, value: ["total(shared_loads, shared_stores, shared_accesses, smsp__inst_executed_op_shared_atom.sum) + total(tma_load_bytes, async_copy_bytes, 0) > 0", shared_per_block > 0]}
  - {id: shared_wavefronts, label: Shared wavefronts, value: [memory_l1_wavefronts_shared, memory_l1_sectors_shared, memory_shared_transactions]}
  - {id: shared_wavefronts_ideal, label: Ideal shared wavefronts, value: [memory_l1_wavefronts_shared_ideal, memory_l1_sectors_shared_ideal, memory_ideal_shared_transactions]}
  - {id: shared_excess, value: 100 * (shared_wavefronts - shared_wavefronts_ideal) / shared_wavefronts}
  - id: conflicts_per_load
    label: Conflicts per shared load
    value: l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_ld.sum / shared_loads
    about: This counter also counts other replays, so it can be above 0 with no true bank conflict.
  - {id: conflicts_per_store, label: Conflicts per shared store, value: l1tex__data_bank_conflicts_pipe_lsu_mem_shared_op_st.sum / shared_stores}
  - id: shared_conflicts
    value: [shared_excess >= limits.excess, "largest(conflicts_per_load, conflicts_per_store) > limits.conflicts_per_request"]
  - id: shared_conflict_share
    unit: "%"
    value:
      - shared_excess
      - 100 * l1tex__data_bank_conflicts_pipe_lsu_mem_shared.sum / l1tex__data_pipe_lsu_wavefronts_mem_shared.sum
      - 100 * (1 - 1 / (1 + largest(conflicts_per_load, conflicts_per_store)))
  - {id: shared_width.32, label: 32 bits or fewer, unit: "%", whole: of accesses, value: 100 * access.shared.32 / shared_accesses}
  - {id: shared_width.64, label: 64 bits, unit: "%", whole: of accesses, value: 100 * access.shared.64 / shared_accesses}
  - {id: shared_width.128, label: 128 bits, unit: "%", whole: of accesses, value: 100 * access.shared.128 / shared_accesses}
  - id: shared_fill
    label: Loaded bytes that go on to shared memory
    unit: "%"
    value: min(100, 100 * 128 * l1tex__data_pipe_lsu_wavefronts_mem_shared_op_st.sum / load_bytes)
  - id: async_copies
    label: Asynchronous copies
    value: total(smsp__inst_executed_op_ldgsts.sum, smsp__inst_executed_op_tma_ld.sum)
  - id: shared_atomic_ways
    label: Wavefronts per shared atomic
    value: l1tex__data_pipe_lsu_wavefronts_mem_shared_op_atom.sum / smsp__inst_executed_op_shared_atom.sum

  # No public report has counters for these. Give them a value in your own YAML if yours do.
  - {id: tlb_miss_rate, value: None}
  - {id: l2_bank_conflict_rate, label: L2 bank conflicts, unit: "%", whole: of accesses, value: None}
  - {id: dram_accesses_per_activate, label: Accesses per opened page, value: None}
  - {id: dram_banks, label: Banks in use, value: None}
  - {id: dram_idle_share, label: Idle for lack of requests, unit: "%", whole: of cycles, value: None}
  - {id: dram_turnaround, label: Read-write turnaround, unit: "%", whole: of cycles, value: None}

  - {id: l1_set_conflict_rate, label: L1 set conflicts, unit: "%", whole: of accesses, value: 100 * l1tex__t_set_conflicts.sum / l1tex__t_set_accesses.sum}
  - {id: compression_rate, label: Compressed in L2, unit: "%", whole: of writes, value: lts__average_gcomp_input_sector_success_rate.pct}

  # The latency chain: a model of the cycles that an average load takes.
  - id: lines_per_request
    label: Cache lines per request
    value:
      - l1tex__t_set_accesses.sum / l1tex__t_requests.sum
      - l1tex__t_output_wavefronts_pipe_lsu_mem_global_op_ld.sum / load_requests
  - {id: l1_miss, value: "1 - first(l1_read_hit_rate, l1_hit_rate) / 100"}
  - {id: l2_miss, value: "1 - first(l2_read_hit_rate, l2_hit_rate) / 100"}
  - {id: latency.l1, label: L1 cache, unit: cycles, value: gpu.l1_latency + 2 * (lines_per_request - 1)}
  - id: latency.tlb
    label: Address translation (TLB)
    unit: cycles
    value:
      - l1_miss * (lines_per_request + tlb_miss_rate / 100 * (9 + lines_per_request))
      - l1_miss * lines_per_request
  - {id: latency.l2, label: L2 cache, unit: cycles, value: l1_miss * gpu.l2_latency}
  - {id: latency.dram, label: DRAM, unit: cycles, value: l1_miss * l2_miss * gpu.dram_latency if l1_miss > 0 else 0}
  - {id: load_latency, label: Average load latency, unit: cycles, value: latency.l1 + latency.tlb + latency.l2 + latency.dram}
