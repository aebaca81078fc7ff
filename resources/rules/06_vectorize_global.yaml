rules:
  - id: vectorize_global
    transformation: vectorize
    # Overlapping windows, as in a convolution, cannot be loaded as aligned vectors.
    applies: stages_narrow_loads or has_narrow_copies or code.narrow_loads.load_share > 25 and not first(reuse >= limits.high_reuse, false)
    when: >-
      waits_for_loads and first(code.narrow_loads.load_share, narrow_loads) > 50 and coalesced
      and not first(reuse >= limits.high_reuse, false) and not at_limit
      and (dram_utilization >= limits.dram_busy or has(code.narrow_loads.count) and has(waits_for_loads))
    from_code: not stalls_known
    optimized_only: true
    evidence: [narrow_loads, narrow_load_count, loop.loads_in_flight, dram_utilization, global_excess]
    lines: narrow_loads
    chart: memory
    title: Vectorize the global loads
    text: "{narrow_loads_fact} Too few bytes are in flight to hide memory latency."
    advice: Use 128-bit loads and stores, such as float4, and handle the remaining elements in a scalar loop.
    caveat: It is not possible unless the address is 16-byte aligned.
    before: out[i] = f(in[i]);
    after: |
      // launch a quarter of the threads
      float4 v = reinterpret_cast<const float4*>(in)[i];
      reinterpret_cast<float4*>(out)[i] = make_float4(f(v.x), f(v.y), f(v.z), f(v.w));
    remedies:
      - id: widen
        when: code.narrow_loads.bits <= 16
        before: sum += __half2float(A[i]);
        after: |
          // launch an eighth of the threads
          int4 bits = reinterpret_cast<const int4*>(A)[i];
          half values[8];
          memcpy(values, &bits, sizeof(bits));
          for (half value : values) sum += __half2float(value);
      - {id: widen}
      - id: widen
        for: triton
        advice: Give each thread 16 bytes or more, by a larger block or fewer warps. Triton widens a load only if it knows that sizes and strides are multiples of 16.
        before: kernel[grid](x, n, BLOCK=128, num_warps=4)
        after: kernel[grid](x, n, BLOCK=1024, num_warps=4)
      - id: aligned_input
        for: caller
        advice: The library fell back to narrow accesses. Pass contiguous arrays of one type, whose addresses and rows are multiples of 16 bytes.
quantities:
  - {id: waits_for_loads, value: [memory_wait_leads, memory_utilization >= compute_utilization and not at_limit]}
  - {id: narrow_load_count, label: Load instructions of 32 bits or fewer, value: code.narrow_loads.count}
phrases:
  - id: narrow_loads_fact
    cases:
      - {when: code.narrow_loads.argument > 0, text: "The loads from {code.narrow_loads.argument_name} are coalesced, but only {code.narrow_loads.bits} bits wide."}
      - {when: has(code.narrow_loads.bits), text: "These loads are only {code.narrow_loads.bits} bits wide."}
      - {text: The loads are coalesced but narrow.}

nvidia:
  rules:
    - {id: vectorize_global, under: stall.long_scoreboard}

amd:
  rules:
    - id: vectorize_global
      under: stall.dependency
      when: >-
        first(code.narrow_loads.time >= limits.code_leads, false) or memory_wait_leads and bytes_per_load <= 288 and not data_is_reused
        and coalesced and dram_utilization >= limits.dram_busy and not at_limit
      applies: address_utilization >= limits.unit_busy and bytes_per_load <= 512 and uses_shared
      from_code: false
      evidence: [bytes_per_load, narrow_load_count, dram_utilization]
