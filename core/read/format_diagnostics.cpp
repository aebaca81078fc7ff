#include "core/read/format_diagnostics.h"

#include <re2/re2.h>
#include "core/base/i18n.h"
#include "core/base/strings.h"

namespace stallscope {

namespace {

/// A fatbin, or an object file, library or executable of the host.
bool isHostBinary(std::string_view head) {
  constexpr std::size_t kElfMachineOffset = 18;
  constexpr char kAmdGpuMachine = '\xE0';
  if (head.starts_with("\177ELF"))
    return head.size() > kElfMachineOffset && head[kElfMachineOffset] != kAmdGpuMachine;
  return head.starts_with("\x50\xED\x55\xBA") || head.starts_with("!<arch>\n") ||
         head.starts_with("MZ\x90");
}

/// The architecture of a PTX file, such as "sm_90a"; empty if `head` is not PTX.
std::string findPtxTarget(std::string_view head) {
  static const RE2 pattern(R"((?m)^\s*\.version\s+\d[\d.]*\s+\.target\s+(sm_\w+))", RE2::Latin1);
  std::string target;
  RE2::PartialMatch(head, pattern, &target);
  return target;
}

std::string formatNsightSystemsHint(std::string_view name) {
  return i18n(
      "this is Nsight Systems' own format. Export it, and open the .sqlite file that this writes: "
      "nsys export --type sqlite {0}",
      quoteShellArgument(name));
}

}  // namespace

std::string describeUnsupportedFormat(std::string_view name) {
  if (name.ends_with(".nsys-rep") || name.ends_with(".qdrep")) return formatNsightSystemsHint(name);
  return i18n(
      "this is not a profile that Stallscope reads: it has no Nsight Compute report, CSV header "
      "or kernel listing, no rocprof-compute or rocprofv3 counter table, and no trace of a run");
}

std::string diagnoseFileHeader(std::string_view name, std::string_view head) {
  if (head.starts_with("version https://git-lfs")) {
    return i18n("this is a Git LFS pointer, not the file itself. Fetch the file with git lfs pull");
  }
  if (head.starts_with("NVIDIA Tegra Profiler") || head.starts_with("NVIDIA Nsight Systems")) {
    return formatNsightSystemsHint(name);
  }

  if (isHostBinary(head)) {
    return i18n(
        "this is a compiled program, an object file or a fatbin. To read its kernels, compile "
        "their source to a cubin, and open that: "
        "nvcc -cubin -lineinfo -arch=native kernel.cu -o kernel.cubin");
  }
  if (const std::string target = findPtxTarget(head); !target.empty()) {
    return i18n(
        "this is PTX, not machine code. Compile it to a cubin, and open that: nvcc -cubin "
        "-arch={0} {1} -o kernel.cubin",
        target, quoteShellArgument(name));
  }
  if (head.starts_with("PK\x03\x04") || head.starts_with("\xD0\xCF\x11\xE0") ||
      head.starts_with("\xFD\x37zXZ") || head.starts_with("BZh9") ||
      (head.size() > 262 && head.substr(257, 5) == "ustar")) {
    return i18n("this is an archive or a workbook. Unpack it, or save the sheet as CSV");
  }
  return {};
}

std::string diagnoseLogLine(std::string_view line) {
  if (contains(line, "ERR_NVGPUCTRPERM")) {
    return i18n(
        "the profiler was not allowed to read the GPU's counters (ERR_NVGPUCTRPERM). Run it as "
        "root, or have the driver loaded with NVreg_RestrictProfilingToAdminUsers=0");
  }
  if (contains(line, "No kernels were profiled")) {
    return i18n(
        "the log says \"No kernels were profiled\". Check the --kernel-name and --launch-skip "
        "filters, and add --target-processes all if a script starts the program");
  }
  if ((line.starts_with("==") &&
       (contains(line, "NVPROF") || contains(line, "== Profiling result"))) ||
      line.starts_with(R"("Device","Kernel","Invocations")") ||
      line.starts_with(R"("Type","Time)")) {
    return i18n(
        "this is nvprof output, which Stallscope does not read. Profile with Nsight Compute "
        "(Volta or later): ncu --set full --clock-control none -f -o report ./app");
  }
  if (line.starts_with("==PROF== Report: ")) {
    return i18n("this is the profiler's log. Open the report that it names: {0}",
                toValidUtf8(line.substr(17, 400)));
  }
  return {};
}

}  // namespace stallscope
