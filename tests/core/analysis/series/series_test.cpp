#include "core/analysis/series/series.h"

#include <gmock/gmock.h>

#include "core/analysis/series/step_tables.h"
#include "core/presentation/content/series_content.h"
#include "core/read/read_report.h"
#include "tests/support/demo_launches.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/property_testing.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using testing::Contains;
using testing::Field;

std::vector<SeriesLaunch> makeSeriesSteps(const std::vector<Launch>& launches) {
  const auto report = std::make_shared<const Report>(makeInMemoryReport("steps", "", launches));
  std::vector<SeriesLaunch> steps;
  steps.reserve(launches.size());
  for (std::size_t i = 0; i < launches.size(); ++i)
    steps.push_back({report, std::make_shared<const Launch>(report->loadLaunch(i))});
  return steps;
}

Series buildRealSeries(const std::vector<std::string>& files) {
  std::vector<SeriesLaunch> steps;
  for (const std::string& file : files) {
    const ReportPtr report =
        readReport(getDataPath(file.ends_with(".zst") ? file : "nvidia/" + file + ".ncu-rep"));
    steps.push_back({report, std::make_shared<const Launch>(report->loadLaunch(0))});
  }
  return buildSeries(steps, Config());
}

const FindingTrack& findFindingTrack(const Series& series, const std::string& rule) {
  return series.findings.at(std::ranges::find(series.findings, rule, &FindingTrack::rule) -
                            series.findings.begin());
}

Launch makeLaunchWithSourceText(const std::string& text) {
  Program program{.files = {{"k.cu", std::make_shared<const std::string>(text)}},
                  .rows = {{0, 0, {0, 1}}}};
  return {.kernel = "k", .program = std::make_shared<const Program>(std::move(program))};
}

TEST(Series, TracksFindingTrendAndEstimatedGain) {
  const std::vector<Launch> demo = makeDemoLaunches();
  const Series series = buildSeries(makeSeriesSteps({demo[0], demo[3], demo[0]}), Config());
  const Finding& first = series.steps[0].analysis.findings.at(0);
  const std::vector<FindingState>& states = findFindingTrack(series, first.rule).steps;
  EXPECT_EQ(states[0].trend, Trend::Present);
  EXPECT_EQ(states[1].trend, Trend::Resolved);
  EXPECT_EQ(states[2].trend, Trend::New);
  EXPECT_EQ(series.steps[1].expected.value().rule, first.rule);
  EXPECT_TRUE(series.steps[1].expected.value().addressed);
  EXPECT_DOUBLE_EQ(series.steps[1].speedup.getNumber(),
                   (demo[0].durationNs / demo[3].durationNs).getNumber());
  EXPECT_DOUBLE_EQ(series.steps[2].totalSpeedup.getNumber(), 1);
  for (std::size_t step = 0; step < 3; ++step) {
    double ns = 0;
    for (const TimePart& part : series.time) ns += part.ns[step].getNumberOr(0);
    EXPECT_NEAR(ns / series.steps[step].analysis.durationNs.getNumber(), 1, 1e-6);
  }
}

TEST(Series, AFindingIsNotGoneWhereItsCountersAreMissing) {
  const Launch full = makeDemoLaunches()[0];
  const Launch bare{.kernel = "other", .device = "Another GPU", .durationNs = 1000.0};
  const Series series = buildSeries(makeSeriesSteps({full, bare}), Config());
  EXPECT_EQ(series.findings.at(0).steps[1].trend, Trend::Unknown);
  EXPECT_FALSE(series.steps[1].expected.value().addressed);
  EXPECT_THAT(series.steps[1].warnings, Contains(Field(&Notice::code, "different_device")));
  EXPECT_THAT(buildStepsGrid(series).rows[1][0], testing::StartsWith("2. ⚠ "));
  const Tables tables = buildStepTables(makeSeriesSteps({full, bare}),
                                        std::make_shared<const Config>(), Normalization::PerKernel);
  const Table& raw = tables.tables.back();
  const TableRow& blocks = *std::ranges::find(raw.rows, "launch__grid_size", &TableRow::metric);
  EXPECT_EQ(blocks.cells[0].value.getNumber(),
            full.metrics.getValue("launch__grid_size").getNumber());
  EXPECT_TRUE(blocks.cells[1].value.isNotCollected());
}

