#pragma once

#include <array>
#include "core/read/text/csv.h"

namespace stallscope {

/// Whether `line` is a dispatch table header from rocprof-compute, Omniperf or rocprofv3.
bool isCounterHeader(std::string_view line);

/// Returns the tools' canonical counter name for `heading`, which may be in any letter case.
std::string normalizeCounterName(std::string_view heading);

/// Whether `name` is a counter, as opposed to a dispatch column or a device property.
bool isCounterName(std::string_view name);

/// Whether `name` counts hardware events, and so is an integer. Derived counters have fractions.
bool isHardwareCounterName(std::string_view name);

/// The column indexes of one header, for the column names of any tool version.
struct CounterTable {
  explicit CounterTable(std::string_view line);

  /// Long format has one row per dispatch and counter, instead of one column per counter.
  bool isLongFormat() const {
    return counterNameColumn != kNoColumn && counterValueColumn != kNoColumn;
  }
  bool isRocprofv3() const { return hasAgents; }
  bool isDispatchRow(const CsvRow& row) const;

  struct Column {
    std::size_t index = 0;
    std::string name;
    bool isCounter = false;  ///< If false, a dispatch attribute under its 2.x name.
    std::size_t nameHash = std::hash<std::string>()(name);
  };

  CsvHeader header;
  std::vector<Column> columns;
  std::size_t dispatch;
  std::size_t kernel;
  std::size_t gpu;
  std::size_t grid;
  std::size_t workgroup;
  std::size_t start;
  std::size_t end;
  std::size_t counterNameColumn;
  std::size_t counterValueColumn;
  std::size_t process;
  std::size_t registers;
  std::size_t accumulators;
  /// A kernel trace gives the sizes along each axis.
  std::array<std::size_t, 3> gridAxes;
  std::array<std::size_t, 3> workgroupAxes;
  bool hasAgents;
};

using CounterTablePtr = std::shared_ptr<const CounterTable>;

}  // namespace stallscope
