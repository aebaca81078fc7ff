#include "core/profile/patterns/sites.h"

#include <algorithm>
#include <functional>

#include "core/profile/patterns/idioms.h"

namespace stallscope {
namespace {

/// Sectors or wavefronts of all executions of an instruction: measured, or else predicted.
struct Traffic {
  double cost = 0;
  double ideal = 0;
};

using InstructionPredicate = std::function<bool(std::uint32_t)>;

void sortByWeight(Site& site) {
  std::stable_sort(
      site.instructions.begin(), site.instructions.end(),
      [](const SiteInstruction& a, const SiteInstruction& b) { return a.weight > b.weight; });
}

Site buildSiteWhere(const WeightedCode& code, bool isKnown, const InstructionPredicate& isMember) {
  Site site{isKnown};
  if (!isKnown) return site;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    if (code.getExecutionCount(instructionIndex) > 0 && isMember(instructionIndex))
      site.instructions.push_back({instructionIndex, code.getTimeFraction(instructionIndex)});
  }
  sortByWeight(site);
  return site;
}

/// An instruction's weight is its region's time, scaled by its excess over the region's traffic.
Site buildExcessTrafficSite(const WeightedCode& code,
                            const std::function<Traffic(std::uint32_t)>& getTraffic) {
  constexpr double kMinExcessRatio = 1.02;
  Site site;
  std::vector<double> regionCosts(code.getRegionCount());
  double cost = 0;
  double excess = 0;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.getInstructionCount();
       ++instructionIndex) {
    const Traffic traffic = getTraffic(instructionIndex);
    regionCosts[code.getRegionIndex(instructionIndex)] += traffic.cost;
    cost += traffic.cost;
    if (traffic.cost <= kMinExcessRatio * traffic.ideal) continue;
    site.instructions.push_back({instructionIndex, traffic.cost - traffic.ideal});
    excess += traffic.cost - traffic.ideal;
  }
  for (auto& [instructionIndex, weight] : site.instructions)
    weight *= code.getRegionTimeFraction(code.getRegionIndex(instructionIndex)) /
              regionCosts[code.getRegionIndex(instructionIndex)];
  site.isKnown = cost > 0;
  if (site.isKnown) site.wastePct = 100 * excess / cost;
  sortByWeight(site);
  return site;
}

Site buildDivergenceSite(const WeightedCode& code) {
  const SampleColumn threads = code.getColumn(sample_column::kThreadsExecuted);
  if (!threads.isCollected() || !code.hasExecutionCounts()) return {};

  return buildExcessTrafficSite(code, [&](std::uint32_t instructionIndex) {
    return Traffic{kWarpLanes * code.getExecutionCount(instructionIndex),
                   threads.getCount(instructionIndex)};
  });
}

/// The waits of the given `kinds`, weighted by their samples and attributed to their causes.
Site buildWaitSite(const WeightedCode& code, std::initializer_list<WaitKind> kinds,
                   bool isProducerWait) {
  const CodeProfile& profile = code.getProfile();
  Site site{profile.hasInstructions() && code.isSampled()};
  std::map<std::uint32_t, double> samples;
  for (const CauseLink& link : profile.causes.links) {
    if (std::count(kinds.begin(), kinds.end(), link.kind) > 0 &&
        code.getInstruction(link.cause).getKind() != InstructionKind::MbarrierArrive &&
        code.isProducerWait(link.cause) == isProducerWait)
      samples[link.cause] += link.samples;
  }
  const double totalSamples =
      isProducerWait ? code.getColumn(sample_column::kSamples).computeTotal() : 0;
  for (const auto& [instructionIndex, causeSamples] : samples)
    site.instructions.push_back(
        {instructionIndex, isProducerWait ? causeSamples / totalSamples
                                          : code.getTimeFraction(instructionIndex) * causeSamples /
                                                profile.causedSamples[instructionIndex]});
  sortByWeight(site);
  return site;
}

