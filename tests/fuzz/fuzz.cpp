// One libFuzzer program for all parsers. STALLSCOPE_FUZZ_TARGET picks the one to run.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <iostream>

#include "core/analysis/charts/spread_charts.h"
#include "core/analysis/launch/analysis.h"
#include "core/analysis/runs/run_profiles.h"
#include "core/binary/cubin.h"
#include "core/binary/instructions.h"
#include "core/binary/kernel_program.h"
#include "core/config/tables/table_set.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/config/yaml/yaml_parser.h"
#include "core/expr/column.h"
#include "core/expr/parser.h"
#include "core/expr/printer.h"
#include "core/history/measurement_file.h"
#include "core/profile/accesses/lane_map.h"
#include "core/profile/listing/listing_navigation.h"
#include "core/read/amd/device_files.h"
#include "core/read/amd/trace_directory.h"
#include "core/read/io/byte_source.h"
#include "core/read/read_report.h"
#include "core/source/kernel_signature.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using FuzzTarget = void (*)(const std::string&);

/// The content decides the format, so each reader's target differs only in its seeds.
void fuzzReport(const std::string& bytes) {
  const ReportPtr report = readReportFromMemory(bytes, "input");
  for (std::size_t i = 0; i < report->launches.size(); ++i) {
    static const Config config;
    const Launch launch = report->loadLaunch(i);
    if (i == 0) analyzeLaunch(*report, launch, config, {.explain = false});
  }
}

void fuzzRun(const std::string& bytes) {
  static const Config config;
  const ReportPtr report = readReportFromMemory(bytes, "input", {.withRuns = true});
  for (const RunPtr& run : report->runs)
    attachProfiles(std::make_shared<const RunSummary>(summarizeRun(run, config)), {}, {}, config);
}

void fuzzCubin(const std::string& bytes) {
  const std::optional<Cubin> cubin = readCubin(bytes);
  if (!cubin) return;
  for (const auto& function : cubin->functions)
    buildKernelProgram(&*cubin, {function.first, {0}}, {16});
}

void buildListingWithSamples(Program program, Extent block) {
  Samples samples(program.rows.size());
  for (const char* column :
       {"executed", "global_sectors", "shared_wavefronts", "stall.long_scoreboard",
        "stall.short_scoreboard", "stall.barrier", "stall.drain", "stall.wait"}) {
    std::ranges::fill(samples.getOrAddColumn(column), Value(1));
  }
  samples.deriveTotals();
  const CodeListing listing =
      buildCodeListing({.block = block,
                        .program = std::make_shared<const Program>(std::move(program)),
                        .samples = std::make_shared<const Samples>(std::move(samples))},
                       *getBuiltinConfig());
  computeCodeHeat(listing, -1, false);
  for (const Access& access : listing.accesses) buildLaneMap(access);
}

/// Input: an architecture byte, a block size byte, then instruction words. Exercises the decoder
/// and the control flow, stall cause and access analyses, then repeats with the disassembled text.
void fuzzCode(const std::string& bytes) {
  constexpr std::array kArchitectures = {70, 75, 80, 86, 89, 90, 100, 120};
  constexpr std::array<Extent, 4> kBlocks = {{{1, 1, 1}, {32, 8, 1}, {5, 3, 7}, {1024, 1, 1}}};
  constexpr std::size_t kWordBytes = 16;
  if (bytes.size() < 2) return;
  const std::size_t instructionCount = (bytes.size() - 2) / kWordBytes;
  Program program{.architecture = kArchitectures[bytes[0] & 7],
                  .functions = {{.code = bytes.substr(2), .rowCount = instructionCount}},
                  .arguments = {{0x160, 8}, {0x168, 8}, {0x170, 4}}};
  for (std::size_t instructionIndex = 0; instructionIndex < instructionCount; ++instructionIndex)
    program.rows.push_back({0, instructionIndex * kWordBytes});
  buildListingWithSamples(program, kBlocks[bytes[1] & 3]);
  Program textProgram{.functions = {{.rowCount = instructionCount}}, .rows = program.rows};
  for (std::size_t instructionIndex = 0; instructionIndex < instructionCount; ++instructionIndex)
    textProgram.texts.push_back(formatInstructionText(program, instructionIndex));
  buildListingWithSamples(std::move(textProgram), {});
}

