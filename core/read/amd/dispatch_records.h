#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/read/io/byte_source.h"
#include "core/read/text/json.h"

namespace stallscope {

// Records from rocprofv3's database or JSON. They are converted to the equivalent CSV tables, so
// that one code path handles passes, processes and devices.

using RecordedCount = std::optional<std::uint64_t>;

struct KernelRecord {
  std::string name;
  RecordedCount vgprCount;
  RecordedCount agprCount;
  RecordedCount sgprCount;
};

struct DispatchRecord {
  std::uint32_t process = 0;
  std::uint64_t id = 0;
  std::uint64_t agent = 0;
  std::uint64_t kernel = 0;
  RecordedCount start;
  RecordedCount end;
  std::uint64_t grid = 0;  ///< 0 if unknown.
  std::uint64_t workgroup = 0;
  RecordedCount lds;
  RecordedCount scratch;
  std::vector<std::pair<std::uint64_t, double>> counters;  ///< Summed per counter id.
};

/// The fields of an agent's JSON object, as unparsed text.
using AgentRecord = std::map<std::string, std::string>;
/// Registers callbacks on `pattern` that fill `agent`.
void bindAgentFields(JsonPattern& pattern, AgentRecord& agent);

struct DispatchRecords {
  std::vector<DispatchRecord> dispatches;
  std::map<std::uint64_t, KernelRecord> kernels;
  std::map<std::uint64_t, std::string> counterNames;
  std::map<std::uint64_t, AgentRecord> agents;
};

struct DispatchTables {
  BytesPtr counters;
  BytesPtr agents;
};

/// `file` names the tables in messages. Throws InputError.
DispatchTables buildDispatchTables(const DispatchRecords& records, const std::string& file);

}  // namespace stallscope
