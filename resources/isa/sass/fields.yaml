# Groups of bits that name a modifier or give a number; docs/machine-code.md has the syntax.
# In `names`, "-" prints nothing and "4=" goes on at that value.
fields:
  form: {bits: 9-11}

  # Arithmetic
  rounding: {bits: 78-79, names: "- RM RP RZ"}
  to_integer: {bits: 78-79, names: "- FLOOR CEIL TRUNC"}
  pack_rounding: {bits: 79-80, names: "- RM RP RZ"}
  product_scale: {bits: 84-86, names: "1=D8 D4 D2 - M2 M4 M8"}
  float_test: {bits: 76-79, names: F LT EQ LE GT NE GE NUM NAN LTU EQU LEU GTU NEU GEU T}
  double_test: {bits: 76-79, names: MIN LT EQ LE GT NE GE NUM NAN LTU EQU LEU GTU NEU GEU MAX}
  integer_test: {bits: 76-78, names: F LT EQ LE GT NE GE T}
  test_type: {bits: 73 80, names: "U32 - U64 S64", numbers: 1 1 2 2}
  combine: {bits: 74-75, names: AND OR XOR}
  half_combine: {bits: 69-70, names: AND OR XOR}
  shift_direction: {bits: 76, names: L R}
  shift_type: {bits: 73-74, names: S64 U64 S32 U32}
  permute_mode: {bits: 72-74, names: "- F4E B4E RC8 ECL ECR RC16"}
  byte_of_predicates: {bits: 76-77, names: "- B1 B2 B3"}
  extreme_type: {bits: 73-74, names: "U32 - U64 S64", numbers: 1 1 2 2}
  vector_type: {bits: 72-73, names: "U32 - U16x2 S16x2"}
  explicit_vector_type: {bits: 72-73, names: U32 S32 U16x2 S16x2}
  dot_shape: {bits: 76-77, names: 4A 2A.LO 3=2A.HI}
  dot_a: {bits: 73 76, names: U8 S8 U16 S16}
  dot_b: {bits: 74, names: U8 S8}
  function: {bits: 74-77, names: COS SIN EX2 LG2 RCP RSQ RCP64H RSQ64H SQRT TANH}
  function_type: {bits: 72-73, names: "- F16 BF16"}
  wide_73: {bits: 73, names: "- 64", numbers: 1 2}
  wide_80: {bits: 80, names: "- 64", numbers: 1 2}
  halves_a: {bits: 74-75, names: "- F32 H0_H0 H1_H1"}
  halves_32: {bits: 60-61, names: "- F32 H0_H0 H1_H1"}
  halves_64: {bits: 81-82, names: "- F32 H0_H0 H1_H1"}

  # Conversions
  float_result: {bits: 75-77, names: 1=F16 F32 F64 BF16, numbers: 1 1 1 2 1}
  float_source: {bits: 84-86, names: 1=F16 F32 F64 BF16, numbers: 1 1 1 2 1}
  other_float_result: {bits: 75-77, names: "1=F16 - F64 BF16"}
  other_float_source: {bits: 84-86, names: "1=F16 - F64 BF16"}
  integer_result: {bits: 72 75-76, names: "U8 S8 U16 S16 U32 - U64 S64", numbers: 1 1 1 1 1 1 2 2}
  integer_source: {bits: 74 84-85, names: "U8 S8 U16 S16 U32 - U64 S64", numbers: 1 1 1 1 1 1 2 2}
  sign_74: {bits: 74, names: U32 S32}
  source_byte: {bits: 60-61, names: "- B1 B2 B3"}
  source_half: {bits: 60-61, names: "- H1"}
  narrow_integer: {bits: 76-77, names: U8 S8 U16 S16}
  packed_result: {bits: 76 86-87, names: F16 BF16 3=TF32 E5M2 E4M3}
  packed_source: {bits: 73-74, names: F32 F16 E5M2 E4M3}
  packing: {bits: 78 89-90, names: PACK_AB MERGE_C UNPACK_B PACK_B UNPACK_B_MERGE_C PACK_AB_MERGE_C}

  # Matrix products. The numbers are registers of one thread.
  step: {bits: 79-80, names: STEP0 STEP1 STEP2 STEP3}
  volta_result: {bits: 76, names: F16 F32}
  volta_addend: {bits: 78, names: F16 F32}
  layout_a: {bits: 73, names: ROW COL}
  layout_b: {bits: 74, names: ROW COL}
  row: {bits: 73, names: ROW ROW}
  hmma_shape: {bits: 75 78, names: 1688 16816 1684 16832}
  hmma_result: {bits: 76, names: F16 F32, numbers: 2 4}
  hmma_source: {bits: 82-83, names: "- BF16 TF32"}
  hmma_a: {bits: 75 78 83 73, numbers: 2 4 2 4 4 4 2 4 2 2 2 4 2 4 2 4}
  hmma_b: {bits: 75 78 83, numbers: 1 2 1 4 2 4 1 4}
  imma_shape: {bits: 75 85-86, names: 8816 2=8832 4=16816 16832 16864 168128, numbers: 2 2 2 2 4 4 4 4}
  imma_type_a: {bits: 76 83, names: U8 S8 U4 S4}
  imma_type_b: {bits: 78 84, names: U8 S8 U4 S4}
  imma_a: {bits: 75 85-86 83, numbers: 1 1 1 1 2 4 4 4 1 1 1 1 2 2 4 4}
  imma_b: {bits: 75 85-86 84, numbers: 1 1 1 1 1 2 4 4 1 1 1 1 1 1 2 4}
  bmma_shape: {bits: 75-76, names: 88128 168128 168256, numbers: 2 4 4}
  bmma_logic: {bits: 78, names: XOR AND}
  bmma_a: {bits: 75-76, numbers: 1 2 4}
  bmma_b: {bits: 75-76, numbers: 1 1 2}
  dmma_shape: {bits: 76-77, names: 8x8x4 16x8x4 16x8x8 16x8x16, numbers: 4 8 8 8}
  dmma_a: {bits: 76-77, numbers: 2 4 8 16}
  dmma_b: {bits: 76-77, numbers: 2 2 4 8}
  qmma_shape: {bits: 75 80, names: 16816 16832 16864 16864, numbers: 1 2 4 4}
  qmma_result: {bits: 77, names: F16 F32, numbers: 2 4}
  qmma_type_a: {bits: 78 82-83, names: E4M3 E5M2 E3M4 E3M2 E2M3 E2M1}
  qmma_type_b: {bits: 79 84-85, names: E4M3 E5M2 E3M4 E3M2 E2M3 E2M1}
  qmma_a: {bits: 75 80, numbers: 2 4 4 4}
  omma_shape: {bits: 80, names: 16864 168128, numbers: 2 4}
  omma_scale: {bits: 82, names: E8 UE4M3}
  gmma_k8: {bits: 53-57, plus: 1, times: 8, pattern: "64x{}x8"}
  gmma_k16: {bits: 53-57, plus: 1, times: 8, pattern: "64x{}x16"}
  gmma_k32: {bits: 53-57, plus: 1, times: 8, pattern: "64x{}x32"}
  gmma_f32: {bits: 53-57, plus: 1, times: 4}
  gmma_f16: {bits: 53-57, plus: 1, times: 2}
  gmma_result: {bits: 75, names: F16 F32}
  gmma_source: {bits: 76-77, names: "- BF16 TF32"}
  gmma_fp8_a: {bits: 76, names: E4M3 E5M2}
  gmma_fp8_b: {bits: 77, names: E4M3 E5M2}
  gmma_integer_a: {bits: 76, names: U8 S8}
  gmma_integer_b: {bits: 82, names: U8 S8}
  gmma_transposed: {bits: 61-62, names: "- tnspA tnspB tnspA.tnspB"}
  igmma_shape:
    bits: 53-58
    names: >-
      64x8x32 3=64x16x32 6=64x24x32 9=64x32x32 12=64x48x32 15=64x64x32 18=64x80x32 21=64x96x32
      24=64x112x32 27=64x128x32 30=64x144x32 33=64x160x32 36=64x176x32 39=64x192x32 42=64x208x32
      45=64x224x32 48=64x240x32 51=64x256x32
    numbers: 4 3=8 6=12 9=16 12=24 15=32 18=40 21=48 24=56 27=64 30=72 33=80 36=88 39=96 42=104 45=112 48=120 51=128
  matrix_count: {bits: 72-73, names: "- 2 4", numbers: 1 2 4}
  matrix_bits: {bits: 72-73, numbers: 32 64 128}
  matrix_element: {bits: 75, names: 16 8}
  matrix_layout: {bits: 78-79, names: M88 MT88 MT168}
  tensor_memory_shape: {bits: 81-82, names: "16dp128bit 16dp256bit - 16dp64bit"}
  tensor_memory_count: {bits: 83-85, names: "- x2 x4 x8 x16 x32 x64 x128"}
  tensor_memory_registers:
    bits: 83-85 81-82
    numbers: 2 4 8 16 32 64 128 8=4 8 16 32 64 128 16=1 2 4 8 16 32 64 128 1 2 4 8 16 32 64 128

  # Memory
  size: {bits: 73-75, names: "U8 S8 U16 S16 - 64 128 U.128", numbers: 1 1 1 1 1 2 4 4}
  size_bits: {bits: 73-75, numbers: 8 8 16 16 32 64 128 128}
  copy_size: {bits: 74-75, names: "- 64 128", numbers: 32 64 128}
  eviction: {bits: 84-86, names: "EF - EL LU EU NA"}
  load_prefetch: {bits: 68-69, names: "- LTC64B LTC128B LTC256B"}
  copy_prefetch: {bits: 71-72, names: "- LTC64B LTC128B LTC256B"}
  later_copy_prefetch: {bits: 72-73, names: "- LTC64B LTC128B LTC256B"}
  strength: {bits: 79-80, names: "CONSTANT - STRONG MMIO"}
  scope: {bits: 77-78, names: CTA SM GPU SYS}
  order: {bits: 77-80, names: "- 4=CONSTANT STRONG.SM 7=STRONG.GPU MMIO.GPU 10=STRONG.SYS 12=MMIO.SYS"}
  stride: {bits: 78-79, names: "- X4 X8 X16", numbers: 1 4 8 16}
  constant_mode: {bits: 78-79, names: "- IL IS ISL"}
  atomic: {bits: 87-90, names: ADD MIN MAX INC DEC AND OR XOR EXCH SAFEADD}
  reduction: {bits: 87-89, names: ADD MIN MAX INC DEC AND OR XOR}
  float_atomic: {bits: 87-89, names: ADD 2=MIN 4=MAX}
  atomic_type: {bits: 73-75, names: "- S32 64 F32.FTZ.RN F16x2.RN S64 F64.RN", numbers: 1 1 2 1 1 2 2}
  atomic_bits: {bits: 73-75, numbers: 32 32 64 32 32 64 64}
  float_atomic_type:
    bits: 73-76
    names: >-
      F16x2.RN F16x4.RN F16x8.RN BF16x2.RN BF16x4.RN BF16x8.RN 9=F32.FTZ.RN F32x2.FTZ.RN
      F32x4.FTZ.RN F32.RN F32x2.RN F32x4.RN F64.RN
    numbers: 1 2 4 1 2 4 9=1 2 4 1 2 4 2
  float_atomic_bits: {bits: 73-76, numbers: 32 64 128 32 64 128 9=32 64 128 32 64 128 64}
  swap: {bits: 87-88, names: CAS CAST 3=CAST.SPIN}
  counting_atomic: {bits: 87-90, names: 9=ARRIVE 11=POPC.INC.32}
  queried_space: {bits: 73-74, names: G L S D}
  cache_operation: {bits: 87-90, names: PF1 PF2 WB IV IVALL RS IVALLP WBALL WBALLP 10=DML2 RML2}
  fence_strength: {bits: 79-80, names: "SC ALL - MMIO"}
  fence_scope: {bits: 76-78, names: CTA SM GPU SYS 5=VC}
  fence_view: {bits: 72-73, names: S G T}
  dimensions: {bits: 79-81, names: 1D 2D 3D 4D 5D}
  bulk_direction: {bits: 73-74, names: 1=S.G G.S S.S}
  arrival: {bits: 84-86, names: "- A1T0 A0T1 A0TR A0TX ART0"}
  surface_channels: {bits: 72-75, numbers: 0 1 1 2 1 2 2 3 1 2 2 3 2 3 3 4}
  texture_channels: {bits: 72-75, numbers: 0 1 1 2 1 2 2 2 1 2 2 2 2 2 2 2}
  more_texture_channels: {bits: 72-75, numbers: 0 0 0 0 0 0 0 1 0 0 0 1 0 1 1 2}

  # Warps and control
  shuffle: {bits: 58-59, names: IDX UP DOWN BFLY}
  vote: {bits: 72-73, names: ALL ANY EQ}
  match: {bits: 79, names: ALL ANY}
  warp_reduction: {bits: 78-80, names: "- OR XOR SUM MIN MAX"}
  coupled_reduction: {bits: 78-79, names: MAX MAXABS MIN MINABS}
  coupled_type: {bits: 73-74, names: "- S32 F32"}
  barrier_mode: {bits: 77-79, names: SYNC ARV RED SCAN SYNCALL}
  barrier_reduction: {bits: 74-75, names: POPC AND OR}
  branch_mode: {bits: 32-33, names: "- U DIV CONV"}
  reconvergence: {bits: 72-73, names: "- RELIABLE RECONVERGENT"}
  return_mode: {bits: 85, names: REL ABS}
  register_request: {bits: 72-73, names: 1=DEALLOC TRY_ALLOC}
  trap: {bits: 84-86, names: DRAIN_ILLEGAL CAL PAUSE TRAP INT DRAIN}
  convergence_barrier: {bits: 16-19, pattern: "B{}"}
  moved_barrier: {bits: 24-28, pattern: "B{}"}
  scoreboard: {bits: 44-46, pattern: "SB{}"}
  special_register:
    bits: 72-79
    names: >-
      SR_LANEID 2=SR_VIRTCFG SR_VIRTID 0x20=SR_TID SR_TID.X SR_TID.Y SR_TID.Z 0x25=SR_CTAID.X SR_CTAID.Y
      SR_CTAID.Z SR_NTID 0x2f=SR_SWINHI SR_SWINLO SR_SWINSZ SR_SMEMSZ SR_SMEMBANKS SR_LWINLO
      SR_LWINSZ SR_LMEMLOSZ SR_LMEMHIOFF SR_EQMASK SR_LTMASK SR_LEMASK SR_GTMASK SR_GEMASK
      0x43=SR_VIRTUALSMID 0x50=SR_CLOCKLO SR_CLOCKHI SR_GLOBALTIMERLO SR_GLOBALTIMERHI
      0x88=SR_CgaCtaId 0x8a=SR_CgaSize 0xff=SRZ
