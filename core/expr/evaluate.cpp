#include "core/expr/evaluate.h"

#include <vector>

#include "core/expr/operators.h"

namespace stallscope {
namespace {

bool canShortCircuit(Op op, Value partialResult) {
  return (op == Op::First && !partialResult.isNotCollected()) ||
         (op == Op::And && partialResult.isNumber() && !partialResult.isTrue());
}

}  // namespace

Value evaluate(const Expression& expression, Scope& scope) {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::Number) return expression.number;
  if (expression.op == Op::Name) return scope.lookup(expression.name);
  if (expression.op == Op::Undefined) return Value::makeUndefined();
  if (operands.empty() || expression.op == Op::Concat) return Value::makeNotCollected();

  Value result = evaluate(operands[0], scope);
  if (expression.op == Op::IfElse) {
    return result.isNumber() ? evaluate(operands[result.isTrue() ? 1 : 2], scope) : result;
  }
  if (comparesTexts(expression.op) && result.isNotCollected()) {
    const std::string left = evaluateText(operands[0], scope);
    const std::string right = left.empty() ? "" : evaluateText(operands[1], scope);
    if (!right.empty()) return applyToTexts(expression.op, left, right);
  }
  if (operands.size() == 1) return applyUnary(expression.op, result);
  for (std::size_t i = 1; i < operands.size() && !canShortCircuit(expression.op, result); ++i) {
    if (expression.op == Op::Or && result.isTrue()) return 1.0;
    result = applyBinary(expression.op, result, evaluate(operands[i], scope));
  }
  return result;
}

std::string evaluateText(const Expression& expression, Scope& scope) {
  const std::vector<Expression>& operands = expression.operands;
  if (expression.op == Op::Text) return expression.text;
  if (expression.op == Op::Name) return scope.getText(expression.name);
  if (expression.op == Op::Concat) {
    return concatenateTexts(evaluate(operands[0], scope), evaluateText(operands[0], scope),
                            evaluate(operands[1], scope), evaluateText(operands[1], scope));
  }
  if (expression.op != Op::IfElse) return {};
  const Value condition = evaluate(operands[0], scope);
  return condition.isNumber() ? evaluateText(operands[condition.isTrue() ? 1 : 2], scope) : "";
}

}  // namespace stallscope
