# Dense operations of one SM's tensor cores in one cycle, from NVIDIA's architecture whitepapers.
# They give the roofs where a report has no sm__ops_path_tensor counters.
vendor: nvidia
quantities:
  - id: mma_rate.fp16
    value: >-
      None if capability < 7 else 1024 if capability < 8 else 2048 if capability < 8.5 else 1024 if capability < 8.65
      else 2048 if capability < 8.8 else 1024 if capability < 9 else 4096 if capability < 10 else 8192 if capability < 10.5
      else 1024 if floor(capability) == 12 else None
  - {id: mma_rate.tf32, value: mma_rate.fp16 / 2 if capability >= 8 else None}
  - {id: mma_rate.fp64, value: 256 if capability == 9 else 128 if capability == 8 or capability == 10 else None}
  - {id: mma_rate.int8, value: 2 * mma_rate.fp16 if capability > 7 else None}
  - {id: mma_rate.fp8, value: 2 * mma_rate.fp16 if capability > 8.8 else None}
  - {id: mma_rate.fp4, value: 4 * mma_rate.fp16 if capability >= 10 else None}
  - id: tensor_flops
    label: Tensor FLOPs
    value: None if uncounted_tensor_ops else tensor_ops.all * duration / 1e9
