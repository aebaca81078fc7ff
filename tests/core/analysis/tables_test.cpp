#include <gmock/gmock.h>

#include <numeric>

#include "core/analysis/tables/formula_inputs.h"
#include "core/analysis/tables/schema_table.h"
#include "core/analysis/tables/table.h"
#include "core/analysis/tables/table_inputs.h"
#include "core/lint/lint.h"
#include "tests/support/property_testing.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

constexpr std::array kAllModes = {Normalization::PerWave, Normalization::PerCycle,
                                  Normalization::PerSecond, Normalization::PerKernel};

TableRow computeTableRow(const std::vector<Launch>& launches, const std::string& table,
                         const std::string& metric, const TableOptions& options = {},
                         const ConfigPtr& config = getBuiltinConfig()) {
  std::vector<std::size_t> all(launches.size());
  std::iota(all.begin(), all.end(), 0);
  const Tables tables =
      TableSource(makeInMemoryReport("", "", launches), all, config, {table}).buildTables(options);
  for (const TableRow& row : tables.tables.at(0).rows) {
    if (row.metric == metric) return row;
  }
  throw std::runtime_error("no row " + metric);
}

/// A launch with a random value for every counter that a built-in table reads.
Launch makeLaunchWithAllCounters(Vendor vendor) {
  std::vector<MetricId> names;
  for (const TableDef& table : getBuiltinConfig()->getTables(vendor).tables) {
    for (const MetricId name : SchemaTable::collectInputNames(table)) names.push_back(name);
  }
  const Launch base = vendor == Vendor::Amd ? makeAmdLaunch() : makeNvidiaLaunch();
  MetricChanges counters;
  for (const MetricId leaf :
       FormulaInputs(makeInMemoryReport("", "", {base}), {0}, *getBuiltinConfig(), {}, {})
           .collectLeafMetrics(names)) {
    const std::string name(getMetricName(leaf));
    if (name.starts_with("gpu.") || name.starts_with("kernel.")) continue;
    // Random values for these would imply an implausible clock.
    if (name == "GRBM_GUI_ACTIVE" || name == "$num_xcd" || name == "$max_sclk") continue;
    counters.emplace_back(name.ends_with(']') ? name.substr(0, name.size() - 3) + "[0]" : name,
                          *rc::gen::inRange(1, 1000000).as(name) + 0.5);
  }
  return vendor == Vendor::Amd ? makeAmdLaunch(counters) : makeNvidiaLaunch(counters);
}

void checkRowsFollowTheirKind(Vendor vendor) {
  const Launch launch = makeLaunchWithAllCounters(vendor);
  const TableSource source(makeInMemoryReport("", "", {launch}), {0}, getBuiltinConfig());
  const FormulaInputs inputs(makeInMemoryReport("", "", {launch}), {0}, *getBuiltinConfig(),
                             getDivisorNames(), {});
  const Tables unnormalized = source.buildTables({Normalization::PerKernel});
  for (const Normalization mode : kAllModes) {
    const Tables scaled = source.buildTables({mode});
    for (std::size_t t = 0; t < unnormalized.tables.size(); ++t) {
      for (std::size_t r = 0; r < unnormalized.tables[t].rows.size(); ++r) {
        const TableRow& total = unnormalized.tables[t].rows[r];
        const TableRow& row = scaled.tables[t].rows[r];
        const double expected = (total.cells[0].value /
                                 (row.isNormalized ? getNormalizationDivisor(inputs, mode)[0] : 1))
                                    .getNumber();
        RC_LOG() << unnormalized.tables[t].id << " " << row.metric << "\n";
        RC_ASSERT(!row.cells[0].value.isNotCollected());
        RC_ASSERT(!row.cells[0].value.isNumber() ||
                  std::abs(row.cells[0].value.getNumber() - expected) <= 1e-9 * std::abs(expected));
        RC_ASSERT((row.isNormalized ? row.unit.ends_with(getNormalizationLabel(mode, vendor))
                                    : row.unit == total.unit));
        RC_ASSERT(!row.description.empty());
      }
    }
  }
}

std::vector<std::string> collectLintCodes(const std::string& yaml) {
  const TemporaryDirectory directory;
  std::vector<std::string> codes;
  for (const Diagnostic& diagnostic : lintConfigFiles({directory.writeFile("mine.yaml", yaml)}))
    codes.push_back(diagnostic.code);
  return codes;
}

