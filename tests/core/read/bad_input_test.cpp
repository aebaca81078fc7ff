#include <filesystem>
#include <random>

#include "tests/core/read/read_support.h"
#include "tests/support/test_seed.h"

namespace stallscope {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Any exception other than InputError fails the test; sanitizers detect memory errors.
void truncateAndMutate(const std::string& bytes) {
  std::mt19937 random(getTestSeed());
  int silentTruncationCount = 0;
  for (int i = 0; i < 1000; ++i) {
    try {
      if (readText(bytes.substr(0, random() % bytes.size()))->notices.empty())
        ++silentTruncationCount;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), testing::StartsWith("input: "));
    }
    std::string mutated = bytes;
    for (int n = 0; n < 4; ++n) mutated[random() % mutated.size()] = static_cast<char>(random());
    getReadError(mutated);
  }
  EXPECT_EQ(silentTruncationCount, 0);
}

TEST(BadInput, GeneratedReportHandlesTruncationAndMutation) {
  truncateAndMutate(writeReportToString(
      writeNcuRep, std::vector{makeVariedLaunch(makeDemoLaunches()[0], 0, 10)}));
}

TEST(BadInput, RealReportHandlesTruncationAndMutation) {
  SKIP_WITHOUT_REAL_DATA();
  truncateAndMutate(readFileContent(getDataPath("nvidia/vector_add/rtx3060.ncu-rep")));
}

TEST(BadInput, TruncatedFileYieldsItsCompleteLaunches) {
  for (const ReportWriter writer : {writeNcuRep, writeRawCsv, writeDetailsCsv, writeGuiCsv,
                                    writeTerminalText, writeAmdWideCsv}) {
    const std::string content = writeReportToString(writer, makeDemoLaunches());
    const ReportPtr report = readText(content.substr(0, content.size() - 200));
    EXPECT_EQ(report->launches.size(), 9U) << report->format;
    EXPECT_THAT(getNoticeCodes(report->notices), testing::Contains("truncated")) << report->format;
  }
}

TEST(BadInput, LogTruncatedBetweenTablesProducesANotice) {
  const std::string log =
      writeReportToString(writeTerminalText, std::vector{makeDemoLaunches()[0]});
  for (const char* end : {"    Section: Occu", "    OPT   This kernel uses"})
    EXPECT_THAT(getNoticeCodes(readText(log + end)->notices), ElementsAre("truncated")) << end;
  for (const char* end : {"    OPT   A whole sentence.", "done"})
    EXPECT_TRUE(readText(log + end)->notices.empty()) << end;
}

TEST(BadInput, ResultsThatAreNotLaunchesAreCounted) {
  const std::string range("\x02\0\0\0\x28\x06\x02\0\0\0\x08\x01", 12);
  EXPECT_THAT(getNoticeCodes(
                  readText(writeReportToString(writeNcuRep, makeDemoLaunches()) + range)->notices),
              ElementsAre("other_results"));
}

TEST(BadInput, ErrorMessagesNameTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "empty"},
      {"hello\n", "not a profile"},
      {"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"},
      {"NVIDIA Tegra Profiler Report", "Nsight Systems"},
      {"SQLite format 3 CREATE TABLE rocpd_info", "the database is damaged"},
      {"==1== NVPROF is profiling process 1\n", "nvprof"},
      {"==ERROR== ERR_NVGPUCTRPERM - no\n", "not allowed"},
      {"==WARNING== No kernels were profiled.\n", "--launch-skip"},
      {"unit,index,value\ngpc,0,1\n", "line 2: the unit \"gpc\""},
      {"unit,index,value\nsm,0,1,5\n", "more cells"},
      {"ID,Kernel Name,a__b.sum" + std::string(60'000, ',') + "\n", "50000 columns"},
      {"ID,Kernel Name,a__b.sum\n0," + std::string(2 << 20, 'k') + ",1\n", "a field exceeds"},
      {std::string(17 << 20, 'k'), "the line exceeds"}};
  for (const auto& [bytes, cause] : cases) EXPECT_THAT(getReadError(bytes), HasSubstr(cause));
}

TEST(BadInput, ExportWithTooManyMetricsIsRejected) {
  std::string guiExport = "ID,0\nFunction Name,k\n";
  std::string details = "ID,Kernel Name,Metric Name,Metric Value\n";
  for (int i = 0; i <= 200'000; ++i) {
    guiExport += "a__b.sum,1\n";
    details += "0,k,a__" + std::to_string(i) + ".sum,1\n";
  }
  for (const std::string& text : {guiExport, details})
    EXPECT_THAT(getReadError(text), HasSubstr("200000"));
}

TEST(BadInput, FileThatShrinksWhileOpenIsAnError) {
  const TemporaryDirectory directory;
  const std::string path =
      directory.writeFile("größe 1.ncu-rep", writeReportToString(writeNcuRep, makeDemoLaunches()));
  const ReportPtr report = readReport(path);
  std::filesystem::resize_file(path, 100);
  EXPECT_THROW(report->loadLaunch(0), InputError);
}

TEST(BadInput, StopRequestCancels) {
  std::stop_source stop;
  const ReadOptions options{stop.get_token(), [&](double) { stop.request_stop(); }};
  EXPECT_THROW(readText(writeReportToString(writeRawCsv, makeDemoLaunches()), options), Cancelled);
}

}  // namespace
}  // namespace stallscope
