#include "core/config/vendor_config/read_rule.h"
#include "core/base/i18n.h"

#include <fmt/format.h>

namespace stallscope {
namespace {

RuleLines readLines(const YamlNode& node) {
  for (const auto& [removed, replacement] : {std::pair{"excess_global", "uncoalesced"},
                                             {"excess_shared", "conflicts"},
                                             {"atomic", "atomics"}}) {
    if (node.getText() == removed)
      node.fail(i18n("'{0}' was removed: write '{1}'", removed, replacement));
  }
  static const std::string choices = fmt::format("stall none {}", fmt::join(kSiteIds, " "));
  const std::size_t choice = node.parseChoice(choices);
  if (choice < 2) return {.hasLocation = choice == 0};
  return {.site = findSiteKind(node.getText())};
}

RemedyDef readRemedy(const YamlNode& entry) {
  entry.validateKeys(
      "id for when under transformation factor lines title advice caveat before after");
  return {
      .id = entry.getRequired("id").getText(),
      .audience = static_cast<Audience>(entry["for"].parseChoice("source triton caller")),
      .when = entry["when"].toLaunchFormula(),
      .parentIds = entry["under"].getTexts(),
      .factor = entry["factor"].getText(),
      .transformation = entry["transformation"].getText(),
      .lines = entry["lines"].isNull() ? std::nullopt : std::optional(readLines(entry["lines"])),
      .title = entry["title"].getText(),
      .advice = entry["advice"].getText(),
      .caveat = entry["caveat"].getText(),
      .before = entry["before"].getText(),
      .after = entry["after"].getText()};
}

}  // namespace

std::vector<MetricId> readMetricIds(const YamlNode& node) {
  std::vector<MetricId> names;
  for (const std::string& name : node.getTexts()) names.push_back(internMetricName(name));
  return names;
}

RuleExemption readExemption(const YamlNode& entry) {
  if (entry["unless"].isNull()) return {};
  return {entry["unless"].toLaunchFormula(), entry.getRequired("because").getText()};
}

RuleDef readRule(const YamlNode& entry) {
  entry.validateKeys(
      "id under when applies transformation finding unless because rank gain gain_is factor order "
      "from_code "
      "optimized_only "
      "relieves relieves_if absorbs overrules evidence lines chart title text advice caveat "
      "before after remedies");
  std::vector<std::pair<std::string, Formula>> relievesIf;
  for (const YamlNode& unit : entry["relieves_if"].getEntries()) {
    relievesIf.emplace_back(unit.key, unit.toLaunchFormula());
  }
  std::vector<RemedyDef> remedies;
  for (const YamlNode& remedy : entry["remedies"].getList()) remedies.push_back(readRemedy(remedy));
  entry["chart"].parseChoice("imbalance waves utilization memory roofline occupancy");
  return {.id = entry["id"].getText(),
          .parentIds = entry["under"].getTexts(),
          .when = entry.getRequired("when").toLaunchFormula(),
          .applies = entry["applies"].toLaunchFormula(),
          .finding = entry["finding"].toLaunchFormula(),
          .exemption = readExemption(entry),
          .rank = static_cast<RuleRank>(2 - entry["rank"].parseChoice("gain limit measurement")),
          .transformation = entry["transformation"].getText(),
          .gain = entry["gain"].toLaunchFormula(),
          .gainIs = entry["gain_is"].getText(),
          .factor = entry["factor"].getText(),
          .order = entry["order"].toLaunchFormula(),
          .fromCode = entry["from_code"].toLaunchFormula(),
          .optimizedOnly = entry["optimized_only"].parseBool(),
          .remedies = std::move(remedies),
          .relieves = entry["relieves"].getTexts(),
          .relievesIf = std::move(relievesIf),
          .absorbs = entry["absorbs"].getTexts(),
          .overrules = entry["overrules"].getTexts(),
          .evidence = readMetricIds(entry["evidence"]),
          .lines = readLines(entry["lines"]),
          .chart = entry["chart"].getText(),
          .title = entry.getRequired("title").getText(),
          .text = entry["text"].getText(),
          .advice = entry["advice"].getText(),
          .caveat = entry["caveat"].getText(),
          .before = entry["before"].getText(),
          .after = entry["after"].getText()};
}

}  // namespace stallscope
