#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/advice/finding.h"

namespace stallscope {

struct LaunchFindings {
  std::string reportPath;
  std::size_t launchIndex = 0;
  std::string kernel;
  std::vector<Finding> findings;
};

/// A SARIF 2.1.0 log with a result for each finding. One without a source line is located at its
/// report.
std::string formatSarifLog(std::span<const LaunchFindings> launches, std::string_view toolVersion);

}  // namespace stallscope
