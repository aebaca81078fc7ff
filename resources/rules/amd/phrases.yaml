vendor: amd
phrases:
  - id: limiter
    cases:
      - {when: waves < 1, text: the size of the grid}
      - {when: theoretical_occupancy >= 99, text: blocks that start late or end early}
      - {when: limit.registers <= blocks_per_sm, text: "registers ({registers} for each thread)"}
      - {when: limit.shared <= blocks_per_sm, text: "shared memory ({shared_per_block} for each block)"}
      - {when: limit.registers <= blocks_per_sm, text: registers}
      - {when: limit.shared <= blocks_per_sm, text: shared memory}
      - {when: limit.scalar <= blocks_per_sm, text: scalar registers}
      - {when: has(blocks_per_sm), text: "the block size ({block_size})"}
      - {text: a resource that was not collected}
