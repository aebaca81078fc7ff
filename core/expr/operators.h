#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <string_view>

#include "core/base/value.h"
#include "core/expr/expression.h"

// Operator semantics, shared by scalar and column evaluation.
namespace stallscope {

inline Value applyUnary(Op op, Value a) {
  if (op == Op::Has) return a.isNumber() ? 1.0 : 0.0;
  if (!a.isNumber()) return a;
  switch (op) {
    case Op::Negate:
      return -a.getNumber();
    case Op::Not:
      return a.getNumber() == 0 ? 1.0 : 0.0;
    case Op::Abs:
      return std::abs(a.getNumber());
    case Op::Ceil:
      return std::ceil(a.getNumber());
    case Op::Floor:
      return std::floor(a.getNumber());
    case Op::Round:
      return std::nearbyint(a.getNumber());
    case Op::ToInt:
      return std::trunc(a.getNumber());
    default:
      return a;
  }
}

/// Operators that can give a number although an operand is absent.
inline Value applyToAbsent(Op op, Value a, Value b) {
  const Value present = a.orElse(b);
  switch (op) {
    case Op::And:
      return present.isNumber() && !present.isTrue() ? Value(0.0) : Value::propagateAbsence(a, b);
    case Op::Or:
      return present.isTrue() ? Value(1.0) : Value::propagateAbsence(a, b);
    case Op::First:
      return a.isNotCollected() ? b : a;
    case Op::Largest:
    case Op::Total:
      return present.isNumber() || a.isNotCollected() ? present : a;
    default:
      return Value::propagateAbsence(a, b);
  }
}

/// Functions with more arguments fold from the left.
inline Value applyBinary(Op op, Value a, Value b) {
  if (!a.isNumber() || !b.isNumber()) return applyToAbsent(op, a, b);
  const double x = a.getNumber();
  const double y = b.getNumber();
  const auto toBoolValue = [](bool condition) { return Value(condition ? 1.0 : 0.0); };
  const auto checkFinite = [](double result) {
    return Value(result).orElse(Value::makeUndefined());
  };
  switch (op) {
    case Op::Add:
    case Op::Total:
      return x + y;
    case Op::Subtract:
      return x - y;
    case Op::Multiply:
      return x * y;
    case Op::Divide:
      return a / b;
    case Op::FloorDivide:
      return applyUnary(Op::Floor, a / b);
    case Op::Modulo:
      return a - b * applyUnary(Op::Floor, a / b);
    case Op::Power:
      return checkFinite(std::pow(x, y));
    case Op::Less:
      return toBoolValue(x < y);
    case Op::LessEqual:
      return toBoolValue(x <= y);
    case Op::Greater:
      return toBoolValue(x > y);
    case Op::GreaterEqual:
      return toBoolValue(x >= y);
    case Op::Equal:
      return toBoolValue(x == y);
    case Op::NotEqual:
      return toBoolValue(x != y);
    case Op::And:
      return toBoolValue(x != 0 && y != 0);
    case Op::Or:
      return toBoolValue(x != 0 || y != 0);
    case Op::Min:
      return std::min(x, y);
    case Op::Max:
    case Op::Largest:
      return std::max(x, y);
    case Op::Round:
      return checkFinite(std::nearbyint(x * std::pow(10, y)) / std::pow(10, y));
    case Op::NoiseClamp:
      return std::max(x, 0.0);
    case Op::First:
      return a;
    default:
      return Value::makeUndefined();
  }
}

/// Strings support only equality comparison and concatenation.
inline bool comparesTexts(Op op) { return op == Op::Equal || op == Op::NotEqual; }

inline Value applyToTexts(Op op, std::string_view a, std::string_view b) {
  return (a == b) == (op == Op::Equal) ? 1.0 : 0.0;
}

/// Each operand is a number, or else a string. The result is truncated to prevent exponential
/// growth.
inline std::string concatenateTexts(Value a, std::string_view aText, Value b,
                                    std::string_view bText) {
  constexpr std::size_t kMaxTextLength = 4096;
  const auto formatOperand = [](Value number, std::string_view text) {
    return number.isNumber() ? fmt::format("{}", number.getNumber()) : std::string(text);
  };
  return (formatOperand(a, aText) + formatOperand(b, bText)).substr(0, kMaxTextLength);
}

}  // namespace stallscope
