vendor: nvidia
rules:
  - id: async_barrier
    transformation: split_barrier
    finding: not matrix_kernel and block_size > 64
    under: stall.barrier
    when: matters.barrier and block_size > 32 and capability >= 8
    unless: uses_wgmma
    because: In a wgmma kernel, this stall is the wait for the Tensor Cores, not for a __syncthreads().
    optimized_only: true
    lines: barriers
    remedies: [{id: arrive_and_wait}]
    evidence: [stall.barrier]
    title: Split barriers into arrive and wait
    text: A warp that reaches __syncthreads() can do nothing until all the others have.
    advice: With cuda::barrier, arrive as soon as your data is written, do other work, and wait only when you need the others' data.
    caveat: It needs independent work to put in between.
    before: |
      __syncthreads();
      independentWork();
    after: |
      // barrier: a cuda::barrier in shared memory, initialized with the block size
      auto token = barrier.arrive();
      independentWork();
      barrier.wait(cuda::std::move(token));
quantities:
  - id: uses_wgmma
    value: total(code.async_matrix.count, opcodes.warp_group_matrix, sm__inst_executed_pipe_tensor_op_gmma.avg.pct_of_peak_sustained_active) > 0
