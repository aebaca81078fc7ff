# Findings about copies and communication in a traced run.
run_rules:
  - id: copies
    when: run.exposed_copy_ns > 0 and 100 * run.exposed_copy_ns / run.span_ns >= limits.run_share
    gain: 100 * run.exposed_copy_ns / run.span_ns
    gain_is: the time in which copies run and no kernel does
    title: Copies keep the kernels waiting
    text: "Copies run for {run.exposed_copy_ns} with no kernel beside them. To the GPU: {run.copy_to_device_ns}. To the host: {run.copy_to_host_ns}. Between GPU buffers: {run.other_copy_ns}. {run_copy_rate}"
    advice: Keep data on the GPU between kernels, and merge small copies. Issue the rest one step ahead, so that they overlap the kernels.
    remedies:
      - id: in_place
        when: run.other_copy_ns > run.copy_ns / 2
        advice: Let kernels write to the final buffer, or swap pointers instead of copying.
      - id: pin_memory
        when: run.unpinned_copy_ns > run.copy_ns / 4
        advice: "Keep data on the GPU between kernels, and merge small copies. Overlap the rest with kernels: pin the host's memory, and copy in a stream of its own."

  - id: exposed_communication
    when: run.exposed_communication_ns > 0 and 100 * run.exposed_communication_ns / run.span_ns >= limits.run_share
    gain: 100 * run.exposed_communication_ns / run.span_ns
    gain_is: the time in which only communication runs
    title: Communication is not overlapped with computation
    text: Communication kernels run for {run.communication_ns}, and for {run.exposed_communication_ns} of that no other kernel or copy runs. This includes waiting for other ranks.
    advice: Start each collective asynchronously as soon as its input is ready, and compute independent work meanwhile. Or send fewer bytes, in a narrower type.
    remedies:
      - id: shorten_exposed_collectives
        when: run.exposed_communication_ns < 0.9 * run.communication_ns
        advice: Part of the communication already overlaps. For the collectives on the critical path, send fewer bytes, split them into smaller buckets, or balance the work of the ranks.

  - id: straggler
    when: run.straggler.wait_ns > 0 and 100 * run.straggler.wait_ns / run.span_ns >= limits.run_share
    gain: 100 * run.straggler.wait_ns / run.span_ns
    gain_is: the time that collectives wait for that GPU
    title: This GPU waits for GPU {run.straggler.gpu}
    text: GPU {run.straggler.gpu} reaches the collectives last. The communication kernels of this GPU wait {run.straggler.wait_ns} for it.
    advice: Look at the run of GPU {run.straggler.gpu}. Give it less work, or remove its idle time.

phrases:
  - id: run_copy_rate
    cases:
      - {when: has(run.host_copy_bytes_per_s), text: "Host copies reach {run.host_copy_bytes_per_s}."}
