#include "core/advice/what_if.h"

#include <gmock/gmock.h>

#include <string>
#include <utility>
#include <vector>

#include "core/analysis/series/expectation.h"
#include "tests/core/performance_model/simple_machine.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

/// The FMA pipe and the Tensor Cores each need 10 µs, and the special function unit 1 µs.
WhatIfModel makeTwoLimiterModel() {
  LaunchModel model{makeSimpleMachine(), makeEmptyWorkload()};
  addUnitWork(model.workload, OperationType::Float, Resource::Fma, 10'000).sites =
      toSiteMask(SiteKind::Arithmetic);
  addUnitWork(model.workload, OperationType::Tensor, Resource::Tensor, 10'000).sites =
      toSiteMask(SiteKind::Matrix);
  addUnitWork(model.workload, OperationType::Special, Resource::Special, 1000).sites =
      toSiteMask(SiteKind::Special);
  model.calibratedWorkload = model.workload;
  model.calibratedPrediction = model.prediction = predictTime(model.workload, model.machine);
  model.durationNs = 10'000;
  return {model};
}

/// A change that multiplies the work of `site` by `factor`.
WhatIfChange makeScalingChange(const std::string& id, SiteKind site, double factor) {
  WhatIfChange change{
      .rule = id, .transformationId = id, .transformation = makeUniformTransformation(factor)};
  change.transformation.effects.at(0).sites = toSiteMask(site);
  return change;
}

std::vector<std::string> collectStepRules(const WhatIfResult& result) {
  std::vector<std::string> rules;
  rules.reserve(result.steps.size());
  for (const WhatIfStep& step : result.steps) rules.push_back(step.change.rule);
  return rules;
}

TEST(Plan, FindsTwoChangesThatPayOnlyTogether) {
  WhatIfModel whatIf = makeTwoLimiterModel();
  whatIf.changes = {makeScalingChange("less_special", SiteKind::Special, 0.5),
                    makeScalingChange("less_fma", SiteKind::Arithmetic, 0.5)};
  EXPECT_THAT(collectStepRules(findBestPlan(whatIf)), testing::IsEmpty());
  whatIf.changes.push_back(makeScalingChange("less_mma", SiteKind::Matrix, 0.25));
  for (const WhatIfChange& change : whatIf.changes)
    EXPECT_NEAR(evaluateWhatIf(whatIf.model, {{change}}).value().gain.percent.getNumber(), 0, 1e-9)
        << change.rule;
  const WhatIfResult plan = findBestPlan(whatIf);
  ASSERT_THAT(collectStepRules(plan), testing::ElementsAre("less_fma", "less_mma"));
  EXPECT_DOUBLE_EQ(plan.steps[0].afterNs.getNumber(), 10'000);
  EXPECT_EQ(plan.steps[0].limiter, Resource::Tensor);
  EXPECT_DOUBLE_EQ(plan.steps[1].afterNs.getNumber(), 5000);
  EXPECT_EQ(plan.steps[1].limiter, Resource::Fma);
  EXPECT_DOUBLE_EQ(plan.gain.percent.getNumber(), 50);
}

TEST(Plan, HasAtMostThreeStepsAndRepeatsNoTransformation) {
  WhatIfModel whatIf = makeTwoLimiterModel();
  for (const char* id : {"a", "a", "b", "c", "d"})
    whatIf.changes.push_back(
        {.rule = id, .transformationId = id, .transformation = makeUniformTransformation(0.5)});
  const WhatIfResult plan = findBestPlan(whatIf);
  EXPECT_THAT(collectStepRules(plan), testing::ElementsAre("a", "b", "c"));
  EXPECT_DOUBLE_EQ(plan.gain.percent.getNumber(), 87.5);
}

TEST(WhatIf, ChangeThatAddsWorkHasANegativeGain) {
  const WhatIfResult result =
      evaluateWhatIf(makeTwoLimiterModel().model,
                     {{makeScalingChange("more_fma", SiteKind::Arithmetic, 1.5)}})
          .value();
  EXPECT_DOUBLE_EQ(result.gain.percent.getNumber(), -50);
  EXPECT_DOUBLE_EQ(result.gain.afterNs.getNumber(), 15'000);
}

LaunchModel buildKernelModel(const std::string& description) {
  return analyzeTestLaunch(makeKernelLaunch(description)).whatIf->model;
}

TEST(WhatIf, LaunchBeyondALimitIsAnErrorThatNamesIt) {
  using enum LaunchLimitError::Kind;
  const LaunchModel model = buildKernelModel("sum_serially");
  const auto expectError = [&](const LaunchOverrides& overrides, LaunchLimitError::Kind kind,
                               int limit) {
    const auto result = evaluateWhatIf(model, {}, overrides);
    ASSERT_FALSE(result.has_value()) << limit;
    EXPECT_EQ(result.error().kind, kind);
    EXPECT_THAT(result.error().formatMessage(), testing::HasSubstr(std::to_string(limit)));
  };
  expectError({.blockSize = 0}, BlockSize, 1024);
  expectError({.blockSize = 1025}, BlockSize, 1024);
  expectError({.registersPerThread = 0}, Registers, 255);
  expectError({.registersPerThread = 256}, Registers, 255);
  expectError({.sharedBytesPerBlock = -1}, SharedBytes, 101'376);
  expectError({.sharedBytesPerBlock = 101'377}, SharedBytes, 101'376);
  expectError({.blockSize = 1024, .registersPerThread = 65}, RegisterFile, 65'536);
  EXPECT_EQ(evaluateWhatIf(model, {}, {1024, 64, 101'376}).value().blocksPerSm, 1);
  EXPECT_EQ(evaluateWhatIf(makeTwoLimiterModel().model, {}, {.blockSize = 128}).error().kind,
            NotCollected);
}

TEST(WhatIf, StepThatCannotBeLaunchedIsSkippedWithItsReason) {
  WhatIfChange change{.rule = "more_registers"};
  change.transformation.effects.emplace_back().values.at(
      std::to_underlying(EffectKey::ExtraRegisters)) = 300;
  const WhatIfResult result = evaluateWhatIf(buildKernelModel("sum_serially"), {{change}}).value();
  EXPECT_FALSE(result.steps.at(0).applies);
  EXPECT_THAT(result.steps[0].reason, testing::HasSubstr("332 registers"));
  EXPECT_EQ(result.gain.percent.getNumber(), 0);
}

TEST(WhatIf, FewerRegistersAddWarpsOnlyWhileTheGridHasBlocks) {
  const auto evaluateWith64Registers = [](const std::string& blocks) {
    return evaluateWhatIf(buildKernelModel("sum_serially registers=128 reuse=4 blocks=" + blocks),
                          {}, {.registersPerThread = 64})
        .value();
  };
  const WhatIfResult largeGrid = evaluateWith64Registers("6000");
  EXPECT_EQ(largeGrid.blocksPerSm, 4);
  EXPECT_NEAR(largeGrid.afterNs[Resource::Latency] / largeGrid.beforeNs[Resource::Latency], 0.5,
              1e-9);
  EXPECT_NEAR(evaluateWith64Registers("200").gain.percent.getNumber(), 0, 1e-9);
}

TEST(WhatIf, RegistersBelowTheLivePeakAreSpilled) {
  const LaunchModel model =
      buildKernelModel("multiply_5x4 registers=64 shared_bytes=16384 reuse=32");
  EXPECT_LT(evaluateWhatIf(model, {}, {.registersPerThread = 16}).value().gain.percent.getNumber(),
            -10);
}

TEST(SeriesExpectation, IsTheChangeThatTheWorkShowsWhateverTheTime) {
  const Analysis before = analyzeTestLaunch(
      makeKernelLaunch("iterate_doubles sm_skew=2 stall:DFMA:math_pipe_throttle=80"));
  ASSERT_THAT(collectRuleIds(before.findings), testing::IsSupersetOf({"fp64_pipe", "imbalance"}));
  const auto findExpectedRule = [&](const std::string& description) -> std::string {
    const Launch after = makeKernelLaunch(description);
    LaunchScope scope(after, *getBuiltinConfig());
    const Expectation expectation =
        findExpectation(before, {analyzeTestLaunch(after), scope}).value();
    return expectation.addressed ? expectation.rule : "";
  };

  for (const std::string slowdown : {"1", "2", "8", "16"}) {
    SCOPED_TRACE(slowdown);
    EXPECT_EQ(findExpectedRule("iterate_doubles slowdown=" + slowdown), "imbalance");
    EXPECT_EQ(findExpectedRule("iterate_floats iterations=8 sm_skew=2 slowdown=" + slowdown),
              "fp64_pipe");
    EXPECT_EQ(findExpectedRule("iterate_doubles sm_skew=2 slowdown=" + slowdown), "");
  }
}

}  // namespace
}  // namespace stallscope
