#include "app/cli/whatif_command.h"

#include <fmt/format.h>
#include <memory>
#include <vector>

#include "app/cli/inputs.h"
#include "app/cli/launch_output.h"
#include "app/cli/output.h"
#include "core/analysis/launch/requested_changes.h"
#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/export/json/json_what_if.h"
#include "core/presentation/content/what_if_content.h"
#include "core/presentation/wording/what_if_wording.h"
#include "core/source/kernel_names.h"

namespace stallscope {
namespace {

struct LaunchWhatIf {
  Analysis analysis;
  WhatIfResult result;
};

std::vector<ChangeRequest> parseChangeRequests(const Arguments& arguments, const Config& config) {
  std::vector<ChangeRequest> requests;
  for (const std::string& text : arguments.appliedChanges) {
    const std::size_t colon = text.find(':');
    validateChangeRequest(
        config, requests.emplace_back(text.substr(0, colon),
                                      colon == std::string::npos ? "" : text.substr(colon + 1)));
  }
  return requests;
}

LaunchWhatIf evaluateLaunch(const Report& report, std::size_t index, const Config& config,
                            const std::vector<ChangeRequest>& requests,
                            const LaunchOverrides& overrides) {
  const Launch launch = report.loadLaunch(index);
  LaunchScope scope(report, launch, config);
  LaunchWhatIf whatIf{analyzeLaunch(scope, {.explain = false})};
  std::vector<WhatIfStep> steps = resolveChangeRequests(scope, whatIf.analysis, requests);
  if (!explainMissingWhatIf(whatIf.analysis).empty()) {
    whatIf.result.steps = std::move(steps);
  } else if (requests.empty() && overrides == LaunchOverrides()) {
    whatIf.result = findBestPlan(*whatIf.analysis.whatIf);
  } else {
    auto result = evaluateWhatIf(whatIf.analysis.whatIf->model, std::move(steps), overrides);
    if (!result)
      throw InputError(report.path, fmt::format("launch {}", index),
                       result.error().formatMessage());
    whatIf.result = std::move(*result);
  }
  return whatIf;
}

void addLaunchWhatIf(DocumentPage& page, const Report& report, const LaunchWhatIf& whatIf,
                     bool isPlan) {
  const Analysis& analysis = whatIf.analysis;
  page.addHeading(1, i18n("{0}, launch {1} of {2}", extractFunctionName(analysis.kernel),
                          analysis.launchIndex, getBaseName(report.path)));
  for (const Notice& notice : analysis.notices) page.addWarning(notice.text.toString());
  if (const std::string reason = explainMissingWhatIf(analysis); !reason.empty()) {
    page.addParagraph(reason);
    for (const Missing& missing : analysis.missing) {
      if (missing.neededFor == "model" && !missing.command.empty())
        page.addCodeBlock(missing.command);
    }
    return;
  }
  page.addParagraph(formatModelSummary(analysis.whatIf->model));
  if (isPlan && whatIf.result.steps.empty()) {
    page.addParagraph(i18n("The time model finds no change that would gain."));
  } else {
    addWhatIfResult(page, analysis.whatIf->model, whatIf.result);
  }
  if (isPlan) addChangesWithoutGain(page, *analysis.whatIf, whatIf.result);
}

}  // namespace

int runWhatIf(const Arguments& arguments) {
  const ConfigPtr config = openConfig(arguments);
  const std::vector<ChangeRequest> requests = parseChangeRequests(arguments, *config);
  const std::vector<Input> inputs = openInputs(arguments.files, arguments, config);
  const auto evaluate = [&](const Report& report, std::size_t index) {
    return evaluateLaunch(report, index, *config, requests, arguments.launchOverrides);
  };
  Output output(arguments);
  if (arguments.format == "json") {
    writeReportsJson(output, inputs,
                     [&](JsonWriter& json, const Report& report, std::size_t index) {
                       const LaunchWhatIf whatIf = evaluate(report, index);
                       writeWhatIf(json, whatIf.analysis, whatIf.result);
                     });
  } else {
    const std::unique_ptr<DocumentPage> page = makePageForFormat(arguments);
    for (const Input& input : inputs) {
      addReportNoticesToExport(*page, *input.report, arguments);
      for (const std::size_t index : selectLaunchesToShow(input, arguments))
        addLaunchWhatIf(*page, *input.report, evaluate(*input.report, index),
                        requests.empty() && arguments.launchOverrides == LaunchOverrides());
    }
    output.write(page->finish());
  }
  output.finish();
  return kExitSuccess;
}

}  // namespace stallscope
