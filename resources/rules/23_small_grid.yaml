rules:
  - id: small_grid
    transformation: more_blocks
    when: waves < 1
    evidence: [waves, grid_blocks, sm_count, blocks_per_sm]
    lines: none
    chart: waves
    title: The grid is too small to fill the GPU
    text: The grid fills {last_wave_fill} of the GPU's capacity for resident blocks.
    advice: Launch more blocks with less work each, split a long loop across blocks, or batch several problems into one launch. Otherwise, overlap other work on another stream.
    caveat: It does not help if the problem has no more parallelism.
    before: kernel<<<rows, 256>>>(out, in, n);
    after: kernel<<<dim3(rows, splits), 256>>>(out, in, n);  // blockIdx.y selects a part of the row
    remedies:
      - id: split_loop
        when: code.loop.iterations >= 2
        advice: Each thread runs its hot loop {code.loop.iterations} times. Split those iterations across more blocks; {blocks_per_sm} fit on each of the {sm_count} SMs.
        caveat: A reduction then needs atomics or a second kernel.
        before: kernel<<<rows, 256>>>(out, in, n);
        after: kernel<<<dim3(rows, splits), 256>>>(out, in, n);  // blockIdx.y selects a part of the row
      - id: batch
        transformation: batch
        when: code.loop.weight == 0
        advice: The threads have no long loop to split. Batch several problems into one launch, or fuse this kernel with the previous or next one.
        before: for (int k = 0; k < batch; ++k) kernel<<<blocks, 256>>>(in + k * n, n);
        after: |
          // the kernel adds blockIdx.y * n to the pointer
          kernel<<<dim3(blocks, batch), 256>>>(in, n);
      - {id: more_blocks}
      - {id: more_blocks, for: triton, before: "grid = (rows,)", after: "grid = (rows, triton.cdiv(cols, BLOCK))"}
      - {id: batch, transformation: batch, for: caller, advice: "The call is too small for this GPU. Batch several into one, or run them on several streams or in a graph."}

nvidia:
  rules:
    - {id: small_grid, unless: specialized and grid_blocks >= limits.unit_attainable / 100 * sm_count, because: "{specialized_kernel}"}

amd:
  rules:
    - {id: small_grid, unless: specialized, because: "{specialized_kernel}"}
