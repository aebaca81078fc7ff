#include "tests/support/scorecard.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <map>

#include "core/analysis/launch/analysis.h"
#include "core/performance_model/transformations/work_distance.h"
#include "core/read/read_report.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

void compareWork(ScoredChange& scored, const WhatIfModel& whatIf, const Config& config) {
  const LaunchModel& before = whatIf.model;
  LaunchScope scope(scored.change->launchAfter, config);
  const std::optional<LaunchModel> after = buildLaunchModel(scope);
  if (!after || !after->predictsTime() || !before.predictsTime()) return;
  scored.gainFromMeasuredWorkPct = 100 * (1 - after->prediction.timeNs / before.prediction.timeNs);
  scored.unchangedWorkDistance =
      computeWorkDistance(before.workload, after->workload, before.machine);
  const auto change = std::ranges::find(whatIf.changes, scored.rule, &WhatIfChange::rule);
  if (change == whatIf.changes.end()) return;
  if (const auto changed =
          applyTransformation(before.workload, before.machine, change->transformation))
    scored.predictedWorkDistance = computeWorkDistance(*changed, after->workload, before.machine);
}

Config makeConfigWithConstants(const std::optional<ModelConstants>& constants, double rangePoints) {
  std::string yaml = fmt::format("quantities:\n  - {{id: model.range, value: {}}}\n", rangePoints);
  for (const auto& [id, member] : getModelConstantIds()) {
    if (constants)
      yaml += fmt::format("  - {{id: model.{}, value: {:f}}}\n", id, *constants.*member);
  }
  const TemporaryDirectory directory;
  return Config({{directory.writeFile("constants.yaml", yaml)}});
}

}  // namespace

std::vector<MeasuredChange> readMeasuredChanges(const std::string& dataDirectory) {
  const std::vector<TsvRow> origins = readTsvFile(dataDirectory + "/origins.tsv");
  std::vector<MeasuredChange> changes;
  for (const TsvRow& row : readTsvFile(dataDirectory + "/pairs.tsv")) {
    const std::string& before = row.at("before");
    const ReportPtr report = readReport(dataDirectory + "/" + before);
    changes.push_back({before, findOriginRepository(origins, before),
                       splitAtSeparator(row.at("rules"), ','), row.at("helped") == "yes",
                       100 * (1 - std::stod(row.at("after_ns")) / std::stod(row.at("before_ns"))),
                       report, report->loadLaunch(std::stoul(row.at("before_launch"))),
                       readReport(dataDirectory + "/" + row.at("after"))
                           ->loadLaunch(std::stoul(row.at("after_launch")))});
  }
  return changes;
}

ScoredChange scoreChange(const MeasuredChange& change, const Config& config) {
  const Analysis analysis =
      analyzeLaunch(*change.report, change.launch, config, {.explain = false});
  ScoredChange scored{&change};
  for (std::size_t index = 0; index < analysis.findings.size(); ++index) {
    const Finding& finding = analysis.findings[index];
    if (index < 3)
      scored.leadingFindings += fmt::format("{}{} {:.0f}", index > 0 ? ", " : "", finding.rule,
                                            finding.gain.percent.getNumberOr(0));
    if (scored.rank > 0 || !std::ranges::contains(change.rules, finding.rule)) continue;
    scored.rank = index + 1;
    scored.rule = finding.rule;
    scored.gain = finding.gain;
  }
  if (analysis.whatIf) compareWork(scored, *analysis.whatIf, config);
  return scored;
}

Scorecard computeScorecard(const std::vector<ScoredChange>& changes) {
  Scorecard card;
  std::vector<double> errors;
  std::vector<double> widths;
  for (const ScoredChange& scored : changes) {
    if (!scored.change->isImprovement) {
      ++card.unimprovedCount;
      card.falsePositiveCount += scored.isFalsePositive() ? 1 : 0;
      continue;
    }
    ++card.improvedCount;
    card.foundCount += scored.isFound() ? 1 : 0;
    errors.push_back(std::abs(scored.gain.percent.getNumberOr(0) - scored.change->savedPct));
    if (!scored.gain.percent.isNumber()) continue;
    card.inRangeCount += scored.isInRange() ? 1 : 0;
    widths.push_back((scored.gain.highPct - scored.gain.lowPct).getNumber());
  }
  card.rangeCount = widths.size();
  card.medianError = computeMedianOfValues(errors);
  card.medianWidth = computeMedianOfValues(widths);
  return card;
}

double fitRangePoints(const std::vector<ScoredChange>& changes, double rangePoints) {
  // The width is proportional to `rangePoints`, but for its cuts at 0% and 99%.
  std::vector<double> requiredPoints;
  for (const ScoredChange& scored : changes) {
    const Gain& gain = scored.gain;
    if (!scored.change->isImprovement || !gain.limiterAfter) continue;
    const Value halfWidth = std::max((gain.highPct - gain.percent).getNumber(),
                                     (gain.percent - gain.lowPct).getNumber());
    requiredPoints.push_back(
        (rangePoints * std::abs(scored.change->savedPct - gain.percent.getNumber()) / halfWidth)
            .getNumberOr(0));
  }
  if (requiredPoints.empty()) return rangePoints;
  std::ranges::sort(requiredPoints);
  return std::ceil(requiredPoints[3 * requiredPoints.size() / 4]);
}

std::vector<ScoredChange> crossValidateAdvice(const std::vector<ScoredChange>& changes,
                                              const std::vector<ModeledLaunch>& crossValidated,
                                              double rangePoints) {
  std::vector<ScoredChange> rescored;
  for (const ScoredChange& scored : changes) {
    const MeasuredChange& change = *scored.change;
    std::vector<ScoredChange> others = changes;
    std::erase_if(others, [&](const ScoredChange& other) {
      return other.change->repository == change.repository;
    });
    // A repository without a modeled launch took no part in fitting the built-in constants.
    const auto launch = std::ranges::find_if(crossValidated, [&](const ModeledLaunch& modeled) {
      return modeled.repository == change.repository && modeled.vendor == change.launch.vendor &&
             modeled.workload;
    });
    const auto constants =
        launch != crossValidated.end() ? std::optional(launch->machine.constants) : std::nullopt;
    rescored.push_back(scoreChange(
        change, makeConfigWithConstants(constants, fitRangePoints(others, rangePoints))));
  }
  return rescored;
}

}  // namespace stallscope
