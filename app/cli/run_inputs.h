#pragma once

#include <string>
#include <vector>
#include "app/cli/inputs.h"
#include "core/analysis/runs/run_profiles.h"

namespace stallscope {

/// The part that --from, --to, --steady and --range select. Throws InputError.
RunPart parseRunPart(const Arguments& arguments);

/// The runs in `paths`, on the GPU of --gpu if it is given, with `profiles` attached. Throws
/// InputError.
std::vector<ProfiledRun> openRuns(const std::vector<std::string>& paths,
                                  const std::vector<Input>& profiles, const Arguments& arguments,
                                  const ConfigPtr& config);
/// Opens the trace of --run. If it has several runs, selects the one on --gpu, or else the one with
/// the most kernel time.
ProfiledRun openWeightingRun(const std::vector<Input>& profiles, const Arguments& arguments,
                             const ConfigPtr& config);

}  // namespace stallscope
