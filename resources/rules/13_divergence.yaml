rules:
  - id: divergence
    transformation: regroup_threads
    evidence: [active_threads, idle_lanes]
    lines: divergent
    title: Warp divergence
    text: An average instruction executes with only {active_threads}. The others are inactive until the warp reconverges.
    advice: Give adjacent threads the same kind of work, so that branches are uniform within a warp.
    caveat: Regrouping the work can scatter its memory accesses.
    before: |
      for (int s = 1; s < blockDim.x; s *= 2) {
        if (t % (2 * s) == 0) part[t] += part[t + s];
        __syncthreads();
      }
    after: |
      for (int s = blockDim.x / 2; s > 0; s /= 2) {
        if (t < s) part[t] += part[t + s];
        __syncthreads();
      }
    remedies:
      - id: whole_warps
        transformation: whole_warps
        when: block_size < occupancy.warp_size
        lines: none
        title: The block is smaller than a warp
        advice: A block has only {block_size}, and a warp never spans two blocks. Use a multiple of {occupancy.warp_size}.
        before: kernel<<<(n + 15) / 16, 16>>>(out, in, n);
        after: kernel<<<(n + 127) / 128, 128>>>(out, in, n);
      - {id: regroup}
limits:
  - {id: few_threads, value: 17, about: "A warp diverges with fewer active threads than this, of 32"}
quantities:
  - {id: idle_lanes, label: Inactive threads per warp, unit: "%", value: [code.divergent.weight, 100 - 100 * active_threads / occupancy.warp_size]}

nvidia:
  rules:
    - id: divergence
      under: [stall.barrier, stall.branch_resolving]
      when: (matters.barrier or matters.branch_resolving) and active_threads < limits.few_threads or first(code.divergent.weight >= limits.code_leads, false) or first(block_size < 32, false)
      unless: specialized
      because: "{specialized_kernel}"
  quantities:
    - {id: divergent_time, unit: "%", value: "total(issue_active, stall_time.barrier, stall_time.branch_resolving)"}

amd:
  rules:
    - {id: divergence, under: stall.issue, when: active_threads < 2 * limits.few_threads and pipe.valu >= limits.stall_matters}
  quantities:
    - {id: divergent_time, unit: "%", value: pipe.valu}
