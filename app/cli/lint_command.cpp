#include "app/cli/lint_command.h"

#include <fmt/format.h>
#include "app/cli/inputs.h"
#include "app/cli/output.h"
#include "core/base/utf8.h"
#include "core/config/yaml/documents.h"
#include "core/export/json/json_documents.h"
#include "core/lint/lint.h"

namespace stallscope {

int runLint(const Arguments& arguments) {
  for (const std::string& path : arguments.files)
    requireOutputIsNotInput(findYamlFiles(path), arguments.output);
  const std::vector<Diagnostic> diagnostics = lintConfigFiles(arguments.files);
  Output output(arguments);
  if (arguments.format == "json") {
    output.write(formatLintJson(diagnostics));
  } else {
    for (const Diagnostic& diagnostic : diagnostics) {
      output.write(toPrintable(
          fmt::format("{}:{}:{}: {}{} [{}]\n", diagnostic.file, diagnostic.line, diagnostic.column,
                      diagnostic.metric.empty() ? "" : diagnostic.metric + ": ", diagnostic.text,
                      diagnostic.code)));
    }
    if (diagnostics.empty()) output.write("No faults.\n");
  }
  output.finish();
  return diagnostics.empty() ? kExitSuccess : kExitCheckFailed;
}

}  // namespace stallscope
