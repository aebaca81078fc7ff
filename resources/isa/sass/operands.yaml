# Where each operand lies in the word, and how it prints; docs/machine-code.md has the syntax.
operands:
  # Registers. In a row with `uniform`, they are the warp's own.
  d: {type: register, bits: 16-23}
  a: {type: register, bits: 24-31, reuse: 122}
  r32: {type: register, bits: 32-39}
  r64: {type: register, bits: 64-71}
  ud: {type: uniform, bits: 16-23}
  u24: {type: uniform, bits: 24-31}
  u32: {type: uniform, bits: 32-39}
  u40: {type: uniform, bits: 40-47}
  u48: {type: uniform, bits: 48-55}
  u64: {type: uniform, bits: 64-71}

  # Predicates
  p: {type: predicate, bits: 81-83}
  q: {type: predicate, bits: 84-86}
  up: {type: uniform_predicate, bits: 81-83}
  p87: {type: predicate, bits: 87-89, negate: 90}
  p77: {type: predicate, bits: 77-79, negate: 80}
  p68: {type: predicate, bits: 68-70, negate: 71}
  up87: {type: uniform_predicate, bits: 87-89, negate: 90}
  up68: {type: uniform_predicate, bits: 68-70, negate: 71}
  up24: {type: uniform_predicate, bits: 24-26, negate: 27}
  load_guard: {type: predicate, bits: 64-66, complement: true, negate: 67}
  matrix_guard: {type: uniform_predicate, bits: 87-89, complement: true, negate: 90}
  predicates: {type: all_predicates}

  # Numbers
  hex32: {type: hex, bits: 32-63}
  signed32: {type: signed, bits: 32-63}
  hex64: {type: hex, bits: 24-87}
  float32: {type: float32, bits: 32-63}
  float64: {type: float64, bits: 32-63}
  half_pair: {type: half_pair, bits: 32-63}
  bfloat_pair: {type: bfloat_pair, bits: 32-63}
  shift: {type: hex, bits: 75-79}
  truth_table: {type: hex, bits: 72-79}
  first_truth_table: {type: hex, bits: 64-66 72-76}
  second_truth_table: {type: hex, bits: 16-23}
  lane_mask: {type: hex, bits: 72-75}
  lane: {type: hex, bits: 53-57}
  lane_clamp: {type: hex, bits: 40-52}
  barrier_number: {type: hex, bits: 54-57}
  barrier_threads: {type: hex, bits: 42-53}
  outstanding: {type: hex, bits: 38-43}
  outstanding_groups: {type: hex, bits: 72-74}
  trap_code: {type: hex, bits: 34-36}
  sparse_selector: {type: hex, bits: 48-49}
  scaled_selector: {type: hex, bits: 48}

  # Sources b and c, whose places follow from the form.
  const: {type: constant, bits: 38-53, bank: 54-58}
  b: {reuse: 123, either: {form=1: r32, form=4: hex32, form=5: const, form=6: u32, else: r64}}
  c: {reuse: 124, either: {form=2: hex32, form=3: const, form=7: u32, else: r64}}
  # Signed integers
  sb: {reuse: 123, either: {form=4: signed32, else: b}}
  sc: {reuse: 124, either: {form=2: signed32, else: c}}
  # Integers that can be negated; an addition with carry inverts them instead.
  na: {like: a, negate: 72, inverts: 74}
  n32: {like: r32, negate: 63, inverts: 74}
  n64: {like: r64, negate: 75, inverts: 74}
  nconst: {like: const, negate: 63, inverts: 74}
  nu32: {like: u32, negate: 63, inverts: 74}
  nb: {reuse: 123, either: {form=1: n32, form=4: signed32, form=5: nconst, form=6: nu32, else: n64}}
  nc: {reuse: 124, either: {form=2: signed32, form=3: nconst, form=7: nu32, else: n64}}
  hex_nb: {reuse: 123, either: {form=4: hex32, form=2: r64, else: nb}}
  not32: {like: r32, negate: 63, inverts: 63}
  not_b: {reuse: 123, either: {form=1: not32, else: b}}
  # Floating point
  fa: {like: a, negate: 72, absolute: 73}
  f32: {like: r32, negate: 63, absolute: 62}
  f64: {like: r64, negate: 75, absolute: 74}
  fconst: {like: const, negate: 63, absolute: 62}
  fu32: {like: u32, negate: 63, absolute: 62}
  fb: {reuse: 123, either: {form=1: f32, form=4: float32, form=5: fconst, form=6: fu32, else: f64}}
  fc: {reuse: 124, either: {form=2: float32, form=3: fconst, form=7: fu32, else: f64}}
  addend: {reuse: 124, either: {form=1: f32, else: fc}}
  db: {reuse: 123, either: {form=4: float64, else: fb}}
  dc: {reuse: 124, either: {form=2: float64, else: fc}}
  compared_double: {reuse: 124, either: {form=1: f32, else: dc}}
  # Pairs of halves
  ha: {like: fa, suffix: halves_a}
  h32: {like: f32, suffix: halves_32}
  h64: {like: r64, negate: 84, absolute: 83, suffix: halves_64}
  hconst: {like: fconst, suffix: halves_32}
  hu32: {like: fu32, suffix: halves_32}
  halves: {either: {85: bfloat_pair, else: half_pair}}
  hb: {reuse: 123, either: {form=1: h32, form=4: halves, form=5: hconst, form=6: hu32, else: h64}}
  hc: {reuse: 124, either: {form=2: halves, form=3: hconst, form=7: hu32, else: h64}}
  half_addend: {reuse: 124, either: {form=1: h32, else: hc}}
  compared_halves: {reuse: 124, either: {form=2&65: bfloat_pair, form=2: half_pair, else: half_addend}}
  # Parts of a register
  byte32: {like: r32, suffix: source_byte}
  half32: {like: r32, suffix: source_half}
  converted: {reuse: 123, either: {form=1&84-85=0: byte32, form=1&84-85=1: half32, else: sb}}
  predicate_byte: {like: a, suffix: byte_of_predicates}

  # Matrix fragments
  laid_out_a: {like: a, suffix: layout_a}
  laid_out_b: {like: r32, reuse: 123, suffix: layout_b}
  # Listings leave the layouts out where both are the default.
  volta_a: {either: {73-74=0: a, else: laid_out_a}}
  volta_b: {either: {73-74=0: mb, else: laid_out_b}}
  row_a: {like: a, suffix: row}
  ma: {like: a, negate: 72}
  mb: {like: r32, reuse: 123, negate: 63}
  mc: {like: r64, reuse: 124}
  metadata: {type: register, bits: 40-47}
  scales: {type: register, bits: 52-59, reuse: 51}
  no_uniform: {type: text, prefix: URZ}
  group_scoreboard: {type: text, prefix: gsb0}
  descriptors24: {like: u24, prefix: "gdesc[", postfix: "]", suffix: gmma_transposed}
  descriptors32: {like: u32, prefix: "gdesc[", postfix: "]", suffix: gmma_transposed}
  gdesc24: {like: u24, prefix: "gdesc[", postfix: "]"}
  gdesc32: {like: u32, prefix: "gdesc[", postfix: "]"}
  idesc: {type: uniform, bits: 40-47, plus: 1, prefix: "idesc[", postfix: "]"}
  tmem24: {like: u24, prefix: "tmem[", postfix: "]"}
  tmem40: {like: u40, prefix: "tmem[", postfix: "]"}
  tmem48: {like: u48, prefix: "tmem[", postfix: "]"}
  tmem64: {like: u64, prefix: "tmem[", postfix: "]"}
  tmem_load: {type: address, uniform: 32-39, bits: 40-63, prefix: tmem}
  tmem_shift: {like: tmem_load, uniform: 24-31}
  tmem_store: {like: tmem_load, uniform: 64-71}

  # Addresses. `bits` is the signed offset, and `wide` says when the base has 64 bits.
  plain: {type: address, base: 24-31, bits: 40-63}
  plain_u32: {like: plain, uniform: 32-39}
  plain_u64: {like: plain, uniform: 64-71}
  load_address: {either: {91: plain_u32, else: plain}}
  store_address: {either: {91: plain_u64, else: plain}}
  scaled: {like: plain, suffix: stride}
  scaled_u32: {like: scaled, uniform: 32-39}
  scaled_u64: {like: scaled, uniform: 64-71}
  shared_load: {either: {91: scaled_u32, else: scaled}}
  shared_store: {either: {91: scaled_u64, else: scaled}}
  pointer: {like: plain, wide: 72}
  pointer_u32: {like: plain_u32, wide: 90, shows_width: true}
  pointer_u64: {like: plain_u64, wide: 90, shows_width: true}
  # Listings before sm_90 leave the descriptor out.
  described32: {like: plain, descriptor: 32-39, shows_descriptor: sm>=90, wide: 91, shows_width: true}
  described64: {like: described32, descriptor: 64-71}
  global_load: {either: {"!91": pointer, sm>=80&76: described32, else: pointer_u32}}
  global_store: {either: {"!91": pointer, sm>=80&76: described64, else: pointer_u64}}
  generic_store: {either: {"!91": generic_pointer, else: global_store}}
  generic_pointer: {like: pointer, bits: 32-63}
  generic_load: {either: {"!91": generic_pointer, else: global_load}}
  atomic_described: {like: described64, bits: 40-62}
  atomic_u64: {like: pointer_u64, wide: 70}
  atomic_address: {either: {"!91": pointer, sm>=100: atomic_described, sm>=80&71: described64, else: atomic_u64}}
  reduction_address: {either: {"!91": pointer, sm>=100: described64, sm>=80&71: described64, else: pointer_u64}}
  load_256: {like: described32, bits: 40-56, times: 32}
  store_256: {like: described64, bits: 40-56, times: 32}
  copy_target: {type: address, base: 16-23, bits: 44-63}
  copy_target_u64: {like: copy_target, uniform: 64-71}
  copy_described: {like: described64, bits: 32-43}
  copy_u64: {like: atomic_u64, bits: 32-43}
  copy_source: {either: {76: copy_described, else: copy_u64}}
  copy_pointer: {like: plain, bits: 32-43, wide: 91, shows_width: true}
  remote_address: {like: plain, wide: 90, shows_width: true}
  uniform_address: {type: address, uniform: 24-31, bits: 40-63}
  uniform_pointer: {like: uniform_address, bits: 38-69}
  at_u24: {like: u24, prefix: "[", postfix: "]"}
  at_u32: {like: u32, prefix: "[", postfix: "]"}
  at_u64: {type: address, uniform: 64-71, bits: 40-63}
  cache_policy: {like: u40, prefix: "desc[", postfix: "]"}
  indexed_constant: {like: const, base: 24-31}
  uniform_constant: {like: const, bits: 37-53, uniform: 24-31}

  # Control
  near_target: {type: target, bits: 34-63, times: 4}
  volta_target: {type: target, bits: 34-81, times: 4}
  hopper_target: {type: target, bits: 16-23 34-81, times: 4}
  target: {either: {sm>=90: hopper_target, else: volta_target}}
  volta_base: {like: volta_target, joined: true}
  hopper_base: {like: hopper_target, joined: true}
  return_base: {either: {85: displacement, sm>=90: hopper_base, else: volta_base}}
  volta_displacement: {like: volta_base, type: signed}
  hopper_displacement: {like: hopper_base, type: signed}
  displacement: {either: {sm>=90: hopper_displacement, else: volta_displacement}}
  volta_absolute: {like: volta_target, type: hex}
  hopper_absolute: {like: hopper_target, type: hex}
  absolute: {either: {sm>=90: hopper_absolute, else: volta_absolute}}
  byte_target: {type: target, bits: 24-81}
  thread_mask: {like: u24, bits: 24-29, negate: 30, inverts: 30}
  barrier: {type: text, field: convergence_barrier}
  moved_barrier: {type: text, field: moved_barrier}
  scoreboard: {type: text, field: scoreboard}
  special: {type: special_register, field: special_register}
