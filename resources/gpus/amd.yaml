# What differs between AMD's architectures, stated once. Peaks are operations for each CU and cycle.
# A layout without cus_per_xcd is one die; with it, l2_channels are those of each XCD.
# `cdna` picks the family of formulas. A chip that is not listed gets neither.
vendor: amd
gpus:
  - id: MI50
    matches: [gfx906]
    layout: {l2_channels: 16, memory_channels: 32, wave_size: 64, simd_per_cu: 4, pipes: 4, lds_banks: 32}
    facts: {cdna: 1, buffer_spills: 1, wide_fabric_reads: 0}
  - id: MI100
    matches: [gfx908]
    layout: {l2_channels: 32, memory_channels: 32, wave_size: 64, simd_per_cu: 4, pipes: 4, lds_banks: 32}
    facts: {cdna: 1, buffer_spills: 1,
            l1_line: 64, l2_line: 64, l2_bytes_per_cycle: 64, lds_bytes: 65536, lds_step: 512, vgprs: 256,
            vgpr_step: 4, unified_vgprs: 0, wide_fabric_reads: 0, valu_fp32: 128, valu_fp64: 64, valu_fp16_packed: 256,
            mfma_bf16: 512, mfma_f16: 1024, mfma_f32: 256, mfma_i8: 1024}
  - id: MI200
    matches: [gfx90a]
    layout: {l2_channels: 32, memory_channels: 32, wave_size: 64, simd_per_cu: 4, pipes: 4, lds_banks: 32}
    facts: {cdna: 1, buffer_spills: 1,
            l1_line: 64, l2_line: 128, l2_bytes_per_cycle: 128, lds_bytes: 65536, lds_step: 512, vgprs: 512,
            vgpr_step: 8, unified_vgprs: 1, wide_fabric_reads: 0, valu_fp32: 128, valu_fp64: 128,
            valu_fp32_packed: 256, valu_fp16_packed: 256, packed_counted_once: 1,
            mfma_bf16: 1024, mfma_f16: 1024, mfma_f32: 256, mfma_f64: 256, mfma_i8: 1024}
  - id: MI300
    matches: [gfx940, gfx941, gfx942]
    layout: {cus_per_xcd: 38, fewer_cus_per_xcd: 20, l2_channels: 16, memory_channels: 128,
             wave_size: 64, simd_per_cu: 4, pipes: 4, lds_banks: 32}
    facts: {cdna: 1, buffer_spills: 0, dual_issue: 1,
            l1_line: 128, l2_line: 128, l2_bytes_per_cycle: 128, lds_bytes: 65536, lds_step: 512, vgprs: 512,
            vgpr_step: 8, unified_vgprs: 1, wide_fabric_reads: 1, valu_fp32: 128, valu_fp64: 128,
            valu_fp32_packed: 256, valu_fp16_packed: 256,
            mfma_bf16: 2048, mfma_f16: 2048, mfma_f32: 256, mfma_f64: 256, mfma_i8: 4096, mfma_f8: 4096}
  - id: MI350
    matches: [gfx950]
    layout: {cus_per_xcd: 32, most_cus_per_xcd: 40, l2_channels: 16, memory_channels: 128,
             wave_size: 64, simd_per_cu: 4, pipes: 4, lds_banks: 64, registers_were_halved: 1}
    facts: {cdna: 1, buffer_spills: 0, dual_issue: 1,
            l1_line: 128, l2_line: 128, l2_bytes_per_cycle: 128, lds_bytes: 163840, lds_step: 1280, vgprs: 512,
            vgpr_step: 8, unified_vgprs: 1, wide_fabric_reads: 1, valu_fp32: 128, valu_fp64: 128,
            valu_fp32_packed: 256, valu_fp16_packed: 256,
            mfma_bf16: 4096, mfma_f16: 4096, mfma_f32: 256, mfma_f64: 128, mfma_i8: 8192, mfma_f8: 8192,
            mfma_f6f4: 16384, bubble_reads_zero: 1}
  - id: RDNA 3, large register file
    matches: [gfx1100, gfx1101, gfx1151]
    layout: &rdna {wave_size: 32, simd_per_cu: 2, lds_banks: 32}
    facts: {cdna: 0, lds_bytes: 65536, lds_step: 1024, vgprs: 1536, vgpr_step: 24, unified_vgprs: 1}
  - id: RDNA 3
    matches: [gfx1102, gfx1103, gfx1150, gfx1152, gfx1153]
    layout: *rdna
    facts: {cdna: 0, lds_bytes: 65536, lds_step: 1024, vgprs: 1024, vgpr_step: 16, unified_vgprs: 1}
