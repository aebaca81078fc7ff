vendor: amd
tables:
  - id: 1801
    panel: L2 Cache per Channel
    title: All Channels
    when: cdna
    rows:
      - name: L2 Cache Hit Rate
        value: 100 * TCC_HIT[*] / (TCC_HIT[*] + TCC_MISS[*])
        percent: share
        about: Share of requests that this cache served itself.

  - id: 1802
    panel: L2 Cache per Channel
    title: Hit Rate
    when: cdna
    per_channel: true
    rows:
      - name: Avg
        value: 100 * TCC_HIT[i] / (TCC_HIT[i] + TCC_MISS[i])
        percent: share
        about: Share of requests that this cache served itself.

  - id: 1803
    panel: L2 Cache per Channel
    title: Requests
    when: cdna
    per_channel: true
    rows:
      - name: Avg
        value: TCC_REQ[i]
        count: requests
        about: Requests that this cache received.

  - id: 1804
    panel: L2 Cache per Channel
    title: Requests by Kind
    when: cdna
    per_channel: true
    rows:
      - name: L2 Read
        value: TCC_READ[i]
        count: requests
        about: Requests of this kind.
      - name: L2 Write
        value: TCC_WRITE[i]
        count: requests
        about: Requests of this kind.
      - name: L2 Atomic
        value: TCC_ATOMIC[i]
        count: requests
        about: Requests of this kind.

  - id: 1805
    panel: L2 Cache per Channel
    title: Fabric Requests
    when: cdna
    per_channel: true
    rows:
      - name: L2-Fabric Read
        value: first(TCC_EA_RDREQ[i], TCC_EA0_RDREQ[i])
        count: requests
        about: Requests of this kind.
      - name: L2-Fabric Write and Atomic
        value: first(TCC_EA_WRREQ[i], TCC_EA0_WRREQ[i])
        count: requests
        about: Requests of this kind.
      - name: L2-Fabric Atomic
        value: first(TCC_EA_ATOMIC[i], TCC_EA0_ATOMIC[i])
        count: requests
        about: Requests of this kind.

  - id: 1806
    panel: L2 Cache per Channel
    title: Fabric Read Latency
    when: cdna
    per_channel: true
    rows:
      - name: Avg
        value: first(TCC_EA_RDREQ_LEVEL[i] / TCC_EA_RDREQ[i], TCC_EA0_RDREQ_LEVEL[i] / TCC_EA0_RDREQ[i])
        ratio: cycles
        about: Cycles until the fabric returns a read.

  - id: 1807
    panel: L2 Cache per Channel
    title: Fabric Write Latency
    when: cdna
    per_channel: true
    rows:
      - name: Avg
        value: first(TCC_EA_WRREQ_LEVEL[i] / TCC_EA_WRREQ[i], TCC_EA0_WRREQ_LEVEL[i] / TCC_EA0_WRREQ[i])
        ratio: cycles
        about: Cycles until the fabric acknowledges a write.

  - id: 1808
    panel: L2 Cache per Channel
    title: Fabric Atomic Latency
    when: cdna
    per_channel: true
    rows:
      - name: Avg
        value: first(TCC_EA_ATOMIC_LEVEL[i] / TCC_EA_ATOMIC[i], TCC_EA0_ATOMIC_LEVEL[i] / TCC_EA0_ATOMIC[i])
        ratio: cycles
        about: Cycles until the fabric completes an atomic.

  - id: 1810
    panel: L2 Cache per Channel
    title: Fabric Stalls
    when: cdna
    per_channel: true
    rows:
      - name: L2-Fabric Write Starve
        value: TCC_TOO_MANY_EA_WRREQS_STALL[i]
        count: cycles
        about: Cycles with too many writes in flight.
