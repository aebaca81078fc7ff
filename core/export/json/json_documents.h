#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/gate.h"
#include "core/export/json/json_writer.h"
#include "core/lint/lint.h"

namespace stallscope {

inline constexpr int kJsonSchema = 1;

/// An object with the schema, and the members that `write` gives.
template <typename Write>
std::string buildJsonDocument(Write write) {
  std::string out;
  JsonWriter json(out);
  json.open('{').writeKey("schema").writeNumber(kJsonSchema);
  write(json);
  json.close('}');
  return out + '\n';
}

/// The members "normalization" and "tables".
void writeTables(JsonWriter& json, const Tables& tables);
/// The member "pairs".
void writeComparisons(JsonWriter& json, const std::vector<Comparison>& comparisons);
/// The member "distributions".
void writeKernelChanges(JsonWriter& json, const Report& after,
                        const std::vector<KernelChange>& changes);
/// The member "gate"; null without a gate.
void writeGate(JsonWriter& json, const std::optional<GateResult>& gate);

// Whole documents.
std::string formatTablesJson(const Tables& tables);

std::string formatLintJson(const std::vector<Diagnostic>& diagnostics);

}  // namespace stallscope
