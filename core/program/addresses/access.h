#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/value.h"
#include "core/model/instruction.h"

namespace stallscope {

// How the threads of a warp address memory in one instruction.

inline constexpr std::size_t kWarpLanes = 32;
inline constexpr std::int64_t kSectorBytes = 32;
inline constexpr std::int64_t kBankBytes = 4;
inline constexpr std::int64_t kBankCount = 32;

enum class AccessPattern : std::uint8_t {
  Unknown,  ///< The address was not resolved, or the measurement disagrees.
  Contiguous,
  Broadcast,  ///< Many threads share each address.
  Strided,    ///< In shared memory it may be conflict-free: compare with the ideal.
  Misaligned,
  Indirect,  ///< Through a value that each thread loaded.
};

/// How an address changes from one thread or iteration to the next. Nothing is set if unknown.
struct AddressStride {
  std::optional<std::int64_t> bytes;  ///< Set if the stride is constant.
  bool isRuntimeDependent = false;    ///< Scales with a value not in the report, assumed large.
  int argument = 0;         ///< That value's 1-based argument number, if it is an argument.
  std::int64_t factor = 0;  ///< Bytes per unit of the argument; 0 if not proportional.
};

/// Separate accesses by which each thread touches adjacent elements.
struct AdjacentAccessGroup {
  std::uint32_t firstInstruction = 0;  ///< The access with the lowest address.
  int accessCount = 0;
  int widenedBits = 0;  ///< The width of one vectorized access, given an aligned array.
};

/// Bytes to add after each `rowBytes` of a shared array, so that an access has no bank conflict.
struct Padding {
  std::int64_t rowBytes = 0;
  std::int64_t bytes = 0;  ///< The minimum that also keeps the widest access aligned.
};

/// The addresses of the first active warp, under the prediction's assumed argument values.
struct LaneAddresses {
  std::uint32_t activeMask = 0;  ///< A bit for each lane; 0 if the addresses are not known.
  /// Only their differences and alignment are significant.
  std::array<std::uint32_t, kWarpLanes> bytes{};
  std::uint32_t width = 4;  ///< Bytes accessed per lane.
};

struct Access {
  std::uint32_t instructionIndex = 0;
  /// Global, Shared or Local; Generic if neither code nor counts determine it. For a copy, the
  /// source.
  MemorySpace space = MemorySpace::None;
  MemoryOperation operation = MemoryOperation::None;
  int bits = 0;      ///< For each thread.
  int argument = 0;  ///< 1-based number of the base pointer's argument; 0 if none.
  AccessPattern pattern = AccessPattern::Unknown;
  /// The measurement contradicts the predicted pattern. The lane fields are then unset.
  bool isPredictionRejected = false;
  AddressStride strideX;          ///< Between adjacent threads.
  AddressStride strideY;          ///< Per increment of threadIdx.y.
  AddressStride iterationStride;  ///< Of its innermost loop.
  /// The pattern if threadIdx.x and threadIdx.y were swapped; Unknown if the kernel does not use y.
  AccessPattern patternIfSwapped = AccessPattern::Unknown;
  bool isLoopInvariant = false;       ///< Of its innermost loop; false outside loops.
  bool isUniformAcrossWarps = false;  ///< False for a block of one warp.
  bool isUniformAcrossBlocks = false;
  std::optional<AdjacentAccessGroup> group;

  Value requestCount;  ///< Executions by warps.
  // Sectors, or wavefronts in shared memory, for each request:
  Value predicted;
  Value predictedIfUnaligned;  ///< If unmeasured, and the alignment depends on arguments.
  Value measured;
  Value ideal;  ///< The report's, or else the prediction's.

  bool hasBankConflict = false;    ///< By the prediction, unless the report counts no excess.
  std::optional<Padding> padding;  ///< Resolves the conflict; empty if a swizzle is needed.
  LaneAddresses lanes;

  /// The measurement, or else the prediction.
  Value getCost() const { return measured.orElse(predicted); }
};

/// The pattern's id in JSON output.
constexpr std::string_view getAccessPatternId(AccessPattern pattern) {
  constexpr std::array<std::string_view, 6> kIds = {"unknown", "contiguous", "broadcast",
                                                    "strided", "misaligned", "indirect"};
  return kIds.at(static_cast<std::size_t>(pattern));
}

}  // namespace stallscope
