#include "core/profile/accesses/lane_map.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace stallscope {
namespace {

template <typename Visit>
void forEachActiveLane(const LaneAddresses& lanes, Visit visit) {
  for (std::uint32_t remainingLanes = lanes.activeMask; remainingLanes != 0;
       remainingLanes &= remainingLanes - 1) {
    const int lane = std::countr_zero(remainingLanes);
    visit(lane, lanes.bytes[lane] / lanes.width * lanes.width);
  }
}

void mapLanesToBanks(const LaneAddresses& lanes, LaneMap& map) {
  map.targets.resize(kBankCount);
  const std::uint32_t wordsPerLane = std::max<std::uint32_t>(1, lanes.width / kBankBytes);
  std::set<std::uint32_t> words;
  forEachActiveLane(lanes, [&](int lane, std::uint32_t address) {
    const std::uint32_t first = address / kBankBytes;
    map.positions[lane] = static_cast<double>(first % kBankCount) + wordsPerLane / 2.0;
    for (std::uint32_t word = 0; word < wordsPerLane; ++word) words.insert(first + word);
  });
  for (const std::uint32_t word : words) ++map.targets[word % kBankCount].wordCount;
}

void mapLanesToSectors(const LaneAddresses& lanes, LaneMap& map) {
  std::map<std::uint32_t, std::uint32_t> usedBytesBySector;
  forEachActiveLane(lanes, [&](int /*lane*/, std::uint32_t address) {
    usedBytesBySector[address / kSectorBytes] |= ~0U >> (kSectorBytes - lanes.width)
                                                            << address % kSectorBytes;
  });
  for (const auto& [sector, bytes] : usedBytesBySector) {
    map.targets.push_back({bytes, !map.targets.empty() && !usedBytesBySector.contains(sector - 1)});
  }
  forEachActiveLane(lanes, [&](int lane, std::uint32_t address) {
    const auto index =
        std::distance(usedBytesBySector.begin(), usedBytesBySector.find(address / kSectorBytes));
    map.positions[lane] =
        static_cast<double>(index) +
        (static_cast<double>(address % kSectorBytes) + lanes.width / 2.0) / kSectorBytes;
  });
}

}  // namespace

LaneMap buildLaneMap(const Access& access) {
  LaneMap map{access.space == MemorySpace::Shared, access.hasBankConflict};
  map.positions.fill(-1);
  if (access.lanes.activeMask == 0) return map;
  if (access.space == MemorySpace::Shared) mapLanesToBanks(access.lanes, map);
  if (access.space == MemorySpace::Global) mapLanesToSectors(access.lanes, map);
  return map;
}

}  // namespace stallscope
