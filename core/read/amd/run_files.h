#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stallscope {

// Associates the output files of one rocprofv3 run by file name.

/// The ui_output directory of a trace's statistics CSV or code.json.
std::filesystem::path getThreadTraceDirectory(const std::string& path);
/// The dispatch id in the name of that directory.
std::optional<std::size_t> parseTraceDispatchId(const std::string& path);
/// Returns the path of code.json if `directory` is a thread trace directory, else empty.
std::string findThreadTraceFile(const std::filesystem::path& directory);

/// For a CSV of PC samples: the file that names the kernels of its dispatches, or empty.
std::string findSampleDispatchFile(const std::string& path);
/// For the kernel trace `path`: the file of the same run that ends in `suffix`, or empty.
std::string findKernelTraceSibling(const std::string& path, std::string_view suffix);
/// In natural order, including compressed files.
std::vector<std::string> listFilesWithSuffix(const std::filesystem::path& directory,
                                             std::string_view suffix);

/// Whether a sibling of `file` contains the same run in a more detailed or faster format.
bool hasPreferredSibling(const std::filesystem::path& file);

}  // namespace stallscope
