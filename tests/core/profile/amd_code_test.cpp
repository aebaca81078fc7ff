#include <gmock/gmock.h>

#include <numeric>
#include <sstream>

#include "core/analysis/application/attachment.h"
#include "core/analysis/charts/spread_charts.h"
#include "core/binary/amdgcn/parser.h"
#include "core/profile/code_profile.h"
#include "core/profile/listing/code_listing.h"
#include "core/read/read_report.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

using testing::ElementsAre;

Launch makeTracedLaunch(const std::vector<TracedInstruction>& rows) {
  return readReportFromMemory(makeTraceCodeJson(rows), "trace")->loadLaunch(0);
}

/// The indexes of the instructions that the last one waits for. Each executes once.
std::vector<std::uint32_t> traceLastWaitCauses(const std::vector<std::string>& texts) {
  std::vector<TracedInstruction> rows;
  rows.reserve(texts.size());
  for (const std::string& text : texts) rows.push_back({text, 1, &text == &texts.back() ? 100 : 0});
  std::vector<std::uint32_t> causes;
  for (const CauseLink& link : profileCode(makeTracedLaunch(rows)).causes.links)
    causes.push_back(link.cause);
  return causes;
}

TEST(AmdCode, WaitForALoadIntoLdsIsOneForACopy) {
  const Launch launch = makeTracedLaunch({{"buffer_load_dword v1, s[4:7], 0 offen lds", 1},
                                          {"global_load_dword v0, v1, off", 1},
                                          {"s_waitcnt vmcnt(0)", 1, 100}});
  const CodeProfile profile = profileCode(launch);
  std::vector<WaitKind> kinds(2, WaitKind::Mbarrier);
  for (const CauseLink& link : profile.causes.links) kinds.at(link.cause) = link.kind;
  EXPECT_THAT(kinds, ElementsAre(WaitKind::AsyncCopy, WaitKind::Plain));
}

TEST(AmdCode, MnemonicsDetermineSpaceOperationAndWidth) {
  using enum MemorySpace;
  using Facts = std::tuple<MemorySpace, MemoryOperation, int>;
  const std::pair<std::string, Facts> cases[] = {
      {"global_load_ushort v1, v[2:3], off", {Global, MemoryOperation::Load, 16}},
      {"global_store_b96 v0, v[1:3], s[2:3]", {Global, MemoryOperation::Store, 96}},
      {"global_atomic_add_x2 v0, v[2:3], s[2:3]", {Global, MemoryOperation::Atomic, 64}},
      {"buffer_load_dwordx4 v1, s[4:7], 0 offen lds", {Global, MemoryOperation::Copy, 128}},
      {"buffer_store_dword v1, off, s[0:3], 0 offset:4", {Local, MemoryOperation::Store, 32}},
      {"scratch_load_dwordx2 v[0:1], off, off", {Local, MemoryOperation::Load, 64}},
      {"ds_read2_b64 v[0:3], v4", {Shared, MemoryOperation::Load, 128}},
      {"ds_read_b64_tr_b16 v[0:1], v4", {Shared, MemoryOperation::Load, 64}},
      {"ds_bpermute_b32 v0, v1, v2", {None, MemoryOperation::None, 0}}};
  for (const auto& [text, facts] : cases) {
    const Instruction instruction = amdgcn::parseInstruction(text);
    EXPECT_EQ(Facts(instruction.getSpace(), instruction.getOperation(), instruction.accessBits),
              facts)
        << text;
  }
  EXPECT_FALSE(amdgcn::parseInstruction("new_thing v0").isKnown());
}

