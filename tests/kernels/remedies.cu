// A kernel for each remedy that depends on the code; see tests/core/advice/remedy_cases.tsv.
#include <cuda_pipeline.h>
#include <mma.h>

#define KERNEL extern "C" __global__ void
#define LOOP(k, count) _Pragma("unroll 1") for (int k = 0; k < (count); ++k)

__device__ inline int getThreadIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }

// Global memory

KERNEL scale_1d(const float* in, float* out) { out[getThreadIndex()] = 2 * in[getThreadIndex()]; }

KERNEL scale_2d(const float* in, float* out, int width) {
  const int i = (blockIdx.y * blockDim.y + threadIdx.y) * width + getThreadIndex();
  out[i] = 2 * in[i];
}

KERNEL copy_halves(const short* in, short* out) { out[getThreadIndex()] = in[getThreadIndex()]; }

KERNEL read_shifted(const float* in, float* out) { out[getThreadIndex()] = in[getThreadIndex() + 1]; }

KERNEL read_field(const float* in, float* out) { out[getThreadIndex()] = in[8 * getThreadIndex()]; }

KERNEL read_column(const float* in, float* out) { out[getThreadIndex()] = in[1024 * getThreadIndex()]; }

KERNEL look_up_global(const float* __restrict__ table, int* keys) {
  keys[getThreadIndex()] = __float_as_int(table[keys[getThreadIndex()]]);
}

KERNEL sum_serially(const float* in, float* out, int n) {
  float sum = 0;
  LOOP(k, n) sum += in[k * 256 + getThreadIndex()];
  out[getThreadIndex()] = sum;
}

KERNEL sum_vectors(const float4* in, float* out, int n) {
  float sum = 0;
  LOOP(k, n) {
    const float4 v = in[k * 256 + getThreadIndex()];
    sum += v.x * v.y + v.z * v.w;
  }
  out[getThreadIndex()] = sum;
}

KERNEL sum_chunk(const float* in, float* out, int n) {
  float sum = 0;
  LOOP(k, n) sum += in[64 * getThreadIndex() + k];
  out[getThreadIndex()] = sum;
}

KERNEL reload_scale(const float* in, const volatile float* scales, float* out, int n) {
  float sum = 0;
  LOOP(k, n) sum += in[k * 256 + getThreadIndex()] * scales[threadIdx.x];
  out[getThreadIndex()] = sum;
}

KERNEL filter(const float* in, const float* weights, float* out, int n) {
  float sum = 0;
  LOOP(k, n) sum += weights[k] * in[k * 256 + getThreadIndex()];
  out[getThreadIndex()] = sum;
}

KERNEL __maxnreg__(24) spill(const float* in, float* out, int n) {
  float sums[32] = {};
  LOOP(k, n) {
    const float value = in[k * 256 + getThreadIndex()];
    for (int i = 0; i < 32; ++i) sums[i] = sums[i] * value + i;
  }
  for (int i = 0; i < 32; ++i) out[getThreadIndex() + 256 * i] = sums[i];
}

KERNEL publish(const float* in, float* out, int* flags) {
  out[getThreadIndex()] = in[getThreadIndex()];
  __threadfence_system();
  flags[getThreadIndex()] = 1;
}

// Atomics

KERNEL sum_in_shared(const float* in, float* out) {
  __shared__ float sum;
  atomicAdd(&sum, in[getThreadIndex()]);
  __syncthreads();
  out[blockIdx.x] = sum;
}

KERNEL count_in_shared(const int* keys, int* out, int n) {
  __shared__ int bins[256];
  LOOP(k, n) atomicAdd(&bins[keys[k * 256 + getThreadIndex()]], 2);
  __syncthreads();
  out[getThreadIndex()] = bins[threadIdx.x];
}

KERNEL sum_by_warp(const float* in, float* sum) {
  float value = in[getThreadIndex()];
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor_sync(~0U, value, step);
  if (threadIdx.x % 32 == 0) atomicAdd(sum, value);
}

KERNEL count_in_global(const int* keys, int* bins) { atomicAdd(&bins[keys[getThreadIndex()]], 2); }

KERNEL sum_columns(const float* in, float* sums) { atomicAdd(&sums[threadIdx.x], in[getThreadIndex()]); }

// Arithmetic

KERNEL call_power(double* values, double exponent) {
  values[getThreadIndex()] = pow(values[getThreadIndex()], exponent);
}

KERNEL use_double_literals(float* values) {
  values[getThreadIndex()] = 0.1 * values[getThreadIndex()] + 0.3;
}

KERNEL iterate_doubles(double* values, int n) {
  double value = values[getThreadIndex()];
  LOOP(k, n) value = value * value + 0.25;
  values[getThreadIndex()] = value;
}

KERNEL iterate_floats(float* values, int n) {
  float value = values[getThreadIndex()];
  LOOP(k, n) {
    for (int step = 0; step < 8; ++step) value = value * value + 0.25F;
  }
  values[getThreadIndex()] = value;
}

KERNEL iterate_sines(float* values, int n) {
  float value = values[getThreadIndex()];
  LOOP(k, n) value = __sinf(__cosf(value));
  values[getThreadIndex()] = value;
}

