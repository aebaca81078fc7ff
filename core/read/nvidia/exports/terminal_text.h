#pragma once

#include <cstdint>
#include <string_view>

#include "core/read/common/read_job.h"
#include "core/read/io/byte_source.h"
#include "core/read/text/lines.h"

namespace stallscope {

/// Whether `line` is the process line of ncu's terminal output: "[1234] app@host".
bool isTerminalProcessLine(std::string_view line);
void readTerminalText(const BytesPtr& bytes, std::uint64_t start, ReadJob& job);

/// Whether `line` is a launch line or a section title.
bool isTerminalTextStart(const ByteSource& bytes, const Line& line);

}  // namespace stallscope
