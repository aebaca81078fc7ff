vendor: nvidia
rules:
  - id: l2_bank_conflicts
    transformation: pad_for_l2_banks
    under: latency.l2
    when: l2_bank_conflict_rate > limits.conflict_rate
    evidence: [l2_bank_conflict_rate]
    title: L2 bank conflicts
    text: "{l2_bank_conflict_rate} of the accesses wait for a bank."
    advice: Avoid strides that are a large power of two, by padding the rows.
    caveat: Padding takes memory, and every user of the array must know the new pitch.
    before: pitch = 1024;
    after: pitch = 1024 + 32;
