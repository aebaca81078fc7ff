#pragma once

#include <string>
#include <vector>
#include "core/analysis/runs/run_summary.h"

namespace stallscope {

/// For each kernel, a regular expression that matches its name in any tool's spelling, and no other
/// kernel of the run.
std::vector<std::string> buildKernelPatterns(const std::vector<RunKernel>& kernels);

/// The shell command that profiles the kernel's typical launch. The output file's name includes
/// `kernelIndex`. Only NVIDIA's profiler takes `pattern`.
std::string buildProfileCommand(const RunKernel& kernel, std::size_t kernelIndex,
                                const std::string& pattern, const Run& run);

}  // namespace stallscope
