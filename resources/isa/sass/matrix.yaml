# Instructions of the tensor cores; docs/machine-code.md has the syntax.
instructions:
  - {name: HMMA, opcode: 0x236, when: sm<80, kind: matrix, pipe: tensor, latency: 30, modifiers: 884 volta_result volta_addend step,
     operands: =d*2 volta_a*2 volta_b*2 mc*2, about: "Multiplies two small matrices on a tensor core, and adds a third."}
  - {like: HMMA, opcode: 0x23c, when: "", modifiers: "SP?73 hmma_shape hmma_result hmma_source",
     operands: "=d*hmma_result ma*hmma_a mb*hmma_b mc*hmma_result matrix_guard?87-90!=0 metadata?73 sparse_selector?73"}
  - {like: HMMA, name: IMMA, opcode: 0x237, when: "", modifiers: "SP?72 imma_shape imma_type_a imma_type_b SAT?82",
     operands: "=d*imma_shape row_a*imma_a laid_out_b*imma_b mc*imma_shape metadata?72 sparse_selector?72"}
  - {like: IMMA, name: BMMA, opcode: 0x23d, modifiers: bmma_shape bmma_logic POPC,
     operands: =d*bmma_shape row_a*bmma_a laid_out_b*bmma_b mc*bmma_shape}
  - {like: IMMA, name: DMMA, opcode: 0x23f, modifiers: "884?sm<90 dmma_shape?sm>=90 rounding",
     operands: =d*dmma_shape ma*dmma_a mb*dmma_b mc*dmma_shape}
  - {like: IMMA, name: QMMA, opcode: 0x27a, modifiers: "SP?80 qmma_shape qmma_result qmma_type_a qmma_type_b",
     operands: "=d*qmma_result ma*qmma_a mb*qmma_shape mc*qmma_result metadata?80 sparse_selector?80"}
  - {like: QMMA, opcode: 0x47a, modifiers: "SF SP?80 qmma_shape qmma_result qmma_type_a qmma_type_b E8",
     operands: "=d*4 a*4 mb*qmma_shape mc*4 metadata scales no_uniform scaled_selector?80"}
  - {like: IMMA, name: OMMA, opcode: 0x47f, modifiers: "SF SP?80 omma_shape F32 E2M1 E2M1 omma_scale 4X?!83",
     operands: "=d*4 a*4 mb*omma_shape mc*4 metadata scales no_uniform scaled_selector?80"}
  - {name: MOVM, opcode: 0x23a, kind: warp, pipe: load_store, latency: 26, modifiers: 16 MT88, operands: =d a,
     about: Transposes a small matrix across the warp.}

  # Hopper: four warps start a product, and wait for it later.
  - {name: HGMMA, opcode: 0x1f0, forms: 4 6, kind: async_matrix, pipe: tensor, latency: 30, modifiers: "gmma_k16?!77 gmma_k8?77 gmma_result gmma_source",
     operands: "=d*gmma_f32?75 =d*gmma_f16?!75 descriptors24*4?form=4 a*4?form=6 descriptors32*4?form=6
       r64*gmma_f32?75 r64*gmma_f16?!75 matrix_guard?87-90!=0 group_scoreboard?84-86=0",
     about: Starts a large matrix product on the tensor cores (wgmma).}
  - {like: HGMMA, name: QGMMA, opcode: 0x1f3, modifiers: gmma_k32 gmma_result gmma_fp8_a gmma_fp8_b}
  - {like: HGMMA, name: IGMMA, opcode: 0x1f1, modifiers: igmma_shape gmma_integer_a gmma_integer_b,
     operands: "=d*igmma_shape gdesc24*4?form=4 a*4?form=6 gdesc32*4?form=6 r64*igmma_shape
       matrix_guard?87-90!=0 group_scoreboard?84-86=0"}
  - {name: WARPGROUP, opcode: 0x9c5, when: 80, kind: matrix_wait, modifiers: DEPBAR LE, operands: group_scoreboard outstanding_groups,
     about: Waits for matrix products that were started earlier (wgmma).}
  - {name: WARPGROUP, opcode: 0x9c5, kind: matrix_fence, modifiers: ARRIVE,
     about: Tells the tensor cores that the registers of the next wgmma are ready.}

  # Blackwell: one thread starts a product, whose result stays in tensor memory.
  - {name: UTCHMMA, opcode: 0x1ea, forms: 2 4, when: "72-73=0&!63", uniform: true, kind: async_matrix, pipe: tensor, latency: 30, modifiers: "WS?83 2CTA?85",
     operands: "gdesc24*2?form=2 tmem24?form=4 gdesc32*2 tmem64 tmem40 idesc u48?48-55!=255 p87",
     about: Starts a large matrix product whose result stays in tensor memory (tcgen05).}
  - {like: UTCHMMA, name: UTCIMMA, when: 72-73=1}
  - {like: UTCHMMA, name: UTCOMMA, when: 63, modifiers: "2CTA?85 4X?!62",
     operands: "gdesc24*2?form=2 tmem24?form=4 gdesc32*2 tmem64 tmem40 idesc tmem48 p87"}
  - {like: UTCHMMA, name: UTCQMMA, when: 72-73=3}
  - {like: UTCQMMA, forms: 6 7, operands: "gdesc24*2?form=6 tmem24?form=7 gdesc32*2 tmem64 tmem40 idesc tmem48 p87"}
  - {name: UTCSHIFT, opcode: 0x9e6, uniform: true, kind: other, modifiers: "2CTA?85 DOWN?80", operands: tmem_shift,
     about: Shifts the rows of a matrix in tensor memory.}
  - {name: UTCBAR, opcode: 0x3e9, uniform: true, kind: mbarrier_arrive, modifiers: "2CTA?85 MULTICAST?75", operands: "at_u24 u32 u64?75",
     about: Has an mbarrier signalled when the matrix products so far are done.}
  - {name: UTCCP, opcode: 0x9e7, uniform: true, kind: other, modifiers: "T S 2CTA?85", operands: tmem24 gdesc32*2,
     about: Copies from shared memory to tensor memory.}
  - {name: LDTM, opcode: 0x9ee, kind: memory, pipe: load_store, latency: 26, space: other, operation: load, modifiers: tensor_memory_shape tensor_memory_count,
     operands: =d*tensor_memory_registers tmem_load, about: Loads from tensor memory.}
  - {like: LDTM, name: STTM, opcode: 0x9ed, operation: store, operands: tmem_store r32*tensor_memory_registers,
     about: Stores to tensor memory.}
  - {name: UTCATOMSWS, opcode: 0x5e3, uniform: true, kind: other, modifiers: "2CTA?85 FIND_AND_SET ALIGN?75", operands: =p =d u32,
     about: Allocates or frees tensor memory.}
  - {like: UTCATOMSWS, opcode: 0x9e3, modifiers: AND, operands: =d u32}
  - {like: UTCATOMSWS, name: UVIRTCOUNT, opcode: 0x84c, modifiers: DEALLOC SMPOOL, operands: hex32}