KERNEL iterate_conversions(int* values, int n) {
  int value = values[getThreadIndex()];
  LOOP(k, n) value = static_cast<int>(1.5F * value);
  values[getThreadIndex()] = value;
}

__device__ inline unsigned hashValue(unsigned value) {
  for (int step = 0; step < 16; ++step) value = (value ^ value >> 7) * 0x9E3779B1;
  return value;
}

KERNEL hash_once(unsigned* values) { values[getThreadIndex()] = hashValue(values[getThreadIndex()]); }

KERNEL hash_repeatedly(unsigned* values, int n) {
  unsigned value = values[getThreadIndex()];
  LOOP(k, n) value = hashValue(value);
  values[getThreadIndex()] = value;
}

KERNEL divide_once(float* values, float norm) {
  float value = values[getThreadIndex()];
  for (int step = 0; step < 8; ++step) value = (value + 1) / norm;
  values[getThreadIndex()] = value;
}

KERNEL split_index(int* values, int width, int height) {
  const int i = getThreadIndex();
  values[i] = i % width + i / width % height;
}

// Shared memory

// The 16-byte stores allow no padding that would resolve the loads' conflicts.
KERNEL read_shared_strided(const float4* in, float* out, int n) {
  __shared__ float4 tile[1024];
  tile[threadIdx.x] = in[threadIdx.x];
  __syncthreads();
  const volatile float* values = reinterpret_cast<float*>(tile);
  float sum = 0;
  LOOP(k, n) sum += values[8 * threadIdx.x + k];
  out[getThreadIndex()] = sum;
}

KERNEL look_up_shared(int* values, int n) {
  __shared__ int table[1024];
  table[threadIdx.x] = values[getThreadIndex()];
  __syncthreads();
  int key = threadIdx.x;
  LOOP(k, n) key = table[table[key]];
  values[getThreadIndex()] = key;
}

template <int Rows, int Columns, bool IsPrefetched>
__device__ void multiplyTiles(const float* in, float* out, int n) {
  __shared__ float tile[256 * 16];
  float sums[Rows][Columns] = {};
  float next = IsPrefetched ? in[getThreadIndex()] : 0;
  LOOP(k, n) {
    tile[threadIdx.x] = IsPrefetched ? next : in[k * 256 + getThreadIndex()];
    __syncthreads();
    if (IsPrefetched) next = in[k * 256 + 256 + getThreadIndex()];
#pragma unroll
    for (int step = 0; step < 4; ++step) {
      for (int row = 0; row < Rows; ++row) {
        for (int column = 0; column < Columns; ++column) {
          sums[row][column] += tile[threadIdx.x + 32 * (16 * step + row)] *
                               tile[threadIdx.x + 32 * (16 * step + 8 + column)];
        }
      }
    }
    __syncthreads();
  }
  for (int i = 0; i < Rows * Columns; ++i) out[getThreadIndex() + 256 * i] = sums[i / Columns][i % Columns];
}

KERNEL multiply_2x2(const float* in, float* out, int n) { multiplyTiles<2, 2, false>(in, out, n); }
KERNEL multiply_5x4(const float* in, float* out, int n) { multiplyTiles<5, 4, false>(in, out, n); }
KERNEL multiply_prefetched(const float* in, float* out, int n) { multiplyTiles<3, 3, true>(in, out, n); }

// Tensor Cores

enum Source { kGlobal, kShared, kStaged, kAsync };

template <Source From, int Stages = 1>
__device__ void multiplyFragments(const __half* in, float* out, int stride, int n) {
  using namespace nvcuda::wmma;
  __shared__ int4 tiles[Stages][256];
  fragment<matrix_a, 16, 16, 16, __half, row_major> left;
  fragment<matrix_b, 16, 16, 16, __half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sum;
  fill_fragment(sum, 0);
  LOOP(k, n) {
    const int4* source = reinterpret_cast<const int4*>(in) + k * 256 + threadIdx.x;
    if (From == kStaged) tiles[0][threadIdx.x] = *source;
    if (From == kAsync) {
      __pipeline_memcpy_async(&tiles[(k + Stages - 1) % Stages][threadIdx.x], source, sizeof(int4));
      __pipeline_commit();
      __pipeline_wait_prior(Stages - 1);
    }
    if (From != kGlobal) __syncthreads();
    const __half* tile = From == kGlobal ? in + 16 * k : reinterpret_cast<__half*>(tiles[k % Stages]);
    load_matrix_sync(left, tile, From == kGlobal ? stride : 24);
    load_matrix_sync(right, tile + 512, From == kGlobal ? stride : 24);
    mma_sync(sum, left, right, sum);
  }
  store_matrix_sync(out, sum, stride, mem_row_major);
}

#define MMA_KERNEL(name, ...) \
  KERNEL name(const __half* in, float* out, int stride, int n) { multiplyFragments<__VA_ARGS__>(in, out, stride, n); }

MMA_KERNEL(mma_from_global, kGlobal)
MMA_KERNEL(mma_from_shared, kShared)
MMA_KERNEL(mma_staged, kStaged)
MMA_KERNEL(mma_2_stages, kAsync, 2)
MMA_KERNEL(mma_4_stages, kAsync, 4)
