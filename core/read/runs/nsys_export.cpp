#include "core/read/runs/nsys_export.h"

#include <algorithm>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <unordered_map>
#include "core/base/strings.h"
#include "core/read/io/database.h"
#include "core/read/runs/run_builder.h"

namespace stallscope {
namespace {

constexpr const char* kNsysKernels = "CUPTI_ACTIVITY_KIND_KERNEL";
constexpr const char* kNsysCopies = "CUPTI_ACTIVITY_KIND_MEMCPY";

/// A global id stores the process id above the 24-bit thread id.
std::uint32_t extractProcessId(std::optional<std::int64_t> id) {
  return static_cast<std::uint32_t>(id.value_or(0) >> 24) & 0xFFFFFF;
}

GpuWork classifyCopyKind(std::uint64_t kind) {
  // Linear memory, CUDA arrays, and unified memory.
  if (kind == 1 || kind == 3 || kind == 11) return GpuWork::CopyToDevice;
  return kind == 2 || kind == 4 || kind == 12 ? GpuWork::CopyToHost : GpuWork::OtherCopy;
}

class NsysReader {
 public:
  NsysReader(const ByteSource& bytes, const std::stop_token& stop)
      : database_(bytes, stop), builder_(bytes.getName()) {}

  std::vector<Run> read() {
    readStrings();
    readGpus();
    readKernels();
    readCopies();
    readOtherEvents("CUPTI_ACTIVITY_KIND_MEMSET", GpuWork::Fill);
    readOtherEvents("CUPTI_ACTIVITY_KIND_GRAPH_TRACE", GpuWork::Graph);
    readCalls();
    readRanges();
    return builder_.finish({.tracedCopies = database_.hasTable(kNsysCopies)});
  }

 private:
  /// Calls `visit` for each row, with the start and end in its first two columns. Exports differ in
  /// their columns, so one that is absent is selected as NULL.
  template <typename Visit>
  void forEachRow(const std::string& table, const std::vector<std::string>& columns, Visit visit) {
    if (!database_.hasTable(table)) return;
    const DatabaseRows allColumns = database_.query("SELECT * FROM " + table);
    std::string selected;
    for (const std::string& column : columns) {
      const bool present = allColumns.findColumn({column}) >= 0;
      selected += (selected.empty() ? "" : ", ") + (present ? column : "NULL");
    }
    for (DatabaseRows rows = database_.query("SELECT " + selected + " FROM " + table);
         rows.fetchRow();)
      visit(rows);
  }

  std::optional<TimeSpan> readTimeSpan(const DatabaseRows& row) {
    const auto start = row.getInteger(0);
    const auto end = row.getInteger(1);
    if (start && end) return TimeSpan{*start, *end};
    builder_.skipRecord();
    return {};
  }

  void readStrings() {
    forEachRow("StringIds", {"id", "value"}, [&](const DatabaseRows& row) {
      // Runtime function names have a version suffix: cudaLaunchKernel_v7000.
      std::string_view text = row.getText(1);
      if (const std::size_t version = text.rfind("_v");
          text.starts_with("cuda") && version != text.npos && text.size() - version > 5 &&
          text.find_first_not_of("0123456789", version + 2) == text.npos)
        text = text.substr(0, version);
      nameIndexById_[row.getInteger(0).value_or(-1)] = builder_.internName(text);
    });
  }

  std::uint32_t resolveNameIndex(std::optional<std::int64_t> id) {
    const auto found = nameIndexById_.find(id.value_or(-1));
    return found != nameIndexById_.end()
               ? found->second
               : builder_.internName(fmt::format("(name {})", id.value_or(0)));
  }

  void readGpus() {
    forEachRow("TARGET_INFO_CUDA_DEVICE", {"pid", "cudaId", "gpuId"}, [&](const DatabaseRows& row) {
      if (const auto gpu = row.getInteger(2))
        gpuByDevice_[{row.getInteger(0).value_or(0), row.getInteger(1).value_or(0)}] = *gpu;
    });
    // Without that table, events keep their CUDA device index, which differs from the system's id.
    bool usesCudaIndex = false;
    forEachRow("TARGET_INFO_GPU", {"cuDevice"}, [&](const DatabaseRows& row) {
      usesCudaIndex |= gpuByDevice_.empty() && row.getInteger(0).has_value();
    });
    forEachRow("TARGET_INFO_GPU", {usesCudaIndex ? "cuDevice" : "id", "name", "smCount"},
               [&](const DatabaseRows& row) {
                 if (const auto gpu = row.getInteger(0))
                   builder_.setDevice(static_cast<std::int32_t>(*gpu), row.getText(1),
                                      row.getNumber(2).value_or(0));
               });
  }

  /// Each process numbers its visible GPUs from 0.
  std::int32_t resolveGpuIndex(std::uint32_t process, std::int64_t device) {
    const auto found = gpuByDevice_.find({process, device});
    if (found == gpuByDevice_.end()) return static_cast<std::int32_t>(device);
    const auto gpu = static_cast<std::int32_t>(found->second);
    builder_.setDeviceOrdinal(gpu, static_cast<std::int32_t>(device));
    return gpu;
  }

  static constexpr int kFirstExtraColumn = 6;

