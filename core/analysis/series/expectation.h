#pragma once

#include <optional>
#include <string>

#include "core/analysis/compare/compared_side.h"

namespace stallscope {

/// The gain that the previous step predicted.
struct Expectation {
  std::string rule;
  std::string title;
  Gain gain;
  /// True if the next step's work shows this change. Otherwise this is the top-ranked finding, and
  /// the code change probably addressed something else.
  bool addressed = false;
};

/// The change to `before` whose predicted work comes nearest to the work of `after`; without
/// models, the first finding that `after` lacks; or else the first. No measured time takes part.
std::optional<Expectation> findExpectation(const Analysis& before, const AnalyzedSide& after);

}  // namespace stallscope
