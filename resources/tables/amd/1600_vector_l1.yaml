vendor: amd
tables:
  - id: 1601
    panel: Vector L1 Cache
    title: Speed-of-Light
    when: cdna
    rows:
      - name: Hit rate
        value: l1_hit_rate
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: Bandwidth
        value: 100 * TCP_TOTAL_CACHE_ACCESSES_sum / (duration * cu_rate)
        percent: of_peak
        about: Bytes that this cache looked up, in whole lines.
      - name: Utilization
        value: 100 * TCP_GATE_EN2_sum / TCP_GATE_EN1_sum
        percent: of_peak
        about: Share of cycles with a request in flight. It is near 100% for most kernels.
      - name: Coalescing
        value: 100 * 64 * TA_TOTAL_WAVEFRONTS_sum / (4 * TCP_TOTAL_ACCESSES_sum)
        percent: of_peak
        about: How well the Texture Addresser (TA) coalesced the threads' accesses; 25% is uncoalesced.

  - id: 1602
    panel: Vector L1 Cache
    title: Stalls
    when: cdna
    quartiles: true
    rows:
      - name: Stalled on L2 Data
        value: 100 * TCP_PENDING_STALL_CYCLES_sum / TCP_GATE_EN1_sum
        percent: share
        about: Share of cycles spent waiting for data from L2.
      - name: Stalled on L2 Req
        value: 100 * TCP_TCR_TCP_STALL_CYCLES_sum / TCP_GATE_EN1_sum
        percent: share
        about: Share of cycles in which L2 could not take a request.
      - name: Tag RAM Stall (Read)
        value: 100 * TCP_READ_TAGCONFLICT_STALL_CYCLES_sum / TCP_GATE_EN1_sum
        percent: share
        about: Share of cycles stalled on tag RAM set conflicts.
      - name: Tag RAM Stall (Write)
        value: 100 * TCP_WRITE_TAGCONFLICT_STALL_CYCLES_sum / TCP_GATE_EN1_sum
        percent: share
        about: Share of cycles stalled on tag RAM set conflicts.
      - name: Tag RAM Stall (Atomic)
        value: 100 * TCP_ATOMIC_TAGCONFLICT_STALL_CYCLES_sum / TCP_GATE_EN1_sum
        percent: share
        about: Share of cycles stalled on tag RAM set conflicts.

  - id: 1603
    panel: Vector L1 Cache
    title: Accesses
    when: cdna
    rows:
      - name: Total Req
        value: TCP_TOTAL_ACCESSES_sum
        count: requests
        about: Requests that this cache received.
      - name: Read Req
        value: TCP_TOTAL_READ_sum
        count: requests
        about: Requests of this kind.
      - name: Write Req
        value: TCP_TOTAL_WRITE_sum
        count: requests
        about: Requests of this kind.
      - name: Atomic Req
        value: l1_atomics
        count: requests
        about: Requests of this kind.
      - name: Cache BW
        value: l1_bytes
        count: bytes
        about: Bytes that this cache looked up, in whole lines.
      - name: Cache Hit Rate
        value: l1_hit_rate
        percent: share
        about: Share of requests that this cache served itself.
      - name: Cache Accesses
        value: TCP_TOTAL_CACHE_ACCESSES_sum
        count: requests
        about: Lookups of cache lines.
      - name: Cache Hits
        value: max(TCP_TOTAL_CACHE_ACCESSES_sum - l1_to_l2_requests, 0)
        count: requests
        about: Requests that hit.
      - name: Invalidations
        value: TCP_TOTAL_WRITEBACK_INVALIDATES_sum
        count: requests
        about: Times that the cache was told to drop its content, as at a fence.
      - name: L1-L2 BW
        value: l2_read_bytes + l2_write_bytes
        count: bytes
        about: Traffic between this cache and L2.
      - name: L1-L2 Read
        value: TCP_TCC_READ_REQ_sum
        count: requests
        about: Requests of this kind that went on to L2.
      - name: L1-L2 Write
        value: TCP_TCC_WRITE_REQ_sum
        count: requests
        about: Requests of this kind that went on to L2.
      - name: L1-L2 Atomic
        value: l1_to_l2_atomics
        count: requests
        about: Requests of this kind that went on to L2.
      - name: L1 Access Latency
        value: latency.l1
        ratio: cycles
        about: The average time that a request spends in the vector L1 cache, misses included.
      - name: L1-L2 Read Latency
        value: latency.l2
        ratio: cycles
        about: Cycles until L2 answers this kind of request.
      - name: L1-L2 Write Latency
        value: TCP_TCC_WRITE_REQ_LATENCY_sum / (TCP_TCC_WRITE_REQ_sum + TCP_TCC_ATOMIC_WITHOUT_RET_REQ_sum)
        ratio: cycles
        about: Cycles until L2 answers this kind of request.

  - id: 1604
    panel: Vector L1 Cache
    title: L2 Requests by Memory Type
    when: cdna
    rows:
      - name: NC - Read
        value: TCP_TCC_NC_READ_REQ_sum
        count: requests
        about: Requests to memory that is cached without coherence.
      - name: UC - Read
        value: TCP_TCC_UC_READ_REQ_sum
        count: requests
        about: Requests to memory that is not cached.
      - name: CC - Read
        value: TCP_TCC_CC_READ_REQ_sum
        count: requests
        about: Requests to memory that is cached coherently.
      - name: RW - Read
        value: TCP_TCC_RW_READ_REQ_sum
        count: requests
        about: Requests to ordinary read-write memory.
      - name: NC - Write
        value: TCP_TCC_NC_WRITE_REQ_sum
        count: requests
        about: Requests to memory that is cached without coherence.
      - name: UC - Write
        value: TCP_TCC_UC_WRITE_REQ_sum
        count: requests
        about: Requests to memory that is not cached.
      - name: CC - Write
        value: TCP_TCC_CC_WRITE_REQ_sum
        count: requests
        about: Requests to memory that is cached coherently.
      - name: RW - Write
        value: TCP_TCC_RW_WRITE_REQ_sum
        count: requests
        about: Requests to ordinary read-write memory.
      - name: NC - Atomic
        value: TCP_TCC_NC_ATOMIC_REQ_sum
        count: requests
        about: Requests to memory that is cached without coherence.
      - name: UC - Atomic
        value: TCP_TCC_UC_ATOMIC_REQ_sum
        count: requests
        about: Requests to memory that is not cached.
      - name: CC - Atomic
        value: TCP_TCC_CC_ATOMIC_REQ_sum
        count: requests
        about: Requests to memory that is cached coherently.
      - name: RW - Atomic
        value: TCP_TCC_RW_ATOMIC_REQ_sum
        count: requests
        about: Requests to ordinary read-write memory.

  - id: 1605
    panel: Vector L1 Cache
    title: Address Translation
    when: cdna
    rows:
      - name: Req
        value: TCP_UTCL1_REQUEST_sum
        count: requests
        about: Requests that this cache received.
      - name: Hit Ratio
        value: 100 * TCP_UTCL1_TRANSLATION_HIT_sum / TCP_UTCL1_REQUEST_sum
        percent: share
        about: Share of requests that this cache served itself.
      - name: Hits
        value: TCP_UTCL1_TRANSLATION_HIT_sum
        count: requests
        about: Requests that hit.
      - name: Translation Misses
        value: TCP_UTCL1_TRANSLATION_MISS_sum
        count: requests
        about: Requests that missed.
      - name: Permission Misses
        value: TCP_UTCL1_PERMISSION_MISS_sum
        count: requests
        about: Requests whose entry lacked the permission that they need.
