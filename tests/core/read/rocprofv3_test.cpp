#include <sqlite3.h>

#include <filesystem>
#include <sstream>

#include "core/read/expand_inputs.h"
#include "tests/core/read/read_support.h"
#include "tests/support/amd_code_writers.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string makeToolJson(std::size_t samples, const std::string& counter = "") {
  std::ostringstream out;
  writeToolJson(out, samples, 3, counter);
  return out.str();
}

std::string getFileReadError(const std::string& path) {
  try {
    readReport(path);
  } catch (const InputError& error) {
    return error.what();
  }
  return {};
}

double sumSampleColumn(const Launch& launch, std::string_view column) {
  return (*launch.samples)[column].computeTotal();
}

TEST(Rocprofv3, DatabaseAndJsonGiveTheSameDispatches) {
  const TemporaryDirectory directory;
  runSql(directory.getPath("a.db"), makeRocpdSql("FETCH_SIZE"));
  for (const std::string& path :
       {directory.getPath("a.db"), directory.writeFile("a.json", makeToolJson(0, "FETCH_SIZE"))}) {
    const ReportPtr report = readReport(path, {.decimalMark = DecimalMark::Comma});
    ASSERT_EQ(report->launches.size(), 2);
    EXPECT_THAT(report->notices, testing::IsEmpty());
    EXPECT_EQ(report->getKernelName(1), kTracedKernel);
    EXPECT_EQ(report->launches[1].durationNs.getNumber(), 40'000);
    EXPECT_EQ(getLaunchMetric(report, 1, "FETCH_SIZE"), 2.5);
    EXPECT_EQ(getLaunchMetric(report, 1, "Grid_Size"), 32768);
    EXPECT_EQ(getLaunchMetric(report, 1, "Arch_VGPR"), 24);
    EXPECT_TRUE(std::isnan(getLaunchMetric(report, 1, "SGPR")));
    EXPECT_DOUBLE_EQ(getLaunchMetric(report, 1, "$hbm_bw"), 5324.8);
  }
}

TEST(Rocprofv3, DatabasesOfPassesAreJoined) {
  const TemporaryDirectory directory;
  runSql(directory.writeFile("pmc_1/host/7_results.db", ""), makeRocpdSql("TCC_HIT_sum"));
  runSql(directory.writeFile("pmc_2/host/8_results.db", ""), makeRocpdSql("TCC_MISS_sum"));
  const ReportPtr report = readReport(directory.getPath());
  ASSERT_EQ(report->launches.size(), 2);
  EXPECT_EQ(getLaunchMetric(report, 0, "TCC_HIT_sum") + getLaunchMetric(report, 0, "TCC_MISS_sum"),
            5);
}

TEST(Rocprofv3, ReadingDatabaseCreatesNoSidecarFile) {
  const TemporaryDirectory directory;
  const std::string path = directory.getPath("a?b.db");
  runSql(path, makeRocpdSql() + "PRAGMA journal_mode = WAL;");
  const std::string before = readFileContent(path);
  EXPECT_EQ(readReport(path)->format, "rocpd");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(directory.getPath()), {}), 1);
  EXPECT_EQ(readFileContent(path), before);
  EXPECT_EQ(readText(before)->launches.size(), 2);
}

