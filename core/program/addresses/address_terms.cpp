#include "core/program/addresses/address_terms.h"

#include <algorithm>
#include <tuple>

namespace stallscope {
namespace {

constexpr std::uint32_t kTableNot = 0x0f, kTableAnd = 0xc0, kTableOr = 0xfc;

}  // namespace

TermPool::TermPool(const LoopNest& nest, std::size_t maxTermCount)
    : nest_(nest),
      maxTermCount_(maxTermCount),
      terms_{{}, {.value = ~0U}, {TermOp::Unknown, term_source::kUnknown, false}} {}

int TermPool::findVariantLoop(TermId id) const {
  int termLoop = terms_[id].loop;
  int currentLoop = loop_;
  // A loop's parent comes before it.
  while (termLoop != currentLoop && termLoop >= 0 && currentLoop >= 0) {
    int& later = termLoop > currentLoop ? termLoop : currentLoop;
    later = nest_.loops[later].parent;
  }
  return std::min(termLoop, currentLoop);
}

void TermPool::inheritDependencies(Term& term, TermId input) const {
  term.sources |= terms_[input].sources;
  term.loop = std::max(term.loop, findVariantLoop(input));
}

TermId TermPool::makeTerm(TermOp op, std::array<TermId, 3> inputs, std::uint32_t value) {
  using namespace term_source;
  if (terms_.size() >= maxTermCount_) return kUnknownTerm;
  Term term{.op = op, .value = value, .inputs = inputs};
  bool anyDecidable = false;
  for (const TermId input : inputs) {
    if (input <= kOnesTerm) continue;
    inheritDependencies(term, input);
    term.decidable &= terms_[input].decidable;
    anyDecidable |= terms_[input].decidable;
  }
  const TermId firstBase = terms_[inputs[0]].base;
  const TermId otherBase = std::max(terms_[inputs[1]].base, terms_[inputs[2]].base);
  switch (op) {
    case TermOp::Thread:
      term.sources = value == 1 ? kThread | kThreadY : kThread;
      break;
    case TermOp::Lane:
      term.sources = kThread;
      break;
    case TermOp::Block:
      term.sources = kBlock;
      term.decidable = false;
      break;
    case TermOp::Loaded:
    case TermOp::Opaque:
      if ((term.sources & kThread) != 0)
        term.sources |= op == TermOp::Loaded ? kPerThreadLoad : kUnknown;
      // Memory may be written between two iterations.
      if (op == TermOp::Loaded) term.loop = loop_;
      [[fallthrough]];
    case TermOp::Constant:
      term.decidable = false;
      break;
    case TermOp::LoopPhi:
      term.loop = loop_;
      [[fallthrough]];
    case TermOp::Phi:
      term.decidable = false;
      [[fallthrough]];
    case TermOp::Sum:
      term.base = firstBase != kZeroTerm ? firstBase : otherBase;
      break;
    case TermOp::Select:
      term.base = otherBase;
      break;
    case TermOp::Logic:
      term.decidable |= anyDecidable;
      break;
    default:
      break;
  }
  terms_.push_back(term);
  return static_cast<TermId>(terms_.size() - 1);
}

TermId TermPool::makeNumber(std::uint32_t value) {
  if (value == 0) return kZeroTerm;
  return value == ~0U ? kOnesTerm : makeTerm(TermOp::Number, {}, value);
}

TermId TermPool::makeSum(TermId a, TermId b, TermId c) {
  const std::array inputs{a, b, c};
  if (std::count(inputs.begin(), inputs.end(), kZeroTerm) >= 2) return a | b | c;
  return makeTerm(TermOp::Sum, inputs);
}

TermId TermPool::makeProduct(TermId a, TermId b) {
  if (a == kZeroTerm || b == kZeroTerm) return kZeroTerm;
  if (terms_[b].op == TermOp::Number && terms_[b].value == 1) return a;
  return makeTerm(TermOp::Product, {a, b});
}

TermId TermPool::makeNot(TermId a) {
  return a <= kOnesTerm ? kOnesTerm - a : makeTerm(TermOp::Logic, {a}, kTableNot);
}

TermId TermPool::makeAnd(TermId a, TermId b) {
  if (a > b) std::swap(a, b);
  if (a == kZeroTerm) return a;
  return a == kOnesTerm || a == b ? b : makeTerm(TermOp::Logic, {a, b}, kTableAnd);
}

TermId TermPool::makeOr(TermId a, TermId b) {
  if (a > b) std::swap(a, b);
  if (a == kZeroTerm || a == b) return b;
  return a == kOnesTerm ? a : makeTerm(TermOp::Logic, {a, b}, kTableOr);
}

TermId TermPool::makeSelect(TermId condition, TermId ifTrue, TermId ifFalse) {
  if (condition == kZeroTerm) return ifFalse;
  if (condition == kOnesTerm || ifTrue == ifFalse) return ifTrue;
  return makeTerm(TermOp::Select, {condition, ifTrue, ifFalse});
}

TermId TermPool::makePhi(TermId a, TermId b) {
  using namespace term_source;
  if (a == b) return a;
  const auto getRank = [&](TermId id) {
    const std::uint8_t sources = terms_[id].sources;
    return std::tuple((sources & kUnknown) == 0, sources & kPerThreadLoad, sources & kThread, id);
  };
  if (getRank(a) < getRank(b)) std::swap(a, b);
  const TermId id = makeTerm(TermOp::Phi, {a});
  if (id == kUnknownTerm) return id;
  terms_[id].sources |= terms_[b].sources & kBlock;
  // The incoming edge may change from one iteration to the next.
  terms_[id].loop = loop_;
  return id;
}

}  // namespace stallscope
