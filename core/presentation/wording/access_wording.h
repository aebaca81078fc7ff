#pragma once

#include <span>
#include <string>

#include "core/program/addresses/access.h"
#include "core/source/kernel_parameters.h"

namespace stallscope {

/// "strided: 32 sectors instead of 4", after "predicted" unless it was measured. Empty if nothing
/// is known.
std::string formatAccessSummary(const Access& access);

/// "20 → 6 sectors · strided → misaligned"; as formatAccessSummary() if that is equal for both.
std::string formatAccessChange(const Access& before, const Access& after);

/// Describes the target of `access`, its address pattern, its cost, and the assumptions made.
std::string describeAccess(const Access& access, std::span<const KernelParameter> parameters = {});

}  // namespace stallscope
