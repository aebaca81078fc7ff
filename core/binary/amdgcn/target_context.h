#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace stallscope::amdgcn {

// What the meaning of an instruction depends on, apart from its own text.

struct TargetFeatures {
  bool hasStoreCounter = false;         ///< Stores count on vscnt or storecnt instead of vmcnt.
  bool hasScratchInstructions = false;  ///< No buffer instruction accesses scratch.
};

/// A listing does not name its target. Without evidence in `texts`, the features are gfx90a's.
TargetFeatures inferTargetFeatures(std::span<const std::string> texts);

/// Tracks which scalar registers hold the descriptor of the private segment buffer, which a
/// function receives in s[0:3]. The compiler reserves them for the whole function, so a scan in
/// address order suffices.
class PrivateBufferTracker {
 public:
  /// Whether `text` is a buffer instruction with that descriptor.
  bool isPrivateAccess(std::string_view text) const;
  /// Applies the scalar register writes of the instruction `text`.
  void applyInstruction(std::string_view text);

 private:
  /// For each scalar register, the 1-based index of the descriptor word that it holds, or 0.
  std::array<std::uint8_t, 256> descriptorWords_{1, 2, 3, 4};
};

}  // namespace stallscope::amdgcn
