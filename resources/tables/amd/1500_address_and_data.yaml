vendor: amd
tables:
  - id: 1501
    panel: Address and Data Units
    title: Address Processing Unit
    when: cdna
    rows:
      - name: Address Processing Unit Busy
        value: address_utilization
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: Address Stall
        value: 100 * TA_ADDR_STALLED_BY_TC_CYCLES_sum / cu_cycles
        percent: share
        about: Share of cycles in which the cache could not take an address.
      - name: Data Stall
        value: 100 * TA_DATA_STALLED_BY_TC_CYCLES_sum / cu_cycles
        percent: share
        about: Share of cycles in which the cache could not take store data.
      - name: Data-Processor → Address Stall
        value: 100 * TA_ADDR_STALLED_BY_TD_CYCLES_sum / cu_cycles
        percent: share
        about: Share of cycles in which the return path was backed up.
      - name: Total Instructions
        value: TA_TOTAL_WAVEFRONTS_sum
        count: instructions
        about: Accesses to global and scratch memory.
      - name: Global/Generic Instructions
        value: TA_FLAT_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Global/Generic Read Instructions
        value: TA_FLAT_READ_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Global/Generic Write Instructions
        value: TA_FLAT_WRITE_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Global/Generic Atomic Instructions
        value: TA_FLAT_ATOMIC_WAVEFRONTS_sum
        count: instructions
        about: Instructions of this kind that address global memory directly.
      - name: Spill/Stack Instructions
        value: TA_BUFFER_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Read Instructions
        value: TA_BUFFER_READ_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Write Instructions
        value: TA_BUFFER_WRITE_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Atomic Instructions
        value: TA_BUFFER_ATOMIC_WAVEFRONTS_sum
        count: instructions
        about: Buffer instructions of this kind. Spills use them, and so do some hand-tuned kernels.
      - name: Spill/Stack Total Cycles
        value: TA_BUFFER_TOTAL_CYCLES_sum
        count: cycles
        about: Cycles spent on buffer instructions of this kind.
      - name: Spill/Stack Coalesced Read
        value: TA_BUFFER_COALESCED_READ_CYCLES_sum
        count: cycles
        about: Cycles spent on buffer instructions of this kind.
      - name: Spill/Stack Coalesced Write
        value: TA_BUFFER_COALESCED_WRITE_CYCLES_sum
        count: cycles
        about: Cycles spent on buffer instructions of this kind.

  - id: 1502
    panel: Address and Data Units
    title: Data-Return Path
    when: cdna
    rows:
      - name: Data-Return Busy
        value: 100 * TD_TD_BUSY_sum / (block_elapsed_cycles * $cu_per_gpu)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: Cache RAM → Data-Return Stall
        value: 100 * TD_TC_STALL_sum / cu_cycles
        percent: share
        about: Share of cycles spent waiting for data from the cache.
      - name: Workgroup manager → Data-Return Stall
        value: 100 * TD_SPI_STALL_sum / cu_cycles
        percent: share
        about: Share of cycles in which a new wave's registers were being set up.
      - name: Coalescable Instructions
        value: TD_COALESCABLE_WAVEFRONT_sum
        count: instructions
        about: Instructions of this kind, counted once for each wave.
      - name: Read Instructions
        value: max(TD_LOAD_WAVEFRONT_sum - TD_STORE_WAVEFRONT_sum - TD_ATOMIC_WAVEFRONT_sum, 0)
        count: instructions
        about: Instructions of this kind, counted once for each wave.
      - name: Write Instructions
        value: TD_STORE_WAVEFRONT_sum
        count: instructions
        about: Instructions of this kind, counted once for each wave.
      - name: Atomic Instructions
        value: TD_ATOMIC_WAVEFRONT_sum
        count: instructions
        about: Instructions of this kind, counted once for each wave.
