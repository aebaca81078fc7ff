#pragma once

#include "core/binary/sass/table.h"

namespace stallscope::sass {

/// A decoded operand, with the additional data that printing needs.
struct DecodedOperand : Operand {
  const OperandFormat* format = nullptr;  ///< The alternative that applies.
  bool reused = false;
};

/// `use` must be an operand of `form` whose condition matches.
DecodedOperand decodeOperand(const InstructionForm& form, const OperandUse& use,
                             const EncodedInstruction& encoded);

/// The guard predicate of the instruction.
Operand decodeGuard(const InstructionForm& form, Word word);

}  // namespace stallscope::sass
