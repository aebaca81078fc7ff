#pragma once

#include <optional>
#include <tuple>

#include "core/read/amd/counter_table.h"
#include "core/read/common/read_options.h"
#include "core/read/text/decimal_mark.h"
#include "core/read/text/row_errors.h"

namespace stallscope {

/// Identifies a dispatch across passes.
struct DispatchKey {
  std::uint64_t id = 0;
  std::uint64_t grid = 0;
  std::uint64_t workgroup = 0;
  std::uint32_t kernel = 0;  ///< Index into CounterFile::kernels.

  bool operator==(const DispatchKey&) const = default;
  bool operator<(const DispatchKey& other) const {
    return std::tie(id, grid, workgroup, kernel) <
           std::tie(other.id, other.grid, other.workgroup, other.kernel);
  }
};

struct DispatchTimes {
  std::optional<std::uint64_t> start;
  std::optional<std::uint64_t> end;
  bool rounded = false;  ///< Saved with too few digits to subtract.

  bool isPresent() const { return rounded || (start && end); }
  bool operator==(const DispatchTimes&) const = default;
};

/// One dispatch in one pass: a row of a wide-format table, or adjacent rows of a long-format one.
struct DispatchRows {
  DispatchKey key;
  std::int32_t gpu = 0;
  std::uint32_t process = 0;  ///< Hash of the process id in a rocprofv3 table; else 0.
  bool gpuIsOrdinal = false;  ///< "GPU 3" counts the GPUs only, where "Agent 3" counts CPUs too.
  bool hasUnalignedRegisterCount = false;  ///< Not a multiple of 8.
  DispatchTimes times;
  ByteRange range;
  CounterTablePtr table;
  std::size_t counterCount = 0;    ///< Number of counters that have a value.
  std::size_t counterSetHash = 0;  ///< Hash of those counters' names.
};

/// The index of one CSV file of counters.
struct CounterFile {
  BytesPtr bytes;
  /// The level counter that the file is named after, such as "SQ_INST_LEVEL_VMEM", or empty.
  std::string level;
  DecimalMark mark = DecimalMark::Detect;
  std::vector<std::string> kernels;
  std::vector<std::string> longFormatCounters;  ///< Counter names, as written in the file.
  std::vector<DispatchRows> dispatches;
  RowErrors rowErrors;
};

/// Finds the header and scans the rows in parallel. `progress` receives the fraction scanned.
CounterFile indexCounterFile(BytesPtr bytes, const ReadOptions& options,
                             const std::function<void(double)>& progress);

}  // namespace stallscope
