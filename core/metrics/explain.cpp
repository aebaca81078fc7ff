#include "core/metrics/explain.h"

#include <algorithm>

#include "core/base/format.h"
#include "core/base/i18n.h"
#include "core/expr/printer.h"
#include "core/metrics/providers.h"
#include "core/metrics/run_value_names.h"
#include "core/profile/patterns/code_facts.h"
#include "core/vendor/amd/terminology.h"
#include "core/vendor/nvidia/metric_units.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxFormulaLines = 8;
constexpr int kMaxPhraseDepth = 2;  // Maximum nesting depth of phrases.

/// Follows a formula down to raw counters, along the alternatives that gave its value.
class OriginTracer {
 public:
  OriginTracer(LaunchScope& scope, Evidence& evidence) : scope_(scope), evidence_(evidence) {}

  void traceName(MetricId name) {
    if (std::find(visited_.begin(), visited_.end(), name) != visited_.end()) return;
    visited_.push_back(name);
    if (const QuantityDef* quantity = scope_.getVendorConfig().findQuantity(name)) {
      const Expression& formula = quantity->value.expression;
      const Expression& used = formula.op == Op::First ? findUsedAlternative(formula) : formula;
      if (++lineCount_ <= kMaxFormulaLines) {
        evidence_.formula += (lineCount_ > 1 ? "\n" : "") + quantity->id + " = " + toString(used);
      }
      traceExpression(used);
      return;
    }
    const std::string text(getMetricName(name));
    const Value value = scope_.lookup(name);
    if (value.isNotCollected() && !evidence_.value.isNotCollected()) return;
    evidence_.counters.push_back({text, value, std::string(inferMetricUnit(text))});
    if (const DerivedValue* derived = scope_.findDerivedValue(name);
        derived != nullptr && derived->sourceMetric) {
      traceName(*derived->sourceMetric);
    }
  }

 private:
  const Expression& findUsedAlternative(const Expression& expression) {
    for (const Expression& alternative : expression.operands) {
      if (!evaluate(alternative, scope_).isNotCollected()) return alternative;
    }
    return expression.operands.front();
  }

  void traceExpression(const Expression& expression) {
    if (expression.op == Op::Name) return traceName(expression.name);
    if (expression.op == Op::First) return traceExpression(findUsedAlternative(expression));
    for (const Expression& operand : expression.operands) traceExpression(operand);
  }

  LaunchScope& scope_;
  Evidence& evidence_;
  std::vector<MetricId> visited_;
  std::size_t lineCount_ = 0;
};

std::string getUnitForName(const VendorConfig& vendorConfig, MetricId name) {
  if (const QuantityDef* quantity = vendorConfig.findQuantity(name)) return quantity->unit;
  if (const auto unit = findRunValueUnit(getMetricName(name))) return std::string(*unit);
  const std::string_view derived = getDerivedUnit(name);
  return std::string(derived.empty() ? inferMetricUnit(getMetricName(name)) : derived);
}

std::string getLabelForName(LaunchScope& scope, const std::string& name) {
  if (name.starts_with("stall."))
    return getStallReasonLabel(scope.getVendorConfig(), name.substr(6));
  for (const UnitDef& unit : scope.getVendorConfig().units) {
    if (name.starts_with("unit.") && name.substr(5) == unit.id) return translateText(unit.label);
  }
  return name;
}

std::string fillPlaceholders(LaunchScope& scope, const std::string& sourceText, int depth);

std::string expandFirstMatchingCase(LaunchScope& scope, const std::vector<ConditionalText>& cases,
                                    int depth) {
  for (const ConditionalText& candidate : cases) {
    if (scope.passesCondition(candidate.when) && !referencesMissingValue(scope, candidate.text))
      return fillPlaceholders(scope, candidate.text, depth + 1);
  }
  return {};
}

