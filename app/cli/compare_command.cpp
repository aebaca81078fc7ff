#include "app/cli/compare_command.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "app/cli/gate_coverage.h"
#include "app/cli/gates.h"
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "app/cli/run_compare.h"
#include "core/analysis/application/kernels.h"
#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/gate.h"
#include "core/analysis/compare/matching.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/runs/run_gate.h"
#include "core/base/errors.h"
#include "core/base/parallel.h"
#include "core/base/utf8.h"
#include "core/export/json/json_documents.h"
#include "core/export/json/json_launch.h"
#include "core/export/json/json_runs.h"
#include "core/expr/parser.h"
#include "core/presentation/content/comparison_content.h"
#include "core/presentation/content/run_comparison_content.h"
#include "core/read/runs/run_report.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxKernelsShown = 3;

std::size_t parsePairLaunchIndex(std::string_view digits, const std::string& pair,
                                 const Report& report) {
  std::size_t index = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), index);
  if (error != std::errc() || end != digits.data() + digits.size())
    throw InputError("--pair", pair, "expected N:M, such as 0:2");
  requireLaunch(report.path, index, report.launches.size());
  return index;
}

Matching selectPairsToCompare(const Report& before, const Report& after,
                              const Arguments& arguments) {
  Matching matching;
  for (const std::string& pair : arguments.pairs) {
    const std::size_t colon = std::min(pair.find(':'), pair.size());
    matching.pairs.push_back(
        {parsePairLaunchIndex(pair.substr(0, colon), pair, before),
         parsePairLaunchIndex(pair.substr(std::min(colon + 1, pair.size())), pair, after)});
  }
  if (!matching.pairs.empty()) return matching;
  matching = matchLaunches(before, after);
  const std::vector<std::size_t> selected = selectLaunches(before, arguments);
  if (selected.empty()) throw InputError(before.path, "", "no launch matches the selection");
  std::erase_if(matching.pairs, [&](const LaunchPair& pair) {
    return !std::binary_search(selected.begin(), selected.end(), pair.before);
  });
  if (matching.pairs.empty())
    matching.notices.push_back(
        {"nothing_in_common", "No launches were paired. Pair them by hand with --pair N:M."});
  return matching;
}

ReportPtr openComparedReport(const std::string& path, const Arguments& arguments,
                             const ConfigPtr& config) {
  // The selection applies to the pairs.
  const std::vector<Input> inputs = openInputs({path}, arguments.copyWithoutSelection(), config);
  if (inputs.size() != 1)
    throw InputError(path, "",
                     fmt::format("holds {} reports; name the one to compare", inputs.size()));
  return inputs[0].report;
}

/// With --pair, one entry for each pair; otherwise one for each kernel.
std::vector<KernelChange> collectKernelChanges(const Report& before, const Report& after,
                                               const std::vector<LaunchPair>& pairs,
                                               const Arguments& arguments) {
  if (!arguments.pairs.empty()) return compareEachPair(before, after, pairs);
  const bool selectsWholeKernels =
      arguments.launches.empty() && !arguments.gpu && !arguments.selectsOrigin();
  return compareKernels(before, after, pairs, selectsWholeKernels);
}

GateResult checkLaunchGates(const std::vector<Expression>& gates, const Report& before,
                            const Report& after, const std::vector<LaunchPair>& pairs,
                            const std::vector<KernelChange>& changes, const Arguments& arguments,
                            const Config& config) {
  std::vector<GateSubject> subjects(changes.size());
  parallelFor(subjects.size(), [&](std::size_t i) {
    subjects[i] = evaluateGates(gates, before, after, changes[i], config);
  });
  GateResult result = collectGateFailures(arguments.failIf, subjects);
  try {
    if (arguments.pairs.empty())
      requireGateCoverage(before, after, selectLaunches(before, arguments), pairs,
                          arguments.hasSelection());
  } catch (const InputError& error) {
    result.error = error.what();
  }
  return result;
}

