#pragma once

#include "core/read/amd/counter_file.h"

namespace stallscope {

/// One dispatch, with its rows in every pass.
struct Dispatch {
  struct Part {
    std::uint32_t file = 0;
    std::uint32_t rowsIndex = 0;  ///< Index into CounterFile::dispatches.
  };

  std::vector<Part> parts;  ///< The earliest pass first.
  DispatchTimes times;
  /// Relative to the workload's first timestamp; undefined if the timestamps cannot be subtracted.
  Value startNs;
  Value endNs;
  Value durationNs;
};

/// Joins the passes on dispatch id, kernel name, grid and workgroup size. `timestamps` is the
/// index of timestamps.csv, or null.
std::vector<Dispatch> joinPasses(const std::vector<CounterFile>& files,
                                 const CounterFile* timestamps, std::vector<Notice>& notices);

/// Whether any dispatch has no timestamps in the counter files.
bool lacksTimestamps(const std::vector<CounterFile>& files);

}  // namespace stallscope
