#include "app/cli/analyze_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <ranges>

#include "app/cli/gates.h"
#include "app/cli/inputs.h"
#include "app/cli/launch_output.h"
#include "app/cli/output.h"
#include "app/cli/run_inputs.h"
#include "core/analysis/launch/analysis.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/documents/report_documents.h"
#include "core/export/json/json_launch.h"
#include "core/export/json/json_runs.h"
#include "core/export/sarif/sarif_log.h"
#include "core/export/svg/bars_svg.h"
#include "core/presentation/content/run_content.h"
#include "core/presentation/content/tree_lines.h"

namespace stallscope {
namespace {

AnalysisOptions makeAnalysisOptions(const Arguments& arguments) {
  return {.explain = false, .rollUpInlined = arguments.callSites, .isBrief = arguments.isBrief};
}

/// Launches of one kernel would repeat its results, so by default its typical launch stands for
/// all.
std::string renderSarif(const std::vector<Input>& inputs, const Arguments& arguments,
                        const Config& config) {
  std::vector<LaunchFindings> launches;
  for (const Input& input : inputs) {
    const Report& report = *input.report;
    std::vector<std::size_t> indexes = input.launches;
    if (!arguments.eachLaunch && arguments.launches.empty())
      indexes = groupLaunchesByKernel(report, input.launches) |
                std::views::transform(&KernelGroup::typicalLaunch) | std::ranges::to<std::vector>();
    const std::size_t first = launches.size();
    launches.resize(first + indexes.size());
    parallelFor(indexes.size(), [&](std::size_t index) {
      Analysis analysis =
          analyzeLaunch(report, report.loadLaunch(indexes[index]), config,
                        {.explain = false, .rollUpInlined = arguments.callSites, .isBrief = true});
      launches[first + index] = {report.path, indexes[index], analysis.kernel,
                                 std::move(analysis.findings)};
    });
  }
  return formatSarifLog(launches, STALLSCOPE_VERSION);
}

std::string renderStallTreeSvg(const std::vector<Input>& inputs, const Arguments& arguments,
                               const Config& config) {
  const Input& input = *std::find_if(inputs.begin(), inputs.end(), [](const Input& candidate) {
    return !candidate.launches.empty();
  });
  const Report& report = *input.report;
  const std::size_t index =
      arguments.hasSelection() ? input.launches.front() : selectTopLaunches(report).front();
  const Analysis analysis =
      analyzeLaunch(report, report.loadLaunch(index), config, {false, arguments.callSites});
  if (!analysis.tree)
    throw InputError(report.path, fmt::format("launch {}", index),
                     "has no stall counters, so there is no tree to draw");
  if (inputs.size() > 1 || input.launches.size() > 1)
    printNotice(report.path, fmt::format("the picture is of launch {}.", index));
  return renderBarsSvg(buildBarLines(*analysis.tree, false));
}

/// Caches the analyses behind the application findings, so those launches are analyzed only once.
void writeAnalysesJson(Output& output, const std::vector<Input>& inputs, const Arguments& arguments,
                       const Config& config, const std::optional<ProfiledRun>& run,
                       const std::optional<GateResult>& gate) {
  constexpr std::size_t kMaxCachedAnalyses = 16;
  std::mutex mutex;
  std::map<std::size_t, Analysis> cachedAnalyses;
  const auto analyzeLaunchAt = [&](const Report& report, std::size_t index) {
    return analyzeLaunch(report, report.loadLaunch(index), config, makeAnalysisOptions(arguments));
  };
  const auto write = arguments.isBrief ? writeBriefAnalysis : writeAnalysis;
  const auto writeLaunch = [&](JsonWriter& json, const Report& report, std::size_t index) {
    const auto found = cachedAnalyses.find(index);
    if (found == cachedAnalyses.end()) return write(json, analyzeLaunchAt(report, index));
    write(json, found->second);
  };
  writeReportsJson(
      output, inputs, writeLaunch,
      [&](JsonWriter& json, const Report& report) {
        if (run) {
          std::vector<ApplicationFinding> reportFindings = run->findings;
          std::erase_if(reportFindings,
                        [&](const ApplicationFinding& entry) { return entry.path != report.path; });
          writeApplicationFindings(json, reportFindings);
          writeRunMembers(json.writeKey("run").open('{'), *run);
          json.close('}');
        }
        if (run || arguments.hasSelection()) return;
        cachedAnalyses.clear();
        writeApplicationFindings(
            json, collectApplicationFindings(report, config, {}, [&](std::size_t index) {
              Analysis analysis = analyzeLaunchAt(report, index);
              std::vector<Finding> findings = analysis.findings;
              const std::lock_guard lock(mutex);
              if (cachedAnalyses.size() < kMaxCachedAnalyses)
                cachedAnalyses.emplace(index, std::move(analysis));
              return findings;
            }));
      },
      gate);
}

std::optional<ProfiledRun> openOptionalWeightingRun(const std::vector<Input>& inputs,
                                                    const Arguments& arguments,
                                                    const ConfigPtr& config) {
  if (arguments.run.empty() && !arguments.links.empty())
    throw InputError("--attach", "", "needs --run");
  if (arguments.run.empty()) return {};
  return openWeightingRun(inputs, arguments, config);
}

void addReportToPage(DocumentPage& page, const Input& input, const Arguments& arguments,
                     const PageOptions& options) {
  const Report& report = *input.report;
  if (arguments.format != "text") addReportNotices(page, report);  // Already on stderr.
  const bool summarizes = !arguments.eachLaunch && arguments.launches.empty();
  if (summarizes && arguments.hasSelection()) {
    for (const KernelGroup& group : groupLaunchesByKernel(report, input.launches))
      addKernel(page, report, group, options);
  } else if (summarizes && page.supportsGraphics()) {
    addAllKernels(page, report, options, arguments.run.empty());
  } else {
    if (!arguments.hasSelection() && arguments.run.empty())
      addApplicationOverview(page, report, options);
    for (const std::size_t index :
         arguments.eachLaunch ? input.launches : selectLaunchesToShow(input, arguments))
      addLaunch(page, report, report.loadLaunch(index), options);
  }
}

}  // namespace

int runAnalyze(const Arguments& arguments) {
  const ConfigPtr config = openConfig(arguments);
  const std::vector<Input> inputs = openInputs(arguments.files, arguments, config);
  const std::optional<ProfiledRun> run = openOptionalWeightingRun(inputs, arguments, config);
  const std::optional<GateResult> gate = evaluateGatesOnLaunches(inputs, arguments, *config);
  Output output(arguments);
  if (arguments.format == "json") {
    writeAnalysesJson(output, inputs, arguments, *config, run, gate);
  } else if (arguments.format == "sarif") {
    output.write(renderSarif(inputs, arguments, *config));
  } else if (arguments.format == "svg") {
    output.write(renderStallTreeSvg(inputs, arguments, *config));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    if (run) addRunVerdict(*page, *run);
    for (const Input& input : inputs)
      addReportToPage(
          *page, input, arguments,
          {*config, makeAnalysisOptions(arguments), arguments.sourceRoots, !arguments.omitsSource});
    output.write(page->finish());
  }
  output.finish();
  return gate ? reportGateResult(*gate) : kExitSuccess;
}

}  // namespace stallscope
