#pragma once

#include <vector>

#include "core/config/tables/table_set.h"

namespace stallscope {

std::vector<TableDef> readPanelTables(const YamlNode& document);

}  // namespace stallscope
