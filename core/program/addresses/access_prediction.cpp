#include "core/program/addresses/access_prediction.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/bounded_cache.h"
#include "core/base/strings.h"
#include "core/base/weak_key.h"
#include "core/model/block_size.h"
#include "core/program/addresses/address_graph.h"
#include "core/program/addresses/adjacent_accesses.h"
#include "core/program/addresses/warp_values.h"

namespace stallscope {
namespace {

constexpr std::size_t kPredictionBudget = std::size_t{32} << 20;

constexpr std::uint32_t kMaxAccessBytes = 32;
constexpr std::uint32_t kMatrixRowBytes = 16;
/// What a stride may add to a multiple of an argument, as a halo does.
constexpr std::int64_t kMaxHaloBytes = 1024;

/// A difference of addresses under each assumption.
using StridePair = std::array<std::int32_t, 2>;

std::int32_t computeAddressDelta(std::uint32_t from, std::uint32_t to) {
  return static_cast<std::int32_t>(to - from);
}

PredictedAccess makeUnknownAccess(const MachineCode& code, std::uint32_t instructionIndex) {
  const Instruction& instruction = code.instructions[instructionIndex];
  const std::string& mnemonic = code.mnemonics[code.mnemonicByInstruction[instructionIndex]];
  const bool isMatrix = mnemonic.starts_with("LDSM") || mnemonic.starts_with("STSM");
  const std::uint32_t bytes =
      std::clamp(std::bit_floor(instruction.accessBits / 8U), 1U, kMaxAccessBytes);
  return {{instructionIndex, instruction.getSpace(), instruction.getOperation(),
           instruction.accessBits},
          {instruction.getSpace(), isMatrix ? kMatrixRowBytes : bytes,
           instruction.getOperation() != MemoryOperation::Atomic || contains(mnemonic, "POPC"),
           instruction.getOperation() == MemoryOperation::Load, isMatrix}};
}

/// A subset suffices if the block's rows are aligned to warp boundaries.
std::vector<std::uint32_t> selectRepresentativeWarps(const Extent& block) {
  const std::uint32_t threadCount = block[0] * block[1] * block[2];
  std::vector<std::uint32_t> warps((threadCount + kWarpLanes - 1) / kWarpLanes);
  std::iota(warps.begin(), warps.end(), 0);
  const bool regular =
      threadCount % kWarpLanes == 0 && (block[0] % kWarpLanes == 0 || kWarpLanes % block[0] == 0);
  if (!regular || warps.size() <= 4) return warps;
  return {0, 1, warps[warps.size() / 2], warps.back()};
}

class AccessPredictor {
 public:
  AccessPredictor(const AddressGraph& graph, const MachineCode& code, const Extent& block,
                  AccessPredictions& predictions)
      : graph_(graph),
        code_(code),
        block_(block),
        values_{WarpValues(graph.terms), WarpValues(graph.terms)},
        variantTermsByLoop_(code.nest.loops.size()) {
    auto prediction = predictions.begin();
    for (const AccessTerms& terms : graph.accesses) {
      while (prediction->access.instructionIndex != terms.instructionIndex) ++prediction;
      states_.push_back({&terms, &*prediction});
      usesY_ |= (graph.terms[terms.address.term].sources & term_source::kThreadY) != 0;
    }
    for (TermId id = 0; id < graph.terms.size(); ++id) {
      for (int loop = graph.terms[id].loop; loop >= 0; loop = code.nest.loops[loop].parent) {
        variantTermsByLoop_[loop].push_back(id);
      }
    }
  }

  void run() {
    const std::vector<std::uint32_t> warps = selectRepresentativeWarps(block_);
    for (const std::uint32_t warp : warps) evaluateWarp(warp);
    for (AccessState& state : states_) finalizePrediction(state, warps.size() > 1);
  }

 private:
  struct AccessState {
    const AccessTerms* terms = nullptr;
    PredictedAccess* predicted = nullptr;
    int activeWarpCount = 0;  ///< Warps with an active lane.
    bool differsByWarp = false;
    Origin origin = Origin::Computed;
  };

