#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include <numeric>
#include "core/analysis/application/kernels.h"
#include "core/analysis/charts/spread_charts.h"
#include "core/analysis/compare/compare.h"
#include "core/base/format.h"
#include "core/base/paths.h"
#include "core/performance_model/occupancy.h"
#include "core/presentation/wording/wording.h"
#include "core/read/read_report.h"
#include "core/source/kernel_names.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {

class RealNvidia : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_REAL_DATA(); }

  static Analysis analyzeReport(const std::string& name, std::size_t launch = 0) {
    return analyzeRealLaunch("nvidia/" + name + ".ncu-rep", launch);
  }

  static std::vector<std::string> getTopThreeRules(const Analysis& analysis) {
    std::vector<std::string> rules = collectRuleIds(analysis.findings);
    rules.resize(3);
    return rules;
  }

  /// The independent reader misses the half-rate Tensor Cores of the attention reports; see
  /// HalfRateTensorCoresCountTwice.
  static std::string getExpectedBound(const std::string& file, const nlohmann::json& bound) {
    if (file.starts_with("attention/rtx4060ti-")) return "compute";
    return bound.is_null() ? "unknown" : bound.get<std::string>();
  }

  /// Expects a computed gain that is inside its range and at most `maxPct`.
  static void expectGainAtMost(const Finding& finding, double maxPct) {
    SCOPED_TRACE(finding.rule);
    const Gain& gain = finding.gain;
    ASSERT_TRUE(gain.percent.isNumber() && gain.lowPct.isNumber() && gain.highPct.isNumber());
    EXPECT_GE(gain.lowPct.getNumber(), 0);
    EXPECT_LE(gain.lowPct.getNumber(), gain.percent.getNumber());
    EXPECT_LE(gain.percent.getNumber(), gain.highPct.getNumber());
    EXPECT_LE(gain.percent.getNumber(), maxPct);
  }

  static void expectStalls(const Analysis& analysis, const nlohmann::json& expected) {
    ASSERT_EQ(analysis.tree.has_value(), !expected["no_issue_pct"].is_null());
    if (!analysis.tree) return;
    EXPECT_NEAR(analysis.tree->percent.getNumber(), expected["no_issue_pct"], 1e-3);
    for (const auto& stall : expected["stall_pct"].items())
      EXPECT_NEAR(getNodeById(analysis, "stall." + stall.key()).percent.getNumber(), stall.value(),
                  1e-3);
  }

  static void expectHottestLine(const Analysis& analysis, const nlohmann::json& expected) {
    ASSERT_EQ(analysis.source && analysis.source->hasLineTable, !expected.is_null());
    if (expected.is_null()) return;
    const LineSamples& line = analysis.source.value().lines.at(0);
    EXPECT_EQ(getBaseName(line.location.file), expected["file"].get<std::string>());
    EXPECT_EQ(line.location.line, expected["line"]);
    EXPECT_EQ(line.samples, expected["samples"]);
  }

  static void expectImbalance(const Analysis& analysis, const nlohmann::json& expected) {
    std::size_t flaggedCount = 0;
    for (const Imbalance& unit : analysis.imbalance.units) {
      if (!unit.flagged) continue;
      ++flaggedCount;
      EXPECT_NEAR(unit.gainPct.getNumber(), expected.at(std::string(getUnitKey(unit.unit))), 0.01);
    }
    EXPECT_EQ(flaggedCount, expected.size());
  }

  static void expectConsistentAdvice(const Analysis& analysis, const Launch& launch) {
    const bool usesShared = launch.metrics.getValue("launch__shared_mem_per_block_static") +
                                launch.metrics.getValue("launch__shared_mem_per_block_dynamic") >
                            0;
    for (const Finding& finding : analysis.suggestions) {
      const bool aboutShared =
          finding.rule.find("shared") != std::string::npos || finding.rule == "async_copy";
      EXPECT_TRUE(usesShared || !aboutShared) << finding.rule;
    }
    // More resident warps do the same work, so they gain at most the busiest unit's idle time.
    const double busiestPct =
        std::max(analysis.bound.computePct.getNumberOr(0), analysis.bound.memoryPct.getNumberOr(0));
    for (const Finding& finding : analysis.suggestions) {
      if (finding.rule != "more_warps" || finding.remedy == "longer_blocks") continue;
      EXPECT_FALSE(finding.gain.percent > 100 - busiestPct) << finding.remedy;
    }
  }
};

