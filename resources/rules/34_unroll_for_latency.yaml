nvidia:
  rules:
    - id: unroll_for_latency
      transformation: unroll
      applies: loads_one_by_one and coalesced
      finding: not first(code.loop.weight == 0, false)
      under: [stall.short_scoreboard, stall.wait]
      when: matters.short_scoreboard or matters.wait or serial_loads_lead
      unless: matrix_kernel or loop.accumulators >= 4 and not serial_loads_lead
      because: The hot loop already works on many independent results.
      optimized_only: true
      evidence: [stall.short_scoreboard, stall.wait, loop.loads_in_flight, loop.accumulators]
      title: Too little instruction-level parallelism (ILP)
      text: Instructions depend on results issued just before them, and the thread has no independent work to hide the latency.
      advice: "Unroll the loop: process two elements per iteration, in separate variables, so that the compiler can interleave them."
      caveat: It takes more registers, and does not help if the pipe itself is saturated.
      before: for (int i = 0; i < n; ++i) out[i] = f(in[i]);
      after: |
        for (int i = 0; i + 1 < n; i += 2) {
          float a = f(in[i]), b = f(in[i + 1]);
          out[i] = a; out[i + 1] = b;
        }
        if (n % 2 == 1) out[n - 1] = f(in[n - 1]);
      remedies:
        - id: batch_loads
          under: stall.long_scoreboard
          when: serial_loads_lead
          lines: global_loads
          title: The loop has few loads in flight
          advice: "Loads in flight per thread: {loop.loads_in_flight}. Issue the loads of four iterations before the first use or store."
          before: for (; i < n; i += stride) out[i] = f(in[i]);
          after: |
            for (; i + 3 * stride < n; i += 4 * stride) {
              float values[4];
              for (int k = 0; k < 4; ++k) values[k] = in[i + k * stride];
              for (int k = 0; k < 4; ++k) out[i + k * stride] = f(values[k]);
            }
            for (; i < n; i += stride) out[i] = f(in[i]);
        - id: split_sum
          when: loop.accumulators == 1 and loop.arithmetic >= 2
          advice: The hot loop has a single accumulator, which forms one dependency chain. Use several partial sums.
          caveat: The sum rounds differently.
          before: for (int i = 0; i < n; ++i) sum += f(i);
          after: |
            float even = 0, odd = 0;
            for (int i = 0; i + 1 < n; i += 2) { even += f(i); odd += f(i + 1); }
            if (n % 2 == 1) even += f(n - 1);
            sum += even + odd;
        - {id: interleave}
  quantities:
    - {id: serial_loads_lead, value: "first(memory_wait_leads and loads_one_by_one and coalesced and not code.global_loads.indirect >= 50, false)"}
    - {id: loads_one_by_one, value: has_hot_loop and loop.global_loads > 0 and loop.loads_in_flight <= 2 and code.loop.iterations >= 4 and not code.staging.per_iteration > 0}

amd:
  rules:
    - id: unroll_for_latency
      transformation: unroll
      under: stall.dependency
      when: time.awaited_at_once >= limits.code_leads
      optimized_only: true
      evidence: [time.awaited_at_once, loop.loads_in_flight]
      lines: awaited_at_once
      title: Load latency is exposed in the loop
      text: An s_waitcnt follows these loads with no arithmetic in between, so the wave stalls for their full latency.
      advice: "Prefetch: issue the next iteration's loads before the current iteration's arithmetic. Mark the pointers __restrict__, so that loads can move past stores."
      caveat: The values in flight take registers, which can lower occupancy.
      before: for (int k = 0; k < n; ++k) sum += f(in[k]);
      after: |
        float next = n > 0 ? in[0] : 0.0f;
        for (int k = 0; k < n; ++k) {
          const float current = next;
          if (k + 1 < n) next = in[k + 1];
          sum += f(current);
        }
      remedies:
        - {id: batch_loads}
  quantities:
    - {id: time.awaited_at_once, label: Waits right after their load, unit: "%", whole: of time, value: code.awaited_at_once.time}
