#include "tests/cli/cli_test.h"

namespace stallscope {
namespace {

TEST_F(Cli, SeriesFollowsTheOrderGivenWhateverTheNames) {
  writeReportCsv("b.csv", 600, "first(int)");
  writeReportCsv("a.csv", 200, "second(int)");
  writeReportCsv("c.csv", 100);
  const auto steps = runCliJson("series b.csv a.csv c.csv --table raw")["steps"];
  EXPECT_TRUE(steps[0]["speedup"].is_null());
  EXPECT_EQ(steps[1]["speedup"], 3);
  EXPECT_EQ(steps[2]["total_speedup"], 6);
  EXPECT_THAT(runCli("series b.csv a.csv --format csv --table raw").out,
              HasSubstr("gpu__time_duration.sum,2,200000,ns"));
  EXPECT_THAT(runCli("series a.csv").err, HasSubstr("needs two launches"));
  EXPECT_THAT(runCli("series a.csv b.csv --table 4711").err, HasSubstr("no such table"));
  EXPECT_EQ(runCli("series a.csv b.csv -o b.csv").exitCode, 2);
}

TEST_F(Cli, SeriesTakesLaunchesOfOneFile) {
  for (const std::string& arguments : {demo + ":3 " + demo + ":0", demo + " --launch 3,0"}) {
    const auto steps = runCliJson("series " + arguments)["steps"];
    ASSERT_EQ(steps.size(), 2);
    EXPECT_EQ(steps[0]["launch"], 3);
    EXPECT_EQ(steps[1]["launch"], 0);
  }
  EXPECT_EQ(runCliJson("series " + demo)["steps"].size(), 5);
}

TEST_F(Cli, RunAttachesProfilesAndWeighsTheirFindings) {
  const std::string trace = "\"$DEMO/demo-run.json\"";
  const auto runJson = runCliJson("run " + trace + " --with " + demo)["runs"][0];
  ASSERT_EQ(runJson["kernels"].size(), 4);
  for (const auto& kernel : runJson["kernels"]) {
    const bool isUnprofiled =
        kernel["kernel"].get<std::string>().find("add_bias") != std::string::npos;
    EXPECT_EQ(kernel["profiled"].is_null(), isUnprofiled);
    EXPECT_EQ(kernel["command"].is_string(), isUnprofiled);
  }
  EXPECT_EQ(runCliJson("analyze " + demo + " --run " + trace)["reports"][0]["application_findings"],
            runJson["application_findings"]);
  EXPECT_EQ(runCliJson("run " + trace + " --with " + demo +
                       " --attach 3=5")["runs"][0]["kernels"][3]["profiled"]["launch"],
            5);
  EXPECT_THAT(runCli("run " + trace + " --with " + demo + " --attach 9=5").err,
              HasSubstr("has 4 kernels"));
  EXPECT_THAT(runCli("run " + demo).err, HasSubstr("goes after --with"));
  EXPECT_THAT(runCli("analyze " + trace).err, HasSubstr("stallscope-cli run"));
}

TEST_F(Cli, WhatASummaryDidNotMeasureIsNull) {
  directory.writeFile("sum.csv", "Total Time (ns),Instances,Name\n300,3,k\n");
  const auto summary = runCliJson("run sum.csv")["runs"][0];
  for (const char* key : {"span_ns", "busy_ns", "copy_ns"})
    EXPECT_TRUE(summary[key].is_null()) << key;
  EXPECT_EQ(summary["kernel_ns"], 300);
  EXPECT_EQ(runCli("run sum.csv -o sum.csv").exitCode, 2);
}

TEST_F(Cli, SelectsAndListsByOrigin) {
  directory.writeFile("a.csv",
                      "ID,Process ID,Kernel "
                      "Name,Stream,launch__grid_size\n,,,,\n0,5,k,7,1\n1,5,k,17,1\n2,6,k,7,1\n");
  const auto launches =
      runCliJson("list a.csv --origins --stream 7 --process 6")["reports"][0]["launches"];
  ASSERT_EQ(launches.size(), 1);
  EXPECT_EQ(launches[0]["index"], 2);
  EXPECT_TRUE(launches[0]["range"].is_null());
}

TEST_F(Cli, AKernelGetsOneSummaryUnlessEachLaunchIsAsked) {
  const auto countStallTrees = [&](const std::string& flag) {
    return runCli("analyze " + demo + " --kernel relax " + flag + " | grep -c '^Stall tree'").out;
  };
  EXPECT_EQ(countStallTrees(""), "1\n");
  EXPECT_EQ(countStallTrees("--each"), "4\n");
  EXPECT_EQ(runCliJson("analyze " + demo + " --kernel relax")["reports"][0]["launches"].size(), 4);
}

}  // namespace
}  // namespace stallscope
