#include "core/config/vendor_config/graph_checks.h"

#include <algorithm>

#include "core/base/i18n.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxGraphDepth = 32;
constexpr std::size_t kMaxTreeNodes = 10'000;

YamlError makeGraphDepthError(const YamlLocation& location) {
  return {location, i18n("nested deeper than the limit of {0} levels", kMaxGraphDepth)};
}

/// The current path of a depth-first traversal. Detects cycles and excessive depth.
class GraphPath {
 public:
  void enter(const std::string& id, const YamlLocation& location) {
    if (const auto repeated = std::find(ids_.begin(), ids_.end(), id); repeated != ids_.end()) {
      std::string cycle;
      for (auto step = repeated; step != ids_.end(); ++step) cycle += std::string(*step) + " -> ";
      throw CycleError(location, i18n("defined in a circle: {0}", cycle + id));
    }
    if (ids_.size() == kMaxGraphDepth) throw makeGraphDepthError(location);
    ids_.push_back(id);
  }
  void leave() { ids_.pop_back(); }

 private:
  std::vector<std::string_view> ids_;
};

/// The longest chains that start at a quantity.
struct QuantityDepth {
  int operationCount = 0;
  std::size_t quantityCount = 0;
};

QuantityDepth computeQuantityDepth(const VendorConfig& vendorConfig, const QuantityDef& quantity,
                                   std::vector<QuantityDepth>& cache, GraphPath& path) {
  QuantityDepth& depth =
      cache[static_cast<std::size_t>(&quantity - vendorConfig.quantities.data())];
  if (depth.quantityCount > 0) return depth;
  path.enter(quantity.id, quantity.value.location);
  QuantityDepth maxInputDepth;
  for (const MetricId name : collectReferencedNames(quantity.value.expression)) {
    if (const QuantityDef* input = vendorConfig.findQuantity(name)) {
      const QuantityDepth inputDepth = computeQuantityDepth(vendorConfig, *input, cache, path);
      maxInputDepth = {std::max(maxInputDepth.operationCount, inputDepth.operationCount),
                       std::max(maxInputDepth.quantityCount, inputDepth.quantityCount)};
    }
  }
  path.leave();
  depth = {maxInputDepth.operationCount + quantity.value.expression.height,
           maxInputDepth.quantityCount + 1};
  if (depth.quantityCount > kMaxGraphDepth) throw makeGraphDepthError(quantity.value.location);
  if (depth.operationCount > kMaxExpressionHeight) {
    throw YamlError(
        quantity.value.location,
        i18n("the formula chains more than the limit of {0} operations", kMaxExpressionHeight));
  }
  return depth;
}

void walkNodes(const VendorConfig& vendorConfig, const std::vector<YamlNode>& entries,
               std::size_t index, GraphPath& path, std::size_t& visitedCount) {
  const std::string& id = vendorConfig.nodes[index].id;
  path.enter(id, entries[index].location);
  if (++visitedCount > kMaxTreeNodes) {
    entries[index].fail(i18n("the tree has more than the limit of {0} nodes", kMaxTreeNodes));
  }
  if (const auto children = vendorConfig.nodesUnder.find(id);
      children != vendorConfig.nodesUnder.end()) {
    for (const std::size_t child : children->second)
      walkNodes(vendorConfig, entries, child, path, visitedCount);
  }
  path.leave();
}

void walkAbsorbedRules(const RuleDef& rule, std::map<std::string_view, const RuleDef*>& unchecked,
                       GraphPath& path) {
  path.enter(rule.id, rule.when.location);
  for (const std::string& id : rule.absorbs) {
    const auto absorbed = unchecked.find(id);
    if (absorbed != unchecked.end() && id != rule.id)
      walkAbsorbedRules(*absorbed->second, unchecked, path);
  }
  path.leave();
  unchecked.erase(rule.id);
}

bool definesRequiredId(const VendorConfig& vendorConfig, std::size_t index) {
  const std::string_view id = kRequiredIds[index].id;
  switch (kRequiredIds[index].kind) {
    case IdKind::List:
      return vendorConfig.lists.contains(id);
    case IdKind::Pattern:
      return vendorConfig.kernelPatterns.contains(std::string(id));
    case IdKind::Phrase:
      return vendorConfig.phrases.contains(id);
    case IdKind::Node:
      return vendorConfig.findNode(id) != nullptr;
    case IdKind::Rule:
      return std::any_of(vendorConfig.rules.begin(), vendorConfig.rules.end(),
                         [&](const RuleDef& rule) { return rule.id == id; });
    case IdKind::Need:
      return std::any_of(vendorConfig.needs.begin(), vendorConfig.needs.end(),
                         [&](const ConditionalText& need) { return need.id == id; });
    default:
      return vendorConfig.findQuantity(getRequiredMetricId(index)) != nullptr;
  }
}

}  // namespace

void checkRequiredIds(const VendorConfig& vendorConfig) {
  for (std::size_t i = 0; i < std::size(kRequiredIds); ++i) {
    if (kRequiredIds[i].vendor.value_or(vendorConfig.vendor) != vendorConfig.vendor ||
        definesRequiredId(vendorConfig, i))
      continue;
    throw YamlError({}, i18n("the id '{0}' is needed, but no file defines it", kRequiredIds[i].id));
  }
}

void checkQuantityGraph(const VendorConfig& vendorConfig) {
  std::vector<QuantityDepth> cache(vendorConfig.quantities.size());
  GraphPath path;
  for (const QuantityDef& quantity : vendorConfig.quantities) {
    computeQuantityDepth(vendorConfig, quantity, cache, path);
  }
}

void checkNodeGraph(const VendorConfig& vendorConfig, const std::vector<YamlNode>& entries) {
  GraphPath path;
  std::size_t visitedCount = 0;
  for (std::size_t i = 0; i < entries.size(); ++i)
    walkNodes(vendorConfig, entries, i, path, visitedCount);
}

void checkRuleReferences(const VendorConfig& vendorConfig) {
  for (const RuleDef& rule : vendorConfig.rules) {
    const auto checkFactor = [&](const std::string& factor) {
      if (!factor.empty() &&
          vendorConfig.findQuantity(internMetricName("factors." + factor)) == nullptr)
        throw YamlError((rule.gain.isSpecified() ? rule.gain : rule.when).location,
                        i18n("unknown name '{0}'", factor));
    };
    const auto checkTransformation = [&](const std::string& id) {
      if (!id.empty() && vendorConfig.findTransformation(id) == nullptr)
        throw YamlError(rule.when.location, i18n("unknown name '{0}'", id));
    };
    checkFactor(rule.factor);
    checkTransformation(rule.transformation);
    for (const RemedyDef& remedy : rule.remedies) {
      checkFactor(remedy.factor);
      checkTransformation(remedy.transformation);
    }
  }
}

void checkAbsorption(const VendorConfig& vendorConfig) {
  std::map<std::string_view, const RuleDef*> unchecked;
  for (const RuleDef& rule : vendorConfig.rules) unchecked[rule.id] = &rule;
  GraphPath path;
  while (!unchecked.empty()) walkAbsorbedRules(*unchecked.begin()->second, unchecked, path);
}

}  // namespace stallscope