/// JSON has each pair, as has a page for --launch. Other pages have one entry for each kernel, and
/// without a selection only the top kernels.
std::vector<KernelChange> selectChangesToShow(const Report& before, const Report& after,
                                              const std::vector<LaunchPair>& pairs,
                                              std::vector<KernelChange> changes,
                                              const Arguments& arguments) {
  if (arguments.format == "json" || !arguments.launches.empty())
    return compareEachPair(before, after, pairs);
  if (arguments.hasSelection() || !arguments.pairs.empty() || changes.size() <= kMaxKernelsShown)
    return changes;
  printNotice(
      "",
      fmt::format("showing the top {} of {} kernels. --pair, --launch and --kernel select others.",
                  kMaxKernelsShown, changes.size()));
  changes.resize(kMaxKernelsShown);
  return changes;
}

std::vector<Comparison> buildComparisons(const Report& before, const Report& after,
                                         const std::vector<KernelChange>& changes,
                                         const Arguments& arguments, const ConfigPtr& config) {
  std::vector<Comparison> comparisons(changes.size());
  parallelFor(comparisons.size(), [&](std::size_t i) {
    const Launch beforeLaunch = before.loadLaunch(changes[i].typicalLaunches.before);
    const Launch afterLaunch = after.loadLaunch(changes[i].typicalLaunches.after);
    Comparison& comparison = comparisons[i];
    comparison = compareLaunches(
        {before, beforeLaunch}, {after, afterLaunch}, config,
        parseNormalizationKey(arguments.normalize).value_or(Normalization::PerKernel));
    if (changes[i].durations.isDistribution()) {
      applyMedianHeadline(comparison, changes[i].durations);
    } else if (arguments.format != "json") {
      comparison.medians = formatMedianHeadline({before, beforeLaunch}, {after, afterLaunch});
    }
    for (Analysis* side : {&comparison.before, &comparison.after}) {  // Not printed, and large.
      *side = {side->launchIndex, side->vendor, side->kernel, side->device,
               side->durationNs,  {},           side->bound};
    }
  });
  return comparisons;
}

}  // namespace

int runCompare(const Arguments& arguments) {
  const std::vector<Expression> gates = parseGates(arguments);
  const ConfigPtr config = openConfig(arguments);
  const ReportPtr before = openComparedReport(arguments.files.at(0), arguments, config);
  const ReportPtr after = openComparedReport(arguments.files.at(1), arguments, config);
  if (isRunOnlyReport(*before) || isRunOnlyReport(*after))
    return runTraceCompare(*before, *after, gates, arguments, *config);
  const ComparedRuns runs = compareReportRuns(*before, *after, arguments, *config);
  const Matching matching = selectPairsToCompare(*before, *after, arguments);
  for (const Notice& notice : matching.notices) printNotice("", notice.text);

  const std::vector<KernelChange> changes =
      collectKernelChanges(*before, *after, matching.pairs, arguments);
  std::optional<GateResult> gate;
  if (!runs.comparisons.empty() && std::ranges::any_of(gates, readsRunValue)) {
    gate = checkRunGates(gates, runs, arguments, *config);
  } else if (!gates.empty()) {
    gate = checkLaunchGates(gates, *before, *after, matching.pairs, changes, arguments, *config);
  }
  const std::vector<Comparison> comparisons = buildComparisons(
      *before, *after, selectChangesToShow(*before, *after, matching.pairs, changes, arguments),
      arguments, config);

  Output output(arguments);
  if (arguments.format == "json") {
    std::vector<Notice> notices = matching.notices;
    for (const ReportPtr& report : {before, after}) appendReportNotices(notices, *report);
    output.write(buildJsonDocument([&](JsonWriter& json) {
      writeNotices(json, notices);
      writeComparisons(json, comparisons);
      writeKernelChanges(json, *after, changes);
      if (!runs.comparisons.empty()) writeRunComparisons(json, runs.comparisons);
      writeGate(json, gate);
    }));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const ReportPtr& report : {before, after})
      addReportNoticesToExport(*page, *report, arguments);
    for (const Comparison& comparison : comparisons) addComparison(*page, comparison);
    if (!arguments.hasSelection() && arguments.pairs.empty()) {
      for (const RunComparison& comparison : runs.comparisons) addRunComparison(*page, comparison);
    }
    output.write(page->finish());
  }
  output.finish();
  return gate ? reportGateResult(*gate) : kExitSuccess;
}

}  // namespace stallscope
