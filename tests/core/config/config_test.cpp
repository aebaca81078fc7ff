#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/base/errors.h"
#include "core/config/yaml/documents.h"
#include "tests/support/kernel_launches.h"
#include "tests/support/sample_launches.h"

namespace stallscope {
namespace {

std::string getConfigLoadError(const std::string& yaml) {
  try {
    makeConfigWithYaml(yaml);
  } catch (const InputError& error) {
    return error.what();
  }
  return "no fault";
}

}  // namespace

void misspellId(YamlNode& node, std::string_view section, std::string_view id,
                bool inSection = false) {
  if (inSection && node.key == "id" && node.scalar == id) node.scalar += "x";
  for (YamlNode& child : node.children)
    misspellId(child, section, id, inSection || node.key == section);
}

TEST(Config, ErrorNamesFileLineColumnAndCause) {
  EXPECT_THAT(getConfigLoadError("rules:\n  - id: a\n    wen: 1"),
              testing::HasSubstr("mine.yaml: line 3, column 5: unknown key 'wen'"));
  EXPECT_THAT(getConfigLoadError("quantities:\n  - id: a\n    value: 1 +"),
              testing::HasSubstr("line 3, column 12: the formula ends too early"));
  EXPECT_THAT(getConfigLoadError("tables: [\n"), testing::HasSubstr("mine.yaml: line 2"));
  EXPECT_THAT(getConfigLoadError("quantities: [{id: a, value: b}, {id: b, value: a}]"),
              testing::HasSubstr("a -> b -> a"));
  EXPECT_THAT(getConfigLoadError("nodes: [{id: a, under: a}]"), testing::HasSubstr("a -> a"));
  EXPECT_THAT(getConfigLoadError("version: 2"), testing::HasSubstr("later version"));
}

TEST(Config, RefusesDeepNestingAndAliasBombs) {
  EXPECT_THAT(getConfigLoadError("tables: " + std::string(100000, '[')),
              testing::HasSubstr("limit"));
  EXPECT_THAT(getConfigLoadError("tables: " + std::string(100, '[') + std::string(100, ']')),
              testing::HasSubstr("limit"));
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 28; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(getConfigLoadError(bomb), testing::HasSubstr("aliases expanded"));
}

TEST(Config, RefusesALongListAndALongChainInEitherOrder) {
  std::string list = "[";
  for (int i = 0; i < 900'000; ++i) list += "a,";
  EXPECT_THAT(getConfigLoadError(list + "a]"), testing::HasSubstr("200000 values"));
  for (const int step : {1, -1}) {
    std::string chain = "quantities:\n";
    for (int i = 1; i <= 40; ++i)
      chain += fmt::format("  - {{id: q{}, value: q{}}}\n", i, i + step);
    EXPECT_THAT(getConfigLoadError(chain), testing::HasSubstr("32 levels")) << step;
  }
}

TEST(Config, RepeatedKeyReplacesTheEarlierOne) {
  EXPECT_EQ(getConfigLoadError("version: 2\nvendor: amd\nversion: 1"), "no fault");
}

TEST(Config, ReadsYamlAsWindowsSavesIt) {
  EXPECT_EQ(getConfigLoadError("\xef\xbb\xbflimits:\r\n  - {id: stall_matters, value: 60}\r\n"),
            "no fault");
  EXPECT_EQ(getConfigLoadError(""), "no fault");
}

TEST(Config, OverlayChangesOnlyTheKeysThatItNames) {
  const Launch launch =
      makeKernelLaunch("publish slowdown=1.4 stall:MEMBAR:membar=50 stall:LDG:misc=50");
  const Finding builtin = getFindingByRule(analyzeTestLaunch(launch).suggestions, "fence_scope");
  const ConfigPtr renamed =
      makeConfigWithYaml("vendor: nvidia\nrules: [{id: fence_scope, title: Mine}]");
  const Finding finding =
      getFindingByRule(analyzeTestLaunch(launch, renamed).suggestions, "fence_scope");
  EXPECT_EQ(finding.title, "Mine");
  EXPECT_EQ(finding.advice, builtin.advice);
  EXPECT_GT(finding.gain.percent.getNumber(), 0);
  EXPECT_EQ(finding.gain.percent.getNumber(), builtin.gain.percent.getNumber());
  for (const ConfigPtr& config :
       {makeConfigWithYaml("limits: [{id: stall_matters, value: 60}]"),
        std::make_shared<const Config>(ConfigOptions{{}, {{"stall_matters", 60}}})}) {
    EXPECT_THAT(collectRuleIds(analyzeTestLaunch(launch, config).suggestions),
                testing::Not(testing::Contains("fence_scope")));
  }
}

TEST(Config, MisspeltIdThatCodeNeedsFailsAtLoad) {
  for (const auto& [section, id] : {std::pair{"limits", "unit_busy"},
                                    {"quantities", "at_limit"},
                                    {"lists", "overview"},
                                    {"needs", "waves"}}) {
    std::vector<YamlNode> documents = loadBuiltinVendorDocuments(Vendor::Nvidia);
    for (YamlNode& document : documents) misspellId(document, section, id);
    try {
      buildVendorConfig(Vendor::Nvidia, selectVendorDocuments(Vendor::Nvidia, documents, {}));
      ADD_FAILURE() << id;
    } catch (const YamlError& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr(fmt::format("'{}' is needed", id)));
    }
  }
}

TEST(Config, NewRuleIsAYamlEdit) {
  const ConfigPtr config = makeConfigWithYaml(
      "rules: [{id: mine, when: registers > 16, title: 'Uses {registers}', gain: 50, gain_is: a "
      "guess}]");
  EXPECT_EQ(analyzeTestLaunch(makeAmdLaunch(), config).findings.at(0).title, "Uses 32");
}

}  // namespace stallscope
