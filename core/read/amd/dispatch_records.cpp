#include "core/read/amd/dispatch_records.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "core/base/name_index.h"
#include "core/base/value.h"
#include "core/read/io/messages.h"
#include "core/read/io/spool.h"
#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

constexpr std::string_view kAgentFields[] = {"logical_node_id",
                                             "name",
                                             "product_name",
                                             "cu_count",
                                             "num_shader_banks",
                                             "simd_per_cu",
                                             "wave_front_size",
                                             "max_waves_per_cu",
                                             "workgroup_max_size",
                                             "max_engine_clk_fcompute",
                                             "num_xcc",
                                             "mem_clk_max"};

std::string quoteRecordCell(std::string_view text) {
  std::string cell = "\"";
  for (const char c : text.substr(0, kMaxFieldBytes / 4))
    cell.append(c == '"' ? 2 : 1, c == '\n' || c == '\r' ? ' ' : c);
  return cell + '"';
}

std::string formatRecordedCount(RecordedCount count) { return count ? std::to_string(*count) : ""; }

/// Formats `value` without a decimal mark, so that parsing is independent of the user's setting.
std::string formatCounterValueCell(double value) {
  constexpr int kDecimals = 16;
  if (!std::isfinite(value)) return {};
  if (value == std::floor(value) && std::abs(value) < 0x1p63) return fmt::format("{:.0f}", value);
  std::string text = fmt::format("{:.{}e}", value, kDecimals);
  std::erase(text, '.');
  const std::size_t exponentOffset = text.find('e');
  return fmt::format("{}e{}", text.substr(0, exponentOffset),
                     std::stoi(text.substr(exponentOffset + 1)) - kDecimals);
}

std::string getAgentField(const AgentRecord& agent, std::string_view name) {
  const auto found = agent.find(std::string(name));
  return found != agent.end() ? found->second : "";
}

BytesPtr buildAgentTable(const DispatchRecords& records, const std::string& file) {
  std::string table = fmt::format("{}\n", fmt::join(kAgentFields, ","));
  for (const auto& [id, agent] : records.agents) {
    for (const std::string_view name : kAgentFields)
      table += quoteRecordCell(getAgentField(agent, name)) + ",";
    table.back() = '\n';
  }
  return makeMemorySource(std::move(table), file);
}

std::string formatDispatchRow(const DispatchRecords& records, const DispatchRecord& dispatch) {
  static const KernelRecord kUnknown{"?"};
  const auto kernelEntry = records.kernels.find(dispatch.kernel);
  const KernelRecord& kernel =
      kernelEntry == records.kernels.end() || kernelEntry->second.name.empty()
          ? kUnknown
          : kernelEntry->second;
  const auto agent = records.agents.find(dispatch.agent);
  const RecordedCount node =
      agent == records.agents.end()
          ? RecordedCount()
          : parseUnsignedInteger(getAgentField(agent->second, "logical_node_id"));
  std::string line = fmt::format("{},{},{},{}", dispatch.id, dispatch.process,
                                 node.value_or(dispatch.agent), quoteRecordCell(kernel.name));
  const auto toOptionalSize = [](std::uint64_t count) {
    return count > 0 ? RecordedCount(count) : RecordedCount();
  };
  for (const RecordedCount count :
       {dispatch.start, dispatch.end, toOptionalSize(dispatch.grid),
        toOptionalSize(dispatch.workgroup), dispatch.lds, dispatch.scratch, kernel.vgprCount,
        kernel.agprCount, kernel.sgprCount}) {
    line += "," + formatRecordedCount(count);
  }
  return line;
}

}  // namespace

void bindAgentFields(JsonPattern& pattern, AgentRecord& agent) {
  for (const std::string_view name : kAgentFields) {
    JsonPattern& parent = name == "mem_clk_max" ? pattern["mem_banks"].addWildcard() : pattern;
    parent[name].onValue = [&agent, name](const JsonValue& value) {
      agent[std::string(name)] = value.text;
    };
  }
}

DispatchTables buildDispatchTables(const DispatchRecords& records, const std::string& file) {
  // The JSON names every counter that the GPU has, and the same one again for each GPU.
  std::map<std::uint64_t, std::uint32_t> columnByCounter;
  NameIndex index;
  std::vector<std::string> names;
  for (const DispatchRecord& dispatch : records.dispatches) {
    for (const auto& [counter, value] : dispatch.counters) {
      const auto name = records.counterNames.find(counter);
      if (name != records.counterNames.end() && !columnByCounter.contains(counter))
        columnByCounter[counter] = index.add(name->second, names);
    }
  }
  checkRecordCount(file, names.size(), kMaxRecordedCounters);
  std::string line =
      "Dispatch_Id,Guid,Agent_Id,Kernel_Name,Start_Timestamp,End_Timestamp,Grid_Size,Workgroup_"
      "Size,LDS_Block_Size,Scratch_Size,VGPR_Count,Accum_VGPR_Count,SGPR_Count";
  for (const std::string& name : names) line += "," + quoteRecordCell(name);
  Spool table(file);
  table.append(line + "\n");
  std::vector<Value> values;
  for (const DispatchRecord& dispatch : records.dispatches) {
    values.assign(names.size(), Value::makeNotCollected());
    for (const auto& [counter, value] : dispatch.counters) {
      if (const auto column = columnByCounter.find(counter); column != columnByCounter.end())
        values[column->second] = values[column->second].getNumberOr(0) + value;
    }
    line = formatDispatchRow(records, dispatch);
    for (const Value value : values) line += "," + formatCounterValueCell(value.getNumber());
    table.append(line + "\n");
  }
  return {table.finish(), buildAgentTable(records, file)};
}

}  // namespace stallscope
