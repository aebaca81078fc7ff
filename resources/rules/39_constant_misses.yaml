vendor: nvidia
rules:
  - id: constant_misses
    transformation: global_table
    finding: not too_short
    under: stall.imc_miss
    when: matters.imc_miss
    optimized_only: true
    remedies: [{id: global_table}]
    evidence: [stall.imc_miss, constant_miss_rate]
    title: "IMC Miss stalls: constant cache misses"
    text: "{stall.imc_miss} of the stalls are waits for constants. Miss rate: {constant_miss_rate}."
    advice: Read large tables, and those that threads index differently, from global memory.
    caveat: A very short kernel shows this only because it starts with a cold cache.
    before: |
      __constant__ float table[8192];
      __global__ void kernel(float* out);
    after: __global__ void kernel(float* out, const float* __restrict__ table);
