#pragma once

#include <string_view>
#include "core/analysis/tables/table.h"
#include "widgets/metrics/grid_model.h"

namespace stallscope {

/// A value in a unit that has prefixes is scaled, and carries its unit: "2.20 GHz".
GridCell makeValueCell(const TableCell& cell, std::string_view unit);
/// As makeValueCell(), and scales a value from one million in a unit without a prefix: "1.17 M".
GridCell makeScaledValueCell(const TableCell& cell, std::string_view unit);
/// Empty where the values carry the unit.
GridCell makeUnitCell(std::string_view unit);

}  // namespace stallscope
