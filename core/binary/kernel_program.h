#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/binary/cubin.h"

namespace stallscope {

/// A kernel as a launch record identifies it.
struct LoadedKernel {
  std::string name;  ///< Mangled.
  /// Load addresses of the kernel and its callees, in any order. Empty if unknown.
  std::vector<std::uint64_t> addresses;
};

/// Builds a row for each instruction of `kernel` and its callees, and for each of
/// `sampledAddresses`, whether or not `cubin`, which may be null, has code there.
Program buildKernelProgram(const Cubin* cubin, const LoadedKernel& kernel,
                           const std::vector<std::uint64_t>& sampledAddresses = {});

}  // namespace stallscope
