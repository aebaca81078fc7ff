// Declares the names that the rules' sketches use, for tests/scripts/sketches_test.sh. A sketch is
// the body of a member function of a subclass of SketchContext, so it may redeclare any of them.
#pragma once

#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_pipeline_primitives.h>
#include <mma.h>

#include <cuda/barrier>

namespace wmma = nvcuda::wmma;

// HIP's equivalents, for the sketches that AMD kernels get.
namespace rocwmma = nvcuda::wmma;
#define __shfl_down(value, delta) __shfl_down_sync(~0u, value, delta)

// Placeholders for the user's own kernels and functions, which accept any arguments.
#define USER_KERNEL(name)           \
  template <typename... Arguments> \
  __global__ void name(Arguments...) {}
#define USER_FUNCTION(name)                   \
  template <typename... Arguments>            \
  __device__ float name(const Arguments&...) { \
    return 1;                                 \
  }

USER_KERNEL(kernel)
USER_KERNEL(scaleKernel)
USER_KERNEL(addKernel)
USER_KERNEL(scaleAndAddKernel)

USER_FUNCTION(f)
USER_FUNCTION(use)
USER_FUNCTION(compute)
USER_FUNCTION(independentWork)
USER_FUNCTION(blockReduce)
USER_FUNCTION(warpReduce)
USER_FUNCTION(loadTile)
USER_FUNCTION(loadFragments)
USER_FUNCTION(startCopy)
USER_FUNCTION(waitForCopy)
USER_FUNCTION(releaseBuffer)
USER_FUNCTION(multiply)
USER_FUNCTION(issueAndCommitWgmma)
USER_FUNCTION(mainLoop)
USER_FUNCTION(epilogue)
USER_FUNCTION(processRow)
USER_FUNCTION(processChunk)

struct fp8 {};
template <typename Element>
__device__ void gemm(const void*, const void*, void*) {}

constexpr int K = 8, N = 8, TILE = 32, ROWS = 32, COLS = 32, SIZE = 1024, RUN = 32, PAD = 8;
constexpr int STAGES = 3, BINS = 256, WARPS = 8;

struct SketchContext {
  // Indexes; t is the thread's index in its block.
  int i, j, k, t, x, y, x0, y0, row, col, lane, warp, warpgroup, key, stage;
  int blockRow, warpRow, fragmentRow, fragmentCol;
  // Sizes
  int n, width, height, pitch, stride, shift, lda, ldb, rows, tileRows, tileCols;
  int blocks, splits, batch, smCount, blocksPerSm, device;
  size_t bytes;
  dim3 grid, block;
  // Registers
  float v, h, sum, norm, inverseNorm, base, exponent, power, acc[64];
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> fragA;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::row_major> fragB;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> fragC;
  // Global memory
  float *in, *out, *tmp, *a, *b, *w, *C, *bias, *scale, *table, *packed, *total, *particleX;
  half *A, *B;
  const float* constantWeights;
  int *indexes, *sortedIndexes, *bins, *counter;
  float4 *points, *particles;
  // Shared memory
  float *buffer, *buffer0, *buffer1, *part, *blockSum;
  float (*tile)[TILE + PAD], (*tileA)[TILE], (*tileB)[TILE];
  half (*halfTile)[TILE + PAD];
  float4 (*chunks)[8];
  int *blockBins, (*warpBins)[BINS];
  cuda::barrier<cuda::thread_scope_block>& barrier;
};
