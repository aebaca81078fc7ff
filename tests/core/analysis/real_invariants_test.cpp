#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <set>
#include <string>

#include <fmt/format.h>
#include <numeric>
#include "core/analysis/launch/requested_changes.h"
#include "core/analysis/tables/table.h"
#include "core/base/parallel.h"
#include "core/export/markdown/markdown_page.h"
#include "core/metrics/providers.h"
#include "core/presentation/content/analysis_content.h"
#include "core/presentation/wording/wording.h"
#include "core/read/expand_inputs.h"
#include "core/read/read_report.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

// Invariants for every launch of every real profile.

namespace stallscope {
namespace {

std::vector<ReportPtr> readAllRealReports() {
  std::vector<ReportPtr> reports;
  for (const std::string& path : expandInputs({getDataPath("nvidia"), getDataPath("amd"),
                                               getDataPath("pairs"), getDataPath("kernels")}))
    reports.push_back(readReport(path));
  return reports;
}

/// Counters of different replay passes can put a share slightly above 100%.
constexpr double kMaxSharePct = 100.5;

void expectValidShare(Value percent, double maxPct, const std::string& name) {
  if (!percent.isNumber()) return;
  EXPECT_GE(percent.getNumber(), -1e-6) << name;
  EXPECT_LE(percent.getNumber(), maxPct) << name;
}

/// The notice `hit_rate_above_100` raises the limit of hit rates, and of nothing else.
void expectValidNode(const TreeNode& node, bool hasHitRateNotice) {
  EXPECT_FALSE(node.value < 0) << node.id;
  EXPECT_NE(node.label, "") << node.id;
  expectValidShare(node.percent,
                   hasHitRateNotice && node.id.ends_with("_hit_rate") ? 105 : kMaxSharePct,
                   node.id);
  double stallSumPct = 0;
  for (const TreeNode& child : node.children) {
    if (isStallNode(child)) stallSumPct += child.percent.getNumberOr(0);
    expectValidNode(child, hasHitRateNotice);
  }
  EXPECT_LE(stallSumPct, kMaxSharePct) << "stall reasons under " << node.id;
}

void expectValidBound(const Bound& bound) {
  expectValidShare(bound.computePct, kMaxSharePct, "compute");
  expectValidShare(bound.memoryPct, kMaxSharePct, "memory");
  for (const std::vector<Share>* units : {&bound.computeUnits, &bound.memoryUnits}) {
    for (const Share& unit : *units) expectValidShare(unit.percent, kMaxSharePct, unit.id);
  }
  if (bound.computePct.isNumber() && bound.memoryPct.isNumber()) {
    EXPECT_NE(bound.kind, BoundKind::Unknown);
  }
}

void expectCompleteTexts(const Finding& finding) {
  SCOPED_TRACE(finding.rule);
  EXPECT_FALSE(finding.evidence.empty());
  for (const std::string* text : {&finding.title, &finding.text, &finding.advice}) {
    EXPECT_NE(*text, "");
    // A missing value, an unexpanded placeholder, or the gap that an empty phrase leaves.
    EXPECT_THAT(*text,
                testing::Not(testing::ContainsRegex(R"(not collected|[{}]|  |^ | $| \.( |$))")));
  }
}

/// Every finding has a gain, unless it is a hardware limit, a measurement warning, in a debug build
/// or from the code alone, or the analysis says why it has no usable time model. Returns the number
/// of findings with a gain.
std::size_t expectGainsWhereMeasured(const Analysis& analysis, const Launch& launch) {
  static const std::set<std::string> rulesWithoutGain = {"address_unit_busy", "at_bandwidth_limit",
                                                         "at_tensor_limit", "debug_build",
                                                         "likely_wrong_kernel"};
  const std::unique_ptr<DocumentPage> markdown = makeMarkdownPage();
  addAnalysis(*markdown, {"report", analysis});
  const std::string page = markdown->finish();
  std::size_t gainCount = 0;
  for (const Finding& finding : analysis.findings) {
    SCOPED_TRACE(finding.rule);
    const Gain& gain = finding.gain;
    if (!gain.percent.isNumber()) {
      EXPECT_TRUE(rulesWithoutGain.contains(finding.rule) || gain.fromCode ||
                  launch.debugBuild.value_or(false) || !explainMissingWhatIf(analysis).empty());
      continue;
    }
    ++gainCount;
    // A comparison with a value that is not a number is false.
    EXPECT_TRUE(gain.lowPct >= 0 && gain.lowPct <= gain.percent && gain.percent <= gain.highPct &&
                gain.highPct < 100);
    EXPECT_THAT(formatGain(gain), testing::ContainsRegex("[0-9]"));
    EXPECT_THAT(page, testing::HasSubstr(formatGain(gain)));
  }
  return gainCount;
}

void expectValidTables(const Report& report) {
  std::vector<std::size_t> launches(report.launches.size());
  std::iota(launches.begin(), launches.end(), 0);
  const Tables tables = TableSource(report, launches, getBuiltinConfig()).buildTables({});
  for (const Table& table : tables.tables) {
    for (const TableRow& row : table.rows) {
      for (const auto& cell : row.cells)
        EXPECT_FALSE(cell.value < -1e-6) << table.id << " " << row.label;
      // Rows divide counters of different passes, so they get a larger tolerance.
      expectValidShare(row.percentOfPeak, 120, row.label);
    }
  }
}

TEST(RealProfiles, HoldTheInvariants) {
  SKIP_WITHOUT_REAL_DATA();
  const std::vector<ReportPtr> reports = readAllRealReports();
  std::atomic<std::size_t> launchCount = 0;
  std::atomic<std::size_t> treeCount = 0;
  std::atomic<std::size_t> gainCount = 0;
  parallelFor(reports.size(), [&](std::size_t reportIndex) {
    const Report& report = *reports[reportIndex];
    SCOPED_TRACE(report.path);
    for (std::size_t index = 0; index < report.launches.size(); ++index) {
      SCOPED_TRACE(index);
      const Launch launch = report.loadLaunch(index);
      const Analysis analysis =
          analyzeLaunch(report, launch, *getBuiltinConfig(), {.explain = false});
      ++launchCount;
      EXPECT_EQ(analysis.durationNs.getNumberOr(-1),
                report.launches[index].durationNs.getNumberOr(-1));
      expectValidBound(analysis.bound);
      if (analysis.tree) {
        ++treeCount;
        expectValidNode(*analysis.tree, std::ranges::contains(analysis.notices,
                                                              "hit_rate_above_100", &Notice::code));
      }
      for (const Finding& finding : analysis.suggestions) expectCompleteTexts(finding);
      gainCount += expectGainsWhereMeasured(analysis, launch);
    }
    expectValidTables(report);
  });
  // The checks above pass vacuously on an empty result.
  EXPECT_GE(launchCount.load(), 1363U);
  EXPECT_GE(treeCount.load(), 1000U);
  EXPECT_GE(gainCount.load(), 500U);
}

/// A misspelled metric name would silently fall back to the next alternative of its quantity.
TEST(RealProfiles, HoldEveryMetricThatOurQuantitiesName) {
  SKIP_WITHOUT_REAL_DATA();
  // Spellings of hand-picked metrics and of other profiler versions, which no real file here has.
  std::set<std::string, std::less<>> known = {
      "sm__inst_executed.sum",
      "smsp__utilization_issue",
      "sm__sol_pct",
      "sm__sass_thread_inst_executed.sum",
      "smsp__sass_thread_inst_executed.sum",
      "smsp__inst_executed_lsu_pipe",
      "smsp__inst_executed_tex_pipe",
      "smsp__inst_issued_slots",
      "gpu__compute_memory_sol_pct",
      "smsp__inst_executed_bru_pipe",
      "smsp__average_warps_issue_stalled_dispatch_stall_register_read_per_issue_active.ratio",
      "smsp__average_warps_issue_stalled_dispatch_stall_register_write_per_issue_active.ratio",
      "smsp__average_warps_issue_stalled_dispatch_stall_power_per_issue_active.ratio",
      "l1tex__t_set_conflicts.sum",
      "lts__t_bytes.sum.peak_sustained",
      "lts__t_bytes.sum.per_second",
      "l1tex__t_bytes.sum.peak_sustained",
      "l1tex__t_bytes.sum.per_second"};
  for (const ReportPtr& report : readAllRealReports()) {
    const Launch launch = report->loadLaunch(0, LaunchParts::Counters);
    for (const std::string_view name : launch.metrics.getLayout()->getNames()) known.emplace(name);
  }
  const VendorConfig& vendorConfig = getBuiltinConfig()->getVendorConfig(Vendor::Nvidia);
  std::vector<MetricId> names;
  const auto addNames = [&names](const Formula& formula) {
    for (const MetricId name : collectReferencedNames(formula.expression)) names.push_back(name);
  };
  for (const QuantityDef& quantity : vendorConfig.quantities) addNames(quantity.value);
  for (const UnitDef& unit : vendorConfig.units) addNames(unit.value);
  for (const NodeDef& node : vendorConfig.nodes) addNames(node.value);
  for (const RuleDef& rule : vendorConfig.rules) addNames(rule.when);
  for (const RoofDef& roof : vendorConfig.roofs) {
    addNames(roof.peak);
    addNames(roof.rate);
  }
  std::vector<std::string_view> unknown;
  for (const MetricId leaf : collectLeafMetrics(names, vendorConfig)) {
    if (findDerivedFamily(leaf) == nullptr && !known.contains(getMetricName(leaf)))
      unknown.push_back(getMetricName(leaf));
  }
  EXPECT_EQ(fmt::format("{}", fmt::join(unknown, " ")), "");
}

}  // namespace
}  // namespace stallscope
