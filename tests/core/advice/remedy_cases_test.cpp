// Each row of remedy_cases.tsv is a launch for which a remedy is chosen, and its predicted gain.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <regex>
#include <set>
#include <string>
#include <vector>

#include "core/metrics/launch_facts.h"
#include "core/read/read_report.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/real_launches.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

/// `words` are "amd" or "amd_traced", and any number of COUNTER=VALUE.
Launch makeAmdCaseLaunch(const std::vector<std::string>& words) {
  MetricChanges changes;
  for (std::size_t index = 1; index < words.size(); ++index) {
    const std::vector<std::string> parts = splitAtSeparator(words[index], '=');
    changes.emplace_back(parts.at(0), std::stod(parts.at(1)));
  }
  Launch launch = makeAmdLaunch(changes);
  if (words[0] == "amd_traced") {
    const Launch trace =
        readReportFromMemory(makeTraceCodeJson(makeDemoTrace()), "trace")->loadLaunch(0);
    launch.program = trace.program;
    launch.samples = trace.samples;
  }
  return launch;
}

Launch makeRemedyCaseLaunch(const TsvRow& row) {
  const std::string& description = row.at("launch");
  Launch launch = description.starts_with("amd")
                      ? makeAmdCaseLaunch(splitAtSeparator(description, ' '))
                      : makeKernelLaunch(description);
  if (row.at("for") == "caller") launch.kernel = "void at::native::elementwise_kernel<128>(int)";
  if (row.at("for") == "triton") {
    auto program = std::make_shared<Program>(*launch.program);
    program->files.push_back({.path = "/src/model.py"});
    launch.program = std::move(program);
  }
  return launch;
}

/// A rule may have several remedies with one id, which differ in audience or condition.
std::string formatRemedyKey(const RuleDef& rule, const RemedyDef& remedy) {
  return fmt::format("{}:{}, audience {}, when \"{}\"", rule.id, remedy.id,
                     static_cast<int>(remedy.audience), remedy.when.source);
}

std::string findChosenRemedyKey(LaunchScope& scope, const RuleDef& rule, const Finding& finding) {
  const Audience audience = classifyAudience(scope.getLaunch(), scope.getVendorConfig());
  const auto chosen = std::ranges::find_if(rule.remedies, [&](const RemedyDef& remedy) {
    return remedy.id == finding.remedy && remedy.audience == audience &&
           scope.passesCondition(remedy.when) &&
           (remedy.after.empty() || remedy.after == finding.after);
  });
  return formatRemedyKey(rule, chosen != rule.remedies.end() ? *chosen : RemedyDef());
}

/// For a failure message: the suggestions, and the values that the conditions of `rule` read.
std::string describeRemedyCase(LaunchScope& scope, const RuleDef& rule, const Analysis& analysis) {
  std::string text = "suggestions:";
  for (const Finding& finding : analysis.suggestions)
    text += fmt::format(" {}:{} {:.1f}", finding.rule, finding.remedy,
                        finding.gain.percent.getNumber());
  std::string conditions = rule.when.source + " " + rule.applies.source;
  for (const RemedyDef& remedy : rule.remedies) conditions += " " + remedy.when.source;
  static const std::regex namePattern("[a-z][a-z0-9_.]+");
  text += "\nvalues:";
  for (const std::string& name : std::set<std::string>(
           std::sregex_token_iterator(conditions.begin(), conditions.end(), namePattern), {})) {
    if (const Value value = scope.lookupByName(name);
        value.isNumber() && !name.starts_with("limits."))
      text += fmt::format(" {}={:.3g}", name, value.getNumber());
  }
  return text;
}

std::string describeResourceTimes(const Analysis& analysis) {
  if (!analysis.whatIf) return "no time model";
  const Prediction& prediction = analysis.whatIf->model.prediction;
  std::string text = fmt::format("us: measured={:.0f} predicted={:.0f}",
                                 analysis.durationNs.getNumber() / 1000, prediction.timeNs / 1000);
  for (const Resource resource :
       selectVisibleResources(prediction.resourceNs, prediction.resourceNs))
    text +=
        fmt::format(" {}={:.0f}", getResourceId(resource), prediction.resourceNs[resource] / 1000);
  return text;
}

