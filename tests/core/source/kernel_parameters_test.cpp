#include <gmock/gmock.h>

#include "core/base/format.h"
#include "core/presentation/wording/wording.h"
#include "core/source/kernel_parameters.h"
#include "core/source/kernel_signature.h"
#include "tests/support/measured_code.h"

namespace stallscope {
namespace {

using NameList = std::vector<std::string>;

TEST(KernelSignature, NamesIgnoreCommentsLiteralsDefaultsAndTemplateCommas) {
  EXPECT_EQ(
      parseParameterNames(R"src(const char* text = R"x(" void k(int no) {)x"; int size = 1'000;
template <typename T>
__global__ void __launch_bounds__(256) k(const T* __restrict__ in,  // first, of three
    Pair<int, Pair<T, T>> pair /* , */, float out[4], int n = max(1, 2)) {
  out['}'] = in[n] + pair.x;
})src",
                          "k", 3),
      (NameList{"in", "pair", "out", "n"}));
}

TEST(KernelSignature, EntryLineSelectsTheOverload) {
  const std::string source =
      "void k(int* a);\nvoid k(int* first) { *first = 1; }\nvoid k(float* second)\n{\n *second = "
      "1;\n}\n"
      "void other(int* third) { *third = 1; }\n";
  EXPECT_EQ(parseParameterNames(source, "k", 1), NameList());
  EXPECT_EQ(parseParameterNames(source, "k", 2), NameList{"first"});
  EXPECT_EQ(parseParameterNames(source, "k", 4), NameList{"second"});
  EXPECT_EQ(parseParameterNames(source, "k", 7), NameList());
}

TEST(KernelSignature, TypesAndMacrosAreNotTakenForNames) {
  EXPECT_EQ(parseParameterNames(
                "#define out result\n"
                "void k(unsigned int, const T, ns::U, float* in UNUSED, float* out, int n) {"
                " T t; U u; int i; out[n] = *in; }",
                "k", 2),
            (NameList{"", "", "", "", "", "n"}));
}

TEST(KernelSignature, UncertainPositionsGiveNoNames) {
  for (const char* source : {"\n\nvoid k(int a, Ts... rest) { a; }",
                             "\n\nvoid k(int a\n#ifdef B\n, int b\n#endif\n) { a; b; }",
                             "\n\nvoid k(TWO_PARAMETERS, int a, NONE()) { a; }",
                             "\n\n#define KERNEL void k(int a) { a; }\n",
                             "\n\nvoid k(int a) { a; } void k(float b) { b; }",
                             "void k(int b) {\n#endif\n a; b; }", "\n\ndef k(a, b):\n  return a",
                             "\n\nvoid k(int a", "\n\nvoid k<", "\n\nvoid k(int a) {", "\"\\"}) {
    EXPECT_EQ(parseParameterNames(source, "k", 3), NameList()) << source;
  }
}

TEST(KernelSignature, TypesComeFromTheLastParameterList) {
  EXPECT_EQ(parseParameterTypes("void (anonymous namespace)::k<(int)4>(float const*, A<int, 2>)"),
            (NameList{"float const*", "A<int, 2>"}));
  EXPECT_EQ(parseParameterTypes("k<(int)4>"), NameList());
}

Launch makeTransposeWithSource(const std::string& source) {
  MeasuredCode code = MeasuredCode::loadKernel("transpose", "accesses");
  code.getProgram().files = {{"k.cu", std::make_shared<const std::string>(source)}};
  for (ProgramRow& row : code.getProgram().rows) row.position = {0, 1};
  Launch launch = code.makeLaunch();
  launch.kernel = "transpose(const float*, float*, int, int)";
  launch.block = {32, 8, 1};
  launch.samples = nullptr;
  return launch;
}

TEST(KernelParameters, FindingNamesTheArrayAndItsStride) {
  const Finding finding =
      analyzeTestLaunch(
          makeTransposeWithSource("void transpose(const float* a, float* b, int w, int h) "
                                  "{ b[x * h] = a[y * w]; }"))
          .findings.at(0);
  EXPECT_EQ(finding.title, "The store to `b` is not coalesced");
  EXPECT_THAT(finding.text, testing::HasSubstr("adjacent threads is 4 bytes × `h`."));
}

TEST(KernelParameters, AnotherParameterCountFallsBackToTypeAndPosition) {
  const Launch launch = makeTransposeWithSource("void transpose(POINTERS, int w, int h) { w; h; }");
  EXPECT_EQ(analyzeTestLaunch(launch).findings.at(0).title,
            "The store to argument 2 (float*) is not coalesced");
}

TEST(KernelParameters, StructIsNotNamedAsIfItWereTheArray) {
  const std::vector<KernelParameter> parameters{{"params", "Params", true}};
  EXPECT_EQ(formatArgumentLabel(parameters, 1), "a member of `params`");
  EXPECT_EQ(formatArgumentLabel(parameters, 2), "argument 2");
}

TEST(KernelParameters, DebugInformationOfARealReportGivesNames) {
  SKIP_WITHOUT_REAL_DATA();
  const Launch launch =
      readReport(getDataPath("nvidia/sgemm/rtx4090-naive-debug.ncu-rep"))->loadLaunch(0);
  EXPECT_EQ(launch.program->arguments.at(3).name, "alpha");
}

TEST(LaunchShapeText, SharedMemoryIsInKiBAndAmdHasItsOwnTerms) {
  LaunchShape shape{.block = {256, 1, 1}, .registersPerThread = 208.0, .sharedBytes = 32768.0};
  EXPECT_EQ(formatLaunchShape(shape), "block 256 · 208 registers · 32 KiB shared memory");
  shape.vendor = Vendor::Amd;
  EXPECT_EQ(formatLaunchShape(shape), "workgroup 256 · 208 VGPRs+AGPRs · 32 KiB LDS");
  EXPECT_EQ(formatValue(4224.0, "B"), "4.12 KiB");
  EXPECT_EQ(formatValue(1000.0, "B"), "1,000 B");
}

}  // namespace

}  // namespace stallscope
