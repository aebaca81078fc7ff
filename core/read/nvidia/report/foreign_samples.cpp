#include "core/read/nvidia/report/foreign_samples.h"

#include <algorithm>
#include <utility>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/binary/instructions.h"

namespace stallscope {
namespace {

bool mayCallOutside(const Program& program) {
  return !hasDecodableWords(program) ||
         std::ranges::any_of(decodeInstructions(program), [](const Instruction& instruction) {
           return !instruction.isKnown() ||
                  (instruction.getFlow() == Flow::Call && instruction.targetIndex < 0);
         });
}

}  // namespace

void dropForeignSamples(Launch& launch, const std::shared_ptr<const Program>& kernelProgram,
                        std::span<const SampledMetric> metrics) {
  // Beyond this share, the load address is more likely to be wrong.
  constexpr double kMaxForeignPct = 50;
  if (mayCallOutside(*kernelProgram)) return;
  std::shared_ptr<const Samples> kernelSamples =
      decodeSampledMetrics(metrics, *kernelProgram, true);
  const auto computeForeignPct = [&](std::string_view column) {
    return 100 - 100 * Value((*kernelSamples)[column].computeTotal()) /
                     (*launch.samples)[column].computeTotal();
  };
  const Value foreignPct = computeForeignPct(sample_column::kSamples);
  // Executions are counted only for the kernel's own code.
  if (!(foreignPct > 0 && foreignPct < kMaxForeignPct) ||
      computeForeignPct(sample_column::kExecuted) > 1e-6)
    return;
  launch.program = kernelProgram;
  launch.samples = std::move(kernelSamples);
  launch.notices.push_back(
      {"foreign_samples",
       i18nLater("{0} of the samples fell in code that this kernel never calls, and are left out. "
                 "The GPU was probably time-sliced "
                 "with another process, such as the display, which can also lengthen the duration.",
                 formatPercent(foreignPct))});
}

}  // namespace stallscope
