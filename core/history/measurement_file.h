#pragma once

#include <string>
#include <string_view>

#include "core/history/measurement.h"

namespace stallscope {

// The file in which a workspace carries a measurement: a signature line, then one zstd frame that
// contains a message of the MeasurementParts.

std::string encodeMeasurementFile(const Measurement& measurement);
std::string encodeMeasurementMessage(const Measurement& measurement);
/// Throws InputError. The report of the result gets `reportPath`.
Measurement readMeasurementFile(const std::string& path, const std::string& reportPath);
/// As readMeasurementFile(), for the decompressed `message` of the file `path`.
Measurement decodeMeasurementMessage(std::string_view message, const std::string& path,
                                     const std::string& reportPath);

}  // namespace stallscope
