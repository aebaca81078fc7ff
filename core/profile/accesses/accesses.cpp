#include "core/profile/accesses/accesses.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/program/addresses/access_prediction.h"

namespace stallscope {
namespace {

/// Candidate lane addresses with their cost and ideal cost.
struct AccessEstimate {
  LaneAddresses lanes;
  double cost = 0;
  double ideal = 0;
};

struct AccessColumns {
  explicit AccessColumns(const Samples& samples)
      : executed(samples[sample_column::kExecuted]),
        threads(samples[sample_column::kThreadsPredicatedOn]),
        global(samples[sample_column::kGlobalSectors]),
        globalIdeal(samples[sample_column::kGlobalSectorsIdeal]),
        shared(samples[sample_column::kSharedWavefronts]),
        sharedIdeal(samples[sample_column::kSharedWavefrontsIdeal]),
        local(samples[sample_column::kLocalSectors]) {}

  SampleColumn executed, threads, global, globalIdeal, shared, sharedIdeal, local;
};

MemorySpace resolveGenericSpace(const Access& access, const AccessColumns& columns) {
  MemorySpace space = MemorySpace::Generic;
  int measuredSpaceCount = 0;
  for (const auto& [column, columnSpace] : {std::pair(&columns.global, MemorySpace::Global),
                                            {&columns.shared, MemorySpace::Shared},
                                            {&columns.local, MemorySpace::Local}}) {
    if (column->getCount(access.instructionIndex) == 0) continue;
    space = ++measuredSpaceCount == 1 ? columnSpace : MemorySpace::Generic;
  }
  return measuredSpaceCount == 0 && access.argument > 0 ? MemorySpace::Global : space;
}

void addAccessMeasurements(Access& access, const AccessColumns& columns) {
  const std::uint32_t instructionIndex = access.instructionIndex;
  if (columns.executed.isCollected())
    access.requestCount = columns.executed.getCount(instructionIndex);
  if (access.space == MemorySpace::Generic) access.space = resolveGenericSpace(access, columns);
  // Requests without active threads give no cost.
  const auto each = [&](const SampleColumn& column) {
    return column[instructionIndex] > 0 && access.requestCount > 0
               ? column[instructionIndex] / access.requestCount
               : Value();
  };
  if (access.space == MemorySpace::Global) {
    access.measured = each(columns.global);
    access.ideal = each(columns.globalIdeal);
  } else if (access.space == MemorySpace::Shared) {
    access.measured = each(columns.shared);
    access.ideal = each(columns.sharedIdeal);
  } else if (access.space == MemorySpace::Local) {
    access.measured = each(columns.local);
  }
}

AccessEstimate estimateAccessCost(const LaneAddresses& lanes, RequestShape shape) {
  return {lanes, static_cast<double>(computeRequestCost(lanes, shape)),
          static_cast<double>(computeIdealRequestCost(lanes, shape))};
}

double computeRelativeDifference(double predicted, double measured) {
  return std::abs(predicted - measured) / std::max(predicted, measured);
}

/// Searches over argument values and active thread masks for the estimate closest to the measured
/// cost.
class AccessEstimateSearch {
 public:
  AccessEstimateSearch(const Access& access, RequestShape shape, Value threads,
                       const AccessEstimate& first)
      : access_(access), shape_(shape), activeThreadCount_(threads), best_(first) {}

  bool matchesMeasurement() const { return computeError(best_) <= kAccessTolerance; }
  const AccessEstimate& getBestEstimate() const { return best_; }

  void tryFewerThreads(const AccessEstimate& fullWarp, double expectedThreadCount) {
    considerEstimate(fullWarp);
    const double activeFraction =
        activeThreadCount_.getNumberOr(expectedThreadCount) / expectedThreadCount;
    if (matchesMeasurement() || activeFraction >= 1 || activeFraction <= 0) return;
    // Inactive threads may be whole warps, scattered lanes, or the highest lanes.
    considerEstimate(
        {fullWarp.lanes, fullWarp.cost * activeFraction, fullWarp.ideal * activeFraction});
    const double scattered =
        fullWarp.cost * (1 - std::pow(1 - activeFraction, expectedThreadCount / fullWarp.cost));
    considerEstimate({fullWarp.lanes, scattered, std::min(scattered, fullWarp.ideal)});
    LaneAddresses first = fullWarp.lanes;
    while (std::popcount(first.activeMask) > std::ceil(activeFraction * expectedThreadCount))
      first.activeMask ^= std::bit_floor(first.activeMask);
    considerEstimate(estimateAccessCost(first, shape_));
    // For any other mask, the reported ideal scales with the cost.
    const double idealRatio = access_.ideal.getNumberOr(0) / fullWarp.ideal;
    if (idealRatio >= activeFraction && idealRatio <= 1)
      considerEstimate({fullWarp.lanes, fullWarp.cost * idealRatio, fullWarp.ideal * idealRatio});
  }

