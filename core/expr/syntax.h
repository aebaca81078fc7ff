#pragma once

#include <array>
#include <string_view>

#include "core/expr/expression.h"

// The syntax of operators and functions.
namespace stallscope {

struct BinaryOperator {
  std::string_view symbol;
  Op op;
  int precedence;
};

inline constexpr int kNotPrecedence = 3;
inline constexpr int kSignPrecedence = 7;

// Longer symbols come before their prefixes.
inline constexpr std::array<BinaryOperator, 15> kBinaryOperators = {{
    {"or", Op::Or, 1},
    {"and", Op::And, 2},
    {"<=", Op::LessEqual, 4},
    {">=", Op::GreaterEqual, 4},
    {"==", Op::Equal, 4},
    {"!=", Op::NotEqual, 4},
    {"<", Op::Less, 4},
    {">", Op::Greater, 4},
    {"+", Op::Add, 5},
    {"-", Op::Subtract, 5},
    {"**", Op::Power, 8},
    {"//", Op::FloorDivide, 6},
    {"*", Op::Multiply, 6},
    {"/", Op::Divide, 6},
    {"%", Op::Modulo, 6},
}};

struct FunctionSignature {
  std::string_view name;
  Op op;
  std::size_t minArgumentCount;
  std::size_t maxArgumentCount;
};

inline constexpr std::size_t kAnyCount = 1000;

inline constexpr std::array<FunctionSignature, 24> kFunctions = {{
    {"min", Op::Min, 2, kAnyCount},
    {"max", Op::Max, 2, kAnyCount},
    {"abs", Op::Abs, 1, 1},
    {"ceil", Op::Ceil, 1, 1},
    {"floor", Op::Floor, 1, 1},
    {"round", Op::Round, 1, 2},
    {"has", Op::Has, 1, 1},
    {"first", Op::First, 1, kAnyCount},
    {"largest", Op::Largest, 1, kAnyCount},
    {"total", Op::Total, 1, kAnyCount},
    {"MIN", Op::MinOver, 1, 1},
    {"MAX", Op::MaxOver, 1, 1},
    {"MIN", Op::Min, 2, kAnyCount},
    {"MAX", Op::Max, 2, kAnyCount},
    {"AVG", Op::AvgOver, 1, 1},
    {"MEDIAN", Op::MedianOver, 1, 1},
    {"STD", Op::StdOver, 1, 1},
    {"SUM", Op::SumOver, 1, 1},
    {"QUANTILE", Op::QuantileOver, 2, 2},
    {"ROUND", Op::Round, 1, 2},
    {"MOD", Op::Modulo, 2, 2},
    {"TO_INT", Op::ToInt, 1, 1},
    {"CONCAT", Op::Concat, 2, 2},
    {"NOISE_CLAMP", Op::NoiseClamp, 2, 2},
}};

}  // namespace stallscope
