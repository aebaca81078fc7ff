#include "core/expr/statistics.h"

#include <algorithm>
#include <vector>

namespace stallscope {
namespace {

Value getAbsentResult(std::span<const Value> values) {
  const bool undefined =
      std::any_of(values.begin(), values.end(), [](Value value) { return value.isUndefined(); });
  return undefined ? Value::makeUndefined() : Value::makeNotCollected();
}

double countNumbers(std::span<const Value> values) {
  return static_cast<double>(
      std::count_if(values.begin(), values.end(), [](Value value) { return value.isNumber(); }));
}

template <typename Combine>
Value foldNumbers(std::span<const Value> values, Combine combine) {
  bool any = false;
  double result = 0;
  for (const Value value : values) {
    if (!value.isNumber()) continue;
    result = any ? combine(result, value.getNumber()) : value.getNumber();
    any = true;
  }
  return any ? Value(result) : getAbsentResult(values);
}

}  // namespace

Value computeSum(std::span<const Value> values) {
  return foldNumbers(values, [](double a, double b) { return a + b; });
}

Value computeArithmeticMean(std::span<const Value> values) {
  return computeSum(values) / countNumbers(values);
}

Value computeWeightedMean(std::span<const Value> values, std::span<const Value> weights) {
  double sum = 0;
  double totalWeight = 0;
  for (std::size_t i = 0; i < std::min(values.size(), weights.size()); ++i) {
    if (!values[i].isNumber() || !weights[i].isNumber()) continue;
    sum += values[i].getNumber() * weights[i].getNumber();
    totalWeight += weights[i].getNumber();
  }
  return totalWeight > 0 && values.size() > 1 ? Value(sum / totalWeight)
                                              : computeArithmeticMean(values);
}

Value computeMin(std::span<const Value> values) {
  return foldNumbers(values, [](double a, double b) { return std::min(a, b); });
}

Value computeMax(std::span<const Value> values) {
  return foldNumbers(values, [](double a, double b) { return std::max(a, b); });
}

Value computeQuantile(std::span<const Value> values, double fraction) {
  std::vector<double> numbers;
  numbers.reserve(values.size());
  for (const Value value : values) {
    if (value.isNumber()) numbers.push_back(value.getNumber());
  }
  if (numbers.empty()) return getAbsentResult(values);
  if (!(fraction >= 0 && fraction <= 1)) return Value::makeUndefined();
  const double position = fraction * static_cast<double>(numbers.size() - 1);
  const auto below = numbers.begin() + static_cast<std::ptrdiff_t>(position);
  std::nth_element(numbers.begin(), below, numbers.end());
  const double part = position - std::floor(position);
  if (part == 0) return *below;
  return *below + part * (*std::min_element(below + 1, numbers.end()) - *below);
}

Value computeStandardDeviation(std::span<const Value> values) {
  const Value mean = computeArithmeticMean(values);
  if (!mean.isNumber()) return mean;
  double squares = 0;
  for (const Value value : values) {
    const double distance = value.getNumberOr(mean.getNumber()) - mean.getNumber();
    squares += distance * distance;
  }
  const Value variance = Value(squares) / (countNumbers(values) - 1);
  return variance.isNumber() ? Value(std::sqrt(variance.getNumber())) : variance;
}

}  // namespace stallscope