std::string makePanelYaml(const std::string& row) {
  return "Panel Config:\n  id: 700\n  title: P\n  data source:\n  - metric_table:\n      id: 702\n "
         "     title: T\n"
         "      header: {metric: Metric, avg: Avg, max: Max, unit: Unit}\n      metric:\n        " +
         row;
}

}  // namespace

TEST(Tables, EveryBuiltInRowFollowsItsKindInAllModes) {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  params.maxSuccess = 3;
  for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd}) {
    const auto result = rc::detail::checkTestable([vendor] { checkRowsFollowTheirKind(vendor); },
                                                  rc::detail::TestMetadata(), params);
    if (!result.is<rc::detail::SuccessResult>()) rc::detail::printResultMessage(result, std::cerr);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>());
  }
}

TEST(Tables, AverageIsTheRatioOfTotalsUnlessAskedOtherwise) {
  const std::vector launches = {
      makeAmdLaunch(
          {{"SQ_WAVES", 1}, {"SQ_WAVE_CYCLES", 10}, {"TCC_HIT_sum", 1}, {"TCC_MISS_sum", 0.0}}),
      makeAmdLaunch(
          {{"SQ_WAVES", 9}, {"SQ_WAVE_CYCLES", 15}, {"TCC_HIT_sum", 0.0}, {"TCC_MISS_sum", 3}})};
  const TableOptions byLaunch = {Normalization::PerWave, Averaging::Launches};
  EXPECT_DOUBLE_EQ(computeTableRow(launches, "702", "Wave Cycles").cells[0].value.getNumber(), 10);
  EXPECT_DOUBLE_EQ(
      computeTableRow(launches, "702", "Wave Cycles", byLaunch).cells[0].value.getNumber(),
      (40 + 60 / 9.0) / 2);
  EXPECT_DOUBLE_EQ(computeTableRow(launches, "702", "Wave Cycles").cells[2].value.getNumber(), 40);
  EXPECT_DOUBLE_EQ(computeTableRow(launches, "1703", "Cache Hit").cells[0].value.getNumber(), 25);
  EXPECT_DOUBLE_EQ(
      computeTableRow(launches, "1703", "Cache Hit", byLaunch).cells[0].value.getNumber(), 50);
}

TEST(Tables, MissingCounterAndZeroDivisorStayInTheirCell) {
  const std::vector launches = {makeAmdLaunch({{"SQ_WAVES", 0.0}, {"SQ_WAIT_ANY", {}}})};
  EXPECT_TRUE(computeTableRow(launches, "702", "Wave Cycles").cells[0].value.isUndefined());
  EXPECT_TRUE(
      computeTableRow(launches, "702", "Dependency Wait Cycles").cells[0].value.isNotCollected());
  EXPECT_EQ(computeTableRow(launches, "702", "Kernel Time (Nanosec)").cells[0].value.getNumber(),
            2e6);
}

TEST(Tables, PercentFarAbovePeakGetsANotice) {
  const auto collectNotices = [](const ConfigPtr& config) {
    const Report report =
        makeInMemoryReport("", "", {makeAmdLaunch({{"SQ_ACTIVE_INST_SCA", 8e8}})});
    return TableSource(report, {0}, config, {"1102"}).buildTables({}).notices;
  };
  EXPECT_TRUE(collectNotices(makeConfigWithYaml("limits: [{id: above_peak, value: 500}]")).empty());
  const std::vector<Notice> notices = collectNotices(getBuiltinConfig());
  ASSERT_EQ(notices.size(), 1);
  EXPECT_THAT(notices[0].text, testing::HasSubstr("SALU Utilization: 400.0%"));
}

TEST(Tables, ChannelsNeedNoWrittenOutSum) {
  const std::vector launches = {makeAmdLaunch(
      {{"TCC_HIT[0]", 1}, {"TCC_MISS[0]", 1}, {"TCC_HIT[5]", 6}, {"TCC_MISS[5]", 2}})};
  EXPECT_DOUBLE_EQ(
      computeTableRow(launches, "1801", "L2 Cache Hit Rate").cells[0].value.getNumber(), 70);
  EXPECT_DOUBLE_EQ(computeTableRow(launches, "1802", "5").cells[0].value.getNumber(), 75);
  EXPECT_THROW(computeTableRow(launches, "1802", "1"), std::runtime_error);
}

