vendor: nvidia
rules:
  - id: l1_bandwidth
    transformation: fewer_global_accesses
    under: [throughput, stall.lg_throttle, stall.mio_throttle]
    when: l1_utilization >= limits.unit_at_limit and l1_utilization <= limits.above_peak
    finding: first(data_is_reused, true)
    optimized_only: true
    remedies: [{id: reuse_registers}]
    evidence: [l1_utilization, l1_hit_rate]
    chart: memory
    title: L1 bandwidth is the bottleneck
    text: L1 throughput is {l1_utilization} of peak. Hits use that bandwidth too.
    advice: Keep reused values in registers, for example by computing several results in each thread.
    caveat: More results per thread take more registers, which can lower occupancy.
    before: for (int i = 0; i < n; ++i) out[i] = w[0] * in[i] + w[1] * in[i + 1];
    after: |
      float w0 = w[0], w1 = w[1], current = in[0];
      for (int i = 0; i < n; ++i) {
        float next = in[i + 1];
        out[i] = w0 * current + w1 * next;
        current = next;
      }
