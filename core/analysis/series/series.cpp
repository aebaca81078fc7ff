#include "core/analysis/series/series.h"

#include <algorithm>
#include <deque>
#include <filesystem>
#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/compared_side.h"
#include "core/analysis/launch/time_split.h"
#include "core/base/errors.h"
#include "core/base/paths.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

/// Names each step by its file, its kernel, or both: whichever differs within the series.
std::vector<std::string> makeStepNames(const std::vector<SeriesLaunch>& launches) {
  std::set<std::string> paths;
  std::set<std::string_view> files;
  std::map<std::string, std::string> shortNames;
  for (const auto& [report, launch] : launches) {
    paths.insert(report->path);
    files.insert(getBaseName(report->path));
    shortNames[launch->kernel];
  }
  std::vector<std::string> kernels;
  kernels.reserve(shortNames.size());
  for (const auto& entry : shortNames) kernels.push_back(entry.first);
  const std::vector<std::string> distinct = makeShortKernelNames(kernels);
  for (std::size_t i = 0; i < kernels.size(); ++i) shortNames[kernels[i]] = distinct[i];
  std::vector<std::string> names;
  for (const auto& [report, launch] : launches) {
    const std::filesystem::path path = makePathFromUtf8(report->path).lexically_normal();
    std::string file =
        toUtf8Path(path.has_filename() ? path.filename() : path.parent_path().filename());
    file = file.substr(0, file.find(".ncu-rep"));
    if (files.size() < paths.size()) file = toUtf8Path(path.parent_path().filename()) + "/" + file;
    const bool sharesFile = std::ranges::any_of(
        launches,
        [&, &currentReport = report, &kernel = launch->kernel](const SeriesLaunch& other) {
          return other.report->path == currentReport->path && other.launch->kernel != kernel;
        });
    names.push_back(!sharesFile         ? file
                    : paths.size() == 1 ? shortNames[launch->kernel]
                                        : file + ": " + shortNames[launch->kernel]);
  }
  return names;
}

OrMissing<Roofline> buildRooflineTrajectory(const std::vector<SeriesLaunch>& launches,
                                            const Config& config) {
  OrMissing<Roofline> roofs;
  const Launch* referenceLaunch = nullptr;
  for (auto step = launches.rbegin(); step != launches.rend() && !roofs.result; ++step) {
    referenceLaunch = step->launch.get();
    roofs = buildRooflineCeilings(*referenceLaunch, config);
    if (roofs.result)
      roofs.result->note = i18n("The roofs are those of step {0}.", launches.rend() - step);
  }
  if (!roofs.result) return roofs;
  RoofRates rates;
  std::string uncounted;
  const std::vector<RoofDef>& roofDefinitions =
      config.getVendorConfig(referenceLaunch->vendor).roofs;
  for (const RoofDef& roof : roofDefinitions) rates.roofs.push_back(roof.id);
  for (std::size_t step = 0; step < launches.size(); ++step) {
    const Launch& launch = *launches[step].launch;
    if (launch.device != referenceLaunch->device || launch.vendor != referenceLaunch->vendor) {
      ++rates.otherLaunchCount;
      continue;
    }
    LaunchScope scope(launch, config);
    if (hasUncountedTensorOperations(scope)) {
      uncounted += (uncounted.empty() ? "" : ", ") + std::to_string(step + 1);
      continue;
    }
    rates.launches.push_back(step);
    for (const RoofDef& roof : roofDefinitions)
      rates.perSecond.push_back(scope.getValue(roof.rate).getNumberOr(0));
  }
  Roofline chart = buildRooflineWithPoints(std::move(*roofs.result), rates);
  filterDominantPoints(chart);
  if (!uncounted.empty())
    chart.note += " " + i18n(
                            "Steps without a point: {0}. They use tensor cores, whose operations "
                            "the report does not count.",
                            uncounted);
  return {std::move(chart)};
}

}  // namespace

Series buildSeries(const std::vector<SeriesLaunch>& launches, const Config& config,
                   const std::stop_token& stop) {
  Series series;
  std::deque<LaunchScope> scopes;
  std::vector<std::string> names = makeStepNames(launches);
  for (std::size_t index = 0; index < launches.size(); ++index) {
    const Launch& launch = *launches[index].launch;
    LaunchScope& scope = scopes.emplace_back(*launches[index].report, launch, config);
    SeriesStep step{launches[index].report->path, std::move(names[index]),
                    analyzeLaunch(scope, {.explain = false, .stop = stop})};
    step.totalSpeedup = computeSpeedup(launches.front().launch->durationNs, launch.durationNs);
    step.loops = computeStepLoops(scope);
    if (index > 0) {
      const Launch& before = *launches[index - 1].launch;
      step.speedup = computeSpeedup(before.durationNs, launch.durationNs);
      step.savedPct = 100 - 100 / step.speedup;
      step.warnings = collectComparisonWarnings(scopes[index - 1], scope);
      step.source = computeSourceChanges(before, launch);
    }
    series.steps.push_back(std::move(step));
  }
  std::vector<AnalyzedSide> analyzedSteps;
  analyzedSteps.reserve(launches.size());
  for (std::size_t index = 0; index < launches.size(); ++index)
    analyzedSteps.push_back({series.steps[index].analysis, scopes[index]});
  series.findings = buildFindingTracks(analyzedSteps);
  for (std::size_t index = 1; index < launches.size(); ++index)
    series.steps[index].expected =
        findExpectation(series.steps[index - 1].analysis, analyzedSteps[index]);
  std::vector<SplitTime> splits;
  splits.reserve(scopes.size());
  for (LaunchScope& scope : scopes)
    splits.push_back({scope.getLaunch().durationNs, computeTimeSplit(scope)});
  series.time = computeTimeParts(splits);
  series.trajectory = buildRooflineTrajectory(launches, config);
  return series;
}

Series removeSourceText(Series series) {
  for (SeriesStep& step : series.steps) {
    for (FileChanges& file : step.source.files) {
      for (ChangedLine& line : file.lines) line.text.clear();
    }
  }
  return series;
}

}  // namespace stallscope
