#include "core/export/json/json_runs.h"

#include <array>
#include <optional>
#include <span>
#include <utility>
#include "core/export/json/json_documents.h"
#include "core/export/json/json_launch.h"
#include "core/presentation/content/run_content.h"

namespace stallscope {
namespace {

void writeRunExtent(JsonWriter& json, const Extent& extent) {
  if (!computeExtentVolume(extent).isNumber()) {
    json.writeNull();
    return;
  }
  json.open('[');
  for (const std::uint32_t size : extent) json.writeCount(size);
  json.close(']');
}

void writeRunSpanMembers(JsonWriter& json, TimeSpan span) {
  json.writeKey("from_ns").writeNumber(static_cast<double>(span.start));
  json.writeKey("to_ns").writeNumber(static_cast<double>(span.end));
}

/// Writes `value` as an object whose members `write` gives, or null.
template <typename Item, typename Write>
void writeOptionalObject(JsonWriter& json, const std::optional<Item>& value, Write write) {
  if (!value) {
    json.writeNull();
    return;
  }
  json.open('{');
  write(*value);
  json.close('}');
}

void writeIdleCauses(JsonWriter& json, const RunTime& time) {
  const auto causes = std::span(kIdleCauses).first(time.spanNs.isNumber() ? kIdleCauses.size() : 0);
  json.writeKey("idle").writeObjects(causes, [&](IdleCause cause) {
    json.writeKey("cause").writeString(getIdleCauseKey(cause));
    json.writeKey("time_ns").writeNumber(time.idle.getGaps(cause).totalNs);
    json.writeKey("gaps").writeCount(time.idle.getGaps(cause).count);
    if (cause != IdleCause::HostBlocked) return;
    json.writeKey("calls").writeObjects(time.idle.blockingCalls, [&](const BlockingCall& call) {
      json.writeKey("name").writeString(call.name).writeKey("time_ns").writeNumber(call.idleNs);
    });
  });
}

/// The members that a run and a side of a comparison share.
void writeRunTotals(JsonWriter& json, const RunSummary& summary) {
  const Run& run = *summary.run;
  const RunTime& time = summary.time;
  json.writeKey("path").writeString(run.path).writeKey("format").writeString(run.format);
  json.writeKey("gpu").writeNumber(run.gpu).writeKey("device").writeStringOrNull(run.device);
  json.writeKey("span_ns").writeNumber(time.spanNs).writeKey("busy_ns").writeNumber(time.busyNs);
  json.writeKey("kernel_ns").writeNumber(time.kernelNs);
  json.writeKey("copy_ns").writeNumber(time.copyNs).writeKey("fill_ns").writeNumber(time.fillNs);
  json.writeKey("communication_ns").writeNumber(time.communicationNs);
  json.writeKey("exposed_communication_ns").writeNumber(time.exposedCommunicationNs);
  writeIdleCauses(json, time);
  writeOptionalObject(json.writeKey("part"),
                      summary.part.isWholeRun() ? std::nullopt : std::optional(summary.window),
                      [&](TimeSpan window) {
                        writeRunSpanMembers(json, window);
                        json.writeKey("range").writeStringOrNull(summary.part.range);
                      });
  writeOptionalObject(json.writeKey("steady_state"), summary.steadyState,
                      [&](TimeSpan span) { writeRunSpanMembers(json, span); });
  writeOptionalObject(json.writeKey("straggler"), summary.straggler,
                      [&](const Straggler& straggler) {
                        json.writeKey("gpu")
                            .writeNumber(straggler.gpu)
                            .writeKey("wait_ns")
                            .writeNumber(straggler.waitNs);
                      });
  json.writeKey("step_ns").writeNumber(computeMedianStepNs(summary.steps));
  json.writeKey("steps").writeObjects(summary.steps, [&](const StepTime& step) {
    writeRunSpanMembers(json.writeKey("name").writeString(step.name), step.span);
    json.writeKey("time_ns").writeNumber(step.getTimeNs());
    json.writeKey("kernel_ns")
        .writeNumber(step.kernelNs)
        .writeKey("launches")
        .writeCount(step.launchCount);
  });
}

void writeTimeChangeMembers(JsonWriter& json, const char* nameKey, const NamedTimeChange& change) {
  const auto getCount = [](Value ns, std::uint64_t count) {
    return ns.isNumber() ? Value(static_cast<double>(count)) : Value();
  };
  json.writeKey(nameKey).writeString(change.name);
  json.writeKey("before_ns")
      .writeNumber(change.beforeNs)
      .writeKey("after_ns")
      .writeNumber(change.afterNs);
  json.writeKey("before_launches").writeNumber(getCount(change.beforeNs, change.beforeLaunchCount));
  json.writeKey("after_launches").writeNumber(getCount(change.afterNs, change.afterLaunchCount));
}

void writeRunKernel(JsonWriter& json, const RunKernel& kernel, const KernelProfile& profile) {
  json.writeKey("kernel")
      .writeString(kernel.kernel)
      .writeKey("launches")
      .writeCount(kernel.launchCount);
  json.writeKey("total_ns")
      .writeNumber(kernel.totalNs)
      .writeKey("share_pct")
      .writeNumber(kernel.sharePct);
  json.writeKey("class").writeString(kernel.isCommunication ? "communication" : "compute");
  writeRunExtent(json.writeKey("grid"), kernel.typicalShape.grid);
  writeRunExtent(json.writeKey("block"), kernel.typicalShape.block);
  json.writeKey("mean_ns").writeNumber(kernel.getMeanNs());
  json.writeKey("typical_ns").writeNumber(kernel.typicalNs).writeKey("profiled");
  if (profile.report) {
    json.open('{')
        .writeKey("path")
        .writeString(profile.report->path)
        .writeKey("launch")
        .writeCount(profile.launch);
    writeNotices(json.writeKey("by_hand").writeBool(profile.isManual), profile.warnings);
    json.close('}');
  } else {
    json.writeNull();
  }
  json.writeKey("command").writeStringOrNull(profile.command);
}

}  // namespace

void writeRunMembers(JsonWriter& json, const ProfiledRun& run) {
  const RunSummary& summary = *run.summary;
  writeRunTotals(json, summary);
  writeNotices(json, collectRunNotices(run));
  json.writeKey("kernels").writeObjects(summary.kernels, [&](const RunKernel& kernel) {
    writeRunKernel(json, kernel, run.profiles[&kernel - summary.kernels.data()]);
  });
  json.writeKey("ranges").writeObjects(summary.ranges, [&](const RangeTime& range) {
    json.writeKey("name")
        .writeString(range.name)
        .writeKey("kind")
        .writeString(range.kind == RangeKind::Marked ? "range" : "operator");
    json.writeKey("launches").writeCount(range.launchCount);
    json.writeKey("kernel_ns")
        .writeNumber(range.kernelNs)
        .writeKey("own_kernel_ns")
        .writeNumber(range.selfNs);
  });
  json.writeKey("findings").writeObjects(summary.findings, [&](const RunFinding& finding) {
    writeFindingTexts(json, finding);
    json.writeKey("caveat").writeStringOrNull(finding.caveat);
    json.writeKey("kernel").writeStringOrNull(finding.kernel);
    json.writeKey("gain_pct").writeNumber(finding.gain.percent);
  });
  writeApplicationFindings(json, run.findings);
  json.writeKey("plans").writeObjects(run.plans, [&](const ApplicationFinding& plan) {
    json.writeKey("path")
        .writeString(plan.path)
        .writeKey("launch")
        .writeCount(plan.launch)
        .writeKey("rules")
        .writeStrings(plan.finding.mergedRules);
    json.writeKey("kernel_gain_pct")
        .writeNumber(plan.finding.gain.percent)
        .writeKey("kernel_share_pct")
        .writeNumber(plan.kernelSharePct);
    json.writeKey("gain_pct")
        .writeNumber(plan.gainPct)
        .writeKey("run_gain_pct")
        .writeNumber(plan.spanGainPct);
  });
}

std::string formatRunsJson(const std::vector<ProfiledRun>& runs) {
  return buildJsonDocument([&](JsonWriter& json) {
    json.writeKey("runs").writeObjects(runs,
                                       [&](const ProfiledRun& run) { writeRunMembers(json, run); });
  });
}

void writeRunComparisons(JsonWriter& json, const std::vector<RunComparison>& comparisons) {
  constexpr std::array kBasisKeys = {"step_ns", "span_ns", "kernel_ns"};
  json.writeKey("runs").writeObjects(comparisons, [&](const RunComparison& comparison) {
    writeRunTotals(json.writeKey("before").open('{'), *comparison.before);
    writeRunTotals(json.close('}').writeKey("after").open('{'), *comparison.after);
    writeNotices(json.close('}'), comparison.notices);
    json.writeKey("speedup").writeNumber(comparison.durations.speedup);
    json.writeKey("speedup_of").writeString(kBasisKeys[static_cast<std::size_t>(comparison.basis)]);
    json.writeKey("kernels").writeObjects(comparison.kernels, [&](const NamedTimeChange& change) {
      writeTimeChangeMembers(json, "kernel", change);
    });
    json.writeKey("ranges").open('[');
    for (const auto& [kind, changes] :
         {std::pair("range", &comparison.ranges), {"operator", &comparison.operators}}) {
      for (const NamedTimeChange& change : *changes) {
        writeTimeChangeMembers(json.open('{'), "name", change);
        json.writeKey("kind").writeString(kind).close('}');
      }
    }
    json.close(']');
  });
}

}  // namespace stallscope
