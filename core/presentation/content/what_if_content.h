#pragma once

#include "core/advice/what_if.h"
#include "core/presentation/page/page.h"

namespace stallscope {

/// A bar for each resource that needs a visible part of the time, longest first.
StackedBars buildResourceBars(const LaunchModel& model);

void addTimeModel(DocumentPage& page, const LaunchModel& model);

/// The steps of `result` with the time after each, its total, and the resources before and after.
void addWhatIfResult(DocumentPage& page, const LaunchModel& model, const WhatIfResult& result);

/// Leaves out the steps of `plan`, which gain together.
void addChangesWithoutGain(DocumentPage& page, const WhatIfModel& whatIf, const WhatIfResult& plan);

/// The best plan, and the changes that would gain nothing.
void addPlan(DocumentPage& page, const WhatIfModel& whatIf);

}  // namespace stallscope
