#include "core/config/vendor_config/vendor_config.h"

#include <fmt/format.h>

#include "core/base/i18n.h"
#include "core/config/vendor_config/graph_checks.h"
#include "core/config/vendor_config/read_rule.h"
#include "core/config/yaml/documents.h"

namespace stallscope {
namespace {

QuantityDef readQuantity(const YamlNode& entry) {
  entry.validateKeys("id value label unit whole about optional");
  return {entry["id"].getText(),        entry["value"].toLaunchFormula(), entry["label"].getText(),
          entry["unit"].getText(),      entry["whole"].getText(),         entry["about"].getText(),
          entry["optional"].parseBool()};
}

QuantityDef readConstant(const std::string& prefix, const YamlNode& entry,
                         const std::map<std::string, double>& overrides) {
  entry.validateKeys("id value about");
  const std::string& id = entry["id"].getText();
  const auto overridden = overrides.find(id);
  const double value =
      overridden != overrides.end() ? overridden->second : entry.getRequired("value").parseNumber();
  return {.id = prefix + id,
          .value = {{.op = Op::Number, .number = value}, fmt::format("{}", value), entry.location},
          .description = entry["about"].getText()};
}

GpuDef readGpu(const YamlNode& entry) {
  entry.validateKeys("id matches facts layout");
  GpuDef gpu{entry["id"].getText(), entry.getRequired("matches").getTexts()};
  for (const YamlNode& fact : entry["facts"].getEntries()) {
    gpu.facts.emplace_back(internMetricName("gpu." + fact.key), fact.parseNumber());
  }
  const YamlNode& layout = entry["layout"];
  layout.validateKeys(
      "cus_per_xcd fewer_cus_per_xcd most_cus_per_xcd l2_channels memory_channels wave_size "
      "simd_per_cu pipes lds_banks registers_were_halved");
  for (const YamlNode& fact : layout.getEntries()) gpu.layout[fact.key] = fact.parseNumber();
  return gpu;
}

UnitDef readUnit(const YamlNode& entry) {
  entry.validateKeys("id label side load_store value prefixes parts");
  std::vector<std::pair<std::string, std::string>> parts;
  for (const YamlNode& part : entry["parts"].getList()) {
    part.validateKeys("id label");
    parts.emplace_back(part.getRequired("id").getText(), part.getRequired("label").getText());
  }
  return {entry["id"].getText(),
          entry.getRequired("label").getText(),
          entry.getRequired("side").parseChoice("compute memory") == 1,
          entry["load_store"].parseBool(),
          entry.getRequired("value").toLaunchFormula(),
          entry["prefixes"].getTexts(),
          std::move(parts)};
}

NodeDef readNode(const YamlNode& entry) {
  entry.validateKeys(
      "id under kind label about tag value percent when unless because mark_busiest show "
      "evidence terms");
  return {.id = entry["id"].getText(),
          .parentIds = entry["under"].getTexts(),
          .latency = entry["kind"].parseChoice("metric latency") == 1,
          .label = entry["label"].getText(),
          .description = entry["about"].getText(),
          .tag = entry["tag"].getText(),
          .value = entry["value"].toLaunchFormula(),
          .percent = entry["percent"].toLaunchFormula(),
          .when = entry["when"].toLaunchFormula(),
          .exemption = readExemption(entry),
          .markBusiest = entry["mark_busiest"].parseBool(),
          .show = readMetricIds(entry["show"]),
          .evidence = readMetricIds(entry["evidence"]),
          .terms = entry["terms"].getTexts()};
}

ConditionalText readConditionalText(const YamlNode& entry) {
  entry.validateKeys("id when text metrics command tables");
  return {entry["id"].getText(),
          entry["when"].toLaunchFormula(),
          entry.getRequired("text").getText(),
          entry["metrics"].getTexts(),
          entry["command"].getText(),
          entry["tables"].parseBool()};
}

RoofDef readRoof(const YamlNode& entry) {
  entry.validateKeys("id label side peak rate optional");
  return {entry["id"].getText(),
          entry.getRequired("label").getText(),
          entry.getRequired("side").parseChoice("compute memory") == 1,
          entry.getRequired("peak").toLaunchFormula(),
          entry.getRequired("rate").toLaunchFormula(),
          entry["optional"].parseBool()};
}

MemoryPartDef readMemoryPart(const YamlNode& entry) {
  entry.validateKeys("id label from to utilization figures");
  return {entry["id"].getText(),
          entry["label"].getText(),
          entry["from"].getText(),
          entry["to"].getText(),
          entry["utilization"].toLaunchFormula(),
          readMetricIds(entry["figures"])};
}

SeriesDef readSeries(const YamlNode& entry) {
  entry.validateKeys("id label full");
  return {entry["id"].getText(), entry.getRequired("label").getText(),
          entry["full"].toLaunchFormula()};
}

TermDef readTerm(const YamlNode& entry) {
  entry.validateKeys("id term text");
  return {entry["id"].getText(), entry.getRequired("term").getText(),
          entry.getRequired("text").getText()};
}

template <typename Read>
auto readSection(const std::vector<const YamlNode*>& documents, std::string_view section,
                 Read read) {
  std::vector<std::invoke_result_t<Read, const YamlNode&>> result;
  for (const YamlNode& entry : mergeSection(documents, section)) result.push_back(read(entry));
  return result;
}

void readNamedLists(const std::vector<const YamlNode*>& documents, VendorConfig& vendorConfig) {
  for (const YamlNode& entry : mergeSection(documents, "phrases")) {
    entry.validateKeys("id cases");
    for (const YamlNode& phraseCase : entry.getRequired("cases").getList()) {
      vendorConfig.phrases[entry["id"].getText()].push_back(readConditionalText(phraseCase));
    }
  }
  for (const YamlNode& entry : mergeSection(documents, "lists")) {
    entry.validateKeys("id names");
    vendorConfig.lists[entry["id"].getText()] = readMetricIds(entry["names"]);
  }
  for (const YamlNode& entry : mergeSection(documents, "patterns")) {
    entry.validateKeys("id names");
    vendorConfig.kernelPatterns[entry["id"].getText()] = entry["names"].getTexts();
  }
  for (const YamlNode& entry : mergeSection(documents, "idioms")) {
    entry.validateKeys("id names");
    vendorConfig.idioms[entry["id"].getText()] = entry["names"].getTexts();
  }
  for (const YamlNode& entry : mergeSection(documents, "opcodes")) {
    entry.validateKeys("id names");
    for (const std::string& opcode : entry["names"].getTexts()) {
      vendorConfig.classesOfOpcode.emplace(opcode, vendorConfig.opcodeClasses.size());
    }
    vendorConfig.opcodeClasses.push_back(internMetricName("opcodes." + entry["id"].getText()));
  }
}

void buildIndexes(VendorConfig& vendorConfig) {
  for (std::size_t i = 0; i < vendorConfig.quantities.size(); ++i) {
    const MetricId name = internMetricName(vendorConfig.quantities[i].id);
    if (name >= vendorConfig.quantityByName.size())
      vendorConfig.quantityByName.resize(name + 1, -1);
    vendorConfig.quantityByName[name] = static_cast<std::int32_t>(i);
  }
  for (std::size_t i = 0; i < vendorConfig.nodes.size(); ++i) {
    for (const std::string& parent : vendorConfig.nodes[i].parentIds) {
      vendorConfig.nodesUnder[parent].push_back(i);
    }
  }
}

}  // namespace

const TransformationDef* VendorConfig::findTransformation(std::string_view id) const {
  const auto found = std::ranges::find(transformations, id, &TransformationDef::id);
  return found != transformations.end() ? &*found : nullptr;
}

const NodeDef* VendorConfig::findNode(std::string_view id) const {
  for (const NodeDef& candidate : nodes) {
    if (candidate.id == id) return &candidate;
  }
  return nullptr;
}

std::span<const MetricId> VendorConfig::getList(RequiredId<IdKind::List> id) const {
  return lists.find(id.getId())->second;
}

const std::vector<std::string>& VendorConfig::getPattern(RequiredId<IdKind::Pattern> id) const {
  return kernelPatterns.at(std::string(id.getId()));
}

VendorConfig buildVendorConfig(Vendor vendor, const std::vector<const YamlNode*>& documents,
                               const std::map<std::string, double>& limits) {
  VendorConfig vendorConfig{
      .vendor = vendor,
      .quantities = readSection(documents, "quantities", readQuantity),
      .gpus = readSection(documents, "gpus", readGpu),
      .units = readSection(documents, "units", readUnit),
      .nodes = readSection(documents, "nodes", readNode),
      .rules = readSection(documents, "rules", readRule),
      .runRules = readSection(documents, "run_rules", readRule),
      .checks = readSection(documents, "checks", readConditionalText),
      .needs = readSection(documents, "needs", readConditionalText),
      .roofs = readSection(documents, "roofs", readRoof),
      .memory = readSection(documents, "memory", readMemoryPart),
      .series = readSection(documents, "series", readSeries),
      .transformations = readSection(documents, "transformations", readTransformation)};
  for (const YamlNode& entry : mergeSection(documents, "limits")) {
    vendorConfig.quantities.push_back(readConstant("limits.", entry, limits));
  }
  for (const YamlNode& entry : mergeSection(documents, "factors")) {
    vendorConfig.quantities.push_back(readConstant("factors.", entry, {}));
  }
  readNamedLists(documents, vendorConfig);
  buildIndexes(vendorConfig);
  checkRequiredIds(vendorConfig);
  checkQuantityGraph(vendorConfig);
  checkNodeGraph(vendorConfig, mergeSection(documents, "nodes"));
  checkAbsorption(vendorConfig);
  checkRuleReferences(vendorConfig);
  return vendorConfig;
}

std::vector<TermDef> buildTerms(const std::vector<const YamlNode*>& documents) {
  return readSection(documents, "terms", readTerm);
}

std::string getStallReasonLabel(const VendorConfig& vendorConfig, const std::string& reason) {
  if (reason == "selected") return i18n("Issuing");
  const NodeDef* node =
      vendorConfig.findNode(reason == "not_selected" ? reason : "stall." + reason);
  if (node == nullptr) node = vendorConfig.findNode("sampled." + reason);
  if (node == nullptr || node->label.empty()) return reason;
  // A kernel-dependent label from the user's configuration has a generic text as its last case.
  const auto cases = vendorConfig.phrases.find(node->label.substr(1, node->label.size() - 2));
  return translateText(cases != vendorConfig.phrases.end() ? cases->second.back().text
                                                           : node->label);
}

}  // namespace stallscope
