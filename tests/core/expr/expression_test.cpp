#include <gtest/gtest.h>

#include "core/expr/column.h"
#include "core/expr/evaluate.h"
#include "core/expr/parser.h"
#include "core/expr/printer.h"
#include "tests/support/property_testing.h"

namespace stallscope {
namespace {

/// x is a number, gap is not collected, zero is 0 and arch is a text.
class StubScope : public Scope {
 public:
  explicit StubScope(Value x = 3) : x_(x) {}
  Value lookup(MetricId name) override {
    return getMetricName(name) == "x" ? x_ : getMetricName(name) == "zero" ? Value(0.0) : Value();
  }
  std::string getText(MetricId name) override {
    return getMetricName(name) == "arch" ? "gfx90a" : "";
  }

 private:
  Value x_;
};

Value evaluateTestFormula(const std::string& source) {
  StubScope scope;
  return evaluate(parseExpression(source), scope);
}

Value evaluateOverTestLaunches(const std::string& source) {
  return evaluateColumns(parseExpression(source),
                         [](MetricId) { return Column(std::vector<Value>{1, 2, {}, 6}); })[0];
}

std::string generateRandomFormula(int depth) {
  if (depth == 0)
    return *rc::gen::element<std::string>("x", "gap", "zero", "2", "0.5", "None", "arch",
                                          "'gfx90a'", "'gfx'");
  const auto generateOperand = [depth] {
    return "(" + generateRandomFormula(*rc::gen::inRange(0, depth)) + ")";
  };
  switch (*rc::gen::inRange(0, 4)) {
    case 0:
      return *rc::gen::element<std::string>("-", "not ", "abs", "has") + generateOperand();
    case 1:
      return *rc::gen::element<std::string>("min(", "first(", "largest(", "total(", "CONCAT(") +
             generateOperand() + "," + generateOperand() + ")";
    case 2:
      return generateOperand() + " if " + generateOperand() + " else " + generateOperand();
    default:
      return generateOperand() +
             *rc::gen::element<std::string>("+", "-", "*", "/", "%", "**", "<", "==", "!=", " and ",
                                            " or ") +
             generateOperand();
  }
}

bool isSameValue(Value a, Value b) {
  return a.isNumber() ? a.getNumber() == b.getNumber()
                      : a.isUndefined() == b.isUndefined() && !b.isNumber();
}

}  // namespace

TEST(Expression, HasPythonsPrecedence) {
  EXPECT_EQ(evaluateTestFormula("1 + 2 * x - 8 / 4 / 2").getNumber(), 6);
  EXPECT_EQ(evaluateTestFormula("-2 ** 2").getNumber(), -4);
  EXPECT_EQ(evaluateTestFormula("2 ** x ** 2").getNumber(), 512);
  EXPECT_EQ(evaluateTestFormula("-7 % x").getNumber(), 2);
  EXPECT_EQ(evaluateTestFormula("10 if not x < 2 and x != 4 else 20").getNumber(), 10);
  EXPECT_EQ(evaluateTestFormula("ROUND(2.5, 0) + TO_INT(1.9) + NOISE_CLAMP(-4, x)").getNumber(), 3);
}

TEST(Expression, MissingValuePropagatesUnlessShortCircuited) {
  EXPECT_TRUE(evaluateTestFormula("gap * 0").isNotCollected());
  EXPECT_TRUE(evaluateTestFormula("x / zero").isUndefined());
  EXPECT_TRUE(evaluateTestFormula("not gap > 1").isNotCollected());
  EXPECT_TRUE(evaluateTestFormula("gap > 1 or x > 1").isTrue());
  EXPECT_EQ(evaluateTestFormula("gap > 1 and x < 1").getNumber(), 0);
  EXPECT_EQ(evaluateTestFormula("first(gap, x)").getNumber(), 3);
  EXPECT_TRUE(evaluateTestFormula("first(x / zero, x)").isUndefined());
}

TEST(Expression, AggregatesSkipMissingValues) {
  EXPECT_EQ(evaluateOverTestLaunches("AVG(x)").getNumber(), 3);
  EXPECT_EQ(evaluateOverTestLaunches("MEDIAN(x) + MIN(x) + MAX(MIN(x, 4))").getNumber(), 7);
  EXPECT_EQ(evaluateOverTestLaunches("QUANTILE(x, 0.75)").getNumber(), 4);
  EXPECT_DOUBLE_EQ(evaluateOverTestLaunches("STD(x)").getNumber(), std::sqrt(7));
  EXPECT_TRUE(evaluateOverTestLaunches("AVG(1 / x if x < 0 else None)").isNotCollected());
}

TEST(Expression, TextsCompareAndNoneIsNotCollected) {
  EXPECT_EQ(evaluateTestFormula("arch == 'gfx90a'").getNumber(), 1);
  EXPECT_EQ(evaluateTestFormula("CONCAT('gfx', x) != arch").getNumber(), 1);
  EXPECT_TRUE(evaluateTestFormula("gap == 'gfx90a'").isNotCollected());
  EXPECT_EQ(evaluateTestFormula("first(1 if x < 0 else None, 7)").getNumber(), 7);
  EXPECT_EQ(evaluateOverTestLaunches("AVG(first(1 if x < 0 else None, 7))").getNumber(), 7);
}

TEST(Expression, RejectsInvalidSyntax) {
  for (const std::string source :
       {"", "1 +", "(1", "open('f')", "min(1)", "1 < 2 < 3", "x[", "1 2", "'a"}) {
    EXPECT_THROW(parseExpression(source), ExpressionError) << source;
  }
  EXPECT_THROW(parseExpression(std::string(5000, '(') + "1" + std::string(5000, ')')),
               ExpressionError);
  EXPECT_THROW(parseExpression(std::string(5000, '-') + "1"), ExpressionError);
}

TEST(Expression, PrintingAndColumnsAgreeWithEvaluation) {
  EXPECT_TRUE(rc::check([] {
    const Expression expression = parseExpression(generateRandomFormula(4));
    const std::vector<Value> xs = {3, -1.5, 0.0, {}};
    const Column column = evaluateColumns(expression, [&](MetricId name) {
      if (getMetricName(name) == "arch") return Column::makeText("gfx90a");
      return getMetricName(name) == "x" ? Column(xs) : StubScope().lookup(name);
    });
    for (std::size_t i = 0; i < xs.size(); ++i) {
      StubScope scope(xs[i]);
      RC_ASSERT(isSameValue(evaluate(expression, scope), column[i]));
      RC_ASSERT(evaluateText(expression, scope) == column.getText(i));
      RC_ASSERT(isSameValue(evaluate(parseExpression(toString(expression)), scope), column[i]));
    }
  }));
}

}  // namespace stallscope
