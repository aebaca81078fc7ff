#include "core/read/amd/counter_table.h"

#include "core/read/text/numbers.h"

namespace stallscope {
namespace {

/// By normalizeHeading().
constexpr std::pair<std::string_view, std::string_view> kDispatchColumns[] = {
    {"dispatchid", "Dispatch_ID"},
    {"index", "Dispatch_ID"},
    {"gridsize", "Grid_Size"},
    {"grd", "Grid_Size"},
    {"workgroupsize", "Workgroup_Size"},
    {"wgr", "Workgroup_Size"},
    {"ldsperworkgroup", "LDS_Per_Workgroup"},
    {"ldsblocksize", "LDS_Per_Workgroup"},
    {"lds", "LDS_Per_Workgroup"},
    {"groupsegmentsize", "LDS_Per_Workgroup"},
    {"privatesegmentsize", "Scratch_Per_Workitem"},
    {"scratchperworkitem", "Scratch_Per_Workitem"},
    {"scratchsize", "Scratch_Per_Workitem"},
    {"scr", "Scratch_Per_Workitem"},
    {"archvgpr", "Arch_VGPR"},
    {"vgprcount", "Arch_VGPR"},
    {"vgpr", "Arch_VGPR"},
    {"accumvgpr", "Accum_VGPR"},
    {"accumvgprcount", "Accum_VGPR"},
    {"sgpr", "SGPR"},
    {"sgprcount", "SGPR"},
    {"wavesize", "Wave_Size"},
};

constexpr std::string_view kMetadataColumns[] = {
    "kernelname",
    "gpuid",
    "agentid",
    "queueid",
    "queueindex",
    "pid",
    "tid",
    "processid",
    "threadid",
    "sig",
    "obj",
    "fbar",
    "kernelid",
    "correlationid",
    "xccindex",
    "dispatchns",
    "completens",
    "beginns",
    "endns",
    "starttimestamp",
    "endtimestamp",
    "countername",
    "countervalue",
    "node",
    "guid",
    "kind",
    "streamid",
    "gridsizex",
    "gridsizey",
    "gridsizez",
    "workgroupsizex",
    "workgroupsizey",
    "workgroupsizez",
    "unnamed:",
    "",
};

constexpr std::string_view kHardwareBlockPrefixes[] = {"CPC_",  "CPF_", "GCEA_", "GL1C_", "GL2C_",
                                                       "GRBM_", "SPI_", "SQ_",   "SQC_",  "TA_",
                                                       "TCA_",  "TCC_", "TCP_",  "TD_"};

std::string_view findDispatchColumnName(std::string_view key) {
  for (const auto& [knownKey, name] : kDispatchColumns) {
    if (key == knownKey) return name;
  }
  return {};
}

std::array<std::size_t, 3> findAxisColumns(const CsvHeader& header, const std::string& size) {
  return {header.findColumn({size + "x"}), header.findColumn({size + "y"}),
          header.findColumn({size + "z"})};
}

/// Merging passes appends a number to duplicate column names: "wave_size_3".
bool isMetadataColumn(std::string_view key) {
  key = key.substr(0, key.find_last_not_of("0123456789.") + 1);
  return !findDispatchColumnName(key).empty() ||
         std::find(std::begin(kMetadataColumns), std::end(kMetadataColumns), key) !=
             std::end(kMetadataColumns);
}

}  // namespace

bool isCounterHeader(std::string_view line) {
  if (!containsLowercaseWord(line, "kernel")) return false;
  const CsvHeader header(line);
  return header.hasColumn({"kernelname"}) && header.hasColumn({"dispatchid", "index"});
}

std::string normalizeCounterName(std::string_view heading) {
  // Derived counters such as "VALUBusy" mix cases and have no underscore.
  if (heading.find_first_of("_ ") == std::string_view::npos) return toValidUtf8(heading);
  std::string name = toUpperCase(heading);
  std::replace(name.begin(), name.end(), ' ', '_');
  for (const std::string_view rollUp : {"_SUM", "_AVR", "_MIN", "_MAX"}) {
    if (name.ends_with(rollUp)) name.replace(name.size() - 4, 4, toLowerCase(rollUp));
  }
  return toValidUtf8(name);
}

bool isCounterName(std::string_view name) {
  return !name.starts_with('$') && !isMetadataColumn(normalizeHeading(name));
}

bool isHardwareCounterName(std::string_view name) {
  const std::string counter = normalizeCounterName(name);
  return contains(counter, "_") && !counter.ends_with("_avr") &&
         std::ranges::any_of(kHardwareBlockPrefixes,
                             [&](std::string_view block) { return counter.starts_with(block); });
}

CounterTable::CounterTable(std::string_view line)
    : header(line),
      dispatch(header.findColumn({"dispatchid", "index"})),
      kernel(header.findColumn({"kernelname"})),
      gpu(header.findColumn({"gpuid", "agentid"})),
      grid(header.findColumn({"gridsize", "grd"})),
      workgroup(header.findColumn({"workgroupsize", "wgr"})),
      start(header.findColumn({"starttimestamp", "beginns"})),
      end(header.findColumn({"endtimestamp", "endns"})),
      counterNameColumn(header.findColumn({"countername"})),
      counterValueColumn(header.findColumn({"countervalue"})),
      process(header.findColumn({"guid", "processid"})),
      registers(header.findColumn({"archvgpr", "vgprcount", "vgpr"})),
      accumulators(header.findColumn({"accumvgpr", "accumvgprcount"})),
      gridAxes(findAxisColumns(header, "gridsize")),
      workgroupAxes(findAxisColumns(header, "workgroupsize")),
      hasAgents(header.hasColumn({"agentid"})) {
  for (std::size_t i = 0; i < header.size(); ++i) {
    const std::string_view name = findDispatchColumnName(header.keys[i]);
    if (!name.empty()) {
      if (name != "Dispatch_ID" || i == dispatch) columns.push_back({i, std::string(name)});
    } else if (!isLongFormat() && !isMetadataColumn(header.keys[i])) {
      columns.push_back({i, normalizeCounterName(header.names[i]), true});
    }
  }
}

bool CounterTable::isDispatchRow(const CsvRow& row) const {
  const std::string_view name = row[kernel].getTrimmedView();
  return !name.empty() && parseUnsignedInteger(row[dispatch].getTrimmedView()) &&
         (isAsciiLetter(name[0]) || !parseNumber(name, DecimalMark::Point));
}

}  // namespace stallscope
