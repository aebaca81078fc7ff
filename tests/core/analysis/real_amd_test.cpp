#include <gmock/gmock.h>

#include <filesystem>
#include <numeric>
#include <set>
#include <sstream>

#include "core/analysis/tables/table.h"
#include "core/lint/lint.h"
#include "core/read/read_report.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {

class RealAmd : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_REAL_DATA(); }

  static ConfigPtr loadPanelConfig(const std::string& directory) {
    return std::make_shared<const Config>(ConfigOptions{{getDataPath("amd/" + directory)}});
  }

  /// By "mode,table,row,column", as the expected values are.
  static std::map<std::string, Value> collectCells(const std::string& workload,
                                                   const ConfigPtr& config) {
    const ReportPtr report = readReport(getDataPath("amd/" + workload));
    std::vector<std::size_t> all(report->launches.size());
    std::iota(all.begin(), all.end(), 0);
    const TableSource source(*report, all, config);
    std::map<std::string, Value> cells;
    for (const std::string mode : {"per_wave", "per_cycle", "per_second", "per_kernel"}) {
      for (const Table& table :
           source.buildTables({parseNormalizationKey(mode).value(), Averaging::Launches}).tables) {
        for (const TableRow& row : table.rows) {
          for (std::size_t i = 0; i < row.cells.size(); ++i)
            cells[mode + "," + table.id + "," + row.metric + "," + table.columns[i]] =
                row.cells[i].value;
        }
      }
    }
    return cells;
  }

  /// Returns the "table row" key of each cell whose actual value differs from the expected one.
  static std::set<std::string> findMismatchedRows(const std::string& workload,
                                                  const ConfigPtr& config) {
    std::map<std::string, Value> cells = collectCells(workload, config);
    std::istringstream lines(readFileContent(getDataPath("expected/" + workload + ".csv")));
    std::set<std::string> mismatchedRows;
    std::string line;
    std::getline(lines, line);
    while (std::getline(lines, line)) {
      std::istringstream fields(line);
      std::array<std::string, 5> field;
      for (std::string& text : field) std::getline(fields, text, ',');
      const Value actual = cells[field[0] + "," + field[1] + "," + field[2] + "," + field[3]];
      const bool same = field[4].empty() ? !actual.isNumber()
                                         : std::abs(actual.getNumber() - std::stod(field[4])) <=
                                               1e-6 * std::abs(std::stod(field[4])) + 1e-9;
      if (!same) mismatchedRows.insert(field[1] + " " + field[2]);
    }
    return mismatchedRows;
  }

  static Analysis analyzeKernelByPrefix(const std::string& workload, const std::string& prefix) {
    const ReportPtr report = readReport(getDataPath("amd/" + workload));
    std::size_t index = report->launches.size() - 1;
    while (index > 0 && !report->getKernelName(index).starts_with(prefix)) --index;
    return analyzeLaunch(*report, report->loadLaunch(index), *getBuiltinConfig());
  }
};

TEST_F(RealAmd, UpstreamPanelsGiveUpstreamValues) {
  EXPECT_THAT(findMismatchedRows("v2-mi200-vcopy", loadPanelConfig("panels-3.0/gfx90a")),
              testing::IsEmpty());
  EXPECT_THAT(findMismatchedRows("v2-mi300x-vcopy", loadPanelConfig("panels-3.0/gfx942")),
              testing::IsEmpty());
  EXPECT_EQ(collectCells("v3.3-mi350-vcopy",
                         loadPanelConfig("panels-3.3"))["per_wave,701,Workgroup Size,Avg"]
                .getNumber(),
            256);
}

TEST_F(RealAmd, BuiltInTablesDifferOnlyWhereTheManualSays) {
  const std::string manual = readFileContent(getRepositoryPath("docs/tables.md"));
  for (const char* workload : {"v2-mi200-vcopy", "v2-mi300x-vcopy"}) {
    for (const std::string& row : findMismatchedRows(workload, getBuiltinConfig()))
      EXPECT_NE(manual.find("`" + row + "`"), std::string::npos) << row;
  }
}

