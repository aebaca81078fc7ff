#pragma once

#include <string>

#include "core/advice/gain.h"
#include "core/analysis/charts/spread_charts.h"
#include "core/analysis/launch/imbalance.h"
#include "core/metrics/bound.h"
#include "core/metrics/launch_shape.h"

namespace stallscope {

// Results hold numbers and codes. These functions format them for the GUI and all exports.

/// "grid 64×8 · block 128 · 32 registers · 4 KiB shared memory", without what is unknown.
std::string formatLaunchShape(const LaunchShape& shape);
/// Joins the non-empty `items` with " · ".
std::string joinSummaryItems(std::vector<std::string> items);
/// "L2 hit rate: 45.0% · Registers: 32"
std::string formatEvidenceLine(const std::vector<Evidence>& evidence);
/// Explains why the samples do not span the kernel's duration; empty if they do.
std::string formatActivityNote(const std::vector<TimeSeries>& series);
/// "Memory bound: DRAM at 84.5% of peak"
std::string formatBoundHeadline(const Bound& bound);

/// Explains the bottleneck classification; empty if there is none.
std::string formatBoundDetail(const Bound& bound);

/// "active cycles", "busy time" or "requests"
std::string getMeasureLabel(const Imbalance& unit);

/// Sentences that name the outliers, and say if instances are missing.
std::string formatImbalanceSummary(const Imbalance& unit);

/// Names the unit with the costliest imbalance, or states what was not measured.
std::string formatImbalanceHeadline(const ImbalanceSet& set);

/// "about 35% less time"; empty without an estimate.
std::string formatGain(const Gain& gain);

/// Explains how the estimate was derived, or why there is none.
std::string formatGainReasoning(const Gain& gain);

}  // namespace stallscope
