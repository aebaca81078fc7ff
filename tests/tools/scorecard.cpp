// Scores the time model and the advice on the real profiles in DATA_DIRECTORY, as Markdown.
#include "tests/support/scorecard.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <iostream>
#include <map>

namespace stallscope {
namespace {

void printModelScore(std::string_view name, const std::vector<ModeledLaunch>& launches) {
  const ModelScore score = scoreModel(launches);
  if (score.modeledCount == 0) return;
  std::cout << fmt::format("| {} | {} of {} | {:.1f}% | {:.0f}% |\n", name, score.modeledCount,
                           score.launchCount, score.medianErrorPct.getNumber(),
                           score.within20Pct.getNumber());
}

template <typename GetKey>
void printModelScoresByKey(const std::vector<ModeledLaunch>& launches, GetKey getKey) {
  std::map<std::string, std::vector<ModeledLaunch>> groups;
  for (const ModeledLaunch& launch : launches) groups[getKey(launch)].push_back(launch);
  for (const auto& [key, group] : groups) printModelScore(key, group);
}

void printWorstLaunches(std::vector<ModeledLaunch> launches) {
  constexpr std::size_t kWorstCount = 10;
  std::erase_if(launches, [](const ModeledLaunch& launch) {
    return !launch.workload || launch.durationNs < kMinScoredDurationNs;
  });
  std::ranges::sort(launches, {}, [](const ModeledLaunch& launch) {
    return -std::abs(std::log(launch.computeRatio()));
  });
  launches.resize(std::min(launches.size(), kWorstCount));
  std::cout << "\n| Worst launches | Predicted / measured | Limiter |\n|---|--:|---|\n";
  for (const ModeledLaunch& launch : launches)
    std::cout << fmt::format("| {} | {:.2f} | {} |\n", launch.name, launch.computeRatio(),
                             getResourceId(launch.prediction.limiter));
}

/// Returns the launches as crossValidateModel() predicts them; with `fits` false, unchanged.
std::vector<ModeledLaunch> printVendorModel(std::vector<ModeledLaunch> launches, Vendor vendor,
                                            bool fits) {
  std::erase_if(launches, [&](const ModeledLaunch& launch) { return launch.vendor != vendor; });
  std::cout << fmt::format(
      "\n## Time on {}\n\n| Launches | Modeled | Median error | Within 20% |\n|---|--:|--:|--:|\n",
      vendor == Vendor::Amd ? "AMD" : "NVIDIA");
  printModelScore("As shipped", launches);
  std::vector<ModeledLaunch> crossValidated = fits ? crossValidateModel(launches) : launches;
  if (fits) printModelScore("Each repository left out", crossValidated);
  printModelScoresByKey(launches, [](const ModeledLaunch& launch) { return launch.architecture; });
  printModelScoresByKey(launches, [](const ModeledLaunch& launch) {
    return "limited by " + std::string(getResourceId(launch.prediction.limiter));
  });
  printWorstLaunches(launches);
  if (fits) {
    const ModelConstants constants = fitModelConstants(launches);
    std::cout << "\nFitted on all, for resources/model/constants.yaml:";
    for (const auto& [id, member] : getModelConstantIds())
      std::cout << fmt::format(" {} {:.4g};", id, constants.*member);
    std::cout << '\n';
  }
  return crossValidated;
}

void printAdviceScore(std::string_view name, const Scorecard& card) {
  std::cout << fmt::format("| {} | {} of {} | {:.1f} | {} of {} | {:.1f} | {} of {} |\n", name,
                           card.foundCount, card.improvedCount, card.medianError.getNumber(),
                           card.inRangeCount, card.rangeCount, card.medianWidth.getNumber(),
                           card.falsePositiveCount, card.unimprovedCount);
}

std::string_view formatChangeVerdict(const ScoredChange& scored) {
  if (!scored.change->isImprovement) return scored.isFalsePositive() ? "false promise" : "";
  if (!scored.isFound()) return "missed";
  if (!scored.gain.percent.isNumber()) return "no estimate";
  return scored.isInRange() ? "" : "out of range";
}

void printChange(const ScoredChange& scored) {
  const auto formatRounded = [](Value value) {
    return value.isNumber() ? fmt::format("{:.0f}", value.getNumber()) : "";
  };
  std::cout << fmt::format("| {}:{} | {} | {} | {} | {:.0f} | {} | {} | {} | {} | {} |\n",
                           scored.change->before, scored.change->launch.index,
                           scored.rank > 0 ? scored.rule : scored.change->rules.front(),
                           scored.rank, formatRounded(scored.gain.percent), scored.change->savedPct,
                           formatRounded(scored.gainFromMeasuredWorkPct),
                           formatRounded(100 * scored.unchangedWorkDistance),
                           formatRounded(100 * scored.predictedWorkDistance),
                           formatChangeVerdict(scored), scored.leadingFindings);
}

void printScorecardReport(const std::string& dataDirectory, const Config& config, bool fits) {
  const std::vector<ModeledLaunch> launches =
      modelRealLaunches(listDistinctRealLaunches(dataDirectory), config);
  std::vector<ModeledLaunch> crossValidated = printVendorModel(launches, Vendor::Nvidia, fits);
  crossValidated.append_range(printVendorModel(launches, Vendor::Amd, fits));

  const std::vector<MeasuredChange> changes = readMeasuredChanges(dataDirectory);
  std::vector<ScoredChange> scored;
  std::vector<double> measuredWorkErrors;
  for (const MeasuredChange& change : changes) {
    const Value gain = scored.emplace_back(scoreChange(change, config)).gainFromMeasuredWorkPct;
    if (change.isImprovement && gain.isNumber())
      measuredWorkErrors.push_back(std::abs(gain.getNumber() - change.savedPct));
  }
  const Launch none;
  const double rangePoints = LaunchScope(none, config).getValue("model.range").getNumber();
  std::cout << "\n## Advice\n\n| Constants | Found | Median error | In range | Median width | "
               "False promises |\n|---|--:|--:|--:|--:|--:|\n";
  printAdviceScore("As shipped", computeScorecard(scored));
  if (fits)
    printAdviceScore("Each repository left out",
                     computeScorecard(crossValidateAdvice(scored, crossValidated, rangePoints)));
  std::cout << fmt::format(
      "\nGiven the changed kernel's measured work, the median error is {:.1f} points. Fitted "
      "range: {}.\n",
      computeMedianOfValues(measuredWorkErrors).getNumber(), fitRangePoints(scored, rangePoints));
  std::cout << "\nGains and distances are percentages. A distance is from the measured work after "
               "the change.\n\n"
               "| Before | Rule | Rank | Estimated | Saved | From measured work | Distance "
               "unchanged | Distance transformed | | First findings |\n"
               "|---|---|--:|--:|--:|--:|--:|--:|---|---|\n";
  for (const ScoredChange& scoredChange : scored) printChange(scoredChange);
}

}  // namespace
}  // namespace stallscope

int main(int argc, char** argv) {
  if (argc != 2 && argc != 3) {
    std::cerr
        << "usage: stallscope-scorecard DATA_DIRECTORY [YAML]\n"
           "With YAML, it scores the built-in configuration with that on top, and fits nothing.\n";
    return 2;
  }
  try {
    stallscope::printScorecardReport(argv[1], stallscope::Config({{argv + 2, argv + argc}}),
                                     argc == 2);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
