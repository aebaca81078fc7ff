#pragma once

#include "app/gui/state/session.h"
#include "core/analysis/series/series.h"

namespace stallscope {

// As in queries.h. The series must have a step.

/// Do not call on the GUI thread.
std::vector<SeriesLaunch> loadSeriesLaunches(const std::vector<RetainedLaunch>& steps,
                                             const std::stop_token& stop);
Query<Series> makeSeriesQuery(const Session& session);
Query<Tables> makeStepTablesQuery(const Session& session, Normalization mode);

}  // namespace stallscope
