// Backward compatibility with release 1.0's input and output. See tests/fixtures/release-1.0.
#include <set>
#include <sstream>

#include "tests/cli/cli_test.h"

namespace stallscope {
namespace {

std::vector<std::string> splitOutputLines(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

class FirstRelease : public Cli {
 protected:
  Result runLegacyCommand(const std::string& arguments) const {
    return runShell("OLD='" + fixtures + "'; \"$CLI\" " + arguments);
  }

  const std::string fixtures = getRepositoryPath("tests/fixtures/release-1.0");
};

TEST_F(FirstRelease, EveryCommandAndOptionStillWorks) {
  const std::vector<std::string> commands =
      splitOutputLines(readFileContent(fixtures + "/commands.txt"));
  EXPECT_GT(commands.size(), 40);
  for (const std::string& command : commands) {
    const Result result = runLegacyCommand(command);
    EXPECT_EQ(result.exitCode, 0) << command << '\n' << result.err;
    EXPECT_EQ(result.out.empty(), command.ends_with(".txt")) << command;
  }
}

TEST_F(FirstRelease, EveryJsonFieldIsStillPrintedWithItsType) {
  const std::vector<std::string> lines =
      splitOutputLines(readFileContent(fixtures + "/json_fields.txt"));
  EXPECT_GT(lines.size(), 250);
  std::string command;
  std::set<std::string> printed;
  for (const std::string& line : lines) {
    if (line.starts_with("$ ")) {
      command = line.substr(2);
      const auto fields = splitOutputLines(
          runLegacyCommand(command + " --format json | jq -rf \"$OLD/json_fields.jq\"").out);
      printed = {fields.begin(), fields.end()};
    } else {
      EXPECT_TRUE(printed.contains(line)) << command << " lacks " << line;
    }
  }
}

TEST_F(FirstRelease, UserRulesApplyAllFields) {
  const nlohmann::json launch = runCliJson("analyze " + demo + " --launch 0 --config '" + fixtures +
                                           "/config'")["reports"][0]["launches"][0];
  const auto findEntry = [](const nlohmann::json& list, const char* key, const char* id) {
    const auto found =
        std::find_if(list.begin(), list.end(), [&](const auto& each) { return each[key] == id; });
    return found == list.end() ? nlohmann::json::object() : *found;
  };
  nlohmann::json finding = findEntry(launch["findings"], "rule", "my_rule");
  EXPECT_EQ(finding["text"], "It is 42.0%, which is small.");
  EXPECT_EQ(finding["advice"], "Do this.");
  EXPECT_EQ(finding["caveat"], "Not always.");
  EXPECT_EQ(finding["merged"], nlohmann::json({"my_same_cause"}));
  EXPECT_GT(finding["gain_pct"], 0);
  EXPECT_FALSE(finding["lines"].empty());
  EXPECT_FALSE(findEntry(launch["held_back"], "rule", "my_opposite").empty());
  EXPECT_EQ(findEntry(launch["notices"], "code", "my_check")["text"], "Mine is 42.0%.");
  EXPECT_EQ(findEntry(launch["missing"], "needed_for", "my_need")["text"], "Mine is missing.");
  EXPECT_EQ(findEntry(launch["tree"]["children"], "id", "my_node")["percent"], 42);
  EXPECT_THAT(launch["bound"]["memory_units"].dump(), HasSubstr("my_unit"));
}

TEST_F(FirstRelease, UserTablesGiveTheSameValues) {
  const nlohmann::json tables = runCliJson("table \"$DEMO/amd\" --table 9001,9002,9901 --config '" +
                                           fixtures + "/config'")["tables"];
  ASSERT_EQ(tables.size(), 3);
  std::vector<double> averages;
  for (const int table : {0, 2}) {
    for (const nlohmann::json& row : tables[table]["rows"])
      averages.push_back(row["values"]["Avg"]);
  }
  EXPECT_THAT(averages, testing::Pointwise(testing::DoubleEq(), {3, 5, 25, 50, 7, 11}));
  EXPECT_TRUE(tables[1]["rows"][0]["values"]["Hits"].is_number());
}

}  // namespace
}  // namespace stallscope
