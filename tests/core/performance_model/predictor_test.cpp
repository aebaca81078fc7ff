#include "core/performance_model/predictor.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "tests/core/performance_model/simple_machine.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/property_testing.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

TEST(Predictor, ThroughputIsWorkOverTheAttainableRate) {
  Machine machine = makeSimpleMachine();
  machine.cyclesPerNs = 2;
  machine.constants.launchNs = 1000;
  machine.constants.dramAttainable = 0.8;
  Workload workload = makeEmptyWorkload();
  addUnitWork(workload, OperationType::GlobalLoad, Resource::Dram, 8000);
  addUnitWork(workload, OperationType::GlobalLoad, Resource::L2, 3000);
  machine.constants.warpOverlap = 1e9;  // The units overlap perfectly.
  const Prediction prediction = predictTime(workload, machine);
  EXPECT_EQ(prediction.limiter, Resource::Dram);
  EXPECT_DOUBLE_EQ(prediction.resourceNs[Resource::Dram], 5000);
  EXPECT_DOUBLE_EQ(prediction.resourceNs[Resource::L2], 1500);
  EXPECT_NEAR(prediction.timeNs, 6000, 0.01);
}

TEST(Predictor, DramTurnaroundFollowsTheRarerDirection) {
  Machine machine = makeSimpleMachine();
  machine.constants.dramTurnaround = 0.25;
  Workload workload = makeEmptyWorkload();
  addUnitWork(workload, OperationType::GlobalLoad, Resource::Dram, 6000);
  EXPECT_DOUBLE_EQ(predictTime(workload, machine).timeNs, 6000);
  addUnitWork(workload, OperationType::GlobalStore, Resource::Dram, 2000);
  EXPECT_DOUBLE_EQ(predictTime(workload, machine).timeNs, 8500);
}

