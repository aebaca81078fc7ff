#pragma once

#include "core/program/cfg/control_flow.h"

namespace stallscope {

/// Per instruction: the number of a thread's live registers. The maximum determines the kernel's
/// register count. In a callee, registers that are live only in the caller are not counted.
std::vector<std::uint8_t> computeLiveRegisterCounts(std::span<const Instruction> code,
                                                    const ControlFlow& flow);

}  // namespace stallscope
