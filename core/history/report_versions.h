#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/history/measurement.h"

namespace stallscope {

// Relates two versions of a report file.

enum class VersionChange : std::uint8_t {
  None,
  Incomplete,  ///< The file is cut short, or holds only the beginning of the earlier version.
  Extended,    ///< The earlier version was the beginning of this one.
  Replaced,    ///< The program was profiled again.
};

bool isTruncatedReport(const Report& report);
/// How `report` differs from the version that `earlier` is from. Throws InputError.
VersionChange compareVersions(const Measurement& earlier, const Report& report);

/// The launch of `after` that corresponds to `launchIndex` of `before`: the same invocation of the
/// same kernel, or of the kernel that replaced it. Empty if `after` has no such kernel.
std::optional<std::size_t> findCounterpartLaunch(const ListedReport& before,
                                                 std::size_t launchIndex,
                                                 const ListedReport& after);

/// The launch of `listed` that is `measurement`, if there is one that has all its data; else
/// `measurement` itself.
Measurement rebindMeasurement(const Measurement& measurement, const ListedReport& listed);

}  // namespace stallscope
