#pragma once

#include <filesystem>
#include <string>

#include "core/model/launch.h"
#include "core/read/common/read_job.h"

namespace stallscope {

// Auxiliary files in a thread trace's ui_output directory. Missing files are ignored.

/// The busy time and the waves of each traced CU, from occupancy.json. `symbol` names the kernel.
void addTracedUnits(const std::filesystem::path& directory, const std::string& symbol,
                    Launch& launch, ReadJob& job);

/// The text of the source files that snapshots.json lists.
void addSourceSnapshots(const std::filesystem::path& directory, Launch& launch, ReadJob& job);

}  // namespace stallscope
