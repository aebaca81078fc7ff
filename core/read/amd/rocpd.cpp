#include "core/read/amd/rocpd.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "core/base/name_index.h"
#include "core/read/io/database.h"
#include "core/read/io/limits.h"
#include "core/read/io/messages.h"

namespace stallscope {
namespace {

std::string diagnoseNonRocpdDatabase(const Database& database) {
  if (database.hasTable("KERN"))
    return i18n(
        "this is the database of the first rocprof. Open the CSV file that it wrote beside it, "
        "such as results.csv");
  if (database.hasTable("compute_workload"))
    return i18n(
        "this is an analysis database of rocprof-compute. Open the workload folder that it was "
        "made from");
  if (database.hasTable("rocpd_op"))
    return i18n(
        "this rocpd database is from another tool than rocprofv3. Profile with rocprofv3 "
        "--kernel-trace -- ./app");
  return i18n("this is an SQLite database, not a profile that Stallscope reads");
}

class RocpdReader {
 public:
  RocpdReader(const ByteSource& bytes, const std::stop_token& stop)
      : name_(bytes.getName()),
        stop_(stop),
        database_(bytes, stop),
        remainingNameBytes_(bytes.size() * kMaxDatabaseNameBytesPerByte) {}

  DispatchRecords read() {
    if (!database_.hasTable("kernels") || !database_.hasTable("rocpd_info_agent"))
      throw InputError(name_, "", diagnoseNonRocpdDatabase(database_));
    readDispatches("kernels");
    if (database_.hasTable("counters_collection")) readDispatches("counters_collection");
    readAgents();
    if (records_.dispatches.empty()) {
      throw InputError(name_, "",
                       i18n("holds no dispatch. Profile with rocprofv3 --kernel-trace, or with "
                            "--pmc and the counters"));
    }
    return std::move(records_);
  }

 private:
  static RecordedCount readCount(const DatabaseRows& rows, int column) {
    const std::int64_t number = rows.getInteger(column).value_or(-1);
    return number >= 0 ? RecordedCount(number) : RecordedCount();
  }

  static std::uint64_t readSize(const DatabaseRows& rows, const std::array<int, 3>& axes) {
    return readCount(rows, axes[0]).value_or(0) * readCount(rows, axes[1]).value_or(1) *
           readCount(rows, axes[2]).value_or(1);
  }

  static std::array<int, 3> findAxisColumns(const DatabaseRows& rows, const std::string& size) {
    const auto findAxisColumn = [&](const char* axis) {
      return rows.findColumn({size + axis, size + "_size" + axis});
    };
    return {findAxisColumn("_x"), findAxisColumn("_y"), findAxisColumn("_z")};
  }

  /// Both views describe each dispatch, under slightly different names.
  void readDispatches(const std::string& view) {
    DatabaseRows rows = database_.query("SELECT * FROM " + view);
    const int guid = rows.findColumn({"guid"});
    const int id = rows.findColumn({"dispatch_id"});
    const int name = rows.findColumn({"kernel_name", "name"});
    const int agent = rows.findColumn({"agent_log_index", "agent_abs_index"});
    const std::array times = {rows.findColumn({"start"}), rows.findColumn({"end"})};
    const std::array memory = {rows.findColumn({"lds_size", "lds_block_size"}),
                               rows.findColumn({"scratch_size"})};
    const std::array registers = {rows.findColumn({"vgpr_count"}),
                                  rows.findColumn({"accum_vgpr_count"}),
                                  rows.findColumn({"sgpr_count"})};
    const std::array<int, 3> grid = findAxisColumns(rows, "grid");
    const std::array<int, 3> workgroup = findAxisColumns(rows, "workgroup");
    const int counter = rows.findColumn({"counter_name"});
    const int value = rows.findColumn({"value", "counter_value"});
    for (std::size_t count = 0; rows.fetchRow();) {
      checkRecordCount(name_, ++count);
      const RecordedCount number = readCount(rows, id);
      if (!number) continue;
      const std::uint32_t process = internName(rows.getText(guid), processIndex_, processes_);
      const auto [existing, isNew] =
          dispatchIndex_.try_emplace({process, *number}, records_.dispatches.size());
      if (isNew) {
        const std::uint64_t kernel =
            internKernel({std::string(rows.getText(name)), readCount(rows, registers[0]),
                          readCount(rows, registers[1]), readCount(rows, registers[2])});
        records_.dispatches.push_back({process, *number, readCount(rows, agent).value_or(0), kernel,
                                       readCount(rows, times[0]), readCount(rows, times[1]),
                                       readSize(rows, grid), readSize(rows, workgroup),
                                       readCount(rows, memory[0]), readCount(rows, memory[1])});
      }
      if (const std::optional<double> counterValue = rows.getNumber(value);
          counterValue && counter >= 0) {
        const std::uint32_t index = internName(rows.getText(counter), counterIndex_, counters_);
        checkRecordCount(name_, counters_.size(), kMaxRecordedCounters);
        records_.counterNames.try_emplace(index, counters_[index]);
        records_.dispatches[existing->second].counters.emplace_back(index, *counterValue);
      }
    }
  }

