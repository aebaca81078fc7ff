vendor: nvidia
rules:
  - id: store_drain
    transformation: store_early
    under: stall.drain
    when: matters.drain
    optimized_only: true
    remedies: [{id: store_early}]
    evidence: [stall.drain, sectors_per_store]
    title: "Drain stalls: exited warps wait for their stores"
    text: "{stall.drain} of the stalls come after a warp's last instruction."
    advice: Store each result as soon as it is ready, and give each thread more than one, so that the stores overlap with other work.
    caveat: If the stores are scattered or DRAM is saturated, that is the real cause.
    before: |
      for (int k = 0; k < K; ++k) acc[k] = f(k);
      for (int k = 0; k < K; ++k) out[i + k * stride] = acc[k];
    after: for (int k = 0; k < K; ++k) out[i + k * stride] = f(k);
