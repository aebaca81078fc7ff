#include <gmock/gmock.h>

#include "core/presentation/wording/wording.h"
#include "core/profile/listing/code_listing.h"
#include "core/program/code_location.h"
#include "core/read/read_report.h"
#include "tests/support/amd_code_writers.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

Launch loadSyntheticTrace(const std::vector<TracedInstruction>& rows) {
  return readReportFromMemory(makeTraceCodeJson(rows), "trace")->loadLaunch(0);
}

/// Three instructions that issue for 4 cycles each, the second of which stalls for 88.
Bound computeBoundOfStalledInstruction(const std::string& text) {
  return analyzeTestLaunch(
             loadSyntheticTrace(
                 {{"global_load_dword v0, v1, off", 1}, {text, 1, 88}, {"s_endpgm", 1}}))
      .bound;
}

TEST(TraceVerdict, LargestStallGroupDecides) {
  const Bound memory = computeBoundOfStalledInstruction("s_waitcnt vmcnt(0)");
  EXPECT_EQ(memory.kind, BoundKind::Memory);
  EXPECT_EQ(formatBoundHeadline(memory),
            "Memory bound: memory and LDS stalls take 88.0% of wave time");
  EXPECT_TRUE(memory.memoryPct.isNotCollected());
  EXPECT_EQ(computeBoundOfStalledInstruction("s_barrier").kind, BoundKind::Latency);
  EXPECT_EQ(computeBoundOfStalledInstruction("v_fmac_f32_e32 v4, v2, v2").kind, BoundKind::Compute);
  const Launch mixed = loadSyntheticTrace(
      {{"v_fmac_f32_e32 v4, v2, v2", 1, 10}, {"s_waitcnt vmcnt(0)", 1, 30}, {"s_barrier", 1, 20}});
  EXPECT_EQ(analyzeTestLaunch(mixed).bound.kind, BoundKind::Balanced);
}

TEST(TraceVerdict, ListingHasCyclesAndNamesLoopsByLine) {
  const CodeListing listing =
      buildCodeListing(loadSyntheticTrace(makeDemoTrace()), *getBuiltinConfig());
  EXPECT_EQ(listing.rows.at(2).cycles.getNumber(), 1632);
  EXPECT_EQ(formatLoopLabel(listing.loops.at(0).location, 1), "Loop at gather.hip:6");
  EXPECT_EQ(formatLoopLabel({}, 1), "Loop 1");
}

}  // namespace

}  // namespace stallscope
