#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/config/yaml/yaml_node.h"

namespace stallscope {

enum class RowKind : std::uint8_t {
  Count,    ///< Follows the normalization, and so does its unit.
  Ratio,    ///< A rate or ratio: averaged as a ratio of totals.
  Percent,  ///< A ratio in percent.
  Level,    ///< A property of each launch, such as its time or grid size: a plain mean.
};

/// A row of our own schema.
struct RowDef {
  std::string name;
  RowKind kind = RowKind::Count;
  std::string unit;
  Formula value;
  Formula peak;
  Formula weight;       ///< For a ratio whose formula does not show its denominator.
  bool ofPeak = false;  ///< A percentage that is itself a share of a peak.
  std::vector<std::string> architectures;  ///< The architectures that have it; empty for all.
  std::string description;
  YamlLocation location;
};

/// A row of a rocprof-compute panel, with an explicit formula for each cell.
struct PanelRowDef {
  std::string name;
  std::string unit;            ///< May read "(Cycles + $normUnit)".
  std::vector<Formula> cells;  ///< Parallel to TableDef::headings; not given where blank.
  std::string level;           ///< The counter file that the row reads from, if any.
  std::string description;
  YamlLocation location;
};

struct TableDef {
  std::string id;
  std::string title;
  std::string panelId;
  std::string panel;
  /// The rows are repeated for each L2 channel. In our schema, they become the columns.
  bool perChannel = false;
  bool quartiles = false;
  Formula when;  ///< On the first of the launches.
  std::vector<RowDef> rows;
  // Only in a rocprof-compute table:
  std::vector<std::string> keys;
  std::vector<std::string> headings;
  std::vector<PanelRowDef> panelRows;
  Formula channelCount;
};

struct TableSet {
  std::vector<TableDef> tables;  ///< By id.
};

/// The tables of one document, in either schema. Throws YamlError.
std::vector<TableDef> readTableDefs(const YamlNode& document);

/// A later table replaces an earlier one with the same id.
TableSet buildTableSet(const std::vector<const YamlNode*>& documents);

}  // namespace stallscope
