# Quantities that mean the same on every GPU. Each vendor's files give the formulas that are
# missing here.
quantities:
  - {id: duration, label: Duration, unit: ns, value: kernel.duration}
  - {id: cycles, label: Elapsed cycles, unit: cycles}
  - {id: clock, label: Clock, unit: Hz}
  - {id: instructions, label: Instructions executed}
  - {id: no_issue, label: No-issue cycles, unit: "%", whole: of cycles}
  - {id: issue_ipc, label: Instructions per cycle}
  - {id: compute_utilization, label: Compute utilization, unit: "%", whole: of peak}
  - {id: memory_utilization, label: Memory utilization, unit: "%", whole: of peak}
  - {id: busiest_unit, label: Overall utilization, unit: "%", whole: of peak, value: "max(compute_utilization, memory_utilization)"}
  - {id: block_size, label: Block size, unit: threads}
  - {id: grid_blocks, label: Grid size, unit: blocks}
  - {id: sm_count, label: SMs}
  - {id: registers, label: Registers per thread}
  - {id: shared_per_block, label: Shared memory per block, unit: B}
  - {id: blocks_per_sm, label: Max. blocks per SM}
  - id: waves
    label: Waves of blocks
    about: How many times the grid fills the GPU.
  - id: theoretical_occupancy
    label: Theoretical occupancy
    unit: "%"
    whole: of warp slots
    about: The share of warp slots that registers, shared memory and block size let this kernel use.
  - id: achieved_occupancy
    label: Achieved occupancy
    unit: "%"
    whole: of warp slots
    about: The share of warp slots that were in use, on average. While one warp waits, only another resident warp can keep the scheduler busy.
  - {id: active_warps, label: Active warps per SM}
  - {id: limit.registers, label: Block limit (registers)}
  - {id: limit.shared, label: Block limit (shared memory)}
  - {id: limit.warps, label: Block limit (warps)}
  - id: active_threads
    label: Active threads per instruction
    unit: threads
    about: With warp divergence or predication, some threads are inactive during an instruction.
  - {id: l1_utilization, label: L1 cache, unit: "%", whole: of peak}
  - {id: l2_utilization, label: L2 cache, unit: "%", whole: of peak}
  - {id: dram_utilization, label: DRAM, unit: "%", whole: of peak}
  - {id: shared_utilization, label: Shared memory, unit: "%", whole: of peak}
  - {id: tensor_utilization, label: Tensor Cores, unit: "%", whole: of peak}
  - {id: l1_hit_rate, label: L1 hit rate, unit: "%", whole: of accesses}
  - {id: l2_hit_rate, label: L2 hit rate, unit: "%", whole: of accesses}
  - {id: l2_miss_rate, label: L2 miss rate, unit: "%", value: 100 - l2_hit_rate}
  - {id: load_requests, label: Load requests}
  - {id: store_requests, label: Store requests}
  - {id: load_bytes, label: Bytes loaded, unit: bytes}
  - {id: store_bytes, label: Bytes stored, unit: bytes}
  - {id: shared_loads, label: Shared loads}
  - {id: shared_stores, label: Shared stores}
  - {id: l2_read_bytes, label: Read from L2, unit: bytes}
  - {id: l2_write_bytes, label: Written to L2, unit: bytes}
  - {id: dram_read_bytes, label: Read from DRAM, unit: bytes}
  - {id: dram_write_bytes, label: Written to DRAM, unit: bytes}
  - {id: dram_bytes, label: DRAM traffic, unit: bytes, value: [dram_read_bytes + dram_write_bytes, dram__bytes.sum]}
  - {id: dram_bandwidth, label: DRAM bandwidth, unit: bytes/s, value: [dram__bytes.sum.per_second, 1e9 * dram_bytes / duration]}
  - {id: requested_bytes, label: Bytes requested, unit: bytes}
  - id: reuse
    label: Bytes requested per DRAM byte
    unit: ×
    value: requested_bytes / dram_bytes
    about: Above 1, the kernel requests the same data more than once, and the repeats hit the caches.
  - {id: global_excess, label: Excess global memory traffic, unit: "%", whole: of traffic}
  - {id: shared_excess, label: Bank conflict overhead, unit: "%", whole: of its work}
  - {id: spill_share, label: Local memory traffic, unit: "%", whole: of traffic}
  - {id: atomic_share, label: Atomic traffic, unit: "%", whole: of traffic}
  - {id: tlb_miss_rate, label: TLB miss rate, unit: "%", whole: of accesses}
  - {id: slots.arithmetic, label: Arithmetic, unit: "%"}
  - {id: slots.control, label: Control flow, unit: "%"}
  - {id: slots.load_store, label: Load/store, unit: "%"}
  - {id: slots.idle, label: Idle, unit: "%", value: "max(0, 100 - slots.arithmetic - slots.control - slots.load_store)"}
  - {id: count.sm, value: sm_count}
  - {id: count.smsp, value: 4 * sm_count}
  - {id: count.l1, value: sm_count}

  # Words that rules use.
  - {id: at_limit, value: "largest(dram_utilization, tensor_utilization, 0) >= limits.unit_at_limit"}
  # A few requests miss every cache because it is cold, and their stores never reach DRAM.
  - {id: little_traffic, value: "first(requested_bytes < limits.least_traffic, false)"}
  - {id: data_is_reused, value: reuse >= limits.reuse and not little_traffic}
  - {id: last_wave_fill, label: Last wave utilization, unit: "%", value: 100 * (waves - ceil(waves) + 1)}

