// Addresses that depend on an argument which no report holds.
#define KERNEL extern "C" __global__ void

KERNEL masked(float* out, const float* in, int mask) { out[threadIdx.x] = in[threadIdx.x & mask]; }

KERNEL shifted(float* out, const float* in, int shift) { out[threadIdx.x] = in[threadIdx.x << shift]; }

KERNEL bounded(float* out, const float* in, int first) { out[threadIdx.x] = in[max(threadIdx.x, first)]; }

KERNEL increment(float* out, const float* in, int step) { out[threadIdx.x] = in[threadIdx.x * step]; }

KERNEL row_sums(float* out, const float* in, int width) {
  float sum = 0;
#pragma unroll 1
  for (int column = 0; column < width; ++column) sum += in[threadIdx.x * width + column];
  out[threadIdx.x] = sum;
}
