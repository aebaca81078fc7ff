#include "core/history/series_store.h"

#include <utility>

namespace stallscope {

SeriesId SeriesStore::makeSeriesId() {
  return connection_.queryInteger("SELECT random()").value_or(0);
}

std::vector<SeriesId> SeriesStore::listSeries(const std::string& path) {
  std::vector<SeriesId> series;
  connection_.execute(
      R"(SELECT series FROM steps JOIN measurements ON id = measurement
         GROUP BY series HAVING MAX(path = ?) ORDER BY MAX(position) DESC)",
      {path}, [&](const SqlRow& row) { series.push_back(row.getInteger(0)); });
  return series;
}

std::vector<std::string> SeriesStore::listSteps(SeriesId series, const std::string& path) {
  std::vector<std::string> steps;
  connection_.execute(
      R"(SELECT measurement FROM steps JOIN measurements ON id = measurement
         WHERE series = ? AND ? IN ('', path) ORDER BY position)",
      {series, path}, [&](const SqlRow& row) { steps.push_back(row.getText(0)); });
  return steps;
}

bool SeriesStore::appendStep(SeriesId series, const std::string& measurement) {
  // Positions increase across all series, so that they also order the series.
  return connection_.execute(
             "INSERT OR IGNORE INTO steps SELECT ?, ?, IFNULL(MAX(position), 0) + 1 FROM steps",
             {series, measurement}) > 0;
}

void SeriesStore::removeStep(SeriesId series, const std::string& measurement) {
  connection_.execute("DELETE FROM steps WHERE series = ? AND measurement = ?",
                      {series, measurement});
}

void SeriesStore::swapSteps(SeriesId series, const std::string& first, const std::string& second) {
  const auto positionSum = connection_.queryInteger(
      R"(SELECT SUM(position) FROM steps WHERE series = ? AND measurement IN (?, ?)
         GROUP BY series HAVING COUNT(*) = 2)",
      {series, first, second});
  if (!positionSum) return;
  connection_.execute(
      "UPDATE steps SET position = ? - position WHERE series = ? AND measurement IN (?, ?)",
      {*positionSum, series, first, second});
}

void SeriesStore::deleteSeries(SeriesId series) {
  connection_.execute("DELETE FROM steps WHERE series = ?", {series});
}

std::string SeriesStore::getRole(const std::string& path, MeasurementRole role) {
  return connection_
      .queryText("SELECT measurement FROM roles WHERE path = ? AND role = ?",
                 {path, std::int64_t{std::to_underlying(role)}})
      .value_or("");
}

void SeriesStore::setRole(const std::string& path, MeasurementRole role,
                          const std::string& measurement) {
  connection_.execute("REPLACE INTO roles VALUES(?, ?, ?)",
                      {path, std::int64_t{std::to_underlying(role)}, measurement});
}

std::string SeriesStore::getFingerprint(const std::string& path) {
  return connection_.queryText("SELECT fingerprint FROM files WHERE path = ?", {path}).value_or("");
}

void SeriesStore::setFingerprint(const std::string& path, const std::string& fingerprint) {
  connection_.execute("REPLACE INTO files VALUES(?, ?)", {path, fingerprint});
}

}  // namespace stallscope
