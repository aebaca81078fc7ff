#include "core/expr/expression.h"

#include <algorithm>
#include <unordered_set>

namespace stallscope {
namespace {

void collectNames(const Expression& expression, std::vector<MetricId>& names,
                  std::unordered_set<MetricId>& seen) {
  if (expression.op == Op::Name && seen.insert(expression.name).second) {
    names.push_back(expression.name);
  }
  for (const Expression& operand : expression.operands) collectNames(operand, names, seen);
}

}  // namespace

Expression makeNameExpression(std::string_view name) {
  return {.op = Op::Name, .text = std::string(name), .name = internMetricName(name)};
}

bool hasAggregate(const Expression& expression) {
  return isAggregate(expression.op) ||
         std::any_of(expression.operands.begin(), expression.operands.end(), hasAggregate);
}

std::vector<MetricId> collectReferencedNames(const Expression& expression) {
  std::vector<MetricId> names;
  std::unordered_set<MetricId> seen;
  collectNames(expression, names, seen);
  return names;
}

}  // namespace stallscope
