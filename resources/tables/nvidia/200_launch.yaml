vendor: nvidia
tables:
  - id: 201
    panel: Launch and Occupancy
    title: Launch
    rows:
      - name: Grid Size
        value: grid_blocks
        level: blocks
        about: Blocks in the whole grid.
      - name: Block Size
        value: block_size
        level: threads
        about: Threads in one block.
      - name: Warps
        value: warps_launched
        level: warps
        about: Warps that were started.
      - name: Registers per Thread
        value: registers
        level: registers
        about: Vector registers of each thread.
      - name: Static Shared Memory
        value: launch__shared_mem_per_block_static
        level: B
        about: Shared memory of one block.
      - name: Dynamic Shared Memory
        value: launch__shared_mem_per_block_dynamic
        level: B
        about: Shared memory of one block.
      - name: Shared Memory Configuration
        value: launch__shared_mem_config_size
        level: B
        about: The part of an SM's L1 that is set aside as shared memory.
      - name: Waves of Blocks
        value: waves
        level: waves
        about: How many times the grid fills the GPU.

  - id: 202
    panel: Launch and Occupancy
    title: Occupancy
    rows:
      - name: Theoretical Occupancy
        value: theoretical_occupancy
        percent: of_peak
        about: The share of warp slots that registers, shared memory and block size let this kernel use.
      - name: Achieved Occupancy
        value: achieved_occupancy
        percent: of_peak
        about: The share of warp slots that were in use.
      - name: Active Warps per SM
        value: active_warps
        ratio: warps
        about: Warps that were resident, on average.
      - name: "Block Limit: Registers"
        value: limit.registers
        level: blocks
        about: Blocks that fit on an SM if only this resource counted.
      - name: "Block Limit: Shared Memory"
        value: limit.shared
        level: blocks
        about: Blocks that fit on an SM if only this resource counted.
      - name: "Block Limit: Warps"
        value: limit.warps
        level: blocks
        about: Blocks that fit on an SM if only this resource counted.
      - name: "Block Limit: SM"
        value: limit.blocks
        level: blocks
        about: Blocks that fit on an SM if only this resource counted.