  LaneAddresses getLaneAddresses(const AccessState& state, std::size_t assumption,
                                 std::uint32_t active) const {
    const AddressTerm& address = state.terms->address;
    const PredictedAccess& predicted = *state.predicted;
    // A matrix has eight rows, and takes 32 bits of each thread.
    if (predicted.shape.isMatrix)
      active &= kAllLanes >> (kWarpLanes - std::clamp(predicted.access.bits / 4, 8, 32));
    return offsetLaneAddresses({active, values_[assumption][address.term].lanes}, address.offset);
  }

  void evaluateBothAssumptions(WarpConfig config) {
    values_[0].evaluate(config);
    config.assumption = Assumption::Odd;
    values_[1].evaluate(config);
  }

  /// An access is described by its first active warp, or else by warp 0.
  void evaluateWarp(std::uint32_t warp) {
    values_[0].evaluate({block_, warp});
    std::vector<AccessState*> newlyActive;
    for (AccessState& state : states_) {
      PredictedAccess& predicted = *state.predicted;
      const LaneAddresses lanes =
          getLaneAddresses(state, 0, values_[0].computeLaneMask(state.terms->active));
      state.differsByWarp |= warp > 0 && lanes.bytes != predicted.access.lanes.bytes;
      if (state.activeWarpCount == 0 && (lanes.activeMask != 0 || warp == 0)) {
        predicted.access.lanes =
            lanes.activeMask != 0
                ? lanes
                : getLaneAddresses(state, 0, values_[0].computeLaneMask(kOnesTerm));
        state.origin = values_[0][state.terms->address.term].origin;
        predicted.isSpeculative = values_[0][state.terms->address.term].isSpeculative;
        newlyActive.push_back(&state);
      }
      if (lanes.activeMask != 0) addWarp(state, lanes);
    }
    if (!newlyActive.empty()) computeStrides(newlyActive, warp);
  }

  void addWarp(AccessState& state, const LaneAddresses& lanes) {
    PredictedAccess& predicted = *state.predicted;
    ++state.activeWarpCount;
    if (state.origin == Origin::Unknown) return;
    if (!hasEqualRequestCost(lanes, lastLanes_) || predicted.shape != lastShape_) {
      lastLanes_ = lanes;
      lastShape_ = predicted.shape;
      lastCost_ = computeRequestCost(lanes, predicted.shape);
      lastIdeal_ = computeIdealRequestCost(lanes, predicted.shape);
    }
    predicted.cost += lastCost_;
    predicted.ideal += lastIdeal_;
    predicted.activeThreadCount +=
        predicted.shape.isMatrix ? kWarpLanes : std::popcount(lanes.activeMask);
  }

  AddressStride classifyStride(StridePair step) const {
    if (step[0] == step[1]) return {.bytes = step[0]};
    const std::int64_t change = std::int64_t{step[1]} - step[0];
    for (const auto& [round, odd, argument] : argumentValues_) {
      if (change % (odd - round) != 0) continue;
      const std::int64_t factor = change / (odd - round);
      const std::int64_t rest = step[0] - factor * round;
      if (std::abs(rest) <= kMaxHaloBytes) return {{}, true, argument, rest == 0 ? factor : 0};
    }
    return {.isRuntimeDependent = true};
  }

  /// The stride from the access's recorded addresses to the current values, if equal in all lanes.
  std::optional<StridePair> findUniformStride(const AccessState& state) const {
    StridePair step{};
    for (std::size_t i = 0; i < step.size(); ++i) {
      const LaneAddresses& before =
          i == 0 ? state.predicted->access.lanes : state.predicted->oddLanes;
      const LaneAddresses current = getLaneAddresses(state, i, before.activeMask);
      const int first = std::countr_zero(before.activeMask);
      step[i] = computeAddressDelta(before.bytes[first], current.bytes[first]);
      for (std::uint32_t rest = before.activeMask; rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        if (computeAddressDelta(before.bytes[lane], current.bytes[lane]) != step[i]) return {};
      }
    }
    return step;
  }

