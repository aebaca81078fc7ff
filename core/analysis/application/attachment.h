#pragma once

#include <vector>

#include "core/model/report.h"

// Joins a source CSV, per-unit CSV, thread trace or PC samples (`extra`: its content is not
// Launches) to a report.
namespace stallscope {

/// The launches of `target` that match launch `part` of `extra`: by sample total for a source CSV,
/// by its kernel and launch columns for a per-unit CSV, by kernel name and dispatch id on AMD.
/// Unless there is exactly one, ask the user.
std::vector<std::size_t> findAttachmentCandidates(const Report& target, const Report& extra,
                                                  std::size_t part);

/// Modifies `target` in place, so that attaching many parts needs only one copy.
void attachReportPart(Report& target, std::size_t launch, const Report& extra, std::size_t part);

}  // namespace stallscope
