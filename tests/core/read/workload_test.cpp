#include "core/read/expand_inputs.h"
#include "tests/core/read/read_support.h"

namespace stallscope {
namespace {

using testing::ElementsAre;

constexpr const char* kWrongSysinfo =
    "gpu_arch,cu_per_gpu,num_xcd,total_l2_chan,max_sclk,max_mclk,hbm_bw\ngfx942,304,1,16,2100,1300,"
    "665.6\n";

TEST(Workload, JoinsPassesOnTheDispatchAndNotTheRow) {
  const TemporaryDirectory directory;
  const std::string header =
      "Dispatch_ID,Kernel_Name,Start_Timestamp,End_Timestamp,Counter_Name,Counter_Value\n";
  directory.writeFile("sysinfo.csv", writeReportToString(writeSysinfoCsv, makeDemoAmdLaunches()));
  directory.writeFile("results_2.csv", header + "1,a,100,110,SQ_WAVES,4\n2,b,200,220,SQ_WAVES,8\n");
  const ReportPtr report = readReport(directory.writeFile(
      "results_10.csv", header + "2,b,500,590,SQ_WAVES,9\n2,b,500,590,SQ_INSTS,7\n"));
  EXPECT_THAT(getNoticeCodes(report->notices), ElementsAre("missing_dispatch"));
  EXPECT_TRUE(std::isnan(getLaunchMetric(report, 0, "SQ_INSTS")));
  EXPECT_EQ(getLaunchMetric(report, 1, "SQ_WAVES"), 8);
  EXPECT_EQ(getLaunchMetric(report, 1, "End_Timestamp"), 120);
  const MetricColumns columns = report->loader->loadColumns(
      std::vector<std::size_t>{1}, std::vector{internMetricName("SQ_INSTS")}, {});
  EXPECT_EQ(columns[0][0].getNumber(), 7);
}

TEST(Workload, MultiplexedCountersComeFromTheNearestDispatchOfTheSameKernel) {
  const std::string columns = "Dispatch_ID,Kernel_Name,Grid_Size,";
  for (const auto* rest :
       {"Counter_Name,Counter_Value\n0,k,64,SQ_WAVES,1\n1,k,64,SQ_INSTS,20\n2,k,64,SQ_WAVES,3\n"
        "3,k,128,SQ_WAVES,4\n4,k,64,SQ_INSTS,50\n",
        "SQ_WAVES,SQ_INSTS\n0,k,64,1,\n1,k,64,,20\n2,k,64,3,\n3,k,128,4,\n4,k,64,,50\n"}) {
    const ReportPtr report = readText(columns + rest);
    EXPECT_THAT(getNoticeCodes(report->notices), testing::Contains("multiplexed"));
    EXPECT_EQ(getLaunchMetric(report, 0, "SQ_INSTS"), 20);
    EXPECT_EQ(getLaunchMetric(report, 2, "SQ_WAVES"), 3);
    EXPECT_EQ(getLaunchMetric(report, 2, "SQ_INSTS"), 20);
    EXPECT_EQ(getLaunchMetric(report, 4, "SQ_WAVES"), 3);
    EXPECT_EQ(getLaunchMetric(report, 4, "Dispatch_ID"), 4);
    EXPECT_TRUE(std::isnan(getLaunchMetric(report, 3, "SQ_INSTS")));
  }
  const ReportPtr missed = readText(columns + "SQ_WAVES,SQ_INSTS\n0,k,64,1,\n1,k,64,2,20\n");
  EXPECT_TRUE(std::isnan(getLaunchMetric(missed, 0, "SQ_INSTS")));
}

TEST(Workload, ReadsOmniperfNamesLevelFilesAndSeparateTimestamps) {
  const TemporaryDirectory directory;
  directory.writeFile("sysinfo.csv", "gpu_soc,numCU,sclk,mclk,L2Banks\ngfx90a,104,1700,1600,32\n");
  directory.writeFile("pmc_perf.csv", "Index,KernelName,grd,vgpr\n0,k,256,12\n");
  directory.writeFile("timestamps.csv", "Index,KernelName,grd,BeginNs,EndNs\n0,k,256,10,35\n");
  directory.writeFile("SQ_LEVEL_WAVES.csv",
                      "Index,KernelName,grd,SQ_ACCUM_PREV_HIRES\n0,k,256,99\n");
  const ReportPtr report = readReport(directory.getPath());
  EXPECT_EQ(report->launches.at(0).durationNs.getNumber(), 25);
  EXPECT_EQ(getLaunchMetric(report, 0, "Arch_VGPR"), 12);
  EXPECT_EQ(getLaunchMetric(report, 0, "SQ_LEVEL_WAVES_ACCUM"), 99);
  EXPECT_EQ(getLaunchMetric(report, 0, "SQ_LEVEL_WAVES:SQ_ACCUM_PREV_HIRES"), 99);
  EXPECT_DOUBLE_EQ(getLaunchMetric(report, 0, "$hbm_bw"), 1638.4);
}

TEST(Workload, CorrectsSysinfoUnlessTheUserOverrides) {
  const TemporaryDirectory directory;
  directory.writeFile("sysinfo.csv", kWrongSysinfo);
  directory.writeFile(
      "pmc_perf.csv",
      "Dispatch_ID,Kernel_Name,Start_Timestamp,End_Timestamp\n0,k,8.1E+14,8.1E+14\n");
  const ReportPtr report = readReport(directory.getPath());
  EXPECT_THAT(getNoticeCodes(report->notices),
              ElementsAre("rounded_timestamps", "sysinfo_corrected"));
  EXPECT_DOUBLE_EQ(getLaunchMetric(report, 0, "$hbm_bw"), 5324.8);
  EXPECT_EQ(
      getLaunchMetric(readReport(directory.getPath(), {.deviceOverrides = {{"num_xcd", "4"}}}), 0,
                      "$num_xcd"),
      4);
  EXPECT_THROW(readReport(directory.getPath(), {.deviceOverrides = {{"num_xcd", "many"}}}),
               InputError);
}

TEST(Workload, Rocprofv3TakesItsDeviceFromTheAgentFile) {
  const TemporaryDirectory directory;
  directory.writeFile(
      "7_counter_collection.csv",
      "Dispatch_Id,Agent_Id,Kernel_Name,Counter_Name,Counter_Value\n1,Agent 1,k,SQ_WAVES,4\n");
  const ReportPtr report = readReport(directory.writeFile(
      "7_agent_info.csv",
      "Logical_Node_Id,Agent_Type,Cu_Count,Name\n0,CPU,64,x\n1,GPU,228,gfx942\n"));
  EXPECT_EQ(report->format, "rocprofv3");
  EXPECT_EQ(getLaunchMetric(report, 0, "$num_xcd"), 6);
  EXPECT_TRUE(report->launches[0].durationNs.isNotCollected());
}

constexpr const char* kRocprofHeader =
    "Guid,Dispatch_Id,Agent_Id,Kernel_Name,Start_Timestamp,End_Timestamp,Counter_Name,Counter_"
    "Value\n";

std::string makeAgentFile(const std::string& architecture) {
  return "Logical_Node_Id,Agent_Type,Cu_Count,Name\n0,CPU,64,x\n1,GPU,104," + architecture + "\n";
}

TEST(Workload, Rocprofv3SeparatesProcessesAndRuns) {
  const TemporaryDirectory directory;
  directory.writeFile("a_agent_info.csv", makeAgentFile("gfx90a"));
  directory.writeFile("b_agent_info.csv", makeAgentFile("gfx950"));
  const ReportPtr report = readReport(directory.writeFile(
      "b_counter_collection_trace.csv",
      std::string(kRocprofHeader) +
          "one,1,GPU 0,k,100,120,SQ_WAVES,4\ntwo,1,GPU 0,k,105,195,SQ_WAVES,4\n"));
  ASSERT_EQ(report->launches.size(), 2);
  EXPECT_EQ(report->launches[1].durationNs.getNumber(), 90);
  EXPECT_THAT(report->getDeviceName(1), testing::HasSubstr("gfx950"));
}

TEST(Workload, Rocprofv3PassDirectoriesAreOneReport) {
  for (const std::string host : {"", "node7/"}) {
    const TemporaryDirectory directory;
    directory.writeFile("pass_1/" + host + "10_agent_info.csv", makeAgentFile("gfx90a"));
    directory.writeFile("pass_1/" + host + "10_counter_collection.csv",
                        std::string(kRocprofHeader) + "one,1,Agent 1,k,100,120,TCC_HIT_sum,30\n");
    directory.writeFile("pass_2/" + host + "11_counter_collection.csv",
                        std::string(kRocprofHeader) + "two,1,Agent 1,k,900,930,TCC_MISS_sum,10\n");
    const ReportPtr report = readReport(directory.getPath());
    ASSERT_EQ(report->launches.size(), 1);
    EXPECT_EQ(
        getLaunchMetric(report, 0, "TCC_HIT_sum") + getLaunchMetric(report, 0, "TCC_MISS_sum"), 40);
    EXPECT_EQ(getLaunchMetric(report, 0, "$cu_per_gpu"), 104);
  }
}

TEST(Workload, KernelTraceGivesSizesWithoutAWarning) {
  const TemporaryDirectory directory;
  directory.writeFile(
      "run_kernel_trace.csv",
      "Kind,Agent_Id,Dispatch_Id,Kernel_Name,Workgroup_Size_X,Workgroup_Size_Y,Workgroup_"
      "Size_Z,Grid_Size_X,Grid_Size_Y,Grid_Size_Z\n"
      "KERNEL_DISPATCH,Agent 1,1,k,16,8,1,512,64,2\n");
  const ReportPtr report = readReport(directory.getPath());
  EXPECT_THAT(report->loadLaunch(0).notices, testing::IsEmpty());
  EXPECT_EQ(getLaunchMetric(report, 0, "Grid_Size"), 65536);
  EXPECT_EQ(getLaunchMetric(report, 0, "Workgroup_Size"), 128);
}

TEST(Inputs, DashReadsStandardInput) {
  const TemporaryDirectory directory;
  const std::string path =
      directory.writeFile("piped", writeReportToString(writeNcuRep, makeDemoLaunches()));
  ASSERT_NE(std::freopen(path.c_str(), "rb", stdin), nullptr);
  const ReportPtr report = readReport("-");
  EXPECT_TRUE(report->files.empty());
  ASSERT_EQ(report->launches.size(), makeDemoLaunches().size());
  EXPECT_EQ(report->loadLaunch(3).durationNs.getNumber(),
            makeDemoLaunches()[3].durationNs.getNumber());
}

TEST(Inputs, DirectoryExpandsToReportsInNaturalOrder) {
  const TemporaryDirectory directory;
  for (const auto* rank : {"rank10", "rank2"}) {
    directory.writeFile(std::string(rank) + "/pmc_perf.csv",
                        writeReportToString(writeAmdWideCsv, makeDemoAmdLaunches()));
  }
  const std::string sysinfo = directory.writeFile("rank2/sysinfo.csv", kWrongSysinfo);
  const std::string log =
      directory.writeFile("job.out", writeReportToString(writeRawCsv, makeDemoLaunches()));
  directory.writeFile("other/notes.txt", "nothing here\n");
  EXPECT_THAT(expandInputs({directory.getPath(), sysinfo}),
              ElementsAre(log, directory.getPath("rank2"), directory.getPath("rank10")));
  EXPECT_THROW(expandInputs({directory.getPath("other")}), InputError);
}

}  // namespace
}  // namespace stallscope
