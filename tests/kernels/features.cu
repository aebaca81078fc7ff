// Kernels that make the compiler use many kinds of instruction and of control flow. They never run.
#include <cuda_fp16.h>
#include <mma.h>

extern "C" __global__ void nested(const float* in, float* out, int rows, int columns) {
  float sum = 0;
#pragma unroll 1
  for (int row = 0; row < rows; ++row) {
    float product = 1;
#pragma unroll 1
    for (int column = 0; column < columns; ++column) product *= in[row * columns + column];
    sum += product;
  }
  out[threadIdx.x] = sum;
}

extern "C" __global__ void divide(double* values, long long* wholes) {
  values[threadIdx.x] /= sqrt(values[threadIdx.x + 32]);
  wholes[threadIdx.x] %= wholes[threadIdx.x + 32];
}

extern "C" __global__ void mixed(float* values, __half2* halves, unsigned* bits, int n) {
  __shared__ unsigned counts[64];
  float own[16];
  for (int i = 0; i < 16; ++i) own[i] = values[i * n + threadIdx.x];
  const unsigned key = bits[threadIdx.x];
  atomicAdd(&counts[key % 64], __popc(key) + __clz(key) + __brev(key));
  __syncthreads();
  float value = own[counts[threadIdx.x % 64] % 16];
  value += __shfl_xor_sync(~0U, __expf(value) + rintf(value), 1);
  halves[threadIdx.x] = __hmax2(__hfma2(halves[n], halves[key], __float2half2_rn(value)), halves[1]);
  __threadfence();
  if (__any_sync(~0U, value > 2)) atomicAdd(values, fminf(value, n));
  bits[threadIdx.x] = atomicCAS(bits, key, min(n, __float2int_rn(value)));
}

extern "C" __global__ void tensor(const __half* a, const __half* b, float* c) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, __half, row_major> left;
  fragment<matrix_b, 16, 16, 16, __half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0);
  load_matrix_sync(left, a, 16);
  load_matrix_sync(right, b, 16);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(c, sum, 16, mem_row_major);
}

#if __CUDA_ARCH__ >= 800
// Two groups of copies, of which only the first is waited for.
extern "C" __global__ void pipeline(const float4* in, float* out) {
  __shared__ float4 tiles[2][128];
  for (int stage = 0; stage < 2; ++stage) {
    const unsigned to = __cvta_generic_to_shared(&tiles[stage][threadIdx.x]);
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(in + 128 * stage + threadIdx.x));
    asm volatile("cp.async.commit_group;");
  }
  asm volatile("cp.async.wait_group 1;" ::: "memory");
  out[threadIdx.x] = tiles[0][threadIdx.x].x;
}
#endif

#ifdef __CUDA_ARCH_FEAT_SM90_ALL
extern "C" __global__ void warpgroup(float* out, unsigned long long a, unsigned long long b) {
  __shared__ unsigned long long filled;
  const unsigned barrier = __cvta_generic_to_shared(&filled);
  asm volatile(
      "{ .reg .pred done; again: mbarrier.try_wait.parity.shared.b64 done, [%0], 0;"
      "@!done bra again; }" ::"r"(barrier));
  float d[4] = {};
  asm volatile(
      "wgmma.fence.sync.aligned;"
      "wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%0, %1, %2, %3}, %4, %5, 1, 1, 1, 0, 0;"
      "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0;"
      : "+f"(d[0]), "+f"(d[1]), "+f"(d[2]), "+f"(d[3])
      : "l"(a), "l"(b));
  out[threadIdx.x] = d[0] + d[1] + d[2] + d[3];
}
#endif