  /// Calls `visit(row, time, source)` for each GPU event, with `extraColumns` from
  /// kFirstExtraColumn on.
  template <typename Visit>
  void forEachGpuEvent(const char* table, const std::vector<std::string>& extraColumns,
                       Visit visit) {
    std::vector<std::string> columns = {"start",     "end",           "deviceId",
                                        "globalPid", "correlationId", "streamId"};
    columns.insert(columns.end(), extraColumns.begin(), extraColumns.end());
    forEachRow(table, columns, [&](const DatabaseRows& row) {
      const std::optional<TimeSpan> time = readTimeSpan(row);
      if (!time) return;
      const std::uint32_t process = extractProcessId(row.getInteger(3));
      visit(row, *time,
            RunBuilder::Source{resolveGpuIndex(process, row.getInteger(2).value_or(0)), process,
                               row.getInteger(4), row.getInteger(5)});
    });
  }

  static std::uint64_t readExtraCount(const DatabaseRows& row, int index) {
    return static_cast<std::uint64_t>(
        std::max<std::int64_t>(row.getInteger(kFirstExtraColumn + index).value_or(0), 0));
  }

  void readKernels() {
    forEachGpuEvent(
        kNsysKernels, {"demangledName", "gridX", "gridY", "gridZ", "blockX", "blockY", "blockZ"},
        [&](const DatabaseRows& row, TimeSpan time, const RunBuilder::Source& source) {
          GridShape shape;
          for (int axis = 0; axis < 3; ++axis) {
            shape.grid[axis] = static_cast<std::uint32_t>(readExtraCount(row, 1 + axis));
            shape.block[axis] = static_cast<std::uint32_t>(readExtraCount(row, 4 + axis));
          }
          builder_.addKernel(time, resolveNameIndex(row.getInteger(kFirstExtraColumn)), shape,
                             source);
        });
  }

  void readCopies() {
    constexpr std::uint64_t kPinnedMemory = 1;
    forEachGpuEvent(kNsysCopies, {"bytes", "copyKind", "srcKind", "dstKind"},
                    [&](const DatabaseRows& row, TimeSpan time, const RunBuilder::Source& source) {
                      GpuEvent event{time, readExtraCount(row, 0)};
                      event.work = classifyCopyKind(readExtraCount(row, 1));
                      event.isPinned = readExtraCount(row, 2) == kPinnedMemory ||
                                       readExtraCount(row, 3) == kPinnedMemory;
                      builder_.addEvent(event, source);
                    });
  }

  void readOtherEvents(const char* table, GpuWork work) {
    forEachGpuEvent(table, {"bytes"},
                    [&](const DatabaseRows& row, TimeSpan time, const RunBuilder::Source& source) {
                      GpuEvent event{time, readExtraCount(row, 0)};
                      event.work = work;
                      builder_.addEvent(event, source);
                    });
  }

  void readCalls() {
    const auto addRow = [&](const DatabaseRows& row) {
      const std::optional<TimeSpan> time = readTimeSpan(row);
      const auto thread = row.getInteger(2);
      if (!time) return;
      builder_.addCall({*time, static_cast<std::uint64_t>(row.getInteger(3).value_or(-1)),
                        static_cast<std::uint64_t>(thread.value_or(0)), extractProcessId(thread),
                        resolveNameIndex(row.getInteger(4))});
    };
    forEachRow("CUPTI_ACTIVITY_KIND_RUNTIME",
               {"start", "end", "globalTid", "correlationId", "nameId"}, addRow);
  }

  void readRanges() {
    constexpr std::int64_t kPushedRange = 59;
    constexpr std::int64_t kStartedRange = 60;
    const auto addRow = [&](const DatabaseRows& row) {
      const std::int64_t type = row.getInteger(3).value_or(0);
      const auto start = row.getInteger(0);
      const auto end = row.getInteger(1);
      // Without an end, it is a mark, or a range that was still open when the trace stopped.
      if (!start || (!end && type != kPushedRange && type != kStartedRange)) return;
      const std::string name = row.getInteger(5)
                                   ? builder_.copyName(resolveNameIndex(row.getInteger(5)))
                                   : std::string(row.getText(4));
      const auto thread = row.getInteger(2);
      builder_.addRange(
          {*start, end.value_or(INT64_MAX)}, name, extractProcessId(thread),
          type == kStartedRange ? kNoThread : static_cast<std::uint64_t>(thread.value_or(0)),
          RangeKind::Marked);
    };
    forEachRow("NVTX_EVENTS", {"start", "end", "globalTid", "eventType", "text", "textId"}, addRow);
  }

  Database database_;
  RunBuilder builder_;
  std::unordered_map<std::int64_t, std::uint32_t> nameIndexById_;
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> gpuByDevice_;
};

}  // namespace

bool isNsysExport(const ByteSource& bytes) {
  if (!isDatabase(bytes.copy({0, 16}))) return false;
  const Database database(bytes, {});
  return database.hasTable("StringIds") || database.hasTable(kNsysKernels);
}

std::vector<Run> readNsysExport(const BytesPtr& bytes, std::uint64_t /*start*/,
                                const ReadOptions& options) {
  return NsysReader(*bytes, options.stop).read();
}

}  // namespace stallscope
