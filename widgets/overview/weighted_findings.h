#pragma once

#include <functional>
#include <vector>
#include "core/analysis/application/overview.h"
#include "widgets/common/rich_text.h"

namespace stallscope {

/// Each finding with a link to its kernel, which calls `open`.
void listWeightedFindings(RichText& page, const std::vector<ApplicationFinding>& findings,
                          const std::function<void(const ApplicationFinding&)>& openFinding);

}  // namespace stallscope
