#include "core/read/runs/trace_diagnostics.h"

#include "core/base/i18n.h"
#include "core/base/strings.h"
#include "core/read/text/csv.h"

namespace stallscope {

std::string describeOtherNsysReport(std::string_view report) {
  return i18n(
      "this is the {0} report of nsys stats, which Stallscope does not read. Export the trace, and "
      "open the .sqlite file that this writes: nsys export --type sqlite report.nsys-rep",
      report);
}

std::string diagnoseTraceTableHeader(std::string_view line) {
  constexpr std::size_t kMaxHeaderBytes = 1000;
  if (line.size() > kMaxHeaderBytes ||
      !(containsLowercaseWord(line, "total") || containsLowercaseWord(line, "duration")))
    return {};
  const CsvHeader header(line);
  if (header.hasColumn({"totaldurationns"}) && header.hasColumn({"calls"})) {
    return i18n(
        "this is a statistics table of rocprof, which has no timeline. Open the *_kernel_trace.csv "
        "that this writes: rocprofv3 --kernel-trace --output-format csv -- ./your_program");
  }
  if (header.hasColumn({"corrid"}) && header.hasColumn({"grdx"}))
    return describeOtherNsysReport("cuda_gpu_trace");
  if (!containsLowercaseWord(line, "total time")) return {};
  if (header.hasColumn({"source"})) return describeOtherNsysReport("mpi_event_sum");
  if (header.hasColumn({"numcalls"})) return describeOtherNsysReport("cuda_api_sum / osrt_sum");
  if (header.hasColumn({"range"})) return describeOtherNsysReport("nvtx_sum");
  if (!contains(line, "Time (%)  ")) return {};
  return i18n(
      "this is the column output of nsys stats. Export the trace, and open the .sqlite file that "
      "this writes: nsys export --type sqlite report.nsys-rep. For only the kernel totals: nsys "
      "stats --report cuda_gpu_kern_sum --format csv report.nsys-rep");
}

}  // namespace stallscope
