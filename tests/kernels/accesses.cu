// A kernel for each way of addressing memory. They never run.

extern "C" __global__ void transpose(const float* in, float* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < width && y < height) out[x * height + y] = in[y * width + x];
}

extern "C" __global__ void gather(const float* in, const int* index, float* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i + 1] = in[index[i]] * in[blockIdx.x];
}

extern "C" __global__ void quads(const float* __restrict__ in, float* out, int count) {
  float sum = 0;
#pragma unroll 1
  for (int i = 4 * threadIdx.x; i < count; i += 4 * blockDim.x)
    sum += in[i] * in[i + 1] + in[i + 2] * in[i + 3];
  out[threadIdx.x] = sum;
}

extern "C" __global__ void stencil(const float* in, float* out) {
  out[threadIdx.x] = in[threadIdx.x] + in[threadIdx.x + 1] + in[threadIdx.x + 2];
}

// The index is split by a division, and the row is found through a loaded number.
extern "C" __global__ void rows(const float* in, const int* starts, float* out, unsigned width) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i % width * 3] = in[starts[i / width] + i % width];
}

extern "C" __global__ void column(float* values) {
  __shared__ float tile[32][32];
  tile[threadIdx.y][threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[threadIdx.x][threadIdx.y];
}

extern "C" __global__ void vectors(float4* values) {
  __shared__ float4 tile[32][8];
  tile[threadIdx.x][threadIdx.y ^ (threadIdx.x % 8)] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[threadIdx.x][threadIdx.y];
}
