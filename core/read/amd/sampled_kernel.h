#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "core/read/amd/kernel_listing.h"

namespace stallscope {

/// The PC samples of all dispatches of one kernel. A single dispatch has too few.
struct SampledKernel {
  std::map<std::uint64_t, std::vector<ListingInstruction>> instructionsByCodeObject;
  std::map<std::uint64_t, double> samplesByUnit;  ///< By the hardware id of a CU.
  std::string device;
  std::uint32_t dispatchCount = 0;
  Value totalNs = 0.0;

  void addDispatch(Value durationNs) {
    ++dispatchCount;
    totalNs = totalNs + durationNs;
  }
};

/// `kernels` is keyed by name (empty if unknown). The result is sorted by descending sample count.
std::vector<Launch> buildSampledLaunches(std::map<std::string, SampledKernel> kernels,
                                         CodeProfilingMethod method);

}  // namespace stallscope
