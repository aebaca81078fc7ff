#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include <set>
#include "core/base/notice.h"
#include "core/read/common/read_options.h"
#include "core/read/io/byte_source.h"
#include "core/vendor/amd/device_facts.h"

namespace stallscope {

/// The files that describe the GPUs of a workload. Any may be null.
struct DeviceFiles {
  BytesPtr sysinfo;
  BytesPtr agents;
  BytesPtr roofline;
  bool gpusAreOrdinals = false;
  /// GPUs that ran a kernel whose register count is not a multiple of 8.
  std::set<std::int32_t> gpusWithUnalignedRegisterCount;
};

/// Reads the properties of each of `gpus`, then applies user overrides, corrections and defaults.
std::map<std::int32_t, DeviceFacts> readDeviceProperties(const DeviceFiles& files,
                                                         const std::vector<std::int32_t>& gpus,
                                                         const ReadOptions& options,
                                                         std::vector<Notice>& notices);

}  // namespace stallscope
