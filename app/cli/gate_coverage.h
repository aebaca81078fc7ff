#pragma once

#include <vector>

#include "core/analysis/compare/compare.h"
#include "core/analysis/compare/matching.h"
#include "core/model/report.h"

namespace stallscope {

/// Prevents a gate from passing because launches are missing. Throws InputError if a report is
/// incomplete, unless `hasSelection` is set and all `selected` launches were paired.
void requireGateCoverage(const Report& before, const Report& after,
                         const std::vector<std::size_t>& selected,
                         const std::vector<LaunchPair>& pairs, bool hasSelection);

}  // namespace stallscope
