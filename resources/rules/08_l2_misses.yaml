rules:
  - id: l2_misses
    transformation: group_blocks
    when: l2_miss_rate >= limits.miss_rate and refetched_share > 0
    evidence: [l2_miss_rate, reuse, dram_read_bytes]
    chart: memory
    title: Reused data misses L2
    text: "{refetch_fact} The L2 miss rate is {l2_miss_rate}."
    advice: Swizzle the block order so that blocks that share data run together, and use larger tiles. Where the GPU supports it, multicast tiles within a cluster, or mark the hot data as persisting in L2.
    caveat: The first access to each byte always misses.
    before: int tileRow = blockIdx.x / tileCols, tileCol = blockIdx.x % tileCols;
    after: |
      // groups of 8 tile rows, column by column
      int firstRow = blockIdx.x / (8 * tileCols) * 8;
      int inGroup = blockIdx.x % (8 * tileCols), groupRows = min(8, tileRows - firstRow);
      int tileRow = firstRow + inGroup % groupRows, tileCol = inGroup / groupRows;
    remedies:
      - {id: group_blocks}
      - id: group_blocks
        for: triton
        before: m, n = pid // tiles_n, pid % tiles_n
        after: m, n = tl.swizzle2d(pid // tiles_n, pid % tiles_n, tiles_m, tiles_n, 8)
      - {id: split_call, for: caller, advice: "Split the call into pieces whose inputs fit L2, or use a smaller type."}
phrases:
  - id: refetch_fact
    cases:
      - {when: certain_refetch > 0, text: "The kernel reads {dram_read_bytes} from DRAM, more than the device holds, so it fetches the same data many times."}
      - {text: "The kernel requests each byte {reuse} and reads far more than it writes, so blocks probably fetch the same data in turn."}

nvidia:
  rules:
    - {id: l2_misses, under: [latency.l2]}

amd:
  rules:
    - {id: l2_misses, under: latency.l2}
