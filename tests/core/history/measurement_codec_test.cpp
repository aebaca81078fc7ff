#include <gmock/gmock.h>

#include <random>

#include "core/analysis/launch/analysis.h"
#include "core/base/errors.h"
#include "core/export/json/json_launch.h"
#include "core/history/measurement_codec.h"
#include "core/history/measurement_file.h"
#include "core/read/expand_inputs.h"
#include "core/read/read_report.h"
#include "tests/support/demo_launches.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"
#include "tests/support/test_seed.h"

namespace stallscope {
namespace {

Measurement makeCodecMeasurement(std::vector<Launch> launches, std::size_t index) {
  return loadMeasurement(makeListedReport(std::make_shared<const Report>(
                             makeInMemoryReport("a.ncu-rep", "ncu-rep", std::move(launches)))),
                         index);
}

Measurement encodeAndDecode(const Measurement& measurement) {
  return decodeMeasurement(encodeMeasurement(measurement), measurement.getReport().path, "store");
}

std::string formatAnalysisJson(const Measurement& measurement) {
  std::string text;
  JsonWriter json(text);
  writeAnalysis(
      json, analyzeLaunch(measurement.getReport(), *measurement.launch, *getBuiltinConfig(), {}));
  return text;
}

TEST(MeasurementCodec, RestoresEveryField) {
  Launch launch = makeLaunchWithMetrics({{"b", 2.5}, {"a", Value::makeUndefined()}, {"c", {}}});
  launch.kernel = "k(int)";
  launch.device = "GPU";
  launch.durationNs = 1500;
  launch.debugBuild = false;
  launch.block = {32, 4, 1};
  launch.perUnit[HardwareUnit::L2][7] = 11;
  launch.notices = {{"low_clock", "The clock is low."}};
  launch.residency = std::make_shared<const Residency>(Residency{{3, {{10, 4}}}});
  launch.origin.range = "solve / step";
  launch.metrics.setText(internMetricName("text"), "value");
  launch.metrics.setInstances(internMetricName("opcodes"), {{~std::uint64_t{0}, "LDG", 9}});
  launch.program = std::make_shared<const Program>(
      Program{.architecture = 86,
              .files = {{"k.cu", std::make_shared<const std::string>("")}, {"k.h"}},
              .functions = {{"_Z1ki", 4096, std::string(32, '\0'), 0, 2, {{16, 0}}}},
              .rows = {{0, 0, {0, 12}}, {0, {}, {1, 3}, 0}},
              .calls = {{{0, 13}}}});
  Samples samples(2);
  samples.getOrAddColumn("stall.wait")[1] = 5;
  samples.getOrAddColumn("stall.barrier")[0] = 7;
  samples.deriveTotals();
  launch.samples = std::make_shared<const Samples>(samples);

  const Measurement decoded =
      encodeAndDecode(makeCodecMeasurement({{.kernel = "first()", .durationNs = 20}, launch}, 1));
  const Launch& actual = *decoded.launch;
  EXPECT_EQ(actual.index, 1);
  EXPECT_EQ(actual.kernel + actual.device + actual.origin.range, "k(int)GPUsolve / step");
  EXPECT_EQ(actual.debugBuild, std::optional(false));
  EXPECT_EQ(actual.block, (Extent{32, 4, 1}));
  EXPECT_EQ(actual.metrics.getValue("b").getNumber(), 2.5);
  EXPECT_TRUE(actual.metrics.getValue("a").isUndefined());
  EXPECT_TRUE(actual.metrics.getValue("c").isNotCollected());
  EXPECT_EQ(actual.metrics.getText("text"), "value");
  EXPECT_EQ(actual.metrics.getInstances(internMetricName("opcodes"))[0].key, ~std::uint64_t{0});
  EXPECT_EQ(actual.perUnit.at(HardwareUnit::L2).at(7), 11);
  EXPECT_EQ(actual.notices.at(0).text.toString(), "The clock is low.");
  EXPECT_EQ(actual.residency->at(3).at(0).waveCount, 4);
  EXPECT_EQ(*actual.program->files.at(0).text, "");
  EXPECT_EQ(actual.program->files.at(1).text, nullptr);
  EXPECT_EQ(actual.program->functions.at(0).code, std::string(32, '\0'));
  EXPECT_EQ(actual.program->rows.at(0).offset, std::optional<std::uint64_t>(0));
  EXPECT_FALSE(actual.program->rows.at(1).offset);
  EXPECT_EQ(actual.program->getSourcePosition(1, true).line, 13);
  EXPECT_THAT(actual.samples->getReasons(), testing::ElementsAre("wait", "barrier"));
  EXPECT_EQ((*actual.samples)["samples"].computeTotal(), 12);

  const Launch other = decoded.getReport().loadLaunch(0);
  EXPECT_EQ(other.durationNs.getNumber(), 20);
  EXPECT_EQ(other.notices.at(0).code, "not_stored");
}

TEST(MeasurementCodec, EveryRealReportAnalyzesTheSameAfterStoring) {
  SKIP_WITHOUT_REAL_DATA();
  std::size_t reportCount = 0;
  for (const std::string& path : expandInputs({getDataPath("nvidia"), getDataPath("amd"),
                                               getDataPath("amd-code"), getDataPath("kernels")})) {
    SCOPED_TRACE(path);
    const ListedReport listed = makeListedReport(readReport(path, {.withRuns = true}));
    const Measurement original = loadMeasurement(listed, listed.groups->front().typicalLaunch);
    EXPECT_NO_THROW(
        EXPECT_TRUE(formatAnalysisJson(encodeAndDecode(original)) == formatAnalysisJson(original)));
    ++reportCount;
  }
  EXPECT_GT(reportCount, 30);
}

TEST(MeasurementCodec, RejectsReferencesOutOfRange) {
  const std::vector<void (*)(Program&)> corruptions = {
      [](Program& program) { program.rows[0].function = 9; },
      [](Program& program) { program.rows[0].position.file = 99; },
      [](Program& program) { program.rows[0].call = 99; },
      [](Program& program) { program.functions[0].rowCount += 1; },
      [](Program& program) { program.functions[0].callees[0] = 9; },
      [](Program& program) { program.calls = {{{}, 0}}; },
      [](Program& program) { program.texts = {"NOP"}; }};
  for (const auto corrupt : corruptions) {
    Launch launch = makeDemoLaunches().front();
    auto program = std::make_shared<Program>(*launch.program);
    corrupt(*program);
    launch.program = program;
    EXPECT_THROW(encodeAndDecode(makeCodecMeasurement({launch}, 0)), InputError);
  }
}

TEST(MeasurementFile, ADamagedFileIsAnErrorThatNamesIt) {
  const TemporaryDirectory directory;
  const std::string bytes = encodeMeasurementFile(makeCodecMeasurement(makeDemoLaunches(), 3));
  EXPECT_EQ(readMeasurementFile(directory.writeFile("a", bytes), "b").getReport().path, "b");
  std::string flipped = bytes;
  flipped[bytes.size() / 2] ^= 1;
  for (const std::string& damaged : {flipped, bytes.substr(0, bytes.size() - 1), std::string()}) {
    const std::string path = directory.writeFile("damaged", damaged);
    EXPECT_THAT([&] { readMeasurementFile(path, "b"); },
                testing::ThrowsMessage<InputError>(testing::StartsWith(path + ": ")));
  }
}

TEST(MeasurementFile, AMutatedMessageIsAnalyzedOrRejected) {
  const std::string message = encodeMeasurementMessage(makeCodecMeasurement(makeDemoLaunches(), 0));
  std::minstd_rand random(getTestSeed());
  int rejectedCount = 0;
  for (int run = 0; run < 300; ++run) {
    std::string mutated = message;
    for (int change = 0; change < 4; ++change)
      mutated[random() % mutated.size()] = static_cast<char>(random());
    try {
      formatAnalysisJson(decodeMeasurementMessage(mutated, "input", "report"));
    } catch (const InputError&) {
      ++rejectedCount;
    }
  }
  EXPECT_THAT(rejectedCount, testing::AllOf(testing::Gt(0), testing::Lt(300)));
}

}  // namespace
}  // namespace stallscope
