#include "core/profile/accesses/accesses.h"

#include <filesystem>
#include <iostream>
#include <set>

#include "core/model/block_size.h"
#include "core/presentation/wording/access_wording.h"
#include "core/profile/code_profile.h"
#include "tests/support/measured_code.h"
#include "tests/support/sample_launches.h"
#include "tests/support/test_files.h"

namespace stallscope {
namespace {

MeasuredCode loadAccessKernel(const std::string& name) {
  return MeasuredCode::loadKernel(name, "accesses");
}

Access findAccessAtIndex(const MeasuredCode& code, std::size_t instructionIndex, Extent block) {
  Launch launch = code.makeLaunch();
  launch.block = block;
  for (const Access& access : profileCode(launch).accesses) {
    if (access.instructionIndex == instructionIndex) return access;
  }
  throw std::out_of_range("no access");
}

Access findKernelAccess(const std::string& kernel, std::string_view opcode, Extent block,
                        int skipCount = 0) {
  const MeasuredCode code = loadAccessKernel(kernel);
  std::size_t instructionIndex = code.findInstruction(opcode);
  while (skipCount-- > 0) instructionIndex = code.findInstruction(opcode, instructionIndex + 1);
  return findAccessAtIndex(code, instructionIndex, block);
}

TEST(Accesses, ATransposeLoadsContiguouslyAndStoresByItsArgument) {
  const Access load = findKernelAccess("transpose", "LDG", {32, 8, 1});
  EXPECT_EQ(load.pattern, AccessPattern::Contiguous);
  EXPECT_EQ(load.patternIfSwapped, AccessPattern::Strided);
  EXPECT_EQ(load.strideY.argument, 3);
  EXPECT_EQ(
      describeAccess(load),
      "Load from argument 1, 32 bits per thread. Adjacent threads access adjacent elements. From "
      "the code alone, depending on alignment: 4–5 sectors.");
  const Access store = findKernelAccess("transpose", "STG", {32, 8, 1});
  EXPECT_EQ(store.patternIfSwapped, AccessPattern::Contiguous);
  EXPECT_EQ(store.strideY.bytes, 4);
  EXPECT_EQ(describeAccess(store),
            "Store to argument 2, 32 bits per thread. The stride between adjacent threads is "
            "4 bytes × argument 4. From the code alone, if that stride is large: 32 sectors "
            "instead of 4.");
  EXPECT_EQ(findKernelAccess("transpose", "STG", {8, 8, 1}).predicted.getNumber(), 8);
}

TEST(Accesses, NothingIsPredictedWithoutABlock) {
  EXPECT_EQ(findKernelAccess("transpose", "STG", {}).pattern, AccessPattern::Unknown);
  const Launch bare = readReport(getRepositoryPath("tests/kernels/accesses.cubin"))->loadLaunch(0);
  EXPECT_THAT(collectListingNoticeCodes(buildCodeListing(bare, *getBuiltinConfig())),
              testing::ElementsAre("no_block_size"));
  EXPECT_EQ(parseBlockSize("32, 8"), (Extent{32, 8, 1}));
  EXPECT_EQ(parseBlockSize("8x8x4"), (Extent{8, 8, 4}));
  for (const char* invalidText : {"", "0", "32,", "64,32", "1,1,1,1", "-1", "4294967297", "3.5"}) {
    EXPECT_FALSE(parseBlockSize(invalidText)) << invalidText;
  }
}

TEST(Accesses, DistinguishesIndirectBroadcastAndMisaligned) {
  Launch launch = loadAccessKernel("gather").makeLaunch();
  launch.block = {128, 1, 1};
  std::vector<std::tuple<int, AccessPattern, double, bool>> found;
  for (const Access& access : profileCode(launch).accesses) {
    found.emplace_back(access.argument, access.pattern, access.predicted.getNumberOr(-1),
                       access.isUniformAcrossWarps);
  }
  EXPECT_THAT(found,
              testing::UnorderedElementsAre(std::tuple(2, AccessPattern::Contiguous, 4, false),
                                            std::tuple(1, AccessPattern::Indirect, -1, false),
                                            std::tuple(1, AccessPattern::Broadcast, 1, true),
                                            std::tuple(3, AccessPattern::Misaligned, 5, false)));
}

TEST(Accesses, GroupsAdjacentAccessesOfAThreadButNotAStencil) {
  const Access load = findKernelAccess("quads", "LDG", {64, 1, 1});
  EXPECT_EQ(load.strideX.bytes, 16);
  EXPECT_EQ(load.iterationStride.bytes, 64 * 16);
  EXPECT_TRUE(load.isUniformAcrossBlocks);
  EXPECT_FALSE(load.isLoopInvariant);
  EXPECT_EQ(load.group.value_or(AdjacentAccessGroup()).accessCount, 4);
  EXPECT_EQ(load.group.value_or(AdjacentAccessGroup()).widenedBits, 128);
  EXPECT_FALSE(findKernelAccess("stencil", "LDG", {64, 1, 1}).group);
}

TEST(Accesses, FollowsADivisionAndALoadThatAllThreadsShare) {
  EXPECT_EQ(findKernelAccess("rows", "LDG", {64, 1, 1}).pattern, AccessPattern::Broadcast);
  EXPECT_EQ(findKernelAccess("rows", "LDG", {64, 1, 1}, 1).pattern, AccessPattern::Contiguous);
  EXPECT_EQ(findKernelAccess("rows", "STG", {64, 1, 1}).strideX.bytes, 12);
}

TEST(Accesses, APaddingKeepsTheWidestAccessAligned) {
  const Access column = findKernelAccess("column", "LDS", {32, 32, 1});
  EXPECT_EQ(column.predicted.getNumber(), 32);
  EXPECT_EQ(column.padding.value_or(Padding()).rowBytes, 128);
  EXPECT_EQ(column.padding.value_or(Padding()).bytes, 4);
  EXPECT_EQ(findKernelAccess("vectors", "LDS", {32, 8, 1}).padding.value_or(Padding()).bytes, 16);
  const Access swizzled = findKernelAccess("vectors", "STS", {32, 8, 1});
  EXPECT_EQ(swizzled.predicted.getNumber(), 4);
  EXPECT_FALSE(swizzled.hasBankConflict);
}

TEST(Accesses, ALoadedIndexThatWasNotTheSameForAllIsIndirect) {
  constexpr Extent kColumn = {1, 32, 1};  // All threads are predicted to load one index.
  MeasuredCode code = loadAccessKernel("gather");
  std::vector<AccessPattern> patterns;
  std::size_t instructionIndex = 0;
  for (int load = 0; load < 3; ++load) {
    instructionIndex = code.findInstruction("LDG", instructionIndex + 1);
    code.setSample(sample_column::kExecuted, instructionIndex, 10);
    code.setSample(sample_column::kGlobalSectors, instructionIndex, 170);
    patterns.push_back(findAccessAtIndex(code, instructionIndex, kColumn).pattern);
  }
  EXPECT_THAT(patterns,
              testing::UnorderedElementsAre(AccessPattern::Indirect, AccessPattern::Unknown,
                                            AccessPattern::Unknown));
}

TEST(Accesses, AMeasurementSelectsTheAlignmentOrRejectsThePattern) {
  MeasuredCode code = loadAccessKernel("transpose");
  const std::size_t instructionIndex = code.findInstruction("LDG");
  const auto analyzeWithMeasurement = [&](double sectors, double threads) {
    code.setSample(sample_column::kExecuted, instructionIndex, 10);
    code.setSample(sample_column::kThreadsPredicatedOn, instructionIndex, 10 * threads);
    code.setSample(sample_column::kGlobalSectors, instructionIndex, 10 * sectors);
    return findAccessAtIndex(code, instructionIndex, {32, 8, 1});
  };
  EXPECT_EQ(analyzeWithMeasurement(4, 32).pattern, AccessPattern::Contiguous);
  EXPECT_EQ(analyzeWithMeasurement(5, 32).pattern, AccessPattern::Misaligned);
  EXPECT_EQ(analyzeWithMeasurement(1, 8).pattern, AccessPattern::Contiguous);
  for (const double sectors : {1, 16}) {
    const Access access = analyzeWithMeasurement(sectors, 32);
    EXPECT_TRUE(access.isPredictionRejected && access.pattern == AccessPattern::Unknown &&
                !access.predicted.isNumber());
    EXPECT_EQ(access.measured.getNumber(), sectors);
  }
}

TEST(Accesses, PatternIsUnknownAfterAnUnknownWord) {
  MeasuredCode code = loadAccessKernel("transpose");
  const std::size_t instructionIndex = code.findInstruction("STG");
  code.getProgram().functions[0].code.replace(16 * (instructionIndex - 1), 2, "\xff\x7f");
  EXPECT_EQ(findAccessAtIndex(code, instructionIndex, {32, 8, 1}).pattern, AccessPattern::Unknown);
}

class RealAccesses : public testing::Test {
 protected:
  void SetUp() override { SKIP_WITHOUT_REAL_DATA(); }

