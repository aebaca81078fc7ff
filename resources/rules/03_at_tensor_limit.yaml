rules:
  - id: at_tensor_limit
    rank: limit
    when: tensor_utilization >= limits.unit_at_limit and tensor_utilization <= limits.above_peak
    evidence: [tensor_utilization]
    lines: matrix
    chart: roofline
    title: The Tensor Cores are the bottleneck
    text: Tensor Core utilization is {tensor_utilization} of peak. The stalls in the tree overlap with that work.
    advice: "Only less MMA work helps: a narrower type, sparsity, or skipping tiles that are masked or padded."
    caveat: If precision and problem size are fixed, the kernel is done.
    gain_is: The time falls in step with the matrix work that you save, and the counters cannot tell how much that is.
    before: gemm<half>(A, B, C);
    after: gemm<fp8>(A, B, C);  // where the hardware and the accuracy allow

nvidia:
  rules:
    - {id: at_tensor_limit, under: [stall.math_pipe_throttle, stall.gmma]}

amd:
  rules:
    - {id: at_tensor_limit, under: stall.issue}
