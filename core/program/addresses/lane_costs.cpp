#include "core/program/addresses/lane_costs.h"

#include <algorithm>
#include <bit>
#include <span>

namespace stallscope {
namespace {

constexpr std::uint32_t kWavefrontBytes = kBankCount * kBankBytes;
/// Padding shorter rows would enlarge the array too much.
constexpr std::int64_t kMinPaddedRowBytes = 64;

bool isLaneActive(const LaneAddresses& lanes, std::size_t lane) {
  return (lanes.activeMask >> lane & 1) != 0;
}

int countUnitsRoundedUp(std::size_t bytes, std::size_t unit) {
  return static_cast<int>((bytes + unit - 1) / unit);
}

/// The addresses of the lanes in `mask`, in units of `bytes`, ascending.
class SortedUnits {
 public:
  SortedUnits(const LaneAddresses& lanes, std::uint32_t mask, std::uint32_t bytes,
              bool deduplicate = true) {
    const int shift = std::countr_zero(bytes);
    for (mask &= lanes.activeMask; mask != 0; mask &= mask - 1) {
      units_[size_++] = lanes.bytes[std::countr_zero(mask)] >> shift;
    }
    const auto first = units_.begin();
    if (!std::is_sorted(first, first + size_)) std::sort(first, first + size_);
    if (deduplicate) size_ = std::unique(first, first + size_) - first;
  }
  std::span<const std::uint32_t> getUnits() const { return {units_.data(), size_}; }
  std::size_t size() const { return size_; }

 private:
  std::array<std::uint32_t, kWarpLanes> units_{};
  std::size_t size_ = 0;
};

bool hasPairedLaneAddresses(const LaneAddresses& lanes, std::size_t partner) {
  for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
    if (isLaneActive(lanes, lane) && isLaneActive(lanes, lane ^ partner) &&
        lanes.bytes[lane] != lanes.bytes[lane ^ partner]) {
      return false;
    }
  }
  return true;
}

/// Shared memory serves a wide access by half or quarter warps, and a load by twice as many lanes
/// if they share their addresses in pairs. Calls `visit` with the words of each phase.
template <typename Visit>
void forEachPhase(const LaneAddresses& lanes, RequestShape shape, Visit visit) {
  const std::uint32_t unit = std::clamp<std::uint32_t>(shape.bytes, kBankBytes, kWavefrontBytes);
  std::uint32_t lanesPerPhase = kWavefrontBytes / unit;
  if (lanesPerPhase < kWarpLanes && shape.isLoad && !shape.isMatrix &&
      (hasPairedLaneAddresses(lanes, 1) || hasPairedLaneAddresses(lanes, 2))) {
    lanesPerPhase *= 2;
  }
  for (std::uint32_t first = 0; first < kWarpLanes; first += lanesPerPhase) {
    const std::uint32_t mask = ~0U >> (kWarpLanes - lanesPerPhase) << first;
    visit(SortedUnits(lanes, mask, unit, shape.sharesAddresses), kWavefrontBytes / unit);
  }
}

/// The words of all threads' stacks are interleaved.
int countLocalSectors(const LaneAddresses& lanes, RequestShape shape) {
  LaneAddresses words = lanes;
  for (std::uint32_t lane = 0; lane < kWarpLanes; ++lane) {
    words.bytes[lane] = lanes.bytes[lane] / 4 * kWavefrontBytes + 4 * lane;
  }
  return static_cast<int>(SortedUnits(words, ~0U, kSectorBytes).size()) *
         countUnitsRoundedUp(shape.bytes, 4);
}

/// The sector count if each run of adjacent addresses were 32-byte aligned.
int countAlignedSectors(const SortedUnits& elements, std::uint32_t bytes) {
  const std::span<const std::uint32_t> all = elements.getUnits();
  int sectors = 0;
  for (std::size_t first = 0, end = 1; first < all.size(); first = end++) {
    while (end < all.size() && all[end] == all[end - 1] + 1) ++end;
    sectors += countUnitsRoundedUp((end - first) * bytes, kSectorBytes);
  }
  return sectors;
}

/// If the threads of a 1D block access several array rows, this is the row pitch.
std::int64_t findFirstDiscontinuityOffset(const LaneAddresses& lanes) {
  for (std::size_t lane = 1; lane < kWarpLanes; ++lane) {
    if (static_cast<std::int32_t>(lanes.bytes[lane] - lanes.bytes[lane - 1]) >= kMinPaddedRowBytes)
      return lanes.bytes[lane] - lanes.bytes[0];
  }
  return 0;
}

}  // namespace

int computeRequestCost(const LaneAddresses& lanes, RequestShape shape) {
  if (shape.space == MemorySpace::Local) return countLocalSectors(lanes, shape);
  if (shape.space != MemorySpace::Shared) {
    return static_cast<int>(SortedUnits(lanes, ~0U, kSectorBytes).size());
  }
  int wavefronts = 0;
  forEachPhase(lanes, shape, [&](const SortedUnits& words, std::uint32_t bankCount) {
    std::array<int, kBankCount> wordsByBank{};
    int maxWordsPerBank = 0;
    for (const std::uint32_t word : words.getUnits())
      maxWordsPerBank = std::max(maxWordsPerBank, ++wordsByBank[word & (bankCount - 1)]);
    wavefronts += maxWordsPerBank;
  });
  return wavefronts;
}