TEST_F(RealAmd, LintFindsThePerWaveOnlyError) {
  std::vector<std::string> rows;
  for (const Diagnostic& diagnostic : lintConfigFiles({getDataPath("amd/panels-1.0.6")}))
    rows.push_back(diagnostic.metric);
  EXPECT_THAT(rows, testing::ElementsAre("Wave Cycles", "Dependency Wait Cycles",
                                         "Issue Wait Cycles", "Active Cycles"));
}

TEST_F(RealAmd, VerdictsFollowTheWorkloads) {
  EXPECT_EQ(analyzeRealLaunch("amd/v1-mi200-mixbench", 2).bound.kind, BoundKind::Memory);
  EXPECT_EQ(analyzeRealLaunch("amd/v1-mi200-mixbench", 162).bound.kind, BoundKind::Compute);
  const Bound gemm = analyzeKernelByPrefix("v3.1-gfx942-gemm-fast", "Cijk_").bound;
  EXPECT_EQ(gemm.kind, BoundKind::Compute);
  EXPECT_NEAR(gemm.computePct.getNumber(), 83, 3);
  EXPECT_EQ(analyzeRealLaunch("amd/v2-mi200-vcopy").imbalance.units.at(0).values.size(), 32);
}

TEST_F(RealAmd, L2ChannelsThatSumAllXcdsAreAQuarterActive) {
  const Imbalance channels =
      analyzeRealLaunch("amd/v3.1-gfx942-gemm-slow", 35).imbalance.units.at(0);
  EXPECT_NEAR((100 * channels.avg / channels.elapsed).getNumber(), 25, 1);
  EXPECT_EQ(channels.expectedCount, 16);
}

TEST_F(RealAmd, RoundedTimesLeaveOnlyRatesUndefined) {
  std::map<std::string, Value> cells = collectCells("v2-mi300x-rounded-times", getBuiltinConfig());
  EXPECT_TRUE(cells["per_second,702,Wave Cycles,Avg"].isUndefined());
  EXPECT_TRUE(cells["per_wave,201,L2 Cache BW,Avg"].isUndefined());
  EXPECT_TRUE(cells["per_wave,702,Wave Cycles,Avg"].isNumber());
}

TEST_F(RealAmd, AdviceNamesTheKnownCause) {
  EXPECT_EQ(analyzeRealLaunch("amd/rocm7.2-mi210-stencil-slow", 13).findings.at(0).rule,
            "redundant_global");
  const Analysis blur = analyzeRealLaunch("amd/rocm7.2-mi210-blur-slow", 13);
  EXPECT_THAT(getFindingByRule(blur.findings, "more_warps").text,
              testing::HasSubstr("limited by registers"));
  EXPECT_THAT(collectRuleIds(blur.suggestions), testing::Not(testing::Contains("register_spills")));
  // Its author widened the loads and removed the conflicts. The loads limit it first.
  const Analysis gemm = analyzeKernelByPrefix("v3.1-gfx942-gemm-slow", "micro_tk");
  EXPECT_EQ(gemm.findings.at(0).rule, "vectorize_global");
  EXPECT_THAT(collectRuleIds(gemm.suggestions), testing::Contains("shared_bank_conflicts"));
}

TEST_F(RealAmd, TinyDispatchGetsNoCacheAdviceAndNoImpossibleVerdict) {
  const std::string workload = "amd/rocm7.2-mi210-stencil-fast";
  // One workgroup, whose cycles imply a clock of 0.1 GHz.
  EXPECT_EQ(analyzeRealLaunch(workload, 5).bound.kind, BoundKind::Unknown);
  EXPECT_THAT(collectRuleIds(analyzeRealLaunch(workload, 1).findings),
              testing::ElementsAre("small_grid"));
  // A fill whose stores stay in L2.
  EXPECT_THAT(collectRuleIds(analyzeRealLaunch(workload, 4).findings),
              testing::IsSubsetOf({"small_grid"}));
}

}  // namespace stallscope
