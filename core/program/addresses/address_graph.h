#pragma once

#include "core/program/addresses/sass_terms.h"

namespace stallscope {

/// An instruction by which each thread addresses global, shared or local memory.
bool isThreadAccess(const Instruction& instruction);

struct AccessTerms {
  std::uint32_t instructionIndex = 0;
  AddressTerm address;
  TermId active = kOnesTerm;  ///< False in the threads that are certainly inactive.
  int argument = 0;
  bool changesInLoop = true;  ///< In its innermost loop.
};

/// A word of an argument that some address depends on.
struct ArgumentWord {
  TermId term = kZeroTerm;
  int argument = 0;
};

/// The slice of a kernel's computation that its addresses depend on.
struct AddressGraph {
  std::vector<Term> terms;
  std::vector<AccessTerms> accesses;  ///< Reachable ones, in code order.
  std::vector<ArgumentWord> argumentWords;
};

/// The program must have words that can be decoded.
AddressGraph buildAddressGraph(const Program& program, const MachineCode& code);

}  // namespace stallscope
