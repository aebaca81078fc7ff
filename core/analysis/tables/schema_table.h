#pragma once

#include <string>
#include <vector>

#include "core/analysis/tables/formula_inputs.h"
#include "core/analysis/tables/table.h"
#include "core/config/tables/table_set.h"
#include "core/expr/column.h"
#include "core/metrics/evidence.h"

namespace stallscope {

/// A table in Stallscope's schema. Values independent of the options are computed once.
class SchemaTable {
 public:
  static std::vector<MetricId> collectInputNames(const TableDef& definition);

  SchemaTable(const TableDef& definition, const FormulaInputs& columns,
              const VendorConfig& vendorConfig);
  Table buildTable(const TableOptions& options) const;

 private:
  struct Row {
    const RowDef* definition = nullptr;
    Column values;
    Column weights;
    Value peak;
    std::vector<Counter> inputs;
    std::vector<TableCell> spread;  ///< Min to Std Dev; empty for normalized rows.
  };

  TableRow buildRow(const Row& row, const TableOptions& options, const Column& divisor,
                    bool withPeak) const;
  std::vector<TableCell> computeSpreadCells(const Column& values) const;
  Table buildChannelTable(const TableOptions& options) const;
  std::string formatUnit(const RowDef& row, Normalization mode) const;

  const TableDef& definition_;
  const FormulaInputs& columns_;
  const VendorConfig& vendorConfig_;
  std::vector<Row> rows_;
};

}  // namespace stallscope
