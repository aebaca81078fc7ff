# What one CDNA CU can do in a cycle, in the units of nvidia_capacities.yaml. A SIMD takes four cycles
# for a wave, and the Texture Addresser four lanes a cycle. Latencies are the cycles that each level
# adds, rounded from the averages that the counters report for lightly loaded kernels.
vendor: amd
quantities:
  - {id: capacity.fma, value: 1}
  - {id: capacity.alu, value: 1}
  - {id: capacity.tensor, value: 0.125}
  - {id: capacity.lsu, value: 0.125}
  - {id: capacity.l1, value: gpu.l1_line / 128}
  - {id: capacity.lds, value: 0.5}
  - {id: capacity.l2, value: 1}
  - {id: capacity.dram, value: 0.25}
  - {id: model.shared_latency, value: 64}
  - {id: model.l1_latency, value: 120}
  - {id: model.l2_latency, value: 200 if cdna else None}
  - {id: model.dram_latency, value: 350}
