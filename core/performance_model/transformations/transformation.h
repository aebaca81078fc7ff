#pragma once

#include <array>
#include <expected>
#include <optional>
#include <vector>

#include "core/performance_model/transformations/launch_change.h"

namespace stallscope {

/// An EffectDef whose formulas are evaluated for one launch.
struct Effect {
  SiteMask sites = 0;  ///< 0 for all instructions.
  CodeRegion region = CodeRegion::Kernel;
  std::optional<OperationType> addedType;
  std::array<Value, std::to_underlying(EffectKey::Imbalance) + 1> values;

  Value getValue(EffectKey key) const { return values.at(std::to_underlying(key)); }
  bool selects(const OperationGroup& group) const;
};

/// A change of a workload, with its costs as well as its savings.
struct Transformation {
  Value size;  ///< Such as the unroll factor; not collected if the change has none.
  std::vector<Effect> effects;
};

/// One for each size that is possible. A key whose formula has no value is left out.
std::vector<Transformation> resolveTransformations(LaunchScope& scope,
                                                   const TransformationDef& definition);

/// For a rule that gives its gain as a formula: all work shrinks by `factor`.
Transformation makeUniformTransformation(double factor);

/// Fails if the changed kernel could not be launched.
std::expected<Workload, LaunchLimitError> applyTransformation(Workload workload,
                                                              const Machine& machine,
                                                              const Transformation& transformation);

}  // namespace stallscope
