rules:
  - id: imbalance
    transformation: balance
    finding: not first(global_atomics_collide, false)
    when: idle.most >= limits.imbalance
    evidence: [idle_share, waves]
    lines: none
    chart: imbalance
    title: Load imbalance
    text: "{imbalance_cause}"
    advice: "{imbalance_advice}"
    caveat: In a very short kernel, start-up alone makes the units look uneven.
    before: processRow(blockIdx.x);  // rows differ in length
    after: |
      // all rows are cut into n equal chunks; *counter starts at 0
      __shared__ int chunk;
      while (true) {
        if (threadIdx.x == 0) chunk = atomicAdd(counter, 1);
        __syncthreads();
        if (chunk >= n) break;
        processChunk(chunk);
        __syncthreads();
      }
    remedies:
      - {id: spread_addresses, transformation: spread_addresses, when: memory_is_uneven, before: pitch = 1024;, after: pitch = 1024 + 32;}
      - {id: equal_pieces}
      - {id: equal_pieces, for: triton}
      - {id: equal_inputs, for: caller, advice: "Pass larger batches, whose rows or sequences are of similar length."}
quantities:
  - {id: idle_share, label: Idle for uneven work, unit: "%", value: idle.most}
  - {id: memory_is_uneven, value: "largest(idle.l2, idle.dram, 0) >= idle.most"}
phrases:
  - id: imbalance_cause
    cases:
      - {when: memory_is_uneven, text: Some memory slices get far more accesses than the others.}
      - {text: Some SMs are still working when the others have finished.}
  - id: imbalance_advice
    cases:
      - {when: memory_is_uneven, text: "Spread out hot addresses, and pad arrays whose stride is a large power of two."}
      - {text: "Split the work into more chunks of equal size, or let blocks fetch chunks from a work queue."}
