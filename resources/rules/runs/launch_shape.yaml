# Findings that a kernel's grid and block support without counters.
run_rules:
  - id: small_grid
    when: run.kernel.share_pct >= limits.run_share and 2 * run.kernel.blocks <= first(run.kernel.sm_count, 2)
    finding: run.kernel.blocks == 1 or run.kernel.span_pct >= limits.run_share
    unless: run.kernel.concurrency >= 1.5
    because: Other kernels run beside it.
    gain: run.kernel.span_pct * first(run.kernel.idle_sms_pct, 100) / 100
    gain_is: the kernel's time, times the share of SMs without a block
    title: The grid of {run.kernel.name} is too small to fill the GPU
    text: "Blocks per launch: {run.kernel.blocks}. {run_sm_count} The kernel takes {run.kernel.share_pct} of the kernel time."
    advice: Launch more blocks with less work each, split a long loop across blocks, or batch several problems into one launch.
    remedies:
      - {id: more_blocks}
      - {id: batch, for: caller, advice: "The call is too small for this GPU. Batch several into one."}

  - id: small_block
    when: run.kernel.share_pct >= limits.run_share and run.kernel.block_size <= 16 and run.kernel.blocks > 1
    gain: run.kernel.span_pct * (1 - run.kernel.block_size / 32)
    gain_is: the kernel's time, times the share of unused lanes
    title: The blocks of {run.kernel.name} do not fill a warp
    text: "Threads per block: {run.kernel.block_size}. The other lanes of each warp are unused. The kernel takes {run.kernel.share_pct} of the kernel time."
    advice: Use a multiple of the warp size, such as 128 or 256 threads per block.

phrases:
  - id: run_sm_count
    cases:
      - {when: has(run.kernel.sm_count), text: "The GPU has {run.kernel.sm_count} SMs."}