TEST_F(RealNvidia, EveryLaunchMatchesTheIndependentReader) {
  const auto all = nlohmann::json::parse(readFileContent(getDataPath("expected/nvidia.json")));
  for (const auto& file : all.items()) {
    const ReportPtr report = readReport(getDataPath("nvidia/" + file.key()));
    ASSERT_EQ(report->launches.size(), file.value().size()) << file.key();
    for (std::size_t index = 0; index < report->launches.size(); ++index) {
      SCOPED_TRACE(file.key() + " launch " + std::to_string(index));
      const nlohmann::json& expected = file.value()[index];
      const Launch launch = report->loadLaunch(index);
      const Analysis analysis =
          analyzeLaunch(*report, launch, *getBuiltinConfig(), {.explain = false});
      EXPECT_EQ(extractFunctionName(analysis.kernel), expected["function"].get<std::string>());
      EXPECT_EQ(analysis.durationNs.getNumberOr(-1),
                expected["duration_ns"].is_null() ? -1 : expected["duration_ns"].get<double>());
      EXPECT_EQ(getBoundKey(analysis.bound.kind), getExpectedBound(file.key(), expected["bound"]));
      expectStalls(analysis, expected);
      expectHottestLine(analysis, expected["hottest_line"]);
      expectImbalance(analysis, expected["flagged_gain_pct"]);
      expectConsistentAdvice(analysis, launch);
      EXPECT_EQ(getTopThreeRules(analysis)[0] == "debug_build",
                file.key().find("-debug") != std::string::npos);
      const OccupancyModel model = buildOccupancyModel(launch, *getBuiltinConfig()).result.value();
      EXPECT_NEAR(computeOccupancy(model, model.measured).percent, model.reportedPct.getNumber(),
                  1e-6);
    }
  }
}

TEST_F(RealNvidia, VectorAddReadsTheSameFromEachOfItsFiles) {
  const Analysis report = analyzeReport("vector_add/rtx3060");
  const Analysis raw = analyzeRealLaunch("nvidia/vector_add/rtx3060.raw.csv");
  EXPECT_EQ(formatBoundHeadline(report.bound), "Memory bound: DRAM at 84.5% of peak");
  EXPECT_EQ(formatBoundHeadline(raw.bound), formatBoundHeadline(report.bound));
  for (const char* id : {"no_issue", "stall.long_scoreboard", "stall.short_scoreboard",
                         "latency.l1", "latency.tlb", "latency.l2", "latency.dram"}) {
    EXPECT_NEAR(getNodeById(raw, id).percent.getNumber(),
                getNodeById(report, id).percent.getNumber(), 1e-4)
        << id;
  }
  for (const Analysis& analysis :
       {report, analyzeRealLaunch("nvidia/vector_add/rtx3060.source.csv")}) {
    EXPECT_EQ(analysis.source.value().lines.at(0).samples, 268249);
    EXPECT_EQ(analysis.source.value().totalSamples, 294127);
  }
  EXPECT_EQ(getNodeById(report, "stall.short_scoreboard").tag, "FP64");
  EXPECT_EQ(getFindingByRule(report.suggestions, "fp64_pipe").node, "stall.short_scoreboard");
}

TEST_F(RealNvidia, AdviceNamesTheKnownCause) {
  EXPECT_THAT(collectRuleIds(analyzeReport("conv2d/a100-naive").suggestions),
              testing::IsSupersetOf({"uncoalesced_global", "global_backpressure"}));
  EXPECT_THAT(getTopThreeRules(analyzeReport("sgemm/rtx4090-shared")),
              testing::Contains("shared_backpressure"));
  EXPECT_THAT(collectRuleIds(analyzeReport("sgemm/rtx4090-shared").suggestions),
              testing::Not(testing::Contains("shared_bank_conflicts")));
  EXPECT_THAT(getTopThreeRules(analyzeReport("sgemm/rtx4090-tile2d")),
              testing::Contains("shared_bank_conflicts"));
  EXPECT_THAT(getTopThreeRules(analyzeReport("rms_norm/h100-scalar")),
              testing::Contains("vectorize_global"));
  EXPECT_THAT(getTopThreeRules(analyzeReport("dot/gtx1660")),
              testing::Contains("atomic_contention"));
  EXPECT_THAT(getTopThreeRules(analyzeReport("conv2d/a100-variant1")),
              testing::Contains("instruction_bound"));
  EXPECT_EQ(getTopThreeRules(analyzeReport("partial/gh200-basic-set"))[0], "likely_wrong_kernel");
  const Finding first = analyzeReport("transpose/rtx4090").findings.at(0);
  EXPECT_EQ(first.rule, "uncoalesced_global");
  EXPECT_EQ(first.lines.at(0).line, 18);
}

/// On GeForce Ada, MMA with FP32 accumulation saturates at 50% of the tensor pipe's active cycles.
/// sm__pipe_tensor_cycles_active is 30.76% and 43.33% in these reports.
TEST_F(RealNvidia, HalfRateTensorCoresCountTwice) {
  EXPECT_NEAR(analyzeReport("attention/rtx4060ti-before").bound.computePct.getNumber(), 61.5, 0.1);
  EXPECT_NEAR(analyzeReport("attention/rtx4060ti-after").bound.computePct.getNumber(), 86.7, 0.1);
}

