// Prints what is generated from the YAML and the core's sources:
//   stallscope-texts strings   every translatable text, as C++ that Qt's lupdate can read
//   stallscope-texts rules     the rule reference of the manual
//   stallscope-texts sketches  every C++ sketch of the rules, as one CUDA translation unit
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <filesystem>
#include <iostream>
#include <set>

#include "core/config/config.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/config/yaml/documents.h"
#include "core/config/yaml/yaml_parser.h"
#include "core/expr/printer.h"
#include "tests/support/test_files.h"
#include "tests/texts/sketches.h"

namespace stallscope {
namespace {

std::string escapeCppLiteral(std::string_view text) {
  std::string literal;
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') literal += '\\';
    literal += c == '\n' ? 'n' : c;
  }
  return literal;
}

void collectYamlTexts(const YamlNode& node, bool inTableRows, std::set<std::string>& literals) {
  static const std::set<std::string> keys = {"label",  "about",   "title",   "text", "advice",
                                             "caveat", "because", "gain_is", "tag",  "whole",
                                             "term",   "panel",   "unit"};
  static const std::set<std::string> rowKeys = {"name", "count", "ratio", "level"};
  static const RE2 untranslatablePattern(R"(\{[\w.]+\}|%|×|ns|Hz|G[A-Z]+/s)");
  const bool isText = keys.contains(node.key) || (inTableRows && rowKeys.contains(node.key));
  if (node.kind == YamlNode::Kind::Scalar && isText &&
      !RE2::FullMatch(node.scalar, untranslatablePattern))
    literals.insert(escapeCppLiteral(node.scalar));
  for (const YamlNode& child : node.children)
    collectYamlTexts(child, inTableRows || node.key == "rows", literals);
}

void collectSourceTexts(const std::string& source, std::set<std::string>& literals) {
  static const RE2 call(R"re(\bi18n(?:Mark|Later)?\(\s*((?:"(?:[^"\\]|\\.)*"\s*)+))re");
  static const RE2 literalPattern(R"re("((?:[^"\\]|\\.)*)")re");
  re2::StringPiece rest(source);
  for (re2::StringPiece adjacentLiterals; RE2::FindAndConsume(&rest, call, &adjacentLiterals);) {
    std::string literal;
    for (std::string part; RE2::FindAndConsume(&adjacentLiterals, literalPattern, &part);)
      literal += part;
    literals.insert(literal);
  }
}

void printStrings() {
  std::set<std::string> literals;
  for (const std::string& file : findYamlFiles(getRepositoryPath("resources")))
    collectYamlTexts(parseYaml(readFileContent(file), file), false, literals);
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(getRepositoryPath("core"))) {
    if (entry.is_regular_file())
      collectSourceTexts(readFileContent(entry.path().string()), literals);
  }
  for (const std::string& literal : literals)
    std::cout << R"(QT_TRANSLATE_NOOP("core", ")" << literal << "\");\n";
}

const RuleDef* findRuleById(const VendorConfig& vendorConfig, const std::string& id) {
  const auto found = std::find_if(vendorConfig.rules.begin(), vendorConfig.rules.end(),
                                  [&](const RuleDef& rule) { return rule.id == id; });
  return found != vendorConfig.rules.end() ? &*found : nullptr;
}

void printRule(const RuleDef& rule, const VendorConfig& vendorConfig, const RuleDef* nvidia,
               const RuleDef* amd) {
  // A title that depends on the kernel has a general wording as its last case.
  const auto cases = vendorConfig.phrases.find(rule.title.substr(1, rule.title.size() - 2));
  std::cout << fmt::format(
      "\n## {}\n\n{}.\n\n", rule.id,
      cases != vendorConfig.phrases.end() ? cases->second.back().text : rule.title);
  const std::string nvidiaCondition = nvidia != nullptr ? toString(nvidia->when.expression) : "";
  const std::string amdCondition = amd != nullptr ? toString(amd->when.expression) : "";
  if (nvidia != nullptr)
    std::cout << fmt::format("- {}: `{}`\n", nvidiaCondition == amdCondition ? "When" : "NVIDIA",
                             nvidiaCondition);
  if (amd != nullptr && nvidiaCondition != amdCondition)
    std::cout << fmt::format("- AMD: `{}`\n", amdCondition);
  if (rule.applies.isSpecified())
    std::cout << fmt::format("- Also predicted where: `{}`\n", toString(rule.applies.expression));
  std::cout << (rule.gain.isSpecified()
                    ? fmt::format("- At stake: {}{}.\n", rule.gainIs,
                                  rule.factor.empty() ? "" : "; factor `" + rule.factor + "`")
                : !rule.transformation.empty()
                    ? fmt::format("- Transformation: `{}`.\n", rule.transformation)
                    : fmt::format("- No gain estimate. {}\n", rule.gainIs));
  std::vector<std::string> remedies;
  for (const RemedyDef& remedy : rule.remedies) {
    if (std::count(remedies.begin(), remedies.end(), remedy.id) == 0) remedies.push_back(remedy.id);
  }
  if (!remedies.empty()) std::cout << fmt::format("- Remedies: {}.\n", fmt::join(remedies, ", "));
  if (!rule.absorbs.empty())
    std::cout << fmt::format("- Stands for: {}.\n", fmt::join(rule.absorbs, ", "));
  if (!rule.overrules.empty())
    std::cout << fmt::format("- Holds back: {}.\n", fmt::join(rule.overrules, ", "));
}

void printRules() {
  const Config config;
  std::cout << "# Rule reference\n\nGenerated from `resources/rules/` by `stallscope-texts rules`. "
               "The names in the conditions are\n"
               "defined in `resources/quantities/` and beside the rules; "
               "[analysis.md](analysis.md#findings) says how "
               "findings are ranked.\n\n"
               "## Thresholds\n\n| Name | Value | Meaning |\n|---|--:|---|\n";
  for (const LimitInfo& limit : config.listLimits())
    std::cout << fmt::format("| `limits.{}` | {} | {} |\n", limit.name, limit.value,
                             limit.description);
  const VendorConfig& nvidia = config.getVendorConfig(Vendor::Nvidia);
  const VendorConfig& amd = config.getVendorConfig(Vendor::Amd);
  for (const RuleDef& rule : nvidia.rules)
    printRule(rule, nvidia, &rule, findRuleById(amd, rule.id));
  for (const RuleDef& rule : amd.rules) {
    if (findRuleById(nvidia, rule.id) == nullptr) printRule(rule, amd, nullptr, &rule);
  }
  for (RuleDef rule : nvidia.runRules) {
    rule.id += " (run)";
    printRule(rule, nvidia, &rule, &rule);
  }
}

}  // namespace
}  // namespace stallscope

int main(int argc, char** argv) {
  const std::string_view command = argc == 2 ? argv[1] : "";
  if (command == "strings") {
    stallscope::printStrings();
  } else if (command == "rules") {
    stallscope::printRules();
  } else if (command == "sketches") {
    std::cout << stallscope::generateSketchSource();
  } else {
    std::cerr << "usage: stallscope-texts strings|rules|sketches\n";
    return 2;
  }
}
