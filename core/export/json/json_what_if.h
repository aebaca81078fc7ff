#pragma once

#include <span>

#include "core/advice/what_if.h"
#include "core/analysis/launch/analysis.h"
#include "core/export/json/json_writer.h"

namespace stallscope {

/// The members "model" and "no_gain" of an analysis. `whatIf` may be null.
void writeModelMembers(JsonWriter& json, const WhatIfModel* whatIf);

/// A launch of the `whatif` command.
void writeWhatIf(JsonWriter& json, const Analysis& analysis, const WhatIfResult& result);

/// The id of the limiter after `gain`, or null.
void writeLimiterAfter(JsonWriter& json, const Gain& gain);

}  // namespace stallscope
