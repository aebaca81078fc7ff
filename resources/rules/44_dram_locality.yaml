vendor: nvidia
rules:
  - id: dram_locality
    transformation: longer_runs
    under: latency.dram
    when: dram_accesses_per_activate < limits.accesses_per_activate
    evidence: [dram_accesses_per_activate]
    title: Low DRAM page locality
    text: Each opened page serves only {dram_accesses_per_activate} accesses.
    advice: Let each block read long, contiguous address ranges.
    caveat: Truly random access to a large table cannot be tiled.
    before: v = table[stride * i];
    after: "v = packed[i];  // packed once: packed[i] = table[stride * i]"
limits:
  - {id: accesses_per_activate, value: 4, about: "DRAM locality is poor below this many accesses per page"}
