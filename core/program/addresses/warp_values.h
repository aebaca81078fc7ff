#pragma once

#include <span>

#include "core/model/launch.h"
#include "core/program/addresses/access.h"
#include "core/program/addresses/address_terms.h"

namespace stallscope {

using LaneWords = std::array<std::uint32_t, kWarpLanes>;
inline constexpr std::uint32_t kAllLanes = ~0U;

/// Selects the values substituted for those that a report lacks; both sets are large. A result that
/// differs between the two depends on such a value.
enum class Assumption : std::uint8_t { Round, Odd };

struct WarpConfig {
  Extent block{};
  std::uint32_t warp = 0;
  Assumption assumption = Assumption::Round;
  std::uint32_t threadYOffset = 0;
  bool swapsAxes = false;
};

/// The provenance of a value, from most to least reliable.
enum class Origin : std::uint8_t { Computed, Unknown, LoadedByThread };

struct WarpValue {
  LaneWords lanes{};
  std::uint32_t knownMask = 0;  ///< A bit for each lane whose value depends on no assumption.
  Origin origin = Origin::Computed;
  /// Depends on an assumed mask, shift amount or bound, for which no value is typical.
  bool isSpeculative = false;
};

/// The value of each term in the 32 threads of one warp.
class WarpValues {
 public:
  explicit WarpValues(std::span<const Term> terms) : terms_(terms), values_(terms.size()) {}

  /// With each loop in its first iteration.
  void evaluate(const WarpConfig& config);
  /// Advances `loop` by one iteration. `variantTerms` lists the terms that vary in it, in order.
  void advanceLoop(int loop, std::span<const TermId> variantTerms);
  /// Resets `variantTerms` to the loop's first iteration.
  void resetLoop(std::span<const TermId> variantTerms);

  const WarpValue& operator[](TermId id) const { return values_[id]; }
  /// The mask of the lanes that have a thread and in which the predicate `id` is true.
  std::uint32_t computeLaneMask(TermId id) const;

 private:
  void computeTerm(TermId id);
  void computeLeaf(const Term& term, WarpValue& value) const;
  void computeOpaque(const Term& term, WarpValue& value) const;

  std::span<const Term> terms_;
  std::vector<WarpValue> values_;
  WarpConfig config_;
};

}  // namespace stallscope
