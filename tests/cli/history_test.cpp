#include <filesystem>

#include "core/history/history.h"
#include "core/read/read_report.h"
#include "tests/cli/cli_test.h"

namespace stallscope {
namespace {

TEST_F(Cli, HistoryListsTheMeasurementsOfOnePathOrOfAll) {
  EXPECT_EQ(runCliJson("history").dump(), R"({"measurements":[],"schema":1})");
  EXPECT_FALSE(std::filesystem::exists(directory.getPath("stallscope")));
  History history(directory.getPath("stallscope/history.sqlite"));
  for (const auto& [name, microseconds] : {std::pair("a.csv", 8), {"a.csv", 4}, {"b.csv", 2}}) {
    writeReportCsv(name, microseconds);
    history.recordReport(makeListedReport(readReport(directory.getPath(name))),
                         std::to_string(microseconds));
  }
  history.setNameAndNote(history.getSteps().at(1).id, "tiled", "");
  EXPECT_EQ(runCliJson("history")["measurements"].size(), 3);
  const nlohmann::json measurements = runCliJson("history ./a.csv")["measurements"];
  ASSERT_EQ(measurements.size(), 2);
  EXPECT_EQ(measurements[0]["duration_ns"].get<double>(), 8000);
  EXPECT_EQ(measurements[1]["path"].get<std::string>(), directory.getPath("a.csv"));
  EXPECT_EQ(measurements[1]["kernel"].get<std::string>(), "step(int)");
  EXPECT_EQ(measurements[1]["name"].get<std::string>(), "tiled");
  EXPECT_THAT(runCli("history a.csv").out, testing::ContainsRegex("Z +0 +4 µs +step +tiled"));
  EXPECT_EQ(runCli("history -o stallscope/history.sqlite").exitCode, 2);
}

TEST_F(Cli, HistoryReportsADamagedStore) {
  directory.writeFile("stallscope/history.sqlite", std::string(5000, 'x'));
  const Result result = runCli("history");
  EXPECT_EQ(result.exitCode, 2);
  EXPECT_THAT(result.err, HasSubstr("history.sqlite: the history cannot be used"));
}

}  // namespace
}  // namespace stallscope
