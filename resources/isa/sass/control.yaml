# Instructions that branch, wait, or reach across the warp; docs/machine-code.md has the syntax.
instructions:
  - {name: BRA, opcode: 0x947, kind: control, flow: jump, modifiers: "branch_mode ANY?84&sm>=90", conditional: 32-33!=0,
     operands: "p87?87-90!=7 thread_mask?91 target", about: Jumps to another instruction.}
  - {like: BRA, opcode: 0x547, operands: "p87?87-90!=7 up24 target"}
  - {name: BRX, opcode: 0x949, kind: control, flow: indirect_jump, operands: "p87?87-90!=7 a*2 displacement",
     about: "Jumps to a computed address, as a switch does."}
  - {like: BRX, name: BRXU, opcode: 0x958, operands: "p87?87-90!=7 u24*2 displacement"}
  - {like: BRX, name: JMX, opcode: 0x94c}
  - {name: CALL, opcode: 0x944, kind: control, flow: call, modifiers: "REL NOINC?86", operands: "p87?87-90!=7 target",
     about: Calls a function that was not inlined.}
  - {like: CALL, opcode: 0x344, operands: "p87?87-90!=7 a*2 displacement"}
  - {like: CALL, opcode: 0x943, modifiers: "ABS NOINC?86", operands: "p87?87-90!=7 absolute"}
  - {like: CALL, opcode: 0x343, modifiers: "ABS NOINC?86", operands: "p87?87-90!=7 a*2"}
  - {name: RET, opcode: 0x950, kind: control, flow: return, modifiers: "return_mode NODEC?86", operands: "p87?87-90!=7 a*2 return_base",
     about: Returns to the caller.}
  - {name: EXIT, opcode: 0x94d, kind: control, flow: exit, modifiers: "KEEPREFCOUNT?84", operands: "p87?87-90!=7", about: Ends the thread.}
  - {name: BPT, opcode: 0x95c, kind: control, modifiers: trap, operands: "trap_code?34-36!=0", about: Stops the kernel with an error.}
  - {name: LEPC, opcode: 0x94e, kind: move, pipe: alu, latency: 4, operands: =d*2 byte_target, about: Notes the address to return to.}
  - {like: LEPC, opcode: 0x34e, operands: =d*2}
  - {name: NOP, opcode: 0x918, kind: other, about: Does nothing.}

  # Threads that part and meet again
  - {name: BSSY, opcode: 0x945, kind: convergence, modifiers: reconvergence, operands: "p87?87-90!=7 barrier near_target",
     about: Marks where threads that are about to part will meet again.}
  - {name: BSYNC, opcode: 0x941, kind: convergence, modifiers: reconvergence, operands: "p87?87-90!=7 barrier",
     about: Waits for the other threads of the warp.}
  - {like: BSYNC, name: BREAK, opcode: 0x942, about: "Leaves the threads that are to meet again, as break does."}
  - {like: BSYNC, name: WARPSYNC, opcode: 0x948, when: sm>=90, modifiers: "COLLECTIVE?86 ALL", operands: "p87?87-90!=7 target?86"}
  - {like: WARPSYNC, opcode: 0x348, modifiers: "EXCLUSIVE?85 COLLECTIVE?86", operands: "p87?87-90!=7 a target?86"}
  - {like: WARPSYNC, opcode: 0x148, forms: 1 4 5 6, when: "", modifiers: "EXCLUSIVE?86", operands: "p87?87-90!=7 b"}
  - {name: ENDCOLLECTIVE, opcode: 0x91b, kind: convergence, about: Ends a stretch that the warp runs together.}
  - {name: BMOV, opcode: 0x355, kind: special_register, pipe: other, latency: 25, modifiers: "32 CLEAR?84", operands: =d moved_barrier,
     about: Saves or restores which threads are to meet again.}
  - {like: BMOV, opcode: 0x156, forms: 1 4 5, modifiers: "32 PQUAD?84", operands: moved_barrier b}
  - {name: YIELD, opcode: 0x946, kind: convergence, operands: "p87?87-90!=7", about: Lets the other threads of the warp run.}
  - {name: NANOSLEEP, opcode: 0x15d, forms: 1 4 5 6, kind: sleep, modifiers: "RAND?86 WARP?85 SYNCS?84", operands: "p87?87-90!=7 b",
     about: Sleeps for a while.}

  # Barriers and fences
  - {name: BAR, opcode: 0x11d, forms: 1 2 4 5, kind: barrier, modifiers: "barrier_mode barrier_reduction?77-79=2 DEFER_BLOCKING?80",
     operands: "barrier_number?form=4,5 r32?form=1,2 r32?form=1,4 barrier_threads?form=2,5&42-53!=0 p87?77-79=2",
     about: Waits for the other warps of the block (__syncthreads).}
  - {name: B2R, opcode: 0x31c, kind: special_register, pipe: other, latency: 25, modifiers: "RESULT?78", operands: "=d =p?81-83!=7",
     about: Reads what a barrier counted.}
  - {name: UCGABAR_ARV, opcode: 0x9c7, uniform: true, kind: other, about: Tells the cluster that this warp has arrived.}
  - {name: UCGABAR_WAIT, opcode: 0xdc7, uniform: true, kind: barrier, about: Waits for the other blocks of the cluster.}
  - {name: DEPBAR, opcode: 0x91a, kind: counted_wait, modifiers: "LE?47", operands: "scoreboard?47 outstanding?47",
     about: Waits until at most so many operations are outstanding.}
  - {name: SYNCS, opcode: 0x5a7, kind: mbarrier_wait, modifiers: "PHASECHK TRANS64 TRYWAIT?72", operands: =p plain_u64 r32,
     about: "Waits on an mbarrier, for another warp or for a bulk copy."}
  - {name: SYNCS, opcode: 0x9a7, kind: mbarrier_arrive, modifiers: "ARRIVE TRANS64 RED?74 arrival", operands: =d*2 plain_u64 r32,
     about: Arrives at an mbarrier.}
  - {name: SYNCS, opcode: 0x5b2, uniform: true, kind: memory, pipe: load_store, latency: 26, space: shared, operation: store, width: 64, modifiers: EXCH 64,
     operands: =d*2 uniform_address u32*2, about: Sets up or ends an mbarrier.}
  - {name: SYNCS, opcode: 0x9b1, kind: other, modifiers: CCTL IV, operands: plain_u64, about: Sets up or ends an mbarrier.}
  - {name: MEMBAR, opcode: 0x992, kind: fence, modifiers: fence_strength fence_scope,
     about: Waits until earlier writes are visible to others (__threadfence).}
  - {like: MEMBAR, name: FENCE, opcode: 0x3c6, modifiers: VIEW ASYNC fence_view, about: Orders ordinary and asynchronous accesses.}
  - {name: ERRBAR, opcode: 0x9ab, kind: fence, about: Waits for the errors of earlier accesses.}
  - {like: ERRBAR, name: CGAERRBAR, opcode: 0x5ab}
  - {name: ACQBULK, opcode: 0x82e, kind: other, about: Waits for the kernel that this one depends on.}
  - {name: PREEXIT, opcode: 0x82d, kind: other, about: Lets the kernels that depend on this one start.}

  # Across the warp
  - {name: SHFL, opcode: 0x189, forms: 1 2 4 7, kind: warp, pipe: load_store, latency: 26, modifiers: shuffle,
     operands: "=p =d a r32?form=1,2 lane?form=4,7 r64?form=1,4 lane_clamp?form=2,7", about: Reads a register of another thread of the warp.}
  - {name: VOTE, opcode: 0x806, kind: integer, pipe: alu, latency: 4, modifiers: vote, operands: "=d?16-23!=255 =p p87",
     about: Gathers a predicate from all threads of the warp.}
  - {like: VOTE, name: VOTEU, opcode: 0x886, operands: "=ud?16-21!=63 =up p87"}
  - {name: MATCH, opcode: 0x3a1, kind: warp, pipe: load_store, latency: 26, modifiers: "match U64?73", operands: "=p?!79 =d a*wide_73",
     about: Finds the threads of the warp that hold the same value.}
  - {name: REDUX, opcode: 0x3c4, kind: warp, pipe: load_store, latency: 26, modifiers: "warp_reduction S32?73", operands: =ud a,
     about: Reduces a value over the warp.}
  - {like: REDUX, name: CREDUX, opcode: 0x2cc, modifiers: coupled_reduction coupled_type}
  - {name: ELECT, opcode: 0x82f, kind: other, operands: "=p =ud p87", about: Picks one thread of the warp.}

  # The machine's own registers
  - {name: S2R, opcode: 0x919, kind: special_register, pipe: other, latency: 25, operands: =d special,
     about: "Reads a special register, such as the thread's index."}
  - {like: S2R, name: S2UR, opcode: 0x9c3, uniform: true}
  - {name: CS2R, opcode: 0x805, kind: move, pipe: alu, latency: 4, modifiers: "32?!80", operands: =d*wide_80 special, about: "Reads a clock, or clears registers."}
  - {like: CS2R, name: CS2UR, opcode: 0x8cb, uniform: true}
  - {name: USETMAXREG, opcode: 0x9c8, uniform: true, kind: other, modifiers: register_request CTAPOOL, operands: "=p?73 hex32",
     about: "Gives registers to other warps, or takes them."}
  - {name: UGETNEXTWORKID, opcode: 0x3ca, uniform: true, kind: other, modifiers: "SELFCAST?!72 BROADCAST?72", operands: at_u24*2,
     about: Takes over a block that has not started yet (cluster launch control).}
  - {name: PMTRIG, opcode: 0x801, kind: other, operands: hex32, about: Triggers a performance monitor event.}
