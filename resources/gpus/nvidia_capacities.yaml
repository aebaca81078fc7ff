# What one SM can do in a cycle, by compute capability: warp instructions of a pipe (NVIDIA's
# programming guide, "Arithmetic Instructions"), wavefronts of L1, and sectors of L2 and DRAM. The
# time model uses them for work that a report did not measure, and for work that a change adds.
vendor: nvidia
quantities:
  - {id: capacity.issue, value: 4}
  - {id: capacity.fma, value: 2 if capability <= 8 else 4}
  - {id: capacity.alu, value: 2}
  - {id: capacity.fp64, value: 1 / 16 if slow_fp64 else 1 if capability < 9 else 2}
  - {id: capacity.tensor, value: 0.5 if not slow_fp64 else 0.25}
  - {id: capacity.xu, value: 0.5}
  - {id: capacity.other_pipes, value: 1}
  - {id: capacity.lsu, value: 0.5 if slow_fp64 or capability < 8 else 1}
  - {id: capacity.l1, value: 0.5 if capability == 7.5 else 1}
  - {id: capacity.l2, value: 1}
  - {id: capacity.dram, value: [dram__bytes.sum.peak_sustained * dram__cycles_elapsed.avg.per_second / (32 * sm_count * model.clock), 0.25]}
  - {id: capacity.atomics, value: 0.5}
  - {id: model.shared_latency, value: 26}
  - {id: model.l1_latency, value: gpu.l1_latency}
  - {id: model.l2_latency, value: gpu.l2_latency}
  - {id: model.dram_latency, value: gpu.dram_latency}
