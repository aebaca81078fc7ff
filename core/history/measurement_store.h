#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/history/measurement.h"
#include "core/history/sql_connection.h"

namespace stallscope {

inline constexpr std::int64_t kHistoryCapacityBytes = std::int64_t{1} << 30;

/// The metadata of a stored measurement.
struct MeasurementRecord {
  std::string id;
  std::string path;
  std::string kernel;
  std::size_t launchIndex = 0;
  Value durationNs;
  Annotation annotation;
  bool isInUse = false;  ///< If true, it is never pruned.
};

/// The measurements of a history database. Each of their parts is stored once, by its content hash.
/// All methods throw SqlError.
class MeasurementStore {
 public:
  explicit MeasurementStore(SqlConnection& connection) : connection_(connection) {}

  /// Returns the id. Replaces a stored copy unless that has more data. The fields of `annotation`
  /// fill those that are empty; the date and the commit default to those of the report's files.
  std::string add(const Measurement& measurement, const Annotation& annotation = {});
  std::optional<Measurement> load(const std::string& id, LaunchParts parts);
  std::optional<MeasurementRecord> findRecord(const std::string& id);
  /// Ordered by path and date.
  std::vector<MeasurementRecord> listRecords() { return selectRecords("TRUE", {}); }
  void setNameAndNote(const std::string& id, const std::string& name, const std::string& note);

  std::int64_t getSizeBytes();
  /// Deletes unused measurements, least recently used first, until `capacityBytes` is met.
  void prune(std::int64_t capacityBytes);
  void deleteUnused();
  /// Also deletes all series.
  void deleteAll();

 private:
  std::vector<MeasurementRecord> selectRecords(const std::string& condition,
                                               SqlArguments arguments);
  std::string addBlob(const std::string& bytes);
  std::string loadBlob(const std::string& hash);
  void deleteUnreferencedBlobs();

  SqlConnection& connection_;
};

/// Lists the history file `historyPath` as listRecords() does. Throws InputError.
std::vector<MeasurementRecord> readHistoryRecords(const std::string& historyPath);

}  // namespace stallscope
