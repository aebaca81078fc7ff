rules:
  - id: repeated_dram_traffic
    transformation: single_pass
    when: dram_utilization >= limits.dram_busy and not little_traffic and (second_pass >= limits.code_leads or unasked_reads >= limits.code_leads and coalesced)
    evidence: [second_pass, unasked_reads, dram_read_bytes, l2_read_bytes, dram_utilization]
    lines: reread
    chart: memory
    title: Excess DRAM traffic
    text: "{needless_reads}"
    advice: Read and write contiguous 128-byte segments. DRAM transfers at least 64 bytes at a time, and a partial write of a sector causes a read.
    before: v = in[16 * i];
    after: v = packed[i];  // the producer writes packed[i] instead of in[16 * i]
    remedies:
      - id: single_pass
        when: second_pass >= limits.code_leads
        advice: Keep the values of the first pass in registers or shared memory, or merge the passes, as an online softmax does.
        caveat: It gains nothing where the second pass hits L1.
        before: |
          for (int k = 0; k < K; ++k) sum += f(in[t + k * blockDim.x]);
          sum = blockReduce(sum);
          for (int k = 0; k < K; ++k) out[t + k * blockDim.x] = in[t + k * blockDim.x] / sum;
        after: |
          float values[K];
          for (int k = 0; k < K; ++k) values[k] = in[t + k * blockDim.x];
          for (int k = 0; k < K; ++k) sum += f(values[k]);
          sum = blockReduce(sum);
          for (int k = 0; k < K; ++k) out[t + k * blockDim.x] = values[k] / sum;
      - {id: whole_lines, transformation: whole_lines}
      - {id: single_pass, for: triton, when: second_pass >= limits.code_leads, advice: "Choose a block that holds the whole row, so that it is loaded once."}
quantities:
  - {id: unasked_reads, label: DRAM reads that no SM requested, unit: "%", whole: of reads, value: "max(0, 100 * (1 - l2_read_bytes / dram_read_bytes))"}
  - {id: second_pass, label: Loads of a second pass, unit: "%", whole: of loads, value: code.reread.load_share}
phrases:
  - id: needless_reads
    cases:
      - {when: second_pass >= limits.code_leads, text: "A later loop reads {code.reread.argument_name} again, which is {second_pass} of the bytes that the kernel loads."}
      - {text: "DRAM delivers {dram_read_bytes}, but the SMs read only {l2_read_bytes}."}

nvidia:
  rules:
    - {id: repeated_dram_traffic, under: [throughput, stall.long_scoreboard]}

amd:
  rules:
    - {id: repeated_dram_traffic, under: throughput}
