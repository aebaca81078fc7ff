# RDNA 3 and 3.5: waves of 32, other caches, and wave cycles that are not counted in fours.
vendor: amd
quantities:
  - {id: rdna.counted, value: rdna and not collection_failed}
  - {id: rdna.dependency, value: 100 * SQ_WAIT_ANY / SQ_WAVE_CYCLES if rdna else None}
  - {id: rdna.issue, value: 100 * SQ_WAIT_INST_ANY / SQ_WAVE_CYCLES if rdna else None}
  # Each of a CU's two SIMDs starts one instruction of 32 threads in a cycle.
  - {id: rdna.valu_busy, value: 100 * SQ_INSTS_VALU * wave_size / (64 * cu_cycles) if rdna else None}
  - id: rdna.read_bytes
    value: >-
      32 * GL2C_EA_RDREQ_32B_sum + 64 * GL2C_EA_RDREQ_64B_sum + 96 * GL2C_EA_RDREQ_96B_sum
      + 128 * GL2C_EA_RDREQ_128B_sum if rdna.counted else None
  - id: rdna.write_bytes
    value: >-
      first(32 * GCEA_WDRAM_SIZE_REQ_sum, 32 * (GL2C_MC_WRREQ_sum + GL2C_EA_WRREQ_64B_sum))
      if rdna.counted else None
  - {id: rdna.l1_hit_rate, value: "max(100 - 100 * GL1C_REQ_MISS_sum / GL1C_REQ_sum, 0) if rdna else None"}
  - {id: rdna.l2_hit_rate, value: 100 * GL2C_HIT_sum / (GL2C_HIT_sum + GL2C_MISS_sum) if rdna else None}
  - {id: rdna.shared_excess, value: "first(100 * SQC_LDS_BANK_CONFLICT / SQC_LDS_IDX_ACTIVE, LDSBankConflict) if rdna else None"}
