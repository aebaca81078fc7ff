# The cycles that each level adds to a load. They were measured by the DrGPU project, and for Ada and
# Blackwell by markdewing/AI_kernels. A GPU that is not listed takes the nearest entry, and the
# latency chain says so.
vendor: nvidia
gpus:
  - id: Volta/Turing
    matches: [7.0, 7.2, 7.5]
    facts: {l1_latency: 28, l2_latency: 200, dram_latency: 250}
  - id: A100
    matches: [8.0]
    facts: {l1_latency: 34, l2_latency: 275, dram_latency: 290}
  - id: H100
    matches: [9.0]
    facts: {l1_latency: 23, l2_latency: 160, dram_latency: 379}
  - id: RTX 4090
    matches: [8.9]
    facts: {l1_latency: 40, l2_latency: 256, dram_latency: 340}
  - id: B200
    matches: [10.0]
    facts: {l1_latency: 40, l2_latency: 255, dram_latency: 565}
  - id: RTX 5090
    matches: [12.0]
    facts: {l1_latency: 44, l2_latency: 316, dram_latency: 576}
