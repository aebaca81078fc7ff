#include "app/cli/inputs.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <numeric>

#include "app/cli/output.h"
#include "core/analysis/application/attachment.h"
#include "core/analysis/application/kernels.h"
#include "core/analysis/application/origins.h"
#include "core/base/error_message.h"
#include "core/base/errors.h"
#include "core/read/expand_inputs.h"
#include "core/read/read_report.h"

namespace stallscope {
namespace {

/// Returns whether `part` was attached. Selecting a single launch resolves an ambiguous match.
bool attachPart(std::vector<Input>& inputs, const Report& attachment, std::size_t part,
                const Arguments& arguments) {
  std::vector<std::pair<Input*, std::size_t>> candidates;
  for (Input& input : inputs) {
    for (const std::size_t launch : findAttachmentCandidates(*input.report, attachment, part))
      candidates.emplace_back(&input, launch);
  }
  const bool oneSelected =
      inputs.size() == 1 && inputs[0].launches.size() == 1 && arguments.hasSelection();
  if (candidates.size() != 1 && oneSelected && attachment.launches.size() == 1) {
    if (candidates.empty())
      printNotice(attachment.path,
                  "it does not match the selected launch, but is attached as you asked.");
    candidates = {{inputs.data(), inputs[0].launches[0]}};
  }
  if (candidates.size() != 1) return false;
  attachReportPart(*candidates[0].first->report, candidates[0].second, attachment, part);
  return true;
}

bool attachAllParts(std::vector<Input>& inputs, const Report& attachment,
                    const Arguments& arguments) {
  std::size_t attachedCount = 0;
  for (std::size_t part = 0; part < attachment.launches.size(); ++part)
    attachedCount += attachPart(inputs, attachment, part, arguments) ? 1 : 0;
  if (attachedCount > 0 && attachedCount < attachment.launches.size()) {
    printNotice(
        attachment.path,
        fmt::format("{} of its {} parts fit no single launch, and are left out.",
                    attachment.launches.size() - attachedCount, attachment.launches.size()));
  }
  return attachedCount > 0;
}

ReportPtr readReportOrThrow(const std::string& path, const ReadOptions& options) try {
  return readReport(path, options);
} catch (const std::bad_alloc& error) {
  throw std::runtime_error(formatErrorMessage(error, path));
}

void validateInputReport(const Report& report, const Arguments& arguments) {
  requireOutputIsNotInput(report.files, arguments.output);
  std::error_code ignoredError;
  if (report.format == "rocprof-compute" && !arguments.output.empty() &&
      std::filesystem::equivalent(std::filesystem::absolute(arguments.output).parent_path(),
                                  report.path, ignoredError)) {
    throw InputError(arguments.output, "",
                     "is in a workload folder, and those are never written to");
  }
  for (const Notice& notice : report.notices) {
    const bool namesDeviceValue = notice.code == "rdna_limits" || notice.code == "unknown_clock" ||
                                  notice.code == "sysinfo_corrected";
    printNotice(report.path,
                notice.text.toString() + (namesDeviceValue ? " Use --sysinfo NAME=VALUE." : ""));
  }
}

/// An invalid file in a directory adds a notice to `skipped`, provided that a valid file exists. An
/// invalid file that is named in `paths` throws InputError.
std::vector<ReportPtr> readAllReports(const std::vector<std::string>& paths,
                                      const Arguments& arguments, const ConfigPtr& config,
                                      std::vector<Notice>& skipped) {
  ReadOptions options = makeReadOptions(arguments);
  options.config = config;
  options.withRuns = arguments.command == "compare";
  const std::vector<std::string> files = expandInputs(paths, &skipped);
  requireOutputIsNotInput(files, arguments.output);
  std::vector<ReportPtr> reports;
  for (const std::string& path : files) {
    try {
      reports.push_back(readReportOrThrow(path, options));
    } catch (const InputError& error) {
      const bool isInDirectory =
          std::any_of(paths.begin(), paths.end(), [&](const std::string& inputPath) {
            return path != inputPath &&
                   path.starts_with(inputPath.ends_with('/') ? inputPath : inputPath + '/');
          });
      if (!isInDirectory || (reports.empty() && &path == &files.back())) {
        for (const Notice& notice : skipped) printNotice("", notice.text);
        throw;
      }
      skipped.push_back({"skipped_input", std::string(error.what())});
      continue;
    }
    validateInputReport(*reports.back(), arguments);
  }
  return reports;
}

void checkSelection(const std::vector<Input>& inputs, const Arguments& arguments) {
  std::size_t maxLaunchCount = 0;
  for (const Input& input : inputs)
    maxLaunchCount = std::max(maxLaunchCount, input.report->launches.size());
  const std::string& path = inputs.front().report->path;
  for (const std::size_t launch : arguments.launches) requireLaunch(path, launch, maxLaunchCount);
  if (std::all_of(inputs.begin(), inputs.end(),
                  [](const Input& input) { return input.launches.empty(); })) {
    throw InputError(path, "",
                     "no launch matches the selection; 'stallscope-cli list' shows the launches");
  }
}

}  // namespace

ReadOptions makeReadOptions(const Arguments& arguments) {
  ReadOptions options;
  if (!arguments.decimal.empty())
    options.decimalMark = arguments.decimal == "comma" ? DecimalMark::Comma : DecimalMark::Point;
  for (const std::string& setting : arguments.deviceOverrides) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos)
      throw InputError("--sysinfo", setting, "expected NAME=VALUE, such as num_xcd=8");
    options.deviceOverrides[setting.substr(0, equals)] = setting.substr(equals + 1);
  }
  return options;
}