TEST(Tables, PanelReplacesTheBuiltInTableAndKeepsItsOwnAverage) {
  const ConfigPtr config = makeConfigWithYaml(
      makePanelYaml("Mine: {avg: AVG(SQ_INSTS / $denom), max: MAX(SQ_INSTS / $denom), unit: "
                    "(instr + $normUnit)}"));
  const TableRow row = computeTableRow({makeAmdLaunch({{"SQ_WAVES", 1}, {"SQ_INSTS", 10}}),
                                        makeAmdLaunch({{"SQ_WAVES", 9}, {"SQ_INSTS", 18}})},
                                       "702", "Mine", {}, config);
  EXPECT_DOUBLE_EQ(row.cells[0].value.getNumber(), 6);
  EXPECT_EQ(row.unit, "Instr per wave");
}

TEST(Lint, FindsNothingInOurOwnYaml) {
  for (const Diagnostic& diagnostic : lintConfigFiles({getRepositoryPath("resources")}))
    ADD_FAILURE() << diagnostic.file << ":" << diagnostic.line << " " << diagnostic.text;
}

TEST(Lint, FindsEachDiagnosticKindInNativeSchema) {
  const auto row = [](const std::string& text) {
    return collectLintCodes("vendor: amd\ntables: [{id: 1, title: T, rows: [{" + text + "}]}]");
  };
  EXPECT_THAT(row("name: Cycles, value: SQ_WAVE_CYCLES, count: cycles"), testing::IsEmpty());
  EXPECT_THAT(row("name: Cycles per wave, value: SQ_WAVE_CYCLES / SQ_WAVES, ratio: cycles/wave"),
              testing::IsEmpty());
  EXPECT_THAT(row("name: Cycles, value: SQ_WAVE_CYCLES / SQ_WAVES, count: cycles"),
              testing::ElementsAre("typed_divisor"));
  EXPECT_THAT(row("name: Cycles, value: SQ_WAVE_CYCLES, count: cycles per wave"),
              testing::ElementsAre("unit_mismatch"));
  EXPECT_THAT(row("name: Read BW, value: dram_read_bytes, ratio: GB/s"),
              testing::ElementsAre("unit_mismatch"));
  EXPECT_THAT(row("name: Cycles, value: SQ_WAVE_CYCLS, count: cycles"),
              testing::ElementsAre("unknown_name"));
  EXPECT_THAT(row("name: Cycles, value: SQ_WAVE_CYCLES"), testing::ElementsAre("syntax"));
  EXPECT_THAT(collectLintCodes("vendor: amd\nquantities: [{id: a, value: b}, {id: b, value: a}]"),
              testing::ElementsAre("cycle"));
  EXPECT_THAT(
      collectLintCodes("rules: [{id: r, when: no_isue > 1, title: '{nothing}', under: nowhere}]"),
      testing::SizeIs(3));
}

TEST(Lint, RejectsADuplicateIdButNotAVendorOverride) {
  EXPECT_THAT(collectLintCodes("limits: [{id: a, value: 1}, {id: a, value: 2}]"),
              testing::ElementsAre("duplicate_id"));
  EXPECT_THAT(collectLintCodes("amd: {limits: [{id: a, value: 1}, {id: a, value: 2}]}"),
              testing::ElementsAre("duplicate_id"));
  EXPECT_THAT(collectLintCodes("limits: [{id: a, value: 1}]\namd: {limits: [{id: a, value: 2}]}"),
              testing::IsEmpty());
}

TEST(Lint, FindsEachDiagnosticKindInAPanel) {
  EXPECT_THAT(
      collectLintCodes(makePanelYaml("A: {avg: SUM(SQ_INSTS) / SUM($denom), max: MAX(SQ_INSTS / "
                                     "$denom), unit: (x + $normUnit)}")),
      testing::IsEmpty());
  EXPECT_THAT(
      collectLintCodes(makePanelYaml(
          "A: {avg: AVG(SQ_INSTS / $denom), max: MAX(SQ_INSTS / $denom), unit: Instr/wave}")),
      testing::ElementsAre("unit_mismatch"));
  EXPECT_THAT(
      collectLintCodes(makePanelYaml("A: {avg: AVG(SQ_INSTS), max: MAX(SQ_WAVES), unit: x}")),
      testing::ElementsAre("columns_disagree"));
  EXPECT_THAT(
      collectLintCodes(makePanelYaml("A: {avg: AVG(SQ_INSTS), max: MIN(SQ_INSTS), unit: x}")),
      testing::ElementsAre("columns_disagree"));
}

}  // namespace stallscope
