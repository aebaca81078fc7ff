#include "app/cli/table_command.h"

#include <algorithm>

#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/analysis/application/report_concatenation.h"
#include "core/analysis/tables/table.h"
#include "core/config/tables/table_set.h"
#include "core/export/csv/csv_writer.h"
#include "core/export/json/json_documents.h"
#include "core/presentation/content/table_content.h"

namespace stallscope {
namespace {

void checkTableIds(const std::vector<std::string>& ids, const TableSet& set) {
  for (const std::string& id : ids) {
    std::string known;
    bool found = false;
    for (const TableDef& table : set.tables) {
      found = found || matchesTableId(table, id);
      known += " " + table.id;
    }
    if (!found)
      throw InputError("--table", id, "there is no such table for this vendor; known:" + known);
  }
}

}  // namespace

int runTable(const Arguments& arguments) {
  const ConfigPtr config = openConfig(arguments);
  std::vector<ReportPtr> reports;
  std::vector<std::size_t> launches;
  std::size_t first = 0;
  for (const Input& input : openInputs(arguments.files, arguments, config)) {
    reports.push_back(input.report);
    for (const std::size_t index : input.launches) launches.push_back(first + index);
    first += input.report->launches.size();
  }
  const ReportPtr report = concatenateReports(reports);
  checkTableIds(arguments.tables, config->getTables(report->vendor));
  const Tables tables =
      TableSource(*report, launches, config, arguments.tables)
          .buildTables({parseNormalizationKey(arguments.normalize).value_or(Normalization::PerWave),
                        arguments.average == "launches" ? Averaging::Launches : Averaging::Totals});
  for (const Notice& notice : tables.notices) printNotice(report->path, notice.text);
  Output output(arguments);
  if (arguments.format == "json" || arguments.format == "csv") {
    output.write(arguments.format == "json" ? formatTablesJson(tables)
                                            : formatCsv(flattenTables(tables)));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const ReportPtr& each : reports) addReportNoticesToExport(*page, *each, arguments);
    addTables(*page, tables);
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
