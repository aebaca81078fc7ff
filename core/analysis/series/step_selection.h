#pragma once

#include <optional>
#include <string>
#include <vector>
#include "core/analysis/application/kernels.h"

namespace stallscope {

// Selects the launches of a series if only reports are given. `groups` must not be empty.

/// The typical launch of `previousKernel`, or else of the kernel with the highest total time.
std::size_t selectStepLaunch(const std::vector<KernelGroup>& groups,
                             const std::string& previousKernel);
/// Of a report that holds all versions: one launch of each kernel, in the order that they ran; or
/// every launch, if it has one kernel.
std::vector<std::size_t> selectStepsWithinReport(const std::vector<KernelGroup>& groups);

/// The typical launch of the next version of `previousKernel`, which ran in `previous`: the same
/// name, or else the same function with other template arguments, or else the top kernel if it is
/// the only one that `previous` lacks and `allowRename` is set. Empty if the kernel is absent.
std::optional<std::size_t> findNextStepLaunch(const std::vector<KernelGroup>& groups,
                                              const Report& previous,
                                              const std::string& previousKernel, bool allowRename);

}  // namespace stallscope
