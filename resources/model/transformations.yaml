# How each remedy changes a kernel's work: what it saves, and what it costs. A rule or remedy names
# one of these as its `transformation`; docs/configuration.md describes the keys.
quantities:
  - {id: loop_iterations, value: "first(code.loop.iterations, instructions_per_warp / 20, 8)"}
  - {id: instructions_per_warp, value: instructions / warps_launched}
  - {id: tile_reuse, value: "max(1, min(first(reuse, 8), 8))"}
  - {id: stages_narrow_loads, value: "first(code.staging.bits <= 32, false)"}
  - {id: has_narrow_copies, value: "first(code.async_copies.bits <= 64, false)"}
  # In shared memory, most atomics are compare-and-swap loops, which a warp repeats for each thread.
  - {id: atomic_attempts, value: 32 if atomics_in_shared and code.atomics.in_loop >= 50 else 1}
  # Traffic is divided among loads by their bytes. A second pass that causes more of the waits than
  # that has more of the misses, up to as many as the first pass.
  - {id: other_loads_traffic, value: "min(1, (1 - min(0.5, code.reread.time / code.global_loads.time)) / (1 - code.reread.load_share / 100))"}
  - {id: stage_count_or_two, value: "first(loop.stages, 2)"}
  - {id: l1_load_hit_rate, unit: "%", value: 100 - 100 * work.l1_miss_fraction if has(l1_hit_rate) else None}

