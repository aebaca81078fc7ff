#pragma once

#include <vector>

#include "core/analysis/tables/formula_inputs.h"
#include "core/analysis/tables/table.h"
#include "core/config/tables/table_set.h"

// Inputs shared by schema tables and panel tables.
namespace stallscope {

/// The divisor of count rows in `mode`.
Column getNormalizationDivisor(const FormulaInputs& columns, Normalization mode);
/// The names that getNormalizationDivisor() reads.
std::vector<MetricId> getDivisorNames();
/// The mean of each raw input of `names` that was collected, or all of them if none was.
std::vector<Counter> computeMeanInputs(const FormulaInputs& columns,
                                       const std::vector<MetricId>& names);
/// Appends the names that `formula` reads.
void appendFormulaInputNames(const Formula& formula, std::vector<MetricId>& names);

}  // namespace stallscope
