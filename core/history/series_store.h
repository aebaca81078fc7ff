#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/history/sql_connection.h"

namespace stallscope {

using SeriesId = std::int64_t;

/// What a measurement is to the path of its report. The values are stored.
enum class MeasurementRole : std::uint8_t {
  Latest = 0,       ///< A launch of the last recorded version of the file.
  Followed = 1,     ///< The launch whose next version becomes a step, if there is no series.
  Baseline = 2,     ///< The last baseline.
  LatestStep = 3,   ///< The step that the latest version added.
  Predecessor = 4,  ///< The first step, if that version started a series of an unfollowed kernel.
};

/// The series of a history database, and the state of each report path. A series exists while it
/// has a step. All methods throw SqlError.
class SeriesStore {
 public:
  explicit SeriesStore(SqlConnection& connection) : connection_(connection) {}

  SeriesId makeSeriesId();
  /// The series that have a step in `path`, the most recently extended first.
  std::vector<SeriesId> listSeries(const std::string& path);
  /// The measurement ids in order. A non-empty `path` selects the steps of that report.
  std::vector<std::string> listSteps(SeriesId series, const std::string& path = {});
  /// Returns false if `measurement` is a step of `series` already.
  bool appendStep(SeriesId series, const std::string& measurement);
  void removeStep(SeriesId series, const std::string& measurement);
  void swapSteps(SeriesId series, const std::string& first, const std::string& second);
  void deleteSeries(SeriesId series);

  /// The measurement id; empty if `role` is not set.
  std::string getRole(const std::string& path, MeasurementRole role);
  /// An empty `measurement` clears `role`.
  void setRole(const std::string& path, MeasurementRole role, const std::string& measurement);
  /// Identifies the last recorded version of the files of `path`.
  std::string getFingerprint(const std::string& path);
  void setFingerprint(const std::string& path, const std::string& fingerprint);

 private:
  SqlConnection& connection_;
};

}  // namespace stallscope
