#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/instruction.h"

namespace stallscope::amdgcn {

// The contents of resources/isa/amdgcn.

// The bits of the scoreboard masks, one for each class of operations that a wait can count.
inline constexpr std::uint8_t kVectorCounter = 1;
inline constexpr std::uint8_t kStoreCounter = 2;
inline constexpr std::uint8_t kLdsCounter = 4;
/// Scalar loads, which unlike all others return in any order.
inline constexpr std::uint8_t kScalarCounter = 8;
inline constexpr std::uint8_t kSampleCounter = 16;
inline constexpr std::uint8_t kBvhCounter = 32;

struct AmdgcnForm {
  std::vector<std::string> names;      ///< Glob patterns.
  std::string requiredOperand;         ///< A substring that the operands must contain.
  bool requiresPrivateBuffer = false;  ///< The descriptor must be the private segment buffer.
  Opcode opcode;
  bool conditional = false;
  std::uint8_t counters = 0;
};

/// Mnemonics and operand tokens that occur only on targets with some feature.
struct FeatureEvidence {
  std::vector<std::string> names;  ///< Glob patterns.
  std::vector<std::string> words;
};

struct AmdgcnFormTable {
  std::vector<AmdgcnForm> forms;
  std::map<std::string, int, std::less<>> widths;
  std::map<std::string, std::uint8_t, std::less<>> counters;
  FeatureEvidence storeCounter;
  FeatureEvidence scratchInstructions;
};

/// The table entries whose patterns match one mnemonic.
struct MnemonicMatch {
  std::vector<const AmdgcnForm*> forms;  ///< In table order.
  bool impliesStoreCounter = false;
  bool impliesScratchInstructions = false;
};

const AmdgcnFormTable& getInstructionTable();
/// Cached for each thread. The result is valid until the thread's next call.
const MnemonicMatch& matchMnemonic(std::string_view mnemonic);

}  // namespace stallscope::amdgcn
