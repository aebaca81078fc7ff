
#include "core/read/amd/device_files.h"

#include <cmath>

#include "core/base/i18n.h"
#include "core/config/vendor_config/vendor_config.h"
#include "core/read/io/messages.h"
#include "core/read/text/csv.h"
#include "core/read/text/numbers.h"
#include "core/vendor/amd/device_checks.h"

namespace stallscope {
namespace {

constexpr std::size_t kMaxDeviceRows = 1024;

/// A numeric property, with the normalizeHeading() aliases that other versions and rocprofv3 use.
struct NumericDeviceProperty {
  std::string_view name;
  std::array<std::string_view, 2> aliases;
};

constexpr NumericDeviceProperty kNumericDeviceProperties[] = {
    {"cu_per_gpu", {"numcu", "cucount"}},
    {"se_per_gpu", {"numse", "numshaderbanks"}},
    {"simd_per_cu", {"numsimd"}},
    {"wave_size", {"wavefrontsize"}},
    {"max_waves_per_cu", {}},
    {"workgroup_max_size", {"maxworkgroupsize"}},
    {"gpu_l1", {"l1"}},
    {"gpu_l2", {"l2"}},
    {"max_sclk", {"sclk", "maxengineclkfcompute"}},
    {"max_mclk", {"mclk", "memclkmax"}},
    {"cur_sclk", {}},
    {"cur_mclk", {}},
    {"total_l2_chan", {}},
    {"l2_banks", {}},
    {"lds_banks_per_cu", {"ldsbanks"}},
    {"sqc_per_gpu", {"numsqc"}},
    {"pipes_per_gpu", {"numpipes"}},
    {"hbm_bw", {}},
    {"num_xcd", {"numxcc"}},
    {"num_hbm_channels", {"nummemorychannels"}},
};

constexpr std::pair<std::string_view, std::string_view> kTextDeviceProperties[] = {
    {"gpusoc", "gpu_arch"},
    {"gpuarch", "gpu_arch"},
    {"name", "gpu_model"},
    {"gpumodel", "gpu_model"},
    {"computepartition", "compute_partition"},
    {"memorypartition", "memory_partition"},
};

std::string_view findNumericPropertyName(std::string_view heading) {
  const std::string key = normalizeHeading(heading);
  for (const NumericDeviceProperty& property : kNumericDeviceProperties) {
    if (key.empty()) break;
    if (key == normalizeHeading(property.name) || key == property.aliases[0] ||
        key == property.aliases[1]) {
      return property.name;
    }
  }
  return {};
}

std::string normalizeDevicePropertyName(std::string_view heading) {
  if (const std::string_view name = findNumericPropertyName(heading); !name.empty()) {
    return std::string(name);
  }
  for (const auto& [key, name] : kTextDeviceProperties) {
    if (normalizeHeading(heading) == key) return std::string(name);
  }
  return toLowerCase(heading);
}

/// A small CSV file with a row for each GPU.
struct DeviceTable {
  CsvHeader header;
  std::vector<std::vector<std::string>> rows;
  DecimalMark mark = DecimalMark::Point;

