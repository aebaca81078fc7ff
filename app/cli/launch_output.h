#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/analysis/compare/gate.h"
#include "core/export/json/json_writer.h"

// For the commands that print something for each launch.
namespace stallscope {

using LaunchWriter = std::function<void(JsonWriter&, const Report&, std::size_t)>;
using ReportFieldsWriter = std::function<void(JsonWriter&, const Report&)>;

/// The whole document: each report with its notices, further fields, and selected launches.
void writeReportsJson(Output& output, const std::vector<Input>& inputs,
                      const LaunchWriter& writeLaunch,
                      const ReportFieldsWriter& writeExtraFields = {},
                      const std::optional<GateResult>& gate = {});

/// The typical launch of each kernel that takes the most time, and those that got an attachment.
std::vector<std::size_t> selectTopLaunches(const Report& report);

/// For human-readable formats: the selected launches, or else the top launches with a notice.
std::vector<std::size_t> selectLaunchesToShow(const Input& input, const Arguments& arguments);

}  // namespace stallscope
