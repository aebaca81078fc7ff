#pragma once

#include "core/program/addresses/access.h"

namespace stallscope {

// What one request costs, from the addresses of its lanes.

/// The properties other than addresses that determine a request's cost.
struct RequestShape {
  MemorySpace space = MemorySpace::Global;
  std::uint32_t bytes = 4;      ///< For each lane; a power of two.
  bool sharesAddresses = true;  ///< Equal addresses are broadcast; false for atomics.
  bool isLoad = true;
  bool isMatrix = false;  ///< Each eight lanes give the rows of one matrix.

  bool operator==(const RequestShape&) const = default;
};

/// Sectors, or wavefronts in shared memory.
int computeRequestCost(const LaneAddresses& lanes, RequestShape shape);
/// The cost if the same bytes were contiguous.
int computeIdealRequestCost(const LaneAddresses& lanes, RequestShape shape);
/// True if `a` and `b` differ by a whole number of sectors, which shifts all lanes' banks equally.
bool hasEqualRequestCost(const LaneAddresses& a, const LaneAddresses& b);
/// One of contiguous, broadcast, strided and misaligned.
AccessPattern classifyAccessPattern(const LaneAddresses& lanes, RequestShape shape);

/// The lower lane of the first adjacent active pair whose stride at least half of the pairs share.
std::optional<std::size_t> findTypicalStrideLane(const LaneAddresses& lanes);

LaneAddresses offsetLaneAddresses(LaneAddresses lanes, std::uint32_t bytes);

/// `strides` are candidate row pitches. The padding must be a multiple of `alignment`.
std::optional<Padding> findConflictFreePadding(const LaneAddresses& lanes, RequestShape shape,
                                               std::array<std::int64_t, 2> strides,
                                               std::int64_t alignment);

}  // namespace stallscope
