rules:
  - id: hoist_division
    transformation: remove_division
    applies: code.division.share >= 5
    when: code.division.weight >= limits.code_share
    from_code: not has(time.division)
    order: code.division.weight / 2
    optimized_only: true
    evidence: [time.division, division_share]
    lines: division
    title: Divisions take many instructions
    text: The GPU has no divide instruction. Each division or modulo takes ten or more instructions, and together they are {division_share} of all instructions.
    advice: Hoist the reciprocal out of the loop and multiply by it. The compiler does not, even for most constants, because it rounds differently.
    caveat: A reciprocal rounds differently from a division.
    before: for (int i = 0; i < n; ++i) out[i] = in[i] / norm;
    after: |
      const auto inverse = 1.0f / norm;
      for (int i = 0; i < n; ++i) out[i] = in[i] * inverse;
    remedies:
      - id: carry_indexes
        when: code.division.integer >= 25
        advice: These are integer divisions. Take the indexes from a 2D or 3D grid, update them incrementally, or make the divisor a 32-bit compile-time constant.
        before: int row = i / width, col = i % width;
        after: |
          // grid: ((width + blockDim.x - 1) / blockDim.x, height)
          int row = blockIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
          if (col >= width) return;
      - id: pass_reciprocal
        when: code.division.in_loop < 50
        advice: If the divisor is a constant or the same for all threads, pass its reciprocal as an argument and multiply by that.
        caveat: A reciprocal rounds differently from a division.
        before: out[i] = in[i] / norm;
        after: out[i] = in[i] * inverseNorm;  // the host computes 1 / norm
      - {id: reciprocal}
      - {id: reciprocal, for: triton, advice: "Multiply by a reciprocal that is computed once, and pass integer divisors as tl.constexpr."}
quantities:
  - {id: division_share, label: Instructions of divisions, unit: "%", whole: of instructions, value: code.division.share}

nvidia:
  rules:
    - {id: hoist_division, under: [stall.wait, stall.short_scoreboard, stall.math_pipe_throttle]}

amd:
  rules:
    - {id: hoist_division, under: stall.issue}
