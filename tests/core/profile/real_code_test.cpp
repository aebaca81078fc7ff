#include <filesystem>

#include "core/analysis/launch/analysis.h"
#include "core/profile/code_profile.h"
#include "tests/support/measured_code.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

class RealCode : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_REAL_DATA(); }

  static CodeListing loadListing(const std::string& path, std::size_t launch = 0) {
    return buildCodeListing(readReport(getDataPath(path))->loadLaunch(launch), *getBuiltinConfig());
  }

  /// The fraction of the samples of `reason` whose link and cause match `predicate`.
  template <typename Predicate>
  static double computeSampleFraction(const CodeListing& listing, const std::string& reason,
                                      Predicate predicate) {
    double matchingSamples = 0;
    double total = 0;
    for (const CauseLink& link : listing.links) {
      if (listing.reasons[link.reason].id != reason) continue;
      total = listing.reasons[link.reason].samples;
      if (predicate(link, listing.rows[link.cause])) matchingSamples += link.samples;
    }
    return matchingSamples / total;
  }

  static void expectEverySampleCountedOnce(const Samples& samples, const Causes& causes) {
    std::vector<double> counted(samples.getReasons().size());
    for (const CauseLink& link : causes.links) counted[link.reason] += link.samples;
    double untraced = 0;
    for (const CauseLink& link : causes.untraced) {
      counted[link.reason] += link.samples;
      if (samples.getReasons()[link.reason].ends_with("_scoreboard")) untraced += link.samples;
    }
    for (std::size_t i = 0; i < counted.size(); ++i) {
      EXPECT_NEAR(counted[i], samples.getStallColumn(samples.getReasons()[i]).computeTotal(), 1e-4);
    }
    const double waits = samples.getStallColumn("long_scoreboard").computeTotal() +
                         samples.getStallColumn("short_scoreboard").computeTotal();
    EXPECT_TRUE(waits < 100 || untraced <= 0.01 * waits) << untraced << " of " << waits;
  }
};

TEST_F(RealCode, AgreesWithEachReportsOpcodeCountsAndTracesItsWaits) {
  int checkedCount = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(getDataPath(""))) {
    const std::string path = entry.path().string();
    if (path.find(".ncu-rep") == path.npos || path.find("/faults/") != path.npos) continue;
    const ReportPtr report = readReport(path);
    for (std::size_t index = 0; index < report->launches.size(); ++index) {
      SCOPED_TRACE(path + ", launch " + std::to_string(index));
      const Launch launch = report->loadLaunch(index);
      const CodeProfile profile = profileCode(launch);
      EXPECT_TRUE(profile.hasInstructions());
      for (const Notice& notice : profile.notices) ADD_FAILURE() << notice.text.toString();
      EXPECT_EQ(profile.check.opcodeAgreement.getNumberOr(1), 1);
      EXPECT_GE(profile.check.modifierAgreement.getNumberOr(1), 0.995);
      checkedCount += profile.check.opcodeAgreement.isNumber() ? 1 : 0;
      if (launch.samples) expectEverySampleCountedOnce(*launch.samples, profile.causes);
    }
  }
  EXPECT_GE(checkedCount, 170);
}

TEST_F(RealCode, TransposeWaitsForItsLoadAndDrainsItsStore) {
  const std::string path = "nvidia/transpose/rtx4090.ncu-rep";
  const CodeListing listing = loadListing(path);
  EXPECT_GT(computeSampleFraction(listing, "long_scoreboard",
                                  [&](const CauseLink& link, const CodeRow& cause) {
                                    return listing.rows[link.waiter].offset == 0x110 &&
                                           cause.offset == 0xe0;
                                  }),
            0.99);
  EXPECT_EQ(computeSampleFraction(
                listing, "drain",
                [](const CauseLink&, const CodeRow& cause) { return cause.offset == 0x110; }),
            1);
  EXPECT_EQ(getNodeById(analyzeRealLaunch(path), "stall.drain").children.back().location.line, 18);
}

TEST_F(RealCode, VectorAddWaitsForTwoLoadsAndForFp64) {
  const CodeListing listing = loadListing("nvidia/vector_add/rtx3060.ncu-rep");
  EXPECT_NEAR(computeSampleFraction(listing, "long_scoreboard",
                                    [](const CauseLink&, const CodeRow& cause) {
                                      return cause.offset == 0x80 || cause.offset == 0x90;
                                    }),
              1, 1e-9);
  EXPECT_GT(computeSampleFraction(listing, "short_scoreboard",
                                  [](const CauseLink&, const CodeRow& cause) {
                                    return cause.opcode->kind == InstructionKind::Float64 ||
                                           cause.mnemonic.find("F64") != std::string::npos;
                                  }),
            0.5);
}

TEST_F(RealCode, HoppersBarrierSamplesAreWaitsForWgmma) {
  for (const auto& entry : std::filesystem::directory_iterator(getDataPath("pairs/h100-wgmma"))) {
    const CodeListing listing =
        buildCodeListing(readReport(entry.path().string())->loadLaunch(0), *getBuiltinConfig());
    EXPECT_GT(computeSampleFraction(listing, "barrier",
                                    [](const CauseLink& link, const CodeRow&) {
                                      return link.kind == WaitKind::Wgmma;
                                    }),
              0.9)
        << entry.path();
  }
}

TEST_F(RealCode, CalledFunctionsFollowTheKernel) {
  const CodeListing listing = loadListing("pairs/v100-weather/mw-baseline.ncu-rep.zst", 3);
  EXPECT_EQ(listing.functions.at(0).name, "compute_tendencies_x_309_gpu");
  const auto call = std::find_if(listing.rows.begin(), listing.rows.end(), [](const CodeRow& row) {
    return row.mnemonic.starts_with("CALL") && row.executed > 0;
  });
  ASSERT_NE(call, listing.rows.end());
  EXPECT_EQ(listing.functions.at(listing.rows.at(call->target).function).name,
            "__cuda_sm20_div_f64_slowpath_v2");
}

TEST_F(RealCode, AnExportsTextsGiveLoopsAndCauses) {
  const CodeListing listing = loadListing("kernels/b200.source.csv.zst");
  EXPECT_THAT(collectListingNoticeCodes(listing), testing::ElementsAre("causes_from_registers"));
  EXPECT_THAT(listing.loops, testing::Not(testing::IsEmpty()));
  EXPECT_GT(computeSampleFraction(listing, "long_scoreboard",
                                  [](const CauseLink&, const CodeRow&) { return true; }),
            0.95);
}

}  // namespace
}  // namespace stallscope
