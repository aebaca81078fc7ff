#include <gmock/gmock.h>
#include <algorithm>
#include <string>

#include "core/analysis/charts/limit_charts.h"
#include "core/read/read_report.h"
#include "core/vendor/nvidia/mma_operations.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

Value evaluateLaunchQuantity(const Launch& launch, std::string_view name) {
  return LaunchScope(launch, *getBuiltinConfig()).lookupByName(name);
}

/// Runs for 2 ms on 100 SMs of compute capability 8.0, at 1 GHz.
Launch makeMmaLaunch(const std::string& mnemonic, double executionCount) {
  const std::string scalar = "smsp__sass_thread_inst_executed_op_";
  return makeNvidiaLaunch(
      {{"opcode:" + mnemonic, executionCount},
       {"sm__sass_thread_inst_executed_op_ffma_pred_on.sum.peak_sustained", 6400},
       {scalar + "fadd_pred_on.sum.per_cycle_elapsed", 1},
       {scalar + "fmul_pred_on.sum.per_cycle_elapsed", 1},
       {scalar + "ffma_pred_on.sum.per_cycle_elapsed", 1},
       {"dram__bytes.sum.peak_sustained", 1000},
       {"dram__cycles_elapsed.avg.per_second", 1e9}});
}

Roofline buildLaunchRoofline(const Launch& launch) {
  return buildRoofline(makeInMemoryReport("", "", {launch}), 0, *getBuiltinConfig()).result.value();
}

/// The sum of the byte figures on the link; -1 if the diagram has no such link.
double sumLinkBytes(const Launch& launch, const std::string& from, const std::string& to) {
  const MemoryDiagram diagram = buildMemoryDiagram(launch, *getBuiltinConfig()).result.value();
  for (const MemoryLink& link : diagram.links) {
    if (link.from != from || link.to != to) continue;
    double bytes = 0;
    for (const Evidence& figure : link.metrics)
      bytes += figure.unit == "bytes" ? figure.value.getNumber() : 0;
    return bytes;
  }
  return -1;
}

TEST(MmaOperations, FollowShapeAndType) {
  const struct {
    const char* mnemonic;
    const char* type;
    double count;
  } cases[] = {{"HGMMA.64x128x16.F32.BF16", "fp16", 65536},
               {"QGMMA.64x64x32.F32.E4M3.E4M3", "fp8", 65536},
               {"HMMA.16816.F32", "fp16", 4096},
               {"HMMA.1688.F32.TF32", "tf32", 2048},
               {"HMMA.SP.16832.F16", "fp16", 8192},
               {"HMMA.884.F32.F32.STEP0", "fp16", 2048},
               {"HMMA.884.F32.F32.STEP3", "fp16", 0},
               {"DMMA.884", "fp64", 512},
               {"DMMA.16x8x16", "fp64", 4096},
               {"IMMA.8816.S8.S8", "int8", 2048},
               {"OMMA.SF.16864.F32.E2M1.E2M1.UE4M3.4X", "fp4", 16384}};
  for (const auto& expected : cases) {
    const MmaOperations operations = countMmaOperations(expected.mnemonic).value();
    EXPECT_EQ(operations.type, expected.type) << expected.mnemonic;
    EXPECT_EQ(operations.count, expected.count) << expected.mnemonic;
  }
  for (const char* mnemonic : {"UTCHMMA.2CTA", "BMMA.88128.AND.POPC", "IMMA.8832.S4.S4"})
    EXPECT_FALSE(countMmaOperations(mnemonic)) << mnemonic;
  EXPECT_FALSE(isMmaMnemonic("HFMA2.MMA"));
}

TEST(Roofline, CountsTensorOperationsFromOpcodes) {
  Launch launch = makeMmaLaunch("HMMA.16816.F32", 25e6);
  const Roofline chart = buildLaunchRoofline(launch);
  ASSERT_EQ(chart.points.size(), 1);
  EXPECT_DOUBLE_EQ(chart.points[0].flopPerSecond, 51.2e12);
  EXPECT_DOUBLE_EQ(findRoofById(chart.computeRoofs, "tensor")->peak, 204.8e12);
  EXPECT_DOUBLE_EQ(evaluateLaunchQuantity(launch, "tensor_utilization").getNumber(), 25);
  launch.device = "NVIDIA GeForce Synthetic";
  EXPECT_DOUBLE_EQ(evaluateLaunchQuantity(launch, "tensor_utilization").getNumber(), 50);
}

TEST(Roofline, HasNoPointForUncountableTensorOperations) {
  const Roofline chart = buildLaunchRoofline(makeMmaLaunch("UTCHMMA", 1000));
  EXPECT_THAT(chart.points, testing::IsEmpty());
  EXPECT_THAT(chart.note, testing::HasSubstr("so it has no point"));
  EXPECT_THAT(buildLaunchRoofline(makeMmaLaunch("HMMA.16816.F32", 1e9)).points,
              testing::IsEmpty());  // 1000% of peak
}