  void computeStrides(const std::vector<AccessState*>& states, std::uint32_t warp) {
    values_[1].evaluate({block_, warp, Assumption::Odd});
    argumentValues_.clear();
    for (const auto& [term, argument] : graph_.argumentWords) {
      argumentValues_.emplace_back(values_[0][term].lanes[0], values_[1][term].lanes[0], argument);
    }
    std::vector<std::vector<AccessState*>> inLoop(variantTermsByLoop_.size());
    for (AccessState* state : states) {
      Access& access = state->predicted->access;
      const LaneAddresses& odd = state->predicted->oddLanes =
          getLaneAddresses(*state, 1, access.lanes.activeMask);
      access.strideX = access.strideY = access.iterationStride = {};
      if (const auto lane = findTypicalStrideLane(access.lanes)) {
        access.strideX = classifyStride(
            {computeAddressDelta(access.lanes.bytes[*lane], access.lanes.bytes[*lane + 1]),
             computeAddressDelta(odd.bytes[*lane], odd.bytes[*lane + 1])});
      }
      if (const int loop = code_.getLoopIndex(access.instructionIndex); loop >= 0)
        inLoop[loop].push_back(state);
    }
    for (std::size_t loop = 0; loop < inLoop.size(); ++loop) {
      if (!inLoop[loop].empty()) computeIterationStrides(static_cast<int>(loop), inLoop[loop]);
    }
    if (block_[1] > 1 && usesY_) computeAxisStrides(states, warp);
  }

  void computeIterationStrides(int loop, const std::vector<AccessState*>& states) {
    const auto advanceIteration = [&] {
      for (WarpValues& values : values_) values.advanceLoop(loop, variantTermsByLoop_[loop]);
    };
    advanceIteration();
    std::vector<std::optional<StridePair>> steps;
    steps.reserve(states.size());
    for (AccessState* state : states) {
      steps.push_back(findUniformStride(*state));
      // A linked list traversal starts from a computed address.
      if (values_[0][state->terms->address.term].origin == Origin::LoadedByThread) {
        state->origin = Origin::LoadedByThread;
      }
    }
    advanceIteration();
    for (std::size_t i = 0; i < states.size(); ++i) {
      const std::optional<StridePair>& firstStride = steps[i];
      const std::optional<StridePair> secondStride = findUniformStride(*states[i]);
      if (firstStride && secondStride &&
          computeAddressDelta((*firstStride)[0], (*secondStride)[0]) == (*firstStride)[0]) {
        states[i]->predicted->access.iterationStride = classifyStride(*firstStride);
      }
    }
    for (WarpValues& values : values_) values.resetLoop(variantTermsByLoop_[loop]);
  }

  void computeAxisStrides(const std::vector<AccessState*>& states, std::uint32_t warp) {
    evaluateBothAssumptions({.block = block_, .warp = warp, .threadYOffset = 1});
    for (AccessState* state : states) {
      if (const auto step = findUniformStride(*state))
        state->predicted->access.strideY = classifyStride(*step);
    }
    values_[0].evaluate({.block = block_, .swapsAxes = true});
    for (AccessState* state : states) {
      if (values_[0][state->terms->address.term].origin != Origin::Computed) continue;
      state->predicted->access.patternIfSwapped =
          classifyAccessPattern(getLaneAddresses(*state, 0, values_[0].computeLaneMask(kOnesTerm)),
                                state->predicted->shape);
    }
  }

