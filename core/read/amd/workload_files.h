#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace stallscope {

/// The paths of a workload's files. A path is empty if the file is missing.
struct WorkloadFiles {
  std::vector<std::string> counters;  ///< The first pass first.
  std::string sysinfo;
  std::string agents;
  std::string roofline;
  std::string timestamps;
};

/// `counters` is empty unless `directory` is a rocprof-compute or Omniperf workload, or contains
/// rocprofv3 pass directories.
WorkloadFiles findWorkloadFiles(const std::filesystem::path& directory);

/// Finds the device files in the directory of `counterFile`, which is opened individually.
WorkloadFiles findSiblingDeviceFiles(const std::string& counterFile);

/// Whether `file` has one of the file names that the tools use in a workload.
bool isWorkloadFileName(const std::filesystem::path& file);

/// For rocprofv3's agent file: the counter file of the same run, if it exists. Else empty.
std::string findCounterFileForAgent(const std::string& path);

}  // namespace stallscope
