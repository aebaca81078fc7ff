vendor: nvidia
rules:
  - id: l1_set_conflicts
    transformation: pad_for_l1_sets
    under: latency.l1
    when: l1_set_conflict_rate > limits.conflict_rate
    evidence: [l1_set_conflict_rate]
    title: L1 set conflicts
    text: "{l1_set_conflict_rate} of the lookups are repeated because lines of one request fall into the same set."
    advice: Avoid strides that are a large power of two, by padding the rows.
    caveat: Padding takes memory, and every user of the array must know the new pitch.
    before: pitch = 1024;
    after: pitch = 1024 + 32;