  void consumeNameBudget(std::string_view name) {
    if (name.size() > remainingNameBytes_) {
      throw InputError(name_, "",
                       i18n("its views give names of more than {0} times the size of the database",
                            kMaxDatabaseNameBytesPerByte));
    }
    remainingNameBytes_ -= name.size();
  }

  std::uint32_t internName(std::string_view name, NameIndex& index,
                           std::vector<std::string>& names) {
    const std::size_t existing = names.size();
    const std::uint32_t nameIndex = index.add(name, names);
    if (names.size() > existing) consumeNameBudget(name);
    return nameIndex;
  }

  std::uint64_t internKernel(const KernelRecord& kernel) {
    const auto [existing, isNew] = kernelIndex_.try_emplace(
        {kernel.name, kernel.vgprCount, kernel.agprCount, kernel.sgprCount},
        records_.kernels.size());
    if (isNew) {
      consumeNameBudget(kernel.name);
      records_.kernels[existing->second] = kernel;
    }
    return existing->second;
  }

  void readAgents() {
    DatabaseRows rows = database_.query("SELECT * FROM rocpd_info_agent");
    while (rows.fetchRow()) {
      const RecordedCount index =
          readCount(rows, rows.findColumn({"logical_index", "absolute_index"}));
      const std::string_view description = rows.getText(rows.findColumn({"extdata"}));
      if (!index || rows.getText(rows.findColumn({"type"})) != "GPU" || description.empty() ||
          records_.agents.contains(*index))
        continue;
      checkRecordCount(name_, records_.agents.size(), kMaxTracedUnits);
      AgentRecord& agent = records_.agents[*index];
      JsonPattern pattern;
      bindAgentFields(pattern, agent);
      readJson(*makeMemorySource(std::string(description), name_ + ": rocpd_info_agent"), pattern,
               stop_);
      agent["logical_node_id"] = std::to_string(*index);
    }
  }

  std::string name_;
  std::stop_token stop_;
  Database database_;
  std::uint64_t remainingNameBytes_;
  DispatchRecords records_;
  NameIndex processIndex_;
  std::vector<std::string> processes_;
  NameIndex counterIndex_;
  std::vector<std::string> counters_;
  std::map<std::pair<std::uint32_t, std::uint64_t>, std::size_t> dispatchIndex_;
  std::map<std::tuple<std::string, RecordedCount, RecordedCount, RecordedCount>, std::uint64_t>
      kernelIndex_;
};

}  // namespace

DispatchRecords readRocpdRecords(const ByteSource& bytes, const std::stop_token& stop) {
  DispatchRecords records = RocpdReader(bytes, stop).read();
  std::stable_sort(records.dispatches.begin(), records.dispatches.end(),
                   [](const DispatchRecord& a, const DispatchRecord& b) {
                     return std::pair(a.process, a.id) < std::pair(b.process, b.id);
                   });
  return records;
}

}  // namespace stallscope
