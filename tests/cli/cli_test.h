#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "tests/support/test_files.h"

namespace stallscope {

using testing::HasSubstr;

class Cli : public testing::Test {
 protected:
  struct Result {
    int exitCode = 0;
    std::string out;
    std::string err;
  };

  /// Runs `script` in `directory`. $CLI is the executable, and $DEMO is the demo directory.
  Result runShell(const std::string& script) const {
    const std::string command = fmt::format(
        "cd '{0}' && export DEMO='{1}' XDG_CONFIG_HOME='{0}' XDG_DATA_HOME='{0}' CLI='{2}' && "
        "({3}) >out 2>err; echo $? >code",
        directory.getPath(), getRepositoryPath("resources/demo"), STALLSCOPE_CLI, script);
    // NOLINTNEXTLINE(bugprone-command-processor): the test's own script needs a shell.
    EXPECT_EQ(std::system(command.c_str()), 0);
    return {std::stoi(readFileContent(directory.getPath("code"))),
            readFileContent(directory.getPath("out")), readFileContent(directory.getPath("err"))};
  }

  Result runCli(const std::string& arguments, const std::string& environment = "") const {
    return runShell(environment + " \"$CLI\" " + arguments);
  }

  nlohmann::json runCliJson(const std::string& arguments) const {
    const Result result = runCli(arguments + " --format json");
    EXPECT_EQ(result.exitCode, 0) << result.err;
    return nlohmann::json::parse(result.out);
  }

  void writeReportCsv(const std::string& name, int microseconds,
                      const std::string& kernel = "step(int)") const {
    directory.writeFile(
        name, fmt::format("ID,Kernel Name,gpu__time_duration.sum,smsp__pcsamp_sample_count\n"
                          ",,us,\n0,\"{}\",{},30\n",
                          kernel, microseconds));
  }

  TemporaryDirectory directory;
  const std::string demo = "\"$DEMO/demo.ncu-rep\"";
};

}  // namespace stallscope
