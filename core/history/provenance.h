#pragma once

#include <string>

#include "core/model/report.h"

namespace stallscope {

/// The latest modification time of the files of `report`, or else the current time, in ISO 8601
/// and UTC.
std::string readReportDate(const Report& report);
/// The HEAD commit of the git repository that contains `report`; empty if there is none.
std::string readReportCommit(const Report& report);

}  // namespace stallscope
