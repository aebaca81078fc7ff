#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/program/cfg/loops.h"

namespace stallscope {

// The integer arithmetic of a kernel, as a graph of 32-bit values. A predicate is 0 or all ones.

using TermId = std::uint32_t;

inline constexpr TermId kZeroTerm = 0;
inline constexpr TermId kOnesTerm = 1;
/// An arbitrary value that differs between threads.
inline constexpr TermId kUnknownTerm = 2;

enum class TermOp : std::uint8_t {
  Number,
  Unknown,
  Constant,  ///< The constant-bank word at `value`, which no report contains.
  Pointer,   ///< Likewise, but the base of an address, and so aligned.
  Thread,    ///< `value` is the axis, as in the next two.
  Block,
  BlockSize,
  Lane,
  Loaded,  ///< From the address a. `value` identifies the load, as in Opaque.
  Opaque,  ///< Some function of a, b and c.
  Sum,
  Carries,  ///< Out of a + b + c + `value`.
  Product,
  ProductHigh,  ///< `value` says whether it is signed, as in the next.
  Less,
  Equal,
  Logic,    ///< `value` is the truth table.
  Shift,    ///< Of c:a by b; `value` holds the flags in shift_flag.
  Permute,  ///< The bytes of c:a that b selects.
  Select,   ///< a ? b : c
  Shuffle,  ///< a of the lane b.
  ToFloat,  ///< `value` says whether the integer is signed, as in the next.
  ToInteger,
  Reciprocal,
  FloatProduct,
  LoopPhi,   ///< a in the first iteration of `loop`, then what b was in the one before.
  Phi,       ///< a, representing the values of all incoming edges of a block.
  MaybeTrue  ///< The predicate a, or true where a depends on an assumption.
};

namespace shift_flag {
inline constexpr std::uint32_t kRight = 1, kHigh = 2, kSigned = 4, kWide = 8, kWraps = 16;
}

/// What a term may depend on.
namespace term_source {
inline constexpr std::uint8_t kThread = 1, kThreadY = 2, kBlock = 4, kPerThreadLoad = 8,
                              kUnknown = 16;
}

struct Term {
  TermOp op = TermOp::Number;
  std::uint8_t sources = 0;
  bool decidable = true;  ///< May be determined by thread index and block size alone.
  int loop = -1;          ///< The innermost loop in which it varies.
  std::uint32_t value = 0;
  std::array<TermId, 3> inputs{};  ///< Earlier terms, except b of a LoopPhi.
  TermId base = kZeroTerm;         ///< The 64-bit argument that it adds something to, if any.
};

/// Creates terms, and folds trivial operations.
class TermPool {
 public:
  /// Once `maxTermCount` terms exist, all further ones are kUnknownTerm.
  TermPool(const LoopNest& nest, std::size_t maxTermCount);

  /// Sets the loop of the terms that are created next.
  void enterLoop(int loop) { loop_ = loop; }
  /// The innermost loop that encloses the current position and in which term `id` varies.
  int findVariantLoop(TermId id) const;

  TermId makeTerm(TermOp op, std::array<TermId, 3> inputs = {}, std::uint32_t value = 0);
  TermId makeNumber(std::uint32_t value);
  TermId makeSum(TermId a, TermId b, TermId c = kZeroTerm);
  TermId makeProduct(TermId a, TermId b);
  TermId makeNot(TermId a);
  TermId makeAnd(TermId a, TermId b);
  TermId makeOr(TermId a, TermId b);
  TermId makeSelect(TermId condition, TermId ifTrue, TermId ifFalse);
  /// Merges the values of two edges, keeping the one with more information about thread dependence.
  TermId makePhi(TermId a, TermId b);

  Term& operator[](TermId id) { return terms_[id]; }
  std::vector<Term>& getTerms() { return terms_; }

 private:
  void inheritDependencies(Term& term, TermId input) const;

  const LoopNest& nest_;
  std::size_t maxTermCount_;
  int loop_ = -1;
  std::vector<Term> terms_;
};

}  // namespace stallscope