std::string fillPlaceholders(LaunchScope& scope, const std::string& sourceText, int depth) {
  const VendorConfig& vendorConfig = scope.getVendorConfig();
  std::string text = applyVendorTerminology(vendorConfig.vendor, translateText(sourceText));
  for (std::size_t open = 0; (open = text.find('{', open)) != std::string::npos;) {
    const std::size_t close = text.find('}', open);
    if (close == std::string::npos) break;
    const std::string name = text.substr(open + 1, close - open - 1);
    std::string replacement;
    if (const auto cases = vendorConfig.phrases.find(name);
        depth < kMaxPhraseDepth && cases != vendorConfig.phrases.end()) {
      replacement = expandFirstMatchingCase(scope, cases->second, depth);
    } else if (name == "gpu.name") {
      replacement = scope.getGpu() != nullptr ? scope.getGpu()->name : formatNumber({});
    } else if (const std::string_view value = scope.getLaunch().metrics.getText(name);
               !value.empty() && findRunValueUnit(name)) {
      replacement = value;
    } else {
      const MetricId id = internMetricName(name);
      const Value number = scope.lookup(id);
      const std::string unit = getUnitForName(vendorConfig, id);
      replacement = name.starts_with("code.") && unit == kArgumentUnit && number.isNumber()
                        ? scope.getCodeFacts().formatArgument(static_cast<int>(number.getNumber()))
                        : formatValue(number, unit);
    }
    text.replace(open, close - open + 1, replacement);
    open += replacement.size();
  }
  // Collapses the spaces around phrases that expanded to nothing.
  text.erase(
      std::unique(text.begin(), text.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
      text.end());
  text.erase(0, text.find_first_not_of(' '));
  text.erase(text.find_last_not_of(" \n") + 1);
  return text;
}

}  // namespace

Evidence buildEvidence(LaunchScope& scope, MetricId name, bool explain) {
  const VendorConfig& vendorConfig = scope.getVendorConfig();
  const QuantityDef* quantity = vendorConfig.findQuantity(name);
  Evidence evidence{.name = quantity != nullptr ? quantity->id : std::string(getMetricName(name)),
                    .value = scope.lookup(name),
                    .unit = getUnitForName(vendorConfig, name)};
  const bool hasLabel = quantity != nullptr && !quantity->label.empty();
  evidence.label = hasLabel
                       ? applyVendorTerminology(vendorConfig.vendor, translateText(quantity->label))
                       : getLabelForName(scope, evidence.name);
  if (explain) {
    if (quantity != nullptr)
      evidence.description = expandTextTemplate(scope, quantity->description);
    OriginTracer(scope, evidence).traceName(name);
  }
  return evidence;
}

std::vector<Evidence> buildEvidence(LaunchScope& scope, std::span<const MetricId> names,
                                    bool explain) {
  std::vector<Evidence> result;
  for (const MetricId name : names) {
    const QuantityDef* quantity = scope.getVendorConfig().findQuantity(name);
    if (quantity != nullptr && quantity->optional && !scope.lookup(name).isNumber()) continue;
    result.push_back(buildEvidence(scope, name, explain));
  }
  return result;
}

std::string expandTextTemplate(LaunchScope& scope, const std::string& text) {
  return fillPlaceholders(scope, text, 0);
}

bool referencesMissingValue(LaunchScope& scope, const std::string& text) {
  for (std::size_t open = 0; (open = text.find('{', open)) != std::string::npos; ++open) {
    const std::string name = text.substr(open + 1, text.find('}', open) - open - 1);
    const bool isValue = scope.getVendorConfig().findQuantity(internMetricName(name)) != nullptr ||
                         name.starts_with("code.");
    if (isValue && !scope.lookupByName(name).isNumber()) return true;
  }
  return false;
}

std::string expandPhrase(LaunchScope& scope, RequiredId<IdKind::Phrase> id) {
  return expandFirstMatchingCase(scope, scope.getVendorConfig().phrases.find(id.getId())->second,
                                 0);
}

Missing describeMissingData(LaunchScope& scope, const ConditionalText& requirement) {
  // `command` profiles the whole program; a run provides a specific command per kernel.
  const bool isRunOnly =
      std::ranges::count(scope.getLaunch().notices, "run_only", &Notice::code) > 0;
  return {requirement.id, expandTextTemplate(scope, requirement.text), requirement.metrics,
          isRunOnly ? "" : requirement.command};
}

Missing describeMissingData(LaunchScope& scope, RequiredId<IdKind::Need> id) {
  const std::vector<ConditionalText>& requirements = scope.getVendorConfig().needs;
  return describeMissingData(scope, *std::find_if(requirements.begin(), requirements.end(),
                                                  [&](const ConditionalText& requirement) {
                                                    return requirement.id == id.getId();
                                                  }));
}

}  // namespace stallscope
