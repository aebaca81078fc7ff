#include <gmock/gmock.h>
#include <re2/re2.h>

#include <filesystem>
#include <sstream>

#include "core/analysis/runs/profile_command.h"
#include "core/analysis/runs/run_profiles.h"
#include "core/base/strings.h"
#include "core/read/read_report.h"
#include "core/source/kernel_name_matching.h"
#include "tests/support/demo_launches.h"
#include "tests/support/property_testing.h"
#include "tests/support/run_writers.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const Config& getRunTestConfig() {
  static const Config config;
  return config;
}

ProfiledRun makeProfiledRun(const RunPtr& run, const std::vector<ReportPtr>& reports = {},
                            const std::vector<ProfileLink>& links = {}) {
  return attachProfiles(std::make_shared<const RunSummary>(summarizeRun(run, getRunTestConfig())),
                        reports, links, getRunTestConfig());
}

RunPtr makeTracedRun(const std::vector<TracedKernel>& kernels, std::size_t stepCount, double gap) {
  std::ostringstream out;
  writeTorchTrace(out, kernels, stepCount, gap);
  return readReportFromMemory(out.str(), "trace.json", {.withRuns = true})->runs.at(0);
}

RunPtr readRealRun(const std::string& name) { return readRuns(getDataPath("runs/" + name)).at(0); }

std::vector<std::string> collectRunRuleIds(const RunPtr& run) {
  std::vector<std::string> rules;
  for (const RunFinding& finding : summarizeRun(run, getRunTestConfig()).findings)
    rules.push_back(finding.rule);
  return rules;
}

ReportPtr makeKernelProfileReport(const std::string& kernel, double ns = 5000, double blocks = 1) {
  Launch launch{.kernel = kernel, .durationNs = ns};
  launch.metrics.set("launch__grid_size", blocks);
  return std::make_shared<const Report>(makeInMemoryReport("profile", "", {launch}));
}

TEST(RunTime, BusyTimeIsTheUnionAndIdleCausesAddUpInAnyWindow) {
  EXPECT_TRUE(rc::check([] {
    auto tables = std::make_shared<TraceTables>(TraceTables{.names = {"launch", "Synchronize"}});
    stallscope::Run run{.tables = tables, .tracedCopies = true};
    std::vector<bool> covered(300);
    const int count = *rc::gen::inRange(1, 30);
    for (int i = 0; i < count; ++i) {
      const int start = *rc::gen::inRange(0, 250);
      const int end = start + *rc::gen::inRange(1, 20);
      run.events.push_back({{start, end}});
      run.events.back().work = *rc::gen::element(GpuWork::Kernel, GpuWork::Communication,
                                                 GpuWork::CopyToHost, GpuWork::Fill);
      run.events.back().call = *rc::gen::inRange(-1, count);
      const int callStart = *rc::gen::inRange(0, 250);
      tables->calls.push_back(
          {{callStart, callStart + *rc::gen::inRange(0, 60)}, 0, 0, 0, *rc::gen::element(0U, 1U)});
      std::fill(covered.begin() + start, covered.begin() + end, true);
    }
    std::ranges::sort(run.events, {}, &TimeSpan::start);
    std::ranges::sort(tables->calls, {}, &TimeSpan::end);
    const TimeSpan span = computeRunSpan(run);
    const auto from = *rc::gen::inRange<std::int64_t>(0, span.getDuration());
    const auto to = *rc::gen::inRange<std::int64_t>(from + 1, span.getDuration() + 1);
    const RunTime time = computeRunTime(
        run, RunSelection(run, {static_cast<double>(from), static_cast<double>(to)}, {}),
        {10, 25, 3});
    const auto busyCount =
        std::count(covered.begin() + span.start + from, covered.begin() + span.start + to, true);
    RC_ASSERT(time.busyNs.getNumber() == static_cast<double>(busyCount));
    RC_ASSERT(time.idle.getTotalNs() == static_cast<double>(to - from - busyCount));
    RC_ASSERT(time.exposedCopyNs >= 0 && time.exposedCopyNs <= time.copyNs);
  }));
}