TEST(AmdCode, OperandsDetermineTheVectorRegisters) {
  const auto formatRegisters = [](const std::string& text) {
    const Instruction instruction = amdgcn::parseInstruction(text);
    std::string listed;
    for (const Registers written : instruction.writes)
      listed += fmt::format("={}+{} ", written.first, written.count);
    for (const Registers read : instruction.reads)
      listed += fmt::format("{}+{} ", read.first, read.count);
    return listed;
  };
  EXPECT_EQ(formatRegisters("global_load_dwordx4 v[4:7], v[2:3], off offset:16"), "=4+4 2+2 ");
  EXPECT_EQ(formatRegisters("ds_write_b32 v1, v9 offset:8"), "1+1 9+1 ");
  EXPECT_EQ(formatRegisters("v_fmac_f32_e32 v4, -v2, s3"), "=4+1 4+1 2+1 ");
  EXPECT_EQ(formatRegisters("v_cndmask_b32_e32 v0, 0, v1, vcc"), "=0+1 1+1 ");
}

TEST(AmdCode, WaitcntExcludesNewestAndCompletedOperations) {
  const std::string load = "global_load_dword v0, v1, off";
  const std::string lds = "ds_read_b32 v0, v1";
  const std::string scalar = "s_load_dword s0, s[0:1], 0x0";
  EXPECT_THAT(traceLastWaitCauses({load, load, lds, load, "s_waitcnt vmcnt(1)"}),
              ElementsAre(0, 1));
  EXPECT_THAT(
      traceLastWaitCauses({load, load, load, "s_waitcnt vmcnt(2)", load, "s_waitcnt vmcnt(1)"}),
      ElementsAre(1, 2));
  EXPECT_THAT(traceLastWaitCauses({load, "s_waitcnt vmcnt(0)", load, "s_waitcnt vmcnt(1)"}),
              ElementsAre());
  EXPECT_THAT(traceLastWaitCauses({scalar, lds, lds, "s_waitcnt lgkmcnt(1)"}), ElementsAre(1));
  EXPECT_THAT(traceLastWaitCauses({scalar, lds, load, load, "s_waitcnt vmcnt(1) lgkmcnt(0)"}),
              ElementsAre(0, 1, 2));
  EXPECT_THAT(traceLastWaitCauses({load, "global_store_b32 v0, v1, off", "s_waitcnt vmcnt(0)"}),
              ElementsAre(0));
  EXPECT_THAT(traceLastWaitCauses({load, load, lds, scalar, "s_wait_loadcnt_dscnt 0x100"}),
              ElementsAre(0, 2));
}

TEST(AmdCode, CacheOperationsCountWhereTheHardwareCountsThem) {
  EXPECT_THAT(traceLastWaitCauses({"buffer_inv sc1", "buffer_wbl2 sc0 sc1", "s_waitcnt vmcnt(0)"}),
              ElementsAre(1));
  const std::string invalidate = "global_inv scope:SCOPE_DEV";
  const std::string writeBack = "global_wb scope:SCOPE_SYS";
  EXPECT_THAT(traceLastWaitCauses({invalidate, writeBack, "s_wait_loadcnt 0x0"}), ElementsAre(0));
  EXPECT_THAT(traceLastWaitCauses({invalidate, writeBack, "global_wbinv", "s_wait_storecnt 0x0"}),
              ElementsAre(1, 2));
  EXPECT_THAT(traceLastWaitCauses({"s_sendmsg_rtn_b64 s[0:1], sendmsg(MSG_RTN_GET_REALTIME)",
                                   "s_waitcnt lgkmcnt(0)"}),
              ElementsAre(0));
  const std::string sample = "image_sample v0, v1, s[0:7], s[8:11]";
  EXPECT_THAT(traceLastWaitCauses({sample, "s_waitcnt vmcnt(0)"}), ElementsAre(0));
  EXPECT_THAT(traceLastWaitCauses({sample, invalidate, "s_wait_samplecnt 0x0"}), ElementsAre(0));
}

