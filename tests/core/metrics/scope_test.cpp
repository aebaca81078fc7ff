#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "core/analysis/tables/table.h"
#include "core/base/format.h"
#include "core/metrics/providers.h"
#include "tests/support/sample_launches.h"

namespace stallscope {

namespace {

Launch makeImbalancedLaunch() {
  return makeNvidiaLaunch({{getStallCounterName("long_scoreboard"), 300},
                           {"sm__cycles_active.min", 70},
                           {"sm__cycles_active.avg", 80},
                           {"sm__cycles_active.max", 100},
                           {"sm__cycles_active.sum", 800},
                           {"sm__cycles_elapsed.sum", 1000}});
}

void expectOrderIndependentEvaluation(const Launch& launch, const Config& config) {
  const Report report = makeInMemoryReport("", "", {launch});
  const std::vector<QuantityDef>& quantities = config.getVendorConfig(launch.vendor).quantities;
  LaunchScope analyzedScope(report, launch, config);
  analyzeLaunch(analyzedScope);
  LaunchScope reverseScope(report, launch, config);
  for (auto quantity = quantities.rbegin(); quantity != quantities.rend(); ++quantity) {
    const std::string expected =
        formatNumber(LaunchScope(report, launch, config).lookupByName(quantity->id));
    EXPECT_EQ(formatNumber(analyzedScope.lookupByName(quantity->id)), expected) << quantity->id;
    EXPECT_EQ(formatNumber(reverseScope.lookupByName(quantity->id)), expected) << quantity->id;
  }
}

TEST(Scope, QuantityIsTheSameWhateverWasReadBefore) {
  const Launch launch = makeImbalancedLaunch();
  EXPECT_NEAR(LaunchScope(launch, *getBuiltinConfig()).lookupByName("imbalance_gain").getNumber(),
              16, 1e-9);
  expectOrderIndependentEvaluation(launch, *getBuiltinConfig());
  expectOrderIndependentEvaluation(makeAmdLaunch(), *getBuiltinConfig());
}

TEST(Scope, FormulasThatLeadBackIntoAProviderDoNotDependOnOrderEither) {
  expectOrderIndependentEvaluation(makeImbalancedLaunch(), *makeConfigWithYaml(R"yaml(
vendor: nvidia
quantities:
  - {id: no_issue, value: "first(stall_time.long_scoreboard + 1, 70)"}
  - {id: dram_utilization, value: "first(unit.dram + imbalance.sm, 30)"})yaml"));
}

TEST(Scope, TablesReadWhatProvidersDerive) {
  const ConfigPtr config = makeConfigWithYaml(
      "tables: [{id: 9001, title: T, rows: [{name: a, value: imbalance_gain, percent: share},"
      " {name: b, value: unit.dram, percent: share}]}]");
  const Table table =
      TableSource(makeInMemoryReport("", "", {makeImbalancedLaunch()}), {0}, config, {"9001"})
          .buildTables({})
          .tables.at(0);
  EXPECT_NEAR(table.rows.at(0).cells.at(0).value.getNumber(), 16, 1e-9);
  EXPECT_EQ(table.rows.at(1).cells.at(0).value.getNumber(), 30);
}

TEST(Scope, RulesCompareTexts) {
  const ConfigPtr config = makeConfigWithYaml(R"(
quantities: [{id: chip, value: $gpu_arch}]
rules: [{id: on_mi200, when: "chip == 'gfx90a'", rank: limit, title: On MI200}])");
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(makeAmdLaunch(), config).findings),
              testing::ElementsAre("on_mi200"));
  EXPECT_THAT(analyzeTestLaunch(makeNvidiaLaunch(), config).findings, testing::IsEmpty());
}

TEST(Scope, CountersAloneServeFormulasThatReadNoCode) {
  const VendorConfig& vendorConfig = getBuiltinConfig()->getVendorConfig(Vendor::Nvidia);
  EXPECT_EQ(getRequiredLaunchParts(
                {internMetricName("dram_bandwidth"), internMetricName("mix.fp32")}, vendorConfig),
            LaunchParts::Counters);
  EXPECT_EQ(getRequiredLaunchParts({internMetricName("narrow_loads")}, vendorConfig),
            LaunchParts::Samples);
}

}  // namespace

}  // namespace stallscope
