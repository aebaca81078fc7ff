#include "core/read/runs/tool_json_run.h"

#include <exception>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "core/base/strings.h"
#include "core/read/io/messages.h"
#include "core/read/runs/rocprof_columns.h"
#include "core/read/runs/run_builder.h"
#include "core/read/text/json.h"

namespace stallscope {
namespace {

/// Aborts the parse of a profile, which can have gigabytes of samples.
struct ProfileDetected : std::exception {};

/// A dispatch, copy, API call or marker. Its ids refer to tables that may follow it in the file.
struct ToolTraceRecord {
  std::optional<std::uint64_t> start, end, correlation, queue, stream;
  std::uint64_t thread = 0, kind = 0, operation = 0, kernel = 0;
  std::uint64_t agent = 0, sourceAgent = 0, byteCount = 0;
  GridShape shape;
};

class ToolJsonRunReader {
 public:
  explicit ToolJsonRunReader(const ByteSource& bytes) : bytes_(bytes), builder_(bytes.getName()) {
    JsonPattern& tool = root_["rocprofiler-sdk-tool"].addWildcard();
    tool.onEnd = [this] { addProcessRecords(); };
    JsonPattern& records = tool["buffer_records"];
    for (JsonPattern* profile : {&tool["callback_records"]["counter_collection"],
                                 &records["pc_sample_stochastic"], &records["pc_sample_host_trap"]})
      profile->addWildcard().onBegin = [](const JsonValue&) { throw ProfileDetected(); };
    bindAgent(tool["agents"].addWildcard());
    bindNames(tool);
    bindRecord(records["kernel_dispatch"].addWildcard(), dispatches_);
    bindRecord(records["memory_copy"].addWildcard(), copies_);
    bindRecord(records["hip_api"].addWildcard(), calls_);
    bindRecord(records["marker_api"].addWildcard(), markers_);
  }

  std::vector<Run> read(const ReadOptions& options) try {
    readJson(bytes_, root_, options.stop);
    return builder_.finish({.vendor = Vendor::Amd, .tracedCopies = hasCopies_});
  } catch (const ProfileDetected&) {
    return {};
  }

 private:
  struct Agent {
    std::uint64_t handle = 0, cuCount = 0;
    std::optional<std::uint64_t> node;
    std::string name, productName;
  };

  void bindAgent(JsonPattern& pattern) {
    pattern["id"]["handle"].bindTo(agent_.handle);
    pattern["logical_node_id"].bindTo(agent_.node);
    pattern["cu_count"].bindTo(agent_.cuCount);
    pattern["name"].bindTo(agent_.name);
    pattern["product_name"].bindTo(agent_.productName);
    pattern.onEnd = [this] {
      const Agent agent = std::exchange(agent_, {});
      const auto gpu = static_cast<std::int32_t>(agent.node.value_or(gpuByAgent_.size()));
      gpuByAgent_[agent.handle] = gpu;
      if (agent.name.starts_with("gfx")) {
        builder_.setDevice(gpu, agent.productName.empty() ? agent.name : agent.productName,
                           static_cast<double>(agent.cuCount));
      }
    };
  }

  void bindNames(JsonPattern& tool) {
    const auto bindTable = [this](JsonPattern& entry, const char* idKey, const char* nameKey,
                                  std::map<std::uint64_t, std::string>& table) {
      entry[idKey].bindTo(id_);
      entry[nameKey].bindTo(name_);
      entry.onEnd = [this, &table] { table[id_] = std::exchange(name_, {}); };
    };
    bindTable(tool["kernel_symbols"].addWildcard(), "kernel_id", "formatted_kernel_name",
              kernelNames_);
    bindTable(tool["strings"]["marker_api"].addWildcard(), "key", "value", markerNames_);
    JsonPattern& kind = tool["strings"]["buffer_records"].addWildcard();
    kind.onBegin = [this](const JsonValue& entry) { id_ = entry.index; };
    kind["operations"].addWildcard().onValue = [this](const JsonValue& name) {
      operationNames_[{id_, name.index}] = name.text;
    };
  }

