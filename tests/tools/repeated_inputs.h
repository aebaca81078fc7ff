#pragma once

#include <cstddef>
#include <ostream>
#include <string>

namespace stallscope {

// Large benchmark inputs, made by repeating the records of the real profile `content`.

/// Repeats the launches of a .ncu-rep file until `byteCount` bytes are written.
void writeRepeatedNcuRep(std::ostream& out, const std::string& content, std::size_t byteCount);

/// Repeats the rows of a raw-page CSV that starts with its header, until there are `launchCount`.
void writeRepeatedRawCsv(std::ostream& out, const std::string& content, std::size_t launchCount);

/// Repeats the events of a PyTorch trace, later and with new ids, until `byteCount` bytes are
/// written.
void writeRepeatedTorchTrace(std::ostream& out, const std::string& content, std::size_t byteCount);

}  // namespace stallscope
