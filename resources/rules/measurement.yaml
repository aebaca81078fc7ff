# Doubts about a measurement, for every GPU.
checks:
  - id: short_kernel
    when: too_short
    text: At {duration}, the kernel is too short to judge well. Start-up and cold caches weigh on every figure.
  - id: above_peak
    when: busiest_unit > limits.above_peak
    text: A unit is at {busiest_unit} of its peak, which cannot be. The device description may be wrong, or the passes disagree.
