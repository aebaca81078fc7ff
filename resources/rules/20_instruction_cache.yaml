rules:
  - id: instruction_cache
    transformation: smaller_code
    finding: not too_short
    optimized_only: true
    title: Instruction cache misses
    text: Warps often stall on instruction fetch.
    advice: Unroll and inline less, and move rare paths out of the hot loop.
    caveat: A very short kernel shows this only because it starts with a cold cache.
    before: |
      #pragma unroll
      for (int k = 0; k < 256; ++k) sum += f(in[k]);
    after: |
      #pragma unroll 4
      for (int k = 0; k < 256; ++k) sum += f(in[k]);
    remedies:
      - id: fewer_jumps
        when: code.loop.instructions < 1000
        title: Branches cause instruction fetch stalls
        advice: The hot code is short, so its calls and branches cause the stalls. Inline small functions, and replace short branches with selects.
        before: if (v > 0) sum += f(v);
        after: |
          const float term = f(v);  // short, inlined and without side effects
          sum += v > 0 ? term : 0.0f;
      - {id: smaller_loop}
      - {id: smaller_loop, for: triton}

nvidia:
  rules:
    - id: instruction_cache
      under: stall.no_instruction
      when: matters.no_instruction
      evidence: [stall.no_instruction]

amd:
  rules:
    - id: instruction_cache
      under: stall.issue
      when: instruction_hit_rate < limits.l1_hit_rate and matters.issue
      evidence: [instruction_hit_rate]
