#pragma once

#include <vector>

#include "core/analysis/tables/formula_inputs.h"
#include "core/analysis/tables/table.h"
#include "core/config/tables/table_set.h"

namespace stallscope {

std::vector<MetricId> collectPanelInputNames(const TableDef& definition);

Table buildPanelTable(const TableDef& definition, const FormulaInputs& columns, Normalization mode);

}  // namespace stallscope
