#include "app/cli/series_command.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/analysis/application/report_completeness.h"
#include "core/analysis/series/step_selection.h"
#include "core/analysis/series/step_tables.h"
#include "core/base/errors.h"
#include "core/base/paths.h"
#include "core/documents/report_documents.h"
#include "core/export/csv/csv_writer.h"
#include "core/export/json/json_series.h"
#include "core/presentation/content/table_content.h"
#include "core/read/text/numbers.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// "FILE:N" selects launch N, unless a file with that exact name exists.
std::vector<Input> openSeriesArgument(const std::string& text, Arguments arguments,
                                      const ConfigPtr& config, bool& hasLaunchIndex) {
  const std::size_t colon = text.rfind(':');
  std::error_code ignoredError;
  const auto launch = colon == text.npos || std::filesystem::exists(text, ignoredError)
                          ? std::nullopt
                          : parseUnsignedInteger(text.substr(colon + 1));
  if (launch) {
    arguments = arguments.copyWithoutSelection();
    arguments.launches = {*launch};
  }
  hasLaunchIndex = !arguments.launches.empty();
  std::vector<Input> inputs =
      openInputs({launch ? text.substr(0, colon) : text}, arguments, config);
  const auto findPosition = [&](std::size_t index) {
    return std::ranges::find(arguments.launches, index);
  };
  for (Input& input : inputs) std::ranges::stable_sort(input.launches, {}, findPosition);
  return inputs;
}

/// Empty if the report lacks the kernel of the last step. Adds a notice unless the choice is
/// obvious.
std::vector<std::size_t> selectReportStep(const Report& report,
                                          const std::vector<KernelGroup>& groups,
                                          const std::vector<SeriesLaunch>& steps,
                                          const Arguments& arguments,
                                          std::vector<Notice>& notices) {
  const auto addNotice = [&](const char* code, const std::string& text) {
    notices.push_back({code, text});
    printNotice("", text);
  };
  std::optional<std::size_t> launch = groups.front().typicalLaunch;
  // A selection that leaves one kernel is an explicit choice.
  if (!steps.empty() &&
      !(arguments.hasSelection() && groups.size() == 1 && !hasMissingLaunches(report)))
    launch = findNextStepLaunch(groups, *steps.back().report, steps.back().launch->kernel,
                                !hasMissingLaunches(report));
  if (!launch) {
    addNotice(
        "absent_kernel",
        fmt::format("{} has no launch of {}, so it is not a step. FILE:N chooses a launch.",
                    getBaseName(report.path), extractFunctionName(steps.back().launch->kernel)));
    return {};
  }
  if (groups.size() > 1) {
    addNotice(
        "chosen_launch",
        fmt::format("{} has {} kernels; its step is launch {}. FILE:N or --kernel chooses another.",
                    getBaseName(report.path), groups.size(), *launch));
  }
  return {*launch};
}

std::vector<SeriesLaunch> collectSeriesSteps(const Arguments& arguments, const ConfigPtr& config,
                                             std::vector<Notice>& notices) {
  std::vector<SeriesLaunch> steps;
  for (const std::string& file : arguments.files) {
    bool hasLaunchIndex = false;
    const std::vector<Input> inputs = openSeriesArgument(file, arguments, config, hasLaunchIndex);
    for (const Input& input : inputs) {
      const Report& report = *input.report;
      appendReportNotices(notices, report);
      std::vector<std::size_t> launches = input.launches;
      const std::vector<KernelGroup> groups = groupLaunchesByKernel(report, launches);
      if (!hasLaunchIndex && arguments.files.size() == 1 && inputs.size() == 1) {
        launches = selectStepsWithinReport(groups);
      } else if (!hasLaunchIndex && !groups.empty()) {
        launches = selectReportStep(report, groups, steps, arguments, notices);
      }
      if (steps.size() + launches.size() > kMaxSteps)
        throw InputError(report.path, "", fmt::format("a series has at most {} steps", kMaxSteps));
      for (const std::size_t launch : launches)
        steps.push_back({input.report, std::make_shared<const Launch>(report.loadLaunch(launch))});
    }
  }
  if (steps.size() < 2)
    throw InputError(
        arguments.files.front(), "",
        "a series needs two launches or more: give further reports, or FILE:N for each");
  return steps;
}

/// Without --table, HTML and CSV get all tables, and other formats get none.
Tables buildRequestedStepTables(const std::vector<SeriesLaunch>& steps, const Arguments& arguments,
                                const ConfigPtr& config) {
  const std::vector<std::string>& ids = arguments.tables;
  const Normalization mode =
      parseNormalizationKey(arguments.normalize).value_or(Normalization::PerKernel);
  if (ids.empty() && arguments.format != "html" && arguments.format != "csv") return {mode};
  Tables tables = buildStepTables(steps, config, mode);
  if (ids.empty() || std::ranges::count(ids, "all") > 0) return tables;
  for (const std::string& id : ids) {
    if (std::ranges::none_of(tables.tables,
                             [&](const Table& table) { return matchesTableId(table, id); }))
      throw InputError("--table", id,
                       "there is no such table; 'stallscope-cli table' shows them, and raw and all "
                       "are known too");
  }
  std::erase_if(tables.tables, [&](const Table& table) {
    return std::ranges::none_of(ids,
                                [&](const std::string& id) { return matchesTableId(table, id); });
  });
  return tables;
}

}  // namespace

int runSeries(const Arguments& arguments) {
  const ConfigPtr config = openConfig(arguments);
  std::vector<Notice> notices;
  const std::vector<SeriesLaunch> steps = collectSeriesSteps(arguments, config, notices);
  const Tables tables = buildRequestedStepTables(steps, arguments, config);
  Output output(arguments);
  if (arguments.format == "csv") {
    output.write(formatCsv(flattenTables(tables)));
  } else if (arguments.format == "json") {
    Series series = buildSeries(steps, *config);
    if (arguments.omitsSource) series = removeSourceText(std::move(series));
    output.write(formatSeriesJson(series, tables, notices));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    // In a terminal, these were printed already.
    for (const Notice& notice : notices) {
      if (arguments.format != "text") page->addWarning(notice.text);
    }

    addSeriesAndSteps(*page, steps, buildSeries(steps, *config), tables,
                      {*config, {false}, arguments.sourceRoots, !arguments.omitsSource});
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
