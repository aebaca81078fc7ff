#include "core/source/source_lookup.h"

#include <gmock/gmock.h>

#include <ctime>

#include "core/base/error_message.h"
#include "tests/support/test_files.h"

namespace stallscope {

using testing::HasSubstr;

TEST(SourceText, AFileOutsideTheRootsIsFlaggedOrOmitted) {
  const TemporaryDirectory directory;
  const SourceFile file{.path = directory.writeFile("src/k.cu", "x = 1;\n")};
  EXPECT_TRUE(findSource(file, {}, SourceScope::Anywhere).isOutsideRoots);
  EXPECT_EQ(findSource(file, {}, SourceScope::SourceRoots).text, nullptr);
  const SourceText belowRoot =
      findSource(file, {directory.getPath("src/")}, SourceScope::SourceRoots);
  ASSERT_NE(belowRoot.text, nullptr);
  EXPECT_FALSE(belowRoot.isOutsideRoots);
}

TEST(SourceText, WarnsOfAFileThatChangedSinceTheBuild) {
  const TemporaryDirectory directory;
  const std::string path = directory.writeFile("k.cu", "x = 1;\n");
  const auto getWarning = [&](std::uint64_t size, std::uint64_t modified) {
    return findSource({path, nullptr, size, modified}, {}, SourceScope::Anywhere).warning;
  };
  const auto now = static_cast<std::uint64_t>(std::time(nullptr));
  EXPECT_EQ(getWarning(0, 0), "");
  EXPECT_EQ(getWarning(7, now + 60), "");
  EXPECT_THAT(getWarning(9, now + 60), HasSubstr("k.cu was edited since the build"));
  EXPECT_THAT(getWarning(7, now - 60), HasSubstr("k.cu is newer than the build"));
}

TEST(SourceText, MillionsOfEmptyLinesAreRefusedByAStatedLimit) {
  const TemporaryDirectory directory;
  const auto lines = std::make_shared<const std::string>(2'000'000, '\n');
  for (const SourceFile& file :
       {SourceFile{directory.writeFile("k.cu", *lines)}, SourceFile{"k.cu", lines}}) {
    const SourceText found = findSource(file, {}, SourceScope::Anywhere);
    EXPECT_EQ(found.text, nullptr);
    EXPECT_THAT(found.warning, HasSubstr("limit of 200,000 lines"));
  }
}

TEST(Failure, BadAllocIsReportedAsOutOfMemory) {
  EXPECT_THAT(formatErrorMessage(std::bad_alloc(), "run.csv"), HasSubstr("run.csv: out of memory"));
  EXPECT_EQ(formatErrorMessage(std::runtime_error("other"), "run.csv"), "other");
}

}  // namespace stallscope
