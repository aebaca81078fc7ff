# Wording that depends on the counters. A text uses a phrase as {id}.
phrases:
  - id: limiter
    cases:
      - {when: waves < 1, text: the size of the grid}
      - {when: theoretical_occupancy >= 99, text: blocks that start late or end early}
      - {when: limit.registers <= blocks_per_sm, text: "registers ({registers} for each thread)"}
      - {when: limit.shared <= blocks_per_sm, text: "shared memory ({shared_per_block} for each block)"}
      - {when: limit.registers <= blocks_per_sm, text: registers}
      - {when: limit.shared <= blocks_per_sm, text: shared memory}
      - {when: has(blocks_per_sm), text: "the block size ({block_size})"}
      - {text: a resource that was not collected}
  - id: stalls_not_the_problem
    cases:
      - when: no_issue < limits.no_issue_matters
        text: "Stalls are not the problem here: the schedulers issue in most cycles."
      - when: busiest_unit >= limits.unit_at_limit
        text: "Stalls are a symptom here, not the problem: the overall utilization is {busiest_unit}."