TEST(Series, AFindingThatKeepsItsShareHasNotShrunk) {
  const Series series =
      buildSeries(makeSeriesSteps({makeKernelLaunch("iterate_doubles"),
                                   makeKernelLaunch("iterate_doubles blocks=3000")}),
                  Config());
  EXPECT_NEAR(series.steps[1].speedup.getNumber(), 2, 0.05);
  EXPECT_EQ(findFindingTrack(series, "fp64_pipe").steps[1].trend, Trend::Unchanged);
  EXPECT_FALSE(series.steps[1].expected.value().addressed);
}

TEST(Series, ChangedLinesTurnTheOldTextIntoTheNew) {
  EXPECT_TRUE(rc::check([] {
    const auto lines = rc::gen::container<std::vector<char>>(rc::gen::element('a', 'b', 'c', 'd'));
    const std::vector<char> oldLines = *lines;
    const std::vector<char> newLines = *lines;
    const auto makeLaunch = [](const std::vector<char>& letters) {
      std::string text;
      for (const char letter : letters) text += {letter, '\n'};
      return makeLaunchWithSourceText(text);
    };
    std::string unchangedOld(oldLines.begin(), oldLines.end());
    std::string unchangedNew(newLines.begin(), newLines.end());
    for (const FileChanges& file :
         computeSourceChanges(makeLaunch(oldLines), makeLaunch(newLines)).files) {
      for (const ChangedLine& line : file.lines) {
        RC_ASSERT(line.text[0] == (line.oldLineNumber > 0 ? oldLines.at(line.oldLineNumber - 1)
                                                          : newLines.at(line.newLineNumber - 1)));
        if (line.newLineNumber == 0) unchangedOld[line.oldLineNumber - 1] = ' ';
        if (line.oldLineNumber == 0) unchangedNew[line.newLineNumber - 1] = ' ';
      }
    }
    std::erase(unchangedOld, ' ');
    std::erase(unchangedNew, ' ');
    RC_ASSERT(unchangedOld == unchangedNew);
  }));
}

TEST(RealSeries, GivesTheAuthorsStepsAndTheirLoops) {
  SKIP_WITHOUT_REAL_DATA();
  const Series sgemm =
      buildRealSeries({"sgemm/rtx4090-shared", "sgemm/rtx4090-tile1d", "sgemm/rtx4090-tile2d"});
  EXPECT_NEAR(sgemm.steps[1].speedup.getNumber(), 2.99, 0.005);
  EXPECT_NEAR(sgemm.steps[2].speedup.getNumber(), 1.92, 0.005);
  // 2,048 in tiles of 32, with a load from each matrix.
  const LoopMetrics& loop = sgemm.steps[0].loops.loops.at(1);
  EXPECT_EQ(loop.iterations.getNumber(), 64);
  EXPECT_EQ(loop.loads.getNumber(), 2);
  EXPECT_EQ(sgemm.trajectory.result.value().points.size(), 3);
  EXPECT_EQ(findFindingTrack(sgemm, "smaller_blocks").steps[1].trend, Trend::Resolved);
  EXPECT_NE(findFindingTrack(sgemm, "shared_backpressure").steps[2].trend,
            Trend::Resolved);  // Its tree has it.
  const Series conv = buildRealSeries({"conv2d/a100-naive", "conv2d/a100-variant1"});
  // The axes are swapped. The misalignment that remains is another remedy's, and no finding.
  EXPECT_EQ(findFindingTrack(conv, "uncoalesced_global").steps[1].trend, Trend::Resolved);
  EXPECT_EQ(conv.steps[1].expected.value().rule, "uncoalesced_global");
}

TEST(RealSeries, CountsWgmmaOperationsAndGivesNoSizeWarningForWorseReuse) {
  SKIP_WITHOUT_REAL_DATA();
  const Series series = buildRealSeries({"pairs/h100-wgmma/pc-2wgs-2stages.ncu-rep.zst",
                                         "pairs/h100-wgmma/pc-2wgs-5stages.ncu-rep.zst"});
  ASSERT_EQ(series.trajectory.result.value().points.size(), 2);
  EXPECT_EQ(series.trajectory.result.value().points[0].compute, "tensor");
  EXPECT_THAT(series.steps[1].warnings,
              testing::Not(Contains(Field(&Notice::code, "different_size"))));
  EXPECT_THAT(buildRealSeries({"rms_norm/h100-scalar", "rms_norm/h100-vector"}).steps[1].warnings,
              Contains(Field(&Notice::code, "different_size")));
}

}  // namespace
}  // namespace stallscope
