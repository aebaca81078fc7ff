#include <gmock/gmock.h>
#include <string>
#include <vector>

#include "core/read/read_report.h"
#include "tests/core/read/read_support.h"
#include "tests/support/code_fixture.h"
#include "tests/support/measured_code.h"
#include "tests/support/report_writers.h"

namespace stallscope {
namespace {

/// Writes and reads a launch of `words` with 90 samples at its start and 10 far behind its end.
Launch loadLaunchWithDistantSamples(const std::string& words) {
  Launch launch{.kernel = "k()"};
  setCode(launch, {.sites = {{.offset = 0, .samples = 90}, {.offset = 0x10000, .samples = 10}},
                   .architecture = 86,
                   .words = words});
  return readText(writeReportToString(writeNcuRep, std::vector{launch}))->loadLaunch(0);
}

TEST(ForeignSamples, AreDroppedUnlessTheKernelCallsUnknownCode) {
  const std::string words =
      MeasuredCode::loadKernel("masked", "runtime_indexes").getProgram().functions.at(0).code;
  const Launch closed = loadLaunchWithDistantSamples(words);
  EXPECT_EQ((*closed.samples)[sample_column::kSamples].computeTotal(), 90);
  ASSERT_EQ(closed.notices.size(), 1);
  EXPECT_THAT(closed.notices[0].text.toString(), testing::StartsWith("10.0% of the samples"));

  std::string indirectCall(16, '\0');  // CALL.ABS R0
  indirectCall.replace(0, 2, "\x43\x73");
  const Launch open = loadLaunchWithDistantSamples(indirectCall + words);
  EXPECT_EQ((*open.samples)[sample_column::kSamples].computeTotal(), 100);
  EXPECT_THAT(open.notices, testing::IsEmpty());
}

}  // namespace

}  // namespace stallscope
