#include "app/cli/run_compare.h"

#include <algorithm>
#include <memory>

#include "app/cli/gates.h"
#include "app/cli/output.h"
#include "app/cli/run_inputs.h"
#include "core/analysis/runs/run_gate.h"
#include "core/export/json/json_documents.h"
#include "core/export/json/json_launch.h"
#include "core/export/json/json_runs.h"
#include "core/presentation/content/run_comparison_content.h"
#include "core/read/runs/run_report.h"

namespace stallscope {

ComparedRuns compareReportRuns(const Report& before, const Report& after,
                               const Arguments& arguments, const Config& config) {
  RunPart part = parseRunPart(arguments);
  // If the reports have launches, --range selects among those.
  if (!isRunOnlyReport(before) && !isRunOnlyReport(after)) part.range.clear();
  ComparedRuns result;
  if (before.runs.empty() || after.runs.empty()) {
    if (part.isWholeRun()) return result;
    throw InputError((before.runs.empty() ? before : after).path, "",
                     "holds no trace of a run, which --from, --to and --steady need");
  }
  const auto summarize = [&](const RunPtr& run) {
    return std::make_shared<const RunSummary>(summarizeRun(run, config, part));
  };
  for (const RunPair& pair : pairRuns(before.runs, after.runs, result.notices)) {
    if (!arguments.gpu || pair.before->gpu == *arguments.gpu)
      result.comparisons.push_back(compareRuns(summarize(pair.before), summarize(pair.after)));
  }
  for (const Notice& notice : result.notices) printNotice("", notice.text);
  return result;
}

GateResult checkRunGates(const std::vector<Expression>& gates, const ComparedRuns& runs,
                         const Arguments& arguments, const Config& config) {
  std::vector<GateSubject> subjects;
  subjects.reserve(runs.comparisons.size());
  for (const RunComparison& comparison : runs.comparisons)
    subjects.push_back(evaluateRunGates(gates, comparison, config));
  GateResult result = collectGateFailures(arguments.failIf, subjects);
  for (const RunComparison& comparison : runs.comparisons) {
    const auto truncation = std::ranges::find(comparison.notices, "truncated", &Notice::code);
    if (truncation != comparison.notices.end())
      result.error = "--fail-if: the gate cannot be judged: " + truncation->text.toString();
  }
  return result;
}

int runTraceCompare(const Report& before, const Report& after, const std::vector<Expression>& gates,
                    const Arguments& arguments, const Config& config) {
  for (const Report* report : {&before, &after}) {
    if (report->runs.empty())
      throw InputError(report->path, "",
                       "holds no trace of a run, so it cannot be compared with one");
  }
  if (!arguments.pairs.empty() || !arguments.launches.empty() || !arguments.kernel.empty() ||
      !arguments.origin[1].empty() || !arguments.origin[2].empty()) {
    throw InputError(
        before.path, "",
        "a run has no single launches to select; use --gpu, --range, --from, --to or --steady");
  }
  const ComparedRuns runs = compareReportRuns(before, after, arguments, config);
  if (runs.comparisons.empty())
    throw InputError(before.path, "",
                     fmt::format("has no paired run on GPU {}", arguments.gpu.value_or(0)));
  std::optional<GateResult> gate;
  if (!gates.empty()) gate = checkRunGates(gates, runs, arguments, config);
  Output output(arguments);
  if (arguments.format == "json") {
    output.write(buildJsonDocument([&](JsonWriter& json) {
      writeNotices(json, runs.notices);
      writeRunComparisons(json, runs.comparisons);
      writeGate(json, gate);
    }));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const RunComparison& comparison : runs.comparisons) addRunComparison(*page, comparison);
    output.write(page->finish());
  }
  output.finish();
  return gate ? reportGateResult(*gate) : kExitSuccess;
}

}  // namespace stallscope
