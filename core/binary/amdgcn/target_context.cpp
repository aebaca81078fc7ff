#include "core/binary/amdgcn/target_context.h"

#include <algorithm>
#include <vector>

#include "core/binary/amdgcn/instruction_table.h"
#include "core/binary/amdgcn/tokens.h"

namespace stallscope::amdgcn {
namespace {

bool hasEvidenceWord(std::span<const std::string_view> tokens, const FeatureEvidence& evidence) {
  return std::ranges::any_of(
      evidence.words, [&](std::string_view word) { return std::ranges::contains(tokens, word); });
}

bool readsFirstScalarOperand(std::string_view mnemonic) {
  return mnemonic.starts_with("s_cmp") || mnemonic.starts_with("s_bitcmp") ||
         mnemonic.starts_with("s_set") || mnemonic.contains("store");
}

}  // namespace

TargetFeatures inferTargetFeatures(std::span<const std::string> texts) {
  const AmdgcnFormTable& table = getInstructionTable();
  TargetFeatures features;
  for (const std::string& text : texts) {
    const MnemonicMatch& match = matchMnemonic(extractMnemonic(text));
    features.hasStoreCounter |= match.impliesStoreCounter;
    features.hasScratchInstructions |= match.impliesScratchInstructions;
    // The words are cache policies, which only memory instructions have.
    if (match.forms.empty() || match.forms.front()->counters == 0) continue;
    const std::vector<std::string_view> tokens = splitTokens(text);
    features.hasStoreCounter |= hasEvidenceWord(tokens, table.storeCounter);
    features.hasScratchInstructions |= hasEvidenceWord(tokens, table.scratchInstructions);
  }
  return features;
}

bool PrivateBufferTracker::isPrivateAccess(std::string_view text) const {
  constexpr std::array<std::uint8_t, 4> kWholeDescriptor{1, 2, 3, 4};
  if (!extractMnemonic(text).starts_with("buffer_")) return false;
  return std::ranges::any_of(splitOperands(text), [&](std::string_view operand) {
    const RegisterRange range = parseRegisterRange(operand, 's');
    return std::ranges::equal(std::span(descriptorWords_).subspan(range.first, range.count),
                              kWholeDescriptor);
  });
}

void PrivateBufferTracker::applyInstruction(std::string_view text) {
  const std::string_view mnemonic = extractMnemonic(text);
  const std::vector<std::string_view> operands = splitOperands(text);
  if (operands.empty() || readsFirstScalarOperand(mnemonic)) return;
  const RegisterRange destination = parseRegisterRange(operands[0], 's');
  if (destination.count == 0) return;
  // The prologue may copy the descriptor, and adds the wave's offset to its base address.
  const bool preservesWords =
      mnemonic.starts_with("s_mov_b") || mnemonic == "s_add_u32" || mnemonic == "s_addc_u32";
  const RegisterRange source = preservesWords && operands.size() > 1
                                   ? parseRegisterRange(operands[1], 's')
                                   : RegisterRange();
  for (int i = 0; i < destination.count; ++i) {
    descriptorWords_[destination.first + i] =
        i < source.count ? descriptorWords_[source.first + i] : 0;
  }
}

}  // namespace stallscope::amdgcn
