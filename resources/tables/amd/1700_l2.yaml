vendor: amd
tables:
  - id: 1701
    panel: L2 Cache
    title: Speed-of-Light
    when: cdna
    rows:
      - name: Utilization
        value: 100 * TCC_BUSY_sum / (block_elapsed_cycles * $total_l2_chan)
        percent: of_peak
        about: Share of cycles with a request in flight. It is near 100% for most kernels.
      - name: Bandwidth
        value: 100 * l2_bytes / (duration * l2_peak)
        percent: of_peak
        about: Bytes that this cache looked up, in whole lines.
      - name: Hit Rate
        value: l2_hit_rate
        percent: of_peak
        about: Share of requests that this cache served itself.
      - name: L2-Fabric Read BW
        value: dram_read_bytes / duration
        ratio: GB/s
        peak: $hbm_bw
        about: Bytes that L2 read from HBM or another device.
      - name: L2-Fabric Write and Atomic BW
        value: dram_write_bytes / duration
        ratio: GB/s
        peak: $hbm_bw
        about: Bytes that L2 wrote to HBM or another device.

  - id: 1702
    panel: L2 Cache
    title: Fabric Traffic
    when: cdna
    rows:
      - name: Read BW
        value: dram_read_bytes
        count: bytes
        about: Bytes that L2 read from HBM or another device.
      - name: HBM Read Traffic
        value: 100 * fabric.reads_hbm / fabric.reads
        percent: share
        about: Share that went to this GPU's own HBM.
      - name: Remote Read Traffic
        value: 100 * max(fabric.reads - fabric.reads_hbm, 0) / fabric.reads
        percent: share
        about: Share that went to the host or another GPU.
      - name: Uncached Read Traffic
        value: 100 * fabric.reads_uncached / fabric.reads
        percent: share
        about: Share that is to uncached memory. A 64-byte request counts twice.
      - name: Write and Atomic BW
        value: dram_write_bytes
        count: bytes
        about: Bytes that L2 wrote to HBM or another device.
      - name: HBM Write and Atomic Traffic
        value: 100 * fabric.writes_hbm / fabric.writes
        percent: share
        about: Share that went to this GPU's own HBM.
      - name: Remote Write and Atomic Traffic
        value: 100 * max(fabric.writes - fabric.writes_hbm, 0) / fabric.writes
        percent: share
        about: Share that went to the host or another GPU.
      - name: Atomic Traffic
        value: 100 * fabric.atomics / fabric.writes
        percent: share
        about: Share of the writes that are atomics.
      - name: Uncached Write and Atomic Traffic
        value: 100 * fabric.writes_uncached / fabric.writes
        percent: share
        about: Share that is to uncached memory. A 64-byte request counts twice.
      - name: Read Latency
        value: latency.dram
        ratio: cycles
        about: Cycles until the fabric returns a read.
      - name: Write and Atomic Latency
        value: fabric.write_level / fabric.writes
        ratio: cycles
        about: Cycles until the fabric acknowledges a write.
      - name: Atomic Latency
        value: fabric.atomic_level / fabric.atomics
        ratio: cycles
        about: Cycles until the fabric completes an atomic.
      - name: Read Stall
        value: 100 * (fabric.read_stalls_pcie + fabric.read_stalls_remote + fabric.read_stalls_hbm) / TCC_BUSY_sum
        percent: share
        about: Share of its busy cycles in which this block was stalled.
      - name: Write Stall
        value: 100 * fabric.write_stalls / TCC_BUSY_sum
        percent: share
        only: [gfx95]
        about: Share of its busy cycles in which this block was stalled.

  - id: 1703
    panel: L2 Cache
    title: Accesses
    when: cdna
    rows:
      - name: Bandwidth
        value: l2_bytes
        count: bytes
        about: Bytes that this cache looked up, in whole lines.
      - name: Req
        value: TCC_REQ_sum
        count: requests
        about: Requests that this cache received.
      - name: Read Req
        value: TCC_READ_sum
        count: requests
        about: Requests of this kind.
      - name: Write Req
        value: TCC_WRITE_sum
        count: requests
        about: Requests of this kind.
      - name: Atomic Req
        value: TCC_ATOMIC_sum
        count: requests
        about: Requests of this kind.
      - name: Streaming Req
        value: TCC_STREAMING_REQ_sum
        count: requests
        about: Requests of this kind.
      - name: Probe Req
        value: TCC_PROBE_sum
        count: requests
        about: Requests of this kind.
      - name: Cache Hit
        value: l2_hit_rate
        percent: share
        about: Share of requests that this cache served itself.
      - name: Hits
        value: TCC_HIT_sum
        count: requests
        about: Requests that hit.
      - name: Misses
        value: TCC_MISS_sum
        count: requests
        about: Requests that missed.
      - name: Writeback
        value: TCC_WRITEBACK_sum
        count: lines
        about: Changed lines that were written to memory.
      - name: Writeback (Internal)
        value: TCC_NORMAL_WRITEBACK_sum
        count: lines
        about: Lines that left to make room for others.
      - name: Writeback (vL1D Req)
        value: TCC_ALL_TC_OP_WB_WRITEBACK_sum
        count: lines
        about: Lines that left because a CU asked for it.
      - name: Evict (Internal)
        value: TCC_NORMAL_EVICT_sum
        count: lines
        about: Lines that left to make room for others.
      - name: Evict (vL1D Req)
        value: TCC_ALL_TC_OP_INV_EVICT_sum
        count: lines
        about: Lines that left because a CU asked for it.
      - name: NC Req
        value: TCC_NC_REQ_sum
        count: requests
        about: Requests to memory that is cached without coherence.
      - name: UC Req
        value: TCC_UC_REQ_sum
        count: requests
        about: Requests to memory that is not cached.
      - name: CC Req
        value: TCC_CC_REQ_sum
        count: requests
        about: Requests to memory that is cached coherently.
      - name: RW Req
        value: TCC_RW_REQ_sum
        count: requests
        about: Requests to ordinary read-write memory.

  - id: 1704
    panel: L2 Cache
    title: Fabric Stalls
    when: cdna
    rows:
      - name: Read - PCIe Stall
        value: 100 * fabric.read_stalls_pcie / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles in which this link could take no more requests.
      - name: Read - Infinity Fabric™ Stall
        value: 100 * fabric.read_stalls_remote / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles in which this link could take no more requests.
      - name: Read - HBM Stall
        value: 100 * fabric.read_stalls_hbm / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles in which this link could take no more requests.
      - name: Write - PCIe Stall
        value: 100 * fabric.write_stalls_pcie / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles in which this link could take no more requests.
      - name: Write - Infinity Fabric™ Stall
        value: 100 * fabric.write_stalls_remote / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles in which this link could take no more requests.
      - name: Write - HBM Stall
        value: 100 * fabric.write_stalls_hbm / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles in which this link could take no more requests.
      - name: Write - Credit Starvation
        value: 100 * TCC_TOO_MANY_EA_WRREQS_STALL_sum / TCC_BUSY_sum
        percent: share
        about: Share of busy cycles with too many writes in flight.

  - id: 1705
    panel: L2 Cache
    title: Fabric Requests
    when: cdna
    rows:
      - name: Read (32B)
        value: fabric.reads_32
        count: requests
        about: Fabric requests of this size or destination.
      - name: Read (Uncached)
        value: fabric.reads_uncached
        count: requests
        about: Fabric requests of this size or destination.
      - name: Read (64B)
        value: fabric.reads_64
        count: requests
        about: Fabric requests of this size or destination.
      - name: Read (128B)
        value: fabric.reads_128
        count: requests
        only: [gfx94, gfx95]
        about: Fabric requests of this size or destination.
      - name: HBM Read
        value: fabric.reads_hbm
        count: requests
        about: Fabric requests of this size or destination.
      - name: Remote Read
        value: max(fabric.reads - fabric.reads_hbm, 0)
        count: requests
        about: Fabric requests of this size or destination.
      - name: Write and Atomic (32B)
        value: fabric.writes_32
        count: requests
        about: Fabric requests of this size or destination.
      - name: Write and Atomic (Uncached)
        value: fabric.writes_uncached
        count: requests
        about: Fabric requests of this size or destination.
      - name: Write and Atomic (64B)
        value: fabric.writes_64
        count: requests
        about: Fabric requests of this size or destination.
      - name: HBM Write and Atomic
        value: fabric.writes_hbm
        count: requests
        about: Fabric requests of this size or destination.
      - name: Remote Write and Atomic
        value: max(fabric.writes - fabric.writes_hbm, 0)
        count: requests
        about: Fabric requests of this size or destination.
      - name: Atomic
        value: fabric.atomics
        count: requests
        about: Fabric requests of this size or destination.
