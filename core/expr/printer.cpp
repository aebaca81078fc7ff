#include "core/expr/printer.h"

#include <fmt/format.h>

#include "core/expr/syntax.h"

namespace stallscope {
namespace {

/// Parenthesized if its precedence is below `minPrecedence`.
std::string printExpression(const Expression& expression, int minPrecedence) {
  const std::vector<Expression>& operands = expression.operands;
  const auto addParentheses = [minPrecedence](int precedence, const std::string& text) {
    return precedence < minPrecedence ? "(" + text + ")" : text;
  };
  switch (expression.op) {
    case Op::Number:
      return fmt::format("{}", expression.number);
    case Op::Text:
      return fmt::format("{0}{1}{0}", expression.text.find('\'') == std::string::npos ? '\'' : '"',
                         expression.text);
    case Op::None:
    case Op::Undefined:
      return "None";
    case Op::Name:
      return expression.text;
    case Op::Negate:
      return addParentheses(kSignPrecedence, "-" + printExpression(operands[0], kSignPrecedence));
    case Op::Not:
      return addParentheses(kNotPrecedence, "not " + printExpression(operands[0], kNotPrecedence));
    case Op::IfElse:
      return addParentheses(
          0, fmt::format("{} if {} else {}", printExpression(operands[1], 1),
                         printExpression(operands[0], 1), printExpression(operands[2], 0)));
    default:
      break;
  }
  for (const BinaryOperator& binary : kBinaryOperators) {
    if (binary.op != expression.op) continue;
    const bool isLeftAssociative =
        binary.op != Op::Power && (binary.op < Op::Less || binary.op > Op::NotEqual);
    return addParentheses(
        binary.precedence,
        fmt::format("{} {} {}",
                    printExpression(operands[0], binary.precedence + (isLeftAssociative ? 0 : 1)),
                    binary.symbol, printExpression(operands[1], binary.precedence + 1)));
  }
  std::string call;
  for (const FunctionSignature& function : kFunctions) {
    if (call.empty() && function.op == expression.op) call = function.name;
  }
  for (const Expression& operand : operands) {
    call += (&operand == operands.data() ? "(" : ", ") + printExpression(operand, 0);
  }
  return call + ")";
}

}  // namespace

std::string toString(const Expression& expression) { return printExpression(expression, 0); }

}  // namespace stallscope
