#pragma once

#include <vector>

#include "core/model/report.h"

namespace stallscope {

/// The launches of several reports of one vendor as one report, in their order.
ReportPtr concatenateReports(const std::vector<ReportPtr>& reports);

}  // namespace stallscope
