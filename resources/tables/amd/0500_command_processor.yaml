vendor: amd
tables:
  - id: 501
    panel: Command Processor
    title: Fetcher
    when: cdna
    rows:
      - name: CPF Utilization
        value: 100 * CPF_CPF_STAT_BUSY / (CPF_CPF_STAT_BUSY + CPF_CPF_STAT_IDLE)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: CPF Stall
        value: 100 * CPF_CPF_STAT_STALL / CPF_CPF_STAT_BUSY
        percent: share
        about: Share of its busy cycles in which this block was stalled.
      - name: CPF-L2 Utilization
        value: 100 * CPF_CPF_TCIU_BUSY / (CPF_CPF_TCIU_BUSY + CPF_CPF_TCIU_IDLE)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: CPF-L2 Stall
        value: 100 * CPF_CPF_TCIU_STALL / CPF_CPF_TCIU_BUSY
        percent: share
        about: Share of its busy cycles in which this block was stalled.
      - name: CPF-UTCL1 Stall
        value: 100 * CPF_CMP_UTCL1_STALL_ON_TRANSLATION / CPF_CPF_STAT_BUSY
        percent: share
        about: Share of busy cycles spent waiting for address translation.

  - id: 502
    panel: Command Processor
    title: Packet Processor
    when: cdna
    rows:
      - name: CPC Utilization
        value: 100 * CPC_CPC_STAT_BUSY / (CPC_CPC_STAT_BUSY + CPC_CPC_STAT_IDLE)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: CPC Stall Rate
        value: 100 * CPC_CPC_STAT_STALL / CPC_CPC_STAT_BUSY
        percent: share
        about: Share of its busy cycles in which this block was stalled.
      - name: CPC Packet Decoding Utilization
        value: 100 * CPC_ME1_BUSY_FOR_PACKET_DECODE / CPC_CPC_STAT_BUSY
        percent: share
        about: Share of busy cycles spent decoding commands.
      - name: CPC-Workgroup Manager Utilization
        value: 100 * CPC_ME1_DC0_SPI_BUSY / CPC_CPC_STAT_BUSY
        percent: share
        about: Share of busy cycles spent handing out workgroups.
      - name: CPC-L2 Utilization
        value: 100 * CPC_CPC_TCIU_BUSY / (CPC_CPC_TCIU_BUSY + CPC_CPC_TCIU_IDLE)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: CPC-UTCL1 Stall
        value: 100 * CPC_UTCL1_STALL_ON_TRANSLATION / CPC_CPC_STAT_BUSY
        percent: share
        about: Share of busy cycles spent waiting for address translation.
      - name: CPC-UTCL2 Utilization
        value: 100 * CPC_CPC_UTCL2IU_BUSY / (CPC_CPC_UTCL2IU_BUSY + CPC_CPC_UTCL2IU_IDLE)
        percent: of_peak
        about: Share of cycles in which this block was busy.
      - name: CPC SYNC FIFO Full Rate
        value: 100 * CPC_SYNC_FIFO_FULL / CPC_SYNC_WRREQ_FIFO_BUSY
        percent: share
        only: [gfx95]
        about: Share of its busy cycles in which this block was stalled.
      - name: CPC CANE Stall Rate
        value: 100 * CPC_CANE_STALL / CPC_CANE_BUSY
        percent: share
        only: [gfx95]
        about: Share of its busy cycles in which this block was stalled.