TEST_F(RealNvidia, KnownCausesHaveAPositiveGain) {
  for (const auto& [report, rule] : {std::pair("transpose/rtx4090", "uncoalesced_global"),
                                     {"sgemm/rtx4090-shared", "shared_backpressure"},
                                     {"sgemm/rtx4090-tile2d", "shared_bank_conflicts"},
                                     {"rms_norm/h100-scalar", "vectorize_global"},
                                     {"dot/gtx1660", "atomic_contention"}}) {
    SCOPED_TRACE(report);
    const Finding finding = getFindingByRule(analyzeReport(report).findings, rule);
    expectGainAtMost(finding, 100);
    EXPECT_GT(finding.gain.percent.getNumberOr(0), 1);
  }
}

/// These changes leave the DRAM traffic as it is, so they gain at most the time that DRAM is idle.
/// The literals are gpu__dram_throughput in the reports.
TEST_F(RealNvidia, NoGainEstimateExceedsDramHeadroom) {
  expectGainAtMost(
      getFindingByRule(analyzeReport("transpose/rtx4090", 2).suggestions, "shared_bank_conflicts"),
      100 - 86.3);
  expectGainAtMost(
      getFindingByRule(analyzeReport("rms_norm/h100-scalar").suggestions, "vectorize_global"),
      100 - 67.1);
  const Analysis vectorized = analyzeReport("rms_norm/h100-float4");
  EXPECT_THAT(collectRuleIds(vectorized.findings), testing::Contains("at_bandwidth_limit"));
  // Only less DRAM traffic can gain more than this kernel's 12% of headroom.
  for (const Finding& finding : vectorized.findings) {
    if (finding.rule != "at_bandwidth_limit" && finding.rule != "repeated_dram_traffic")
      expectGainAtMost(finding, 12);
  }
  EXPECT_NEAR(
      (analyzeReport("rms_norm/h100-scalar").durationNs / vectorized.durationNs).getNumber(), 1.29,
      0.005);
}

TEST_F(RealNvidia, ExportsShowWhatTheyHave) {
  const Analysis details = analyzeRealLaunch("nvidia/exports/rtx5090-details.csv");
  EXPECT_EQ(details.bound.kind, BoundKind::Latency);
  EXPECT_NEAR(getNodeById(details, "no_issue").percent.getNumber(), 87.94, 1e-9);
  EXPECT_NEAR(
      getNodeById(analyzeRealLaunch("nvidia/exports/rtx4090-chosen-metrics.csv"), "stall.barrier")
          .percent.getNumber(),
      17.40, 1e-9);
  const Analysis gui = analyzeRealLaunch("nvidia/exports/h800-gui.csv");
  EXPECT_EQ(gui.bound.kind, BoundKind::Memory);
  EXPECT_EQ(getNodeById(gui, "no_issue").children.at(0).id, "stall.long_scoreboard");
  EXPECT_EQ(formatBoundHeadline(analyzeRealLaunch("nvidia/exports/failed-run.txt").bound),
            "No verdict: the launch failed");
  EXPECT_NEAR(
      analyzeRealLaunch("nvidia/attention/rtx4060ti-before.txt").bound.memoryPct.getNumber(),
      analyzeReport("attention/rtx4060ti-before").bound.memoryPct.getNumber(), 0.01);
}

TEST_F(RealNvidia, ActivityCoversTheKernelAndStaysInRange) {
  const Launch launch =
      readReport(getDataPath("nvidia/rms_norm/h100-vector.ncu-rep"))->loadLaunch(0);
  const TimeSeries active =
      computeActivityOverTime(launch, *getBuiltinConfig()).result.value().at(0);
  EXPECT_NEAR(*std::max_element(active.percent.begin(), active.percent.end()), 100, 5);
  EXPECT_NEAR(active.timeNs.back(), launch.durationNs.getNumber(), 3000);
}

TEST_F(RealNvidia, ActivityOfEachChipAgreesWithItsCounter) {
  for (const char* file :
       {"pairs/a40-stencil/stencil-2d-cuda-v4.ncu-rep.zst",

        "pairs/h100-wgmma/pc-2wgs-5stages.ncu-rep.zst", "kernels/rtx5090-sgemm.ncu-rep.zst"}) {
    const Launch launch = readReport(getDataPath(file))->loadLaunch(0);
    const std::vector<TimeSeries> all =
        computeActivityOverTime(launch, *getBuiltinConfig()).result.value();
    const std::vector<double>& l1 =
        all.at(std::ranges::find(all, "L1 and shared memory", &TimeSeries::label) - all.begin())
            .percent;
    EXPECT_NEAR(
        std::accumulate(l1.begin(), l1.end(), 0.0) / static_cast<double>(l1.size()),
        launch.metrics.getValue("l1tex__data_pipe_lsu_wavefronts.avg.pct_of_peak_sustained_elapsed")
            .getNumber(),
        8)
        << file;
  }
}

}  // namespace stallscope
