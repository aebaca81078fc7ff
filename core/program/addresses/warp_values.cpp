#include "core/program/addresses/warp_values.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace stallscope {
namespace {

using LaneWord = std::uint32_t;

LaneWord hashWordPair(LaneWord a, LaneWord b) {
  const std::uint64_t mixed = (std::uint64_t{a} << 32 | b) * 0x9e3779b97f4a7c15;
  return static_cast<LaneWord>((mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9 >> 32);
}

/// Larger than any index of the assumed block. Adjacent keys get unrelated values, and unrelated
/// differences between the two assumptions, so that a stride identifies the key it depends on.
LaneWord computeAssumedValue(LaneWord key, Assumption assumption) {
  const LaneWord round = 32 * (641 + 2 * (key * 37 % 601));
  return assumption == Assumption::Round ? round : round + 4099 + 2 * (key * 101 % 499);
}

LaneWord applyTruthTable(LaneWord table, LaneWord a, LaneWord b, LaneWord c) {
  const auto entry = [&](int index) { return 0 - (table >> index & 1); };
  const auto selectByC = [&](int index) { return (c & entry(index + 1)) | (~c & entry(index)); };
  const auto selectByB = [&](int index) {
    return (b & selectByC(index + 2)) | (~b & selectByC(index));
  };
  return (a & selectByB(4)) | (~a & selectByB(0));
}

LaneWord applyFunnelShift(LaneWord flags, LaneWord low, LaneWord shiftAmount, LaneWord high) {
  using namespace shift_flag;
  const LaneWord width = (flags & kWide) != 0 ? 64 : 32;
  shiftAmount = (flags & kWraps) != 0 ? shiftAmount % width : std::min({shiftAmount, width, 63U});
  std::uint64_t combined = std::uint64_t{high} << 32 | low;
  if ((flags & kRight) == 0) {
    combined <<= shiftAmount;
  } else {
    combined = (flags & kSigned) != 0 ? static_cast<std::int64_t>(combined) >> shiftAmount
                                      : combined >> shiftAmount;
  }
  return static_cast<LaneWord>((flags & kHigh) != 0 ? combined >> 32 : combined);
}

LaneWord permuteBytes(LaneWord low, LaneWord selectors, LaneWord high) {
  const std::uint64_t combined = std::uint64_t{high} << 32 | low;
  LaneWord result = 0;
  for (int i = 0; i < 4; ++i, selectors >>= 4) {
    const auto byte = static_cast<LaneWord>(combined >> 8 * (selectors & 7) & 0xff);
    result |= ((selectors & 8) != 0 ? (byte >> 7) * 0xff : byte) << 8 * i;
  }
  return result;
}

float bitCastToFloat(LaneWord bits) { return std::bit_cast<float>(bits); }
LaneWord bitCastToWord(float number) { return std::bit_cast<LaneWord>(number); }

LaneWord truncateToInteger(float number, bool isSigned) {
  if (std::isnan(number)) return 0;
  const double clamped = isSigned ? std::clamp<double>(number, INT32_MIN, INT32_MAX)
                                  : std::clamp<double>(number, 0, UINT32_MAX);
  return static_cast<LaneWord>(static_cast<std::int64_t>(clamped));
}

bool isUniform(const LaneWords& lanes) {
  return std::equal(lanes.begin() + 1, lanes.end(), lanes.begin());
}

std::uint32_t computeNonzeroLaneMask(const LaneWords& lanes) {
  std::uint32_t mask = 0;
  for (std::size_t lane = 0; lane < kWarpLanes; ++lane) mask |= (lanes[lane] != 0 ? 1U : 0) << lane;
  return mask;
}

/// One known input can determine an AND or an OR of predicates.
std::uint32_t computeLogicKnownMask(LaneWord table, const std::array<const WarpValue*, 3>& inputs) {
  std::array<std::array<std::uint32_t, 2>, 3> possibleInputs{};
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
      possibleInputs[i][0] |= (inputs[i]->lanes[lane] != ~0U ? 1U : 0) << lane;
    }
    possibleInputs[i][0] |= ~inputs[i]->knownMask;
    possibleInputs[i][1] = computeNonzeroLaneMask(inputs[i]->lanes) | ~inputs[i]->knownMask;
  }
  std::array<std::uint32_t, 2> possibleOutputs{};
  for (LaneWord entry = 0; entry < 8; ++entry) {
    possibleOutputs[table >> entry & 1] |= possibleInputs[0][entry >> 2] &
                                           possibleInputs[1][entry >> 1 & 1] &
                                           possibleInputs[2][entry & 1];
  }
  return possibleOutputs[0] ^ possibleOutputs[1];
}

