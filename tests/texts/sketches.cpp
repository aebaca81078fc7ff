#include "tests/texts/sketches.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <cstddef>
#include <map>

#include "core/config/config.h"
#include "core/config/vendor_config/vendor_config.h"

namespace stallscope {
namespace {

/// Wraps `sketch` for the scope that it belongs to: file scope, a host function or a kernel.
std::string wrapSketch(const std::string& sketch) {
  static const RE2 fileScopePattern("__global__|__constant__");
  static const RE2 hostPattern(R"(<<<|\bcu(da)?[A-Z]\w+\()");
  if (RE2::PartialMatch(sketch, fileScopePattern)) return sketch + "\n";
  if (RE2::PartialMatch(sketch, hostPattern))
    return fmt::format("struct Sketch : SketchContext {{ void run() {{\n{}\n}} }};\n", sketch);
  return fmt::format(
      "struct Sketch : SketchContext {{ __device__ void run() {{\n{}\n}} }};\n"
      "__global__ void runSketch(Sketch sketch) {{ sketch.run(); }}\n",
      sketch);
}

}  // namespace

std::string generateSketchSource() {
  const Config config;
  std::map<std::string, std::string> ruleIdBySketch;
  for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd}) {
    for (const RuleDef& rule : config.getVendorConfig(vendor).rules) {
      if (rule.rank == RuleRank::Measurement) continue;  // Its sketches are shell commands.
      ruleIdBySketch.insert({{rule.before, rule.id}, {rule.after, rule.id}});
      for (const RemedyDef& remedy : rule.remedies) {
        if (remedy.audience == Audience::Source)
          ruleIdBySketch.insert({{remedy.before, rule.id}, {remedy.after, rule.id}});
      }
    }
  }
  ruleIdBySketch.erase("");
  std::string source = "#include \"sketch_prelude.cuh\"\n";
  std::size_t sketchIndex = 0;
  for (const auto& [sketch, ruleId] : ruleIdBySketch)
    source +=
        fmt::format("\nnamespace {}_{} {{\n{}}}\n", ruleId, sketchIndex++, wrapSketch(sketch));
  return source;
}

}  // namespace stallscope
