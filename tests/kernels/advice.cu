// Kernels with one known fault each, and some without, for the tests of the advice.
#include <mma.h>

extern "C" __global__ void healthy(const float4* in, float4* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = in[i];
}

extern "C" __global__ void crosswise(const float* in, float* out, int width) {
  const int i = (blockIdx.x * blockDim.x + threadIdx.x) * width + blockIdx.y * blockDim.y + threadIdx.y;
  out[i] = 2 * in[i];
}

extern "C" __global__ void divides(const float* in, float* out, const float* norms, int n) {
#pragma unroll 1
  for (int i = threadIdx.x; i < n; i += 256) out[i] = in[i] / norms[i];
}

extern "C" __global__ void reduces(const float* in, float* out) {
  __shared__ float part[256];
  part[threadIdx.x] = in[blockIdx.x * blockDim.x + threadIdx.x];
  __syncthreads();
  for (unsigned step = blockDim.x / 2; step > 0; step /= 2) {
    if (threadIdx.x < step) part[threadIdx.x] += part[threadIdx.x + step];
    __syncthreads();
  }
  if (threadIdx.x == 0) out[blockIdx.x] = part[0];
}

extern "C" __global__ void two_passes(const float* in, float* out, int n) {
  float sum = 0;
#pragma unroll 1
  for (int i = threadIdx.x; i < n; i += 256) sum += in[i];
  for (int step = 16; step > 0; step /= 2) sum += __shfl_xor_sync(~0U, sum, step);
#pragma unroll 1
  for (int i = threadIdx.x; i < n; i += 256) out[i] = in[i] * sum;
}

extern "C" __global__ void small_tile(const float* in, float* out) {
  __shared__ float tile[64];
  tile[threadIdx.x] = in[blockIdx.x * 64 + threadIdx.x];
  __syncthreads();
  out[blockIdx.x * 64 + threadIdx.x] = tile[63 - threadIdx.x];
}

extern "C" __global__ void tiled(const float* in, float* out, int tiles) {
  __shared__ float tile[256];
  float sum = 0;
#pragma unroll 1
  for (int t = 0; t < tiles; ++t) {
    tile[threadIdx.x] = in[t * 256 + threadIdx.x];
    __syncthreads();
    for (int k = 0; k < 8; ++k) sum += tile[(threadIdx.x + 32 * k) % 256] * (k + 2);
    __syncthreads();
  }
  out[threadIdx.x] = sum;
}

extern "C" __global__ void in_place(const float* in, float* out, int n) {
#pragma unroll 1
  for (int k = 0; k < n; ++k) out[threadIdx.x] += in[k * 256 + threadIdx.x];
}

extern "C" __global__ void indexed(const int* keys, int* out, int n) {
  int counts[64] = {};
#pragma unroll 1
  for (int k = 0; k < n; ++k) ++counts[keys[k * 256 + threadIdx.x] & 63];
  out[threadIdx.x] = counts[n & 63];
}

extern "C" __global__ void one_counter(const float* in, float* sum) {
  atomicAdd(sum, in[blockIdx.x * blockDim.x + threadIdx.x]);
}

template <typename Sum>
__device__ void multiply(const __half* a, const __half* b, Sum* c) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, __half, row_major> left;
  fragment<matrix_b, 16, 16, 16, __half, col_major> right;
  fragment<accumulator, 16, 16, 16, Sum> sum;
  fill_fragment(sum, 0);
  load_matrix_sync(left, a, 16);
  load_matrix_sync(right, b, 16);
  mma_sync(sum, left, right, sum);
  store_matrix_sync(c, sum, 16, mem_row_major);
}

extern "C" __global__ void wide_sums(const __half* a, const __half* b, float* c) { multiply(a, b, c); }

extern "C" __global__ void narrow_sums(const __half* a, const __half* b, __half* c) { multiply(a, b, c); }