int computeIdealRequestCost(const LaneAddresses& lanes, RequestShape shape) {
  if (shape.space == MemorySpace::Local) return countLocalSectors({lanes.activeMask}, shape);
  if (shape.space != MemorySpace::Shared) {
    return countUnitsRoundedUp(SortedUnits(lanes, ~0U, shape.bytes).size() * shape.bytes,
                               kSectorBytes);
  }
  int wavefronts = 0;
  forEachPhase(lanes, shape, [&](const SortedUnits& words, std::uint32_t bankCount) {
    wavefronts += countUnitsRoundedUp(words.size(), bankCount);
  });
  return wavefronts;
}

bool hasEqualRequestCost(const LaneAddresses& a, const LaneAddresses& b) {
  const std::uint32_t distance = a.bytes[0] - b.bytes[0];
  return a.activeMask == b.activeMask && distance % kSectorBytes == 0 &&
         a.bytes == offsetLaneAddresses(b, distance).bytes;
}

std::optional<std::size_t> findTypicalStrideLane(const LaneAddresses& lanes) {
  std::array<std::uint32_t, kWarpLanes> steps{};
  std::array<std::size_t, kWarpLanes> lowerLanes{};
  std::size_t count = 0;
  for (std::size_t lane = 0; lane + 1 < kWarpLanes; ++lane) {
    if (!isLaneActive(lanes, lane) || !isLaneActive(lanes, lane + 1)) continue;
    lowerLanes[count] = lane;
    steps[count++] = lanes.bytes[lane + 1] - lanes.bytes[lane];
  }
  // A stride shared by half of the lane pairs is among the first three.
  for (std::size_t i = 0; i < std::min<std::size_t>(count, 3); ++i) {
    const auto matchCount = std::count(steps.begin(), steps.begin() + count, steps[i]);
    if (2 * static_cast<std::size_t>(matchCount) >= count) return lowerLanes[i];
  }
  return {};
}

AccessPattern classifyAccessPattern(const LaneAddresses& lanes, RequestShape shape) {
  const SortedUnits elements(lanes, ~0U, shape.bytes);
  const int cost = computeRequestCost(lanes, shape);
  const int ideal = computeIdealRequestCost(lanes, shape);
  if (shape.space == MemorySpace::Local) {
    return cost > ideal ? AccessPattern::Strided : AccessPattern::Contiguous;
  }
  const std::optional<std::size_t> lane = findTypicalStrideLane(lanes);
  const bool shared = lane && lanes.bytes[*lane] == lanes.bytes[*lane + 1];
  const auto activeLaneCount = static_cast<std::size_t>(std::popcount(lanes.activeMask));
  if (elements.size() == 1 || (shared && 4 * elements.size() <= activeLaneCount))
    return AccessPattern::Broadcast;
  if (shape.space == MemorySpace::Shared) {
    const bool adjacent = lane && lanes.bytes[*lane + 1] - lanes.bytes[*lane] == shape.bytes;
    const bool dense = elements.getUnits().back() - elements.getUnits().front() < elements.size();
    return cost == ideal && (adjacent || dense) ? AccessPattern::Contiguous
                                                : AccessPattern::Strided;
  }
  const int aligned = countAlignedSectors(elements, shape.bytes);
  if (cost > ideal && 2 * aligned >= 3 * ideal) return AccessPattern::Strided;
  return cost > aligned ? AccessPattern::Misaligned : AccessPattern::Contiguous;
}

LaneAddresses offsetLaneAddresses(LaneAddresses lanes, std::uint32_t bytes) {
  for (std::uint32_t& address : lanes.bytes) address += bytes;
  return lanes;
}

std::optional<Padding> findConflictFreePadding(const LaneAddresses& lanes, RequestShape shape,
                                               std::array<std::int64_t, 2> strides,
                                               std::int64_t alignment) {
  const std::uint32_t start = SortedUnits(lanes, ~0U, 1).getUnits().front();
  const int ideal = computeIdealRequestCost(lanes, shape);
  for (const std::int64_t rowBytes :
       {std::abs(strides[0]), std::abs(strides[1]), findFirstDiscontinuityOffset(lanes),
        std::int64_t{kWavefrontBytes}}) {
    if (rowBytes < kMinPaddedRowBytes || rowBytes % alignment != 0) continue;
    for (std::int64_t bytes = alignment;
         bytes <= std::min<std::int64_t>(rowBytes, kWavefrontBytes) / 2; bytes += alignment) {
      LaneAddresses padded = lanes;
      for (std::uint32_t& address : padded.bytes) {
        address += static_cast<std::uint32_t>((address - start) / rowBytes * bytes);
      }
      if (computeRequestCost(padded, shape) <= ideal) return Padding{rowBytes, bytes};
    }
  }
  return {};
}

}  // namespace stallscope