TEST(RunFindings, EachFiresForItsOwnCause) {
  const std::vector<TracedKernel> shortKernels(100, {"k", 5, 64});
  EXPECT_THAT(collectRunRuleIds(makeTracedRun(shortKernels, 1, 20)), ElementsAre("launch_bound"));
  EXPECT_THAT(collectRunRuleIds(makeTracedRun(shortKernels, 1, 2000)), ElementsAre("host_work"));
  EXPECT_THAT(collectRunRuleIds(makeTracedRun({{"k", 300, 64}}, 1, 0)), ElementsAre("copies"));
  EXPECT_THAT(collectRunRuleIds(makeTracedRun({{"k", 5000, 64}}, 20, 200)),
              ElementsAre("host_waits"));
  EXPECT_THAT(collectRunRuleIds(makeTracedRun({{"k", 5000, 64}}, 20, 5)), ElementsAre());
}

TEST(RunSummary, GroupsKernelsByRangeAndByOperator) {
  const RunSummary summary =
      summarizeRun(makeTracedRun({{"a", 30, 1, "aten::mm"}, {"b", 10, 1, "aten::add"}}, 2, 5),
                   getRunTestConfig());
  std::map<std::string, double> times;
  for (const RangeTime& range : summary.ranges) times[range.name] = range.kernelNs;
  EXPECT_EQ(times, (std::map<std::string, double>{
                       {"step", 80'000}, {"aten::mm", 60'000}, {"aten::add", 20'000}}));
  EXPECT_EQ(summary.kernels[0].sharePct.getNumber(), 75);
  EXPECT_EQ(summary.time.copyNs.getNumber(), 200'000);
}

TEST(RunSummary, TypicalLaunchIsWeightedByTime) {
  const RunSummary summary =
      summarizeRun(makeTracedRun({{"k", 1, 2}, {"k", 1, 2}, {"k", 50, 99}, {"k", 1, 2}}, 1, 5),
                   getRunTestConfig());
  EXPECT_EQ(summary.kernels[0].typicalShape.grid[0], 99);
  EXPECT_EQ(summary.kernels[0].launchesBeforeTypical, 2);
}

TEST(ParsedKernelName, FitsAcrossToolsButNotAcrossKernels) {
  const auto matchesName = [](const std::string& a, const std::string& b) {
    return scoreKernelNameMatch(parseKernelName(a), parseKernelName(b)) > 0;
  };
  EXPECT_TRUE(matchesName("void a::b::k<(int)7, (bool)1, a::T<const float>>(T3)",
                          "void b::k<7, true, T<float const> >(a::T<float const>)"));
  EXPECT_TRUE(matchesName("void k<f()::{lambda(int)#2}, 3ul>(int)",
                          "void k<f()::[lambda(int) (instance 2)], (unsigned long)3>(int)"));
  EXPECT_TRUE(matchesName("void (anonymous namespace)::k(float*)", "unnamed>::k(float *)"));
  EXPECT_TRUE(matchesName("_Z5scalePfi.kd", "scale(float*, int) [clone .kd]"));
  EXPECT_TRUE(matchesName("scale", "scale(float *, int)"));
  EXPECT_FALSE(matchesName("void k<(int)7>(int)", "void k<6>(int)"));
  EXPECT_FALSE(matchesName("a::k(int)", "b::k(int)"));
  EXPECT_FALSE(matchesName("void op<add::F>(int)", "void op<mul::F>(int)"));
  EXPECT_TRUE(
      matchesName("void at::native::k<at::native::F<int>>(int)", "void at::k<at::F<int>>(int)"));
  EXPECT_FALSE(matchesName("k(float *)", "k(double *)"));
  EXPECT_FALSE(matchesName("step_278_gpu", "step_279_gpu"));
}

TEST(RunProfiles, AmbiguousNameAttachesOnlyManually) {
  const RunPtr run = makeTracedRun({{"void k<1>(int)", 6}, {"void k<2>(int)", 5}}, 1, 5);
  const ProfiledRun unlinked = makeProfiledRun(run, {makeKernelProfileReport("k")});
  EXPECT_FALSE(unlinked.profiles[0].report || unlinked.profiles[1].report);
  EXPECT_THAT(unlinked.notices, Contains(Field(&Notice::code, "unattached_profile")));
  const ProfiledRun linked =
      makeProfiledRun(run, {makeKernelProfileReport("k")}, {{"void k<2>(int)", "profile", 0, "k"}});
  EXPECT_TRUE(linked.profiles[1].isManual);
  EXPECT_THAT(linked.notices, ElementsAre());
  EXPECT_THAT(linked.profiles[0].command, HasSubstr("ncu "));
}

TEST(RunProfiles, WarnOfAnotherDurationOrGrid) {
  const RunPtr run = makeTracedRun({{"k(int)", 5, 64}}, 1, 5);
  const auto collectWarnings = [&](double ns, double blocks) {
    return makeProfiledRun(run, {makeKernelProfileReport("k(int)", ns, blocks)})
        .profiles[0]
        .warnings;
  };
  EXPECT_THAT(collectWarnings(7000, 64), ElementsAre());
  EXPECT_THAT(collectWarnings(50'000, 64), ElementsAre(Field(&Notice::code, "different_duration")));
  EXPECT_THAT(collectWarnings(5000, 8), ElementsAre(Field(&Notice::code, "different_grid")));
}

TEST(RunProfiles, FindingsAreWeightedByTheRunNotByTheReport) {
  const auto demo =
      std::make_shared<const Report>(makeInMemoryReport("demo", "", makeDemoLaunches()));
  const std::string& lastKernel = demo->getKernelName(6);
  const ProfiledRun run = makeProfiledRun(
      makeTracedRun({{demo->getKernelName(0), 1}, {lastKernel, 99}}, 1, 400), {demo});
  const ApplicationFinding& first = run.findings.at(0);
  EXPECT_EQ(demo->getKernelName(first.launch), lastKernel);
  EXPECT_EQ(first.kernelSharePct.getNumber(), 99);
  EXPECT_NEAR(first.spanGainPct.getNumber(), first.gainPct.getNumber() / 10, 1e-9);
  const auto plan = std::ranges::find(run.plans, 0, &ApplicationFinding::launch);
  ASSERT_NE(plan, run.plans.end());
  EXPECT_EQ(plan->finding.mergedRules.at(0), "uncoalesced_global");
  // Its kernel has 1% of the kernel time, which is a tenth of the span.
  EXPECT_NEAR(plan->spanGainPct.getNumber(), plan->finding.gain.percent.getNumber() / 1000, 1e-9);
}

TEST(RunProfiles, FindingsAreWeightedByTheSelectedPart) {
  const auto demo =
      std::make_shared<const Report>(makeInMemoryReport("demo", "", makeDemoLaunches()));
  // A copy until 100 µs, another kernel until 1,000 µs, then the profiled one for 100 µs.
  const RunPtr run = makeTracedRun({{"other", 900}, {demo->getKernelName(0), 100}}, 1, 0);
  const auto getFirstShare = [&](const RunPart& part) {
    return attachProfiles(
               std::make_shared<const RunSummary>(summarizeRun(run, getRunTestConfig(), part)),
               {demo}, {}, getRunTestConfig())
        .findings.at(0)
        .kernelSharePct.getNumber();
  };
  EXPECT_EQ(getFirstShare({}), 10);
  EXPECT_EQ(getFirstShare({.fromNs = 900'000}), 50);
}

TEST(ProfileCommand, KeepsAnyNameOneWordOfTheShell) {
  const TemporaryDirectory directory;
  const std::string name = "k'$(touch made)`touch made`;\"&";
  const std::string command = makeProfiledRun(makeTracedRun({{name, 5}}, 1, 5)).profiles[0].command;
  directory.writeFile("run.sh", "ncu() { echo $#; }\n" + command + " >count\n");
  const std::string script = "cd " + quoteShellArgument(directory.getPath()) + " && sh run.sh";
  // NOLINTNEXTLINE(bugprone-command-processor): how a shell splits the command is under test.
  ASSERT_EQ(std::system(script.c_str()), 0);
  EXPECT_EQ(readFileContent(directory.getPath("count")), "18\n");
  EXPECT_FALSE(std::filesystem::exists(directory.getPath("made")));
}

TEST(ProfileCommand, SelectsAnAmdKernelByAPlainSubstring) {
  EXPECT_EQ(buildProfileCommand({"void a::scale<4>(float*)"}, 0, "unused", {.vendor = Vendor::Amd}),
            "rocprof-compute profile -n k0_scale -k scale -- ./your_program");
}

TEST(ProfileCommand, PatternOfATraceFitsTheProfilersSpelling) {
  const std::vector<std::string> patterns = buildKernelPatterns(
      {{"void a::k<b::T const, true, 4ul>(int)"}, {"void a::k<b::T const, true, 42ul>(int)"}});
  const std::string spelled = "void a::k<const b::T, (bool)1, (unsigned long)4>(int)";
  EXPECT_TRUE(RE2::PartialMatch(spelled, patterns[0])) << patterns[0];
  EXPECT_FALSE(RE2::PartialMatch(spelled, patterns[1])) << patterns[1];
}

TEST(ProfileCommand, DistinguishesNamesByScopeAndFromSubstrings) {
  const std::vector<RunKernel> kernels = {{"fwd::kernel(float*)"},
                                          {"bwd::kernel(float*)"},
                                          {"kernel(float*)"},
                                          {"(anonymous namespace)::kernel(float*)"},
                                          {"void op<add::F>(int)"},
                                          {"void op<mul::F>(int)"},
                                          {"void op<F>(int)"},
                                          {"scale(float*)"},
                                          {"void wrap<scale<float> >(int)"}};
  const std::vector<std::string> patterns = buildKernelPatterns(kernels);
  for (std::size_t patternIndex = 0; patternIndex < kernels.size(); ++patternIndex) {
    for (std::size_t kernelIndex = 0; kernelIndex < kernels.size(); ++kernelIndex)
      EXPECT_EQ(RE2::PartialMatch(kernels[kernelIndex].kernel, patterns[patternIndex]),
                patternIndex == kernelIndex)
          << patterns[patternIndex] << ' ' << kernels[kernelIndex].kernel;
  }
  EXPECT_THAT(
      buildProfileCommand(kernels[0], 0, "k", {.gpu = 5, .deviceOrdinal = 3, .hasOtherGpus = true}),
      HasSubstr("--devices 3"));
}

TEST(RunProfiles, RocprofComputeCommandSelectsTheKernelByAPlainSubstring) {
  const std::vector<RunKernel> kernels = {{"void ops::scale<float>(float*)"}};
  EXPECT_THAT(
      buildProfileCommand(kernels[0], 0, buildKernelPatterns(kernels)[0], {.vendor = Vendor::Amd}),
      testing::ContainsRegex(" -k '?scale'? -- "));
}

TEST(RunProfiles, ALinkFollowsItsKernelIntoANewVersionOfTheFile) {
  const RunPtr run = makeTracedRun({{"ran(int)", 5}}, 1, 5);
  const auto report = std::make_shared<const Report>(
      makeInMemoryReport("profile", "", {{.kernel = "other"}, {.kernel = "tuned"}}));
  EXPECT_EQ(
      makeProfiledRun(run, {report}, {{"ran(int)", "profile", 0, "tuned"}}).profiles[0].launch, 1);
  EXPECT_FALSE(
      makeProfiledRun(run, {report}, {{"ran(int)", "profile", 0, "gone"}}).profiles[0].report);
}

TEST(RunTime, KernelsInWholeGraphsAreNotCollected) {
  stallscope::Run run{.tables = std::make_shared<const TraceTables>(),
                      .events = {{{0, 1000}}, {{1200, 2200}}}};
  for (GpuEvent& event : run.events) event.work = GpuWork::Graph;
  const RunTime time = computeRunTime(run, RunSelection(run, {}, {}), {});
  EXPECT_TRUE(time.kernelNs.isNotCollected());
  EXPECT_EQ(time.busyNs.getNumber(), 2000);
}

TEST(RunSummary, ASummaryThatLacksRowsKeepsItsOwnShares) {
  const RunPtr run =
      readReportFromMemory("Time (%),Total Time (ns),Instances,Name\n25.0,500,2,a\n15.0,300,1,b\n",
                           "top.csv", {.withRuns = true})
          ->runs.at(0);
  EXPECT_DOUBLE_EQ(summarizeRun(run, getRunTestConfig()).kernels[0].sharePct.getNumber(), 25);
  EXPECT_THAT(run->notices, ElementsAre(Field(&Notice::code, "partial_summary")));
}

TEST(RealRuns, HaveTheTimesOfAnIndependentReader) {
  SKIP_WITHOUT_REAL_DATA();
  const RunSummary bert = summarizeRun(readRealRun("h100-bert.json.gz"), getRunTestConfig());
  EXPECT_NEAR(bert.time.spanNs.getNumber(), 3'908'000, 500);
  EXPECT_NEAR(bert.time.busyNs.getNumber(), 309'000, 500);
  EXPECT_EQ(bert.findings.at(0).rule, "launch_bound");
  const RunTime weather = summarizeRun(readRealRun("v100-weather.sqlite"), getRunTestConfig()).time;
  EXPECT_EQ(weather.launchCount, 2596);
  EXPECT_EQ(weather.kernelNs.getNumber(), 60'322'982);
  EXPECT_EQ(weather.busyNs.getNumber(), 61'886'352);
  EXPECT_EQ(weather.spanNs.getNumber(), 275'161'109);
}

TEST(RealRuns, AProfileAttachesToItsKernelAndNotToItsSibling) {
  SKIP_WITHOUT_REAL_DATA();
  const ProfiledRun ocr =
      makeProfiledRun(readRealRun("rtx5090-ocr.kern_sum.csv"),
                      {readReport(getDataPath("nvidia/exports/rtx5090-details.csv"))});
  EXPECT_NEAR(ocr.summary->kernels[0].sharePct.getNumber(), 24.9, 0.05);
  for (std::size_t i = 0; i < ocr.profiles.size(); ++i)
    EXPECT_EQ(ocr.profiles[i].report != nullptr, i == 0) << i;
  const ProfiledRun weather =
      makeProfiledRun(readRealRun("v100-weather.sqlite"),
                      {readReport(getDataPath("pairs/v100-weather/mw-baseline.ncu-rep.zst")),
                       readReport(getDataPath("pairs/v100-weather/mw-divtomult.ncu-rep.zst"))});
  for (const KernelProfile& profile : weather.profiles) EXPECT_FALSE(profile.report);
}

TEST(RealRuns, EachPatternFitsItsOwnKernelAlone) {
  SKIP_WITHOUT_REAL_DATA();
  for (const char* name : {"h100-bert.json.gz", "mi300-bert.json.gz", "power-iteration.sqlite",
                           "rtx5090-ocr.kern_sum.csv"}) {
    const std::vector<RunKernel> kernels =
        summarizeRun(readRealRun(name), getRunTestConfig()).kernels;
    const std::vector<std::string> patterns = buildKernelPatterns(kernels);
    for (std::size_t patternIndex = 0; patternIndex < kernels.size(); ++patternIndex) {
      const RE2 pattern(patterns[patternIndex]);
      for (std::size_t kernelIndex = 0; kernelIndex < kernels.size(); ++kernelIndex)
        EXPECT_EQ(RE2::PartialMatch(kernels[kernelIndex].kernel, pattern),
                  patternIndex == kernelIndex)
            << patterns[patternIndex] << '\n'
            << kernels[kernelIndex].kernel;
    }
  }
}

}  // namespace
}  // namespace stallscope
