vendor: amd
tables:
  - id: 701
    panel: Wavefront
    title: Wavefront Launch Stats
    rows:
      - name: Grid Size
        value: Grid_Size
        level: threads
        about: Threads in the whole grid.
      - name: Workgroup Size
        value: Workgroup_Size
        level: threads
        about: Threads in one block.
      - name: Total Wavefronts
        value: [spi.waves, warps_launched]
        level: waves
        about: Waves that were started.
      - name: Saved Wavefronts
        value: SQ_WAVES_SAVED
        level: waves
        about: Waves that a context switch moved out or back in.
      - name: Restored Wavefronts
        value: SQ_WAVES_RESTORED
        level: waves
        about: Waves that a context switch moved out or back in.
      - name: VGPRs
        value: Arch_VGPR
        level: registers
        about: Vector registers of each thread.
      - name: AGPRs
        value: Accum_VGPR
        level: registers
        about: Accumulation registers of each thread.
      - name: SGPRs
        value: SGPR
        level: registers
        about: Scalar registers of each wave.
      - name: LDS Allocation
        value: shared_per_block
        level: B
        about: Shared memory of one block.
      - name: Scratch Allocation
        value: Scratch_Per_Workitem
        level: bytes/thread
        about: Private memory set aside for each thread, whether it is used or not.

  - id: 702
    panel: Wavefront
    title: Wavefront Runtime Stats
    when: cdna
    rows:
      - name: Kernel Time (Nanosec)
        value: duration
        level: ns
        about: How long the kernel ran.
      - name: Kernel Time (Cycles)
        value: cycles
        level: cycles
        about: How long the kernel ran.
      - name: Instructions per wavefront
        value: SQ_INSTS / SQ_WAVES
        ratio: instructions/wave
        about: Instructions of all kinds that one wave executes.
      - name: Wave Cycles
        value: 4 * SQ_WAVE_CYCLES
        count: cycles
        about: Cycles that waves spent resident on a compute unit.
      - name: Dependency Wait Cycles
        value: 4 * SQ_WAIT_ANY
        count: cycles
        about: Cycles that waves waited for memory or at a barrier.
      - name: Issue Wait Cycles
        value: 4 * SQ_WAIT_INST_ANY
        count: cycles
        about: Cycles that waves were ready but their pipe was taken.
      - name: Active Cycles
        value: 4 * SQ_ACTIVE_INST_ANY
        count: cycles
        about: Cycles that waves were executing an instruction.
      - name: Wavefront Occupancy
        value: resident_waves
        ratio: waves
        about: Waves resident on the whole GPU, on average.
