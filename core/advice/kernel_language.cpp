#include "core/advice/kernel_language.h"

#include <re2/re2.h>
#include <algorithm>

namespace stallscope {
namespace {

bool hasSourceFileMatching(const Launch& launch, const RE2& pattern) {
  return launch.program && std::ranges::any_of(launch.program->files, [&](const SourceFile& file) {
           return RE2::PartialMatch(file.path, pattern);
         });
}

}  // namespace

bool isCudaOrHipKernel(const Launch& launch) {
  static const RE2 cudaFile(R"(\.(cu|hip)$)");
  static const RE2 otherLanguageFile(R"((?i)\.(f|for|ftn|fpp|f77|f9[05]|f0[38]|f18|cuf|jl|py)$)");
  static const RE2 otherCompilerName(
      R"(^\w+_\d+_gpu(__?red)?$)"                               // OpenACC of the NVIDIA HPC SDK
      R"(|^nvkernel_|^__omp_offloading_|_omp_fn[.$]|\$ck_L\d)"  // OpenMP; GCC; Cray
      R"(|^\w+[a-z0-9]_$|^_Q[MP]\w+$)"                          // CUDA Fortran; Flang
      R"(|^julia_|(Cu|ROC)DeviceArray|CuKernelContext|CompilerMetadata)"  // Julia
      R"(|^(void )?cudapy::)");                                           // Numba
  if (hasSourceFileMatching(launch, cudaFile)) return true;
  return !hasSourceFileMatching(launch, otherLanguageFile) &&
         !RE2::PartialMatch(launch.kernel, otherCompilerName);
}

}  // namespace stallscope
