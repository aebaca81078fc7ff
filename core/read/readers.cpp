#include "core/read/readers.h"

#include <map>
#include <optional>

#include "core/binary/cubin.h"
#include "core/read/amd/counter_table.h"
#include "core/read/amd/pc_sample_csv.h"
#include "core/read/amd/thread_trace.h"
#include "core/read/amd/tool_json.h"
#include "core/read/amd/workload.h"
#include "core/read/amd/workload_files.h"
#include "core/read/format_diagnostics.h"
#include "core/read/io/database.h"
#include "core/read/nvidia/exports/details_csv.h"
#include "core/read/nvidia/exports/exported_launch.h"
#include "core/read/nvidia/exports/gui_csv.h"
#include "core/read/nvidia/exports/raw_csv.h"
#include "core/read/nvidia/exports/source_csv.h"
#include "core/read/nvidia/exports/terminal_text.h"
#include "core/read/nvidia/report/bare_cubin.h"
#include "core/read/nvidia/report/ncu_rep.h"
#include "core/read/per_unit/per_unit_csv.h"
#include "core/read/runs/kernel_summary.h"
#include "core/read/runs/kernel_trace.h"
#include "core/read/runs/nsys_export.h"
#include "core/read/runs/rocpd_run.h"
#include "core/read/runs/tool_json_run.h"
#include "core/read/runs/torch_trace.h"
#include "core/read/runs/trace_diagnostics.h"
#include "core/read/text/normalize_text.h"
#include "core/read/text/task_labels.h"

namespace stallscope {

namespace {

/// A program may print "ID,7" too. In an export, the kernel's name follows.
bool isFollowedByKernelName(const ByteSource& bytes, const Line& line) {
  const std::string followingText = bytes.copy({line.range.end(), 2048});
  return containsLowercaseWord(followingText, "function name") ||
         containsLowercaseWord(followingText, "demangled name") || contains(followingText, "__");
}

template <bool (*Predicate)(std::string_view)>
bool sniffLineText(const ByteSource& /*bytes*/, const Line& line) {
  return Predicate(line.text);
}

bool isGuiExport(const ByteSource& bytes, const Line& line) {
  return isGuiExportHeader(line.text) && isFollowedByKernelName(bytes, line);
}

bool isDetailsHeader(std::string_view line) {
  const std::optional<CsvHeader> header =
      containsLowercaseWord(line, "metric") ? parseExportHeader(line) : std::nullopt;
  return header && header->hasColumn({"metricname"});
}

bool isRawHeader(std::string_view line) { return parseExportHeader(line).has_value(); }

void readCounterFile(const BytesPtr& bytes, std::uint64_t /*start*/, ReadJob& job) {
  readWorkload(
      job.report.files.empty() ? WorkloadFiles() : findSiblingDeviceFiles(job.report.files[0]),
      bytes, job);
}

/// The first reader that recognizes an input reads it.
constexpr Reader kReaders[] = {
    {"ncu-rep", isNcuRep, nullptr, readNcuRep},
    {"cubin", isCubin, nullptr, readBareCubin},
    {.name = "nsys-sqlite", .readRuns = readNsysExport, .sniffContent = isNsysExport},
    {"rocpd", isDatabase, nullptr, readRocpd, nullptr, readRocpdRuns},
    {"rocprofv3-json", isToolJson, nullptr, readToolResults, nullptr, readToolJsonRuns},
    {"thread-trace", isTraceCode, nullptr, readTraceCode},
    {.name = "pytorch-trace", .readRuns = readTorchTrace, .sniffContent = isTorchTrace},
    {.name = "nsys-kernel-summary",
     .sniffLine = sniffLineText<isKernelSummaryHeader>,
     .readRuns = readKernelSummary},
    {"thread-trace", nullptr, sniffLineText<isTraceStatisticsHeader>, readTraceStatistics},
    {"pc-samples", nullptr, sniffLineText<isPcSampleHeader>, readPcSampleCsv},
    {"ncu-gui-csv", nullptr, isGuiExport, readGuiCsv},
    {"per-unit-csv", nullptr, sniffLineText<isPerUnitHeader>, readPerUnitCsv},
    {"ncu-source-csv", nullptr, sniffLineText<isSourceHeader>, readSourceCsv, isSourceTitle},
    {"ncu-details-csv", nullptr, sniffLineText<isDetailsHeader>, readDetailsCsv},
    {"ncu-raw-csv", nullptr, sniffLineText<isRawHeader>, readRawCsv},
    {"rocprof-compute", nullptr, sniffLineText<isCounterHeader>, readCounterFile, nullptr,
     readKernelTraceRuns},
    {"ncu-text", nullptr, isTerminalTextStart, readTerminalText, isTerminalProcessLine},
};

Detection detectTextFormat(const BytesPtr& bytes, const std::stop_token& stop, bool maySortTasks) {
  LineReader lines(*bytes, 0, stop);
  std::map<const Reader*, std::uint64_t> titleOffsets;
  std::string errorMessage;
  for (Line line; lines.readNext(line);) {
    const std::string_view fullLine = line.text;  // A process, "[41] app", looks like a label.
    const bool hasTaskLabel = stripTaskLabel(line.text);
    if (line.text.size() < 4) continue;
    for (const Reader& reader : kReaders) {
      if (reader.sniffLine != nullptr && reader.sniffLine(*bytes, line)) {
        if (hasTaskLabel && !maySortTasks)
          return {.errorMessage = describeUnsupportedFormat(bytes->getName())};
        if (hasTaskLabel) return detectTextFormat(sortLinesByTask(*bytes, stop), stop, false);
        checkLineLimits(*bytes, line);
        return {&reader, bytes, titleOffsets.try_emplace(&reader, line.range.offset).first->second};
      }
      if (reader.isTitle != nullptr && reader.isTitle(fullLine))
        titleOffsets.try_emplace(&reader, line.range.offset);
    }
    if (errorMessage.empty()) errorMessage = diagnoseLogLine(trimWhitespace(line.text));
    if (errorMessage.empty()) errorMessage = diagnoseTraceTableHeader(line.text);
  }
  return {.errorMessage =
              errorMessage.empty() ? describeUnsupportedFormat(bytes->getName()) : errorMessage};
}

}  // namespace

Detection detectFormat(const BytesPtr& bytes, const std::stop_token& stop) {
  constexpr ByteRange kHead{0, 4096};
  std::string head = bytes->copy(kHead);
  for (const Reader& reader : kReaders) {
    if (reader.sniffHead != nullptr && reader.sniffHead(head)) return {&reader, bytes};
    if (reader.sniffContent != nullptr && reader.sniffContent(*bytes)) return {&reader, bytes};
  }
  const BytesPtr text = normalizeTextInput(bytes, stop);
  head = text->copy(kHead);
  if (trimWhitespace(head).empty() && text->size() == head.size() && head.find('\0') == head.npos)
    return {.errorMessage = i18n("the file is empty")};
  const bool binary = std::count(head.begin(), head.end(), '\0') > 8;
  const std::string errorMessage =
      diagnoseFileHeader(text->getName(), binary ? text->copy({0, kMiB}) : head);
  if (!errorMessage.empty()) return {.errorMessage = errorMessage};
  return binary ? Detection{.errorMessage = describeUnsupportedFormat(text->getName())}
                : detectTextFormat(text, stop, true);
}

}  // namespace stallscope
