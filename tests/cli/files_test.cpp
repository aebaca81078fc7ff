// Tests which files the program reads, writes and leaves unmodified.
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "core/export/file/output_file.h"
#include "tests/cli/cli_test.h"
#include "tests/support/demo_launches.h"
#include "tests/support/report_writers.h"

namespace stallscope {

namespace fs = std::filesystem;
using testing::Not;

TEST_F(Cli, NeverWritesToItsStandardInputOrToAReadOnlyFile) {
  writeReportCsv("a.csv", 10);
  const std::string content = readFileContent(directory.getPath("a.csv"));
  EXPECT_THAT(runCli("list - -o a.csv <a.csv").err, HasSubstr("a.csv: is an input"));
  EXPECT_EQ(readFileContent(directory.getPath("a.csv")), content);
  fs::permissions(directory.writeFile("kept.txt", "old"), fs::perms::owner_read);
  const Result result = runCli("list a.csv -o kept.txt");
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("kept.txt: is read-only"));
  EXPECT_EQ(readFileContent(directory.getPath("kept.txt")), "old");
}

TEST(OutputDeathTest, AnInterruptLeavesNoTemporaryFile) {
  const TemporaryDirectory directory;
  const auto interruptWrite = [&directory](int signal) {
    std::signal(signal, SIG_DFL);
    removeUnfinishedOutputsOnSignals();
    OutputFile file(directory.getPath("out.txt"));
    file.write("half");
    if (!fs::is_empty(directory.getPath())) std::raise(signal);
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    EXPECT_EXIT(interruptWrite(signal), testing::KilledBySignal(signal), "");
    EXPECT_TRUE(fs::is_empty(directory.getPath()));
  }
}

TEST_F(Cli, AFullDiskIsNamedAndLeavesTheOldFile) {
  for (const std::string target : {"-o /dev/full", ">/dev/full"}) {
    const Result result = runCli("metrics --format csv " + demo + " " + target);
    EXPECT_EQ(result.exitCode, 2);
    EXPECT_THAT(result.err, HasSubstr("cannot be written: No space left on device"));
  }
  directory.writeFile("quota/out.csv", "old");
  EXPECT_THAT(runShell("ulimit -f 1; \"$CLI\" metrics --format csv -o quota/out.csv " + demo).err,
              HasSubstr("out.csv: cannot be written: File too large"));
  EXPECT_EQ(runShell("ls -A quota; cat quota/out.csv").out, "out.csv\nold");
}

TEST_F(Cli, DirectoryYieldsValidReportsAndNoticesForInvalidEntries) {
  writeReportCsv("ranks/0.csv", 10);
  writeReportCsv("elsewhere/1.csv", 10);
  writeReportCsv("ranks/locked/2.csv", 10);
  directory.writeFile("ranks/3.csv", "");
  directory.writeFile("ranks/4.ncu-rep", "not a report");
  directory.writeFile("ranks/job.log", "");
  fs::create_directory_symlink("../elsewhere", directory.getPath("ranks/linked"));
  fs::create_directory_symlink(".", directory.getPath("ranks/circle"));
  fs::create_symlink("gone.csv", directory.getPath("ranks/5.csv"));
  fs::permissions(directory.getPath("ranks/locked"), fs::perms::none);
  const bool locked =
      access(directory.getPath("ranks/locked").c_str(), R_OK) != 0;  // Not for root.
  const nlohmann::json reports = runCliJson("list ranks")["reports"];
  fs::permissions(directory.getPath("ranks/locked"), fs::perms::owner_all);

  ASSERT_EQ(reports.size(), locked ? 2 : 3);
  EXPECT_EQ(reports[1]["path"], "ranks/linked/1.csv");
  EXPECT_EQ(reports[0]["notices"].size(), locked ? 4 : 3);
  for (const char* name : {"ranks/3.csv: ", "ranks/4.ncu-rep: ", "ranks/5.csv: "})
    EXPECT_THAT(readFileContent(directory.getPath("err")), HasSubstr(name));
  EXPECT_EQ(runCli("list ranks/0.csv ranks/4.ncu-rep").exitCode, 2);
}

TEST_F(Cli, GateRejectsReportWithMissingKernels) {
  const std::string completeCsv =
      "ID,Kernel Name,gpu__time_duration.sum,launch__grid_size\n,,us,\n0,\"first()\",10,4\n";
  directory.writeFile("before.csv", completeCsv + "1,\"second()\",10,4\n");
  directory.writeFile("cut.csv", completeCsv + "1,\"sec");
  directory.writeFile("ended.csv", completeCsv);
  const std::string gate = " --fail-if 'speedup < 0.9'";
  for (const std::string after : {"cut.csv", "ended.csv"}) {
    const Result result = runCli("compare before.csv " + after + gate);
    EXPECT_EQ(result.exitCode, 2);
    EXPECT_THAT(result.err, HasSubstr("--fail-if: " + after));
    EXPECT_EQ(runCli("compare before.csv " + after + gate + " --kernel first").exitCode, 0);
    EXPECT_EQ(runCli("compare before.csv " + after).exitCode, 0);
  }
  EXPECT_EQ(runCli("compare ended.csv before.csv" + gate).exitCode, 0);
}

TEST_F(Cli, ExportIncludesOnlyFilesUnderASourceRoot) {
  std::string text;
  for (int line = 0; line < 200; ++line) text += "private words\n";
  directory.writeFile(
      "run.ncu-rep",
      writeReportToString(writeNcuRep, std::vector{makeLaunchWithSourceFile(
                                           {.path = directory.writeFile("home/k.cu", text)})}));
  fs::create_directory(directory.getPath("project"));
  fs::create_symlink("../home/k.cu", directory.getPath("project/k.cu"));
  for (const std::string format : {"text", "markdown", "html"}) {
    const std::string command = "analyze run.ncu-rep --format " + format;
    EXPECT_THAT(runCli(command).out, testing::AllOf(HasSubstr("k.cu:"), Not(HasSubstr("private"))));
    EXPECT_THAT(runCli(command + " --source-root project").out, Not(HasSubstr("private")));
    EXPECT_THAT(runCli(command + " --source-root home").out, HasSubstr("private words"));
  }
}

}  // namespace stallscope
