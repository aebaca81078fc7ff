#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/model/launch.h"

namespace stallscope {

struct KernelParameter {
  std::string name;  ///< Empty if unknown, as is `type`.
  std::string type;
  bool isAggregate = false;  ///< Larger than a pointer, so an instruction reads one member.
};

/// Parallel to the arguments of the launch's program. Names come from its debug information, else
/// from the source that the report embeds. Types come from the kernel's name.
std::vector<KernelParameter> findKernelParameters(const Launch& launch);

/// "`out`", else "argument 2 (float*)", else "argument 2". `number` counts from 1.
std::string formatArgumentLabel(std::span<const KernelParameter> parameters, int number);

}  // namespace stallscope
