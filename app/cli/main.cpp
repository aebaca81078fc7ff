#include <iostream>
#include <map>

#include "app/cli/analyze_command.h"
#include "app/cli/code_command.h"
#include "app/cli/compare_command.h"
#include "app/cli/history_command.h"
#include "app/cli/lint_command.h"
#include "app/cli/list_command.h"
#include "app/cli/metrics_command.h"
#include "app/cli/run_command.h"
#include "app/cli/series_command.h"
#include "app/cli/table_command.h"
#include "app/cli/whatif_command.h"
#include "core/base/error_message.h"
#include "core/base/utf8.h"
#include "core/export/file/output_file.h"
#include "core/read/text/decimal_mark_error.h"

int main(int argc, char** argv) {
  using stallscope::Arguments;
  stallscope::removeUnfinishedOutputsOnSignals();
  std::ios::sync_with_stdio(false);
  const std::map<std::string, int (*)(const Arguments&)> commands = {
      {"list", stallscope::runList},       {"metrics", stallscope::runMetrics},
      {"analyze", stallscope::runAnalyze}, {"table", stallscope::runTable},
      {"compare", stallscope::runCompare}, {"lint", stallscope::runLint},
      {"code", stallscope::runCode},       {"series", stallscope::runSeries},
      {"whatif", stallscope::runWhatIf},   {"run", stallscope::runRunCommand},
      {"history", stallscope::runHistory}};
  try {
    const std::variant<Arguments, int> parsed = stallscope::parseArguments(argc, argv);
    const auto* arguments = std::get_if<Arguments>(&parsed);
    return arguments != nullptr ? commands.at(arguments->command)(*arguments)
                                : std::get<int>(parsed);
  } catch (const stallscope::DecimalMarkError& error) {
    std::cerr << "error: " << stallscope::toPrintable(error.what())
              << " Use --decimal point or --decimal comma.\n";
    return stallscope::kExitBadInput;
  } catch (const std::exception& error) {
    std::cerr << "error: " << stallscope::toPrintable(stallscope::formatErrorMessage(error))
              << '\n';
    return stallscope::kExitBadInput;
  }
}
