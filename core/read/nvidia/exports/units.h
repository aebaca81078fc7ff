#pragma once

#include <string_view>

#include "core/read/text/numbers.h"

namespace stallscope {

/// The power of ten that converts a value in `unit` to base units: 3 for "usecond" and
/// "Kbyte/block", 9 for "cycle/nsecond".
int parseUnitExponent(std::string_view unit);

/// Throws InputError if the duration in `cell` has an unknown scale: `unit` is not a time unit, or
/// `unit` is empty and the value is fractional. `offset` is the file offset of its line.
void checkDurationUnit(const ByteSource& bytes, std::uint64_t offset, std::string_view unit,
                       std::string_view cell);

/// Removes and returns the unit of a name such as "gpu__time_duration.sum [us]"; empty if none.
std::string_view consumeUnitSuffix(std::string_view& columnName);

/// NumberHint::Integer if the metric `name` can only be an integer in `unit`.
NumberHint inferNumberHint(std::string_view name, std::string_view unit);

}  // namespace stallscope
