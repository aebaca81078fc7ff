vendor: nvidia
rules:
  - id: compression
    under: [latency.dram, stall.drain, stall.lg_throttle]
    when: >-
      dram_utilization >= limits.unit_busy and dram_utilization >= memory_utilization - 1
      and dram_utilization >= compute_utilization + limits.bound_lead
      and device__attribute_generic_compression_supported and compression_rate <= limits.compression_rate
    finding: false
    gain_is: It depends on the data, which the counters do not see.
    evidence: [compression_rate, dram_utilization]
    title: Try compressible memory
    text: DRAM bandwidth is the bottleneck, and this GPU supports compute data compression.
    advice: Allocate the large arrays as compressible with cuMemCreate.
    caveat: It only helps data with many zeros or repeated values.
    before: cudaMalloc(&in, bytes);
    after: |
      CUmemAllocationProp prop = {};
      prop.type = CU_MEM_ALLOCATION_TYPE_PINNED;
      prop.location = {CU_MEM_LOCATION_TYPE_DEVICE, device};
      prop.allocFlags.compressionType = CU_MEM_ALLOCATION_COMP_GENERIC;
      CUmemGenericAllocationHandle handle;
      cuMemCreate(&handle, bytes, &prop, 0);  // bytes: a multiple of the granularity
      CUdeviceptr address;
      cuMemAddressReserve(&address, bytes, 0, 0, 0);
      cuMemMap(address, bytes, 0, handle, 0);
      CUmemAccessDesc access = {prop.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
      cuMemSetAccess(address, bytes, &access, 1);
      in = reinterpret_cast<float*>(address);
limits:
  - {id: compression_rate, value: 5, about: "Up to this rate, memory counts as not compressed (%)"}