TEST(AmdCode, StoresAndAtomicsWithoutReturnUseTheStoreCounterOnlyOnRdna) {
  const std::string atomic = "global_atomic_add v0, v1, s[4:5]";
  const std::string returning = "global_atomic_add v2, v0, v1, s[4:5] glc";
  const std::string store = "global_store_dword v0, v1, s[4:5]";
  EXPECT_THAT(traceLastWaitCauses({atomic, returning, store, "s_waitcnt vmcnt(0)"}),
              ElementsAre(0, 1, 2));
  EXPECT_THAT(traceLastWaitCauses({atomic, returning, store, "s_waitcnt_vscnt null, 0x0"}),
              ElementsAre(0, 2));
  EXPECT_THAT(traceLastWaitCauses({atomic, returning, store, "s_clause 0x1", "s_waitcnt vmcnt(0)"}),
              ElementsAre(1));
  EXPECT_THAT(traceLastWaitCauses({"global_atomic_add_u32 v0, v1, s[4:5]",
                                   "global_atomic_add_u32 v2, v0, v1, s[4:5] th:TH_ATOMIC_RETURN",
                                   "s_wait_loadcnt 0x0"}),
              ElementsAre(1));
}

TEST(AmdCode, BufferAccessIsScratchOnlyThroughThePrivateSegmentBuffer) {
  const auto parseLastSpace = [](const std::vector<std::string>& texts) {
    std::vector<TracedInstruction> rows;
    rows.reserve(texts.size());
    for (const std::string& text : texts) rows.push_back({text, 1});
    return amdgcn::parseInstructions(*makeTracedLaunch(rows).program).back().getSpace();
  };
  using enum MemorySpace;
  const std::string indexed = "buffer_load_dword v5, v4, s[0:3], 0 offen offset:8";
  const std::string fixed = "buffer_load_dword v5, off, s[0:3], 0";
  EXPECT_EQ(parseLastSpace({"s_add_u32 s0, s0, s9", "s_addc_u32 s1, s1, 0", indexed}), Local);
  EXPECT_EQ(parseLastSpace({"v_mfma_f32_32x32x8bf16_1k a[0:15], v[0:1], v[2:3], a[0:15]", fixed}),
            Local);
  EXPECT_EQ(parseLastSpace({"s_mov_b64 s[22:23], s[2:3]", "s_mov_b64 s[20:21], s[0:1]",
                            "s_add_u32 s20, s20, s9", "buffer_store_dword v5, off, s[20:23], 0"}),
            Local);
  EXPECT_EQ(parseLastSpace({"buffer_load_dword v5, off, s[4:7], 0"}), Global);
  for (const char* first :
       {"s_load_dwordx4 s[0:3], s[4:5], 0x0", "s_mov_b32 s3, 0x27000",
        "v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15]",
        "global_load_dword v0, v1, off nt", "scratch_load_dword v0, off, off"}) {
    EXPECT_EQ(parseLastSpace({first, fixed}), Global) << first;
    EXPECT_EQ(parseLastSpace({first, indexed}), Global) << first;
  }
}