/// Loads in a loop that a counted wait follows with no arithmetic between, weighted by that wait.
Site buildImmediateWaitSite(const WeightedCode& code) {
  constexpr std::uint32_t kMaxWaitDistance = 32;
  const CodeProfile& profile = code.getProfile();
  Site site{profile.hasInstructions() && code.isSampled()};
  std::map<std::uint32_t, double> samples;
  for (const CauseLink& link : profile.causes.links) {
    bool isImmediate = link.cause < link.waiter && link.waiter - link.cause <= kMaxWaitDistance &&
                       code.getLoopIndex(link.cause) >= 0 &&
                       code.getSpace(link.cause) == MemorySpace::Global &&
                       code.getOperation(link.cause) != MemoryOperation::Store &&
                       code.getInstruction(link.waiter).getKind() == InstructionKind::CountedWait;
    for (std::uint32_t instructionIndex = link.cause; isImmediate && instructionIndex < link.waiter;
         ++instructionIndex) {
      isImmediate = !isArithmetic(code.getInstruction(instructionIndex).getKind()) &&
                    !isMmaInstruction(code.getInstruction(instructionIndex).getKind());
    }
    if (isImmediate) samples[link.cause] += link.samples;
  }
  for (const auto& [instructionIndex, causeSamples] : samples)
    site.instructions.push_back(
        {instructionIndex, code.getTimeFraction(instructionIndex) * causeSamples /
                               profile.causedSamples[instructionIndex]});
  sortByWeight(site);
  return site;
}

Site buildMemorySite(const WeightedCode& code, SiteKind kind) {
  const bool known =
      code.getProfile().hasInstructions() || code.getColumn(sample_column::kSpace).isCollected();
  const auto matchesAccess = [&](std::uint32_t instructionIndex, MemorySpace space,
                                 MemoryOperation operation) {
    return code.getSpace(instructionIndex) == space &&
           code.getOperation(instructionIndex) == operation &&
           code.getInstruction(instructionIndex).getKind() != InstructionKind::BulkCopy;
  };
  return buildSiteWhere(code, known, [&](std::uint32_t instructionIndex) {
    using enum SiteKind;
    switch (kind) {
      case GlobalLoads:
        return matchesAccess(instructionIndex, MemorySpace::Global, MemoryOperation::Load);
      case GlobalStores:
        return matchesAccess(instructionIndex, MemorySpace::Global, MemoryOperation::Store);
      case SharedLoads:
        return matchesAccess(instructionIndex, MemorySpace::Shared, MemoryOperation::Load);
      case SharedStores:
        return matchesAccess(instructionIndex, MemorySpace::Shared, MemoryOperation::Store);
      case Local:
        return code.getSpace(instructionIndex) == MemorySpace::Local;
      case Atomics:
        return code.getOperation(instructionIndex) == MemoryOperation::Atomic;
      default:
        break;
    }
    // Only loads of adjacent elements can be vectorized.
    const int bits = code.getInstruction(instructionIndex).accessBits;
    const Access* access = code.getAccess(instructionIndex);
    const bool scattered =
        access != nullptr && !access->group &&
        (access->pattern == AccessPattern::Strided || access->pattern == AccessPattern::Indirect ||
         access->strideX.bytes == 0);
    return matchesAccess(instructionIndex, MemorySpace::Global, MemoryOperation::Load) &&
           bits > 0 && bits <= 32 && !scattered;
  });
}

Site buildAddressSite(const WeightedCode& code, SiteKind kind) {
  return buildSiteWhere(
      code, !code.getProfile().accesses.empty(), [&](std::uint32_t instructionIndex) {
        const Access* access = code.getAccess(instructionIndex);
        if (access == nullptr || code.getSpace(instructionIndex) != MemorySpace::Global ||
            access->operation == MemoryOperation::Atomic)
          return false;
        if (kind == SiteKind::Widenable) return access->group.has_value();
        if (kind == SiteKind::Repeated) return access->isLoopInvariant;
        return access->operation == MemoryOperation::Load &&
               code.getLoopIndex(instructionIndex) >= 0 &&
               (access->isUniformAcrossWarps || access->pattern == AccessPattern::Broadcast);
      });
}

Site buildSiteFromKinds(const WeightedCode& code, std::initializer_list<InstructionKind> kinds) {
  return buildSiteWhere(code, code.getProfile().hasInstructions(),
                        [&](std::uint32_t instructionIndex) {
                          return std::count(kinds.begin(), kinds.end(),
                                            code.getInstruction(instructionIndex).getKind()) > 0;
                        });
}

Site buildSiteFromFlags(const WeightedCode& code, const std::vector<bool>& flags) {
  return buildSiteWhere(code, code.hasContiguousCode(),
                        [&](std::uint32_t instructionIndex) { return flags[instructionIndex]; });
}

