# Findings about the idle time of a traced run. docs/runs.md lists the run.* values.
limits:
  - {id: run_launch_latency_ns, value: 30000, about: "In a run, queued work that starts later than this waits for more than its dispatch (ns)"}

run_rules:
  - id: launch_bound
    when: run.launch_bound.span_pct >= limits.run_share and run.launch_bound.gaps > 0
    gain: run.launch_bound.span_pct
    gain_is: the idle time that it counts
    title: "Launch overhead: the GPU waits between short kernels"
    text: "The host launches more slowly than the GPU finishes, which leaves it idle for {run.launch_bound.time_ns}. Gaps: {run.launch_bound.gaps}, of {run.launch_bound.mean_ns} on average, while a launch runs for {run.mean_launch_ns}."
    advice: Capture the repeated launches in a graph, fuse adjacent kernels, or give each launch a larger batch.
    caveat: Tracing slows the host too, so time the program without it first.
    remedies:
      - id: larger_graphs
        when: run.graph_launches_pct >= 50
        advice: Most launches are graphs already. Capture more steps in each, or use larger batches.
      - id: extend_graphs
        when: run.graph_launches_pct > 0
        advice: Only {run.graph_launches_pct} of the launches come from graphs. Extend the capture to the others, or fuse them.
      - id: torch_compile
        when: run.is_pytorch
        advice: Replay the step as a graph with torch.compile(mode="reduce-overhead"), which also fuses small operators, or use larger batches.
        caveat: Tracing slows the host too, so time the program without it first.

  - id: host_waits
    when: run.host_blocked.span_pct >= limits.run_share and run.host_blocked.gaps > 0
    gain: run.host_blocked.span_pct
    gain_is: the idle time that it counts
    title: The host is blocked in {run.blocking_call}
    text: "The host could not launch more because it was blocked, mostly in {run.blocking_call}. That left the GPU idle for {run.host_blocked.time_ns}. Gaps: {run.host_blocked.gaps}, of {run.host_blocked.mean_ns} on average."
    advice: Move this call out of the loop. Reuse allocations from a memory pool, and load modules in a warm-up step.
    remedies:
      - id: synchronize_less
        when: run.blocked_in_synchronize
        advice: Launch ahead and synchronize once, where the host needs a result. Keep scalars and convergence tests on the GPU.
      - id: pin_memory
        when: run.blocked_in_copy and not (first(run.copy_ns, 0) > 0 and first(run.unpinned_copy_ns, 0) == 0)
        advice: Copy asynchronously from pinned host memory, or keep the data on the GPU.
      - id: fewer_copies
        when: run.blocked_in_copy
        advice: Keep the data on the GPU, or merge the copies and wait for them only where the host needs the result.

  - id: host_work
    when: run.host_work.span_pct >= limits.run_share and run.host_work.gaps > 0
    gain: run.host_work.span_pct
    gain_is: the idle time that it counts
    title: The GPU is idle while the host does other work
    text: "The host launched the next work late, which left the GPU idle for {run.host_work.time_ns}. Gaps: {run.host_work.gaps}, of which the longest takes {run.host_work.longest_ns}. {run_startup}"
    advice: "Profile the CPU: loading data, compiling, allocating and output are the usual causes. Overlap them with the kernels."

  - id: stream_wait
    when: run.stream_wait.span_pct >= limits.run_share and run.stream_wait.gaps > 0
    gain: run.stream_wait.span_pct
    gain_is: the idle time that it counts
    title: Queued work waits for another stream
    text: "The next work was already queued while the GPU was idle for {run.stream_wait.time_ns}, so faster launches would not help. Gaps: {run.stream_wait.gaps}, of which the longest takes {run.stream_wait.longest_ns}."
    advice: Find the event that the stream waits for, and record it earlier or remove the dependency. If there is none, the GPU ran work that the trace lacks, such as that of another process.

  - id: launch_latency
    when: run.launch_latency.span_pct >= limits.run_share and run.launch_latency.gaps > 0
    gain: run.launch_latency.span_pct
    gain_is: the idle time that it counts
    title: Launch latency separates queued kernels
    text: "The work was already queued, but the GPU needs {run.launch_latency.mean_ns} to start each launch, which runs for {run.mean_launch_ns}. That adds up to {run.launch_latency.time_ns}."
    advice: Fuse adjacent kernels, or give each launch more work.

  - id: idle_unknown
    when: run.unknown.span_pct >= limits.run_share and run.unknown.gaps > 0
    gain: run.unknown.span_pct
    gain_is: the idle time that it counts
    title: The trace does not say why the GPU is idle
    text: "The GPU is idle for {run.unknown.time_ns} before work whose launch call is not in the trace. Gaps: {run.unknown.gaps}, of which the longest takes {run.unknown.longest_ns}."
    advice: That work was probably launched before the trace began. Select a later part of the run, or trace more steps.
    remedies:
      - id: trace_host_calls
        when: not run.has_host_calls
        advice: "Trace the runtime's API calls too: rocprofv3 --hip-runtime-trace, or nsys profile --trace=cuda."

phrases:
  - id: run_startup
    cases:
      - {when: run.startup_ns > 0, text: "The first {run.startup_ns} are start-up; select the steady state to leave them out."}
