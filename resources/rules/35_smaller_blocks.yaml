vendor: nvidia
rules:
  - id: smaller_blocks
    transformation: smaller_blocks
    finding: block_size > 64
    under: [stall.barrier, occupancy]
    when: matters.barrier and block_size > 32 or lone_block
    unless: specialized
    because: "{specialized_kernel}"
    optimized_only: true
    evidence: [stall.barrier, block_size, blocks_per_sm, achieved_occupancy]
    lines: barriers
    chart: occupancy
    title: Barrier stalls
    text: "{block_waits}"
    advice: Use smaller blocks, so that other blocks can run while one waits.
    caveat: A smaller block shares less data through shared memory.
    before: kernel<<<(n + 1023) / 1024, 1024>>>(out, in, n);
    after: kernel<<<(n + 255) / 256, 256>>>(out, in, n);
    remedies:
      - {id: several_blocks, when: lone_block, title: Only one large block is resident per SM, lines: none}
      - id: fewer_barriers
        transformation: fewer_barriers
        when: blocks_per_sm >= 4 or block_size <= 256
        advice: The blocks are already small. Balance the work of their warps between barriers, and use fewer barriers, with a larger step or double buffering.
        before: |
          for (int k = 0; k < n; ++k) {
            loadTile(tile[0], k); __syncthreads();
            compute(tile[0]); __syncthreads();
          }
        after: |
          for (int k = 0; k < n; ++k) {
            loadTile(tile[k % 2], k); __syncthreads();
            compute(tile[k % 2]);
          }
      - {id: smaller_block}
      - {id: fewer_warps, for: triton, advice: "Try fewer warps for each program, so that a reduction crosses fewer of them.", before: num_warps=16, after: num_warps=4}
phrases:
  - id: block_waits
    cases:
      - {when: lone_block, text: "With {block_size}, only one block fits. While it starts, ends or waits at a barrier, nothing else runs on its SM."}
      - {text: "{stall.barrier} of the stalls are at barriers, where {block_size} wait for the slowest warp."}
