vendor: nvidia
rules:
  - id: narrower_accumulator
    transformation: fp16_accumulation
    under: stall.math_pipe_throttle
    when: >-
      code.wide_accumulation.count > 0 and tensor_utilization >= limits.unit_busy
      and tensor_work.busy >= 1.5 * sm__pipe_tensor_cycles_active.avg.pct_of_peak_sustained_elapsed
    evidence: [tensor_utilization]
    lines: wide_accumulation
    chart: roofline
    title: FP32 accumulation halves Tensor Core throughput
    text: On this GPU, MMA instructions with FP32 accumulation run at half the rate of those with FP16 accumulation.
    advice: Accumulate a few steps in FP16, and add those partial sums to an FP32 total.
    caveat: FP16 accumulation loses precision, and overflows above 65,504.
    before: |
      wmma::fragment<wmma::accumulator, 16, 16, 16, float> sum;
      wmma::fill_fragment(sum, 0.0f);
      wmma::mma_sync(sum, fragA, fragB, sum);
    after: |
      wmma::fragment<wmma::accumulator, 16, 16, 16, half> sum;
      wmma::fill_fragment(sum, __float2half(0.0f));
      wmma::mma_sync(sum, fragA, fragB, sum);
    remedies:
      - {id: fp16_sums}
      - {id: fp16_sums, for: triton, before: "acc += tl.dot(a, b)", after: "acc += tl.dot(a, b, out_dtype=tl.float16)"}
      - {id: fp16_sums, for: caller, advice: "Where the accuracy allows, select FP16 accumulation, such as CUBLAS_COMPUTE_16F."}