  static Access loadAccessAtOffset(const std::string& path, std::uint32_t offset) {
    const CodeListing listing =
        buildCodeListing(readReport(getDataPath(path))->loadLaunch(0), *getBuiltinConfig());
    return listing.accesses.at(listing.rows.at(offset / 16).access);
  }
};

TEST_F(RealAccesses, KnownKernelsHaveTheirPatterns) {
  const Access naive = loadAccessAtOffset("nvidia/conv2d/a100-naive.ncu-rep", 0xe90);
  EXPECT_TRUE(naive.strideX.isRuntimeDependent && naive.strideY.bytes == 4 &&
              naive.patternIfSwapped == AccessPattern::Contiguous);
  const Access variant = loadAccessAtOffset("nvidia/conv2d/a100-variant1.ncu-rep", 0xbf0);
  EXPECT_TRUE(variant.pattern == AccessPattern::Misaligned && variant.predicted.getNumber() == 6);
  const Access store = loadAccessAtOffset("nvidia/transpose/rtx4090.ncu-rep", 0x110);
  EXPECT_TRUE(store.argument == 2 && store.pattern == AccessPattern::Strided);
  const auto group = loadAccessAtOffset("nvidia/rms_norm/h100-vector.ncu-rep", 0x870).group;
  EXPECT_TRUE(group && group->accessCount == 4 && group->widenedBits == 128);
  const auto padding = loadAccessAtOffset("nvidia/sgemm/rtx4090-tile2d.ncu-rep", 0xa70).padding;
  EXPECT_TRUE(padding && padding->bytes == 16);
  const Access pixel = loadAccessAtOffset("pairs/rgb/uncoalesced-chart.ncu-rep.zst", 0x80);
  EXPECT_TRUE(pixel.strideX.bytes == 12 && pixel.predicted.getNumber() == 12 &&
              !pixel.measured.isNumber());
}

TEST_F(RealAccesses, MostMeasuredRequestsHaveAPatternAndNoneContradicts) {
  double requests = 0, classified = 0, rejected = 0, fractionSum = 0, kernelCount = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(getDataPath(""))) {
    const std::string path = entry.path().string();
    if (path.find(".ncu-rep") == path.npos || path.find("/faults/") != path.npos) continue;
    const ReportPtr report = readReport(path);
    std::set<std::uint32_t> seen;
    for (std::size_t index = 0; index < report->launches.size(); ++index) {
      if (!seen.insert(report->launches[index].kernel).second) continue;
      const Launch launch = report->loadLaunch(index);
      double kernelRequests = 0, kernelClassified = 0;
      for (const Access& access : analyzeAccesses(launch, *getCachedMachineCode(launch.program))) {
        if (!access.measured.isNumber()) continue;
        kernelRequests += access.requestCount.getNumber();
        rejected += access.isPredictionRejected ? access.requestCount.getNumber() : 0;
        kernelClassified +=
            access.pattern != AccessPattern::Unknown ? access.requestCount.getNumber() : 0;
        if (access.pattern == AccessPattern::Unknown || access.pattern == AccessPattern::Indirect)
          continue;
        EXPECT_NEAR((access.predicted / access.measured).getNumber(), 1, 0.112)
            << path << access.instructionIndex;
        EXPECT_TRUE(!access.hasBankConflict || access.measured > access.ideal)
            << path << access.instructionIndex;
      }
      requests += kernelRequests;
      classified += kernelClassified;
      fractionSum += kernelRequests > 0 ? kernelClassified / kernelRequests : 0;
      kernelCount += kernelRequests > 0 ? 1 : 0;
    }
  }
  std::cout << kernelCount << " kernels: stated " << classified / requests << ", withheld "
            << rejected / requests << ", stated for the average kernel "
            << fractionSum / kernelCount << "\n";
  EXPECT_GE(kernelCount, 100);
  EXPECT_GE(classified / requests, 0.8);
  EXPECT_GE(fractionSum / kernelCount, 0.8);
}

}  // namespace
}  // namespace stallscope
