vendor: nvidia
rules:
  - id: debug_build
    rank: measurement
    when: kernel.debug_build
    evidence: [built_for_debugging]
    lines: none
    title: This is a debug build
    text: The kernel was compiled with -G, which turns optimization off. It can run many times slower and stall for other reasons, so only findings that hold in any build are shown, without gains.
    advice: Compile without -G and profile again. -lineinfo gives source lines at no cost.
    gain_is: Only a profile of the optimized build can tell.
    before: nvcc -G kernel.cu
    after: nvcc -O3 -lineinfo kernel.cu
quantities:
  - {id: built_for_debugging, label: Compiled with -G, value: kernel.debug_build}