Traffic computeInstructionTraffic(const WeightedCode& code, std::uint32_t instructionIndex,
                                  MemorySpace space) {
  const bool shared = space == MemorySpace::Shared;
  const Access* access = code.getAccess(instructionIndex);
  const InstructionKind kind = code.getInstruction(instructionIndex).getKind();
  if (code.getProfile().hasInstructions() && kind != InstructionKind::Memory &&
      kind != InstructionKind::AsyncCopy && kind != InstructionKind::Other)
    return {};
  const SampleColumn cost =
      code.getColumn(shared ? sample_column::kSharedWavefronts : sample_column::kGlobalSectors);
  const SampleColumn ideal = code.getColumn(shared ? sample_column::kSharedWavefrontsIdeal
                                                   : sample_column::kGlobalSectorsIdeal);
  if (cost.isCollected() && ideal.isCollected())
    return {cost.getCount(instructionIndex), ideal.getCount(instructionIndex)};
  if (access == nullptr || code.getSpace(instructionIndex) != space) return {};
  if (!access->getCost().isNumber() || !access->ideal.isNumber()) return {};
  return {access->getCost().getNumber() * code.getExecutionCount(instructionIndex),
          access->ideal.getNumber() * code.getExecutionCount(instructionIndex)};
}

}  // namespace

Site buildSite(const WeightedCode& code, SiteKind kind) {
  using Kind = InstructionKind;
  switch (kind) {
    case SiteKind::GlobalLoads:
    case SiteKind::GlobalStores:
    case SiteKind::NarrowLoads:
    case SiteKind::SharedLoads:
    case SiteKind::SharedStores:
    case SiteKind::Local:
    case SiteKind::Atomics:
      return buildMemorySite(code, kind);
    case SiteKind::Widenable:
    case SiteKind::Repeated:
    case SiteKind::CommonLoads:
      return buildAddressSite(code, kind);
    case SiteKind::Uncoalesced:
    case SiteKind::Conflicts: {
      const MemorySpace space =
          kind == SiteKind::Conflicts ? MemorySpace::Shared : MemorySpace::Global;
      return buildExcessTrafficSite(code, [&](std::uint32_t instructionIndex) {
        return computeInstructionTraffic(code, instructionIndex, space);
      });
    }
    case SiteKind::AwaitedAtOnce:
      return buildImmediateWaitSite(code);
    case SiteKind::Divergent:
      return buildDivergenceSite(code);
    case SiteKind::CopyWaits:
      return buildWaitSite(code, {WaitKind::Mbarrier, WaitKind::AsyncCopy}, false);
    case SiteKind::RoleWaits:
      return buildWaitSite(code, {WaitKind::Mbarrier}, true);
    case SiteKind::MatrixWaits:
      return buildWaitSite(code, {WaitKind::Wgmma}, false);
    case SiteKind::IndexedLocal:
      return buildSiteFromFlags(code, findIndexedLocalAccesses(code));
    case SiteKind::Staging:
      return buildSiteFromFlags(code, findStagingLoads(code, false));
    case SiteKind::Prefetching:
      return buildSiteFromFlags(code, findStagingLoads(code, true));
    case SiteKind::Epilogue:
      return buildSiteFromFlags(code, findEpilogueInstructions(code));
    case SiteKind::SharedReduction:
      return buildSiteFromFlags(code, findSharedReductionSteps(code));
    case SiteKind::Division:
      return buildSiteFromFlags(code, findDivisionInstructions(code));
    case SiteKind::Reread:
      return buildSiteFromFlags(code, findRereadLoads(code));
    case SiteKind::WideAccumulation:
      return buildSiteFromFlags(code, findWideAccumulations(code));
    case SiteKind::CalledMath:
      return buildSiteFromFlags(code, findCalledMathInstructions(code));
    case SiteKind::Fences:
      return buildSiteFromKinds(code, {Kind::Fence});
    case SiteKind::Shuffles:
      return buildSiteFromFlags(code, code.findIdiomInstructions("shuffle"));
    case SiteKind::AsyncCopies:
      return buildSiteFromKinds(code, {Kind::AsyncCopy});
    case SiteKind::BulkCopies:
      return buildSiteFromKinds(code, {Kind::BulkCopy});
    case SiteKind::Matrix:
      return buildSiteFromKinds(code, {Kind::Matrix, Kind::AsyncMatrix});
    case SiteKind::AsyncMatrix:
      return buildSiteFromKinds(code, {Kind::AsyncMatrix});
    case SiteKind::Barriers:
      return buildSiteFromKinds(code, {Kind::Barrier});
    case SiteKind::Arithmetic:
      return buildSiteFromKinds(code, {Kind::Float16, Kind::Float32, Kind::Float64});
    case SiteKind::Fp64:
      return buildSiteFromKinds(code, {Kind::Float64});
    case SiteKind::Special:
      return buildSiteFromKinds(code, {Kind::SpecialFunction});
    case SiteKind::Conversions:
      return buildSiteFromKinds(code, {Kind::Conversion});
    case SiteKind::Overhead:
      return buildSiteFromKinds(code,
                                {Kind::Integer, Kind::Move, Kind::Control, Kind::Convergence});
  }
  return {};
}

}  // namespace stallscope
