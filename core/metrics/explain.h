#pragma once

#include "core/metrics/evidence.h"
#include "core/metrics/launch_scope.h"

// Expands text templates, and traces values to their formulas and counters.
namespace stallscope {

/// The value of `name` with its label and unit; with `explain`, also its formula and counters.
Evidence buildEvidence(LaunchScope& scope, MetricId name, bool explain);

/// The same for each name, leaving out optional quantities that are absent.
std::vector<Evidence> buildEvidence(LaunchScope& scope, std::span<const MetricId> names,
                                    bool explain);

/// Translates `text` and fills each {name} with that phrase or value.
std::string expandTextTemplate(LaunchScope& scope, const std::string& text);

/// Whether `text` contains a {name} placeholder whose value is not a number.
bool referencesMissingValue(LaunchScope& scope, const std::string& text);
/// Expands the first case of phrase `id` whose condition is true and whose values are collected;
/// empty if there is none.
std::string expandPhrase(LaunchScope& scope, RequiredId<IdKind::Phrase> id);

Missing describeMissingData(LaunchScope& scope, const ConditionalText& requirement);
Missing describeMissingData(LaunchScope& scope, RequiredId<IdKind::Need> id);

}  // namespace stallscope
