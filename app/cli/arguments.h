#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/performance_model/transformations/launch_change.h"

namespace stallscope {

inline constexpr int kExitSuccess = 0;
inline constexpr int kExitCheckFailed = 1;
inline constexpr int kExitBadInput = 2;

struct Arguments {
  std::string command;
  std::vector<std::string> files;
  std::vector<std::size_t> launches;
  std::string kernel;
  std::optional<int> gpu;
  std::array<std::string, 3> origin;  ///< Patterns, by OriginKind.
  std::vector<std::string> configs;
  std::string format = "text";
  std::string output;
  std::string decimal;
  std::vector<std::string> deviceOverrides;
  // analyze
  std::vector<std::string> sources;
  std::vector<std::string> sourceRoots;
  bool omitsSource = false;
  bool callSites = false;
  bool eachLaunch = false;
  bool isBrief = false;
  std::string run;

  // metrics
  std::string metricPattern;

  // list
  bool origins = false;

  // run
  std::vector<std::string> profiles;
  std::vector<std::string> links;
  // run, compare and analyze: the part of a run
  std::string from;
  std::string to;
  bool steadyState = false;
  // analyze and code
  std::array<std::uint32_t, 3> block{};

  // whatif
  std::vector<std::string> appliedChanges;
  LaunchOverrides launchOverrides;

  // table
  std::vector<std::string> tables;
  std::string normalize;
  std::string average = "totals";
  // compare; analyze has gates too
  std::vector<std::string> pairs;
  std::vector<std::string> failIf;

  bool selectsOrigin() const { return origin != decltype(origin){}; }
  bool hasSelection() const {
    return !launches.empty() || !kernel.empty() || gpu || selectsOrigin();
  }
  Arguments copyWithoutSelection() const {
    Arguments copy = *this;
    copy.launches.clear();
    copy.kernel.clear();
    copy.gpu.reset();
    copy.origin = {};
    return copy;
  }
};

/// The arguments, or the exit code once help, the version or a usage error has been printed.
std::variant<Arguments, int> parseArguments(int argumentCount, char** values);

}  // namespace stallscope
