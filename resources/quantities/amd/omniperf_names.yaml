# The names that Omniperf 1.x panels use.
vendor: amd
quantities:
  - {id: grd, value: Grid_Size}
  - {id: wgr, value: Workgroup_Size}
  - {id: lds, value: LDS_Per_Workgroup}
  - {id: scr, value: Scratch_Per_Workitem}
  - {id: vgpr, value: Arch_VGPR}
  - {id: arch_vgpr, value: Arch_VGPR}
  - {id: accum_vgpr, value: Accum_VGPR}
  - {id: sgpr, value: SGPR}
  - {id: BeginNs, value: Start_Timestamp}
  - {id: EndNs, value: End_Timestamp}
  - {id: $numCU, value: $cu_per_gpu}
  - {id: $numSE, value: $se_per_gpu}
  - {id: $numSQC, value: $sqc_per_gpu}
  - {id: $maxWavesPerCU, value: $max_waves_per_cu}
  - {id: $sclk, value: $max_sclk}
  - {id: $L2Banks, value: $total_l2_chan}
  - {id: $LDSBanks, value: $lds_banks_per_cu}
  - {id: $hbmBW, value: $hbm_bw}
