#pragma once

#include "core/analysis/runs/run_profiles.h"

#include <string>
#include <vector>
#include "core/analysis/runs/run_comparison.h"
#include "core/export/json/json_writer.h"

namespace stallscope {

/// The members of one run's object.
void writeRunMembers(JsonWriter& json, const ProfiledRun& run);
std::string formatRunsJson(const std::vector<ProfiledRun>& runs);

/// The member "runs" of a comparison.
void writeRunComparisons(JsonWriter& json, const std::vector<RunComparison>& comparisons);

}  // namespace stallscope
