#include "core/analysis/application/report_completeness.h"

#include <algorithm>

namespace stallscope {

bool hasMissingLaunches(const Report& report) {
  return std::any_of(report.notices.begin(), report.notices.end(), [](const Notice& notice) {
    return notice.code == "truncated" || notice.code == "damaged" || notice.code == "skipped_input";
  });
}

}  // namespace stallscope
