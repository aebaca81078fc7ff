#include "app/cli/metrics_command.h"

#include <re2/re2.h>

#include "app/cli/inputs.h"
#include "app/cli/launch_output.h"
#include "app/cli/output.h"
#include "core/base/errors.h"
#include "core/export/csv/launch_csv.h"
#include "core/export/json/json_launch.h"
#include "core/export/text/text_page.h"
#include "core/presentation/content/table_content.h"

namespace stallscope {

int runMetrics(const Arguments& arguments) {
  const RE2 namePattern(arguments.metricPattern, RE2::Quiet);
  if (!namePattern.ok())
    throw InputError("--metric", "", "is no regular expression: " + namePattern.error());
  const auto selectMetrics = [&](const Launch& launch) {
    std::vector<RawMetric> metrics = collectRawMetrics(launch);
    if (!arguments.metricPattern.empty())
      std::erase_if(metrics, [&](const RawMetric& metric) {
        return !RE2::PartialMatch(metric.name, namePattern);
      });
    return metrics;
  };
  const std::vector<Input> inputs = openInputs(arguments.files, arguments);
  Output output(arguments);
  if (arguments.format == "json") {
    writeReportsJson(output, inputs,
                     [&](JsonWriter& json, const Report& report, std::size_t index) {
                       const Launch launch = report.loadLaunch(index, LaunchParts::Counters);
                       writeLaunchMetrics(json, launch, selectMetrics(launch));
                     });
  } else {
    const bool isCsv = arguments.format == "csv";
    if (isCsv) output.write(kMetricsCsvHeader);
    for (const Input& input : inputs) {
      output.writeEach(
          isCsv ? input.launches : selectLaunchesToShow(input, arguments), "",
          [&](std::string& out, std::size_t index) {
            const Launch launch = input.report->loadLaunch(index, LaunchParts::Counters);
            if (isCsv)
              return appendMetricsCsv(out, input.report->path, launch, selectMetrics(launch));
            const std::unique_ptr<DocumentPage> page = makeTextPage();
            addRawMetrics(*page, launch, selectMetrics(launch));
            out += page->finish() + '\n';
          });
    }
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
