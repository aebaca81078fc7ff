#include "core/export/json/json_series.h"

#include <algorithm>
#include <optional>
#include "core/export/json/json_documents.h"
#include "core/export/json/json_launch.h"
#include "core/presentation/content/series_content.h"

namespace stallscope {
namespace {

void writeStepFindings(JsonWriter& json, const Series& series, std::size_t step) {
  json.writeKey("findings")
      .writeObjects(series.steps[step].analysis.findings, [&](const Finding& finding) {
        const FindingTrack& track =
            *std::ranges::find(series.findings, finding.rule, &FindingTrack::rule);
        json.writeKey("rule")
            .writeString(finding.rule)
            .writeKey("gain_pct")
            .writeNumber(finding.gain.percent);
        json.writeKey("change").writeString(getTrendKey(track.steps[step].trend));
      });
  json.writeKey("estimated");
  const std::optional<Expectation>& expected = series.steps[step].expected;
  if (!expected) {
    json.writeNull();
    return;
  }
  json.open('{')
      .writeKey("rule")
      .writeString(expected->rule)
      .writeKey("addressed")
      .writeBool(expected->addressed);
  json.writeKey("gain_pct")
      .writeNumber(expected->gain.percent)
      .writeKey("gain_low_pct")
      .writeNumber(expected->gain.lowPct);
  json.writeKey("gain_high_pct").writeNumber(expected->gain.highPct).close('}');
}

void writeStepCode(JsonWriter& json, const SeriesStep& step) {
  const auto toLineValue = [](int line) { return line > 0 ? Value(line) : Value(); };
  json.writeKey("loops").writeObjects(step.loops.loops, [&](const LoopMetrics& loop) {
    json.writeKey("id").writeNumber(loop.id).writeKey("depth").writeNumber(loop.depth);
    json.writeKey("file")
        .writeStringOrNull(loop.location.file)
        .writeKey("line")
        .writeNumber(toLineValue(loop.location.line));
    json.writeKey("iterations")
        .writeNumber(loop.iterations)
        .writeKey("instructions")
        .writeNumber(loop.instructions);
    json.writeKey("loads")
        .writeNumber(loop.loads)
        .writeKey("shared_loads")
        .writeNumber(loop.sharedLoads);
    json.writeKey("caused_ns")
        .writeNumber(loop.causedNs)
        .writeKey("basis")
        .writeString(step.loops.isMeasured ? "measured" : "code");
  });
  json.writeKey("changed_files");
  if (!step.source.isEmbedded) {
    json.writeNull();
    return;
  }
  json.writeObjects(step.source.files, [&](const FileChanges& file) {
    json.writeKey("before")
        .writeString(file.oldPath)
        .writeKey("after")
        .writeString(file.newPath)
        .writeKey("too_long")
        .writeBool(file.isTooLong);
    json.writeKey("lines").writeObjects(file.lines, [&](const ChangedLine& line) {
      json.writeKey("before")
          .writeNumber(toLineValue(line.oldLineNumber))
          .writeKey("after")
          .writeNumber(toLineValue(line.newLineNumber))
          .writeKey("text")
          .writeString(line.text);
    });
  });
}

void writeStep(JsonWriter& json, const Series& series, std::size_t index) {
  const SeriesStep& step = series.steps[index];
  json.writeKey("path")
      .writeString(step.path)
      .writeKey("launch")
      .writeCount(step.analysis.launchIndex)
      .writeKey("kernel")
      .writeString(step.analysis.kernel);
  json.writeKey("device")
      .writeStringOrNull(step.analysis.device)
      .writeKey("duration_ns")
      .writeNumber(step.analysis.durationNs);
  json.writeKey("speedup")
      .writeNumber(step.speedup)
      .writeKey("total_speedup")
      .writeNumber(step.totalSpeedup);
  json.writeKey("gain_pct")
      .writeNumber(step.savedPct)
      .writeKey("bound")
      .writeString(getBoundKey(step.analysis.bound.kind));
  writeNotices(json, step.warnings);
  writeStepFindings(json, series, index);
  json.writeKey("time").writeObjects(series.time, [&](const TimePart& part) {
    json.writeKey("id").writeString(part.id).writeKey("ns").writeNumber(part.ns[index]);
  });
  std::vector<RooflinePoint> points =
      series.trajectory.result ? series.trajectory.result->points : std::vector<RooflinePoint>();
  std::erase_if(points, [&](const RooflinePoint& point) { return point.launch != index; });
  json.writeKey("roofline").writeObjects(points, [&](const RooflinePoint& point) {
    json.writeKey("compute")
        .writeString(point.compute)
        .writeKey("memory")
        .writeString(point.memory);
    json.writeKey("flop_per_byte")
        .writeNumber(point.flopPerByte)
        .writeKey("flop_per_second")
        .writeNumber(point.flopPerSecond);
  });
  writeStepCode(json, step);
}

}  // namespace

std::string formatSeriesJson(const Series& series, const Tables& tables,
                             std::vector<Notice> notices) {
  for (Notice& notice : collectSeriesNotices(series)) notices.push_back(std::move(notice));
  return buildJsonDocument([&](JsonWriter& json) {
    writeNotices(json, notices);
    json.writeKey("steps").writeObjects(series.steps, [&](const SeriesStep& step) {
      writeStep(json, series, &step - series.steps.data());
    });
    json.writeKey("finding_changes").writeObjects(series.findings, [&](const FindingTrack& track) {
      json.writeKey("rule").writeString(track.rule).writeKey("title").writeString(track.title);
      json.writeKey("steps").writeObjects(track.steps, [&](const FindingState& state) {
        json.writeKey("change")
            .writeString(getTrendKey(state.trend))
            .writeKey("gain_pct")
            .writeNumber(state.gainPct)
            .writeKey("stake_ns")
            .writeNumber(state.removableNs);
      });
    });
    writeTables(json, tables);
  });
}

}  // namespace stallscope
