vendor: amd
tables:
  - id: 601
    panel: Workgroup Manager
    title: Utilization
    when: cdna
    rows:
      - name: Accelerator Utilization
        value: 100 * cycles / $GRBM_COUNT_PER_XCD
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: Scheduler-Pipe Utilization
        value: 100 * spi.busy / (cycles * $pipes_per_gpu * $se_per_gpu)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: Workgroup Manager Utilization
        value: 100 * $GRBM_SPI_BUSY_PER_XCD / block_elapsed_cycles
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: Shader Engine Utilization
        value: 100 * SQ_BUSY_CYCLES / (block_elapsed_cycles * $se_per_gpu)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: SIMD Utilization
        value: 100 * SQ_BUSY_CU_CYCLES / (block_elapsed_cycles * $cu_per_gpu)
        percent: of_peak
        about: Share of cycles in which a CU held at least one wave.
      - name: Dispatched Workgroups
        value: spi.workgroups
        level: workgroups
        about: Workgroups that were started.
      - name: Dispatched Wavefronts
        value: [spi.waves, warps_launched]
        level: waves
        about: Waves that were started.
      - name: VGPR Writes
        value: spi.vgpr_writes / spi.waves
        ratio: cycles/wave
        about: Cycles spent setting up these registers for a new wave.
      - name: SGPR Writes
        value: SPI_SWC_CSC_WR / spi.waves
        ratio: cycles/wave
        about: Cycles spent setting up these registers for a new wave.

  - id: 602
    panel: Workgroup Manager
    title: Resource Allocation
    when: cdna
    rows:
      - name: Not-scheduled Rate (Workgroup Manager)
        value: 100 * SPI_RA_REQ_NO_ALLOC_CSN / spi.engine_cycles
        percent: share
        about: Share of cycles in which this stage held a workgroup back.
      - name: Not-scheduled Rate (Scheduler-Pipe)
        value: 100 * SPI_RA_REQ_NO_ALLOC / spi.engine_cycles
        percent: share
        about: Share of cycles in which this stage held a workgroup back.
      - name: Scheduler-Pipe Stall Rate
        value: 100 * SPI_RA_RES_STALL_CSN / spi.engine_cycles
        percent: share
        about: Share of cycles in which no CU had room for a workgroup.
      - name: Scratch Stall Rate
        value: 100 * SPI_RA_TMP_STALL_CSN / spi.engine_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Insufficient SIMD Waveslots
        value: 100 * SPI_RA_WAVE_SIMD_FULL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Insufficient SIMD VGPRs
        value: 100 * SPI_RA_VGPR_SIMD_FULL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Insufficient SIMD SGPRs
        value: 100 * SPI_RA_SGPR_SIMD_FULL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Insufficient CU LDS
        value: 400 * SPI_RA_LDS_CU_FULL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Insufficient CU Barriers
        value: 400 * SPI_RA_BAR_CU_FULL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Reached CU Workgroup Limit
        value: 400 * SPI_RA_TGLIM_CU_FULL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
      - name: Reached CU Wavefront Limit
        value: 400 * SPI_RA_WVLIM_STALL_CSN / cu_cycles
        percent: share
        about: Share of cycles in which a workgroup could not start for lack of this resource.
