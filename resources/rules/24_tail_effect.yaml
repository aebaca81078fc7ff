rules:
  - id: tail_effect
    transformation: whole_waves
    when: waves > 1 and tail_loss >= limits.tail_loss
    evidence: [waves, last_wave_fill, achieved_occupancy, theoretical_occupancy]
    lines: none
    chart: waves
    title: "Tail effect: the last wave of blocks does not fill the GPU"
    text: The grid makes {waves} waves, and the last one is only {last_wave_fill} full. The rest of the GPU idles while it runs.
    advice: Launch a multiple of the number of resident blocks and use a grid-stride loop, or use many more, smaller blocks.
    caveat: The waves are a model, which is less accurate if blocks differ in duration.
    before: kernel<<<(n + 255) / 256, 256>>>(out, in, n);
    after: |
      // the kernel loops: for (; i < n; i += gridDim.x * blockDim.x)
      kernel<<<smCount * blocksPerSm, 256>>>(out, in, n);
    remedies:
      - {id: whole_waves}
      - {id: whole_waves, for: triton}
      - {id: batch_size, for: caller, advice: "Choose a batch or problem size that makes whole waves, or a much larger one."}
limits:
  - {id: tail_loss, value: 5, about: "A last wave counts from this loss (%)"}
quantities:
  - id: tail_loss
    unit: "%"
    value:
      - min(100 * (1 - waves / ceil(waves)), 100 * (1 - achieved_occupancy / theoretical_occupancy))
      - 100 * (1 - waves / ceil(waves))
