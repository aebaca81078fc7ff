#pragma once

#include <string>
#include <string_view>

namespace stallscope {

// Error messages for unsupported input. The last two return an empty string if nothing matches.

std::string describeUnsupportedFormat(std::string_view name);

/// Identifies, from its first bytes in `head`, a file type that users mistake for a profile.
std::string diagnoseFileHeader(std::string_view name, std::string_view head);

/// Returns the cause, given in the log line `line`, why the log contains no profile.
std::string diagnoseLogLine(std::string_view line);

}  // namespace stallscope
