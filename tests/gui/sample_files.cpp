#include "tests/gui/sample_files.h"

#include <fmt/format.h>

#include "widgets/common/text.h"

namespace stallscope {
namespace {

struct SampleMetric {
  std::string name;
  std::string unit;
  double value = 0;
};

std::vector<SampleMetric> makeSampleMetrics(const SampleLaunch& launch) {
  const std::string elapsed = ".avg.pct_of_peak_sustained_elapsed";
  const auto makeStallMetric = [](const char* reason, double warps) {
    return SampleMetric{
        fmt::format("smsp__average_warps_issue_stalled_{}_per_issue_active.ratio", reason), "inst",
        warps};
  };
  const auto makeOperationMetric = [](const char* opcode, double perCycle) {
    return SampleMetric{
        fmt::format("smsp__sass_thread_inst_executed_op_{}_pred_on.sum.per_cycle_elapsed", opcode),
        "inst/cycle", perCycle};
  };
  return {{"gpu__time_duration.sum", "nsecond", launch.durationNs},
          {"gpc__cycles_elapsed.max", "cycle", launch.durationNs},
          {"sm__cycles_elapsed.avg.per_second", "cycle/second", 1e9},
          {"sm__throughput" + elapsed, "%", 20},
          {"sm__issue_active" + elapsed, "%", 20},
          {"gpu__compute_memory_throughput" + elapsed, "%", launch.dramPct},
          {"gpu__dram_throughput" + elapsed, "%", launch.dramPct},
          {"smsp__issue_active.avg.pct_of_peak_sustained_active", "%", 20},
          {"smsp__average_warp_latency_per_inst_issued.ratio", "cycle", 22},
          makeStallMetric("long_scoreboard", 12),
          makeStallMetric("barrier", 6),
          makeStallMetric("wait", 2),
          makeStallMetric("drain", 0),
          makeStallMetric("imc_miss", 0),
          makeStallMetric("misc", 0),
          makeStallMetric("sleeping", 0),
          makeStallMetric("tex_throttle", 0),
          makeStallMetric("branch_resolving", 0),
          makeStallMetric("membar", 0),
          makeStallMetric("lg_throttle", 0),
          makeStallMetric("mio_throttle", 0),
          makeStallMetric("short_scoreboard", 0),
          makeStallMetric("math_pipe_throttle", 0),
          makeStallMetric("no_instruction", 0),
          makeStallMetric("dispatch_stall", 0),
          makeStallMetric("selected", 1),
          makeStallMetric("not_selected", 1),
          {"smsp__pcsamp_sample_count", "", launch.samples},
          {"smsp__inst_executed.sum", "inst", 1600000},
          {"launch__grid_size", "", 2000},
          {"launch__block_size", "", 256},
          {"launch__sm_count", "", 132},
          {"launch__registers_per_thread", "register/thread", 32},
          {"sm__maximum_warps_avg_per_active_cycle", "warp", 64},
          {"sm__sass_thread_inst_executed_op_ffma_pred_on.sum.peak_sustained", "inst/cycle", 16896},
          makeOperationMetric("fadd", launch.flopsPerCycle),
          makeOperationMetric("fmul", 0),
          makeOperationMetric("ffma", 0),
          {"dram__bytes.sum.peak_sustained", "byte/cycle", 1000},
          {"dram__cycles_elapsed.avg.per_second", "cycle/second", 1e9},
          {"dram__bytes.sum.per_second", "byte/second", 1e10 * launch.dramPct},
          {"dram__bytes_read.sum", "byte", 5 * launch.dramPct * launch.durationNs},
          {"dram__bytes_write.sum", "byte", 5 * launch.dramPct * launch.durationNs}};
}

}  // namespace

std::string makeSampleRawPage(const std::vector<SampleLaunch>& launches) {
  std::string names =
      R"("ID","Process ID","Process Name","Host Name","Kernel Name","Context","Stream")";
  std::string units = R"("","","","","","","")";
  for (const SampleMetric& metric : makeSampleMetrics({})) {
    names += ",\"" + metric.name + '"';
    units += ",\"" + metric.unit + '"';
  }
  std::string page = names + '\n' + units + '\n';
  for (std::size_t id = 0; id < launches.size(); ++id) {
    const std::string kernel = toQString(launches[id].kernel).replace('"', "\"\"").toStdString();
    page += fmt::format(R"("{}","1","synthetic","host","{}","1","7")", id, kernel);
    for (const SampleMetric& metric : makeSampleMetrics(launches[id]))
      page += fmt::format(",\"{:.2f}\"", metric.value);
    page += '\n';
  }
  return page;
}

std::string makeSampleSourcePage() {
  return "#,Source,stall_barrier,stall_long_sb,smsp__pcsamp_sample_count\n"
         ",scale.cu\n"
         "1,__global__ void scale(float* x) {,,,\n"
         "2,  int i = threadIdx.x;,,,\n"
         "3,  x[i] *= i<b && b>0;,70,630,700\n"
         "4,  __syncthreads();,300,,300\n"
         "5,},,,\n";
}

std::string makeSamplePerUnitCsv() {
  std::string text = "unit,index,value\n";
  for (int sm = 0; sm < 132; ++sm)
    text += fmt::format("sm,{},{}\n", sm, sm == 7 || sm == 64 || sm == 120 ? 2000 : 1000 + sm % 5);
  return text;
}

}  // namespace stallscope
