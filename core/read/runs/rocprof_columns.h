#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include "core/model/run.h"
#include "core/read/runs/run_builder.h"
#include "core/read/text/csv.h"

namespace stallscope {

// Helpers shared by the readers of rocprofv3's database and CSV files.

/// Empty for a copy within host memory, which uses no GPU.
inline std::optional<GpuWork> classifyCopyDirection(std::string_view direction) {
  if (containsLowercaseWord(direction, "host_to_host")) return {};
  if (containsLowercaseWord(direction, "host_to_device")) return GpuWork::CopyToDevice;
  return containsLowercaseWord(direction, "device_to_host") ? GpuWork::CopyToHost
                                                            : GpuWork::OtherCopy;
}

/// Kernels run in order only if they share both the hardware queue and the HIP stream.
inline std::optional<std::uint64_t> combineQueueAndStream(std::optional<std::uint64_t> queue,
                                                          std::optional<std::uint64_t> stream) {
  if (!queue && !stream) return {};
  return queue.value_or(0) << 32 ^ stream.value_or(0);
}

/// The columns of the grid size (in threads) and the workgroup size.
template <typename Column>
struct GridColumns {
  template <typename Find>
  explicit GridColumns(Find findColumn) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      grid[axis] = findColumn("grid", "xyz"[axis]);
      workgroup[axis] = findColumn("workgroup", "xyz"[axis]);
    }
  }

  /// `readColumn` must return 0 for an absent column.
  template <typename At>
  GridShape readShape(At readColumn) const {
    GridShape shape;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      shape.grid[axis] = static_cast<std::uint32_t>(readColumn(grid[axis]));
      shape.block[axis] = static_cast<std::uint32_t>(readColumn(workgroup[axis]));
    }
    return convertGridToBlocks(shape);
  }

  std::array<Column, 3> grid{};
  std::array<Column, 3> workgroup{};
};

}  // namespace stallscope
