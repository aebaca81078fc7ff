// The kernels of Stallscope's demo. Their counters are synthetic.
constexpr int kTile = 32;

__global__ void transpose_naive(const float* in, float* out, int n) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  const float value = in[y * n + x];
  out[x * n + y] = value;
}

__global__ void transpose_tiled(const float* in, float* out, int n) {
  __shared__ float tile[kTile][kTile + 1];
  const int x = blockIdx.x * kTile, y = blockIdx.y * kTile;
  for (int row = threadIdx.y; row < kTile; row += blockDim.y)
    tile[row][threadIdx.x] = in[(y + row) * n + x + threadIdx.x];
  __syncthreads();
  for (int row = threadIdx.y; row < kTile; row += blockDim.y)
    out[(x + row) * n + y + threadIdx.x] = tile[threadIdx.x][row];
}

// c = a times the transpose of b
__global__ void matmul_tiled(const float* a, const float* b, float* c, int n) {
  __shared__ float tileA[kTile][kTile], tileB[kTile][kTile];
  const int tx = threadIdx.x, ty = threadIdx.y;
  float sum = 0.0f;
  for (int start = 0; start < n; start += kTile) {
    tileA[ty][tx] = a[(blockIdx.y * kTile + ty) * n + start + tx];
    tileB[ty][tx] = b[(blockIdx.x * kTile + ty) * n + start + tx];
    __syncthreads();
    for (int k = 0; k < kTile; ++k)
      sum += tileA[ty][k] * tileB[tx][k];
    __syncthreads();
  }
  c[(blockIdx.y * kTile + ty) * n + blockIdx.x * kTile + tx] = sum;
}

__global__ void polynomial(const float* in, float* out) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const float x = in[i];
  double y = 1.0;
  for (int term = 0; term < 24; ++term)
    y = y * x + 0.5;
  out[i] = y;
}

__global__ void relax_rows(const float* in, float* out, int rows, int width) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  float level = 0.0f;
#pragma unroll 1
  for (int column = 0; column < width; ++column)
    level = 0.9f * level + in[column * rows + row];
  out[row] = level;
}
