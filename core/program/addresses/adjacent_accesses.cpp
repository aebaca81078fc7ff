#include "core/program/addresses/adjacent_accesses.h"

#include <algorithm>
#include <bit>
#include <span>
#include <tuple>

namespace stallscope {
namespace {

constexpr std::uint32_t kMaxVectorBytes = 16;

struct GroupMember {
  /// Equal for accesses whose addresses differ by a fixed number.
  std::tuple<int, MemorySpace, MemoryOperation, int, std::uint64_t> groupKey;
  std::uint32_t address = 0;  ///< Of the first lane.
  PredictedAccess* predicted = nullptr;
};

std::uint64_t hashLaneOffsets(const PredictedAccess& predicted) {
  const LaneAddresses& lanes = predicted.access.lanes;
  std::uint64_t hash = lanes.activeMask;
  for (const LaneAddresses* each : {&lanes, &predicted.oddLanes}) {
    for (const std::uint32_t address : each->bytes)
      hash = (hash ^ (address - lanes.bytes[0])) * 0x100000001b3;
  }
  return hash;
}

/// False for a stencil, where a thread's adjacent elements are those of adjacent threads.
bool hasDisjointThreadRanges(const LaneAddresses& lanes, std::uint32_t bytes) {
  const int first = std::countr_zero(lanes.activeMask);
  for (std::uint32_t remainingLanes = lanes.activeMask; remainingLanes != 0;
       remainingLanes &= remainingLanes - 1) {
    const std::uint32_t distance =
        lanes.bytes[std::countr_zero(remainingLanes)] - lanes.bytes[first];
    if (distance != 0 && std::min(distance, 0 - distance) < bytes) return false;
  }
  return true;
}

void assignAccessGroup(std::span<const GroupMember> run) {
  const PredictedAccess& firstAccess = *run.front().predicted;
  const LaneAddresses& lanes = firstAccess.access.lanes;
  const std::uint32_t elementBytes = firstAccess.shape.bytes;
  const std::uint32_t bytes = run.back().address - run.front().address + elementBytes;
  if (bytes == elementBytes || !hasDisjointThreadRanges(lanes, bytes)) return;
  std::uint32_t vectorBytes = std::bit_floor(std::min(bytes, kMaxVectorBytes));
  for (std::uint32_t remainingLanes = lanes.activeMask; remainingLanes != 0;
       remainingLanes &= remainingLanes - 1) {
    const std::uint32_t address = lanes.bytes[std::countr_zero(remainingLanes)];
    // A long run contains aligned vectors at any start, if all threads have the same alignment.
    const std::uint32_t start = bytes >= 2 * vectorBytes ? address - lanes.bytes[0] : address;
    while (start % vectorBytes != 0) vectorBytes /= 2;
  }
  for (const GroupMember& member : run) {
    member.predicted->access.group = {firstAccess.access.instructionIndex,
                                      static_cast<int>(bytes / elementBytes),
                                      static_cast<int>(8 * std::max(vectorBytes, elementBytes))};
  }
}

}  // namespace

void groupAdjacentAccesses(const MachineCode& code, AccessPredictions& predictions) {
  std::vector<GroupMember> members;
  for (PredictedAccess& predicted : predictions) {
    const Access& access = predicted.access;
    if (access.lanes.activeMask == 0 || access.space == MemorySpace::Local ||
        predicted.shape.isMatrix || access.operation == MemoryOperation::Atomic) {
      continue;
    }
    members.push_back({{code.getLoopIndex(access.instructionIndex), access.space, access.operation,
                        access.bits, hashLaneOffsets(predicted)},
                       access.lanes.bytes[0],
                       &predicted});
  }
  std::stable_sort(members.begin(), members.end(), [](const GroupMember& a, const GroupMember& b) {
    return std::tie(a.groupKey, a.address) < std::tie(b.groupKey, b.address);
  });
  for (std::size_t first = 0, end = 1; first < members.size(); first = end++) {
    while (end < members.size() && members[end].groupKey == members[first].groupKey &&
           members[end].address - members[end - 1].address <=
               members[first].predicted->shape.bytes) {
      ++end;
    }
    assignAccessGroup(std::span(members).subspan(first, end - first));
  }
}

}  // namespace stallscope
