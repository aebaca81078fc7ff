#include "core/read/runs/kernel_trace.h"

#include <array>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include "core/base/strings.h"
#include "core/read/amd/run_files.h"
#include "core/read/io/decompress.h"
#include "core/read/runs/rocprof_columns.h"
#include "core/read/runs/run_builder.h"
#include "core/read/runs/trace_row_reader.h"
#include "core/read/text/normalize_text.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

class KernelTraceReader {
 public:
  KernelTraceReader(const std::string& file, const std::stop_token& stop)
      : file_(file), stop_(stop), builder_(file) {}

  std::vector<Run> read(const ByteSource& bytes, TraceRowReader& rows) {
    readKernels(rows);
    if (!builder_.hasEvents() &&
        (rows.errors.truncationOffset || rows.errors.malformedRowCount > 0))
      throw rows.errors.makeEmptyResultError(bytes);
    rows.errors.appendNotices(bytes, runTemplate_.notices);
    runTemplate_.tracedCopies =
        readSiblingFile("memory_copy_trace.csv", &KernelTraceReader::readCopies);
    readSiblingFile("hip_api_trace.csv", &KernelTraceReader::readCalls);
    readSiblingFile("marker_api_trace.csv", &KernelTraceReader::readMarkers);
    readSiblingFile("agent_info.csv", &KernelTraceReader::readAgents);
    return builder_.finish(runTemplate_);
  }

 private:
  /// "Agent 2", "GPU 2", or just 2.
  static std::int32_t parseAgentId(Cell cell) {
    const std::string_view text = cell.getTrimmedView();
    return static_cast<std::int32_t>(
        parseUnsignedInteger(text.substr(text.find_last_not_of("0123456789") + 1)).value_or(0));
  }

  static std::optional<std::uint64_t> parseIntegerCell(Cell cell) {
    return parseUnsignedInteger(cell.getTrimmedView());
  }

  bool readSiblingFile(std::string_view suffix,
                       void (KernelTraceReader::*readRows)(TraceRowReader&)) {
    const std::string path = findKernelTraceSibling(file_, suffix);
    if (path.empty()) return false;
    runTemplate_.files.push_back(path);
    const BytesPtr bytes =
        normalizeTextInput(decompressSource(openBytes(path), stop_, runTemplate_.notices), stop_);
    TraceRowReader rows(*bytes, 0, stop_);
    (this->*readRows)(rows);
    rows.errors.appendNotices(*bytes, runTemplate_.notices);
    return true;
  }

  template <typename Visit>
  void forEachRow(TraceRowReader& rows, Visit visit) {
    const CsvHeader& header = rows.getHeader();
    const std::array columns = {header.findColumn({"starttimestamp"}),
                                header.findColumn({"endtimestamp"}),
                                header.findColumn({"correlationid"})};
    while (rows.readNext()) {
      const auto start = parseUnsignedInteger(rows[columns[0]].getTrimmedView());
      const auto end = parseUnsignedInteger(rows[columns[1]].getTrimmedView());
      if (containsLowercaseWord(rows[columns[0]].getTrimmedView(), "e+")) {
        throw InputError(
            file_, "",
            i18n("a spreadsheet has rounded its timestamps. Use the profiler's own file"));
      }
      if (!start || !end) {
        rows.markMalformed();
        continue;
      }
      visit(TimeSpan{static_cast<std::int64_t>(*start), static_cast<std::int64_t>(*end)},
            parseIntegerCell(rows[columns[2]]));
    }
  }

  using Correlation = std::optional<std::uint64_t>;

