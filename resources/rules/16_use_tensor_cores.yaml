rules:
  - id: use_tensor_cores
    transformation: use_tensor_cores
    applies: loop.arithmetic >= 16 and loop.shared_loads > 0 and loop.accumulators >= 4 and not matrix_kernel and mix.fp64 < 10
    optimized_only: true
    lines: arithmetic
    chart: roofline
    title: The Tensor Cores are unused
    text: The kernel mostly executes FMAs and reuses data like a matrix multiplication, but runs on the CUDA cores.
    advice: If it is a matrix multiplication or a convolution, call a library or use MMA instructions.
    caveat: The gain is small or zero unless the inputs can have reduced precision.
    before: |
      for (int k = 0; k < 16; ++k)
        sum += __half2float(A[row * lda + k]) * __half2float(B[k * ldb + col]);
    after: |
      // one warp accumulates a 16 x 16 tile in fragC
      wmma::load_matrix_sync(fragA, A, lda);
      wmma::load_matrix_sync(fragB, B, ldb);
      wmma::mma_sync(fragC, fragA, fragB, fragC);
    remedies:
      - {id: matrix_instructions}
      - id: matrix_instructions
        for: triton
        when: triton_has_tf32
        before: acc += tl.dot(a, b, input_precision="ieee")
        after: acc += tl.dot(a, b, input_precision="tf32")
      - id: matrix_instructions
        for: triton
        before: acc += tl.dot(a, b)
        after: acc += tl.dot(a.to(tl.float16), b.to(tl.float16))
      - {id: allow_reduced_precision, for: caller, advice: "Allow TF32, or pass FP16 or BF16, with dimensions that are multiples of 8."}
limits:
  - {id: multiply_add_busy, value: 40, about: "From this FMA utilization, Tensor Cores are suggested (%)"}

nvidia:
  rules:
    - id: use_tensor_cores
      under: stall.math_pipe_throttle
      when: >-
        pipe.fma >= limits.multiply_add_busy and pipe.fma >= busiest_pipe and mix.fp32 + mix.fp16 >= 50
        and reuse >= limits.high_reuse and tensor_utilization < 1
      evidence: [pipe.fma, mix.fp32, reuse, tensor_utilization]
  quantities:
    - {id: triton_has_tf32, value: capability >= 8}

amd:
  rules:
    - id: use_tensor_cores
      under: stall.issue
      when: >-
        pipe.valu >= limits.multiply_add_busy and mix.fma >= 50 and tensor_utilization < 1
        and (reuse >= limits.high_reuse or lds_bytes_moved >= limits.high_reuse * dram_bytes)
      evidence: [pipe.valu, mix.fma, reuse, tensor_utilization]
      after: |
        // one wave accumulates a 16 x 16 tile in fragC
        rocwmma::load_matrix_sync(fragA, A, lda);
        rocwmma::load_matrix_sync(fragB, B, ldb);
        rocwmma::mma_sync(fragC, fragA, fragB, fragC);
  quantities:
    # Only gfx942 has XF32 instructions: it has FP8, but not the FP6 and FP4 of gfx950.
    - {id: triton_has_tf32, value: gpu.cdna and has(gpu.mfma_f8) and not has(gpu.mfma_f6f4)}