  /// Tries each offset within a sector, and the mean over offsets that vary by iteration or row.
  void tryAlignments(const LaneAddresses& lanes) {
    const double expectedThreadCount = std::popcount(lanes.activeMask);
    if (shape_.space != MemorySpace::Global)
      return tryFewerThreads(estimateAccessCost(lanes, shape_), expectedThreadCount);
    std::vector<AccessEstimate> starts;
    for (std::uint32_t offsetBytes = 0; offsetBytes < kSectorBytes; offsetBytes += shape_.bytes) {
      starts.push_back(estimateAccessCost(offsetLaneAddresses(lanes, offsetBytes), shape_));
      tryFewerThreads(starts.back(), expectedThreadCount);
    }
    for (std::size_t step = 1; step < starts.size(); step *= 2) {
      AccessEstimate mean = starts.front();
      double sum = 0;
      for (std::size_t i = 0; i < starts.size(); i += step) {
        sum += starts[i].cost;
        if (starts[i].cost > mean.cost) mean = starts[i];
      }
      mean.cost = sum * static_cast<double>(step) / static_cast<double>(starts.size());
      tryFewerThreads(mean, expectedThreadCount);
    }
  }

 private:
  double computeError(const AccessEstimate& estimate) const {
    return computeRelativeDifference(estimate.cost, access_.measured.getNumber());
  }
  void considerEstimate(const AccessEstimate& estimate) {
    if (computeError(estimate) < computeError(best_)) best_ = estimate;
  }

