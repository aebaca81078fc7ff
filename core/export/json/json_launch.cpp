#include "core/export/json/json_launch.h"

#include <array>
#include <ranges>

#include "core/export/json/json_what_if.h"
#include "core/presentation/wording/wording.h"

namespace stallscope {
namespace {

void beginLaunchObject(JsonWriter& json, std::size_t index, const std::string& kernel,
                       const std::string& device, Value durationNs,
                       const std::vector<Notice>& notices) {
  json.open('{')
      .writeKey("index")
      .writeCount(index)
      .writeKey("kernel")
      .writeString(kernel)
      .writeKey("device")
      .writeStringOrNull(device);
  json.writeKey("duration_ns").writeNumber(durationNs);
  writeNotices(json, notices);
}

void writeSourcePosition(JsonWriter& json, const CodeLocation& location) {
  json.writeKey("file")
      .writeStringOrNull(location.file)
      .writeKey("line")
      .writeNumber(location.file.empty() ? Value() : location.line);
  if (location.file.empty() && location.kernelOffset)
    json.writeKey("offset").writeCount(*location.kernelOffset);
}

void writeLocation(JsonWriter& json, const CodeLocation& location) {
  writeSourcePosition(json, location);
  if (location.instruction.empty()) return;
  json.writeKey("instruction").open('{').writeKey("function").writeStringOrNull(location.function);
  json.writeKey("offset")
      .writeCount(location.offset.value_or(0))
      .writeKey("text")
      .writeString(location.instruction)
      .close('}');
}

void writeFindingLocation(JsonWriter& json, const FindingLocation& location) {
  json.writeKey("function").writeStringOrNull(location.function).writeKey("offsets").open('[');
  for (const std::uint64_t offset : location.offsets) json.writeCount(offset);
  json.close(']')
      .writeKey("file")
      .writeStringOrNull(location.file)
      .writeKey("line")
      .writeNumber(location.file.empty() ? Value() : location.line);
  json.writeKey("loop")
      .writeNumber(location.loop > 0 ? location.loop : Value())
      .writeKey("text")
      .writeStringOrNull(location.instruction);
}

void writeShares(JsonWriter& json, std::string_view name, const std::vector<Share>& shares) {
  json.writeKey(name).open('{');
  for (const Share& share : shares) json.writeEscapedKey(share.id).writeNumber(share.percent);
  json.close('}');
}

void writeBound(JsonWriter& json, const Bound& bound) {
  json.writeKey("bound")
      .open('{')
      .writeKey("kind")
      .writeString(getBoundKey(bound.kind))
      .writeKey("unit")
      .writeStringOrNull(bound.unit);
  json.writeKey("compute_pct")
      .writeNumber(bound.computePct)
      .writeKey("memory_pct")
      .writeNumber(bound.memoryPct);
  json.writeKey("partial").writeBool(bound.partial && bound.kind != BoundKind::Unknown);
  json.writeKey("at_limit")
      .writeBool(bound.atLimit)
      .writeKey("text")
      .writeString(formatBoundHeadline(bound));
  writeShares(json, "compute_units", bound.computeUnits);
  writeShares(json, "memory_units", bound.memoryUnits);
  writeShares(json, "issue_slots", bound.issueSlots);
  writeShares(json, "stall_groups", bound.stallGroups);
  json.close('}');
}

void writeNodeMembers(JsonWriter& json, const TreeNode& node) {
  constexpr std::array<std::string_view, 4> kKinds = {"metric", "latency", "suggestion", "source"};
  json.writeKey("id").writeString(node.id).writeKey("kind").writeString(
      kKinds.at(static_cast<std::size_t>(node.kind)));
  json.writeKey("label").writeString(node.label).writeKey("percent").writeNumber(node.percent);
  json.writeKey("value").writeNumber(node.value).writeKey("unit").writeStringOrNull(node.unit);
  writeLocation(json, node.location);
  json.writeKey("children").writeObjects(node.children, [&](const TreeNode& child) {
    writeNodeMembers(json, child);
  });
}

void writeLines(JsonWriter& json, std::string_view name, const std::optional<SourceLines>& source,
                bool byLine) {
  json.writeKey(name).open('[');
  for (const LineSamples& line :
       source ? std::span(source->lines) : std::span<const LineSamples>()) {
    if (line.location.file.empty() == byLine || !line.isMeasured()) continue;
    writeLocation(json.open('{'), line.location);
    json.writeKey("samples").writeNumber(line.samples);
    json.writeKey("excess_global_sectors").writeNumber(line.excessGlobalSectors);
    json.writeKey("excess_shared_wavefronts").writeNumber(line.excessSharedWavefronts).close('}');
  }
  json.close(']');
}

void writeImbalanceMembers(JsonWriter& json, const Imbalance& unit) {
  constexpr std::array<std::string_view, 4> kShapes = {"even", "overloaded", "underused",
                                                       "both_ways"};
  json.writeKey("unit")
      .writeString(getUnitKey(unit.unit))
      .writeKey("count")
      .writeNumber(unit.instanceCount);
  json.writeKey("min")
      .writeNumber(unit.min)
      .writeKey("avg")
      .writeNumber(unit.avg)
      .writeKey("max")
      .writeNumber(unit.max);
  json.writeKey("elapsed")
      .writeNumber(unit.elapsed)
      .writeKey("gain_pct")
      .writeNumber(unit.gainPct)
      .writeKey("flagged")
      .writeBool(unit.flagged);
  json.writeKey("idle_pct").writeNumber(unit.idlePct);
  json.writeKey("shape")
      .writeString(kShapes.at(static_cast<std::size_t>(unit.shape)))
      .writeKey("values");
  if (unit.values.empty()) {
    json.writeNull();
    return;
  }
  std::vector<std::uint32_t> indexes;
  std::vector<std::uint32_t> outliers;
  json.open('[');
  for (const UnitValue& value : unit.values) {
    json.writeNumber(value.value);
    indexes.push_back(value.index);
    if (value.outlier) outliers.push_back(value.index);
  }
  json.close(']').writeKey("deviation").writeNumber(unit.deviation);
  const auto writeIndexes = [&json](std::string_view name, const std::vector<std::uint32_t>& list) {
    json.writeKey(name).open('[');
    for (const std::uint32_t index : list) json.writeCount(index);
    json.close(']');
  };
  writeIndexes("indexes", indexes);
  writeIndexes("outliers", outliers);
  writeIndexes("at_min", unit.atMin);
  writeIndexes("at_max", unit.atMax);
}

void writeFindingGain(JsonWriter& json, const Finding& finding) {
  json.writeKey("gain_pct")
      .writeNumber(finding.gain.percent)
      .writeKey("gain_low_pct")
      .writeNumber(finding.gain.lowPct);
  json.writeKey("gain_high_pct").writeNumber(finding.gain.highPct);
  writeLimiterAfter(json.writeKey("limiter_after"), finding.gain);
  json.writeKey("after_ns")
      .writeNumber(finding.gain.afterNs)
      .writeKey("size")
      .writeStringOrNull(finding.size);
  json.writeKey("remedy")
      .writeStringOrNull(finding.remedy)
      .writeKey("basis")
      .writeString(finding.gain.fromCode ? "code" : "measured");
}

void writeBriefFindingMembers(JsonWriter& json, const Finding& finding, bool withTexts) {
  json.writeKey("rule").writeString(finding.rule).writeKey("title").writeString(finding.title);
  if (withTexts) {
    json.writeKey("text").writeString(finding.text).writeKey("advice").writeString(finding.advice);
    json.writeKey("caveat").writeStringOrNull(finding.caveat);
  }
  writeFindingGain(json, finding);
  json.writeKey("lines").writeObjects(
      finding.lines | std::views::take(withTexts ? 3 : 1),
      [&](const CodeLocation& location) { writeSourcePosition(json, location); });
}

void writeFindingMembers(JsonWriter& json, const Finding& finding) {
  writeFindingTexts(json, finding);
  json.writeKey("caveat").writeStringOrNull(finding.caveat);
  writeFindingGain(json, finding);
  json.writeKey("gain_reasoning").writeStringOrNull(formatGainReasoning(finding.gain));
  json.writeKey("places").writeObjects(finding.lines, [&](const FindingLocation& location) {
    writeFindingLocation(json, location);
  });
  json.writeKey("node")
      .writeStringOrNull(finding.node)
      .writeKey("merged")
      .writeStrings(finding.mergedRules);
  json.writeKey("lines").writeObjects(
      finding.lines, [&](const CodeLocation& location) { writeLocation(json, location); });
  json.writeKey("evidence").writeObjects(finding.evidence, [&](const Evidence& evidence) {
    json.writeKey("name")
        .writeString(evidence.name)
        .writeKey("value")
        .writeNumber(evidence.value)
        .writeKey("unit")
        .writeString(evidence.unit);
  });
}

}  // namespace

void writeNotices(JsonWriter& json, const std::vector<Notice>& notices) {
  json.writeKey("notices").writeObjects(notices, [&](const Notice& notice) {
    json.writeKey("code")
        .writeString(notice.code)
        .writeKey("text")
        .writeString(notice.text.toString());
  });
}

void writeLaunchSummary(JsonWriter& json, const Report& report, std::size_t index,
                        bool withOrigin) {
  beginLaunchObject(json, index, report.getKernelName(index), report.getDeviceName(index),
                    report.launches[index].durationNs, {});
  json.writeKey("invocations").writeCount(report.launches[index].invocationCount);
  if (withOrigin) {
    const LaunchOrigin origin = report.loader->loadOrigin(index);
    json.writeKey("range")
        .writeStringOrNull(origin.range)
        .writeKey("process")
        .writeStringOrNull(origin.process)
        .writeKey("stream")
        .writeStringOrNull(origin.stream);
  }
  json.close('}');
}

void writeLaunchMetrics(JsonWriter& json, const Launch& launch,
                        std::span<const RawMetric> metrics) {
  beginLaunchObject(json, launch.index, launch.kernel, launch.device, launch.durationNs,
                    launch.notices);
  json.writeKey("metrics").open('{');
  for (const RawMetric& metric : metrics) {
    json.writeEscapedKey(metric.name);
    metric.text.empty() ? json.writeNumber(metric.value) : json.writeString(metric.text);
  }
  json.close('}').close('}');
}

void writeAnalysis(JsonWriter& json, const Analysis& analysis) {
  beginLaunchObject(json, analysis.launchIndex, analysis.kernel, analysis.device,
                    analysis.durationNs, analysis.notices);
  writeBound(json, analysis.bound);
  writeModelMembers(json, analysis.whatIf.get());
  json.writeKey("tree");
  if (analysis.tree) {
    writeNodeMembers(json.open('{'), *analysis.tree);
    json.close('}');
  } else {
    json.writeNull();
  }
  writeLines(json, "lines", analysis.source, true);
  writeLines(json, "instructions", analysis.source, false);
  json.writeKey("imbalance").writeObjects(analysis.imbalance.units, [&](const Imbalance& unit) {
    writeImbalanceMembers(json, unit);
  });
  json.writeKey("findings").writeObjects(analysis.findings, [&](const Finding& finding) {
    writeFindingMembers(json, finding);
  });
  json.writeKey("held_back")
      .writeObjects(analysis.suppressedRules, [&](const SuppressedRule& suppressed) {
        json.writeKey("rule")
            .writeString(suppressed.rule)
            .writeKey("text")
            .writeString(suppressed.reason);
      });
  json.writeKey("missing").writeObjects(analysis.missing, [&](const Missing& missing) {
    json.writeKey("needed_for")
        .writeString(missing.neededFor)
        .writeKey("text")
        .writeString(missing.reason);
    json.writeKey("metrics")
        .writeStrings(missing.metrics)
        .writeKey("command")
        .writeStringOrNull(missing.command);
  });
  json.close('}');
}

void writeBriefAnalysis(JsonWriter& json, const Analysis& analysis) {
  constexpr std::ptrdiff_t kMaxFindingsWithTexts = 3;
  beginLaunchObject(json, analysis.launchIndex, analysis.kernel, analysis.device,
                    analysis.durationNs, analysis.notices);
  writeBound(json, analysis.bound);
  writeModelMembers(json, analysis.whatIf.get());
  json.writeKey("findings").writeObjects(analysis.findings, [&](const Finding& finding) {
    writeBriefFindingMembers(json, finding,
                             &finding - analysis.findings.data() < kMaxFindingsWithTexts);
  });
  json.writeKey("not_collected")
      .writeStrings(analysis.missing | std::views::transform(&Missing::neededFor));
  json.close('}');
}

void writeApplicationFindings(JsonWriter& json, const std::vector<ApplicationFinding>& findings) {
  json.writeKey("application_findings")
      .writeObjects(findings, [&](const ApplicationFinding& entry) {
        json.writeKey("rule")
            .writeString(entry.finding.rule)
            .writeKey("title")
            .writeString(entry.finding.title)
            .writeKey("launch")
            .writeCount(entry.launch);
        json.writeKey("kernel_share_pct")
            .writeNumber(entry.kernelSharePct)
            .writeKey("gain_pct")
            .writeNumber(entry.gainPct);
        if (entry.spanGainPct.isNumber())
          json.writeKey("run_gain_pct").writeNumber(entry.spanGainPct);
        json.writeKey("path").writeString(entry.path);
      });
}

}  // namespace stallscope
