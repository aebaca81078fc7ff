#include "app/cli/list_command.h"

#include "app/cli/inputs.h"
#include "app/cli/launch_output.h"
#include "app/cli/output.h"
#include "core/base/paths.h"
#include "core/export/csv/launch_csv.h"
#include "core/export/json/json_launch.h"
#include "core/presentation/content/table_content.h"

namespace stallscope {

int runList(const Arguments& arguments) {
  const std::vector<Input> inputs = openInputs(arguments.files, arguments);
  Output output(arguments);
  if (arguments.format == "json") {
    writeReportsJson(output, inputs,
                     [&](JsonWriter& json, const Report& report, std::size_t index) {
                       writeLaunchSummary(json, report, index, arguments.origins);
                     });
  } else if (arguments.format == "csv") {
    output.write(
        fmt::format("{}{}\n", kLaunchesCsvHeader, arguments.origins ? kOriginCsvHeader : ""));
    for (const Input& input : inputs) {
      output.writeEach(input.launches, "", [&](std::string& out, std::size_t index) {
        appendLaunchCsv(out, *input.report, index, arguments.origins);
      });
    }
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const Input& input : inputs) {
      // An export may be shared, so it names the file without its directory.
      if (arguments.format != "text")
        input.report->path = std::string(getBaseName(input.report->path));
      addLaunchList(*page, *input.report, input.launches, arguments.origins);
      addReportNoticesToExport(*page, *input.report, arguments);
    }
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
