#pragma once

#include <string>
#include <vector>

#include "core/analysis/compare/compare.h"
#include "core/presentation/page/page.h"

namespace stallscope {

void addComparison(DocumentPage& page, const Comparison& comparison);
/// With a gray bar for the time before, and one below it for the time after.
std::vector<BarLine> buildPairedBarLines(const Comparison& comparison);

}  // namespace stallscope
