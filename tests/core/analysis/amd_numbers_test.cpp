#include <gmock/gmock.h>
#include <cmath>
#include <map>

#include "core/analysis/charts/limit_charts.h"
#include "core/analysis/tables/table.h"
#include "core/performance_model/occupancy.h"
#include "core/read/read_report.h"
#include "core/vendor/amd/terminology.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

// Metrics that depend on the GPU architecture or on known profiler errors.

namespace stallscope {
namespace {

using testing::Contains;
using testing::Not;

constexpr const char* kMi300x = "gfx942,304,8,128,128,2100,1300,SPX,NPS1,64,4";

constexpr const char* kMi350 = "gfx950,256,8,128,128,2200,1900,SPX,NPS1,64,4";
constexpr const char* kMi210 = "gfx90a,104,1,32,32,1700,1600,,,64,4";
constexpr const char* kRadeon = "gfx1151,32,1,8,8,2800,1000,,,32,2";

/// A synthetic workload with one dispatch of a million threads.
class AmdWorkload {
 public:
  AmdWorkload(const std::string& device, const MetricChanges& changes,
              const std::string& roofline = "") {
    if (!roofline.empty()) directory_.writeFile("roofline.csv", roofline);
    std::map<std::string, double> cells = {{"Grid_Size", 1048576},
                                           {"Workgroup_Size", 256},
                                           {"LDS_Per_Workgroup", 0},
                                           {"Arch_VGPR", 8},
                                           {"SGPR", 16},
                                           {"Start_Timestamp", 1000},
                                           {"End_Timestamp", 21000}};
    for (const auto& [name, value] : changes) cells[name] = value.getNumber();
    std::string header = "Dispatch_ID,Kernel_Name";
    std::string row = "0,copy";
    for (const auto& [name, value] : cells) {
      header += "," + name;
      row += fmt::format(",{:.0f}", value);
    }
    directory_.writeFile(
        "sysinfo.csv",
        "gpu_arch,cu_per_gpu,num_xcd,total_l2_chan,num_hbm_channels,max_sclk,max_mclk,"
        "compute_partition,memory_partition,wave_size,simd_per_cu,max_waves_per_cu\n" +
            device + ",32\n");
    report = readReport(directory_.writeFile("pmc_perf.csv", header + "\n" + row + "\n"));
    launch = report->loadLaunch(0);
    analysis = analyzeLaunch(*report, launch, *getBuiltinConfig());
  }

  Tables buildTables(const ConfigPtr& config = getBuiltinConfig()) const {
    return TableSource(*report, {0}, config).buildTables({Normalization::PerKernel});
  }

  TableRow findRow(const std::string& table, const std::string& metric,
                   const ConfigPtr& config = getBuiltinConfig()) const {
    for (const Table& candidate : buildTables(config).tables) {
      for (const TableRow& found : candidate.rows) {
        if (candidate.id == table && found.metric == metric) return found;
      }
    }
    throw std::runtime_error("no row " + metric);
  }

  Value evaluateMetric(std::string_view name) const {
    return LaunchScope(launch, *getBuiltinConfig()).lookupByName(name);
  }

  std::vector<std::string> collectNoticeCodes() const {
    std::vector<std::string> codes;
    for (const std::vector<Notice>& list : {report->notices, analysis.notices}) {
      for (const Notice& notice : list) codes.push_back(notice.code);
    }
    return codes;
  }

  Roofline buildRooflineChart() const {
    return buildRoofline(*report, 0, *getBuiltinConfig()).result.value();
  }

  /// The peak of each compute roof in TFLOP/s, rounded to one decimal.
  std::map<std::string, double> collectComputePeaks() const {
    std::map<std::string, double> peaks;
    for (const Roof& roof : buildRooflineChart().computeRoofs)
      peaks[roof.id] = std::round(roof.peak / 1e11) / 10;
    return peaks;
  }