  void readKernels(TraceRowReader& rows) {
    const CsvHeader& header = rows.getHeader();
    const std::size_t name = header.findColumn({"kernelname"});
    const std::size_t agent = header.findColumn({"agentid"});
    const std::size_t queue = header.findColumn({"queueid"});
    const std::size_t stream = header.findColumn({"streamid"});
    const GridColumns<std::size_t> grid([&](const std::string& size, char axis) {
      return header.findColumn({size + "size" + axis});
    });
    forEachRow(rows, [&](TimeSpan time, Correlation correlation) {
      if (rows[name].getTrimmedView().empty()) return rows.markMalformed();
      countsOnlyGpus_ = rows[agent].getTrimmedView().starts_with("GPU");
      builder_.addKernel(
          time, builder_.internName(rows[name].getText()), grid.readShape([&](std::size_t column) {
            return parseIntegerCell(rows[column]).value_or(0);
          }),
          {parseAgentId(rows[agent]), 0, correlation,
           combineQueueAndStream(parseIntegerCell(rows[queue]), parseIntegerCell(rows[stream]))});
    });
  }

  void readCopies(TraceRowReader& rows) {
    const CsvHeader& header = rows.getHeader();
    const std::array columns = {header.findColumn({"direction"}),
                                header.findColumn({"sourceagentid"}),
                                header.findColumn({"destinationagentid"})};
    forEachRow(rows, [&](TimeSpan time, Correlation correlation) {
      const std::optional<GpuWork> work = classifyCopyDirection(rows[columns[0]].getTrimmedView());
      if (!work) return;
      GpuEvent event{time};
      event.work = *work;
      builder_.addEvent(event, {parseAgentId(rows[columns[*work == GpuWork::CopyToHost ? 1 : 2]]),
                                0, correlation});
    });
  }

  /// Calls `visit(time, name, thread, correlation)` for each row.
  template <typename Visit>
  void forEachHostRow(TraceRowReader& rows, Visit visit) {
    const std::size_t function = rows.getHeader().findColumn({"function"});
    const std::size_t thread = rows.getHeader().findColumn({"threadid"});
    forEachRow(rows, [&](TimeSpan time, Correlation correlation) {
      visit(time, rows[function].getText(), parseIntegerCell(rows[thread]).value_or(0),
            correlation);
    });
  }

  void readCalls(TraceRowReader& rows) {
    forEachHostRow(rows, [&](TimeSpan time, const std::string& name, std::uint64_t thread,
                             Correlation correlation) {
      builder_.addCall(
          {time, correlation.value_or(UINT64_MAX), thread, 0, builder_.internName(name)});
    });
  }

  void readMarkers(TraceRowReader& rows) {
    forEachHostRow(rows,
                   [&](TimeSpan time, const std::string& name, std::uint64_t thread, Correlation) {
                     builder_.addRange(time, name, 0, thread, RangeKind::Marked);
                   });
  }

  void readAgents(TraceRowReader& rows) {
    const CsvHeader& header = rows.getHeader();
    const std::size_t agent = header.findColumn({"logicalnodeid", "nodeid"});
    const std::size_t type = header.findColumn({"agenttype"});
    const std::size_t name = header.findColumn({"productname", "name"});
    const std::size_t cuCount = header.findColumn({"cucount"});
    for (std::int32_t gpuIndex = 0; rows.readNext();) {
      if (rows[type].getTrimmedView() == "CPU") continue;
      builder_.setDevice(countsOnlyGpus_ ? gpuIndex++ : parseAgentId(rows[agent]),
                         rows[name].getText(),
                         static_cast<double>(parseIntegerCell(rows[cuCount]).value_or(0)));
    }
  }

  bool countsOnlyGpus_ = false;  ///< The agent ids are type-relative.
  std::string file_;
  std::stop_token stop_;
  RunBuilder builder_;
  Run runTemplate_{.vendor = Vendor::Amd};
};

}  // namespace

std::vector<Run> readKernelTraceRuns(const BytesPtr& bytes, std::uint64_t start,
                                     const ReadOptions& options) {
  TraceRowReader rows(*bytes, start, options.stop);
  const CsvHeader& header = rows.getHeader();
  if (!header.hasColumn({"kind"}) || !header.hasColumn({"starttimestamp"}) ||
      header.hasColumn({"countername"}))
    return {};
  std::vector<Run> runs = KernelTraceReader(bytes->getName(), options.stop).read(*bytes, rows);
  for (Run& run : runs) run.format = "rocprofv3-kernel-trace";
  return runs;
}

}  // namespace stallscope
