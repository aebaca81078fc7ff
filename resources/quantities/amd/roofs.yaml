# The roofline's peaks and rates, for each nanosecond. A peak from roofline.csv is rejected, in favor of
# the architecture's, if the kernel exceeds it or if it is out of range: several versions of the
# profiler's benchmark use a half-rate matrix instruction or miscount its operations.
vendor: amd
quantities:
  - {id: roof.min_ratio, value: 0.55}
  - {id: roof.max_ratio, value: 1.05}
  # Later versions of the benchmark measure FP32 with packed instructions.
  - {id: measured_fp32.packed, value: $roofline.FP32Flops if $roofline.FP32Flops > roof.max_ratio * valu_peak.unpacked else None}
  - {id: measured_fp32.unpacked, value: None if has(measured_fp32.packed) else $roofline.FP32Flops}

  - {id: roof.fp32.rate, value: flops.f32 / duration}
  - {id: roof.fp32.theoretical, value: valu_peak.unpacked}
  - id: roof.fp32.rejected
    value: >-
      largest(min(roof.fp32.rate, roof.fp32.theoretical) > roof.max_ratio * measured_fp32.unpacked,
      measured_fp32.unpacked < roof.min_ratio * roof.fp32.theoretical, false)

  - {id: roof.fp32_packed.theoretical, value: valu_peak.packed}
  - id: roof.fp32_packed.rejected
    value: >-
      largest(roof.fp32.rate > roof.max_ratio * measured_fp32.packed,
      measured_fp32.packed < roof.min_ratio * roof.fp32_packed.theoretical,
      measured_fp32.packed > roof.max_ratio * roof.fp32_packed.theoretical, false)

  - {id: roof.fp64.rate, value: flops.f64 / duration}
  - {id: roof.fp64.theoretical, value: cu_rate * gpu.valu_fp64}
  - id: roof.fp64.rejected
    value: >-
      largest(roof.fp64.rate > roof.max_ratio * $roofline.FP64Flops,
      $roofline.FP64Flops < roof.min_ratio * roof.fp64.theoretical,
      $roofline.FP64Flops > roof.max_ratio * roof.fp64.theoretical, false)

  - {id: roof.fp16.rate, value: flops.f16 / duration}
  - {id: roof.fp16.theoretical, value: cu_rate * gpu.valu_fp16_packed}
  - id: roof.fp16.rejected
    value: >-
      largest(roof.fp16.rate > roof.max_ratio * $roofline.FP16Flops,
      $roofline.FP16Flops < roof.min_ratio * roof.fp16.theoretical,
      $roofline.FP16Flops > roof.max_ratio * roof.fp16.theoretical, false)

  - {id: roof.tensor.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F16 / duration}
  - {id: roof.tensor.theoretical, value: cu_rate * gpu.mfma_f16}
  - id: roof.tensor.rejected
    value: >-
      largest(roof.tensor.rate > roof.max_ratio * $roofline.MFMAF16Flops,
      $roofline.MFMAF16Flops < roof.min_ratio * roof.tensor.theoretical,
      $roofline.MFMAF16Flops > roof.max_ratio * roof.tensor.theoretical, false)

  - {id: roof.tensor_bf16.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_BF16 / duration}
  - {id: roof.tensor_bf16.theoretical, value: cu_rate * gpu.mfma_bf16}
  - id: roof.tensor_bf16.rejected
    value: >-
      largest(roof.tensor_bf16.rate > roof.max_ratio * $roofline.MFMABF16Flops,
      $roofline.MFMABF16Flops < roof.min_ratio * roof.tensor_bf16.theoretical,
      $roofline.MFMABF16Flops > roof.max_ratio * roof.tensor_bf16.theoretical, false)

  - {id: roof.tensor_wide.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F32 / duration}
  - {id: roof.tensor_wide.theoretical, value: cu_rate * gpu.mfma_f32}
  - id: roof.tensor_wide.rejected
    value: >-
      largest(roof.tensor_wide.rate > roof.max_ratio * $roofline.MFMAF32Flops,
      $roofline.MFMAF32Flops < roof.min_ratio * roof.tensor_wide.theoretical,
      $roofline.MFMAF32Flops > roof.max_ratio * roof.tensor_wide.theoretical, false)

  - {id: roof.tensor_fp64.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F64 / duration}
  - {id: roof.tensor_fp64.theoretical, value: cu_rate * gpu.mfma_f64}
  - id: roof.tensor_fp64.rejected
    value: >-
      largest(roof.tensor_fp64.rate > roof.max_ratio * $roofline.MFMAF64Flops,
      $roofline.MFMAF64Flops < roof.min_ratio * roof.tensor_fp64.theoretical,
      $roofline.MFMAF64Flops > roof.max_ratio * roof.tensor_fp64.theoretical, false)

  - {id: roof.tensor_fp8.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F8 / duration}
  - {id: roof.tensor_fp8.theoretical, value: cu_rate * gpu.mfma_f8}
  - id: roof.tensor_fp8.rejected
    value: >-
      largest(roof.tensor_fp8.rate > roof.max_ratio * $roofline.MFMAF8Flops,
      $roofline.MFMAF8Flops < roof.min_ratio * roof.tensor_fp8.theoretical,
      $roofline.MFMAF8Flops > roof.max_ratio * roof.tensor_fp8.theoretical, false)

  - {id: roof.tensor_fp4.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_F6F4 / duration}
  - {id: roof.tensor_fp4.theoretical, value: cu_rate * gpu.mfma_f6f4}
  - id: roof.tensor_fp4.rejected
    value: >-
      largest(roof.tensor_fp4.rate > roof.max_ratio * $roofline.MFMAF6F4Flops,
      $roofline.MFMAF6F4Flops < roof.min_ratio * roof.tensor_fp4.theoretical,
      $roofline.MFMAF6F4Flops > roof.max_ratio * roof.tensor_fp4.theoretical, false)

  - {id: roof.tensor_int8.rate, value: 512 * SQ_INSTS_VALU_MFMA_MOPS_I8 / duration}
  - {id: roof.tensor_int8.theoretical, value: cu_rate * gpu.mfma_i8}
  - id: roof.tensor_int8.rejected
    value: >-
      largest(roof.tensor_int8.rate > roof.max_ratio * $roofline.MFMAI8Ops,
      $roofline.MFMAI8Ops < roof.min_ratio * roof.tensor_int8.theoretical,
      $roofline.MFMAI8Ops > roof.max_ratio * roof.tensor_int8.theoretical, false)

  - {id: roof.dram.rate, value: dram_bytes / duration}
  - {id: roof.dram.theoretical, value: $hbm_bw}
  - id: roof.dram.rejected
    value: >-
      largest(roof.dram.rate > roof.max_ratio * $roofline.HBMBw, false)

  - {id: roof.l2.rate, value: (l2_read_bytes + l2_write_bytes) / duration}
  - {id: roof.l2.theoretical, value: l2_peak}
  - id: roof.l2.rejected
    value: >-
      largest(roof.l2.rate > roof.max_ratio * $roofline.L2Bw, false)

  - {id: roof.l1.rate, value: l1_bytes / duration}
  - {id: roof.l1.theoretical, value: cu_rate * gpu.l1_line}
  - id: roof.l1.rejected
    value: >-
      largest(roof.l1.rate > roof.max_ratio * $roofline.L1Bw, false)

  - id: roof.rejected_in_use
    value: >-
      largest(roof.fp32.rejected and roof.fp32.rate > 0,
      roof.fp32_packed.rejected and roof.fp32.rate > 0,
      roof.fp64.rejected and roof.fp64.rate > 0,
      roof.fp16.rejected and roof.fp16.rate > 0,
      roof.tensor.rejected and roof.tensor.rate > 0,
      roof.tensor_bf16.rejected and roof.tensor_bf16.rate > 0,
      roof.tensor_wide.rejected and roof.tensor_wide.rate > 0,
      roof.tensor_fp64.rejected and roof.tensor_fp64.rate > 0,
      roof.tensor_fp8.rejected and roof.tensor_fp8.rate > 0,
      roof.tensor_fp4.rejected and roof.tensor_fp4.rate > 0,
      roof.tensor_int8.rejected and roof.tensor_int8.rate > 0,
      roof.dram.rejected and roof.dram.rate > 0,
      roof.l2.rejected and roof.l2.rate > 0,
      roof.l1.rejected and roof.l1.rate > 0, false)
