#include "core/read/runs/rocpd_run.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include "core/read/io/database.h"
#include "core/read/runs/rocprof_columns.h"
#include "core/read/runs/run_builder.h"
#include "core/read/text/json.h"

namespace stallscope {
namespace {

class RocpdRunReader {
 public:
  RocpdRunReader(const Database& database, const std::string& file)
      : database_(database), file_(file), builder_(file) {}

  std::vector<Run> read() {
    for (DatabaseRows rows = database_.query("SELECT * FROM rocpd_info_agent"); rows.fetchRow();) {
      const auto agent = rows.getInteger(rows.findColumn({"logical_index", "absolute_index"}));
      if (rows.getText(rows.findColumn({"type"})) == "CPU") continue;
      std::uint64_t cuCount = 0;
      JsonPattern extraData;
      extraData["cu_count"].bindTo(cuCount);
      readExtraData(rows.getText(rows.findColumn({"extdata"})), extraData, "rocpd_info_agent");
      builder_.setDevice(static_cast<std::int32_t>(agent.value_or(-1)),
                         rows.getText(rows.findColumn({"product_name"})),
                         static_cast<double>(cuCount));
    }
    readKernels();
    const bool hasCopies = database_.hasTable("memory_copies") && readCopies();
    if (database_.hasTable("regions")) readRegions();
    return builder_.finish({.vendor = Vendor::Amd, .tracedCopies = hasCopies});
  }

 private:
  void readExtraData(std::string_view json, const JsonPattern& pattern, const char* table) const {
    if (json.starts_with('{'))
      readJson(*makeMemorySource(std::string(json), file_ + ": " + table), pattern, {});
  }

  /// Calls `visit(time, source)` for each row, with the process and correlation id in `source`.
  template <typename Visit>
  void forEachRow(DatabaseRows& rows, Visit visit) {
    const std::array columns = {rows.findColumn({"start"}), rows.findColumn({"end"}),
                                rows.findColumn({"pid"}), rows.findColumn({"stack_id"})};
    while (rows.fetchRow()) {
      const auto start = rows.getInteger(columns[0]);
      const auto end = rows.getInteger(columns[1]);
      if (!start || !end) {
        builder_.skipRecord();
        continue;
      }
      visit(
          TimeSpan{*start, *end},
          RunBuilder::Source{0, static_cast<std::uint32_t>(rows.getInteger(columns[2]).value_or(0)),
                             rows.getInteger(columns[3])});
    }
  }

  void readKernels() {
    DatabaseRows rows = database_.query("SELECT * FROM kernels");
    const int name = rows.findColumn({"kernel_name", "name"});
    const int agent = rows.findColumn({"agent_log_index", "agent_abs_index"});
    const int queue = rows.findColumn({"queue_id"});
    const int stream = rows.findColumn({"stream_id"});
    const GridColumns<int> grid([&](const std::string& size, char axis) {
      return rows.findColumn({size + "_" + axis, size + "_size_" + axis});
    });
    forEachRow(rows, [&](TimeSpan time, RunBuilder::Source source) {
      source.gpu = static_cast<std::int32_t>(rows.getInteger(agent).value_or(0));
      source.stream = combineQueueAndStream(rows.getInteger(queue), rows.getInteger(stream));
      builder_.addKernel(
          time, builder_.internName(rows.getText(name)),
          grid.readShape([&](int column) { return rows.getInteger(column).value_or(0); }), source);
    });
  }

  /// The view exists even if copies were not traced, so this returns whether it has any row.
  bool readCopies() {
    DatabaseRows rows = database_.query("SELECT * FROM memory_copies");
    const std::array columns = {rows.findColumn({"name"}), rows.findColumn({"size"}),
                                rows.findColumn({"src_agent_log_index"}),
                                rows.findColumn({"dst_agent_log_index"})};
    bool hasRows = false;
    forEachRow(rows, [&](TimeSpan time, RunBuilder::Source source) {
      hasRows = true;
      const std::optional<GpuWork> work = classifyCopyDirection(rows.getText(columns[0]));
      if (!work) return;
      GpuEvent event{time, static_cast<std::uint64_t>(rows.getInteger(columns[1]).value_or(0))};
      event.work = *work;
      source.gpu = static_cast<std::int32_t>(
          rows.getInteger(columns[*work == GpuWork::CopyToHost ? 2 : 3]).value_or(0));
      builder_.addEvent(event, source);
    });
    return hasRows;
  }

  void readRegions() {
    DatabaseRows rows = database_.query("SELECT * FROM regions");
    const std::array columns = {rows.findColumn({"category"}), rows.findColumn({"name"}),
                                rows.findColumn({"tid"}), rows.findColumn({"extdata"})};
    std::string message;
    JsonPattern marker;
    marker["message"].bindTo(message);
    forEachRow(rows, [&](TimeSpan time, const RunBuilder::Source& source) {
      const std::string_view category = rows.getText(columns[0]);
      const std::uint64_t thread = rows.getInteger(columns[2]).value_or(0);
      const std::uint32_t process = source.process.value_or(0);
      if (category.starts_with("HIP_RUNTIME")) {
        builder_.addCall({time, source.correlation.value_or(UINT64_MAX), thread, process,
                          builder_.internName(rows.getText(columns[1]))});
      } else if (category.starts_with("MARKER_CORE")) {
        message = rows.getText(columns[1]);
        readExtraData(rows.getText(columns[3]), marker, "regions");
        builder_.addRange(time, message, process, thread, RangeKind::Marked);
      }
    });
  }

  const Database& database_;
  std::string file_;
  RunBuilder builder_;
};

}  // namespace

std::vector<Run> readRocpdRuns(const BytesPtr& bytes, std::uint64_t /*start*/,
                               const ReadOptions& options) {
  const Database database(*bytes, options.stop);
  if (!database.hasTable("kernels") || !database.hasTable("rocpd_info_agent") ||
      (database.hasTable("counters_collection") &&
       database.query("SELECT 1 FROM counters_collection").fetchRow()))
    return {};
  return RocpdRunReader(database, bytes->getName()).read();
}

}  // namespace stallscope
