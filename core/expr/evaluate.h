#pragma once

#include <string>

#include "core/base/value.h"
#include "core/expr/expression.h"

namespace stallscope {

/// Resolves names to values.
class Scope {
 public:
  virtual ~Scope() = default;
  virtual Value lookup(MetricId name) = 0;
  /// Empty unless `name` has a string value.
  virtual std::string getText(MetricId /*name*/) { return {}; }
};

/// The value for one launch. Operands that cannot change the result are not read, so a scope that
/// records its lookups learns where the value came from.
Value evaluate(const Expression& expression, Scope& scope);

/// The text that the expression gives for one launch; empty if it gives none.
std::string evaluateText(const Expression& expression, Scope& scope);

}  // namespace stallscope
