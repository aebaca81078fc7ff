#pragma once

#include <span>

#include "core/base/value.h"

// Absent values are skipped. With no number at all the result is undefined if some value was, and
// not collected otherwise.
namespace stallscope {

Value computeSum(std::span<const Value> values);
Value computeArithmeticMean(std::span<const Value> values);
/// Each value counts by its weight. Values without a weight are skipped, unless none has one.
Value computeWeightedMean(std::span<const Value> values, std::span<const Value> weights);
Value computeMin(std::span<const Value> values);
Value computeMax(std::span<const Value> values);
/// Interpolates linearly; `fraction` 0.5 gives the median.
Value computeQuantile(std::span<const Value> values, double fraction);
/// The sample standard deviation, so it is undefined for a single number.
Value computeStandardDeviation(std::span<const Value> values);

}  // namespace stallscope
