#include <gmock/gmock.h>

#include "tests/cli/cli_test.h"

namespace stallscope {
namespace {

using testing::Not;

TEST_F(Cli, NoSourceOmitsSourceTextFromEveryFormat) {
  for (const std::string format : {"text", "markdown", "html"}) {
    const std::string command = "analyze " + demo + " --launch 0 --format " + format;
    EXPECT_THAT(runCli(command).out, HasSubstr("const float value = in")) << format;
    const std::string output = runCli(command + " --no-source").out;
    EXPECT_THAT(output, Not(HasSubstr("const float value = in"))) << format;
    EXPECT_THAT(output, HasSubstr("kernels.cu:")) << format;
  }
}

TEST_F(Cli, NoSourceOmitsTheChangedLinesOfASeries) {
  for (const std::string format : {"text", "json", "markdown", "html"}) {
    const std::string command = "series " + demo + " --launch 0,3 --format " + format;
    EXPECT_THAT(runCli(command).out, HasSubstr("const float value = in")) << format;
    const Result result = runCli(command + " --no-source");
    EXPECT_EQ(result.exitCode, 0) << result.err;
    EXPECT_THAT(result.out, Not(HasSubstr("const float value = in"))) << format;
  }
}

TEST_F(Cli, HtmlOfAWholeReportOpensOnTheTopKernel) {
  const std::string html = runCli("analyze " + demo + " --format html").out;
  EXPECT_THAT(html, HasSubstr("<h1 id=\"part1\">transpose_naive"));
  EXPECT_THAT(html, HasSubstr("<h1 id=\"part2\">The whole application"));
}

TEST_F(Cli, AmbiguousDecimalMarkNamesItsFlag) {
  directory.writeFile("a.csv", "ID,Kernel Name,gpu__time_duration.sum\n,,us\n0,k,\"1,234\"\n");
  EXPECT_THAT(runCli("list a.csv").err, HasSubstr("Use --decimal point or --decimal comma."));
}

TEST_F(Cli, HtmlHasVerdictThenCardsAndNoRuleIds) {
  const std::string html = runCli("analyze " + demo + " --launch 0 --format html").out;
  EXPECT_THAT(html, testing::ContainsRegex(
                        "<h2>[^<]* bound: [^<]*</h2>\n<p>[^<]*</p>\n<ol class=.cards.>"));
  EXPECT_THAT(html, Not(HasSubstr("uncoalesced_global")));
}

}  // namespace

}  // namespace stallscope
