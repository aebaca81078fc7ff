vendor: amd
memory:
  - {id: sm, label: CU}
  - {id: shared, label: LDS}
  - {id: l1, label: Vector L1 cache}
  - {id: dram, label: HBM}
  - {id: address, label: Texture Addresser (TA), utilization: address_utilization, figures: [lookups_per_request]}
  - {id: shared_read, utilization: shared_utilization, figures: [lds_bytes]}
  - {id: shared_write, utilization: shared_utilization, figures: [shared_instructions]}
  - {id: l1_read, from: address, utilization: address_utilization * load_requests / TA_TOTAL_WAVEFRONTS_sum, figures: [load_requests]}
  - {id: l1_write, to: address, utilization: address_utilization * store_requests / TA_TOTAL_WAVEFRONTS_sum, figures: [store_requests]}
  - {id: address_read, from: l1, to: address, utilization: l1_utilization * TCP_TOTAL_READ_sum / TCP_TOTAL_ACCESSES_sum}
  - {id: address_write, from: address, to: l1, utilization: l1_utilization * TCP_TOTAL_WRITE_sum / TCP_TOTAL_ACCESSES_sum}
  - {id: l2_read, utilization: l2_utilization * TCC_READ_sum / TCC_REQ_sum}
  - {id: l2_write, utilization: l2_utilization * TCC_WRITE_sum / TCC_REQ_sum}

quantities:
  - {id: lds_bytes, label: "Bytes, both ways", unit: bytes, value: lds_bytes_moved}

# The peaks that roofline.csv measured, else the architecture's; see quantities/amd/roofs.yaml.
roofs:
  - id: fp32
    label: FP32 (unpacked)
    side: compute
    peak: 1e9 * first(None if roof.fp32.rejected else measured_fp32.unpacked, roof.fp32.theoretical)
    rate: 1e9 * roof.fp32.rate
  - id: fp32_packed
    label: FP32 (packed)
    side: compute
    peak: 1e9 * first(None if roof.fp32_packed.rejected else measured_fp32.packed, roof.fp32_packed.theoretical)
    # The counters do not tell packed from unpacked operations, so all points are on the roof above.
    rate: 0 * roof.fp32.rate
  - id: fp64
    label: FP64
    side: compute
    peak: 1e9 * first(None if roof.fp64.rejected else $roofline.FP64Flops, roof.fp64.theoretical)
    rate: 1e9 * roof.fp64.rate
  - id: fp16
    label: FP16
    side: compute
    optional: true
    peak: 1e9 * first(None if roof.fp16.rejected else $roofline.FP16Flops, roof.fp16.theoretical)
    rate: 1e9 * roof.fp16.rate
  - id: tensor
    label: Matrix FP16
    side: compute
    peak: 1e9 * first(None if roof.tensor.rejected else $roofline.MFMAF16Flops, roof.tensor.theoretical)
    rate: 1e9 * roof.tensor.rate
  - id: tensor_bf16
    label: Matrix BF16
    side: compute
    optional: true
    peak: 1e9 * first(None if roof.tensor_bf16.rejected else $roofline.MFMABF16Flops, roof.tensor_bf16.theoretical)
    rate: 1e9 * roof.tensor_bf16.rate
  - id: tensor_wide
    label: Matrix FP32
    side: compute
    peak: 1e9 * first(None if roof.tensor_wide.rejected else $roofline.MFMAF32Flops, roof.tensor_wide.theoretical)
    rate: 1e9 * roof.tensor_wide.rate
  - id: tensor_fp64
    label: Matrix FP64
    side: compute
    optional: true
    peak: 1e9 * first(None if roof.tensor_fp64.rejected else $roofline.MFMAF64Flops, roof.tensor_fp64.theoretical)
    rate: 1e9 * roof.tensor_fp64.rate
  - id: tensor_fp8
    label: Matrix FP8
    side: compute
    optional: true
    peak: 1e9 * first(None if roof.tensor_fp8.rejected else $roofline.MFMAF8Flops, roof.tensor_fp8.theoretical)
    rate: 1e9 * roof.tensor_fp8.rate
  - id: tensor_fp4
    label: Matrix FP6/FP4
    side: compute
    optional: true
    peak: 1e9 * first(None if roof.tensor_fp4.rejected else $roofline.MFMAF6F4Flops, roof.tensor_fp4.theoretical)
    rate: 1e9 * roof.tensor_fp4.rate
  - id: tensor_int8
    label: Matrix INT8
    side: compute
    optional: true
    peak: 1e9 * first(None if roof.tensor_int8.rejected else $roofline.MFMAI8Ops, roof.tensor_int8.theoretical)
    rate: 1e9 * roof.tensor_int8.rate
  - id: dram
    label: HBM
    side: memory
    peak: 1e9 * first(None if roof.dram.rejected else $roofline.HBMBw, roof.dram.theoretical)
    rate: 1e9 * roof.dram.rate
  - id: l2
    label: L2
    side: memory
    peak: 1e9 * first(None if roof.l2.rejected else $roofline.L2Bw, roof.l2.theoretical)
    rate: 1e9 * roof.l2.rate
  - id: l1
    label: L1
    side: memory
    peak: 1e9 * first(None if roof.l1.rejected else $roofline.L1Bw, roof.l1.theoretical)
    rate: 1e9 * roof.l1.rate

phrases:
  - id: roof_source
    cases:
      - when: roof.rejected_in_use
        text: "A peak that the profiler measured is implausible, so the architecture's is shown for it. {packed_note}"
      - when: has($roofline.HBMBw)
        text: "The roofs are the peaks that the profiler measured on this GPU, or the architecture's where it measured no plausible one. {packed_note}"
      - text: "The workload has no measured peaks, so the roofs are the architecture's, at its maximum clock. {packed_note}"
  - id: packed_note
    cases:
      - when: gpu.packed_counted_once
        text: On MI200, the counters count a packed instruction (v_pk_*) once, so packed FP32 and FP16 code is plotted at half of its FLOP/s.
      - when: has(gpu.valu_fp32_packed)
        text: Only packed instructions (v_pk_*) reach the packed FP32 roof.
