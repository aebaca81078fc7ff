rules:
  - id: special_functions
    transformation: fewer_special_functions
    optimized_only: true
    lines: special
    chart: utilization
    title: High special function unit utilization
    text: Divisions, roots, exponentials, sines and conversions run at a fraction of the rate of a multiplication, and this kernel has many.
    advice: Compute a reciprocal once and multiply by it, and move such calls out of loops.
    caveat: A reciprocal rounds differently from a division.
    before: for (int i = 0; i < n; ++i) out[i] = in[i] / norm;
    after: |
      const auto inverse = 1.0f / norm;
      for (int i = 0; i < n; ++i) out[i] = in[i] * inverse;
    remedies:
      - id: fewer_conversions
        when: code.conversions.share > code.special.share
        lines: conversions
        advice: Most of them are type conversions. Keep values in one type throughout the loop, and use a float counter where a float is needed.
        before: for (int k = 0; k < n; ++k) sum += f(k * h);
        after: |
          float count = 0;  // exact up to 2^24
          for (int k = 0; k < n; ++k, count += 1.0f) sum += f(count * h);
      - {id: compute_once}
      - {id: compute_once, for: triton}

nvidia:
  rules:
    - id: special_functions
      under: [stall.math_pipe_throttle, stall.short_scoreboard, stall.mio_throttle]
      when: pipe.xu >= limits.pipe_busy
      evidence: [pipe.xu, mix.special]

amd:
  rules:
    - id: special_functions
      under: stall.issue
      # They take four times as long as other vector instructions.
      when: 4 * mix.special >= limits.pipe_busy and pipe.valu >= limits.pipe_busy
      evidence: [mix.special, pipe.valu]