/// The suggestion of `rule` if it has `remedy`. A way past a limit is only a change to try.
std::optional<Finding> findChosenRemedy(const Analysis& analysis, const RuleDef& rule,
                                        const std::string& remedy) {
  const auto isChosen = [&](const auto& candidate) {
    return candidate.rule == rule.id && candidate.remedy == remedy;
  };
  if (const auto found = std::ranges::find_if(analysis.suggestions, isChosen);
      found != analysis.suggestions.end())
    return *found;
  if (rule.rank != RuleRank::Limit || !analysis.whatIf) return std::nullopt;
  const auto change = std::ranges::find_if(analysis.whatIf->changes, isChosen);
  if (change == analysis.whatIf->changes.end()) return std::nullopt;
  const auto definition = std::ranges::find(rule.remedies, remedy, &RemedyDef::id);
  return Finding{.rule = rule.id,
                 .remedy = remedy,
                 .title = change->title,
                 .after = definition->after,
                 .gain = change->gain};
}

/// Checks one row, and returns the key of the remedy that was chosen; empty if none was.
std::string checkRemedyCase(const TsvRow& row) {
  const Launch launch = makeRemedyCaseLaunch(row);
  const ConfigPtr config = getPrivateCounterConfig();
  const Analysis analysis = analyzeTestLaunch(launch, config);
  LaunchScope scope(launch, *config);
  const std::vector<RuleDef>& rules = scope.getVendorConfig().rules;
  const RuleDef& rule =
      rules.at(std::ranges::find(rules, row.at("rule"), &RuleDef::id) - rules.begin());
  const std::optional<Finding> finding = findChosenRemedy(analysis, rule, row.at("remedy"));
  if (!finding) {
    ADD_FAILURE() << "the remedy is not chosen\n"
                  << describeRemedyCase(scope, rule, analysis) << "\n"
                  << describeResourceTimes(analysis);
    return "";
  }
  const Value gainPct = finding->gain.percent;
  const std::string& expected = row.at("gain_pct");
  const bool isExpectedGain =
      expected == "none" ? !gainPct.isNumber() && !finding->gain.isExpected
                         : gainPct >= std::stod(expected) - 1 && gainPct <= std::stod(expected) + 1;
  EXPECT_TRUE(isExpectedGain) << fmt::format("gain_pct is {:.1f}, expected {}\n",
                                             gainPct.getNumber(), expected)
                              << describeResourceTimes(analysis) << " -> "
                              << finding->gain.limiterAfterLabel;
  EXPECT_THAT(finding->title + finding->text + finding->advice,
              testing::Not(testing::ContainsRegex("[{}]|not collected")));
  return findChosenRemedyKey(scope, rule, *finding);
}

TEST(Remedies, EachIsChosenInACaseWithItsExpectedGain) {
  std::set<std::string> coveredKeys;
  int lineNumber = 1;
  for (const TsvRow& row : readTsvFile(getRepositoryPath("tests/core/advice/remedy_cases.tsv"))) {
    SCOPED_TRACE(fmt::format("remedy_cases.tsv:{} {}:{} for {}", ++lineNumber, row.at("rule"),
                             row.at("remedy"), row.at("for")));
    coveredKeys.insert(checkRemedyCase(row));
  }
  for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd}) {
    for (const RuleDef& rule : getBuiltinConfig()->getVendorConfig(vendor).rules) {
      std::vector<RemedyDef> remedies = rule.remedies;
      if (remedies.empty() && !rule.transformation.empty()) remedies.emplace_back();
      for (const RemedyDef& remedy : remedies)
        EXPECT_TRUE(coveredKeys.contains(formatRemedyKey(rule, remedy)))
            << "no case for " << formatRemedyKey(rule, remedy);
    }
  }
}

}  // namespace
}  // namespace stallscope
