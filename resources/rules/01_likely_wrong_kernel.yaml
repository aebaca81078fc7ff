rules:
  - id: likely_wrong_kernel
    rank: measurement
    when: every_launch.setup
    evidence: [only_setup_kernels]
    lines: none
    title: This is probably not the kernel you meant to profile
    text: Every launch in this report is a framework kernel that fills a tensor with constants or random numbers. A script runs those first, so they are what a launch limit catches.
    advice: Profile again and select your kernel by name, or skip the first launches.
    gain_is: It says nothing about your own kernel.
    before: ncu --launch-count 1 python train.py
    after: ncu --kernel-name regex:my_kernel --launch-count 1 python train.py
quantities:
  - {id: only_setup_kernels, label: All kernels only fill tensors, value: every_launch.setup}

amd:
  rules:
    - {id: likely_wrong_kernel, before: rocprof-compute profile -n first -- python train.py, after: rocprof-compute profile -n mine -k my_kernel -- python train.py}
