#include "app/cli/launch_output.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/analysis/application/kernels.h"
#include "core/export/json/json_documents.h"
#include "core/export/json/json_launch.h"

namespace stallscope {

void writeReportsJson(Output& output, const std::vector<Input>& inputs,
                      const LaunchWriter& writeLaunch, const ReportFieldsWriter& writeExtraFields,
                      const std::optional<GateResult>& gate) {
  std::string start;
  JsonWriter document(start);
  document.open('{').writeKey("schema").writeNumber(kJsonSchema);
  if (gate) writeGate(document, gate);
  document.writeKey("reports").open('[');
  output.write(start);
  for (const Input& input : inputs) {
    const Report& report = *input.report;
    std::string head = &input == inputs.data() ? "\n" : ",\n";
    JsonWriter json(head);
    json.open('{')
        .writeKey("path")
        .writeString(report.path)
        .writeKey("format")
        .writeString(report.format);
    writeNotices(json, report.notices);
    if (writeExtraFields) writeExtraFields(json, report);
    json.writeKey("launches").open('[');
    output.write(head + '\n');
    output.writeEach(input.launches, ",\n", [&](std::string& out, std::size_t index) {
      JsonWriter launchJson(out);
      writeLaunch(launchJson, report, index);
    });
    output.write("\n]}");
  }
  output.write("]}\n");
}

std::vector<std::size_t> selectTopLaunches(const Report& report) {
  constexpr std::size_t kTopKernelCount = 3;
  std::vector<std::size_t> launches;
  for (const auto& [launch, attached] : report.attachments) {
    if (!attached.isShared) launches.push_back(launch);
  }
  const std::vector<KernelGroup> groups = groupLaunchesByKernel(report);
  for (std::size_t i = 0; i < std::min(groups.size(), kTopKernelCount); ++i) {
    const bool covered = std::any_of(launches.begin(), launches.end(), [&](std::size_t index) {
      return report.getKernelName(index) == groups[i].kernel;
    });
    if (!covered) launches.push_back(groups[i].typicalLaunch);
  }
  return launches;
}

std::vector<std::size_t> selectLaunchesToShow(const Input& input, const Arguments& arguments) {
  if (arguments.hasSelection()) return input.launches;
  std::vector<std::size_t> launches = selectTopLaunches(*input.report);
  if (launches.size() < input.launches.size()) {
    printNotice(
        input.report->path,
        fmt::format(
            "showing {} of {} launches, from the top kernels. --launch and --kernel select others.",
            launches.size(), input.launches.size()));
  }
  return launches;
}

}  // namespace stallscope
