vendor: amd
tables:
  - id: 1301
    panel: Instruction Cache
    title: Speed-of-Light
    when: cdna
    rows:
      - name: Bandwidth
        value: 100 * SQC_ICACHE_REQ / (duration * ghz * $sqc_per_gpu)
        percent: of_peak
        about: Bytes that this cache looked up, in whole lines.
      - name: Cache Hit Rate
        value: instruction_hit_rate
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: L1I-L2 Bandwidth
        value: 100 * SQC_TC_INST_REQ / (2 * duration * ghz * $sqc_per_gpu)
        percent: of_peak
        about: Traffic between this cache and L2.

  - id: 1302
    panel: Instruction Cache
    title: Accesses
    when: cdna
    rows:
      - name: Req
        value: SQC_ICACHE_REQ
        count: requests
        about: Requests that this cache received.
      - name: Hits
        value: SQC_ICACHE_HITS
        count: requests
        about: Requests that hit.
      - name: Misses - Non Duplicated
        value: SQC_ICACHE_MISSES
        count: requests
        about: Requests that missed and fetched their line.
      - name: Misses - Duplicated
        value: SQC_ICACHE_MISSES_DUPLICATE
        count: requests
        about: Requests that missed on a line that was already on its way.
      - name: Cache Hit Rate
        value: instruction_hit_rate
        percent: share
        about: Share of requests that this cache served itself.
      - name: Instruction Fetch Latency
        value: fetch_latency
        ratio: cycles
        about: Cycles that an instruction fetch takes.

  - id: 1303
    panel: Instruction Cache
    title: L2 Interface
    when: cdna
    rows:
      - name: L1I-L2 Bandwidth
        value: 64 * SQC_TC_INST_REQ
        count: bytes
        about: Traffic between this cache and L2.
