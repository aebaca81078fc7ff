#include "core/expr/column.h"

#include <fmt/format.h>

#include "core/expr/operators.h"
#include "core/expr/statistics.h"

namespace stallscope {
namespace {

template <typename ValueAt>
Column tabulateColumn(std::initializer_list<const Column*> operands, ValueAt computeValue) {
  for (const Column* operand : operands) {
    if (operand->isScalar()) continue;
    std::vector<Value> values(operand->getValues().size());
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = computeValue(i);
    return Column(std::move(values));
  }
  return computeValue(0);
}

/// `values`, with the text that `textAt` gives for each of its launches.
template <typename TextAt>
Column attachColumnTexts(const Column& values, TextAt computeText) {
  std::vector<std::string> texts(values.getValues().size());
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = computeText(i);
  return values.copyWithTexts(std::move(texts));
}

Column evaluateAggregate(const Expression& expression, const ColumnScope& scope) {
  const Column column = evaluateColumns(expression.operands[0], scope);
  const std::span<const Value> values = column.getValues();
  switch (expression.op) {
    case Op::AvgOver:
      return computeArithmeticMean(values);
    case Op::MinOver:
      return computeMin(values);
    case Op::MaxOver:
      return computeMax(values);
    case Op::MedianOver:
      return computeQuantile(values, 0.5);
    case Op::StdOver:
      return computeStandardDeviation(values);
    case Op::SumOver:
      return computeSum(values);
    default:
      const Column fraction = evaluateColumns(expression.operands[1], scope);
      return computeQuantile(values, computeArithmeticMean(fraction.getValues()).getNumber());
  }
}

Column evaluateConditionalColumn(const Expression& expression, const ColumnScope& scope) {
  const Column condition = evaluateColumns(expression.operands[0], scope);
  const Column then = evaluateColumns(expression.operands[1], scope);
  const Column otherwise = evaluateColumns(expression.operands[2], scope);
  if (condition.isScalar() && condition[0].isNumber()) {
    return condition[0].isTrue() ? then : otherwise;
  }
  Column values = tabulateColumn({&condition}, [&](std::size_t i) {
    return !condition[i].isNumber() ? condition[i] : condition[i].isTrue() ? then[i] : otherwise[i];
  });
  if (!then.hasText() && !otherwise.hasText()) return values;
  return attachColumnTexts(values, [&](std::size_t i) {
    return condition[i].isNumber() ? (condition[i].isTrue() ? then : otherwise).getText(i) : "";
  });
}

}  // namespace

Column Column::makeText(std::string text) { return Column().copyWithTexts({std::move(text)}); }

Column Column::copyWithTexts(std::vector<std::string> texts) const {
  Column column = *this;
  if (!texts.empty())
    column.texts_ = std::make_shared<const std::vector<std::string>>(std::move(texts));
  return column;
}

Column combineColumns(Op op, const Column& a, const Column& b) {
  if (op == Op::Concat) {
    return attachColumnTexts(
        tabulateColumn({&a, &b}, [](std::size_t) { return Value(); }),
        [&](std::size_t i) { return concatenateTexts(a[i], a.getText(i), b[i], b.getText(i)); });
  }
  if (comparesTexts(op) && a.hasText() && b.hasText()) {
    return tabulateColumn({&a, &b}, [&](std::size_t i) {
      const bool texts = !a.getText(i).empty() && !b.getText(i).empty();
      return texts ? applyToTexts(op, a.getText(i), b.getText(i)) : applyBinary(op, a[i], b[i]);
    });
  }
  switch (op) {  // Separate loops for common operators, which the compiler can optimize.
    case Op::Add:
      return tabulateColumn({&a, &b}, [&](std::size_t i) { return a[i] + b[i]; });
    case Op::Multiply:
      return tabulateColumn({&a, &b}, [&](std::size_t i) { return a[i] * b[i]; });
    case Op::Divide:
      return tabulateColumn({&a, &b}, [&](std::size_t i) { return a[i] / b[i]; });
    default:
      return tabulateColumn({&a, &b}, [&](std::size_t i) { return applyBinary(op, a[i], b[i]); });
  }
}

Column evaluateColumns(const Expression& expression, const ColumnScope& scope) {
  const Op op = expression.op;
  if (op == Op::Number) return Value(expression.number);
  if (op == Op::Text) return Column::makeText(expression.text);
  if (op == Op::Name) return scope(expression.name);
  if (op == Op::None) return {};
  if (op == Op::Undefined) return Value::makeUndefined();
  if (op == Op::IfElse) return evaluateConditionalColumn(expression, scope);
  if (isAggregate(op)) return evaluateAggregate(expression, scope);

  Column result = evaluateColumns(expression.operands[0], scope);
  if (expression.operands.size() == 1) {
    return tabulateColumn({&result}, [&](std::size_t i) { return applyUnary(op, result[i]); });
  }
  for (std::size_t i = 1; i < expression.operands.size(); ++i) {
    result = combineColumns(op, result, evaluateColumns(expression.operands[i], scope));
  }
  return result;
}

}  // namespace stallscope