  /// The row whose `keys` column holds `gpu`, or null.
  const std::vector<std::string>* findRow(std::initializer_list<std::string_view> keys,
                                          std::int32_t gpu) const {
    const std::size_t column = header.findColumn(keys);
    for (const std::vector<std::string>& row : rows) {
      if (column != kNoColumn &&
          parseUnsignedInteger(row[column]) == static_cast<std::uint64_t>(gpu)) {
        return &row;
      }
    }
    return nullptr;
  }
};

/// Its header is the first line that has one of `keys`.
DeviceTable readDeviceTable(const BytesPtr& bytes, std::initializer_list<std::string_view> keys,
                            const ReadOptions& options) {
  DeviceTable table;
  if (!bytes) return table;
  LineReader lines(*bytes, 0, options.stop);
  DecimalMarkDetector vote(*bytes, 0, options.decimalMark);
  CsvRow row;
  for (Line line; table.rows.size() < kMaxDeviceRows && lines.readNext(line);) {
    checkLineLimits(*bytes, line);
    if (CsvHeader header(line.text); header.hasColumn(keys)) {
      if (table.rows.empty()) table.header = std::move(header);
      continue;
    }
    row.split(line.text, table.header.separator);
    if (table.header.size() == 0 || row.size() * 2 <= table.header.size() || row.isBlankFrom(0) ||
        row.isTruncated(line, table.header.size()) || !row.isBlankFrom(table.header.size())) {
      continue;
    }
    std::vector<std::string>& cells = table.rows.emplace_back();
    for (std::size_t i = 0; i < table.header.size(); ++i) {
      cells.push_back(toValidUtf8(row[i].getText()));
      const bool plain = table.header.separator == ',' && !row[i].quoted;
      if (!contains(table.header.keys[i], "version") && table.header.keys[i] != "sbios") {
        vote.addCell(cells.back(), plain ? NumberHint::Point : NumberHint::Integer,
                     line.range.offset);
      }
    }
  }
  table.mark = vote.resolveMark();
  return table;
}

void setDeviceProperty(DeviceFacts& properties, const std::string& name, const std::string& cell,
                       DecimalMark mark) {
  properties.numbers.erase(name);
  properties.texts.erase(name);
  if (const std::optional<double> number = parseNumber(cell, mark)) {
    properties.numbers[name] = *number;
  } else if (isMissingValue(cell) || !findNumericPropertyName(name).empty()) {
    properties.numbers[name] = Value::makeNotCollected();
  } else {
    properties.texts[name] = name == "gpu_arch" ? toLowerCase(cell) : cell;
  }
}

DeviceFacts parseSysinfoProperties(const DeviceTable& table) {
  DeviceFacts properties;
  for (std::size_t i = 0; !table.rows.empty() && i < table.header.size(); ++i) {
    const std::string& heading = table.header.names[i];
    if (!heading.empty())
      setDeviceProperty(properties, normalizeDevicePropertyName(heading), table.rows[0][i],
                        table.mark);
  }
  return properties;
}

void addAgentProperties(const DeviceTable& table, std::int32_t gpu, bool isOrdinal,
                        DeviceFacts& properties) {
  const std::vector<std::string>* row = table.findRow({"logicalnodeid", "nodeid"}, gpu);
  const std::size_t type = table.header.findColumn({"agenttype"});
  const auto isGpu = [&](const std::vector<std::string>& agent) {
    return type == kNoColumn || equalsIgnoringCase(agent[type], "GPU");
  };
  if (isOrdinal || row == nullptr || !isGpu(*row)) {
    // With --agent-index type-relative, GPUs are numbered separately from CPUs.
    row = nullptr;
    std::int32_t gpuOrdinal = 0;
    for (const std::vector<std::string>& agent : table.rows) {
      if (isGpu(agent) && gpuOrdinal++ == gpu) row = &agent;
    }
  }
  for (std::size_t i = 0; row != nullptr && i < table.header.size(); ++i) {
    std::string name(findNumericPropertyName(table.header.names[i]));
    if (table.header.keys[i] == "name") name = "gpu_arch";
    if (table.header.keys[i] == "productname") name = "gpu_model";
    if (!name.empty()) setDeviceProperty(properties, name, (*row)[i], table.mark);
  }
}

/// Returns the tool's canonical name for `heading`, which may be in any letter case.
std::string normalizePeakName(const std::string& heading) {
  for (const std::string_view name :
       {"device",       "HBMBw",         "MALLBw",      "L2Bw",         "L1Bw",
        "LDSBw",        "FP8Flops",      "FP16Flops",   "BF16Flops",    "FP32Flops",
        "FP64Flops",    "I8Ops",         "I32Ops",      "I64Ops",       "MFMAF4Flops",
        "MFMAF6Flops",  "MFMAF6F4Flops", "MFMAF8Flops", "MFMAF16Flops", "MFMABF16Flops",
        "MFMAF32Flops", "MFMAF64Flops",  "MFMAI8Ops"}) {
    if (normalizeHeading(heading) == normalizeHeading(name)) return std::string(name);
  }
  return heading;
}

/// GPU numbering differs between the two files, so the first row is used if `gpu` is not found.
void addRooflineProperties(const DeviceTable& table, std::int32_t gpu, DeviceFacts& properties) {
  if (table.rows.empty()) return;
  const std::vector<std::string>* row = table.findRow({"device"}, gpu);
  for (std::size_t i = 0; i < table.header.size(); ++i) {
    const auto peak = parseNumber((row != nullptr ? *row : table.rows[0])[i], table.mark);
    // A peak of 0 marks a kind of operation that was not measured.
    properties.numbers["roofline." + normalizePeakName(table.header.names[i])] =
        peak && *peak > 0 ? Value(*peak) : Value();
  }
  properties.numbers.erase("roofline.device");
}

std::set<std::string> applyOverrides(const ReadOptions& options, DeviceFacts& properties) {
  std::set<std::string> overriddenNames;
  for (const auto& [heading, cell] : options.deviceOverrides) {
    const std::string name = normalizeDevicePropertyName(heading);
    const bool isKnown = properties.texts.contains(name) || properties.numbers.contains(name) ||
                         name == "gpu_arch" || name == "gpu_model";
    if (findNumericPropertyName(name).empty() ? !isKnown
                                              : !(parseNumber(cell, DecimalMark::Point) > 0.0)) {
      throw InputError(heading + "=" + cell, "",
                       i18n("a device setting needs a column of sysinfo.csv and a fitting value, "
                            "such as num_xcd=8"));
    }
    setDeviceProperty(properties, name, cell, DecimalMark::Point);
    overriddenNames.insert(name);
  }
  return overriddenNames;
}

}  // namespace

std::map<std::int32_t, DeviceFacts> readDeviceProperties(const DeviceFiles& files,
                                                         const std::vector<std::int32_t>& gpus,
                                                         const ReadOptions& options,
                                                         std::vector<Notice>& notices) {
  const DeviceFacts common = parseSysinfoProperties(
      readDeviceTable(files.sysinfo, {"gpuarch", "gpusoc", "cupergpu", "numcu"}, options));
  const DeviceTable agents = readDeviceTable(files.agents, {"cucount"}, options);
  const DeviceTable roofline = readDeviceTable(files.roofline, {"hbmbw"}, options);
  static const Config builtin;
  const Config& config = options.config ? *options.config : builtin;
  std::map<std::int32_t, DeviceFacts> devices;
  std::set<std::string> reportedTexts;
  for (const std::int32_t gpu : gpus) {
    DeviceFacts& properties = devices[gpu] = common;
    addAgentProperties(agents, gpu, files.gpusAreOrdinals, properties);
    const std::set<std::string> overriddenNames = applyOverrides(options, properties);
    std::vector<Notice> deviceNotices =
        correctDeviceFacts(properties, config.getVendorConfig(Vendor::Amd).gpus, overriddenNames,
                           files.gpusWithUnalignedRegisterCount.contains(gpu));
    if (!properties.getNumber("cu_per_gpu").isNumber()) {
      deviceNotices.push_back(
          {"no_device_file",
           i18nLater("No usable sysinfo.csv or agent_info.csv lies beside the counters, so "
                     "figures that depend on the GPU's size are not collected.")});
    }
    for (Notice& notice : deviceNotices) {
      if (reportedTexts.insert(notice.text.toString()).second) notices.push_back(std::move(notice));
    }
    addRooflineProperties(roofline, gpu, properties);
  }
  return devices;
}

}  // namespace stallscope
