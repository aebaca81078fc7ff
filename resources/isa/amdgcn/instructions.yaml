# AMD's instructions, by the names that a disassembly prints; docs/machine-code.md has the syntax.
# The first row that fits counts.
instructions:
  - {names: s_waitcnt s_waitcnt_*cnt s_wait_*cnt, kind: counted_wait, about: Waits until at most so many operations are outstanding.}
  - {names: s_barrier_signal_isfirst, kind: barrier, counters: scalar,
     about: Waits for the other waves of the workgroup (__syncthreads).}
  - {names: s_barrier*, kind: barrier, about: Waits for the other waves of the workgroup (__syncthreads).}
  - {names: s_sleep*, kind: sleep, about: Sleeps for a while.}
  - {names: s_nop s_delay_alu s_waitcnt_depctr s_wait_alu v_nop*, about: Idles until an earlier instruction has its result.}
  - {names: s_endpgm*, kind: control, flow: exit, about: Ends the wave.}
  - {names: s_branch, kind: control, flow: jump, about: Jumps to another instruction.}
  - {names: s_cbranch_*, kind: control, flow: jump, conditional: true, about: Jumps to another instruction.}
  - {names: s_swappc_* s_call_*, kind: control, flow: call, about: Calls a function that was not inlined.}
  - {names: s_setpc_*, kind: control, flow: return, about: Returns to the caller.}
  - {names: s_*_saveexec_*, kind: convergence, pipe: alu, about: "Switches off the threads that skip a branch, and saves which were on."}
  - {names: s_load_* s_buffer_load_*, kind: memory, pipe: other, latency: 100, space: constant, operation: load, counters: scalar,
     about: "Loads one value for the whole wave, such as an argument of the kernel."}
  - {names: s_memtime s_memrealtime s_store_* s_atomic_* s_dcache_* s_buffer_store_* s_buffer_atomic_* s_scratch_* s_gl1_inv,
     kind: memory, pipe: other, latency: 100, counters: scalar,
     about: Goes through the scalar cache.}
  - {names: s_sendmsg* s_get_barrier_state, kind: integer, pipe: alu, counters: scalar, about: &scalar Computes one value for the whole wave.}
  - {names: s_*, kind: integer, pipe: alu, about: *scalar}

  # `counters` follows LLVM's AMDGPUHWEvents.cpp. Before RDNA, `store` is the same counter as `vector`.
  # An atomic that returns nothing counts as a store.
  - {names: global_load_lds_* scratch_load_lds_*, kind: async_copy, pipe: load_store, space: global, operation: copy, counters: vector,
     about: &copy Copies from global memory straight into LDS.}
  - {names: buffer_load_*, with: " lds", kind: async_copy, pipe: load_store, space: global, operation: copy, counters: vector, about: *copy}

  # Targets without scratch instructions reach scratch through the private segment buffer.
  - {names: scratch_load_*, kind: memory, pipe: load_store, space: local, operation: load, counters: vector,
     about: &reload "Loads from scratch: a spilled register, or a thread's own array."}
  - {names: buffer_load_*, private_buffer: true, kind: memory, pipe: load_store, space: local, operation: load, counters: vector, about: *reload}
  - {names: scratch_store_*, kind: memory, pipe: load_store, space: local, operation: store, counters: store,
     about: &spill "Stores to scratch: a spilled register, or a thread's own array."}
  - {names: buffer_store_*, private_buffer: true, kind: memory, pipe: load_store, space: local, operation: store, counters: store, about: *spill}

  - {names: global_load_* buffer_load_* tbuffer_load_*, kind: memory, pipe: load_store, space: global, operation: load, counters: vector,
     about: Loads from global memory.}
  - {names: global_store_* buffer_store_* tbuffer_store_*, kind: memory, pipe: load_store, space: global, operation: store, counters: store,
     about: &store Stores to global memory.}
  - {names: global_atomic_* buffer_atomic_*, kind: memory, pipe: load_store, space: global, operation: atomic, counters: vector,
     about: &atomic Changes a value in memory atomically.}
  - {names: flat_load_*, kind: memory, pipe: load_store, space: generic, operation: load, counters: vector lds,
     about: Loads through a pointer whose kind of memory the compiler did not know.}
  - {names: flat_store_*, kind: memory, pipe: load_store, space: generic, operation: store, counters: store lds,
     about: Stores through a pointer whose kind of memory the compiler did not know.}
  - {names: flat_atomic_*, kind: memory, pipe: load_store, space: generic, operation: atomic, counters: vector lds, about: *atomic}
  - {names: image_store*, kind: memory, pipe: load_store, space: texture, operation: store, counters: store, about: *store}
  - {names: image_atomic_*, kind: memory, pipe: load_store, space: texture, operation: atomic, counters: vector, about: *atomic}
  - {names: image_sample* image_gather* image_msaa_load image_get_lod, kind: memory, pipe: load_store, space: texture, operation: load,
     counters: sample, about: &texture Reads from a texture.}
  - {names: image_bvh*, kind: memory, pipe: load_store, space: texture, operation: load, counters: bvh, about: *texture}
  - {names: image_*, kind: memory, pipe: load_store, space: texture, operation: load, counters: vector, about: *texture}
  - {names: buffer_wbl2 global_inv, kind: fence, counters: vector, about: &cache "Prefetches, writes back or discards cached data."}
  - {names: global_wb global_wbinv, kind: fence, counters: store, about: *cache}
  - {names: buffer_* global_* flat_prefetch_*, kind: fence, about: *cache}

  # These count on expcnt, which only graphics code waits for.
  - {names: ds_param_load ds_direct_load lds_param_load lds_direct_load, kind: memory, pipe: other, latency: 64, space: shared, operation: load, about: Loads from LDS.}
  - {names: ds_read* ds_load*, kind: memory, pipe: other, latency: 64, space: shared, operation: load, counters: lds, about: Loads from LDS.}
  - {names: ds_write* ds_store*, kind: memory, pipe: other, latency: 64, space: shared, operation: store, counters: lds, about: Stores to LDS.}
  - {names: ds_*permute* ds_swizzle*, kind: exchange, pipe: other, latency: 64, counters: lds, about: &exchange Moves values between the threads of the wave.}
  - {names: ds_*, kind: memory, pipe: other, latency: 64, space: shared, operation: atomic, counters: lds, about: *atomic}

  - {names: v_mfma_* v_smfmac_* v_wmma_* v_swmmac_*, kind: matrix, pipe: tensor, latency: 32,
     about: "Multiplies two small matrices on a matrix core, and adds a third."}
  - {names: v_readlane* v_readfirstlane* v_writelane* v_permlane*, kind: exchange, pipe: load_store, about: *exchange}
  - {names: v_mov_* v_accvgpr_* v_cndmask_* v_swap_* v_pk_mov_* v_dual_mov_*, kind: move, pipe: fma, about: Copies a value into a register.}
  - {names: v_cvt_*, kind: conversion, pipe: fma, about: Converts between number formats.}
  - {names: v_*_f64*, kind: float64, pipe: fma, about: &float Computes with floating-point numbers.}
  - {names: v_exp_* v_log_* v_rcp_* v_rsq_* v_sqrt_* v_sin_* v_cos_*, kind: special_function, pipe: fma, cost: 4,
     about: "Approximates a reciprocal, root, exponential, logarithm or sine."}
  - {names: v_*_f32*, kind: float32, pipe: fma, about: *float}
  - {names: v_*_f16* v_*_bf16*, kind: float16, pipe: fma, about: *float}
  - {names: v_*, kind: integer, pipe: fma, about: Computes with integers or bits.}