TEST(Rocprofv3, InvalidDatabaseErrorsNameTheCause) {
  const TemporaryDirectory directory;
  const std::string path = directory.getPath("good.db");
  runSql(path, makeRocpdSql());
  EXPECT_THAT(getReadError(readFileContent(path).substr(0, 1100)), HasSubstr("damaged"));
  sqlite3* writer = nullptr;
  sqlite3_open(path.c_str(), &writer);
  sqlite3_exec(writer, "BEGIN EXCLUSIVE", nullptr, nullptr, nullptr);
  EXPECT_THAT(getFileReadError(path), HasSubstr("locked"));
  sqlite3_close(writer);
  const auto makeKernelsViewSql = [](const std::string& columns) {
    return "CREATE TABLE rocpd_info_agent(i); INSERT INTO rocpd_info_agent VALUES (0), (1), (2), "
           "(3), (4), (5), (6), (7), (8), (9); "
           "CREATE VIEW n AS SELECT i FROM rocpd_info_agent; CREATE VIEW kernels AS SELECT " +
           columns + " FROM n h, n g, n f, n e, n d, n c, n b, n a";
  };
  const std::pair<std::string, std::string> cases[] = {
      {"CREATE TABLE KERN(a)", "results.csv"},
      {"CREATE TABLE StringIds(a)", "Nsight Systems"},
      {"CREATE TABLE cats(a)", "not a profile"},
      {makeRocpdSql() + "DELETE FROM kernels", "holds no dispatch"},
      {"CREATE TABLE rocpd_info_agent(a); CREATE VIEW kernels AS WITH RECURSIVE n(i) AS (SELECT 1 "
       "UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n",
       "recursive"},
      {makeKernelsViewSql("length(randomblob(9))"), "makes up data"},
      {makeKernelsViewSql("printf('%5000d', 1) || printf('%5000d', 1)"),
       "larger than the database"},
      {makeKernelsViewSql("1 AS dispatch_id, printf('%5000d', a.i * 100 + b.i * 10 + c.i) AS guid"),
       "names of more than"},
      {makeKernelsViewSql("max(a.i + b.i + c.i + d.i + e.i + f.i + g.i + h.i)"),
       "steps for each byte"}};
  for (const auto& [sql, cause] : cases) {
    runSql(directory.writeFile("other.db", ""), sql);
    EXPECT_THAT(getFileReadError(directory.getPath("other.db")), HasSubstr(cause));
  }
}

