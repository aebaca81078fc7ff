# Instructions that compute. The first row that fits a word counts; docs/machine-code.md has the syntax.
instructions:
  # Moves and selections
  - {name: MOV, opcode: 0x402, when: sm>=100, kind: move, pipe: alu, latency: 4, modifiers: "64", operands: =d*2 hex64,
     about: Copies a value into a register.}
  - {like: MOV, opcode: 0x002, forms: 1 4 5 6, when: "", modifiers: wide_80, operands: "=d*wide_80 b*wide_80 lane_mask?72-75!=15"}
  - {like: MOV, name: UMOV, opcode: 0x482, uniform: true}
  - {like: UMOV, opcode: 0x082, forms: 4 6, when: "", modifiers: wide_80, operands: =d*wide_80 b*wide_80}
  - {name: SEL, opcode: 0x007, forms: 1 4 5 6, kind: move, pipe: alu, latency: 4, operands: =d a b p87,
     about: Picks one of two values by a predicate.}
  - {like: SEL, opcode: 0x407, forms: "", modifiers: "64", operands: =d*2 a*2 signed32 p87}
  - {like: SEL, opcode: 0x607, forms: "", when: sm>=100, modifiers: "64", operands: =d*2 a*2 r32*2 p87}
  - {like: SEL, name: USEL, opcode: 0x087, forms: 1 4, uniform: true}
  - {like: SEL, name: FSEL, opcode: 0x008, modifiers: "FTZ?80", operands: =d fa fb p87}
  - {like: FSEL, name: UFSEL, opcode: 0x051, forms: 1 4, uniform: true}
  - {name: PRMT, opcode: 0x016, forms: 1 2 3 4 5 6 7, kind: integer, pipe: alu, latency: 4, modifiers: permute_mode, operands: =d a b c,
     about: Picks four of the eight bytes of two registers.}
  - {like: PRMT, name: UPRMT, opcode: 0x096, forms: 1 4, uniform: true}
  - {name: P2R, opcode: 0x003, forms: 1 4 5 6, kind: move, pipe: alu, latency: 4, modifiers: byte_of_predicates, operands: =d predicates a b,
     about: Saves predicates as bits of a register.}
  - {like: P2R, name: UP2UR, opcode: 0x083, forms: 1 4, uniform: true}
  - {name: R2P, opcode: 0x004, forms: 1 4 5 6, kind: move, pipe: alu, latency: 4, operands: =predicates predicate_byte b,
     about: Sets predicates from bits of a register.}
  - {like: R2P, name: UR2UP, opcode: 0x084, forms: 1 4, uniform: true}
  - {name: R2UR, opcode: 0x3c2, kind: warp, pipe: load_store, latency: 26, operands: "=p?81-83!=7 =ud a",
     about: Copies a thread's register into one that the whole warp shares.}
  - {like: R2UR, opcode: 0x2ca, modifiers: "OR?84 BROADCAST?87"}

  # Integers
  - {name: IADD3, opcode: 0x010, forms: 1 4 5 6, when: sm>=100, kind: integer, pipe: alu, latency: 4, modifiers: "X?74",
     operands: "=d =p =q na nb nc p87?74 p77?74", about: Adds up to three integers.}
  - {like: IADD3, when: "", operands: "=d =p?81-86!=63 =q?84-86!=7 na nb nc p87?74 p77?74"}
  - {like: IADD3, name: UIADD3, opcode: 0x090, forms: 1 4, uniform: true}
  - {like: UIADD3, when: "", operands: "=d =p?81-86!=63 =q?84-86!=7 na nb nc p87?74 p77?74"}
  - {like: UIADD3, opcode: 0x097, modifiers: "64 X?74", operands: "=d*2 =p =q na*2 nb*2 nc*2 p87?74 p77?74"}
  - {name: IADD, opcode: 0x035, forms: 1 4 6, when: sm>=100, kind: integer, pipe: alu, latency: 4, modifiers: "wide_73 X?74",
     operands: "=d*wide_73 =p?81-83!=7 na*wide_73 nb*wide_73 p87?74", about: Adds two integers.}
  - {like: IADD, name: VIADD, opcode: 0x036, forms: 1 4 5 6, when: sm>=90, modifiers: "16x2?73", operands: =d na hex_nb}
  - {name: IMAD, opcode: 0x024, forms: 1 2 3 4 5 6 7, when: 74, kind: integer, pipe: fma, latency: 4, modifiers: "U32?!73 X",
     operands: "=d a sb nc p87?74", about: Multiplies two integers and adds a third.}
  # Listings name the products that only copy, add or shift.
  - {like: IMAD, forms: 1 2 3, when: 24-31=255, kind: move, pipe: fma, latency: 4, modifiers: "MOV U32?!73", about: Copies a value into a register.}
  - {like: IMAD, forms: 4, when: 32-63=1&64-71=255, kind: move, pipe: fma, latency: 4, modifiers: "MOV U32?!73", about: Copies a value into a register.}
  - {like: IMAD, forms: 4, when: 32-63=1, modifiers: "IADD U32?!73", about: Adds two integers.}
  - {like: IMAD, forms: 4, when: 64-71=255&32-63=2^n&32-63!=0x10000&!63, modifiers: "SHL U32?!73", about: Shifts bits left or right.}
  - {like: IMAD, when: "", modifiers: "U32?!73"}
  - {like: IMAD, opcode: 0x025, when: "", modifiers: "WIDE U32?!73 X?74", operands: "=d*2 =p?81-83!=7 a sb nc*2 p87?74"}
  - {like: IMAD, opcode: 0x027, when: "", modifiers: "HI U32?!73 X?74", operands: "=d =p?81-83!=7 a sb nc*2 p87?74"}
  - {like: IMAD, name: UIMAD, opcode: 0x0a4, forms: 1 2 4, when: "", uniform: true, modifiers: "U32?!73 X?74"}
  - {like: UIMAD, opcode: 0x0a5, modifiers: "WIDE U32?!73 X?74", operands: "=d*2 =p?81-83!=7 a sb nc*2 p87?74"}
  - {name: LEA, opcode: 0x011, forms: 1 2 4 5 6, kind: integer, pipe: alu, latency: 4, modifiers: "HI?80 X?74 SX32?73",
     operands: "=d =p?81-83!=7 na hex_nb c?80&!73 shift p87?74",
     about: "Shifts an integer and adds another, mostly to form an address."}
  - {like: LEA, name: ULEA, opcode: 0x091, forms: 1 2 4, uniform: true}
  - {name: LOP3, opcode: 0x012, forms: 1 4 5 6, kind: integer, pipe: alu, latency: 4, modifiers: "LUT PAND?80",
     operands: "=p?81-83!=7 =d a b c truth_table p87", about: "Combines the bits of three values by a truth table: and, or, xor."}
  - {like: LOP3, name: ULOP3, opcode: 0x092, forms: 1 4, uniform: true}
  - {name: PLOP3, opcode: 0x81c, kind: integer, pipe: alu, latency: 4, modifiers: LUT,
     operands: "=p =q p87 p77 p68?!67 up68?67 first_truth_table second_truth_table",
     about: Combines three predicates by a truth table.}
  - {like: PLOP3, name: UPLOP3, opcode: 0x89c, uniform: true}
  - {name: SHF, opcode: 0x019, forms: 1 2 3 4 5 6 7, kind: integer, pipe: alu, latency: 4, modifiers: "shift_direction W?75 shift_type HI?80",
     operands: =d a b c, about: Shifts bits left or right.}
  - {like: SHF, name: USHF, opcode: 0x099, forms: 1 2 4, uniform: true}
  - {name: ISETP, opcode: 0x00c, forms: 1 4 5 6, kind: integer, pipe: alu, latency: 4, modifiers: "integer_test test_type combine EX?72",
     operands: "=p =q a*test_type sb*test_type p87 p68?72", about: Compares two integers and sets a predicate.}
  - {like: ISETP, name: UISETP, opcode: 0x08c, forms: 1 4, uniform: true}
  - {name: IMNMX, opcode: 0x017, forms: 1 4 5 6, when: sm<100, kind: integer, pipe: alu, latency: 4, modifiers: extreme_type, operands: =d a sb p87,
     about: Takes the smaller or the larger of its values.}
  - {like: IMNMX, when: "", operands: =p =q =d*extreme_type a*extreme_type sb*extreme_type p87 p77}
  - {like: IMNMX, name: UIMNMX, opcode: 0x085, forms: 1 4, when: "", uniform: true,
     operands: =p =q =d*extreme_type a*extreme_type sb*extreme_type p87 p77}
  - {like: IMNMX, name: VIMNMX, opcode: 0x048, when: "", modifiers: "vector_type?sm<120 explicit_vector_type?sm>=120 RELU?76"}
  - {like: VIMNMX, name: UVIMNMX, opcode: 0x04a, forms: 1 4, when: sm>=120, uniform: true}
  - {like: VIMNMX, name: VIMNMX3, opcode: 0x00f, modifiers: "vector_type RELU?76", operands: =d a sb c p87}
  - {like: VIMNMX3, name: VIADDMNMX, opcode: 0x046, forms: 1 2 3 4 5 6 7, operands: =d a hex_nb c p87,
     about: "Adds two integers, then takes the smaller or the larger of the sum and a third."}
  - {name: IABS, opcode: 0x013, forms: 1 4 5 6, kind: integer, pipe: alu, latency: 4, operands: =d sb, about: Takes the absolute value of an integer.}
  - {like: IABS, name: UIABS, opcode: 0x04d, forms: 1 4, uniform: true}
  - {name: VABSDIFF, opcode: 0x014, forms: 1 2 3 4 5 6 7, kind: integer, pipe: alu, latency: 4, modifiers: "U32?!73", operands: =d a b c,
     about: Adds up absolute differences.}
  - {like: VABSDIFF, name: VABSDIFF4, opcode: 0x015, modifiers: "U8?!73 ACC?75"}
  - {name: IDP, opcode: 0x026, forms: 1 5 6, kind: integer, pipe: fma, latency: 4, modifiers: dot_shape dot_a dot_b, operands: =d a b c,
     about: Adds a dot product of packed small integers.}
  - {name: SGXT, opcode: 0x01a, forms: 1 4 5 6, kind: integer, pipe: alu, latency: 4, modifiers: "W?75 U32?!73", operands: =d a b,
     about: Extends the low bits of a value to 32.}
  - {like: SGXT, name: USGXT, opcode: 0x09a, forms: 1 4, uniform: true}
  - {name: BMSK, opcode: 0x01b, forms: 1 4 5 6, kind: integer, pipe: alu, latency: 4, modifiers: "W?75", operands: =d a b,
     about: Makes a mask of neighbouring bits.}
  - {like: BMSK, name: UBMSK, opcode: 0x09b, forms: 1 4, uniform: true}
  - {name: FLO, opcode: 0x100, forms: 1 4 5 6, kind: special_function, pipe: special, latency: 20, modifiers: "U32?!73 SH?74",
     operands: "=d =p?81-83!=7 not_b", about: Finds the highest bit that is set.}
  - {like: FLO, name: UFLO, opcode: 0x0bd, forms: 1 4, kind: integer, pipe: alu, latency: 4, uniform: true}
  - {name: BREV, opcode: 0x101, forms: 1 4 5 6, kind: special_function, pipe: special, latency: 20, operands: =d b, about: Reverses the order of the bits.}
  - {like: BREV, name: UBREV, opcode: 0x0be, forms: 1 4, kind: integer, pipe: alu, latency: 4, uniform: true}
  - {name: POPC, opcode: 0x109, forms: 1 4 5 6, kind: special_function, pipe: special, latency: 20, operands: =d not_b, about: Counts the bits that are set.}
  - {like: POPC, name: UPOPC, opcode: 0x0bf, forms: 1 4, kind: integer, pipe: alu, latency: 4, uniform: true}

  # Single precision
  - {name: FADD, opcode: 0x021, forms: 1 2 3 7, kind: float32, pipe: fma, latency: 4, modifiers: "FTZ?80 rounding SAT?77", operands: =d fa addend,
     about: Adds floating-point numbers.}
  - {like: FADD, name: UFADD, opcode: 0x054, forms: 1 2, uniform: true}
  - {name: FMUL, opcode: 0x020, forms: 1 4 5 6, kind: float32, pipe: fma, latency: 4, modifiers: "FMZ?76 FTZ?80 product_scale rounding SAT?77",
     operands: =d fa fb, about: Multiplies floating-point numbers.}
  - {like: FMUL, name: UFMUL, opcode: 0x056, forms: 1 4, uniform: true}
  - {name: FFMA, opcode: 0x023, forms: 1 2 3 4 5 6 7, kind: float32, pipe: fma, latency: 4, modifiers: "FMZ?76 FTZ?80 rounding SAT?77",
     operands: =d fa fb fc, about: Multiplies two floating-point numbers and adds a third.}
  - {like: FFMA, name: UFFMA, opcode: 0x055, forms: 1 2 4, uniform: true}
  - {like: FFMA, name: FFMA2, cost: 2, opcode: 0x049, forms: 1 2 4 6 7, operands: =d*2 fa*2 fb*2 fc*2}
  - {like: FMUL, name: FMUL2, cost: 2, opcode: 0x04a, forms: 1 4 6, modifiers: "FTZ?80 rounding", operands: =d*2 fa*2 fb*2}
  - {like: FADD, name: FADD2, cost: 2, opcode: 0x04b, forms: 1 2 7, operands: =d*2 fa*2 addend*2}
  - {like: IMNMX, name: FMNMX, opcode: 0x009, when: "", kind: float32, pipe: alu, latency: 4, modifiers: "FTZ?80 NAN?81 XORSIGN?82", operands: =d fa fb p87}
  - {like: FMNMX, name: UFMNMX, opcode: 0x050, forms: 1 4, uniform: true}
  - {like: FMNMX, name: FMNMX3, opcode: 0x076, forms: 1 4 6, operands: =d fa fb fc p87}
  - {name: FSETP, opcode: 0x00b, forms: 1 4 5 6, kind: float32, pipe: alu, latency: 4, modifiers: "float_test FTZ?80 combine", operands: =p =q fa fb p87,
     about: Compares floating-point numbers and sets a predicate.}
  - {like: FSETP, name: UFSETP, opcode: 0x053, forms: 1 4, uniform: true}
  - {name: FSET, opcode: 0x00a, forms: 1 4 5 6, kind: float32, pipe: alu, latency: 4, modifiers: "BF float_test FTZ?80 combine", operands: =d fa fb p87,
     about: Compares floating-point numbers and gives 1 or 0.}
  - {like: FSET, name: UFSET, opcode: 0x052, forms: 1 4, uniform: true}
  - {name: FCHK, opcode: 0x102, forms: 1 4 5 6, kind: special_function, pipe: special, latency: 20, operands: =p fa fb,
     about: Checks whether a division needs the slow path.}
  - {name: MUFU, opcode: 0x108, forms: 1 4 5 6, kind: special_function, pipe: special, latency: 20, modifiers: "function function_type?sm>=90 F16?sm<90&73",
     operands: "=d fb?74-77!=6,7 db?74-77=6,7", about: "Approximates a reciprocal, root, exponential, logarithm or sine."}

  # Double precision
  - {like: FADD, name: DADD, opcode: 0x029, kind: float64, pipe: fp64, latency: 10, modifiers: rounding, operands: =d*2 fa*2 dc*2}
  - {like: FMUL, name: DMUL, opcode: 0x028, kind: float64, pipe: fp64, latency: 10, modifiers: rounding, operands: =d*2 fa*2 db*2}
  - {like: FFMA, name: DFMA, opcode: 0x02b, kind: float64, pipe: fp64, latency: 10, modifiers: rounding, operands: =d*2 fa*2 db*2 dc*2}
  - {like: FSETP, name: DSETP, opcode: 0x02a, forms: 1 2 3 7, kind: float64, pipe: fp64, latency: 10, modifiers: double_test combine,
     operands: =p =q fa*2 compared_double*2 p87}

  # Half precision
  - {like: FADD, name: HADD2, opcode: 0x030, kind: float16, pipe: fma, latency: 6, modifiers: "F32?78 BF16_V2?85 FTZ?80 SAT?77", operands: =d ha half_addend}
  - {like: FMUL, name: HMUL2, opcode: 0x032, kind: float16, pipe: fma, latency: 6, modifiers: "F32?78 BF16_V2?85 FMZ?76 FTZ?80 SAT?77", operands: =d ha hb}
  - {like: FFMA, name: HFMA2, opcode: 0x031, kind: float16, pipe: fma, latency: 6, modifiers: "F32?78 BF16_V2?85 FMZ?76 FTZ?80 SAT?77 RELU?79",
     operands: =d ha hb hc}
  - {like: HFMA2, opcode: 0x035, when: sm<100, modifiers: "MMA BF16_V2?85 FMZ?76 FTZ?80 SAT?77 RELU?79"}
  - {like: FSET, name: HSET2, opcode: 0x033, forms: 1 2 3 7, kind: float16, pipe: fma, latency: 6,
     modifiers: "BF16_V2?65 BF?71 float_test FTZ?80 half_combine", operands: =d ha compared_halves p87}
  - {like: FSETP, name: HSETP2, opcode: 0x034, forms: 1 2 3 7, kind: float16, pipe: fma, latency: 6,
     modifiers: "BF16_V2?65 float_test H_AND?71 FTZ?80 half_combine", operands: =p =q ha compared_halves p87}
  - {like: FMNMX, name: HMNMX2, opcode: 0x040, kind: float16, pipe: fma, latency: 6, modifiers: "BF16_V2?85 FTZ?80 NAN?81 XORSIGN?82", operands: =d ha hb p87}

  # Conversions
  - {name: F2F, opcode: 0x104, forms: 1 4 5 6, kind: conversion, pipe: special, latency: 20, modifiers: "FTZ?80 float_result float_source rounding",
     operands: =d*float_result fb*float_source, about: Converts between floating-point formats.}
  - {like: F2F, opcode: 0x110}
  - {like: F2F, name: UF2F, opcode: 0x05b, forms: 1 4, uniform: true}
  - {like: F2F, name: F2FP, pipe: alu, latency: 4, opcode: 0x03e, forms: 1 2 3 4 5 6 7, when: sm>=89,
     modifiers: "SATFINITE?77 RELU?75 packed_result packed_source packing pack_rounding", operands: "=d a?89-90=0 a?89-90=2&78 b c?89-90=2 c?89-90=0&78"}
  - {like: F2FP, when: "", modifiers: "SATFINITE?77 RELU?75 BF16?76 packing pack_rounding"}
  - {like: F2FP, name: UF2FP, opcode: 0x0ba, forms: 1 4, when: "", uniform: true}
  - {name: F2I, opcode: 0x105, forms: 1 4 5 6, kind: conversion, pipe: special, latency: 20, modifiers: "FTZ?80 integer_result other_float_source to_integer NTZ?77",
     operands: =d*integer_result fb*float_source, about: Converts a floating-point number to an integer.}
  - {like: F2I, opcode: 0x111}
  - {like: F2I, name: UF2I, opcode: 0x05c, forms: 1 4, uniform: true}
  - {like: F2I, name: F2IP, pipe: alu, latency: 4, opcode: 0x043, modifiers: "narrow_integer F32 NTZ?74 RELU?75", operands: =d a b c}
  - {name: I2F, opcode: 0x106, forms: 1 4 5 6, kind: conversion, pipe: special, latency: 20, modifiers: other_float_result integer_source rounding,
     operands: =d*float_result converted*integer_source, about: Converts an integer to a floating-point number.}
  - {like: I2F, opcode: 0x112}
  - {like: I2F, name: UI2F, opcode: 0x05a, forms: 1 4, uniform: true}
  - {like: I2F, name: I2FP, pipe: alu, latency: 4, opcode: 0x045, modifiers: F32 sign_74 rounding}
  - {like: I2FP, name: UI2FP, opcode: 0x05e, forms: 1 4, uniform: true}
  - {name: I2I, opcode: 0x038, forms: 1 4 5 6, kind: conversion, pipe: special, latency: 20, modifiers: narrow_integer S32 SAT, operands: =d b,
     about: Clamps integers to fewer bits.}
  - {like: I2I, name: I2IP, pipe: alu, latency: 4, opcode: 0x039, modifiers: "narrow_integer S32 SAT?74", operands: =d a b c}
  - {name: FRND, opcode: 0x107, forms: 1 4 5 6, kind: conversion, pipe: special, latency: 20, modifiers: "FTZ?80 other_float_source to_integer",
     operands: =d*float_result fb*float_source, about: Rounds a floating-point number to a whole one.}
  - {like: FRND, opcode: 0x113}
  - {like: FRND, name: UFRND, opcode: 0x05d, forms: 1 4, uniform: true}
