#include "tests/tools/real_shapes.h"

#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "tests/support/demo_launches.h"

namespace stallscope {
namespace {

constexpr std::size_t kShapeMetricCount = 300;
/// It has a loop, barriers, and an access in every fourth instruction.
constexpr std::size_t kDemoMatmulIndex = 4;

/// Repeats the instructions before EXIT until the kernel has about `instructionCount` of them.
Launch makeLongKernelLaunch(const Launch& prototype, std::size_t instructionCount) {
  constexpr std::uint64_t kInstructionBytes = 16;
  SourceProfile source = extractSourceProfile(prototype);
  const std::vector<SourceSite> sites = std::exchange(source.sites, {});
  const std::string words = std::exchange(source.words, {});
  const auto appendInstructions = [&](std::size_t count) {
    source.sites.insert(source.sites.end(), sites.begin(),
                        sites.begin() + static_cast<std::ptrdiff_t>(count));
    source.words += words.substr(0, count * kInstructionBytes);
  };
  std::size_t exitIndex = sites.size() - 1;
  while (!(sites[exitIndex].instructionsExecuted > 0)) --exitIndex;
  const std::size_t copyCount =
      std::max<std::size_t>(1, (instructionCount + exitIndex / 2) / exitIndex);
  for (std::size_t copy = 1; copy < copyCount; ++copy) appendInstructions(exitIndex);
  appendInstructions(sites.size());
  for (std::size_t instructionIndex = 0; instructionIndex < source.sites.size(); ++instructionIndex)
    source.sites[instructionIndex].offset = instructionIndex * kInstructionBytes;

  Launch launch = prototype;
  setCode(launch, source);
  for (auto [id, counts] : prototype.metrics.getInstancedMetrics()) {
    if (!getMetricName(id).starts_with("sass__inst_executed_per_opcode")) continue;
    for (MetricInstance& count : counts)
      count.value *= count.label == "EXIT" ? 1 : static_cast<double>(copyCount);
    launch.metrics.setInstances(id, counts);
  }
  return launch;
}

LaunchGenerator makeSingleKernelFeed(const Launch& prototype, std::size_t count) {
  return {count, [prototype](std::size_t index) {
            Launch launch = makeVariedLaunch(prototype, index, kShapeMetricCount);
            launch.kernel = prototype.kernel;
            return launch;
          }};
}

Launch makeLaunchInSeparateModule(std::size_t index, std::size_t sourceBytes) {
  std::string text;
  for (int line = 0; text.size() < sourceBytes; ++line)
    text +=
        fmt::format("  out[row * width + {}] = scale * in[column * height + {}];\n", line, index);
  Launch launch = makeLaunchWithSourceFile(
      {fmt::format("module_{}.cu", index), std::make_shared<const std::string>(std::move(text))});
  launch.kernel = fmt::format("kernel_{}(float*)", index);
  return launch;
}

/// As in CUTLASS, the names differ only in a few deeply nested numbers near the end.
std::string makeInstantiationName(std::size_t index, std::size_t length) {
  std::string name = "void library::gemm<";
  for (int argument = 0; name.size() + 100 < length; ++argument)
    name += fmt::format("library::layout::Tile<library::Shape<{}, 64, 32>, float>, ", argument);
  return name +
         fmt::format("library::Stages<library::Shape<{}, {}>>>(float*)", index / 8, index % 8);
}

}  // namespace

std::optional<LaunchGenerator> makeShapedFeed(std::string_view shape, std::size_t count,
                                              std::size_t size) {
  const Launch prototype = makeDemoLaunches().front();
  if (shape == "instructions")
    return makeSingleKernelFeed(makeLongKernelLaunch(makeDemoLaunches().at(kDemoMatmulIndex), size),
                                count);
  if (shape == "no-source")
    return makeSingleKernelFeed(makeLongKernelLaunch(makeLaunchWithSourceFile({"k.cu"}), size),
                                count);
  if (shape == "modules")
    return LaunchGenerator(
        count, [size](std::size_t index) { return makeLaunchInSeparateModule(index, size); });
  if (shape != "templates") return std::nullopt;
  return LaunchGenerator(count, [prototype, size](std::size_t index) {
    Launch launch = makeVariedLaunch(prototype, index, kShapeMetricCount);
    launch.kernel = makeInstantiationName(index, size);
    return launch;
  });
}

}  // namespace stallscope
