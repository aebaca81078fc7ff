#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/analysis/launch/analysis.h"
#include "tests/support/code_fixture.h"

// Synthetic baseline launches that trigger no findings. Tests override individual metrics.
namespace stallscope {

using MetricChanges = std::vector<std::pair<std::string, Value>>;

inline constexpr const char* kPctOfElapsedSuffix = ".avg.pct_of_peak_sustained_elapsed";
inline constexpr const char* kPctOfActiveSuffix = ".avg.pct_of_peak_sustained_active";

/// The counter of one stall reason. In the healthy launch, "misc" has 100 and the others 0.
std::string getStallCounterName(const std::string& reason);

/// "opcode:NAME" sets the count of an opcode, and "debug" the build type. "code:NAME" gives the
/// launch a kernel of tests/kernels/advice.cu, and "gcn:TEXT" one instruction of AMD's.
Launch makeNvidiaLaunch(const MetricChanges& changes = {});
Launch makeAmdLaunch(const MetricChanges& changes = {});
Launch makeLaunchWithMetrics(const MetricChanges& metrics);

ConfigPtr getBuiltinConfig();
/// The built-in YAML with `yaml` on top.
ConfigPtr makeConfigWithYaml(const std::string& yaml);
/// Maps the quantities whose counters no public report has to metrics named `my__*`.
ConfigPtr getPrivateCounterConfig();

Analysis analyzeTestLaunch(const Launch& launch, const ConfigPtr& config = getBuiltinConfig());
std::vector<std::string> collectRuleIds(const std::vector<Finding>& findings);
/// Throws if there is none.
const Finding& getFindingByRule(const std::vector<Finding>& findings, std::string_view rule);
const TreeNode& getNodeById(const Analysis& analysis, std::string_view id);

/// A launch of the real profiles.
Analysis analyzeRealLaunch(const std::string& relativePath, std::size_t launch = 0);

}  // namespace stallscope
