#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/metrics/launch_scope.h"
#include "core/program/addresses/access.h"

namespace stallscope {

/// Executions and caused time of an instruction, or their sums over a hunk.
struct DiffMeasurement {
  Value executed;   ///< By warps.
  Value causedPct;  ///< Of all caused samples of its launch.
  Value causedNs;   ///< That share of the launch's duration.
};

struct DiffInstruction {
  CodeLocation location;  ///< With the disassembly.
  DiffMeasurement measurement;
  std::optional<Access> access;
};

enum class InstructionChange : std::uint8_t {
  None,
  Executions,  ///< The same instruction, with another execution count.
  Access,      ///< The same instruction, with another address pattern or cost.
  Replaced,
  Added,
  Removed,
};

/// The spelling in JSON.
std::string_view getInstructionChangeId(InstructionChange change);

struct InstructionDiffRow {
  InstructionChange change = InstructionChange::None;
  std::optional<DiffInstruction> before;
  std::optional<DiffInstruction> after;
};

struct DiffHunkSide {
  CodeLocation location;  ///< Of its first instruction.
  int loopId = 0;         ///< As in CodeListing; 0 outside loops.
  CodeLocation loopLocation;
  DiffMeasurement measurement;
};

/// The instructions of one source line in one loop, and their counterparts.
struct InstructionDiffHunk {
  std::optional<DiffHunkSide> before;
  std::optional<DiffHunkSide> after;
  std::vector<InstructionDiffRow> rows;
};

enum class InstructionDiffStatus : std::uint8_t { NotCollected, TooLong, Compared };

inline constexpr std::size_t kMaxDiffInstructions = 10'000;

struct InstructionDiff {
  InstructionDiffStatus status = InstructionDiffStatus::NotCollected;
  /// By descending change of caused time, except that the first has a changed row. Unchanged
  /// hunks are left out unless their caused time changed much.
  std::vector<InstructionDiffHunk> hunks;
};

/// Removes the register numbers, reuse flags and branch targets from the disassembly `text`.
std::string normalizeInstructionText(std::string text, bool isBranch);

/// If both launches have execution counts, instructions that never executed are left out.
InstructionDiff computeInstructionDiff(LaunchScope& before, LaunchScope& after);

}  // namespace stallscope
