#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/analysis/compare/compare.h"
#include "core/base/errors.h"
#include "core/base/utf8.h"
#include "core/export/csv/launch_csv.h"
#include "core/export/file/output_file.h"
#include "core/export/html/escape.h"
#include "core/export/html/html_page.h"
#include "core/export/json/json_launch.h"
#include "core/export/json/json_writer.h"
#include "core/export/markdown/markdown_page.h"
#include "core/export/svg/bars_svg.h"
#include "core/presentation/content/analysis_content.h"
#include "core/presentation/content/comparison_content.h"
#include "core/presentation/content/table_content.h"
#include "core/presentation/content/tree_lines.h"
#include "tests/support/property_testing.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

Launch makeLaunchWithMarkupText() {
  Launch launch = makeNvidiaLaunch({{getStallCounterName("wait"), 100}});
  launch.kernel = "=cmd|<script>\"a\" & `b`\x1b[2J";
  setCode(launch, SourceProfile{{{"<script>.cu", std::make_shared<const std::string>(
                                                     "if (a < b && c) <script> | x")}},
                                {"wait"},
                                {{.position = {0, 1}, .samples = 9, .reasonSamples = {9}}}});
  return launch;
}

}  // namespace

TEST(Export, ReportTextIsEscaped) {
  const Launch launch = makeLaunchWithMarkupText();
  const Analysis analysis = analyzeTestLaunch(launch);
  const Report report = makeInMemoryReport("", "", {launch});
  const Comparison comparison =
      compareLaunches({report, launch}, {report, launch}, getBuiltinConfig());
  const auto renderPage = [&](const std::unique_ptr<DocumentPage>& page) {
    addAnalysis(*page, {"f", analysis});
    addComparison(*page, comparison);
    return page->finish();
  };
  for (const std::string& markup :
       {renderPage(makeHtmlPage()), renderBarsSvg(buildBarLines(analysis.tree.value(), false))}) {
    EXPECT_THAT(markup, testing::Not(testing::AnyOf(testing::HasSubstr("<script>"),
                                                    testing::HasSubstr("\x1b"))));
  }
  EXPECT_THAT(renderPage(makeHtmlPage()), testing::HasSubstr("a &lt; b &amp;&amp; c"));
  EXPECT_THAT(renderPage(makeMarkdownPage()), testing::HasSubstr("&lt;script&gt; \\| x |"));
  std::string csv;
  appendLaunchCsv(csv, report, 0);
  EXPECT_THAT(csv, testing::StartsWith(",0,\"'=cmd|<script>\"\"a\"\" &"));
}

TEST(Export, AnyBytesGiveValidJson) {
  EXPECT_TRUE(rc::check([](const std::string& bytes, double number) {
    std::string out;
    JsonWriter(out).open('[').writeString(bytes).writeNumber(number).close(']');
    const auto parsed = nlohmann::json::parse(out);
    RC_ASSERT(parsed[0].get<std::string>() == toPrintable(bytes));
    RC_ASSERT(parsed[1].get<double>() == number);
  }));
}

TEST(Export, WhatWasNotMeasuredIsNull) {
  std::string out;
  JsonWriter json(out);
  writeAnalysis(json, analyzeTestLaunch(Launch{.kernel = "k"}));
  const auto launch = nlohmann::json::parse(out);
  for (const char* path :
       {"/duration_ns", "/device", "/tree", "/bound/compute_pct", "/bound/unit"}) {
    EXPECT_TRUE(launch.at(nlohmann::json::json_pointer(path)).is_null()) << path;
  }
}

TEST(OutputFile, LeavesTheOldFileIntactUntilCommitted) {
  const TemporaryDirectory directory;
  const std::string path = directory.writeFile("out.txt", "old");
  OutputFile{path}.write("abandoned");
  EXPECT_EQ(readFileContent(path), "old");
  writeFileAtomically(path, "new");
  EXPECT_EQ(readFileContent(path), "new");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(directory.getPath()), {}), 1);
  EXPECT_THROW(writeFileAtomically(directory.getPath("no/such/folder"), ""), InputError);
}

}  // namespace stallscope
