#pragma once

#include <string>

#include "core/expr/expression.h"

namespace stallscope {

/// Text that parses to the same expression, without redundant parentheses.
std::string toString(const Expression& expression);

}  // namespace stallscope