TEST(MemoryDiagram, GivesAsynchronousCopiesTheirOwnLinks) {
  EXPECT_EQ(sumLinkBytes(makeNvidiaLaunch(), "l2", "shared"), -1);
  const Launch launch = makeNvidiaLaunch(
      {{"l1tex__m_xbar2l1tex_read_bytes.sum", 672e6},
       {"l1tex__m_xbar2l1tex_read_bytes_mem_global_op_tma_ld.sum", 640e6},
       {"l1tex__m_l1tex2xbar_write_bytes_mem_global_op_tma_st.sum", 64e6},
       {"sm__sass_l1tex_m_xbar2l1tex_read_bytes_mem_global_op_ldgsts_cache_bypass.sum", 8e6},
       {"sm__sass_l1tex_t_sectors_pipe_lsu_mem_global_op_ldgsts_cache_access.sum", 125000}});
  EXPECT_EQ(sumLinkBytes(launch, "l2", "shared"), 648e6);
  EXPECT_EQ(sumLinkBytes(launch, "shared", "l2"), 64e6);
  EXPECT_EQ(sumLinkBytes(launch, "l1", "shared"), 4e6);
  EXPECT_EQ(sumLinkBytes(launch, "l2", "l1"), 24e6);
  EXPECT_EQ(sumLinkBytes(launch, "l1", "sm"), 20e6);
  EXPECT_EQ(evaluateLaunchQuantity(launch, "reuse").getNumber(), 12);
}

TEST(SharedMemory, IsInUseIfOnlyTmaWritesIt) {
  const MetricChanges::value_type noLoads = {"smsp__sass_inst_executed_op_shared_ld.sum", 0.0};
  EXPECT_FALSE(evaluateLaunchQuantity(makeNvidiaLaunch({noLoads}), "uses_shared").isTrue());
  EXPECT_TRUE(evaluateLaunchQuantity(
                  makeNvidiaLaunch(
                      {noLoads, {"l1tex__m_xbar2l1tex_read_bytes_mem_global_op_tma_ld.sum", 1e6}}),
                  "uses_shared")
                  .isTrue());
}

TEST(LatencyChain, UsesReadHitRates) {
  const std::string l1 = "l1tex__t_sectors_pipe_lsu_mem_global_op_";
  const std::string l2 = "lts__t_sectors_srcunit_tex_op_";
  const Launch launch = makeNvidiaLaunch({{l1 + "ld_lookup_hit.sum", 50},
                                          {l1 + "ld_lookup_miss.sum", 50},
                                          {l1 + "st_lookup_hit.sum", 90},
                                          {l1 + "st_lookup_miss.sum", 10},
                                          {l2 + "read_lookup_hit.sum", 0.0},
                                          {l2 + "read_lookup_miss.sum", 50},
                                          {l2 + "write_lookup_hit.sum", 100},
                                          {l2 + "write_lookup_miss.sum", 0.0}});
  EXPECT_EQ(evaluateLaunchQuantity(launch, "l1_write_hit_rate").getNumber(), 90);
  EXPECT_EQ(evaluateLaunchQuantity(launch, "l2_write_hit_rate").getNumber(), 100);
  EXPECT_EQ(evaluateLaunchQuantity(launch, "load_latency").getNumber(),
            317);  // 34 + (1 + 275 + 290) / 2
}

TEST(HitRate, IsNeverAbove100) {
  const auto evaluateHitRate = [](double counter) {
    return evaluateLaunchQuantity(makeNvidiaLaunch({{"lts__t_sector_hit_rate.pct", counter}}),
                                  "l2_hit_rate");
  };
  EXPECT_EQ(evaluateHitRate(101.2).getNumber(), 100);
  EXPECT_FALSE(evaluateHitRate(180).isNumber());
}

TEST(RealTraffic, CountsWgmmaTmaAndReadMisses) {
  SKIP_WITHOUT_REAL_DATA();
  const Launch gemm =
      readReport(getDataPath("pairs/h100-wgmma/pc-2wgs-5stages-epistage-padded.ncu-rep.zst"))
          ->loadLaunch(1);
  EXPECT_NEAR(buildLaunchRoofline(gemm).points.at(0).flopPerSecond, 351e12, 0.5e12);
  EXPECT_EQ(sumLinkBytes(gemm, "l2", "shared"), 17179869184);
  EXPECT_NEAR(evaluateLaunchQuantity(gemm, "reuse").getNumber(), 2.35, 0.01);
  const Launch triton = readReport(getDataPath("kernels/h100-triton.ncu-rep.zst"))->loadLaunch(1);
  EXPECT_NEAR(evaluateLaunchQuantity(triton, "load_latency").getNumber(), 563, 1);
}

}  // namespace

}  // namespace stallscope
