#include "core/config/vendor_config/transformation_def.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/i18n.h"
#include "core/base/strings.h"

namespace stallscope {
namespace {

EffectDef readEffect(const YamlNode& entry) {
  static const std::string keys = fmt::format("when on in add {}", kEffectKeyIds);
  static const std::vector<std::string_view> valueKeys = splitWords(kEffectKeyIds);
  entry.validateKeys(keys);
  EffectDef effect{.when = entry["when"].toLaunchFormula(),
                   .region = static_cast<CodeRegion>(
                       entry["in"].parseChoice("kernel hot_loop outside_hot_loop"))};
  for (const std::string& id : entry["on"].getTexts()) {
    const std::optional<SiteKind> site = findSiteKind(id);
    if (!site) entry["on"].fail(i18n("unknown name '{0}'", id));
    effect.sites.push_back(site.value_or(SiteKind()));
  }
  if (!entry["add"].isNull())
    effect.addedType = static_cast<OperationType>(entry["add"].parseChoice(kOperationTypeIds));
  for (const YamlNode& field : entry.getEntries()) {
    if (const auto key = std::ranges::find(valueKeys, field.key); key != valueKeys.end())
      effect.values.emplace_back(static_cast<EffectKey>(key - valueKeys.begin()),
                                 field.toLaunchFormula());
  }
  return effect;
}

}  // namespace

TransformationDef readTransformation(const YamlNode& entry) {
  entry.validateKeys("id sizes when label because effects");
  TransformationDef transformation{.id = entry["id"].getText(),
                                   .sizeCondition = entry["when"].toLaunchFormula(),
                                   .sizeLabel = entry["label"].getText(),
                                   .noGainReason = entry["because"].getText()};
  for (const YamlNode& size : entry["sizes"].getList())
    transformation.sizes.push_back(size.parseNumber());
  for (const YamlNode& effect : entry.getRequired("effects").getList())
    transformation.effects.push_back(readEffect(effect));
  return transformation;
}

}  // namespace stallscope