TEST(Predictor, LatencyIsDividedByTheResidentWarps) {
  Workload workload = makeEmptyWorkload();
  workload.groups.emplace_back(OperationType::GlobalLoad).work.waitCycles = 1e6;
  // 10 SMs with 2 blocks of 2 warps.
  EXPECT_DOUBLE_EQ(predictTime(workload, makeSimpleMachine()).timeNs, 25'000);
  EXPECT_EQ(predictTime(workload, makeSimpleMachine()).limiter, Resource::Latency);
  workload.blocksPerSm = 8;  // The grid has no more blocks.
  EXPECT_DOUBLE_EQ(predictTime(workload, makeSimpleMachine()).timeNs, 25'000);
  workload.blocksPerSm = 1;
  EXPECT_DOUBLE_EQ(predictTime(workload, makeSimpleMachine()).timeNs, 50'000);
}

TEST(Predictor, PartialWaveTakesAsLongAsItsBusiestSm) {
  // Each block needs 1,000 cycles of its SM's FMA pipe.
  const auto predictForBlocks = [](double blockCount) {
    Workload workload = makeEmptyWorkload(blockCount);
    addUnitWork(workload, OperationType::Float, Resource::Fma, 1000 * blockCount / 10);
    return predictTime(workload, makeSimpleMachine()).timeNs;
  };
  EXPECT_NEAR(predictForBlocks(1), 1000, 1e-6);
  EXPECT_NEAR(predictForBlocks(10), 1000, 1e-6);
  EXPECT_NEAR(predictForBlocks(11), 2000, 1e-6);
  EXPECT_NEAR(predictForBlocks(20), 2000, 1e-6);
}

TEST(Predictor, UnevenBlocksSlowTheSmsButNotDram) {
  Workload workload = makeEmptyWorkload();
  workload.workSkew = 1.5;
  addUnitWork(workload, OperationType::Float, Resource::Fma, 1000);
  addUnitWork(workload, OperationType::GlobalLoad, Resource::Dram, 1000);
  const Prediction prediction = predictTime(workload, makeSimpleMachine());
  EXPECT_DOUBLE_EQ(prediction.resourceNs[Resource::Fma], 1500);
  EXPECT_DOUBLE_EQ(prediction.resourceNs[Resource::Dram], 1000);
}

TEST(Predictor, BarriersAddLatencyAndLetOnlyBlocksOverlap) {
  Machine machine = makeSimpleMachine();
  machine.constants.barrierCycles = 25;
  machine.constants.warpOverlap = 100;
  const auto predictForBlocksPerSm = [&](double blocksPerSm) {
    Workload workload = makeEmptyWorkload(10 * blocksPerSm);
    workload.isBlockSynchronized = true;
    // Each warp passes 40 barriers.
    addUnitWork(workload, OperationType::Barrier, Resource::Fma, 1000).executionCount =
        40 * 2 * workload.blockCount;
    return predictTime(workload, machine);
  };
  EXPECT_DOUBLE_EQ(predictForBlocksPerSm(1).resourceNs[Resource::Latency], 1000);
  // A single block alternates between waiting and computing.
  EXPECT_NEAR(predictForBlocksPerSm(1).timeNs, 2000, 1e-6);
  // With two blocks, the time t in µs solves 1 / t + 1 / (2 t - 1) = 1.
  EXPECT_NEAR(predictForBlocksPerSm(2).timeNs, 1707.1, 0.1);
}

TEST(Predictor, TinyBlocksAreLimitedByTheirDispatch) {
  Machine machine = makeSimpleMachine();
  machine.constants.blockDispatchCycles = 2;
  const Prediction prediction = predictTime(makeEmptyWorkload(5000), machine);
  EXPECT_EQ(prediction.limiter, Resource::BlockDispatch);
  EXPECT_DOUBLE_EQ(prediction.timeNs, 10'000);
}

/// From `min` to `max`, both included.
int generateInteger(int min, int max) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

/// 0, or a number up to 10 to the power of `maxExponent`, distributed logarithmically.
double generateMagnitude(int maxExponent) {
  const int tenths = generateInteger(-10, 10 * maxExponent);
  return tenths < 0 ? 0 : std::pow(10, tenths / 10.0);
}

/// 100 SMs, with the built-in constants of either vendor.
Machine generateMachine() {
  static const std::vector<Machine> machines = [] {
    std::vector<Machine> built;
    for (const Launch& launch : {makeKernelLaunch("healthy"), makeAmdLaunch()}) {
      LaunchScope scope(launch, *getBuiltinConfig());
      built.push_back(buildMachine(scope).value());
    }
    return built;
  }();
  return machines.at(generateInteger(0, 1));
}

OperationGroup generateGroup() {
  OperationGroup group{
      static_cast<OperationType>(generateInteger(0, std::to_underlying(OperationType::BulkCopy)))};
  group.executionCount = generateMagnitude(6);
  for (double& cycles : group.work.unitCycles) cycles = generateMagnitude(6);
  group.work.waitCycles = generateMagnitude(9);
  group.work.delayCycles = generateMagnitude(9);
  return group;
}

Workload generateWorkload() {
  Workload workload{.blockCount = 1.0 * generateInteger(1, 1000),
                    .resources = {.blockSize = generateInteger(1, 1024)},
                    .blocksPerSm = 1.0 * generateInteger(1, 16),
                    .workSkew = generateInteger(10, 30) / 10.0};
  workload.isBlockSynchronized = generateInteger(0, 1) == 1;
  for (int count = generateInteger(1, 4); count > 0; --count)
    workload.groups.push_back(generateGroup());
  return workload;
}

constexpr double kRoundingFactor = 1 - 1e-9;

TEST(PredictorProperties, MoreInstructionsNeverTakeLessTime) {
  EXPECT_TRUE(rc::check([] {
    const Machine machine = generateMachine();
    Workload workload = generateWorkload();
    for (int step = 0; step < 20; ++step) {
      const double beforeNs = predictTime(workload, machine).timeNs;
      OperationGroup& added = workload.groups.emplace_back(generateGroup());
      added.work *= generateMagnitude(6) / 1e6;
      RC_ASSERT(predictTime(workload, machine).timeNs >= kRoundingFactor * beforeNs);
    }
  }));
}

TEST(PredictorProperties, MoreBlocksOfTheSameWorkNeverTakeLessTime) {
  EXPECT_TRUE(rc::check([] {
    const Machine machine = generateMachine();
    Workload workload = generateWorkload();
    for (int step = 0; step < 200; ++step) {
      const double beforeNs = predictTime(workload, machine).timeNs;
      for (OperationGroup& group : workload.groups) {
        group.work *= 1 + 1 / workload.blockCount;
        group.executionCount *= 1 + 1 / workload.blockCount;
      }
      ++workload.blockCount;
      RC_ASSERT(predictTime(workload, machine).timeNs >= kRoundingFactor * beforeNs);
    }
  }));
}

TEST(PredictorProperties, NoPredictionIsBelowItsBusiestUnit) {
  EXPECT_TRUE(rc::check([] {
    const Machine machine = generateMachine();
    const Workload workload = generateWorkload();
    const Prediction prediction = predictTime(workload, machine);
    RC_ASSERT(std::isfinite(prediction.timeNs));
    RC_ASSERT(prediction.timeNs >=
              std::ranges::max(sumWork(workload).unitCycles) / machine.cyclesPerNs);
    RC_ASSERT(prediction.timeNs >= std::ranges::max(prediction.resourceNs));
    RC_ASSERT(prediction.resourceNs[prediction.limiter] == std::ranges::max(prediction.resourceNs));
  }));
}

}  // namespace
}  // namespace stallscope
