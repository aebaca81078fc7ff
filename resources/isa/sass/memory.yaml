# Instructions that touch memory; docs/machine-code.md has the syntax.
instructions:
  - {name: LDG, opcode: 0x181, forms: 1 4, kind: memory, pipe: load_store, space: global, operation: load, width: size_bits,
     modifiers: "E?72 eviction load_prefetch size strength?sm<80 scope?sm<80 order?sm>=80",
     operands: "=p?81-83!=7 =d*size global_load load_guard?64-67!=0", about: Loads from global memory.}
  - {like: LDG, opcode: 0x97e, forms: "", width: 256, modifiers: E ENL2 256 order, operands: =r64*4 =d*4 load_256}
  - {like: LDG, name: STG, opcode: 0x186, operation: store, modifiers: "E?72 eviction size strength?sm<80 scope?sm<80 order?sm>=80",
     operands: global_store r32*size, about: Stores to global memory.}
  - {like: STG, opcode: 0x97f, forms: "", width: 256, modifiers: E ENL2 256 order, operands: store_256 r32*4 d*4}
  - {like: LDG, name: LD, opcode: 0x980, forms: "", space: generic, operands: =d*size generic_load,
     about: Loads through a pointer whose kind of memory the compiler did not know.}
  - {like: STG, name: ST, opcode: 0x185, space: generic, operands: "generic_store r64*size?!91 r32*size?91",
     about: Stores through a pointer whose kind of memory the compiler did not know.}
  - {name: LDL, opcode: 0x983, kind: memory, pipe: load_store, space: local, operation: load, width: size_bits, modifiers: eviction size,
     operands: =d*size load_address, about: "Loads from local memory: a spilled register, or a thread's own array."}
  - {like: LDL, name: STL, opcode: 0x187, forms: 1 4, operation: store, operands: store_address r32*size,
     about: "Stores to local memory: a spilled register, or a thread's own array."}
  - {name: LDS, opcode: 0x984, kind: memory, pipe: load_store, latency: 26, space: shared, operation: load, width: size_bits, modifiers: "U?76 size",
     operands: =d*size shared_load, about: Loads from shared memory.}
  - {like: LDS, name: STS, opcode: 0x188, forms: 1 4, operation: store, modifiers: size, operands: shared_store r32*size,
     about: Stores to shared memory.}
  - {like: LDS, name: LDSM, opcode: 0x83b, width: matrix_bits, modifiers: matrix_element matrix_layout matrix_count,
     operands: =d*matrix_count load_address, about: Loads matrix fragments from shared memory (ldmatrix).}
  - {like: LDSM, name: STSM, opcode: 0x844, operation: store, operands: store_address r32*matrix_count,
     about: Stores matrix fragments to shared memory (stmatrix).}
  - {like: STS, name: STAS, opcode: 0xdbd, forms: "", operands: remote_address r32*size,
     about: Stores to the shared memory of another block of the cluster.}
  - {like: STAS, name: REDAS, opcode: 0xdbe, operation: atomic, width: 32, modifiers: "", operands: remote_address r32,
     about: Changes a value in the shared memory of another block of the cluster atomically.}
  - {name: LDGMC, opcode: 0x9a4, kind: memory, space: other, operation: load, operands: =d pointer,
     about: Loads a value from several GPUs and reduces it (multimem).}
  - {name: UMEMSETS, opcode: 0x3cb, uniform: true, kind: other, operands: at_u24*2, about: Fills a range of shared memory with zeros (st.bulk).}
  - {name: LDC, opcode: 0xb82, kind: memory, pipe: other, latency: 30, space: constant, operation: load, width: size_bits, modifiers: size constant_mode,
     operands: =d*size indexed_constant, about: "Loads from constant memory, such as an argument of the kernel."}
  - {like: LDC, name: ULDC, opcode: 0xab9, uniform: true, modifiers: size, operands: =d*size const}
  - {like: ULDC, opcode: 0xabb, operands: =d*size indexed_constant}
  - {like: ULDC, name: LDCU, opcode: 0x7ac, operands: =d*size uniform_constant}
  - {like: LDCU, opcode: 0x9ac, operands: =d*size uniform_pointer}

  # Atomics
  - {name: ATOMG, opcode: 0x1a8, forms: 1 4, kind: memory, pipe: load_store, space: global, operation: atomic, width: atomic_bits,
     modifiers: "E?72 atomic eviction atomic_type strength?sm<80 scope?sm<80 order?sm>=80",
     operands: =p =d*atomic_type atomic_address r32*atomic_type, about: "Changes a value in memory atomically, and returns the old one."}
  - {like: ATOMG, opcode: 0x1a3, width: float_atomic_bits, modifiers: "E?72 float_atomic eviction float_atomic_type order",
     operands: =p =d*float_atomic_type atomic_address r32*float_atomic_type}
  - {like: ATOMG, opcode: 0x3a9, forms: "", modifiers: "E?72 CAS eviction atomic_type strength?sm<80 scope?sm<80 order?sm>=80",
     operands: =p =d*atomic_type pointer r32*atomic_type r64*atomic_type}
  - {like: ATOMG, name: ATOM, opcode: 0x18a, space: generic}
  - {like: ATOM, opcode: 0x1a2, width: float_atomic_bits, modifiers: "E?72 float_atomic eviction float_atomic_type order",
     operands: =p =d*float_atomic_type atomic_address r32*float_atomic_type}
  - {like: ATOM, opcode: 0x38b, forms: "", modifiers: "E?72 swap eviction atomic_type strength?sm<80 scope?sm<80 order?sm>=80",
     operands: =p =d*atomic_type pointer r32*atomic_type r64*atomic_type}
  - {like: ATOMG, name: ATOMS, opcode: 0x18c, space: shared, modifiers: atomic atomic_type,
     operands: =d*atomic_type shared_store r32*atomic_type}
  - {like: ATOMS, opcode: 0x38d, forms: "", modifiers: swap atomic_type, operands: =d*atomic_type scaled r32*atomic_type r64*atomic_type}
  - {like: ATOMS, opcode: 0x58d, forms: "", modifiers: swap atomic_type, operands: =p scaled r32*atomic_type r64*atomic_type}
  - {like: ATOMS, opcode: 0xf8c, forms: "", modifiers: counting_atomic atomic_type, operands: =d*atomic_type shared_store}
  - {like: ATOMG, name: RED, opcode: 0x98e, forms: "", when: sm<90,
     modifiers: "E?72 reduction eviction atomic_type strength?sm<80 scope?sm<80 order?sm>=80",
     operands: reduction_address r32*atomic_type, about: "Changes a value in global memory atomically, without waiting for the result."}
  - {like: RED, name: REDG, when: ""}
  - {like: REDG, opcode: 0x9a6, width: float_atomic_bits, modifiers: "E?72 float_atomic eviction float_atomic_type order",
     operands: reduction_address r32*float_atomic_type}

  # Asynchronous copies
  - {name: LDGSTS, opcode: 0x1ae, forms: 6 7, when: sm<100, kind: async_copy, pipe: load_store, space: global, operation: copy, width: size_bits,
     modifiers: "E BYPASS?!81 eviction copy_prefetch size ZFILL?82 order",
     operands: "copy_target?form=7 copy_source?form=7 copy_target_u64?form=6 copy_pointer?form=6 p87?87-90!=7",
     about: Starts a copy from global to shared memory (cp.async).}
  - {like: LDGSTS, when: "", width: copy_size, modifiers: "E BYPASS?!81 eviction later_copy_prefetch copy_size ZFILL?82 order"}
  - {name: LDGDEPBAR, opcode: 0x9af, kind: copy_commit, about: "Closes a group of asynchronous copies, so that it can be waited for."}
  - {like: LDGDEPBAR, name: UTMACMDFLUSH, opcode: 0x9b7, uniform: true}
  - {name: ARRIVES, opcode: 0x9b0, kind: mbarrier_arrive, modifiers: "LDGSTSBAR 64 ARVCNT?70 TRANSCNT?71", operands: at_u64,
     about: Has an mbarrier signalled when the asynchronous copies so far are done.}
  - {name: UTMALDG, opcode: 0x1b4, forms: 1 2, uniform: true, kind: bulk_copy, space: global, operation: load,
     modifiers: "dimensions IM2COL?82 MULTICAST?75 2CTA?85", operands: "at_u32 at_u24*2 u64?form=1 cache_policy*2?76",
     about: Starts a bulk copy from global to shared memory (TMA).}
  - {like: UTMALDG, name: UTMASTG, opcode: 0x3b5, forms: "", operation: store, operands: "at_u32 at_u24*2 cache_policy*2?76",
     about: Starts a bulk copy from shared to global memory (TMA).}
  - {like: UTMASTG, name: UTMAREDG, opcode: 0x3b6, modifiers: dimensions reduction}
  - {like: UTMALDG, name: UBLKCP, opcode: 0x3ba, forms: "", when: 73-74=1, modifiers: "bulk_direction MULTICAST?75",
     operands: "at_u32*2 at_u24*2 u64 cache_policy*2?76"}
  - {like: UTMASTG, name: UBLKCP, opcode: 0x3ba, modifiers: bulk_direction, operands: "at_u32*2 at_u24 u64 cache_policy*2?76"}
  - {like: UTMASTG, name: UBLKRED, opcode: 0x3bb, modifiers: bulk_direction reduction, operands: at_u32*2 at_u24 u64}
  - {name: UTMAPF, opcode: 0x5b8, uniform: true, kind: other, modifiers: L2 dimensions, operands: at_u32 at_u24*2,
     about: "Prefetches, writes back or discards cached data."}
  - {like: UTMAPF, name: UBLKPF, opcode: 0x3bc, modifiers: L2, operands: at_u24*2 u64}
  - {like: UTMAPF, name: UTMACCTL, opcode: 0x9b9, modifiers: "PF?82 IV?!82", operands: at_u24*2}
  - {like: UTMAPF, name: CCTL, opcode: 0x98f, uniform: false, modifiers: "E?72 cache_operation", operands: "generic_pointer?87-90=0,1,2,3,5,10,11"}
  - {name: QSPC, opcode: 0x1aa, forms: 1 4, kind: other, modifiers: "E?72 queried_space", operands: =p =d global_load,
     about: Asks which kind of memory a pointer leads to.}

  # Textures and surfaces. The operands that choose the image are left out.
  - {name: TEX, opcode: 0xb60 0xf60 0x361 0xd61, kind: memory, pipe: load_store, space: texture, operation: load,
     operands: =r64*more_texture_channels =d*texture_channels a r32, about: Reads from a texture.}
  - {like: TEX, name: TLD4, opcode: 0xb63 0xf63 0x364 0xd64}
  - {like: TEX, name: TLD, opcode: 0xb66 0xf66 0x367 0xd67}
  - {like: TEX, name: TXD, opcode: 0xb6c 0xf6c 0x36d 0xd6d}
  - {like: TEX, name: TXQ, opcode: 0xb6f 0xf6f 0x370 0xd70}
  - {like: TEX, name: SULD, opcode: 0x998 0x999 0x99a 0xb99 0xf99, operands: =d*size a, about: Reads from a surface.}
  - {like: TEX, name: SUST, opcode: 0x99d 0x99e 0xb9d 0xf9d, operation: store, operands: a r32*size, about: Writes to a surface.}
  - {like: SUST, opcode: 0x99c 0xb9b 0xf9b, operands: a r32*surface_channels}
  - {like: SUST, name: SURED, opcode: 0x3a0 0x59f 0xf9f, operation: atomic, operands: a r32*atomic_type,
     about: "Changes a value in a surface atomically, without waiting for the result."}
