#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/config/vendor_config/required_ids.h"
#include "core/config/vendor_config/site_ids.h"
#include "core/config/vendor_config/transformation_def.h"
#include "core/config/yaml/yaml_node.h"
#include "core/model/launch.h"

// The YAML configuration for one vendor's GPUs. docs/configuration.md describes every key. Texts
// are English here, and are translated when a result is built.
namespace stallscope {

struct QuantityDef {
  std::string id;
  Formula value;
  std::string label;
  std::string unit;
  std::string whole;
  std::string description;
  bool optional = false;  ///< Not every GPU has it, so its absence is not reported.
};

struct GpuDef {
  std::string name;
  std::vector<std::string> matches;  ///< Compute capabilities or architectures.
  std::vector<std::pair<MetricId, double>> facts;
  /// The hardware layout of an AMD chip, used to validate a workload's device description.
  std::map<std::string, double, std::less<>> layout;
};

struct UnitDef {
  std::string id;
  std::string label;
  bool memory = false;
  bool loadStorePath = false;
  Formula value;
  std::vector<std::string> prefixes;  ///< Of the constituents that a report may list.
  /// For a composite unit: a label for each subunit, by a substring of its metric name.
  std::vector<std::pair<std::string, std::string>> parts;
};

/// The condition under which advice does not apply, and the reason.
struct RuleExemption {
  Formula unless;
  std::string reason;
};

struct NodeDef {
  std::string id;
  std::vector<std::string> parentIds;
  bool latency = false;
  std::string label;
  std::string description;
  std::string tag;
  Formula value;
  Formula percent;
  Formula when;
  RuleExemption exemption;
  bool markBusiest = false;
  std::vector<MetricId> show;
  std::vector<MetricId> evidence;
  std::vector<std::string> terms;
};

enum class RuleRank : std::uint8_t { Measurement, Limit, Gain };
/// Selects the code locations of a finding.
struct RuleLines {
  bool hasLocation = true;
  std::optional<SiteKind> site;  ///< If empty: the causes of the parent stall.
};

/// The target audience of a remedy. `Source` is for authors of CUDA or HIP code.
enum class Audience : std::uint8_t { Source, Triton, Caller };

/// One way to act on a rule. Its texts replace the rule's, where it has them.
struct RemedyDef {
  std::string id;
  Audience audience = Audience::Source;
  Formula when;
  std::vector<std::string> parentIds;
  std::string factor;
  std::string transformation;
  std::optional<RuleLines> lines;
  std::string title;
  std::string advice;
  std::string caveat;
  std::string before;
  std::string after;
};

struct RuleDef {
  std::string id;
  std::vector<std::string> parentIds;
  Formula when;
  Formula applies;  ///< Where `when` is false, the rule still matches if it has a predicted gain.
  Formula finding;
  RuleExemption exemption;
  RuleRank rank = RuleRank::Gain;
  std::string transformation;  ///< Predicts the gain, unless `gain` is specified.
  Formula gain;
  std::string gainIs;
  std::string factor;  ///< The fraction of `gain` that such a change achieves; 1 if empty.
  Formula order;       ///< The ranking key if there is no gain.
  Formula fromCode;
  bool optimizedOnly = false;  ///< Skipped in debug builds, where it is a false positive.
  std::vector<RemedyDef> remedies;
  std::vector<std::string> relieves;
  std::vector<std::pair<std::string, Formula>> relievesIf;
  std::vector<std::string> absorbs;
  std::vector<std::string> overrules;
  std::vector<MetricId> evidence;
  RuleLines lines;
  std::string chart;
  std::string title;
  std::string text;
  std::string advice;
  std::string caveat;
  std::string before;
  std::string after;
};

/// A text that applies on a condition: a notice, a missing result, or a case of a phrase.
struct ConditionalText {
  std::string id;
  Formula when;
  std::string text;
  std::vector<std::string> metrics;
  std::string command;
  bool inTables = false;  ///< A check that tables report too. Its text has no placeholders.
};

struct RoofDef {
  std::string id;
  std::string label;
  bool memory = false;
  Formula peak;
  Formula rate;
  bool optional = false;  ///< Drawn only if a launch has a point under it.
};

/// A box of the memory diagram, or a link if `from` is set.
struct MemoryPartDef {
  std::string id;
  std::string label;
  std::string from;
  std::string to;
  Formula utilization;
  std::vector<MetricId> figures;
};

struct SeriesDef {
  std::string metric;
  std::string label;
  Formula full;  ///< The value of one sample at 100%.
};

struct TermDef {
  std::string id;
  std::string term;
  std::string text;
};

struct VendorConfig {
  Vendor vendor = Vendor::Nvidia;
  std::vector<QuantityDef> quantities;  ///< With the limits, as "limits.<id>".
  std::vector<GpuDef> gpus;
  std::vector<UnitDef> units;
  std::vector<NodeDef> nodes;
  std::vector<RuleDef> rules;
  std::vector<RuleDef> runRules;  ///< Evaluated on the `run.*` values of a trace.
  std::vector<ConditionalText> checks;
  std::vector<ConditionalText> needs;
  std::vector<RoofDef> roofs;
  std::vector<MemoryPartDef> memory;
  std::vector<SeriesDef> series;
  std::vector<TransformationDef> transformations;
  std::map<std::string, std::vector<ConditionalText>, std::less<>> phrases;
  std::map<std::string, std::vector<MetricId>, std::less<>> lists;
  std::map<std::string, std::vector<std::string>> kernelPatterns;
  /// Mnemonic prefixes, by the idiom that they indicate.
  std::map<std::string, std::vector<std::string>, std::less<>> idioms;
  std::vector<MetricId> opcodeClasses;  ///< "opcodes.<id>"
  std::unordered_multimap<std::string, std::size_t> classesOfOpcode;
  /// Indexes into `nodes`, by the id of their parent.
  std::unordered_map<std::string, std::vector<std::size_t>> nodesUnder;
  std::vector<std::int32_t> quantityByName;  ///< By MetricId; -1 for other names.

  /// Null if `name` is not a quantity.
  const QuantityDef* findQuantity(MetricId name) const {
    const std::int32_t index = name < quantityByName.size() ? quantityByName[name] : -1;
    return index < 0 ? nullptr : &quantities[static_cast<std::size_t>(index)];
  }
  const TransformationDef* findTransformation(std::string_view id) const;
  const NodeDef* findNode(std::string_view id) const;
  std::span<const MetricId> getList(RequiredId<IdKind::List> id) const;
  const std::vector<std::string>& getPattern(RequiredId<IdKind::Pattern> id) const;
  const NodeDef& getRequiredNode(RequiredId<IdKind::Node> id) const {
    return *findNode(id.getId());
  }
};

/// Later documents override earlier ones. Throws YamlError, also for a cycle among quantities.
VendorConfig buildVendorConfig(Vendor vendor, const std::vector<const YamlNode*>& documents,
                               const std::map<std::string, double>& limits = {});

/// The translated label of a stall reason; `reason` itself if it is unknown.
std::string getStallReasonLabel(const VendorConfig& vendorConfig, const std::string& reason);

std::vector<TermDef> buildTerms(const std::vector<const YamlNode*>& documents);

/// A YamlError for quantities that are defined by each other.
class CycleError : public YamlError {
 public:
  using YamlError::YamlError;
};

}  // namespace stallscope