fields:
  # The bits that each thread moves, by the first word of a name that is listed.
  widths: {byte: 8, ubyte: 8, sbyte: 8, b8: 8, u8: 8, i8: 8, short: 16, ushort: 16, sshort: 16, b16: 16, u16: 16, i16: 16,
           dword: 32, b32: 32, u32: 32, i32: 32, f32: 32, dwordx2: 64, x2: 64, b64: 64, u64: 64, i64: 64, f64: 64,
           dwordx3: 96, b96: 96, dwordx4: 128, b128: 128, dwordx8: 256, b256: 256, dwordx16: 512, b512: 512}
  # What each counter of a wait counts. From gfx12, they are split.
  counters: {vmcnt: vector sample bvh, lgkmcnt: lds scalar, vscnt: store, loadcnt: vector, storecnt: store, dscnt: lds,
             kmcnt: scalar, samplecnt: sample, bvhcnt: bvh}
  # A listing does not name its target, so its features are inferred from instructions and operand
  # words that only targets with the feature have.
  features:
    # gfx10 and later
    store_counter:
      names: >-
        s_waitcnt_*cnt s_wait_* s_waitcnt_depctr s_clause s_delay_alu s_inst_prefetch s_code_end s_*_saveexec_b32 v_*_nc_*
        v_dual_* v_wmma_* buffer_gl[01]_inv global_inv global_wb* ds_load_* ds_store_* s_load_[biu][0-9]*
        global_load_[biu][0-9]* global_store_b[0-9]* buffer_load_[biu][0-9]* buffer_store_b[0-9]* flat_load_[biu][0-9]* flat_store_b[0-9]* scratch_load_[biu][0-9]*
        scratch_store_b[0-9]*
      words: dlc
    # gfx940 and later, and gfx11 and later. From gfx940, an MFMA has an underscore before its input type.
    scratch_instructions:
      names: >-
        scratch_* v_mfma_*x*[0-9b]_[fbix][0-9fp]* v_mfma_scale_* v_smfmac_* v_lshl_add_u64 v_mov_b64* buffer_inv global_load_lds_*
        s_wait_* s_delay_alu v_dual_* v_wmma_* ds_load_* ds_store_* s_load_[biu][0-9]* buffer_load_[biu][0-9]* buffer_store_b[0-9]*
      words: sc0 sc1 nt