  const Access& access_;
  RequestShape shape_;
  Value activeThreadCount_;
  AccessEstimate best_;
};

std::optional<AccessEstimate> findMatchingEstimate(const PredictedAccess& predicted,
                                                   const Access& access, RequestShape shape,
                                                   const AccessEstimate& first, Value threads) {
  AccessEstimateSearch search(access, shape, threads, first);
  if (!search.matchesMeasurement()) search.tryFewerThreads(first, predicted.activeThreadCount);
  if (!search.matchesMeasurement()) search.tryAlignments(predicted.access.lanes);
  if (!search.matchesMeasurement()) search.tryAlignments(predicted.oddLanes);
  return search.matchesMeasurement() ? std::optional(search.getBestEstimate()) : std::nullopt;
}

Value computeUnalignedCost(const PredictedAccess& predicted, RequestShape shape) {
  const LaneAddresses& roundLanes = predicted.access.lanes;
  const bool isFixed =
      !predicted.access.strideY.isRuntimeDependent &&
      std::equal(roundLanes.bytes.begin(), roundLanes.bytes.end(), predicted.oddLanes.bytes.begin(),
                 [](std::uint32_t a, std::uint32_t b) { return (a - b) % kSectorBytes == 0; });
  if (isFixed || shape.space != MemorySpace::Global) return {};
  const int cost = std::max(computeRequestCost(offsetLaneAddresses(roundLanes, shape.bytes), shape),
                            computeRequestCost(predicted.oddLanes, shape));
  return cost > predicted.cost ? Value(cost) : Value();
}

void addBankConflict(Access& access, const PredictedAccess& predicted, RequestShape shape,
                     std::int64_t alignment) {
  const auto hasConflict = [&](const LaneAddresses& lanes) {
    return computeRequestCost(lanes, shape) > computeIdealRequestCost(lanes, shape);
  };
  // Without a measurement, the conflict must occur for both round and odd arguments.
  access.hasBankConflict = shape.sharesAddresses && hasConflict(access.lanes) &&
                           (access.measured.isNumber() ? access.measured > access.ideal
                                                       : hasConflict(predicted.oddLanes));
  if (!access.hasBankConflict || access.strideX.isRuntimeDependent) return;
  access.padding = findConflictFreePadding(
      access.lanes, shape, {access.strideX.bytes.value_or(0), access.strideY.bytes.value_or(0)},
      alignment);
}

void addPrediction(Access& access, const PredictedAccess& predicted, Value threads,
                   std::int64_t alignment) {
  RequestShape shape = predicted.shape;
  shape.space = access.space;
  AccessEstimate estimate = shape.space == predicted.shape.space
                                ? AccessEstimate{access.lanes, predicted.cost, predicted.ideal}
                                : estimateAccessCost(access.lanes, shape);
  if (access.measured.isNumber()) {
    const auto matchingEstimate = findMatchingEstimate(predicted, access, shape, estimate, threads);
    if (!matchingEstimate) {
      // The prediction assumed a uniform loaded index (i / n for large n), which the measurement
      // contradicts.
      const bool indirect = predicted.usesLoadedIndex &&
                            access.pattern == AccessPattern::Broadcast &&
                            access.measured > estimate.cost;
      clearLanePrediction(access);
      access.isPredictionRejected = !indirect;
      if (indirect) access.pattern = AccessPattern::Indirect;
      return;
    }
    estimate = *matchingEstimate;
  } else {
    access.predictedIfUnaligned = computeUnalignedCost(predicted, shape);
  }
  if (estimate.lanes.bytes != access.lanes.bytes || shape.space != predicted.shape.space) {
    access.pattern = classifyAccessPattern(estimate.lanes, shape);
  }
  if (shape.space == MemorySpace::Local) access.group.reset();
  access.lanes = estimate.lanes;
  access.lanes.width = shape.bytes;
  access.predicted = estimate.cost;
  access.ideal = access.ideal.orElse(estimate.ideal);
  if (shape.space == MemorySpace::Shared) addBankConflict(access, predicted, shape, alignment);
}

/// For AMD code, whose address arithmetic is not analyzed.
std::vector<Access> collectAccessesWithoutAddresses(const MachineCode& code,
                                                    const AccessColumns& columns) {
  std::vector<Access> accesses;
  accesses.reserve(std::ranges::count_if(code.instructions, [](const Instruction& instruction) {
    return instruction.getSpace() != MemorySpace::None;
  }));
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.instructions.size();
       ++instructionIndex) {
    const Instruction& instruction = code.instructions[instructionIndex];
    const MemorySpace space = instruction.getSpace();
    if (space == MemorySpace::None || space == MemorySpace::Constant ||
        space == MemorySpace::Texture)
      continue;
    addAccessMeasurements(
        accesses.emplace_back(
            Access{instructionIndex, space, instruction.getOperation(), instruction.accessBits}),
        columns);
  }
  return accesses;
}

std::int64_t findMaxSharedAccessBytes(const AccessPredictions& predictions) {
  std::int64_t bytes = kBankBytes;
  for (const PredictedAccess& each : predictions) {
    if (each.shape.space == MemorySpace::Shared || each.access.operation == MemoryOperation::Copy) {
      bytes = std::max<std::int64_t>(bytes, each.shape.bytes);
    }
  }
  return bytes;
}

}  // namespace

std::vector<Access> analyzeAccesses(const Launch& launch, const MachineCode& code,
                                    const std::vector<bool>& unverified) {
  static const Samples kEmptySamples(0);
  if (code.instructions.empty()) return {};
  if (launch.program->instructionSet == InstructionSet::Amdgcn)
    return collectAccessesWithoutAddresses(
        code, AccessColumns(launch.samples ? *launch.samples : kEmptySamples));
  const auto predictions = getCachedAccessPredictions(launch.program, code, launch.block);
  const AccessColumns columns(launch.samples ? *launch.samples : kEmptySamples);
  const std::int64_t alignment = findMaxSharedAccessBytes(*predictions);
  std::vector<Access> accesses;
  accesses.reserve(predictions->size());
  for (const PredictedAccess& predicted : *predictions) {
    Access& access = accesses.emplace_back(predicted.access);
    addAccessMeasurements(access, columns);
    if (access.space == MemorySpace::Generic ||
        (predicted.isSpeculative && !access.measured.isNumber()) ||
        (!unverified.empty() && unverified[access.instructionIndex]))
      clearLanePrediction(access);
    if (access.pattern == AccessPattern::Indirect) {
      access.lanes = {};
    } else if (access.pattern != AccessPattern::Unknown) {
      addPrediction(access, predicted,
                    columns.threads[access.instructionIndex] / access.requestCount, alignment);
    }
  }
  return accesses;
}

}  // namespace stallscope