  ReportPtr report;
  Launch launch;
  Analysis analysis;

 private:
  TemporaryDirectory directory_;
};

TEST(AmdNumbers, PartsAboveTheirTotalGiveZeroAndANotice) {
  const auto makeWideReadWorkload = [](double wide) {
    return AmdWorkload(
        kMi300x,
        {{"TCC_EA0_RDREQ_sum", 5000}, {"TCC_EA0_RDREQ_32B_sum", 0.0}, {"TCC_BUBBLE_sum", wide}});
  };
  const AmdWorkload noisy = makeWideReadWorkload(5200);
  EXPECT_EQ(noisy.findRow("1705", "Read (64B)").cells[0].value.getNumber(), 0);
  EXPECT_THAT(noisy.collectNoticeCodes(), Contains("counters_contradict"));
  EXPECT_EQ(noisy.buildTables().notices.at(0).code, "counters_contradict");
  EXPECT_THAT(makeWideReadWorkload(4000).collectNoticeCodes(),
              Not(Contains("counters_contradict")));
}

TEST(AmdNumbers, ReadsOnGfx950AreNotCollectedWithoutASizeCounter) {
  MetricChanges counters = {
      {"TCC_EA0_RDREQ_sum", 1000}, {"TCC_EA0_RDREQ_32B_sum", 0.0}, {"TCC_BUBBLE_sum", 0.0}};
  const AmdWorkload bound(kMi350, counters);
  EXPECT_THAT(bound.collectNoticeCodes(), Contains("reads_lower_bound"));
  EXPECT_EQ(bound.buildTables().notices.at(0).code, "reads_lower_bound");
  EXPECT_TRUE(bound.evaluateMetric("dram_read_bytes").isNotCollected());
  const AmdWorkload derived(kMi350, {{"FETCH_SIZE", 100}});
  EXPECT_TRUE(derived.evaluateMetric("dram_read_bytes").isNotCollected());
  EXPECT_THAT(derived.collectNoticeCodes(), Contains("reads_lower_bound"));
  counters.emplace_back("TCC_EA0_RDREQ_64B_sum", 250);
  EXPECT_EQ(AmdWorkload(kMi350, counters).evaluateMetric("dram_read_bytes").getNumber(), 112000);
  counters.back() = {"TCC_EA0_RDREQ_128B_sum", 1000};
  const AmdWorkload exact(kMi350, counters);
  EXPECT_EQ(exact.evaluateMetric("dram_read_bytes").getNumber(), 128000);
  EXPECT_THAT(exact.collectNoticeCodes(), Not(Contains("reads_lower_bound")));
}

TEST(AmdNumbers, HalvedRegisterCountsAreDoubled) {
  const AmdWorkload halved(kMi350, {{"Arch_VGPR", 124}});
  EXPECT_EQ(halved.evaluateMetric("registers").getNumber(), 248);
  EXPECT_EQ(halved.evaluateMetric("theoretical_occupancy").getNumber(), 25);
  EXPECT_THAT(halved.collectNoticeCodes(), Contains("registers_halved"));
  EXPECT_EQ(AmdWorkload(kMi350, {{"Arch_VGPR", 128}}).evaluateMetric("registers").getNumber(), 128);
  EXPECT_EQ(AmdWorkload(kMi300x, {{"Arch_VGPR", 124}}).evaluateMetric("registers").getNumber(),
            124);
}

TEST(AmdNumbers, LdsPeakFollowsTheBanks) {
  const AmdWorkload busy(kMi350,
                         {{"SQ_LDS_IDX_ACTIVE", 0.9 * 44000 * 256}, {"SQ_LDS_BANK_CONFLICT", 0.0}});
  EXPECT_NEAR(busy.findRow("201", "Theoretical LDS Bandwidth").percentOfPeak.getNumber(), 90, 1e-6);
}

TEST(AmdNumbers, LdsInUseWithASizeOfZeroKeepsItsFindings) {
  MetricChanges conflicts = {
      {"SQ_LDS_IDX_ACTIVE", 1.6e8}, {"SQ_LDS_BANK_CONFLICT", 1e8}, {"SQ_INSTS_LDS", 1e7}};
  const Launch dynamic = makeAmdLaunch(conflicts);
  conflicts.emplace_back("LDS_Per_Workgroup", 4096);
  EXPECT_THAT(collectRuleIds(analyzeTestLaunch(dynamic).findings),
              Contains("shared_bank_conflicts"));
  EXPECT_EQ(collectRuleIds(analyzeTestLaunch(dynamic).findings),
            collectRuleIds(analyzeTestLaunch(makeAmdLaunch(conflicts)).findings));
  EXPECT_TRUE(
      LaunchScope(dynamic, *getBuiltinConfig()).lookupByName("shared_per_block").isNotCollected());
}

TEST(AmdNumbers, BufferInstructionsAreSpillsOnlyWhereTheChipSpillsWithThem) {
  const MetricChanges counters = {{"Scratch_Per_Workitem", 8},
                                  {"TA_BUFFER_WAVEFRONTS_sum", 50},
                                  {"TA_TOTAL_WAVEFRONTS_sum", 50}};
  EXPECT_TRUE(AmdWorkload(kMi300x, counters).evaluateMetric("spill_share").isNotCollected());
  EXPECT_EQ(AmdWorkload(kMi210, counters).evaluateMetric("spill_share").getNumber(), 100);
}

TEST(AmdNumbers, DualIssueIsComputeBound) {
  const AmdWorkload dual(kMi300x, {{"GRBM_GUI_ACTIVE", 8 * 40000},
                                   {"SQ_ACTIVE_INST_VALU", 1.5 * 40000 * 304},
                                   {"SQ_ACTIVE_INST_SCA", 0.0}});
  EXPECT_EQ(dual.analysis.bound.kind, BoundKind::Compute);
  EXPECT_THAT(dual.collectNoticeCodes(), Not(Contains("above_peak")));
}

TEST(AmdNumbers, MemoryPeakFollowsChipAndPartition) {
  EXPECT_DOUBLE_EQ(AmdWorkload("gfx942,228,6,96,96,2100,1300,SPX,NPS1,64,4", {})
                       .evaluateMetric("$hbm_bw")
                       .getNumber(),
                   5324.8);
  EXPECT_DOUBLE_EQ(AmdWorkload("gfx942,152,4,64,128,2100,1300,DPX,NPS2,64,4", {})
                       .evaluateMetric("$hbm_bw")
                       .getNumber(),
                   2662.4);
}

TEST(AmdNumbers, ManyScalarRegistersAllowSevenWaves) {
  const AmdWorkload many(kMi300x, {{"SGPR", 112}});
  EXPECT_EQ(many.evaluateMetric("theoretical_occupancy").getNumber(), 87.5);
  const OccupancyModel model = buildOccupancyModel(many.launch, *getBuiltinConfig()).result.value();
  EXPECT_EQ(computeOccupancy(model, model.measured).percent, 87.5);
  EXPECT_EQ(
      AmdWorkload(kMi300x, {{"SGPR", 96}}).evaluateMetric("theoretical_occupancy").getNumber(),
      100);
}

TEST(AmdNumbers, RdnaHasFormulasOfItsOwn) {
  const AmdWorkload radeon(kRadeon, {{"GRBM_GUI_ACTIVE", 50000},
                                     {"SQ_WAVE_CYCLES_sum", 50000 * 32 * 24},
                                     {"SQ_INSTS_VALU_sum", 50000 * 64 * 0.9},
                                     {"GL2C_EA_RDREQ_32B_sum", 0.0},
                                     {"GL2C_EA_RDREQ_64B_sum", 500},
                                     {"GL2C_EA_RDREQ_96B_sum", 0.0},
                                     {"GL2C_EA_RDREQ_128B_sum", 1000},
                                     {"GL2C_HIT_sum", 1},
                                     {"GL2C_MISS_sum", 3},
                                     {"Arch_VGPR", 192}});
  EXPECT_EQ(radeon.evaluateMetric("achieved_occupancy").getNumber(), 75);
  EXPECT_EQ(radeon.evaluateMetric("theoretical_occupancy").getNumber(), 50);
  EXPECT_EQ(radeon.evaluateMetric("l2_hit_rate").getNumber(), 25);
  EXPECT_EQ(radeon.findRow("210", "L2-Fabric Read BW").cells[0].value.getNumber(), 8);
  EXPECT_EQ(radeon.analysis.bound.kind, BoundKind::Compute);
  EXPECT_THAT(radeon.collectNoticeCodes(), Contains("rdna_limits"));
  EXPECT_THROW(radeon.findRow("702", "Wave Cycles"), std::runtime_error);
}

TEST(AmdNumbers, UnknownChipGetsNoFigureFromKnownFormulas) {
  Launch launch = makeAmdLaunch();
  launch.metrics.setText(internMetricName("$gpu_arch"), "gfx1399");
  const Analysis analysis = analyzeTestLaunch(launch);
  EXPECT_FALSE(analysis.tree || analysis.bound.computePct.isNumber() ||
               analysis.bound.memoryPct.isNumber());
  EXPECT_THAT(analysis.overview, testing::IsEmpty());
  EXPECT_THAT(analysis.suggestions, testing::IsEmpty());
  EXPECT_THAT(AmdWorkload("gfx1399,64,1,8,8,2000,1000,,,32,2", {}).collectNoticeCodes(),
              Contains("unsupported_gpu"));
}

TEST(AmdNumbers, DerivedCountersGiveBandwidthAndAPartialVerdict) {
  const AmdWorkload derived(
      kMi300x,
      {{"FETCH_SIZE", 1500}, {"WRITE_SIZE", 500}, {"MemUnitBusy", 91}, {"L2CacheHit", 40}});
  EXPECT_DOUBLE_EQ(derived.evaluateMetric("dram_bandwidth").getNumber(), 102.4e9);
  EXPECT_EQ(derived.evaluateMetric("l2_hit_rate").getNumber(), 40);
  EXPECT_EQ(derived.analysis.bound.kind, BoundKind::Memory);
  EXPECT_TRUE(derived.analysis.bound.partial);
  EXPECT_THAT(collectRuleIds(derived.analysis.findings), Contains("address_unit_busy"));
}

TEST(AmdNumbers, CountersThatAreAllZeroAreAFailedCollection) {
  MetricChanges zeros;
  for (const char* name : {"SQ_WAVES", "GRBM_GUI_ACTIVE", "TCC_REQ_sum", "TCC_EA_RDREQ_sum",
                           "TCC_EA_RDREQ_32B_sum", "TCC_EA_WRREQ_sum", "TCC_EA_WRREQ_64B_sum"})
    zeros.emplace_back(name, 0.0);
  const AmdWorkload failed(kMi210, zeros);
  EXPECT_THAT(failed.collectNoticeCodes(), Contains("collection_failed"));
  EXPECT_FALSE(failed.analysis.bound.memoryPct.isNumber());
}

TEST(AmdNumbers, AddressUnitAboveItsCyclesGivesNoVerdict) {
  const Analysis analysis = analyzeTestLaunch(makeAmdLaunch({{"TA_TA_BUSY_sum", 2.26e8}}));
  EXPECT_FALSE(analysis.bound.atLimit);
  EXPECT_TRUE(analysis.bound.partial);
  EXPECT_EQ(analysis.notices.at(0).code, "address_miscounted");
}

TEST(AmdNumbers, ShareFarAboveItsWholeGetsANotice) {
  const AmdWorkload stalled(kMi210,
                            {{"TCC_BUSY_sum", 100}, {"TCC_TOO_MANY_EA_WRREQS_STALL_sum", 500}});
  EXPECT_THAT(stalled.buildTables().notices.at(0).text.toString(),
              testing::HasSubstr("Credit Starvation: 500"));
}

TEST(AmdNumbers, AdviceUsesAmdTerminology) {
  const Analysis analysis =
      analyzeTestLaunch(makeAmdLaunch({{"Grid_Size", 256 * 900},
                                       {"Arch_VGPR", 128},
                                       {"SQ_LDS_IDX_ACTIVE", 1.6e8},
                                       {"SQ_LDS_BANK_CONFLICT", 1e8},
                                       {"LDS_Per_Workgroup", 512},
                                       {"TCP_TOTAL_CACHE_ACCESSES_sum", 64e6}}));
  ASSERT_GE(analysis.suggestions.size(), 2);
  for (const Finding& finding : analysis.suggestions) {
    EXPECT_THAT(finding.title + finding.text + finding.advice + finding.caveat,
                Not(testing::ContainsRegex("[Ww]arp|[Bb]lock[s .,]|SM|hared memory")));
  }
  EXPECT_EQ(
      applyVendorTerminology(Vendor::Amd, "The SM's warps in {block_size}, by blockIdx: a block."),
      "The CU's waves in {block_size}, by blockIdx: a workgroup.");
}

TEST(AmdNumbers, LatencyBelowThatOfALevelSaysWhy) {
  const auto computeLatencyTag = [](double cycles) {
    return getNodeById(analyzeTestLaunch(makeAmdLaunch({{"SQ_INST_LEVEL_VMEM_ACCUM", cycles * 1e6},
                                                        {"TCC_EA_RDREQ_LEVEL_sum", 500 * 4e6}})),
                       "latency")
        .tag;
  };
  EXPECT_THAT(computeLatencyTag(70), testing::HasSubstr("hits"));
  EXPECT_EQ(computeLatencyTag(700), "");
}

TEST(AmdNumbers, RooflineHasARoofForEachMatrixType) {
  const AmdWorkload matrix(kMi300x, {{"SQ_INSTS_VALU_MFMA_MOPS_F8", 10},
                                     {"SQ_INSTS_VALU_MFMA_MOPS_I8", 10},
                                     {"SQ_INSTS_VALU_MFMA_MOPS_F64", 10},
                                     {"FETCH_SIZE", 1},
                                     {"WRITE_SIZE", 1}});
  std::map<std::string, double> peaks;
  const Roofline chart = buildRoofline(*matrix.report, 0, *getBuiltinConfig()).result.value();
  for (const Roof& roof : chart.computeRoofs) peaks[roof.id] = std::round(roof.peak / 1e12);
  EXPECT_EQ(peaks, (std::map<std::string, double>{
                       {"tensor_fp8", 2615}, {"tensor_int8", 2615}, {"tensor_fp64", 163}}));
}

MetricChanges makeFp32Counters() {
  return {{"SQ_INSTS_VALU_FMA_F32", 1000}, {"SQ_INSTS_VALU_ADD_F32", 0.0},
          {"SQ_INSTS_VALU_MUL_F32", 0.0},  {"SQ_INSTS_VALU_TRANS_F32", 0.0},
          {"TCC_EA0_RDREQ_sum", 10},       {"TCC_EA0_RDREQ_32B_sum", 0.0},
          {"TCC_EA0_RDREQ_128B_sum", 0.0}, {"WRITE_SIZE", 1}};
}

TEST(AmdNumbers, Fp32HasAnUnpackedAndAPackedRoof) {
  using Peaks = std::map<std::string, double>;
  const AmdWorkload mi300x(kMi300x, makeFp32Counters());
  EXPECT_EQ(mi300x.collectComputePeaks(), (Peaks{{"fp32", 81.7}, {"fp32_packed", 163.4}}));
  EXPECT_EQ(mi300x.buildRooflineChart().computeRoofs.at(0).label, "FP32 (unpacked)");
  EXPECT_THAT(mi300x.buildRooflineChart().note, Not(testing::HasSubstr("once")));
  EXPECT_EQ(AmdWorkload(kMi350, makeFp32Counters()).collectComputePeaks(),
            (Peaks{{"fp32", 72.1}, {"fp32_packed", 144.2}}));
  EXPECT_EQ(
      AmdWorkload("gfx908,120,1,32,32,1502,1200,,,64,4", makeFp32Counters()).collectComputePeaks(),
      (Peaks{{"fp32", 23.1}}));
  EXPECT_THAT(AmdWorkload(kMi210, makeFp32Counters()).buildRooflineChart().note,
              testing::HasSubstr("count a packed instruction (v_pk_*) once"));
  // A measured peak belongs to the roof of the instructions that can reach it.
  EXPECT_EQ(AmdWorkload(kMi300x, makeFp32Counters(), "HBMBw,FP32Flops\n4000,140000\n")
                .collectComputePeaks(),
            (Peaks{{"fp32", 81.7}, {"fp32_packed", 140}}));
  EXPECT_EQ(AmdWorkload(kMi300x, makeFp32Counters(), "HBMBw,FP32Flops\n4000,70000\n")
                .collectComputePeaks(),
            (Peaks{{"fp32", 70}, {"fp32_packed", 163.4}}));
}

TEST(AmdNumbers, ImplausibleMeasuredRoofIsReplacedByTheTheoreticalOne) {
  const auto makeBf16Workload = [](double teraflops, const std::string& measuredPeak) {
    return AmdWorkload(kMi300x,
                       {{"SQ_INSTS_VALU_MFMA_MOPS_BF16", teraflops * 1000 * 20000 / 512},
                        {"SQ_INSTS_VALU_MFMA_MOPS_F16", 0.0},
                        {"FETCH_SIZE", 1},
                        {"WRITE_SIZE", 1}},
                       "HBMBw,MFMAF16Flops,MFMABF16Flops\n4000,1000000," + measuredPeak + "\n");
  };
  for (const auto& [teraflops, measuredPeak] :
       {std::pair(640.0, "520000"), {64.0, "520000"}, {960.0, "800000"}, {64.0, "2600000"}}) {
    const AmdWorkload workload = makeBf16Workload(teraflops, measuredPeak);
    EXPECT_EQ(workload.collectComputePeaks().at("tensor_bf16"), 1307.4) << measuredPeak;
    EXPECT_EQ(workload.collectComputePeaks().at("tensor"), 1000);
    EXPECT_EQ(workload.buildRooflineChart().points.at(0).compute, "tensor_bf16");
    EXPECT_THAT(workload.collectNoticeCodes(), Contains("measured_roof_rejected"));
  }
  const AmdWorkload plausible = makeBf16Workload(640, "1100000");
  EXPECT_EQ(plausible.collectComputePeaks().at("tensor_bf16"), 1100);
  EXPECT_THAT(plausible.collectNoticeCodes(), Not(Contains("measured_roof_rejected")));
}

TEST(AmdNumbers, ChannelsThatSumAllXcdsAreMeasuredAgainstAllXcds) {
  const auto computeL2Imbalance = [](double totalRequests) {
    MetricChanges counters = {{"GRBM_GUI_ACTIVE", 8 * 40000}, {"TCC_REQ_sum", totalRequests}};
    for (int channel = 0; channel < 16; ++channel)
      counters.emplace_back(fmt::format("TCC_REQ[{}]", channel), 32000);
    return AmdWorkload(kMi300x, counters).analysis.imbalance.units.at(0);
  };
  const Imbalance summed = computeL2Imbalance(16 * 32000);
  EXPECT_EQ(summed.elapsed.getNumber(), 320000);
  EXPECT_EQ(summed.expectedCount, 16);
  const Imbalance oneXcd = computeL2Imbalance(128 * 32000);
  EXPECT_EQ(oneXcd.elapsed.getNumber(), 40000);
  EXPECT_EQ(oneXcd.expectedCount, 128);
}

TEST(AmdNumbers, BlockThatIsBusyForLongerThanTheElapsedCyclesHasNoUtilization) {
  const auto findL2Utilization = [](const AmdWorkload& workload) {
    return workload.findRow("1701", "Utilization").percentOfPeak;
  };
  const MetricChanges halfBusy = {{"GRBM_GUI_ACTIVE", 30000}, {"TCC_BUSY_sum", 32 * 15000}};
  EXPECT_EQ(findL2Utilization(AmdWorkload(kMi210, halfBusy)).getNumber(), 50);
  for (const auto& [counter, instanceCount] : {std::pair("GRBM_SPI_BUSY", 1),
                                               {"TCC_BUSY_sum", 32},
                                               {"SQ_BUSY_CU_CYCLES", 104},
                                               {"TD_TD_BUSY_sum", 104}}) {
    MetricChanges counters = halfBusy;
    counters.emplace_back(counter, instanceCount * 39000);
    const AmdWorkload workload(kMi210, counters);
    EXPECT_TRUE(findL2Utilization(workload).isNotCollected()) << counter;
    EXPECT_THAT(workload.collectNoticeCodes(), Contains("busy_exceeds_elapsed")) << counter;
  }
}

TEST(AmdNumbers, RdnaCountersStuckAtZeroGiveNoVerdict) {
  for (const char* sentinel : {"SQ_WAVE_CYCLES_sum", "OccupancyPercent", "GL2C_HIT_sum"}) {
    const AmdWorkload stuck(kRadeon, {{"GRBM_GUI_ACTIVE", 50000},
                                      {"SQ_WAVES", 4096},
                                      {sentinel, 0.0},
                                      {"SQ_INSTS_VALU", 0.0},
                                      {"MemUnitBusy", 0.0},
                                      {"FETCH_SIZE", 0.0}});
    EXPECT_EQ(stuck.analysis.bound.kind, BoundKind::Unknown) << sentinel;
    for (const char* name : {"achieved_occupancy", "pipe.valu", "address_busy", "dram_read_bytes"})
      EXPECT_TRUE(stuck.evaluateMetric(name).isNotCollected()) << name;
    EXPECT_EQ(stuck.evaluateMetric("shared_per_block").getNumber(), 0);
    EXPECT_TRUE(stuck.findRow("210", "VALU Utilization").cells[0].value.isNotCollected());
    EXPECT_THAT(stuck.collectNoticeCodes(), Contains("counters_stuck"));
  }
  const AmdWorkload valid(kRadeon, {{"SQ_WAVE_CYCLES_sum", 1e6}, {"FETCH_SIZE", 0.0}});
  EXPECT_EQ(valid.evaluateMetric("dram_read_bytes").getNumber(), 0);
}

TEST(AmdNumbers, WavefrontCountSurvivesAStuckWorkgroupManager) {
  const AmdWorkload stuck(kMi210, {{"SQ_WAVES", 4096},
                                   {"SPI_CSN_WAVE", 0.0},
                                   {"SPI_CSN_NUM_THREADGROUPS", 0.0},
                                   {"SQ_WAVES_SAVED", 0.0}});
  EXPECT_EQ(stuck.findRow("701", "Total Wavefronts").cells[0].value.getNumber(), 4096);
  EXPECT_EQ(stuck.findRow("701", "Saved Wavefronts").cells[0].value.getNumber(), 0);
  EXPECT_TRUE(stuck.findRow("601", "Dispatched Workgroups").cells[0].value.isNotCollected());
  EXPECT_THAT(stuck.collectNoticeCodes(), Contains("spi_counters_stuck"));
}

TEST(AmdNumbers, CyclesThatImplyAnImplausibleClockGiveNoFigure) {
  const auto makeClockedWorkload = [](double durationNs, double gigahertz) {
    const double cycles = durationNs * gigahertz;
    return AmdWorkload(kMi300x, {{"End_Timestamp", 1000 + durationNs},
                                 {"GRBM_GUI_ACTIVE", 8 * cycles},
                                 {"SQ_VALU_MFMA_BUSY_CYCLES", 0.5 * 4 * 304 * cycles},
                                 {"OccupancyPercent", 30}});
  };
  for (const auto& [durationNs, gigahertz, notice] :
       {std::tuple(2e5, 15.0, "cycles_contradict_duration"),
        {2e6, 0.25, "cycles_contradict_duration"},
        {1e4, 6.0, "short_dispatch"}}) {
    const AmdWorkload workload = makeClockedWorkload(durationNs, gigahertz);
    for (const char* name : {"cycles", "clock", "tensor_utilization", "achieved_occupancy"})
      EXPECT_TRUE(workload.evaluateMetric(name).isNotCollected()) << name << " " << gigahertz;
    EXPECT_THAT(workload.collectNoticeCodes(), Contains(notice));
    EXPECT_EQ(workload.buildTables().notices.at(0).code, notice);
    // Only for a short dispatch does a table keep rocprof-compute's value.
    EXPECT_EQ(workload.findRow("201", "MFMA Utilization").cells[0].value.isNumber(),
              durationNs == 1e4);
  }
  EXPECT_EQ(makeClockedWorkload(2e5, 2).evaluateMetric("tensor_utilization").getNumber(), 50);
}

TEST(AmdNumbers, RdnaAllocatesLdsInStepsOf1024Bytes) {
  // 2,560 bytes take 3,072, of the 131,072 that two CUs share.
  const AmdWorkload radeon(kRadeon, {{"LDS_Per_Workgroup", 2560}, {"Workgroup_Size", 32}});
  EXPECT_EQ(2 * radeon.evaluateMetric("limit.shared").getNumber(), 42);
}

TEST(AmdNumbers, CounterWithThreeDecimalsIsNotReadAsAnInteger) {
  const auto readCounter = [](const std::string& counter, const std::string& cell) {
    return readReportFromMemory(
               "Dispatch_Id;Agent_Id;Kernel_Name;Counter_Name;Counter_Value\n1;2;k;" + counter +
                   ";" + cell + "\n",
               "counters")
        ->loadLaunch(0)
        .metrics.getValue(counter)
        .getNumber();
  };
  for (const char* cell : {"2 345 678,125", "2'345'678,125", "2 345 678.125", "2.345.678,125"})
    EXPECT_EQ(readCounter("FETCH_SIZE", cell), 2345678.125) << cell;
  EXPECT_EQ(readCounter("SQ_WAVES", "16,384"), 16384);
  EXPECT_THROW(readCounter("VALUBusy", "16,384"), InputError);
}

TEST(AmdNumbers, LaterPanelsGivePercentagesMeasuredPeaksAndMergedKeys) {
  const ConfigPtr panel = makeConfigWithYaml(R"(
Panel Config:
  id: 9000
  data source:
  - metric_table:
      id: 9001
      header: {metric: Metric, value: Avg, peak: Peak, pct_of_peak: Percent of Peak}
      metric:
        Own: &own {value: SUM(SQ_WAVES), peak: 200, pct_of_peak: true}
        Measured: {<<: *own, peak: $HBMBw_empirical_peak}
)");
  const AmdWorkload waves(kMi300x, {{"SQ_WAVES", 50}}, "DEVICE,HBMBW\n0,500\n");
  EXPECT_EQ(waves.findRow("9001", "Own", panel).cells[2].value.getNumber(), 25);
  EXPECT_EQ(waves.findRow("9001", "Measured", panel).cells[2].value.getNumber(), 10);
}

}  // namespace
}  // namespace stallscope
