#pragma once

#include "core/model/launch.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// How the executions of the decoded instructions compare with the report's own counts by opcode.
struct OpcodeCheck {
  /// The fraction of reported executions that the decoded ones match; not collected without counts.
  Value opcodeAgreement;
  Value modifierAgreement;
  std::vector<std::string> mismatchedOpcodes;  ///< Opcodes, without modifiers.
  /// Per instruction: whether its opcode's decoded count exceeds the reported one. Empty if all
  /// counts match.
  std::vector<bool> unverified;
};

OpcodeCheck checkOpcodes(const MachineCode& code, const Launch& launch);

}  // namespace stallscope