transformations:
  # Global memory
  - id: coalesce
    effects:
      - {on: uncoalesced, excess: 0}
  - id: coalesce_partly
    effects:
      - {on: uncoalesced, excess: 0.4}
  - id: align_copies
    effects:
      - {on: [uncoalesced, conflicts], excess: 0}
  - id: widen_strided
    effects:
      - {on: uncoalesced, excess: 0, instructions: 1 / code.uncoalesced.group, waits: 1 / code.uncoalesced.group}
  - id: stage_tile
    effects:
      - {on: uncoalesced, excess: 0}
      - {on: uncoalesced, add: shared_store}
      - {on: uncoalesced, add: shared_load}
      - {on: uncoalesced, add: integer, count: 4}
      - {on: uncoalesced, add: barrier, count: 0.25}
      - {when: not matrix_kernel, extra_shared_bytes: 4 * block_size}
  - id: keep_in_register
    effects:
      - {on: repeated, all: 1 / loop_iterations}
      # Without code, each store stands for one reload.
      - {when: not code.repeated.count > 0 or not has(code.repeated.count), on: global_stores, all: 1 / loop_iterations}
      - {when: not code.repeated.count > 0 or not has(code.repeated.count), on: global_loads, all: "1 - min(0.9, store_requests / load_requests)"}
  - id: hoist_load
    effects:
      - {on: repeated, all: 1 / loop_iterations}
  - id: constant_memory
    effects:
      - {on: common_loads, add: constant_load, waits: 0.5}
      - {on: common_loads, all: 0}
  - id: tile_in_shared
    because: L1 already serves {l1_load_hit_rate} of these loads, and shared loads take the same data path.
    effects:
      - {on: global_loads, in: hot_loop, add: shared_load}
      - {on: global_loads, in: hot_loop, add: shared_store, count: 1 / tile_reuse}
      - {on: global_loads, in: hot_loop, add: integer, count: 6 / tile_reuse}
      - {on: global_loads, in: hot_loop, add: barrier, count: 1 / tile_reuse}
      - {on: global_loads, in: hot_loop, instructions: 1 / tile_reuse, l1: 1 / tile_reuse, l2: "max(1 / tile_reuse, work.l2_miss_fraction)", waits: 1 / tile_reuse}
      - {extra_shared_bytes: 8 * block_size}
  - id: vectorize
    sizes: [2, 4, 8]
    when: size * first(code.narrow_loads.bits, code.staging.bits, 32) <= 128
    label: Elements per access
    effects:
      - {when: not stages_narrow_loads, on: narrow_loads, instructions: 1 / size, waits: 1 / size}
      - {when: stages_narrow_loads, on: [narrow_loads, staging], instructions: 1 / size, waits: 1 / size}
      # Only 16-byte copies bypass L1; narrower ones are written to it and read again.
      - {when: has_narrow_copies and size * code.async_copies.bits >= 128, on: async_copies, l1: 1 / 3}
      # Each access had its own address and bounds check.
      - {on: overhead, in: hot_loop, instructions: "1 - (1 - 1 / size) * first(code.narrow_loads.load_share, 100) / 200"}
      - {when: stages_narrow_loads, on: shared_stores, instructions: 1 / size}
      - {when: not has_hot_loop and not matrix_kernel, blocks: 1 / size}
      - {when: not stages_narrow_loads and not has_narrow_copies, extra_registers: size}
  - id: tile_for_l1
    effects:
      - {on: global_loads, l2: "max(0.5, 1 / reuse)", waits: "max(0.75, 1 / reuse)"}
      - {on: global_loads, add: integer}
  - id: square_blocks
    effects:
      - {on: global_loads, l2: "max(0.6, 1 / reuse)", waits: "max(0.8, 1 / reuse)"}
  - id: group_blocks
    effects:
      # A miss also takes L2's time to fill the line.
      - {on: [global_loads, async_copies, bulk_copies], dram: 1 - refetched_share / 200, l2: 1 - work.l2_miss_fraction * refetched_share / 200, waits: 1 - work.l2_miss_fraction * refetched_share / 400}
  - id: single_pass
    effects:
      - {on: reread, all: 0}
      - {on: global_loads, l2: other_loads_traffic, dram: other_loads_traffic}
      - {extra_registers: 8}
  - id: whole_lines
    effects:
      - {on: global_loads, dram: 1 - unasked_reads / 150}
  - id: narrower_storage
    effects:
      - {on: [global_loads, global_stores], add: integer}
      - {on: [global_loads, global_stores], l2: 0.5, dram: 0.5}
  - id: fewer_global_accesses
    effects:
      - {on: global_loads, in: hot_loop, instructions: 0.75, l1: 0.75, waits: 0.75}
      - {extra_registers: 4}
  - id: fewer_page_misses
    effects:
      - {on: global_loads, waits: 1 - tlb_miss_rate / 200}
  - id: pad_for_l1_sets
    effects:
      - {on: [global_loads, global_stores], l1: 1 - l1_set_conflict_rate / 100}
  - id: pad_for_l2_banks
    effects:
      - {on: [global_loads, global_stores], l2: 1 - l2_bank_conflict_rate / 100}
  - id: longer_runs
    effects:
      - {on: global_loads, waits: 1 - work.l2_miss_fraction / 3}
  - id: remove_spills
    effects:
      - {on: local, all: 0}
  - id: raise_register_cap
    effects:
      - {on: local, all: 0}
      - {extra_registers: "min(32, occupancy.max_registers - registers)"}
  - id: smaller_register_tile
    effects:
      - {on: local, all: 0}
      - {on: shared_loads, in: hot_loop, all: 1.4}
  - id: combine_atomics
    effects:
      - {on: atomics, add: shuffle, count: 5 / atomic_attempts}
      - {on: atomics, add: float, count: 5 / atomic_attempts}
      - {on: atomics, all: 1 / 32}
      - {when: atomic_attempts > 1 and code.atomics.per_iteration > 0 and code.loop.instructions <= 16, in: hot_loop, all: 1 / 32}
      # The other warps wait for the last one to succeed.
      - {when: atomic_attempts > 1, on: barriers, waits: 0.25}
  - id: privatize_atomics
    effects:
      - {on: atomics, add: shared_store, count: 2}
      - {on: atomics, all: 1 / 4}
      - {extra_shared_bytes: 1024}

  # Arithmetic and control flow
  - id: regroup_threads
    effects:
      - {on: divergent, excess: 0.3}
  - id: whole_warps
    effects:
      - {block_size: 128}
  - id: use_float
    effects:
      - {on: fp64, add: float, waits: 0}
      - {on: fp64, all: 0}
  - id: float_literals
    effects:
      - {on: fp64, add: float, waits: 0}
      - {on: [fp64, conversions], all: 0}
  - id: cheaper_function
    effects:
      - {on: called_math, all: 0.3}
  - id: remove_division
    effects:
      - {on: division, all: 0.15}
  - id: use_tensor_cores
    effects:
      - {on: arithmetic, in: hot_loop, add: tensor, count: 1 / 64}
      - {on: arithmetic, in: hot_loop, all: 1 / 16}
      - {on: shared_loads, in: hot_loop, all: 0.5}
      - {extra_registers: 16}
  - id: fp16_accumulation
    effects:
      - {on: wide_accumulation, add: float, count: 0.5, waits: 0}
      - {on: wide_accumulation, pipe: 0.5}
  - id: overlap_epilogue
    effects:
      - {on: epilogue, waits: 0.3, delays: 0.5}
  - id: share_tiles
    effects:
      - {on: [async_copies, bulk_copies], l2: 0.8, dram: 0.6, waits: 0.8}
  - id: deeper_pipeline
    effects:
      - {on: [async_copies, bulk_copies, copy_waits], waits: stage_count_or_two / (stage_count_or_two + 1)}
      - {shared_bytes: (stage_count_or_two + 1) / stage_count_or_two}
  - id: keep_mma_in_flight
    effects:
      - {on: async_matrix, waits: 0.7}
  - id: fragments_ahead
    effects:
      - {on: shared_loads, in: hot_loop, waits: 0.5}
      - {extra_registers: "min(16, occupancy.max_registers - registers)"}
  - id: double_buffer
    effects:
      - {on: staging, waits: 0.3}
      - {shared_bytes: 2, extra_registers: "min(16, occupancy.max_registers - registers)"}
  - id: async_copy
    sizes: [1, 2]
    label: Buffers
    effects:
      - {on: staging, waits: 0.6 if size == 1 else 0.15}
      - {on: shared_stores, in: hot_loop, instructions: 0.25}
      - {on: staging, add: integer, count: 2}
      - {shared_bytes: size}
  - id: deeper_prefetch
    effects:
      - {on: staging, waits: 0.3}
      - {on: shared_stores, in: hot_loop, instructions: 0.25}
  - id: fewer_overhead_instructions
    effects:
      - {on: overhead, in: hot_loop, instructions: 0.6}
  - id: fewer_special_functions
    effects:
      - {on: [special, conversions], all: 0.5}
  - id: unroll
    sizes: [2, 4]
    when: size <= loop_iterations
    label: Unroll factor
    effects:
      - {on: [global_loads, shared_loads, special, fp64], in: hot_loop, waits: 1 / size}
      - {on: arithmetic, in: hot_loop, delays: 1 / size}
      - {on: overhead, in: hot_loop, instructions: 0.8 + 0.2 / size}
      - {extra_registers: "min((size - 1) * (2 + first(loop.loads_in_flight, 2)), occupancy.max_registers - registers)"}
  # The model has no term for these stalls, so they count as their share of the waiting.
  - id: smaller_code
    effects:
      - {waits: "1 - first(stall.no_instruction, 100 - instruction_hit_rate) / 200", delays: "1 - first(stall.no_instruction, 100 - instruction_hit_rate) / 200"}
  - id: narrower_fence
    effects:
      - {on: fences, waits: 0.2}
  - id: store_early
    effects:
      - {on: global_stores, waits: 0.5}
  - id: global_table
    effects:
      - {waits: 1 - stall.imc_miss / 200}

  # The launch
  - id: more_blocks
    sizes: [2, 4, 8, 16, 32]
    when: size <= loop_iterations
    label: Blocks for each present one
    effects:
      - {in: outside_hot_loop, on: [overhead, barriers, shuffles, shared_reduction], all: size}
      - {blocks: size, imbalance: 1 / size}
  - id: batch
    sizes: [2, 4, 8]
    label: Problems per launch
    effects:
      - {blocks: size}
  - id: fewer_registers
    sizes: [0.95, 0.85, 0.75, 0.6]
    when: size * registers >= 24
    label: Fraction of the registers
    because: The grid makes {waves} waves.
    effects:
      - {registers: size}
  - id: less_shared
    sizes: [0.75, 0.6, 0.5]
    label: Fraction of the shared memory
    effects:
      - {on: barriers, all: 1 / size}
      - {shared_bytes: size}
  - id: block_size
    sizes: [128, 256, 64, 512]
    # The threads of a block that stages tiles are its tile.
    when: size != block_size and not first(code.staging.in_loop >= 50, false)
    label: Block size
    effects:
      - {block_size: size}
  - id: smaller_blocks
    sizes: [512, 256, 128]
    when: size < block_size and not first(matrix_kernel and waves <= 1, false)
    label: Block size
    effects:
      # A smaller tile is reused less.
      - {when: code.staging.in_loop >= 50, on: staging, all: (block_size / size) ** 0.5}
      - {block_size: size}
  - id: coarsen
    sizes: [2, 4]
    label: Elements per thread
    effects:
      - {on: [shared_reduction, barriers, shuffles], all: 1 / size}
      # A thread's loops run once for each of its elements, one after another.
      - {when: not has_hot_loop, on: overhead, instructions: 0.5 + 0.5 / size}
      - {when: not has_hot_loop, on: global_loads, waits: 1 / size}
      - {on: overhead, in: outside_hot_loop, instructions: 0.5 + 0.5 / size}
      - {on: global_loads, in: outside_hot_loop, waits: 1 / size}
      - {blocks: 1 / size, extra_registers: size}
  - id: whole_waves
    effects:
      - {blocks: floor(waves) / waves}
  - id: balance
    effects:
      - {imbalance: 0.2}
  - id: spread_addresses
    effects:
      - {on: [global_loads, global_stores, atomics], waits: 1 - idle.most / 100}

  # Shared memory and barriers
  - id: pad
    effects:
      - {on: conflicts, excess: 0}
      - {shared_bytes: 1 + code.conflicts.padding / code.conflicts.row_bytes}
  - id: swizzle
    effects:
      - {on: conflicts, excess: 0}
      - {on: conflicts, add: integer}
  - id: widen_shared
    effects:
      - {on: shared_loads, instructions: "max(0.25, first(code.shared_loads.bits, 32) / 128)", waits: 0.5}
      # The operands of an outer product are broadcasts, of which a wavefront carries several.
      - {when: loop.accumulators >= 4 and code.shared_loads.bits <= 32, on: shared_loads, in: hot_loop, l1: 0.5}
  - id: register_tile
    sizes: [2, 4, 8]
    label: Results per thread, as a factor
    when: registers + size * first(loop.accumulators, 1) <= occupancy.max_registers and first(loop.accumulators > 0, true)
    effects:
      - {on: [shared_loads, global_loads, shared_stores, barriers], in: hot_loop, all: size ** -0.5}
      - {on: overhead, in: hot_loop, instructions: size ** -0.5}
      - {blocks: 1 / size, shared_bytes: size ** 0.5, extra_registers: "size * first(loop.accumulators, 1)"}
  - id: shuffle_reduction
    effects:
      - {on: shared_reduction, add: shuffle, count: 0.05, waits: 1}
      - {on: shared_reduction, all: 0.3}
  - id: larger_tile
    effects:
      - {on: [staging, barriers], waits: 0.5}
      - {when: matrix_kernel or reuse >= limits.high_reuse, on: [staging, async_copies, shared_stores, barriers], all: 0.5}
      - {on: overhead, instructions: 0.7}
      - {blocks: 0.25, shared_bytes: 2}
  - id: fewer_barriers
    effects:
      - {on: barriers, all: 0.5}
      - {shared_bytes: 2}
  - id: split_barrier
    effects:
      - {on: barriers, add: integer, count: 4}
      - {on: barriers, waits: 0.5}
