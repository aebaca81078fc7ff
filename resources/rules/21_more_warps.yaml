rules:
  - id: more_warps
    transformation: block_size
    applies: theoretical_occupancy <= 75 and waves >= 1
    # Otherwise small_grid gives the same advice, under the name of its cause.
    finding: not first(grid_blocks < sm_count and not specialized, false)
    optimized_only: true
    evidence: [achieved_occupancy, theoretical_occupancy, active_warps, registers, shared_per_block, block_size]
    lines: none
    chart: occupancy
    title: Occupancy is too low to hide latency
    text: Occupancy is {occupancy_in_use}, so often no warp is eligible while the others stall. It is limited by {limiter}.
    advice: "{limiter_advice}"
    caveat: The kernel gets slower if it then spills registers or loses reuse.
    before: kernel<<<(n + 1023) / 1024, 1024>>>(out, in, n);
    after: kernel<<<(n + 255) / 256, 256>>>(out, in, n);
    remedies:
      - {id: more_blocks, transformation: more_blocks, when: grid_limits_warps, before: "kernel<<<rows, 256>>>(out, in, n);", after: "kernel<<<dim3(rows, splits), 256>>>(out, in, n);  // blockIdx.y selects a part of the row"}
      - {id: longer_blocks, transformation: coarsen, when: theoretical_occupancy >= 99, before: "if (i < n) out[i] = f(in[i]);", after: "for (; i < n; i += gridDim.x * blockDim.x) out[i] = f(in[i]);  // with fewer blocks"}
      - id: fewer_registers
        transformation: fewer_registers
        when: limit.registers <= blocks_per_sm and not lone_block
        before: __global__ void kernel(float* data);
        after: |
          // at most 256 threads per block, at least 4 blocks per SM
          __global__ void __launch_bounds__(256, 4) kernel(float* data);
      - {id: less_shared, transformation: less_shared, advice: "Use less shared memory per block, with smaller tiles or a smaller type.", caveat: The kernel gets slower if it then spills registers or loses reuse., when: limit.shared <= blocks_per_sm and not lone_block, before: "__shared__ float tile[128][64];", after: "__shared__ float tile[128][32];  // with twice as many steps"}
      - id: block_size
        advice: Choose a block size that divides the SM's threads evenly, such as 128 or 256.
        before: kernel<<<(n + 1023) / 1024, 1024>>>(out, in, n);
        after: kernel<<<(n + 255) / 256, 256>>>(out, in, n);
      - id: launch_options
        transformation: less_shared
        for: triton
        advice: Try a smaller block, fewer stages, or another number of warps, so that more programs fit an SM.
        before: kernel[grid](x, y, num_warps=4, num_stages=4)
        after: kernel[grid](x, y, num_warps=8, num_stages=2)
quantities:
  # Without the number of SMs, occupancy that stays well below its limit tells of too few blocks.
  - {id: grid_limits_warps, value: [waves < 1, achieved_occupancy < 0.75 * theoretical_occupancy]}
limits:
  - {id: few_warps, value: 16, about: Fewer active warps than this do not hide latency}
phrases:
  - id: limiter_advice
    cases:
      - {when: grid_limits_warps, text: Launch more blocks.}
      - {when: theoretical_occupancy >= 99, text: "Give each block more work, and give its warps equal shares of it."}
      - {when: limit.registers <= blocks_per_sm, text: "Use fewer registers: set launch bounds, compile out paths that are not taken, or split the kernel."}
      - {when: limit.shared <= blocks_per_sm, text: "Use less shared memory per block, with smaller tiles or a smaller type."}
      - {text: "Choose a block size that divides the SM's threads evenly, such as 128 or 256."}

nvidia:
  rules:
    - id: more_warps
      under: [occupancy, stall.short_scoreboard, stall.wait]
      when: >-
        first(latency_matters and not throttle_matters, busiest_unit < limits.unit_busy)
        and (active_warps < limits.few_warps or occupancy_in_use < 50)
      unless: specialized
      because: "{specialized_kernel}"

amd:
  rules:
    - id: more_warps
      under: occupancy
      when: matters.dependency and theoretical_occupancy <= 50 and busiest_unit < limits.unit_at_limit
      unless: specialized
      because: "{specialized_kernel}"
