rules:
  - id: tlb_misses
    transformation: fewer_page_misses
    when: tlb_miss_rate >= limits.miss_rate and not little_traffic
    evidence: [tlb_miss_rate]
    title: TLB misses
    text: "{tlb_miss_rate} of the address translations miss the first-level TLB."
    advice: Work in tiles that stay within a few pages, and keep data that is used together in one allocation.
    caveat: Truly random access to a large table cannot be tiled.
    before: v = table[stride * i];
    after: "v = packed[i];  // packed once: packed[i] = table[stride * i]"

nvidia:
  rules:
    - {id: tlb_misses, under: latency.tlb}

amd:
  rules:
    - {id: tlb_misses, under: latency.tlb}
