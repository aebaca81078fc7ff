#include "core/read/nvidia/exports/labels.h"

#include <unordered_map>

#include "core/base/strings.h"
#include "core/config/yaml/documents.h"

namespace stallscope {
namespace {

using LabelTable = std::unordered_map<std::string, std::string>;

std::string makeLabelKey(std::string_view section, std::string_view label) {
  return normalizeHeading(section) + '\n' + normalizeHeading(label);
}

LabelTable loadLabels() {
  LabelTable table;
  for (const YamlNode& document : loadBuiltinDocuments(Vendor::Nvidia, {"labels"})) {
    for (const YamlNode& section : document["sections"].getList()) {
      for (const std::string& title : section["titles"].getTexts()) {
        for (const YamlNode& label : section["labels"].getEntries()) {
          table[makeLabelKey(title, label.key)] = label.getText();
        }
      }
    }
  }
  return table;
}

}  // namespace

bool isRawMetricName(std::string_view name) {
  return contains(name, "__") || (contains(name, "_") && !contains(name, " "));
}

std::string normalizeRawMetricName(std::string_view name) {
  // A few names mix cases: "nvlink__dev0Id", "SM_A.TriageAC.sm__cycles_active.avg".
  const bool preservesCase =
      name.empty() || name[0] == toAsciiLower(name[0]) || contains(name, "Triage");
  return toValidUtf8(preservesCase ? std::string(name) : toLowerCase(name));
}

std::string resolveMetricLabel(std::string_view section, std::string_view label) {
  if (isRawMetricName(label)) return normalizeRawMetricName(label);
  static const LabelTable table = loadLabels();
  const auto found = table.find(makeLabelKey(section, label));
  return found != table.end() ? found->second : toValidUtf8(section) + '/' + toValidUtf8(label);
}

}  // namespace stallscope
