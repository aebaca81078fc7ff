#pragma once

#include "app/cli/arguments.h"
#include "core/config/config.h"
#include "core/model/report.h"
#include "core/read/common/read_options.h"

namespace stallscope {

/// A report with the launches that the arguments select.
struct Input {
  std::shared_ptr<Report> report;  ///< A mutable copy, for attachments.
  std::vector<std::size_t> launches;
};

/// Reads `paths`, attaches source and per-unit CSVs, and selects. Throws InputError, also if the
/// selection is empty or the output would replace an input.
std::vector<Input> openInputs(const std::vector<std::string>& paths, const Arguments& arguments,
                              const ConfigPtr& config = nullptr);

std::vector<std::size_t> selectLaunches(const Report& report, const Arguments& arguments);

/// Throws InputError unless `launch` is less than `launchCount`.
void requireLaunch(const std::string& path, std::size_t launch, std::size_t launchCount);

/// Throws InputError if `output` is one of `files`.
void requireOutputIsNotInput(const std::vector<std::string>& files, const std::string& output);

ReadOptions makeReadOptions(const Arguments& arguments);
/// Loads the built-in YAML, the user's config directory, and the paths of --config.
ConfigPtr openConfig(const Arguments& arguments);

}  // namespace stallscope
