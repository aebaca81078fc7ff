#include "core/lint/lint_names.h"

#include <re2/re2.h>

#include <algorithm>

#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/metrics/providers.h"
#include "core/metrics/run_value_names.h"

namespace stallscope {
namespace {

/// NVIDIA has tens of thousands of metrics, so only the syntax of a name can be checked.
bool matchesNvidiaMetricPattern(std::string_view name) {
  static const RE2 pattern(
      R"((\w+:)?(\w+\.)*[a-z0-9]+__\w+(\.(sum|avg|min|max)(\.(per_second|per_cycle_\w+|pct_of_peak_\w+|peak_\w+(\.per_second)?))?)"
      R"(|\.(pct|ratio|max_rate))?|memory_\w+|(thread_)?inst_executed(_true)?)");
  return RE2::FullMatch(re2::StringPiece(name.data(), name.size()), pattern);
}

bool isAmdCounter(std::string_view name, const std::set<std::string>& counters) {
  if (name.starts_with("$roofline.")) return true;
  name = name.substr(name.find(':') + 1);
  name = name.substr(0, name.find('['));
  if (name.ends_with("_sum")) name.remove_suffix(4);
  return counters.contains(std::string(name));
}

template <typename Known>
void requireKnown(const LintContext& context, const YamlLocation& location,
                  const std::string& metric, const std::string& name, Known isKnown) {
  if (std::none_of(context.vendors.begin(), context.vendors.end(),
                   [&](const VendorConfig* vendor) { return isKnown(*vendor); })) {
    context.report(location, metric, "unknown_name", i18n("unknown name '{0}'", name));
  }
}

bool isKnownValue(const LintContext& context, const VendorConfig& vendorConfig,
                  const std::string& name) {
  if (name == "size" || vendorConfig.findQuantity(internMetricName(name)) != nullptr ||
      isDerivedName(name, vendorConfig) || findRunValueUnit(name))
    return true;
  return vendorConfig.vendor == Vendor::Amd ? isAmdCounter(name, context.amdCounters)
                                            : matchesNvidiaMetricPattern(name);
}

void lintValueName(const LintContext& context, const YamlLocation& location,
                   const std::string& metric, const std::string& name) {
  requireKnown(context, location, metric, name, [&](const VendorConfig& vendorConfig) {
    return isKnownValue(context, vendorConfig, name);
  });
}

void lintPlaceholders(const LintContext& context, const YamlNode& node, const std::string& metric) {
  const std::string& text = node.getText();
  for (std::size_t open = 0; (open = text.find('{', open)) != std::string::npos; ++open) {
    const std::string name = text.substr(open + 1, text.find('}', open) - open - 1);
    requireKnown(context, node.location, metric, name, [&](const VendorConfig& vendorConfig) {
      return name == "gpu.name" || vendorConfig.phrases.contains(name) ||
             isKnownValue(context, vendorConfig, name);
    });
  }
}

template <typename Definitions>
void lintIds(const LintContext& context, const YamlNode& node, const std::string& metric,
             Definitions VendorConfig::* list) {
  for (const std::string& id : node.getTexts()) {
    requireKnown(context, node.location, metric, id, [&](const VendorConfig& vendorConfig) {
      return std::any_of((vendorConfig.*list).begin(), (vendorConfig.*list).end(),
                         [&](const auto& definition) { return definition.id == id; });
    });
  }
}

bool isOneOf(const std::string& key, std::initializer_list<std::string_view> keys) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

void lintEntry(const LintContext& context, const std::string& section, const YamlNode& entry,
               const std::string& id) {
  for (const YamlNode& field : entry.getEntries()) {
    const std::string& key = field.key;
    if (isOneOf(key, {"value", "percent", "when", "applies", "unless", "finding", "gain", "order",
                      "from_code", "peak", "rate", "utilization", "full"}) ||
        (section == "transformations" && std::ranges::contains(splitWords(kEffectKeyIds), key))) {
      lintNames(context, field.toFormula(), id);
    } else if (isOneOf(key, {"show", "evidence", "figures"}) ||
               (key == "names" && section == "lists")) {
      for (const std::string& name : field.getTexts())
        lintValueName(context, field.location, id, name);
    } else if (isOneOf(key, {"label", "about", "title", "text", "advice", "caveat", "because",
                             "gain_is", "tag"})) {
      lintPlaceholders(context, field, id);
    } else if (key == "under") {
      lintIds(context, field, id, &VendorConfig::nodes);
    } else if (key == "relieves") {
      lintIds(context, field, id, &VendorConfig::units);
    } else if (key == "absorbs" || key == "overrules") {
      lintIds(context, field, id,
              section == "run_rules" ? &VendorConfig::runRules : &VendorConfig::rules);
    } else if (key == "relieves_if") {
      for (const YamlNode& unit : field.getEntries()) lintNames(context, unit.toFormula(), id);
    } else if (key == "cases" || key == "remedies" || key == "effects") {
      for (const YamlNode& phraseCase : field.getList())
        lintEntry(context, section, phraseCase, id);
    }
  }
}

}  // namespace

void lintNames(const LintContext& context, const Formula& formula, const std::string& metric) {
  for (const MetricId name : collectReferencedNames(formula.expression))
    lintValueName(context, formula.location, metric, std::string(getMetricName(name)));
}

void lintVendorConfigNames(const LintContext& context, const YamlNode& document) {
  for (const char* section :
       {"quantities", "units", "nodes", "rules", "run_rules", "phrases", "checks", "needs", "lists",
        "roofs", "memory", "series", "transformations"}) {
    for (const YamlNode& entry : document[section].getList())
      lintEntry(context, section, entry, entry["id"].getText());
  }
}

}  // namespace stallscope