void requireLaunch(const std::string& path, std::size_t launch, std::size_t launchCount) {
  if (launch < launchCount) return;
  throw InputError(
      path, fmt::format("launch {}", launch),
      fmt::format("there is no such launch; the file has {}, counted from 0", launchCount));
}

void requireOutputIsNotInput(const std::vector<std::string>& files, const std::string& output) {
  for (const std::string& file : files) {
    std::error_code ignoredError;
    if (std::filesystem::equivalent(file == "-" ? "/dev/stdin" : file, output, ignoredError))
      throw InputError(output, "", "is an input, and inputs are never written to");
  }
}

std::vector<std::size_t> selectLaunches(const Report& report, const Arguments& arguments) {
  std::vector<std::size_t> launches = findLaunchesByRegex(report, arguments.kernel);
  const std::vector<std::size_t>& requestedLaunches = arguments.launches;
  std::erase_if(launches, [&](std::size_t index) {
    return (arguments.gpu && report.launches[index].gpu != *arguments.gpu) ||
           (!requestedLaunches.empty() &&
            std::find(requestedLaunches.begin(), requestedLaunches.end(), index) ==
                requestedLaunches.end());
  });
  if (arguments.selectsOrigin()) filterLaunchesByOrigin(report, arguments.origin, launches);
  return launches;
}

std::vector<Input> openInputs(const std::vector<std::string>& paths, const Arguments& arguments,
                              const ConfigPtr& config) {
  std::vector<Notice> skipped;
  std::vector<Input> inputs;
  std::vector<ReportPtr> attachments;
  for (ReportPtr& report : readAllReports(paths, arguments, config, skipped)) {
    if ((arguments.command == "analyze" || arguments.command == "code") &&
        report->content != ReportContent::Launches) {
      attachments.push_back(std::move(report));
    } else {
      inputs.push_back({std::make_shared<Report>(*report), selectLaunches(*report, arguments)});
      inputs.back().report->assumedBlock = arguments.block;
    }
  }
  for (const std::string& path : arguments.sources) {
    requireOutputIsNotInput({path}, arguments.output);
    const ReportPtr attachment = readReportOrThrow(path, makeReadOptions(arguments));
    validateInputReport(*attachment, arguments);
    if (attachment->content == ReportContent::Launches)
      throw InputError(path, "", "is a report, not a source page export or per-unit CSV");
    if (!attachAllParts(inputs, *attachment, arguments))
      throw InputError(path, "",
                       "fits no single launch of the reports; name its launch with --launch");
  }
  std::vector<Input> standaloneInputs;
  for (const ReportPtr& attachment : attachments) {
    if (attachAllParts(inputs, *attachment, arguments)) continue;
    if (!inputs.empty())
      printNotice(attachment->path,
                  "it fits no single launch, so it is analysed alone. --launch names its launch.");
    standaloneInputs.push_back(
        {std::make_shared<Report>(*attachment), selectLaunches(*attachment, arguments)});
  }
  inputs.insert(inputs.end(), standaloneInputs.begin(), standaloneInputs.end());
  for (const Notice& notice : skipped) {
    printNotice("", notice.text);
    inputs.front().report->notices.push_back(notice);  // So that JSON has it too.
  }
  checkSelection(inputs, arguments);
  return inputs;
}

ConfigPtr openConfig(const Arguments& arguments) {
  ConfigOptions options;
  std::error_code ignoredError;
  if (const std::string directory = getDefaultConfigDirectory();
      std::filesystem::is_directory(directory, ignoredError))
    options.userPaths.push_back(directory);
  options.userPaths.insert(options.userPaths.end(), arguments.configs.begin(),
                           arguments.configs.end());
  auto config = std::make_shared<const Config>(options);
  requireOutputIsNotInput(config->getUserFiles(), arguments.output);
  if (!arguments.configs.empty() && config->getUserFiles().empty())
    throw InputError(arguments.configs.front(), "", "holds no .yaml file");
  return config;
}

}  // namespace stallscope