TEST(Rocprofv3, InvalidJsonErrorsNameTheCause) {
  EXPECT_THAT(getReadError(makeToolJson(4).substr(0, 2000)),
              HasSubstr("byte 2000: the JSON is cut short"));
  EXPECT_THAT(getReadError(R"({"rocprofiler-sdk-tool":)" + std::string(100'000, '[')),
              HasSubstr("nested deeper"));
  EXPECT_THAT(getReadError(R"({"rocprofiler-sdk-tool":[{"agents":[]}]})"),
              HasSubstr("holds no dispatch"));
  EXPECT_THAT(getReadError(R"({"code":[["s_nop 0",1]],"header":"ISA, Hit"})"),
              HasSubstr("needs the columns"));
  EXPECT_THAT(getReadError(R"({"code":[["s_nop 0",-1]],"header":"ISA,Vaddr,Hit,Latency,Stall"})"),
              HasSubstr("code[0]"));
}

TEST(Rocprofv3, JsonStringsMaySpanReadChunks) {
  const std::string tail(700'000, 'x');
  const Launch launch = readText(R"({"code":[["s_nop \"0\" )" + tail + R"(", 0,1 ,2,)" + "\n\t" +
                                 R"(0]],"header":"ISA,Vaddr,Hit,Latency,Stall"})")
                            ->loadLaunch(0);
  EXPECT_TRUE(launch.program->texts.at(0) == "s_nop \"0\" " + tail);
  EXPECT_EQ(launch.kernel, "(unnamed)");
}

TEST(Rocprofv3, BothFormsOfATraceGiveTheSameCode) {
  for (const std::string& text :
       {makeTraceStatisticsCsv(makeDemoTrace()), makeTraceCodeJson(makeDemoTrace())}) {
    const Launch launch = readText(text)->loadLaunch(0);
    EXPECT_EQ(launch.kernel, kTracedKernel);
    EXPECT_EQ(launch.program->getCodeLocation(4, false).line, 7);
    EXPECT_EQ(launch.program->rows.at(4).offset, 16);
    EXPECT_EQ(sumSampleColumn(launch, "samples"), 284'000);
    EXPECT_EQ(sumSampleColumn(launch, "stall.waitcnt"), 271'600);
    EXPECT_EQ(sumSampleColumn(launch, "stall.memory_queue"), 12'000);
  }
}

TEST(Rocprofv3, TraceDirectoryYieldsBusyTimesAndOnlyItsSourceSnapshots) {
  const TemporaryDirectory directory;
  const std::string statistics = directory.writeFile("stats_ui_output_agent_7_dispatch_2.csv",
                                                     makeTraceStatisticsCsv(makeDemoTrace()));
  const std::string ui = "ui_output_agent_7_dispatch_2/";
  const std::string code =
      directory.writeFile(ui + "code.json", makeTraceCodeJson(makeDemoTrace()));
  const std::string occupancy = directory.writeFile(ui + "occupancy.json", makeDemoOccupancyJson());
  directory.writeFile(ui + "source_0_gather.hip", "the source\n");
  directory.writeFile(ui + "snapshots.json",
                      R"({"/":{"synthetic":{"gather.hip":"source_0_gather.hip"}}})");
  EXPECT_THAT(expandInputs({directory.getPath(), occupancy}), ElementsAre(code));
  for (const std::string& path : {statistics, code}) {
    Launch launch = readReport(path)->loadLaunch(0);
    EXPECT_EQ(launch.targetLaunchId, 2);
    ASSERT_EQ(launch.perUnit[HardwareUnit::Sm].size(), 8);
    EXPECT_EQ(launch.perUnit[HardwareUnit::Sm][0], 8000);
    EXPECT_EQ(launch.perUnit[HardwareUnit::Sm][7], 15'000);
    EXPECT_THAT(launch.program->files.at(0).text, testing::Pointee(std::string("the source\n")));
  }
  directory.writeFile("source_secret", "no\n");
  directory.writeFile(ui + "snapshots.json",
                      R"({"/":{"synthetic":{"gather.hip":"../source_secret"}}})");
  directory.writeFile(ui + "occupancy.json", "{");
  const ReportPtr damaged = readReport(code);
  EXPECT_EQ(damaged->loadLaunch(0).program->files.at(0).text, nullptr);
  EXPECT_THAT(getNoticeCodes(damaged->notices), ElementsAre("skipped_input"));
}

TEST(Rocprofv3, SampledCodeJsonGivesReasons) {
  const Launch launch =
      readText(R"({"code":[["s_barrier","a.h:2 -> k.hip:9",0,0,0,0,3,5,[0,1,0,0,0,4,0,0,0,0]]],
      "header":["ISA","Source","Vaddr","Hit","Latency","Stall","PC_Issued","PC_Stalled","Stall_Reasons"]})")
          ->loadLaunch(0);
  EXPECT_EQ(sumSampleColumn(launch, "samples"), 8);
  EXPECT_EQ(sumSampleColumn(launch, "stall.barrier"), 4);
  EXPECT_FALSE((*launch.samples)[sample_column::kExecuted].isCollected());
  EXPECT_EQ(launch.program->getCodeLocation(0, true).line, 9);
}

TEST(Rocprofv3, SampleCsvTakesKernelsFromTheTraceAndNoStallFromWhatIssued) {
  const TemporaryDirectory directory;
  const std::string samples = directory.writeFile(
      "9_pc_sampling_stochastic.csv",
      "Dispatch_Id,Instruction,Instruction_Comment,Wave_Issued_Instruction,Stall_Reason\n"
      "1,s_waitcnt vmcnt(0),k.hip:3,0,X_REASON_WAITCNT\n2,s_waitcnt "
      "vmcnt(0),k.hip:3,0,X_REASON_WAITCNT\n"
      "2,\"v_mov_b32 v0, v1\",,1,X_REASON_OTHER_WAIT\n3,s_barrier,,0,X_REASON_BARRIER_WAIT\n");
  EXPECT_EQ(readReport(samples)->launches.size(), 1);
  directory.writeFile("9_kernel_trace.csv",
                      "Dispatch_Id,Agent_Id,Kernel_Name\n1,1,a\n2,1,a\n3,1,b\n");
  const ReportPtr report = readReport(samples);
  EXPECT_THAT(report->kernels, ElementsAre("a", "b"));
  EXPECT_EQ(sumSampleColumn(report->loadLaunch(0), "samples"), 3);
  EXPECT_THAT(report->loadLaunch(0).samples->getReasons(), ElementsAre("waitcnt"));
}

TEST(Rocprofv3, RowsWithoutTheirKeyCountAsDamaged) {
  const std::string trace = "Vaddr,Instruction,Hitcount,Latency,Stall\n";
  const std::string samples = "Dispatch_Id,Instruction,Instruction_Comment\n";
  for (const auto& [header, good, bad] :
       {std::tuple(trace, "0,s_endpgm,1,4,0\n", "2x080,s_nop 0,1,4,0\n"),
        std::tuple(samples, "1,s_endpgm,\n", ",s_nop 0,\n")}) {
    const std::string text = fmt::format("{0}{1},,\na log line\n{0}", header, good);
    EXPECT_THAT(readText(text)->notices, testing::IsEmpty());
    EXPECT_THAT(getNoticeCodes(readText(text + bad)->notices), ElementsAre("damaged"));
  }
}

TEST(Rocprofv3, SampleCsvNamesTheColumnThatItLacks) {
  EXPECT_THAT(getReadError("Sample_Timestamp,Instruction\n1,s_nop 0\n"),
              HasSubstr("column Dispatch_Id"));
  EXPECT_THAT(getReadError("Sample_Timestamp,Dispatch_Id\n1,1\n"), HasSubstr("column Instruction"));
  EXPECT_THAT(
      getReadError(
          "Sample_Timestamp,Dispatch_Id,Instruction,Wave_Issued_Instruction\n1,1,s_nop 0,0\n"),
      HasSubstr("column Stall_Reason"));
}

TEST(Rocprofv3, SampleJsonGivesAddressesAndUnits) {
  Launch launch = readText(makeToolJson(608))->loadLaunch(0);
  EXPECT_EQ(launch.kernel, kTracedKernel);
  EXPECT_EQ(launch.durationNs.getNumber(), 30'000);
  EXPECT_EQ(launch.program->rows.at(2).offset, 4104);
  EXPECT_EQ(sumSampleColumn(launch, "stall.waitcnt"), 456);
  EXPECT_EQ(launch.perUnit[HardwareUnit::Sm].size(), 304);
  EXPECT_EQ(launch.perUnit[HardwareUnit::Sm][303], 2);
}

TEST(Rocprofv3, DirectoryYieldsEachRunOnce) {
  const TemporaryDirectory directory;
  runSql(directory.getPath("7_results.db"), makeRocpdSql("SQ_WAVES"));
  directory.writeFile("7_results.json", makeToolJson(0, "SQ_WAVES"));
  const std::string counters = directory.writeFile(
      "7_counter_collection.csv", "Dispatch_Id,Agent_Id,Kernel_Name,SQ_WAVES\n1,1,k,4\n");
  directory.writeFile("w/pmc_perf.csv", "Dispatch_Id,Kernel_Name,SQ_WAVES\n1,k,4\n");
  const std::string samples = directory.writeFile("w/8_ps_file_results.json", makeToolJson(4));
  EXPECT_THAT(expandInputs({directory.getPath()}),
              ElementsAre(counters, directory.getPath("w"), samples));
  EXPECT_EQ(readReport(directory.getPath("w"))->format, "rocprof-compute");
  EXPECT_EQ(readReport(samples)->content, ReportContent::SourceOnly);
}

}  // namespace
}  // namespace stallscope
