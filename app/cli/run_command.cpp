#include "app/cli/run_command.h"

#include <memory>
#include <vector>
#include "app/cli/output.h"
#include "app/cli/run_inputs.h"
#include "core/export/json/json_runs.h"
#include "core/presentation/content/run_content.h"

namespace stallscope {

int runRunCommand(const Arguments& arguments) {
  const ConfigPtr config = openConfig(arguments);
  const std::vector<Input> profiles =
      arguments.profiles.empty()
          ? std::vector<Input>()
          : openInputs(arguments.profiles, arguments.copyWithoutSelection(), config);
  const std::vector<ProfiledRun> runs = openRuns(arguments.files, profiles, arguments, config);
  Output output(arguments);
  if (arguments.format == "json") {
    output.write(formatRunsJson(runs));
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const ProfiledRun& run : runs) addRun(*page, run);
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
