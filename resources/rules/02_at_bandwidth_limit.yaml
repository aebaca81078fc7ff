rules:
  - id: at_bandwidth_limit
    rank: limit
    when: dram_utilization >= limits.unit_at_limit and dram_utilization <= limits.above_peak
    evidence: [dram_utilization, dram_bandwidth, dram_read_bytes, dram_write_bytes]
    lines: global_loads
    chart: memory
    title: "DRAM bandwidth is the bottleneck: move fewer bytes"
    text: DRAM throughput is {dram_utilization} of peak. Tuning inside the kernel can gain at most the remainder.
    advice: Fuse this kernel with the one that produces or uses its data, store the data in a smaller type, or avoid reading it twice.
    caveat: If every byte is needed exactly once, the kernel is done.
    gain_is: The time falls in step with the bytes that you save, and the counters cannot tell how many that is.
    before: |
      scaleKernel<<<grid, block>>>(tmp, in);
      addKernel<<<grid, block>>>(out, tmp, bias);
    after: |
      // tmp never reaches DRAM
      scaleAndAddKernel<<<grid, block>>>(out, in, bias);
    remedies:
      - id: fetch_once
        when: refetched_share >= 50
        lines: none
        advice: Much of that traffic is data that other blocks have already fetched. Swizzle the block order so that blocks that share data run together, or use larger tiles.
      - {id: fuse}
      - id: narrower_storage
        transformation: narrower_storage
        title: Store the data in a 16-bit type
        advice: Store the large arrays in a 16-bit type, and convert to float after each load.
        caveat: FP16 and BF16 hold about three decimal digits or fewer. Check the results.
        before: sum += in[i];
        after: sum += __half2float(A[i]);  // A holds the same values as half
      - id: fuse
        for: triton
        before: |
          scale[grid](tmp, x)
          add[grid](y, tmp, b)
        after: tl.store(y + i, tl.load(x + i) * s + tl.load(b + i))  # tmp never reaches DRAM
      - id: fuse
        for: caller
        advice: Call it on a smaller type, or fuse it with the operations before and after it, for example with torch.compile or a transform iterator.

nvidia:
  rules:
    - {id: at_bandwidth_limit, under: [throughput, stall.drain, stall.lg_throttle]}

amd:
  rules:
    - {id: at_bandwidth_limit, under: throughput}
