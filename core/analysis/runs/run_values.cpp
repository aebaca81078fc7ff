#include "core/analysis/runs/run_values.h"

#include <algorithm>
#include <string>

#include "core/base/strings.h"

namespace stallscope {
namespace {

Value toFlagValue(bool flag) { return flag ? 1.0 : 0.0; }

void setGapValues(MetricStore& values, const std::string& group, const IdleGaps& gaps,
                  const RunTime& time) {
  const std::string prefix = "run." + group;
  values.set(prefix + ".time_ns", gaps.totalNs);
  values.set(prefix + ".span_pct", time.toPctOfSpan(gaps.totalNs));
  values.set(prefix + ".gaps", static_cast<double>(gaps.count));
  values.set(prefix + ".mean_ns", Value(gaps.totalNs) / static_cast<double>(gaps.count));
  values.set(prefix + ".longest_ns", gaps.longestNs);
}

void setIdleValues(MetricStore& values, const RunSummary& summary) {
  const RunTime& time = summary.time;
  for (const IdleCause cause : kIdleCauses) {
    if (summary.getIdleNs(cause).isNumber())
      setGapValues(values, std::string(getIdleCauseKey(cause)), time.idle.getGaps(cause), time);
  }
  if (summary.run->tracedHostCalls) {
    setGapValues(values, "launch_bound", time.idle.launchBound, time);
    setGapValues(values, "host_work", time.idle.hostWork, time);
  }
  const std::string call =
      time.idle.blockingCalls.empty() ? "" : time.idle.blockingCalls.front().name;
  values.setText(internMetricName("run.blocking_call"), call);
  values.set("run.blocked_in_copy", toFlagValue(contains(call, "Memcpy")));
  values.set("run.blocked_in_synchronize", toFlagValue(contains(call, "Synchronize")));
  const std::int64_t startupNs = summary.steadyState && summary.part.range.empty()
                                     ? summary.steadyState->start - summary.window.start
                                     : 0;
  values.set("run.startup_ns", static_cast<double>(std::clamp<std::int64_t>(
                                   startupNs, 0, summary.window.getDuration())));
}

void setCopyValues(MetricStore& values, const RunTime& time) {
  values.set("run.exposed_copy_ns", time.exposedCopyNs);
  values.set("run.unpinned_copy_ns", time.unpinnedCopyNs);
  values.set("run.copy_to_device_ns", time.toDevice.totalNs);
  values.set("run.copy_to_host_ns", time.toHost.totalNs);
  values.set("run.other_copy_ns", time.otherCopies.totalNs);
  if (const double byteCount = time.toDevice.byteCount + time.toHost.byteCount; byteCount > 0)
    values.set("run.host_copy_bytes_per_s",
               Value(1e9 * byteCount) / (time.toDevice.totalNs + time.toHost.totalNs));
}

}  // namespace

Launch makeRunValues(const RunSummary& summary) {
  const Run& run = *summary.run;
  const RunTime& time = summary.time;
  Launch launch{.vendor = run.vendor, .durationNs = time.spanNs};
  MetricStore& values = launch.metrics;
  const auto launchCount = static_cast<double>(time.launchCount + time.graphCount);
  values.set("run.span_ns", time.spanNs);
  values.set("run.busy_ns", time.busyNs);
  values.set("run.idle_ns", time.getIdleNs());
  values.set("run.kernel_ns", time.kernelNs);
  values.set("run.copy_ns", time.copyNs);
  values.set("run.fill_ns", time.fillNs);
  values.set("run.communication_ns", time.communicationNs);
  values.set("run.exposed_communication_ns", time.exposedCommunicationNs);
  values.set("run.step_ns", computeMedianStepNs(summary.steps));
  if (time.spanNs.isNumber()) values.set("run.steps", static_cast<double>(summary.steps.size()));
  values.set("run.launches", launchCount);
  values.set("run.mean_launch_ns",
             (time.graphCount > 0 ? time.computingNs : time.kernelNs) / launchCount);
  values.set(
      "run.graph_launches_pct",
      Value(100 * static_cast<double>(time.graphKernelCount + time.graphCount)) / launchCount);
  values.set("run.concurrency", time.kernelNs / time.computingNs);
  values.set("run.sm_count", run.smCount);
  values.set("run.has_host_calls", toFlagValue(run.tracedHostCalls));
  values.set("run.is_pytorch", toFlagValue(run.format == "pytorch-trace"));
  if (summary.straggler) {
    values.set("run.straggler.gpu", summary.straggler->gpu);
    values.set("run.straggler.wait_ns", summary.straggler->waitNs);
  }
  if (time.spanNs.isNumber()) setIdleValues(values, summary);
  if (time.copyNs.isNumber()) setCopyValues(values, time);
  return launch;
}

Launch makeRunKernelValues(const RunSummary& summary, const RunKernel& kernel) {
  const RunTime& time = summary.time;
  Launch launch{
      .vendor = summary.run->vendor, .kernel = kernel.kernel, .durationNs = kernel.typicalNs};
  MetricStore& values = launch.metrics;
  values.setText(internMetricName("run.kernel.name"), kernel.shortName);
  values.set("run.kernel.share_pct", kernel.sharePct);
  values.set("run.kernel.span_pct", kernel.sharePct * time.getKernelFractionOfSpan());
  values.set("run.kernel.typical_ns", kernel.typicalNs);
  values.set("run.kernel.blocks", computeExtentVolume(kernel.typicalShape.grid));
  values.set("run.kernel.block_size", computeExtentVolume(kernel.typicalShape.block));
  values.set("run.kernel.idle_sms_pct", kernel.idleSmsPct);
  values.set("run.kernel.concurrency", (time.kernelNs - time.communicationNs) /
                                           (time.computingNs - time.exposedCommunicationNs));
  values.set("run.kernel.sm_count", summary.run->smCount);
  return launch;
}

}  // namespace stallscope
