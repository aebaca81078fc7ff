#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <stop_token>
#include <string>
#include <vector>
#include "core/analysis/application/kernels.h"

namespace stallscope {

enum class OriginKind : std::uint8_t { Range, Process, Stream };

/// One for each launch. Throws InputError and Cancelled.
std::vector<LaunchOrigin> loadLaunchOrigins(const Report& report, const std::stop_token& stop = {});

/// `filters` is indexed by OriginKind: regular expressions for the range and the process, and the
/// exact stream. An empty filter matches all. Throws InputError for an invalid pattern.
void filterLaunchesByOrigin(const Report& report, const std::array<std::string, 3>& filters,
                            std::vector<std::size_t>& launches);
/// The launches of one range, process or stream.
struct OriginGroup {
  std::string name;  ///< Empty for the launches that have none.
  std::vector<std::size_t> launches;
  Value totalNs;
};

/// A report's launches by each kind of origin, in the order of their first launches.
using OriginIndex = std::array<std::vector<OriginGroup>, 3>;
OriginIndex buildOriginIndex(const Report& report, const std::stop_token& stop = {});
/// By the path of the report.
using OriginIndexByPath = std::map<std::string, OriginIndex>;

}  // namespace stallscope
