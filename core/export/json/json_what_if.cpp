#include "core/export/json/json_what_if.h"

#include <vector>

#include "core/analysis/launch/requested_changes.h"
#include "core/export/json/json_launch.h"

namespace stallscope {
namespace {

void writeResources(JsonWriter& json, const ByResource<double>& resourceNs) {
  json.writeKey("resources").open('[');
  for (std::size_t index = 0; index < kResourceCount; ++index) {
    // A resource without work may as well be one whose counters were not collected.
    if (resourceNs[index] > 0 || static_cast<Resource>(index) == Resource::Latency)
      json.open('{')
          .writeKey("id")
          .writeString(kResourceIds.at(index))
          .writeKey("time_ns")
          .writeNumber(resourceNs[index])
          .close('}');
  }
  json.close(']');
}

void writeChangeMembers(JsonWriter& json, const WhatIfChange& change) {
  json.writeKey("rule")
      .writeString(change.rule)
      .writeKey("remedy")
      .writeStringOrNull(change.remedy);
  json.writeKey("title").writeString(change.title).writeKey("size").writeStringOrNull(change.size);
}

}  // namespace

void writeLimiterAfter(JsonWriter& json, const Gain& gain) {
  json.writeStringOrNull(gain.limiterAfter ? getResourceId(*gain.limiterAfter) : "");
}

void writeModelMembers(JsonWriter& json, const WhatIfModel* whatIf) {
  json.writeKey("model");
  if (whatIf == nullptr || !whatIf->model.predictsTime()) {
    json.writeNull();
  } else {
    const Prediction& prediction = whatIf->model.prediction;
    json.open('{')
        .writeKey("predicted_ns")
        .writeNumber(prediction.timeNs)
        .writeKey("limiter")
        .writeString(getResourceId(prediction.limiter));
    json.writeKey("coarse").writeBool(whatIf->model.workload.basis != WorkloadBasis::Instructions);
    writeResources(json, prediction.resourceNs);
    json.close('}');
  }
  json.writeKey("no_gain").writeObjects(
      whatIf != nullptr ? selectChangesWithoutGain(*whatIf) : std::vector<const WhatIfChange*>(),
      [&](const WhatIfChange* change) {
        writeChangeMembers(json, *change);
        json.writeKey("gain_pct")
            .writeNumber(change->gain.percent)
            .writeKey("reason")
            .writeString(change->noGainReason);
      });
}

void writeWhatIf(JsonWriter& json, const Analysis& analysis, const WhatIfResult& result) {
  json.open('{')
      .writeKey("index")
      .writeCount(analysis.launchIndex)
      .writeKey("kernel")
      .writeString(analysis.kernel);
  json.writeKey("duration_ns")
      .writeNumber(analysis.durationNs)
      .writeKey("after_ns")
      .writeNumber(result.gain.afterNs);
  json.writeKey("gain_pct")
      .writeNumber(result.gain.percent)
      .writeKey("gain_low_pct")
      .writeNumber(result.gain.lowPct);
  json.writeKey("gain_high_pct").writeNumber(result.gain.highPct);
  writeLimiterAfter(json.writeKey("limiter"), result.gain);
  const std::string unavailableReason = explainMissingWhatIf(analysis);
  json.writeKey("reason").writeStringOrNull(unavailableReason);
  writeNotices(json, analysis.notices);
  json.writeKey("steps").writeObjects(result.steps, [&](const WhatIfStep& step) {
    writeChangeMembers(json, step.change);
    json.writeKey("applies")
        .writeBool(step.applies)
        .writeKey("reason")
        .writeStringOrNull(step.reason);
    json.writeKey("after_ns")
        .writeNumber(step.afterNs)
        .writeKey("limiter")
        .writeStringOrNull(unavailableReason.empty() ? getResourceId(step.limiter) : "");
  });
  if (result.gain.afterNs.isNumber()) {
    writeResources(json, result.afterNs);
  } else {
    json.writeKey("resources").writeNull();
  }
  json.close('}');
}

}  // namespace stallscope
