vendor: nvidia
rules:
  - id: dram_idle
    transformation: unroll
    under: latency.dram
    when: dram_idle_share >= limits.dram_idle and matters.long_scoreboard
    evidence: [dram_idle_share]
    title: "DRAM is idle: too few requests in flight"
    text: DRAM is idle in {dram_idle_share} of its cycles, although warps stall on memory.
    advice: "Prefetch: start the loads of the next iteration before you compute the current one."
    caveat: It takes more registers, and does not help if the pipe itself is saturated.
    before: for (int k = 0; k < n; ++k) sum += f(in[k]);
    after: |
      float next = n > 0 ? in[0] : 0.0f;
      for (int k = 0; k < n; ++k) {
        const float current = next;
        if (k + 1 < n) next = in[k + 1];
        sum += f(current);
      }
limits:
  - {id: dram_idle, value: 25, about: "DRAM lacks requests from this idle share (%)"}