lists:
  - {id: issue_slots, names: [slots.arithmetic, slots.control, slots.load_store, slots.idle]}
  - id: compare
    names: [duration, cycles, compute_utilization, memory_utilization, no_issue, instructions,
            achieved_occupancy, registers, shared_per_block, dram_bytes, dram_bandwidth,
            l1_hit_rate, l2_hit_rate, global_excess, shared_excess]

patterns:
  # The runtime's own kernels. Their code is not the user's, so the application's findings skip them.
  - {id: runtime, names: [__amd_rocclr_]}
  # Parts of the names of table rows whose peak is a goal, not a limit.
  - {id: good_when_high, names: [Hit, Active Threads, Active CUs, Occupancy, Coalescing, Efficiency]}
  # What frameworks launch to set up tensors, before the kernel that the user cares about.
  - id: setup
    names: [distribution_elementwise_grid_stride_kernel, FillFunctor, FillPhiloxRandomKernel,
            gen_sequenced, generate_seed_pseudo, __amd_rocclr_fillBuffer, rocrand_, cupy_fill,
            randperm_handle_duplicate_keys_kernel, uninitialized_fill]
  # How the names of kernels start whose callers cannot edit them.
  - id: library
    names: ["at::", "at_cuda_detail::", "c10::", "cub::", "thrust::", "cutlass::Kernel", cutlass3x_, cutlass_,
            "cudnn::", cudnn_, "cublasLt::", "cusparse::", nvjet_, sm70_xmma_, sm75_xmma_, sm80_xmma_, sm86_xmma_,
            sm89_xmma_, sm90_xmma_, sm100_xmma_, volta_sgemm, volta_dgemm, volta_fp16_, volta_h884, volta_s884,
            volta_scudnn, turing_fp16_, turing_h1688, turing_s1688, ampere_sgemm, ampere_dgemm, ampere_fp16_,
            ampere_bf16_, ampere_h16816, ampere_s16816, ampere_scudnn, gemv2T_kernel, gemv2N_kernel, splitKreduce_kernel,
            regular_fft, vector_fft, ncclDevKernel, ncclKernel, "pytorch_flash::", fmha_cutlass, "Eigen::",
            triton_poi_, triton_per_, triton_red_, triton_tem_, cupy_, Cijk_, "rocprim::", rocblas_, rocsolver_,
            rocrand_, "ck::", "ck_tile::", miopen, __amd_rocclr_]
  # Parts of the paths of files that are not the user's. A finding is placed on the call into them.
  - id: library_files
    names: [/usr/include/, /include/crt/, /include/cuda/, /include/cub/, /include/thrust/, /include/cooperative_groups,
            /include/cute/, /include/cutlass/, /targets/x86_64-linux/, /targets/sbsa-linux/, /bin/../include/, /cuda/include/,
            NVIDIA GPU Computing Toolkit, /opt/rocm, /hip/amd_detail/, /triton/language/, /.julia/packages/, /share/julia/]
