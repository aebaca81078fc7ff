#pragma once

#include "core/lint/lint_context.h"

namespace stallscope {

/// Checks the divisors, units and columns of `table`.
void lintTable(const LintContext& context, const TableDef& table);

}  // namespace stallscope
