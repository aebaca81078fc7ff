vendor: nvidia
rules:
  - id: dram_banks
    transformation: unroll
    under: latency.dram
    when: dram_banks < limits.dram_banks
    evidence: [dram_banks]
    title: Low DRAM bank parallelism
    text: Only {dram_banks} banks are in use at a time.
    advice: Keep more requests in flight, with wider loads or several independent loads in each thread.
    caveat: It takes more registers, and does not help if the pipe itself is saturated.
    before: use(in[i]); use(in[j]);
    after: float a = in[i], b = in[j]; use(a); use(b);
limits:
  - {id: dram_banks, value: 10, about: "Fewer open DRAM banks than this limit bandwidth"}
