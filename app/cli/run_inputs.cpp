#include "app/cli/run_inputs.h"

#include <algorithm>
#include <filesystem>
#include <memory>
#include <optional>
#include "app/cli/output.h"
#include "core/base/errors.h"
#include "core/base/paths.h"
#include "core/read/expand_inputs.h"
#include "core/read/read_report.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

std::vector<RunPtr> readRunsAtPath(const std::string& path, const Arguments& arguments) {
  std::error_code ignoredError;
  const bool isDirectory = std::filesystem::is_directory(path, ignoredError);
  std::vector<Notice> skipped;
  std::vector<RunPtr> runs;
  for (const std::string& file :
       isDirectory ? expandInputs({path}, &skipped, true) : std::vector{path}) {
    if (std::filesystem::is_directory(file, ignoredError)) continue;
    std::vector<RunPtr> fileRuns;
    try {
      fileRuns = readRuns(file, makeReadOptions(arguments));
    } catch (const InputError& error) {
      if (!isDirectory) throw;
      skipped.push_back({"skipped_input", error.what()});
    }

    for (const RunPtr& run : fileRuns) requireOutputIsNotInput(run->files, arguments.output);
    runs.insert(runs.end(), fileRuns.begin(), fileRuns.end());
  }

  for (const Notice& notice : skipped) printNotice("", notice.text);
  if (!runs.empty() && !skipped.empty()) {
    auto first = std::make_shared<Run>(*runs.front());  // So that JSON has them too.
    first->notices.insert(first->notices.end(), skipped.begin(), skipped.end());
    runs.front() = std::move(first);
  }

  if (runs.empty()) {
    throw InputError(path, "",
                     "holds no trace of a run. Give an Nsight Systems export, a PyTorch trace, or "
                     "the output of rocprofv3 --kernel-trace; a counter profile goes after --with");
  }
  return runs;
}

ProfileLink parseProfileLink(const std::string& text, const RunSummary& run,
                             const std::vector<Input>& profiles) {
  const std::size_t equals = text.find('=');
  const std::size_t colon = text.rfind(':');
  const std::size_t last = colon == text.npos || colon < equals ? equals : colon;
  const auto kernel = parseUnsignedInteger(text.substr(0, equals));
  const auto launch = parseUnsignedInteger(text.substr(last + 1));
  if (equals == text.npos || !kernel || !launch)
    throw InputError("--attach", text, "expected K=N or K=REPORT:N, such as 0=2");
  if (*kernel >= run.kernels.size())
    throw InputError("--attach", text,
                     fmt::format("the run has {} kernels, counted from 0", run.kernels.size()));
  const std::string file = last == equals ? "" : text.substr(equals + 1, last - equals - 1);
  const auto isNamed = [&](const Input& input) {
    std::error_code ignoredError;
    return file.empty() || file == getBaseName(input.report->path) ||
           std::filesystem::equivalent(file, input.report->path, ignoredError);
  };

  if (std::ranges::count_if(profiles, isNamed) != 1) {
    std::string paths;
    for (const Input& input : profiles) paths += "\n  " + input.report->path;
    throw InputError("--attach", text,
                     "name one of the reports that are given, as K=REPORT:N" + paths);
  }

  const auto profile = std::ranges::find_if(profiles, isNamed);
  requireLaunch(profile->report->path, *launch, profile->report->launches.size());
  return {run.kernels[*kernel].kernel, profile->report->path, *launch,
          profile->report->getKernelName(*launch)};
}

using RunSummaries = std::vector<std::shared_ptr<const RunSummary>>;

RunSummaries summarizeRunsAtPaths(const std::vector<std::string>& paths, const Arguments& arguments,
                                  const Config& config) {
  const RunPart part = parseRunPart(arguments);
  std::vector<RunPtr> runs;
  for (const std::string& path : paths) {
    for (RunPtr& run : readRunsAtPath(path, arguments)) {
      if (!arguments.gpu || run->gpu == *arguments.gpu) runs.push_back(std::move(run));
    }
  }
  if (runs.empty())
    throw InputError(paths.front(), "",
                     fmt::format("has no run on GPU {}", arguments.gpu.value_or(0)));
  RunSummaries summaries;
  for (const RunPtr& run : runs) {
    try {
      summaries.push_back(std::make_shared<const RunSummary>(summarizeRun(run, config, part)));
    } catch (const EmptyRunPartError& error) {
      if (summaries.empty() && &run == &runs.back()) throw;
      printNotice("", error.what());
    }
  }
  return summaries;
}

/// The kernel indexes of --attach refer to the first of `summaries`.
std::vector<ProfiledRun> attachProfilesToRuns(const RunSummaries& summaries,
                                              const std::vector<Input>& profiles,
                                              const Arguments& arguments, const Config& config) {
  std::vector<ReportPtr> reports;
  reports.reserve(profiles.size());
  for (const Input& input : profiles) reports.push_back(input.report);
  std::vector<ProfileLink> links;
  links.reserve(arguments.links.size());
  for (const std::string& text : arguments.links)
    links.push_back(parseProfileLink(text, *summaries.front(), profiles));
  std::vector<ProfiledRun> runs;
  runs.reserve(summaries.size());
  for (const auto& summary : summaries)
    runs.push_back(attachProfiles(summary, reports, links, config));
  return runs;
}

}  // namespace

RunPart parseRunPart(const Arguments& arguments) {
  const auto parseTime = [](const char* option, const std::string& text) -> std::optional<double> {
    if (text.empty()) return {};
    if (const std::optional<double> ns = parseDurationWithUnit(text)) return ns;
    throw InputError(option, text, "expected a time with the unit ns, us, ms or s, such as 84ms");
  };
  // For analyze, --range selects launches of the report.
  return {parseTime("--from", arguments.from), parseTime("--to", arguments.to),
          arguments.steadyState, arguments.command == "analyze" ? "" : arguments.origin[0]};
}

std::vector<ProfiledRun> openRuns(const std::vector<std::string>& paths,
                                  const std::vector<Input>& profiles, const Arguments& arguments,
                                  const ConfigPtr& config) {
  return attachProfilesToRuns(summarizeRunsAtPaths(paths, arguments, *config), profiles, arguments,
                              *config);
}

ProfiledRun openWeightingRun(const std::vector<Input>& profiles, const Arguments& arguments,
                             const ConfigPtr& config) {
  const RunSummaries all = summarizeRunsAtPaths({arguments.run}, arguments, *config);
  const auto& busiest = *std::ranges::max_element(
      all, {}, [](const auto& each) { return each->time.kernelNs.getNumberOr(0); });
  if (all.size() > 1)
    printNotice(arguments.run, fmt::format("of its {} runs, that of GPU {} gives the weights.",
                                           all.size(), busiest->run->gpu));
  return attachProfilesToRuns({busiest}, profiles, arguments, *config).front();
}

}  // namespace stallscope
