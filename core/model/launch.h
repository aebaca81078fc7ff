#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/notice.h"
#include "core/model/metric_store.h"
#include "core/model/program.h"
#include "core/model/samples.h"

namespace stallscope {

enum class Vendor : std::uint8_t { Nvidia, Amd };

enum class HardwareUnit : std::uint8_t { Sm, Smsp, L1, L2, Dram };
inline constexpr std::array kHardwareUnits = {
    HardwareUnit::Sm, HardwareUnit::Smsp, HardwareUnit::L1, HardwareUnit::L2, HardwareUnit::Dram};

/// The spelling in JSON and in the per-unit CSV.
constexpr std::string_view getUnitKey(HardwareUnit unit) {
  constexpr std::array<std::string_view, 5> kKeys = {"sm", "smsp", "l1", "l2", "dram"};
  return kKeys.at(static_cast<std::size_t>(unit));
}

/// Busy time, in any one unit, by the index of the hardware unit. Indexes may have gaps.
using PerUnitValues = std::map<HardwareUnit, std::map<std::uint32_t, double>>;

/// Along x, y and z. All are 0 if unknown.
using Extent = std::array<std::uint32_t, 3>;

/// The number of resident waves from `cycle` of a trace onward.
struct ResidencyStep {
  double cycle = 0;
  int waveCount = 0;
};

/// By the index of the compute unit.
using Residency = std::map<std::uint32_t, std::vector<ResidencyStep>>;

/// The host context of a launch. Each field is empty if unknown.
struct LaunchOrigin {
  std::string range;  ///< The NVTX ranges around it, outermost first, between slashes.
  std::string process;
  std::string stream;

  void enterRange(std::string_view name) {
    if (!name.empty()) range.append(range.empty() ? "" : " / ").append(name);
  }
};

/// "app [1234]", or whichever of the two is known.
inline std::string formatProcessName(const std::string& name, const std::string& id) {
  return name.empty() || id.empty() ? name + id : name + " [" + id + "]";
}

/// How much of a launch to load. Each includes those before it.
enum class LaunchParts : std::uint8_t { Counters, Program, Samples };

/// Everything that was measured for one kernel launch, in memory that it owns.
struct Launch {
  std::size_t index = 0;  ///< Position in the file, from 0.
  Vendor vendor = Vendor::Nvidia;
  std::string kernel;  ///< Demangled.
  std::string device;  ///< Empty if the input does not name it.
  Value durationNs;
  std::uint32_t invocationCount = 1;  ///< In a summary: how many launches this is the average of.
  bool failed = false;                ///< The profiler could not run it; it gets no verdict.
  std::optional<bool> debugBuild;     ///< Empty if the input has no binary.
  Extent block{};                     ///< In threads.
  Extent grid{};                      ///< In blocks.
  MetricStore metrics;
  std::shared_ptr<const Program> program;  ///< Null if the input has neither a binary nor samples.
  std::shared_ptr<const Samples> samples;  ///< By the rows of `program`; null if there are none.
  PerUnitValues perUnit;
  std::optional<std::size_t> targetLaunchId;  ///< The `launch` column of a per-unit CSV; the
                                              ///< dispatch id of a thread trace.
  std::vector<Notice> notices;
  std::shared_ptr<const Residency> residency;  ///< Null without a thread trace.
  LaunchOrigin origin;                         ///< Read it through LaunchLoader::origin().
};

}  // namespace stallscope
