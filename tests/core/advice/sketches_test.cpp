// Which sketch a kernel gets. tests/scripts/sketches_test.sh compiles them.
#include <gmock/gmock.h>

#include <algorithm>
#include <memory>
#include <string>

#include "core/advice/remedy.h"
#include "core/metrics/explain.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The remedy of rule `ruleId` for `launch`, with its advice expanded.
RemedyDef selectRemedyOfRule(const Launch& launch, const std::string& ruleId) {
  LaunchScope scope(launch, *getBuiltinConfig());
  const auto& rules = scope.getVendorConfig().rules;
  const auto ruleIndex = std::ranges::find(rules, ruleId, &RuleDef::id) - rules.begin();
  RemedyDef remedy = selectRemedies(scope, rules.at(static_cast<std::size_t>(ruleIndex))).at(0);
  remedy.advice = expandTextTemplate(scope, remedy.advice);
  return remedy;
}

Launch setKernelSource(Launch launch, const std::string& kernel, const std::string& path = "") {
  launch.kernel = kernel;
  if (!path.empty()) {
    auto program = std::make_shared<Program>();
    program->files.push_back({.path = path});
    launch.program = program;
  }
  return launch;
}

RemedyDef selectSmallGridRemedy(const std::string& kernel, const std::string& path = "") {
  return selectRemedyOfRule(setKernelSource(makeNvidiaLaunch(), kernel, path), "small_grid");
}

TEST(Sketches, SourceFileInAnotherLanguageGetsAdviceWithoutASketch) {
  for (const char* path : {"/src/a.f90", "/src/a.F90", "a.cuf", "a.f", "/src/a.jl", "a.py"}) {
    const RemedyDef remedy = selectSmallGridRemedy("step(int)", path);
    EXPECT_EQ(remedy.before + remedy.after, "") << path;
    EXPECT_NE(remedy.advice, "") << path;
  }
}

TEST(Sketches, KernelNameOfAnotherCompilerGetsNoSketch) {
  for (const char* kernel :
       {"advect_412_gpu", "norm_88_gpu__red", "nvkernel_solver_step__F1L57_2", "kernels_saxpy_",
        "__omp_offloading_fd00_1a2b_main_l12", "step$solver_$ck_L31_2", "MAIN__$_omp_fn$0",
        "julia_step_2817", "step_(CuDeviceArray<Float32, 1, 1>)", "cudapy::__main__::step(int)"})
    EXPECT_EQ(selectSmallGridRemedy(kernel).after, "") << kernel;
}

TEST(Sketches, CudaKernelGetsACudaSketch) {
  for (const char* kernel : {"step", "step_(float*)", "matmul_2_gpu(float*)", "reduce_gpu"})
    EXPECT_THAT(selectSmallGridRemedy(kernel).after, HasSubstr("<<<")) << kernel;
  EXPECT_THAT(selectSmallGridRemedy("matmul_2_gpu", "/src/a.cu").after, HasSubstr("<<<"));
}

TEST(Sketches, TritonGetsTf32OnlyWhereTheGpuHasIt) {
  const auto getSketch = [](const Launch& launch) {
    return selectRemedyOfRule(setKernelSource(launch, "matmul", "model.py"), "use_tensor_cores")
        .after;
  };
  const std::string major = "device__attribute_compute_capability_major";
  EXPECT_THAT(getSketch(makeNvidiaLaunch({{major, 8}})), HasSubstr("tf32"));
  EXPECT_THAT(getSketch(makeNvidiaLaunch({{major, 7}})), HasSubstr("tl.float16"));
  for (const std::string architecture : {"gfx908", "gfx90a", "gfx942", "gfx950", "gfx1100"}) {
    Launch launch = makeAmdLaunch();
    launch.metrics.setText(internMetricName("$gpu_arch"), architecture);
    EXPECT_THAT(getSketch(launch), HasSubstr(architecture == "gfx942" ? "tf32" : "tl.float16"))
        << architecture;
  }
}

TEST(Sketches, OnlyNvidiaTradesSharedMemoryForL1) {
  EXPECT_THAT(selectRemedyOfRule(makeNvidiaLaunch(), "l1_misses").advice,
              HasSubstr("less shared memory"));
  EXPECT_THAT(selectRemedyOfRule(makeAmdLaunch(), "l1_misses").advice,
              testing::AllOf(HasSubstr("fits L1"), Not(HasSubstr("LDS"))));
}

TEST(Sketches, SequentialAddressingReversesTheReductionLoop) {
  const RemedyDef remedy = selectRemedyOfRule(makeNvidiaLaunch(), "divergence");
  EXPECT_THAT(remedy.before, HasSubstr("s = 1; s < blockDim.x; s *= 2"));
  EXPECT_THAT(remedy.after, HasSubstr("s = blockDim.x / 2; s > 0; s /= 2"));
}

}  // namespace
}  // namespace stallscope
