#pragma once

#include "core/model/launch.h"

namespace stallscope {

/// Whether CUDA or HIP C++ could be pasted into the kernel. False for Fortran, Julia, Python,
/// OpenACC and OpenMP, detected by the extensions of its source files or by the compiler's naming
/// scheme.
bool isCudaOrHipKernel(const Launch& launch);

}  // namespace stallscope