void fuzzSysinfo(const std::string& text) {
  const BytesPtr bytes = makeMemorySource(text, "input");
  std::vector<Notice> notices;
  readDeviceProperties({bytes, bytes, bytes}, {0}, {}, notices)[0].formatDisplayName();
}

void fuzzTraceDirectory(const std::string& text) {
  static const TemporaryDirectory directory;
  static const ReportPtr trace = readReportFromMemory(makeTraceCodeJson(makeDemoTrace()), "input");
  directory.writeFile("occupancy.json", text);
  directory.writeFile("snapshots.json", text);
  const ReadOptions options;
  ReadJob job("input", options);
  Launch launch = trace->loadLaunch(0);
  addTracedUnits(directory.getPath(), "", launch, job);
  addSourceSnapshots(directory.getPath(), launch, job);
  computeWavesOverTime(launch);
}

/// Input: the decompressed message of a measurement file, whose parts the history stores too.
void fuzzMeasurement(const std::string& bytes) {
  const Measurement measurement = decodeMeasurementMessage(bytes, "input", "report");
  analyzeLaunch(measurement.getReport(), *measurement.launch, *getBuiltinConfig(),
                {.explain = false});
  buildCodeListing(*measurement.launch, *getBuiltinConfig());
}

void fuzzSignature(const std::string& text) {
  for (const int entryLine : {1, 2, 3, 8}) parseParameterNames(text, "transpose", entryLine);
  parseParameterTypes(text);
}

void fuzzExpression(const std::string& text) {
  const Expression expression = parseExpression(text);
  toString(expression);
  evaluateColumns(expression, [](MetricId) { return Column(std::vector<Value>{0.0, 2, {}}); });
}

/// Without the built-in YAML, which would take most of each run's time.
void fuzzConfig(const std::string& text) {
  const YamlNode document = parseYaml(text, "input");
  readTableDefs(document);
  buildVendorConfig(Vendor::Nvidia, {&document});
}

FuzzTarget selectFuzzTarget() {
  std::map<std::string, FuzzTarget> targets = {
      {"cubin", fuzzCubin},           {"code", fuzzCode},
      {"sysinfo", fuzzSysinfo},       {"trace-folder", fuzzTraceDirectory},
      {"expression", fuzzExpression}, {"config", fuzzConfig},
      {"signature", fuzzSignature},   {"measurement", fuzzMeasurement}};
  for (const auto* format :
       {"ncu-rep", "raw-csv", "details-csv", "gui-csv", "text", "source-csv", "per-unit-csv", "amd",
        "packed", "thread-trace", "pc-samples", "rocprofv3-json", "rocpd"}) {
    targets[format] = fuzzReport;
  }
  for (const auto* format : {"torch-trace", "nsys", "kernel-summary", "kernel-trace", "json-trace"})
    targets[format] = fuzzRun;
  const char* name = std::getenv("STALLSCOPE_FUZZ_TARGET");
  if (name != nullptr && targets.contains(name)) return targets[name];
  std::cerr << "Set STALLSCOPE_FUZZ_TARGET to one of:";
  for (const auto& target : targets) std::cerr << ' ' << target.first;
  std::cerr << '\n';
  std::exit(2);
}

}  // namespace
}  // namespace stallscope

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const stallscope::FuzzTarget target = stallscope::selectFuzzTarget();
  try {
    target({reinterpret_cast<const char*>(data), size});
  } catch (const stallscope::InputError&) {
    return 0;  // Rejecting the input is valid behavior.
  } catch (const stallscope::ExpressionError&) {
    return 0;
  }
  return 0;
}