/// Whether a uniform, assumed input of the Logic term hides bits in which the lanes differ.
bool appliesAssumedMask(const Term& term, const std::array<const WarpValue*, 3>& inputs,
                        const LaneWords& result) {
  const auto computeVaryingBits = [](const LaneWords& lanes) {
    LaneWord bits = 0;
    for (const LaneWord lane : lanes) bits |= lane ^ lanes[0];
    return bits;
  };
  for (const WarpValue* mask : inputs) {
    const bool isPredicate = mask->lanes[0] == 0 || mask->lanes[0] == ~0U;
    if (mask->knownMask != 0 || isPredicate || !isUniform(mask->lanes)) continue;
    LaneWords unmasked{};
    for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
      const auto getInput = [&](std::size_t i) {
        return inputs[i] == mask ? ~0U : inputs[i]->lanes[lane];
      };
      unmasked[lane] = applyTruthTable(term.value, getInput(0), getInput(1), getInput(2));
    }
    if ((computeVaryingBits(unmasked) & ~computeVaryingBits(result)) != 0) return true;
  }
  return false;
}

/// `inputs` are those of `term`, and `result` is its value.
bool isSpeculativeResult(const Term& term, const std::array<const WarpValue*, 3>& inputs,
                         const LaneWords& result) {
  constexpr LaneWord kMaxShiftAmount = 64;
  if (term.op == TermOp::Shift && inputs[1]->knownMask == 0 &&
      inputs[1]->lanes[0] > kMaxShiftAmount)
    return true;
  if (term.op == TermOp::Logic && appliesAssumedMask(term, inputs, result)) return true;
  // An assumed bound, as in max(i, n), replaces the index of every lane.
  if (term.op == TermOp::Select && inputs[0]->knownMask == 0 && isUniform(result) &&
      !(isUniform(inputs[1]->lanes) && isUniform(inputs[2]->lanes)))
    return true;
  // A uniform addend moves all lanes alike.
  return std::ranges::any_of(inputs, [&](const WarpValue* input) {
    return input->isSpeculative &&
           !(term.op == TermOp::Sum && isUniform(input->lanes) && !isUniform(result));
  });
}

void computeLanes(const Term& term, const LaneWords& as, const LaneWords& bs, const LaneWords& cs,
                  LaneWords& result) {
  const LaneWord value = term.value;
  const auto applyPerLane = [&](auto operation) {
    for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
      result[lane] = static_cast<LaneWord>(operation(as[lane], bs[lane], cs[lane]));
    }
  };
  const auto widenWord = [&](LaneWord word) {
    return value != 0 ? std::int64_t{static_cast<std::int32_t>(word)} : std::int64_t{word};
  };
  using W = LaneWord;
  switch (term.op) {
    case TermOp::Sum:
      return applyPerLane([](W a, W b, W c) { return a + b + c; });
    case TermOp::Carries:
      return applyPerLane([&](W a, W b, W c) { return (std::uint64_t{a} + b + c + value) >> 32; });
    case TermOp::Product:
      return applyPerLane([](W a, W b, W) { return a * b; });
    case TermOp::ProductHigh:
      return applyPerLane([&](W a, W b, W) {
        return static_cast<std::uint64_t>(widenWord(a)) *
                   static_cast<std::uint64_t>(widenWord(b)) >>
               32;
      });
    case TermOp::Less:
      return applyPerLane([&](W a, W b, W) { return widenWord(a) < widenWord(b) ? ~0U : 0; });
    case TermOp::Equal:
      return applyPerLane([](W a, W b, W) { return a == b ? ~0U : 0; });
    case TermOp::Logic:
      return applyPerLane([&](W a, W b, W c) { return applyTruthTable(value, a, b, c); });
    case TermOp::Shift:
      return applyPerLane([&](W a, W b, W c) { return applyFunnelShift(value, a, b, c); });
    case TermOp::Permute:
      return applyPerLane(permuteBytes);
    case TermOp::Select:
      return applyPerLane([](W a, W b, W c) { return a != 0 ? b : c; });
    case TermOp::Shuffle:
      return applyPerLane([&](W, W b, W) { return as[b % kWarpLanes]; });
    case TermOp::ToFloat:
      return applyPerLane(
          [&](W a, W, W) { return bitCastToWord(static_cast<float>(widenWord(a))); });
    case TermOp::ToInteger:
      return applyPerLane(
          [&](W a, W, W) { return truncateToInteger(bitCastToFloat(a), value != 0); });
    case TermOp::Reciprocal:
      return applyPerLane([](W a, W, W) {
        return bitCastToFloat(a) == 0 ? 0 : bitCastToWord(1 / bitCastToFloat(a));
      });
    default:
      return applyPerLane(
          [](W a, W b, W) { return bitCastToWord(bitCastToFloat(a) * bitCastToFloat(b)); });
  }
}

}  // namespace

