#pragma once

#include <span>
#include <vector>

#include "core/analysis/application/overview.h"
#include "core/analysis/compare/compare.h"
#include "core/analysis/tables/raw_metrics.h"
#include "core/export/json/json_writer.h"
#include "core/lint/lint.h"

// The JSON that scripts rely on; docs/command-line.md describes it. Fields may be added, never
// renamed or removed.
namespace stallscope {

void writeNotices(JsonWriter& json, const std::vector<Notice>& notices);

/// What the findings of a launch and of a run have in common.
template <typename AnyFinding>
void writeFindingTexts(JsonWriter& json, const AnyFinding& finding) {
  json.writeKey("rule").writeString(finding.rule).writeKey("title").writeString(finding.title);
  json.writeKey("text").writeString(finding.text).writeKey("advice").writeString(finding.advice);
}

// Each writes one launch as an object.
void writeLaunchSummary(JsonWriter& json, const Report& report, std::size_t index, bool withOrigin);
void writeLaunchMetrics(JsonWriter& json, const Launch& launch, std::span<const RawMetric> metrics);
void writeAnalysis(JsonWriter& json, const Analysis& analysis);
/// Without the tree, the instructions and the evidence; with the texts of the first findings only.
void writeBriefAnalysis(JsonWriter& json, const Analysis& analysis);

void writeApplicationFindings(JsonWriter& json, const std::vector<ApplicationFinding>& findings);

}  // namespace stallscope