  void finalizePrediction(AccessState& state, bool hasSeveralWarps) {
    PredictedAccess& predicted = *state.predicted;
    Access& access = predicted.access;
    access.argument = state.terms->argument;
    // The cost of a compare-and-swap in shared memory depends on which thread succeeds.
    const bool isCompareAndSwap =
        access.space == MemorySpace::Shared &&
        contains(code_.mnemonics[code_.mnemonicByInstruction[access.instructionIndex]], ".CAS");
    if (state.origin == Origin::Unknown || isCompareAndSwap) return clearLanePrediction(access);

    const bool isThreadPrivate = access.space == MemorySpace::Local;
    const std::uint8_t sources = graph_.terms[state.terms->address.term].sources;
    predicted.usesLoadedIndex = (sources & term_source::kPerThreadLoad) != 0;
    access.isLoopInvariant =
        !state.terms->changesInLoop && code_.getLoopIndex(access.instructionIndex) >= 0;
    access.isUniformAcrossWarps = hasSeveralWarps && !state.differsByWarp && !isThreadPrivate;
    access.isUniformAcrossBlocks = (sources & term_source::kBlock) == 0 && !isThreadPrivate &&
                                   access.space != MemorySpace::Shared;
    // If a loaded index selects a row, the threads that share it may still be contiguous.
    if (state.origin == Origin::LoadedByThread && access.strideX.bytes != predicted.shape.bytes) {
      access.pattern = AccessPattern::Indirect;
      access.strideX = access.strideY = {};
      if (access.iterationStride.isRuntimeDependent) access.iterationStride = {};
      return;
    }
    if (state.activeWarpCount == 0) addWarp(state, access.lanes);
    for (double* sum : {&predicted.cost, &predicted.ideal, &predicted.activeThreadCount})
      *sum /= state.activeWarpCount;
    access.pattern = classifyAccessPattern(access.lanes, predicted.shape);
  }

  const AddressGraph& graph_;
  const MachineCode& code_;
  Extent block_;
  std::array<WarpValues, 2> values_;                     ///< By assumption.
  std::vector<std::vector<TermId>> variantTermsByLoop_;  ///< For each loop.
  std::vector<AccessState> states_;
  std::vector<std::tuple<std::int64_t, std::int64_t, int>> argumentValues_;
  bool usesY_ = false;
  // Unrolled code has runs of accesses that differ only in their start.
  LaneAddresses lastLanes_;
  RequestShape lastShape_;
  int lastCost_ = 0;
  int lastIdeal_ = 0;
};

}  // namespace

void clearLanePrediction(Access& access) {
  access.pattern = access.patternIfSwapped = AccessPattern::Unknown;
  access.strideX = access.strideY = {};
  access.iterationStride = {};
  access.lanes = {};
  access.group.reset();
  access.isUniformAcrossWarps = access.isUniformAcrossBlocks = false;
}

AccessPredictions predictAccesses(const Program& program, const MachineCode& code,
                                  const Extent& block) {
  AccessPredictions predictions;
  for (std::uint32_t instructionIndex = 0; instructionIndex < code.instructions.size();
       ++instructionIndex) {
    if (isThreadAccess(code.instructions[instructionIndex]))
      predictions.push_back(makeUnknownAccess(code, instructionIndex));
  }
  if (predictions.empty() || !code.hasScoreboards || !isValidBlock(block) ||
      code.flow.blocks.size() > kMaxLoopBlocks) {
    return predictions;
  }
  const AddressGraph graph = buildAddressGraph(program, code);
  AccessPredictor(graph, code, block, predictions).run();
  groupAdjacentAccesses(code, predictions);
  return predictions;
}

std::shared_ptr<const AccessPredictions> getCachedAccessPredictions(
    const std::shared_ptr<const Program>& program, const MachineCode& code, const Extent& block) {
  static BoundedCache<std::pair<WeakKey, Extent>, AccessPredictions> cache(
      kPredictionBudget, [](const AccessPredictions& all) {
        return 2 * all.size() * sizeof(PredictedAccess) + 16 * 1024;
      });
  return cache.get({WeakKey(program), block}, [&] {
    return std::make_shared<const AccessPredictions>(predictAccesses(*program, code, block));
  });
}

}  // namespace stallscope