TEST(AmdCode, TreeOfALargeTraceHasBoundedSizeAndKeepsItsTotal) {
  constexpr int kInstructionCount = 12'000;
  std::vector<TracedInstruction> rows;
  rows.reserve(kInstructionCount);
  for (int line = 1; line <= kInstructionCount; ++line) rows.push_back({"s_nop 0", 1, 2, line});
  const Analysis analysis = analyzeTestLaunch(makeTracedLaunch(rows));
  double stallCycles = 0;
  std::size_t sourceNodeCount = 0;
  for (const TreeNode& child : getNodeById(analysis, "sampled.internal_instruction").children) {
    if (child.kind != NodeKind::Source) continue;
    stallCycles += child.value.getNumber();
    ++sourceNodeCount;
  }
  EXPECT_EQ(sourceNodeCount, 511);
  EXPECT_EQ(stallCycles, 24'000);
}

TEST(AmdCode, TraceGivesLoopsCausesAndATree) {
  const Launch launch = makeTracedLaunch(makeDemoTrace());
  const CodeListing listing = buildCodeListing(launch, *getBuiltinConfig());
  ASSERT_EQ(listing.loops.size(), 1);
  EXPECT_EQ(listing.loops[0].iterations.getNumber(), 64);
  EXPECT_EQ(listing.rows[4].causedSamples.getNumber(), 249'000);
  EXPECT_TRUE(listing.rows[4].liveRegisters.isNotCollected());
  EXPECT_EQ(listing.accesses.at(listing.rows[4].access).bits, 16);
  const Analysis analysis = analyzeTestLaunch(launch);
  const TreeNode& waits = getNodeById(analysis, "sampled.waitcnt");
  EXPECT_NEAR(waits.percent.getNumber(), 100 * 271'600.0 / (284'000 + 4 * 4648), 1e-9);
  EXPECT_EQ(getNodeById(analysis, "stall.dependency").percent.getNumber(),
            waits.percent.getNumber());
  EXPECT_EQ(getNodeById(analysis, "line./synthetic/gather.hip:7").value.getNumber(), 240'000);
}

TEST(AmdCode, SamplesWithoutAddressesAreNotTracedOrMerged) {
  const Launch launch =
      readReportFromMemory(
          "Dispatch_Id,Instruction,Instruction_Comment,Wave_Issued_Instruction,Stall_Reason\n"
          "1,global_load_dword v0,,0,ARBITER_WIN_EX_STALL\n1,s_waitcnt "
          "vmcnt(0),,0,WAITCNT\n1,s_branch 3,,1,NONE\n",
          "samples")
          ->loadLaunch(0);
  const CodeProfile profile = profileCode(launch);
  EXPECT_EQ(profile.causes.untraced.at(0).waiter, 1);
  EXPECT_EQ(profile.code->flow.unresolvedBranchCount, 0);
  EXPECT_EQ(analyzeTestLaunch(launch).source.value().lines.size(), 3);
}

TEST(AmdCode, FewSamplesOfEachUnitShowNoImbalance) {
  std::ostringstream json;
  writeToolJson(json, 700, 3);
  const Imbalance units =
      analyzeTestLaunch(readReportFromMemory(json.str(), "samples")->loadLaunch(0))
          .imbalance.units.at(0);
  EXPECT_EQ(units.values.size(), 304);
  EXPECT_TRUE(units.withinSamplingNoise && !units.costly);
}

TEST(AmdCode, TraceAttachesToAllDispatchesOfItsKernel) {
  const TemporaryDirectory directory;
  runSql(directory.getPath("a.db"), makeRocpdSql("SQ_WAVES"));
  directory.writeFile("ui_output_agent_7_dispatch_2/occupancy.json", makeDemoOccupancyJson());
  const ReportPtr trace = readReport(directory.writeFile("ui_output_agent_7_dispatch_2/code.json",
                                                         makeTraceCodeJson(makeDemoTrace())));
  const ReportPtr counters = readReport(directory.getPath("a.db"));
  ASSERT_THAT(findAttachmentCandidates(*counters, *trace, 0), ElementsAre(1));
  const auto joined = std::make_shared<Report>(*counters);
  attachReportPart(*joined, 1, *trace, 0);
  EXPECT_EQ(joined->loadLaunch(0).samples, joined->loadLaunch(1).samples);
  EXPECT_EQ(joined->loadLaunch(0).notices.at(0).code, "traced_elsewhere");
  EXPECT_THAT(computeWavesOverTime(joined->loadLaunch(0)).waves, testing::IsEmpty());
  const WavesOverTime chart = computeWavesOverTime(joined->loadLaunch(1));
  ASSERT_EQ(chart.waves.size(), 8);
  EXPECT_NEAR(
      std::accumulate(chart.waves[0].begin(), chart.waves[0].end(), 0.0) * chart.cyclesPerStep,
      5000 + 7500, 1e-6);
}

/// The findings for a loop in which all stalls are at the wait that ends `body`.
std::vector<std::string> analyzeLoopFindings(const std::vector<std::string>& body) {
  std::vector<TracedInstruction> rows = {{"s_mov_b32 s0, 0", 1}};
  for (const std::string& text : body)
    rows.push_back({text, 100, &text == &body.back() ? 50'000 : 0});
  rows.push_back({"v_fmac_f32_e32 v8, v0, v0", 100});
  rows.push_back({fmt::format("s_cbranch_scc1 {}", 65536 - rows.size()), 100});
  rows.push_back({"s_endpgm", 1});
  return collectRuleIds(analyzeTestLaunch(makeTracedLaunch(rows)).suggestions);
}

TEST(AmdCode, FindingsFollowTheInstructionsThatAreWaitedFor) {
  const std::string wide = "global_load_dwordx4 v[0:3], v[4:5], off";
  const std::string work = "v_mul_f32_e32 v9, v8, v8";
  const std::string wait = "s_waitcnt vmcnt(0)";
  EXPECT_THAT(analyzeLoopFindings({wide, work, wait}), testing::IsEmpty());
  EXPECT_THAT(analyzeLoopFindings({wide, wait}), ElementsAre("unroll_for_latency"));
  EXPECT_THAT(analyzeLoopFindings({"global_load_ushort v0, v[4:5], off", work, wait}),
              ElementsAre("vectorize_global"));
  EXPECT_THAT(analyzeLoopFindings({"scratch_load_dword v0, off, off", wait}),
              ElementsAre("register_spills"));
  EXPECT_THAT(analyzeLoopFindings({"ds_read_b32 v0, v4", "s_waitcnt lgkmcnt(0)"}),
              ElementsAre("shared_backpressure"));
}

TEST(RealAmdCode, GemmGetsAVectorizeFindingForItsLoopLoads) {
  SKIP_WITHOUT_REAL_DATA();
  const Finding first =
      analyzeRealLaunch("amd-code/gfx942-bmm/ui_output_agent_60367_dispatch_3").findings.at(0);
  EXPECT_EQ(first.rule, "vectorize_global");
  EXPECT_THAT(first.lines.at(0).instruction, testing::StartsWith("global_load_ushort"));
}

TEST(RealAmdCode, GemmWaitsForGlobalMemory) {
  SKIP_WITHOUT_REAL_DATA();
  const Launch launch =
      readReport(getDataPath("amd-code/gfx942-bmm/stats_ui_output_agent_60367_dispatch_3.csv"))
          ->loadLaunch(0);
  const CodeListing listing = buildCodeListing(launch, *getBuiltinConfig());
  EXPECT_EQ(listing.totalSamples.getNumber(), 67'244);
  double global = 0;
  for (const CauseLink& link : listing.links) {
    if (listing.rows[link.waiter].text.starts_with("s_waitcnt vmcnt") &&
        listing.rows[link.cause].text.starts_with("global_"))
      global += link.samples;
  }
  EXPECT_NEAR(global, 40'032, 1e-6);
  EXPECT_EQ(readReport(getDataPath("amd-code/gfx942-bmm/node/15_results.db"))->launches.size(),
            301);
}

TEST(RealAmdCode, AttentionHasLinesAndUnits) {
  SKIP_WITHOUT_REAL_DATA();
  const Analysis analysis = analyzeRealLaunch("amd-code/gfx950-attention");
  const SourceLines& source = analysis.source.value();
  EXPECT_EQ(source.totalSamples, 1'754'236);
  EXPECT_EQ(source.lines.at(0).location.line, 258);
  EXPECT_EQ(source.lines.at(0).samples, 836'384);
  const Imbalance& units = analysis.imbalance.units.at(0);
  EXPECT_EQ(std::tuple(units.values.size(), units.min, units.max),
            std::tuple(32U, 105'360.0, 176'844.0));
}

TEST(RealAmdCode, StochasticSamplesThatIssuedAreNoStall) {
  SKIP_WITHOUT_REAL_DATA();
  const Launch launch =
      readReport(getDataPath("amd-code/pc-samples/pc_sampling_stochastic_debug.csv"))
          ->loadLaunch(0);
  EXPECT_EQ(launch.samples->getStallColumn("waitcnt").computeTotal(), 71);
  EXPECT_NEAR(analyzeTestLaunch(launch).tree.value().percent.getNumber(), 100.0 * 77 / 97, 1e-9);
}

}  // namespace
}  // namespace stallscope
