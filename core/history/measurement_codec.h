#pragma once

#include <string>

#include "core/history/measurement.h"

namespace stallscope {

/// A serialized measurement, in parts that launches can share. An absent part is empty.
struct MeasurementParts {
  std::string index;  ///< The kernel and duration of every launch of the report.
  std::string counters;
  std::string program;
  std::string samples;
};

MeasurementParts encodeMeasurement(const Measurement& measurement);
/// The report gets `reportPath`, and its other launches have only their durations. Throws
/// InputError, which names `sourceName`.
Measurement decodeMeasurement(const MeasurementParts& parts, const std::string& reportPath,
                              const std::string& sourceName);

}  // namespace stallscope
