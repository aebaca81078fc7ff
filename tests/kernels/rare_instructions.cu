// Instructions that few kernels have. nvcc_test.sh compiles them and expects no unknown word.
#include <cstdint>
#include <initializer_list>

extern "C" __global__ void surfaces(cudaSurfaceObject_t bound, const cudaSurfaceObject_t* perThread) {
  const int x = threadIdx.x;
  for (const cudaSurfaceObject_t surface : {bound, perThread[x]}) {
    surf2Dwrite(surf2Dread<float2>(surface, 8 * x, 3), surface, 8 * x, 5);
    asm volatile("sust.p.1d.b32.trap [%0, {%1}], %1;" ::"l"(surface), "r"(x));
    asm volatile("sured.b.add.1d.u32.trap [%0, {%1}], %1;" ::"l"(surface), "r"(x));
  }
}

extern "C" __global__ void cluster(std::uint32_t* data, std::uint32_t shared) {
#if __CUDA_ARCH__ >= 900
  std::uint32_t sum = 0;
  asm volatile("multimem.ld_reduce.relaxed.sys.global.add.u32 %0, [%1];" : "=r"(sum) : "l"(data));
  asm volatile("red.async.relaxed.cluster.shared::cluster.mbarrier::complete_tx::bytes.add.u32 [%0], %1, [%0];" ::"r"(shared), "r"(sum));
  asm volatile("discard.global.L2 [%0], 128;" ::"l"(data));
  asm volatile("applypriority.global.L2::evict_normal [%0], 128;" ::"l"(data));
#endif
  asm volatile("pmevent 2;");
}

#ifdef __CUDA_ARCH_FEAT_SM100_ALL
#define SCALED_MMA(kind) \
  asm volatile("tcgen05.mma.cta_group::1.kind::" kind " [%0], %1, %1, %0, [%0], [%0], 1;" ::"r"(address), "l"(descriptor))

extern "C" __global__ void tensor_memory(std::uint32_t address, std::uint64_t descriptor) {
  SCALED_MMA("mxf8f6f4.block_scale");
  SCALED_MMA("mxf4nvf4.block_scale.scale_vec::4X");
  asm volatile("tcgen05.shift.cta_group::1.down [%0];" ::"r"(address));
  asm volatile("st.bulk.weak.shared::cta [%0], 64, 0;" ::"r"(address));
  asm volatile("clusterlaunchcontrol.try_cancel.async.shared::cta.mbarrier::complete_tx::bytes.b128 [%0], [%0];" ::"r"(address));
}
#endif