void WarpValues::computeLeaf(const Term& term, WarpValue& value) const {
  const std::uint32_t axis = config_.swapsAxes && term.value < 2 ? 1 - term.value : term.value;
  const Extent& block = config_.block;
  value = {.knownMask = term.decidable ? kAllLanes : 0};
  switch (term.op) {
    case TermOp::Number:
      return value.lanes.fill(term.value);
    case TermOp::Constant:
      return value.lanes.fill(computeAssumedValue(term.value / 4, config_.assumption));
    case TermOp::Pointer:
      return value.lanes.fill(computeAssumedValue(term.value / 4, Assumption::Round) << 12);
    case TermOp::Block:
      return value.lanes.fill(config_.assumption == Assumption::Round ? 2 : 3);
    case TermOp::BlockSize:
      return value.lanes.fill(block.at(axis));
    default:
      break;
  }
  for (std::uint32_t lane = 0; lane < kWarpLanes; ++lane) {
    const std::uint32_t thread = config_.warp * kWarpLanes + lane;
    const Extent index = {thread % block[0], thread / block[0] % block[1] + config_.threadYOffset,
                          thread / block[0] / block[1]};
    value.lanes[lane] = term.op == TermOp::Thread ? index.at(axis) : lane;
  }
  if (term.op == TermOp::Unknown) value.origin = Origin::Unknown;
}

void WarpValues::computeOpaque(const Term& term, WarpValue& value) const {
  const auto& [a, b, c] = term.inputs;
  for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
    const LaneWord key = hashWordPair(hashWordPair(values_[a].lanes[lane], values_[b].lanes[lane]),
                                      hashWordPair(values_[c].lanes[lane], term.value));
    value.lanes[lane] = computeAssumedValue(key >> 8, config_.assumption);
  }
  value.knownMask = 0;
  if (!isUniform(value.lanes) && value.origin == Origin::Computed) {
    value.origin = term.op == TermOp::Loaded ? Origin::LoadedByThread : Origin::Unknown;
  }
}

void WarpValues::computeTerm(TermId id) {
  const Term& term = terms_[id];
  WarpValue& value = values_[id];
  if (term.op <= TermOp::Lane) return computeLeaf(term, value);
  const WarpValue& a = values_[term.inputs[0]];
  if (term.op >= TermOp::LoopPhi) {
    value = a;
    value.knownMask = 0;
    if (term.op != TermOp::MaybeTrue) return;
    for (std::size_t lane = 0; lane < kWarpLanes; ++lane) {
      if ((a.knownMask >> lane & 1) == 0) value.lanes[lane] = ~0U;
    }
    value.knownMask = kAllLanes;
    return;
  }
  const WarpValue& b = values_[term.inputs[1]];
  const WarpValue& c = values_[term.inputs[2]];
  value.origin = std::max({a.origin, b.origin, c.origin});
  if (term.op <= TermOp::Opaque) return computeOpaque(term, value);
  computeLanes(term, a.lanes, b.lanes, c.lanes, value.lanes);
  value.knownMask = a.knownMask & b.knownMask & c.knownMask;
  value.isSpeculative = isSpeculativeResult(term, {&a, &b, &c}, value.lanes);
  if (term.op == TermOp::Logic && term.decidable && value.knownMask != kAllLanes) {
    value.knownMask |= computeLogicKnownMask(term.value, {&a, &b, &c});
  }
  if (term.op == TermOp::Shuffle && b.origin == Origin::Computed && isUniform(b.lanes)) {
    if (a.origin != Origin::Computed) value.lanes.fill(computeAssumedValue(id, config_.assumption));
    value.origin = Origin::Computed;
  }
}

void WarpValues::evaluate(const WarpConfig& config) {
  config_ = config;
  for (TermId id = 0; id < terms_.size(); ++id) computeTerm(id);
}

void WarpValues::advanceLoop(int loop, std::span<const TermId> variantTerms) {
  const auto isLoopPhi = [&](TermId id) {
    return terms_[id].op == TermOp::LoopPhi && terms_[id].loop == loop;
  };
  std::vector<std::pair<TermId, WarpValue>> next;
  for (const TermId id : variantTerms) {
    if (isLoopPhi(id)) next.emplace_back(id, values_[terms_[id].inputs[1]]);
  }
  for (const auto& [id, value] : next)
    values_[id] = {value.lanes, 0, value.origin, value.isSpeculative};
  for (const TermId id : variantTerms) {
    if (!isLoopPhi(id)) computeTerm(id);
  }
}

void WarpValues::resetLoop(std::span<const TermId> variantTerms) {
  for (const TermId id : variantTerms) computeTerm(id);
}

std::uint32_t WarpValues::computeLaneMask(TermId id) const {
  const Extent& block = config_.block;
  const std::uint32_t remainingThreadCount =
      block[0] * block[1] * block[2] - config_.warp * kWarpLanes;
  return computeNonzeroLaneMask(values_[id].lanes) &
         (remainingThreadCount < kWarpLanes ? (1U << remainingThreadCount) - 1 : kAllLanes);
}

}  // namespace stallscope
