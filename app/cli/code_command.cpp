#include "app/cli/code_command.h"

#include "app/cli/inputs.h"
#include "app/cli/launch_output.h"
#include "app/cli/output.h"
#include "core/export/json/json_code.h"
#include "core/presentation/content/code_content.h"
#include "core/profile/listing/code_listing.h"

namespace stallscope {

int runCode(const Arguments& arguments) {
  const ConfigPtr config = openConfig(arguments);
  const std::vector<Input> inputs = openInputs(arguments.files, arguments);
  Output output(arguments);
  if (arguments.format == "json") {
    writeReportsJson(output, inputs,
                     [&](JsonWriter& json, const Report& report, std::size_t index) {
                       writeCode(json, buildCodeListing(report.loadLaunch(index), *config));
                     });
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const Input& input : inputs) {
      addReportNoticesToExport(*page, *input.report, arguments);
      // Without times there are no top kernels, so a cubin shows all of its own.
      const bool timed = input.report->launches.front().durationNs.isNumber();
      for (const std::size_t index :
           timed ? selectLaunchesToShow(input, arguments) : input.launches) {
        addCode(*page, buildCodeListing(input.report->loadLaunch(index), *config));
      }
    }
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
