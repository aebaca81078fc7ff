#include "core/config/tables/table_set.h"

#include <algorithm>
#include <map>

#include "core/base/i18n.h"
#include "core/config/tables/panel_tables.h"
#include "core/config/yaml/documents.h"

namespace stallscope {
namespace {

RowDef readRow(const YamlNode& entry) {
  entry.validateKeys("name value count ratio percent level peak weight only about");
  RowDef row{.name = entry.getRequired("name").getText(),
             .value = entry.getRequired("value").toLaunchFormula(),
             .peak = entry["peak"].toLaunchFormula(),
             .weight = entry["weight"].toLaunchFormula(),
             .architectures = entry["only"].getTexts(),
             .description = entry["about"].getText(),
             .location = entry.location};
  int kindCount = 0;
  for (const auto& [key, kind] : {std::pair{"count", RowKind::Count},
                                  {"ratio", RowKind::Ratio},
                                  {"percent", RowKind::Percent},
                                  {"level", RowKind::Level}}) {
    if (entry[key].isNull()) continue;
    ++kindCount;
    row.kind = kind;
    row.unit = kind == RowKind::Percent ? "%" : entry[key].getText();
  }
  if (kindCount != 1)
    entry.fail(i18n("a row needs exactly one of: {0}", "count ratio percent level"));
  row.ofPeak = entry["percent"].parseChoice("share of_peak") == 1;
  return row;
}

/// "702" belongs to panel "700".
std::string derivePanelId(const std::string& id) {
  const bool numbered = id.size() > 2 && id.find_first_not_of("0123456789") == std::string::npos;
  return numbered ? id.substr(0, id.size() - 2) + "00" : id;
}

}  // namespace

std::vector<TableDef> readTableDefs(const YamlNode& document) {
  if (isPanelDocument(document)) return readPanelTables(document);
  std::vector<TableDef> tables;
  for (const YamlNode& entry : document["tables"].getList()) {
    entry.validateKeys("id title panel when per_channel quartiles rows");
    TableDef& table = tables.emplace_back();
    table.id = entry.getRequired("id").getText();
    table.title = entry.getRequired("title").getText();
    table.panelId = derivePanelId(table.id);
    table.panel = entry["panel"].isNull() ? table.title : entry["panel"].getText();
    table.perChannel = entry["per_channel"].parseBool();
    table.quartiles = entry["quartiles"].parseBool();
    table.when = entry["when"].toLaunchFormula();
    for (const YamlNode& row : entry.getRequired("rows").getList())
      table.rows.push_back(readRow(row));
  }
  return tables;
}

TableSet buildTableSet(const std::vector<const YamlNode*>& documents) {
  std::map<std::pair<std::size_t, std::string>, TableDef> byId;  // Length first: 702 before 1001.
  for (const YamlNode* document : documents) {
    for (TableDef& table : readTableDefs(*document)) {
      auto& slot = byId[{table.id.size(), table.id}];
      slot = std::move(table);
    }
  }
  TableSet set;
  for (auto& entry : byId) set.tables.push_back(std::move(entry.second));
  return set;
}

}  // namespace stallscope
