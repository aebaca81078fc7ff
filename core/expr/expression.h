#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/metric_name.h"

namespace stallscope {

inline constexpr int kMaxExpressionNesting = 200;
/// The height of a chain such as a + b + c equals its length.
inline constexpr int kMaxExpressionHeight = 600;
inline constexpr std::size_t kMaxExpressionLength = 32 * 1024;

enum class Op : std::uint8_t {
  Number,
  Text,
  None,       ///< Not collected.
  Undefined,  ///< What a rocprof-compute panel means by "else None".
  Name,
  Negate,
  Not,
  Add,
  Subtract,
  Multiply,
  Divide,
  FloorDivide,
  Modulo,
  Power,
  Less,
  LessEqual,
  Greater,
  GreaterEqual,
  Equal,
  NotEqual,
  And,
  Or,
  IfElse,  ///< Operands: condition, then, else.
  // Functions of one launch.
  Min,
  Max,
  Abs,
  Ceil,
  Floor,
  Round,
  ToInt,
  NoiseClamp,
  Concat,
  Has,
  First,
  Largest,
  Total,
  // Functions over launches.
  AvgOver,
  MinOver,
  MaxOver,
  MedianOver,
  StdOver,
  SumOver,
  QuantileOver,
};

constexpr bool isAggregate(Op op) { return op >= Op::AvgOver; }

/// A parsed expression. The syntax is a subset of Python's; docs/configuration.md describes it.
struct Expression {
  Op op = Op::None;
  double number = 0;
  std::string text;   ///< The name, or the content of a string.
  MetricId name = 0;  ///< `text`, interned, for Op::Name.
  std::vector<Expression> operands;
  int height = 1;
};

/// An expression that reads one name.
Expression makeNameExpression(std::string_view name);

/// Whether `expression` or a part of it aggregates over launches.
bool hasAggregate(const Expression& expression);

/// The names that `expression` reads, once each, in order of appearance.
std::vector<MetricId> collectReferencedNames(const Expression& expression);

}  // namespace stallscope
