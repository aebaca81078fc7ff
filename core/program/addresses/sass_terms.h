#pragma once

#include <bitset>
#include <memory>

#include "core/program/addresses/address_terms.h"
#include "core/program/machine_code.h"

namespace stallscope {

/// The term in each register of each file, then in each of the first words of the stack.
inline constexpr std::size_t kFirstStackSlot = 528;
inline constexpr std::size_t kTermSlotCount = kFirstStackSlot + 256;
using TermState = std::array<TermId, kTermSlotCount>;
using TermSlots = std::bitset<kTermSlotCount>;

/// The address of a memory instruction.
struct AddressTerm {
  TermId term = kUnknownTerm;
  std::uint32_t offset = 0;
};

/// Lowers SASS instructions to terms.
class SassTerms {
 public:
  SassTerms(const Program& program, const MachineCode& code, TermPool& pool);
  ~SassTerms();

  /// Applies the instruction to `state`. Call instructions are not handled here.
  void executeInstruction(std::size_t instructionIndex, TermState& state);
  /// The predicate under which the instruction takes effect.
  TermId buildCondition(std::size_t instructionIndex, TermState& state);
  AddressTerm buildAddress(std::size_t instructionIndex, TermState& state);
  void addWrittenSlots(std::size_t instructionIndex, TermSlots& slots) const;
  /// The 1-based number of the argument that contains a Constant or Pointer `term`, or 0.
  int findArgumentNumber(const Term& term) const;

 private:
  class Lowering;
  std::unique_ptr<Lowering> lowering_;
};

/// The slots in which a callee with its own section returns its results.
TermSlots getReturnValueSlots();

}  // namespace stallscope
