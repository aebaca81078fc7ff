#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "core/analysis/application/listed_report.h"

namespace stallscope {

/// One launch with its program and samples, in memory, and the report version that it is from.
struct Measurement {
  ListedReport listed;
  std::shared_ptr<const Launch> launch;

  const Report& getReport() const { return *listed.report; }
};

/// What is known about a measurement besides its data. Each field may be empty.
struct Annotation {
  std::string name;
  std::string note;
  std::string date;    ///< The report's modification time, in ISO 8601 and UTC.
  std::string commit;  ///< The HEAD of the report's git repository when it was first stored.

  std::string getShortCommit() const { return commit.substr(0, 10); }
  bool operator==(const Annotation&) const = default;
};

/// Loads only the counters if the program or the samples are unreadable. Throws InputError.
Measurement loadMeasurement(const ListedReport& listed, std::size_t launchIndex);

/// The SHA-1 of `bytes` as a git blob, in hexadecimal.
std::string computeContentHash(std::string_view bytes);
/// A hash of `path` and of the index, kernel, duration and counters of `launch`. Attachments and
/// device properties do not change it.
std::string computeMeasurementId(const std::string& path, const Launch& launch);

/// Whether the kernels are equal, and the durations and counters that both launches have.
bool isSameMeasurement(const Launch& a, const Launch& b);
/// The number of collected counters, without device properties.
std::size_t countCounters(const Launch& launch);

}  // namespace stallscope
