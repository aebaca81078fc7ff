#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/value.h"
#include "core/expr/expression.h"

namespace stallscope {

/// A value or a text for each launch, or one for all of them. Cheap to copy.
class Column {
 public:
  Column(Value scalar = {}) : scalar_(scalar) {}
  explicit Column(std::vector<Value> values)
      : values_(std::make_shared<const std::vector<Value>>(std::move(values))) {}
  static Column makeText(std::string text);
  /// Where a launch has a text, its value is not collected.
  Column copyWithTexts(std::vector<std::string> texts) const;

  bool isScalar() const { return !values_; }
  Value operator[](std::size_t launchIndex) const {
    return values_ ? (*values_)[launchIndex] : scalar_;
  }
  /// One entry if isScalar().
  std::span<const Value> getValues() const { return values_ ? *values_ : std::span(&scalar_, 1); }
  bool hasText() const { return texts_ != nullptr; }
  std::string getText(std::size_t launchIndex = 0) const {
    return texts_ ? (*texts_)[isScalar() ? 0 : launchIndex] : "";
  }

 private:
  Value scalar_;
  std::shared_ptr<const std::vector<Value>> values_;
  std::shared_ptr<const std::vector<std::string>> texts_;
};

/// Resolves a name to its column.
using ColumnScope = std::function<Column(MetricId)>;

Column combineColumns(Op op, const Column& a, const Column& b);
Column evaluateColumns(const Expression& expression, const ColumnScope& scope);

}  // namespace stallscope
