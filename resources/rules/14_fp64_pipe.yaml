rules:
  - id: fp64_pipe
    transformation: use_float
    applies: slow_fp64 and code.fp64.share >= 1
    lines: fp64
    chart: roofline
    title: High FP64 pipe utilization
    advice: Use float where the precision allows. {fp64_tensor_advice}
    caveat: Long sums may need double, or a compensated sum.
    before: double result = fma(double(v), double(h), double(sum));
    after: float result = fmaf(v, h, sum);
    remedies:
      - id: cheaper_function
        transformation: cheaper_function
        when: code.called_math.share >= largest(limits.code_leads, code.division.share)
        lines: called_math
        advice: Much of it is in math functions such as pow(). Replace small integer powers with multiplications, hoist invariant calls, or call the float version where the precision allows.
        before: out[i] = pow(v, 2.0) * pow(base, exponent);
        after: out[i] = v * v * power;  // the host computes power = pow(base, exponent)
      - id: float_literals
        transformation: float_literals
        when: code.conversions.share >= code.fp64.share / 4 and not code.global_loads.bits >= 64
        advice: Values are converted to double and back. Look for literals such as 0.5, and calls such as pow(), that turn a float expression into double.
        before: out[i] = 0.5 * v + sin(v);
        after: out[i] = 0.5f * v + sinf(v);
      - {id: use_float}
      - {id: use_float, for: triton}
      - {id: use_float, for: caller, advice: "Pass 32-bit data where the precision allows. Arrays from NumPy are 64-bit unless you ask otherwise."}
phrases:
  - id: fp64_tensor_advice
    cases:
      - when: fast_fp64_matrices
        text: For matrix multiplication, this GPU's FP64 Tensor Cores are faster.

nvidia:
  rules:
    - id: fp64_pipe
      under: [stall.math_pipe_throttle, stall.short_scoreboard, stall.tex_throttle]
      when: pipe.fp64 >= limits.pipe_busy and pipe.fp64 >= busiest_pipe
      evidence: [pipe.fp64, mix.fp64]
      text: The FP64 pipe is {pipe.fp64} busy, more than any other.
  quantities:
    - {id: fast_fp64_matrices, value: capability == 8 or capability == 9}

amd:
  rules:
    - id: fp64_pipe
      under: stall.issue
      when: pipe.valu >= limits.unit_busy and mix.fp64 >= 50
      evidence: [pipe.valu, mix.fp64]
      text: The vector ALU is {pipe.valu} busy, and {mix.fp64} of its instructions are FP64.
  quantities:
    - {id: fast_fp64_matrices, value: gpu.mfma_f64 > gpu.valu_fp64}
