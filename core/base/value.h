#pragma once

#include <cmath>
#include <limits>

namespace stallscope {

/// A number, "not collected" (the default), or "undefined" (a zero divisor).
/// Arithmetic passes the last two on, and every comparison with them is false.
class Value {
 public:
  constexpr Value() = default;
  /// NaN means not collected and an infinity undefined, so a Value is as small as a double.
  constexpr Value(double number) : raw_(number) {}

  static constexpr Value makeNotCollected() { return {}; }
  static constexpr Value makeUndefined() { return std::numeric_limits<double>::infinity(); }

  bool isNumber() const { return std::isfinite(raw_); }
  bool isNotCollected() const { return std::isnan(raw_); }
  bool isUndefined() const { return std::isinf(raw_); }

  /// Only meaningful if isNumber().
  double getNumber() const { return raw_; }
  double getNumberOr(double fallback) const { return isNumber() ? raw_ : fallback; }
  Value orElse(Value fallback) const { return isNumber() ? *this : fallback; }
  /// A number other than zero.
  bool isTrue() const { return isNumber() && raw_ != 0; }

  /// The result of an operation whose operands `a` and `b` are not both numbers.
  static Value propagateAbsence(Value a, Value b) {
    return a.isNotCollected() || b.isNotCollected() ? makeNotCollected() : makeUndefined();
  }

  friend Value operator+(Value a, Value b) {
    return areBothNumbers(a, b) ? a.raw_ + b.raw_ : propagateAbsence(a, b);
  }
  friend Value operator-(Value a, Value b) {
    return areBothNumbers(a, b) ? a.raw_ - b.raw_ : propagateAbsence(a, b);
  }
  friend Value operator*(Value a, Value b) {
    return areBothNumbers(a, b) ? a.raw_ * b.raw_ : propagateAbsence(a, b);
  }
  friend Value operator/(Value a, Value b) {
    return areBothNumbers(a, b) && b.raw_ != 0 ? a.raw_ / b.raw_ : propagateAbsence(a, b);
  }
  friend bool operator<(Value a, Value b) { return areBothNumbers(a, b) && a.raw_ < b.raw_; }
  friend bool operator>(Value a, Value b) { return areBothNumbers(a, b) && a.raw_ > b.raw_; }
  friend bool operator<=(Value a, Value b) { return areBothNumbers(a, b) && a.raw_ <= b.raw_; }
  friend bool operator>=(Value a, Value b) { return areBothNumbers(a, b) && a.raw_ >= b.raw_; }

 private:
  static bool areBothNumbers(Value a, Value b) { return a.isNumber() && b.isNumber(); }

  double raw_ = std::numeric_limits<double>::quiet_NaN();
};

}  // namespace stallscope
