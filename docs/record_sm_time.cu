// Prints how long each SM was busy in a kernel, as a per-unit CSV.
#include <cstdio>

constexpr int kMaxSms = 1024;
__device__ unsigned long long busyCycles[kMaxSms];

__global__ void work(float* data, int steps) {
  const long long start = clock64();

  // Your kernel's body goes here. In this one, every 50th block has more to do.
  float& x = data[blockIdx.x * blockDim.x + threadIdx.x];
  for (int i = 0; i < (blockIdx.x % 50 == 0 ? 4 * steps : steps); ++i) x = x * 0.5f + 1.0f;

  __syncthreads();
  if (threadIdx.x == 0) {
    unsigned sm;
    asm volatile("mov.u32 %0, %%smid;" : "=r"(sm));
    atomicAdd(&busyCycles[sm], clock64() - start);
  }
}

int main() {
  float* data;
  cudaMalloc(&data, 1024 * 256 * sizeof(float));
  work<<<1024, 256>>>(data, 10000);
  static unsigned long long busy[kMaxSms];
  if (cudaMemcpyFromSymbol(busy, busyCycles, sizeof busy) != cudaSuccess) return 1;

  int sms;
  cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0);
  std::puts("kernel,launch,unit,index,value");
  for (int sm = 0; sm < kMaxSms; ++sm) {
    if (sm < sms || busy[sm] > 0) std::printf("work,0,sm,%d,%llu\n", sm, busy[sm]);
  }
}
