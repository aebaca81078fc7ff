#include <gmock/gmock.h>
#include <string>
#include <vector>

#include "tests/cli/cli_test.h"

namespace stallscope {

TEST_F(Cli, CompilerOutputsNameTheCommandThatMakesACubin) {
  const std::string zeros(64, '\0');
  directory.writeFile("k.o", "\177ELF\2\1\1" + zeros);
  directory.writeFile("k.fatbin", "\x50\xED\x55\xBA" + zeros);
  directory.writeFile("k.ptx", "// Generated\n\n.version 8.4\n.target sm_90a\n.address_size 64\n");
  for (const std::string file : {"k.o", "k.fatbin", "\"$CLI\""})
    EXPECT_THAT(runCli("code " + file).err, HasSubstr("nvcc -cubin")) << file;
  EXPECT_THAT(runCli("code k.ptx").err, HasSubstr("nvcc -cubin -arch=sm_90a k.ptx"));
}

TEST_F(Cli, DirectoryOpensItsCubinsUnlessItHasAReport) {
  for (const std::string name : {"accesses.cubin", "advice.cubin"})
    directory.writeFile("build/" + name,
                        readFileContent(getRepositoryPath("tests/kernels/" + name)));
  EXPECT_EQ(runCliJson("list build")["reports"].size(), 2);
  writeReportCsv("build/a.csv", 10);
  EXPECT_EQ(runCliJson("list build")["reports"].size(), 1);
}

TEST_F(Cli, RuntimeMaskOrShiftGivesNoPattern) {
  const std::string cubin = getRepositoryPath("tests/kernels/runtime_indexes.cubin");
  for (const std::string kernel : {"masked", "shifted", "bounded"}) {
    const nlohmann::json document = runCliJson("code --block 256 " + cubin + " --kernel " + kernel);
    std::vector<std::string> patterns;
    for (const nlohmann::json& instruction :
         document["reports"][0]["launches"][0]["instructions"]) {
      if (!instruction["access"].is_null()) patterns.push_back(instruction["access"]["pattern"]);
    }
    EXPECT_THAT(patterns, testing::ElementsAre("unknown", "contiguous")) << kernel;
  }
}

TEST_F(Cli, StrideThatMayBeOneIsNotRanked) {
  const auto analyzeKernel = [&](const std::string& kernel) {
    return runCliJson("analyze --block 256 " +
                      getRepositoryPath("tests/kernels/runtime_indexes.cubin") + " --kernel " +
                      kernel)["reports"][0]["launches"][0];
  };
  EXPECT_EQ(analyzeKernel("increment")["findings"].size(), 0);
  EXPECT_THAT(analyzeKernel("increment").dump(), HasSubstr("unless argument 3 is 1"));
  EXPECT_EQ(analyzeKernel("row_sums")["findings"][0]["rule"], "uncoalesced_global");
}

TEST_F(Cli, SuggestedCommandsKeepTheClocks) {
  writeReportCsv("a.csv", 10);
  const nlohmann::json missing =
      runCliJson("analyze a.csv")["reports"][0]["launches"][0]["missing"];
  ASSERT_FALSE(missing.empty());
  for (const nlohmann::json& entry : missing)
    EXPECT_THAT(entry["command"].get<std::string>(), HasSubstr("--clock-control none"));
  EXPECT_THAT(runCli("run \"$DEMO/demo-run.json\" --format json").out,
              HasSubstr("--clock-control none"));
}

TEST_F(Cli, ReadsTheNvtxRangesOfARealReport) {
  SKIP_WITHOUT_REAL_DATA();
  const nlohmann::json launches = runCliJson(
      "list --origins " + getDataPath("kernels/nvtx.ncu-rep.zst"))["reports"][0]["launches"];
  EXPECT_EQ(launches[0]["range"], "run_test / init_data");
  EXPECT_EQ(launches[2]["range"], "run_test / check_results");
}

}  // namespace stallscope