  void bindRecord(JsonPattern& pattern, std::vector<ToolTraceRecord>& records) {
    pattern["start_timestamp"].bindTo(record_.start);
    pattern["end_timestamp"].bindTo(record_.end);
    pattern["correlation_id"]["internal"].bindTo(record_.correlation);
    pattern["stream_id"]["handle"].bindTo(record_.stream);
    pattern["thread_id"].bindTo(record_.thread);
    pattern["kind"].bindTo(record_.kind);
    pattern["operation"].bindTo(record_.operation);
    pattern["dst_agent_id"]["handle"].bindTo(record_.agent);
    pattern["src_agent_id"]["handle"].bindTo(record_.sourceAgent);
    pattern["bytes"].bindTo(record_.byteCount);
    JsonPattern& dispatch = pattern["dispatch_info"];
    dispatch["kernel_id"].bindTo(record_.kernel);
    dispatch["agent_id"]["handle"].bindTo(record_.agent);
    dispatch["queue_id"]["handle"].bindTo(record_.queue);
    for (const auto& [key, extent] :
         {std::pair("grid_size", &record_.shape.grid), {"workgroup_size", &record_.shape.block}}) {
      dispatch[key].addWildcard().onValue = [extent](const JsonValue& size) {
        if (size.index < extent->size())
          (*extent)[size.index] = static_cast<std::uint32_t>(size.toInteger().value_or(0));
      };
    }
    pattern.onEnd = [this, &records] {
      records.push_back(std::exchange(record_, {}));
      checkRecordCount(bytes_.getName(), records.size());
    };
  }

  /// Calls `visit(record, time)` for each of `records`, and clears them.
  template <typename Visit>
  void drainRecords(std::vector<ToolTraceRecord>& records, Visit visit) {
    for (const ToolTraceRecord& record : std::exchange(records, {})) {
      if (record.start && record.end) {
        visit(record, TimeSpan{static_cast<std::int64_t>(*record.start),
                               static_cast<std::int64_t>(*record.end)});
      } else {
        builder_.skipRecord();
      }
    }
  }

  void addProcessRecords() {
    // The values of rocprofiler_memory_copy_operation_t.
    constexpr std::uint64_t kHostToHost = 1, kHostToDevice = 2, kDeviceToHost = 3;
    const std::uint32_t process = processCount_++;
    drainRecords(dispatches_, [&](const ToolTraceRecord& record, TimeSpan time) {
      const std::string& name =
          kernelNames_.try_emplace(record.kernel, fmt::format("(kernel {})", record.kernel))
              .first->second;
      builder_.addKernel(time, builder_.internName(name), convertGridToBlocks(record.shape),
                         {gpuByAgent_[record.agent], process, record.correlation,
                          combineQueueAndStream(record.queue, record.stream)});
    });
    drainRecords(copies_, [&](const ToolTraceRecord& record, TimeSpan time) {
      hasCopies_ = true;
      if (record.operation == kHostToHost) return;
      GpuEvent event{time, record.byteCount};
      event.work = record.operation == kHostToDevice   ? GpuWork::CopyToDevice
                   : record.operation == kDeviceToHost ? GpuWork::CopyToHost
                                                       : GpuWork::OtherCopy;
      const std::uint64_t agent =
          record.operation == kDeviceToHost ? record.sourceAgent : record.agent;
      builder_.addEvent(event, {gpuByAgent_[agent], process, record.correlation});
    });
    drainRecords(calls_, [&](const ToolTraceRecord& record, TimeSpan time) {
      builder_.addCall({time, record.correlation.value_or(UINT64_MAX), record.thread, process,
                        builder_.internName(operationNames_[{record.kind, record.operation}])});
    });
    drainRecords(markers_, [&](const ToolTraceRecord& record, TimeSpan time) {
      const auto name = markerNames_.find(record.correlation.value_or(UINT64_MAX));
      if (name != markerNames_.end())
        builder_.addRange(time, name->second, process, record.thread, RangeKind::Marked);
    });
  }

  const ByteSource& bytes_;
  RunBuilder builder_;
  JsonPattern root_;
  std::vector<ToolTraceRecord> dispatches_, copies_, calls_, markers_;
  std::map<std::uint64_t, std::int32_t> gpuByAgent_;
  std::map<std::uint64_t, std::string> kernelNames_, markerNames_;
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::string> operationNames_;
  std::uint32_t processCount_ = 0;
  bool hasCopies_ = false;

  // The entry that is being read:
  ToolTraceRecord record_;
  Agent agent_;
  std::uint64_t id_ = 0;
  std::string name_;
};

}  // namespace

std::vector<Run> readToolJsonRuns(const BytesPtr& bytes, std::uint64_t /*start*/,
                                  const ReadOptions& options) {
  return ToolJsonRunReader(*bytes).read(options);
}

}  // namespace stallscope
