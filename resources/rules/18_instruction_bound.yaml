rules:
  - id: instruction_bound
    transformation: fewer_overhead_instructions
    applies: code.overhead.share >= 50
    optimized_only: true
    lines: overhead
    chart: utilization
    title: Instruction issue is the bottleneck
    advice: Hoist index arithmetic and bounds checks out of loops, make trip counts constant so that loops unroll, and compute several results per loaded value.
    caveat: Fixing stalls or adding warps cannot help until the instruction count falls.
    before: |
      for (int k = 0; k < N; ++k)
        if (x + k < width) sum += in[y * width + x + k];
    after: |
      const float* p = in + y * width + x;
      if (x + N <= width) {
        #pragma unroll
        for (int k = 0; k < N; ++k) sum += p[k];
      } else {
        for (int k = 0; x + k < width; ++k) sum += p[k];
      }
    remedies:
      - id: share_setup
        when: code.loop.weight == 0 or code.loop.iterations < 2
        advice: Each thread computes its indexes and bounds for a single result. Compute several adjacent results per thread, use 32-bit indexes, and handle the edges separately.
        before: out[y * width + x] = f(in[y * width + x]);
        after: |
          // launch a quarter of the rows; height is a multiple of 4
          const int first = 4 * y * width + x;
          for (int k = 0; k < 4; ++k) out[first + k * width] = f(in[first + k * width]);
      - {id: lean_loop}
      - {id: constant_sizes, for: triton, advice: "Pass sizes and strides as tl.constexpr, and drop the masks of blocks that are known to be full."}

nvidia:
  rules:
    - id: instruction_bound
      when: issue_slots >= limits.unit_at_limit or first(issue_slots >= largest(limits.unit_busy, busiest_unit - limits.bound_lead) and mix.overhead >= 50, false)
      evidence: [issue_active, mix.overhead, instructions]
      text: Issue slot utilization is {issue_slots}, so the duration is proportional to the instruction count.

amd:
  rules:
    - id: instruction_bound
      under: stall.issue
      when: max(pipe.valu, pipe.salu) >= limits.unit_at_limit
      evidence: [pipe.valu, pipe.salu, mix.overhead, instructions]
      text: An ALU issues in almost every cycle, so the duration is proportional to the instruction count.
