vendor: amd
tables:
  - id: 1401
    panel: Scalar L1 Cache
    title: Speed-of-Light
    when: cdna
    rows:
      - name: Bandwidth
        value: 100 * SQC_DCACHE_REQ / (duration * ghz * $sqc_per_gpu)
        percent: of_peak
        about: Bytes that this cache looked up, in whole lines.
      - name: Cache Hit Rate
        value: scalar_hit_rate
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: sL1D-L2 BW
        value: 100 * scalar_to_l2_requests / (2 * duration * ghz * $sqc_per_gpu)
        percent: of_peak
        about: Traffic between this cache and L2.

  - id: 1402
    panel: Scalar L1 Cache
    title: Accesses
    when: cdna
    rows:
      - name: Req
        value: SQC_DCACHE_REQ
        count: requests
        about: Requests that this cache received.
      - name: Hits
        value: SQC_DCACHE_HITS
        count: requests
        about: Requests that hit.
      - name: Misses - Non Duplicated
        value: SQC_DCACHE_MISSES
        count: requests
        about: Requests that missed and fetched their line.
      - name: Misses- Duplicated
        value: SQC_DCACHE_MISSES_DUPLICATE
        count: requests
        about: Requests that missed on a line that was already on its way.
      - name: Cache Hit Rate
        value: scalar_hit_rate
        percent: share
        about: Share of requests that this cache served itself.
      - name: Read Req (Total)
        value: SQC_DCACHE_REQ_READ_1 + SQC_DCACHE_REQ_READ_2 + SQC_DCACHE_REQ_READ_4 + SQC_DCACHE_REQ_READ_8 + SQC_DCACHE_REQ_READ_16
        count: requests
        about: Requests of this kind.
      - name: Atomic Req
        value: SQC_DCACHE_ATOMIC
        count: requests
        about: Requests of this kind.
      - name: Read Req (1 DWord)
        value: SQC_DCACHE_REQ_READ_1
        count: requests
        about: Reads of this many 4-byte words.
      - name: Read Req (2 DWord)
        value: SQC_DCACHE_REQ_READ_2
        count: requests
        about: Reads of this many 4-byte words.
      - name: Read Req (4 DWord)
        value: SQC_DCACHE_REQ_READ_4
        count: requests
        about: Reads of this many 4-byte words.
      - name: Read Req (8 DWord)
        value: SQC_DCACHE_REQ_READ_8
        count: requests
        about: Reads of this many 4-byte words.
      - name: Read Req (16 DWord)
        value: SQC_DCACHE_REQ_READ_16
        count: requests
        about: Reads of this many 4-byte words.

  - id: 1403
    panel: Scalar L1 Cache
    title: L2 Interface
    when: cdna
    rows:
      - name: sL1D-L2 BW
        value: 64 * scalar_to_l2_requests
        count: bytes
        about: Traffic between this cache and L2.
      - name: Read Req
        value: SQC_TC_DATA_READ_REQ
        count: requests
        about: Requests of this kind that went on to L2.
      - name: Write Req
        value: SQC_TC_DATA_WRITE_REQ
        count: requests
        about: Requests of this kind that went on to L2.
      - name: Atomic Req
        value: SQC_TC_DATA_ATOMIC_REQ
        count: requests
        about: Requests of this kind that went on to L2.
      - name: Stall Cycles
        value: SQC_TC_STALL
        count: cycles
        about: Cycles in which L2 could not take a request.
