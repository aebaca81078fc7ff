vendor: amd
tables:
  - id: 1201
    panel: Local Data Share
    title: Speed-of-Light
    when: cdna
    rows:
      - name: Utilization
        value: shared_utilization
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: Access Rate
        value: 200 * SQ_ACTIVE_INST_LDS / cu_cycles
        percent: of_peak
        about: How often LDS instructions were issued, against the most possible.
      - name: Theoretical Bandwidth
        value: lds_bandwidth_share
        percent: of_peak
        only: [gfx90]
        about: Bytes that LDS could have moved in its conflict-free cycles.
      - name: Theoretical Bandwidth (% of Peak)
        value: lds_bandwidth_share
        percent: of_peak
        only: [gfx94, gfx95]
        about: Bytes that LDS could have moved in its conflict-free cycles.
      - name: Bank Conflict Rate
        value: 100 * lds_conflict_ratio / 32
        percent: of_peak
        about: "Bank conflicts relative to the worst case, in which all threads access the same bank."

  - id: 1202
    panel: Local Data Share
    title: LDS Stats
    when: cdna
    rows:
      - name: LDS Instrs
        value: SQ_INSTS_LDS
        count: instructions
        about: Accesses to shared memory.
      - name: LDS LOAD
        value: SQ_INSTS_LDS_LOAD
        count: instructions
        only: [gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: LDS STORE
        value: SQ_INSTS_LDS_STORE
        count: instructions
        only: [gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: LDS ATOMIC
        value: SQ_INSTS_LDS_ATOMIC
        count: instructions
        only: [gfx95]
        about: Instructions of this kind, counted once for each wave.
      - name: Theoretical Bandwidth
        value: lds_bytes_moved
        count: bytes
        about: Bytes that LDS could have moved in its conflict-free cycles.
      - name: LDS Latency
        value: lds_latency
        ratio: cycles
        about: Cycles from issue to completion for this kind of access.
      - name: Bank Conflicts/Access
        value: lds_conflict_ratio
        ratio: conflicts/access
        about: Extra cycles from bank conflicts for each conflict-free cycle.
      - name: Index Accesses
        value: SQ_LDS_IDX_ACTIVE
        count: cycles
        about: Cycles in which LDS worked on accesses.
      - name: Atomic Return Cycles
        value: SQ_LDS_ATOMIC_RETURN
        count: cycles
        about: Cycles spent on atomics that return a value.
      - name: Bank Conflict
        value: SQ_LDS_BANK_CONFLICT
        count: cycles
        about: Cycles lost to threads that want the same bank.
      - name: Addr Conflict
        value: SQ_LDS_ADDR_CONFLICT
        count: cycles
        about: Cycles lost to threads that update the same address.
      - name: Unaligned Stall
        value: SQ_LDS_UNALIGNED_STALL
        count: cycles
        about: Cycles lost to accesses that are not aligned.
      - name: Mem Violations
        value: SQ_LDS_MEM_VIOLATIONS
        count: accesses
        about: Accesses outside the workgroup's allocation.
