#include "core/history/measurement_store.h"

#include <fmt/format.h>
#include <stdexcept>
#include <utility>

#include "core/base/errors.h"
#include "core/history/compression.h"
#include "core/history/history_database.h"
#include "core/history/measurement_codec.h"
#include "core/history/provenance.h"
#include "core/history/series_store.h"

namespace stallscope {
namespace {

/// True for a step, a baseline, a measurement with a name or a note, and the last measurement of a
/// report that was open in the last 30 days.
std::string makeInUseConditionSql() {
  return fmt::format(R"((name <> '' OR note <> '' OR id IN (SELECT measurement FROM steps)
      OR id IN (SELECT measurement FROM roles WHERE role = {})
      OR (id IN (SELECT measurement FROM roles) AND last_used > unixepoch('now', '-30 days'))))",
                     std::to_underlying(MeasurementRole::Baseline));
}

/// Parts that the decoder rejects would make the whole store count as damaged.
void requireDecodable(const MeasurementParts& parts, const std::string& path) try {
  decodeMeasurement(parts, path, path);
} catch (const InputError&) {
  throw std::runtime_error(path + ": " + i18n("a launch is inconsistent, and cannot be stored"));
}

}  // namespace

std::string MeasurementStore::add(const Measurement& measurement, const Annotation& annotation) {
  const Report& report = measurement.getReport();
  const Launch& launch = *measurement.launch;
  std::string id = computeMeasurementId(report.path, launch);
  const MeasurementParts parts = encodeMeasurement(measurement);
  const auto size = static_cast<std::int64_t>(parts.index.size() + parts.counters.size() +
                                              parts.program.size() + parts.samples.size());
  const auto storedSize =
      connection_.queryInteger("SELECT size FROM measurements WHERE id = ?", {id});
  if (!storedSize) {
    const bool hasProvenance = !annotation.date.empty();
    connection_.execute(
        R"(INSERT INTO measurements(id, path, kernel, launch, duration_ns, name, note, date,
           git_commit) VALUES(?, ?, ?, ?, ?, '', '', ?, ?))",
        {id, report.path, launch.kernel, static_cast<std::int64_t>(launch.index),
         launch.durationNs.getNumber(), hasProvenance ? annotation.date : readReportDate(report),
         hasProvenance ? annotation.commit : readReportCommit(report)});
  }
  connection_.execute(
      R"(UPDATE measurements SET last_used = unixepoch(), name = IIF(name = '', ?, name),
         note = IIF(note = '', ?, note) WHERE id = ?)",
      {annotation.name, annotation.note, id});
  if (size < storedSize.value_or(0)) return id;
  if (size != storedSize) requireDecodable(parts, report.path);
  const int changedRowCount = connection_.execute(
      R"(UPDATE measurements SET size = ?1,
           (index_hash, counters_hash, program_hash, samples_hash) = (?2, ?3, ?4, ?5)
         WHERE id = ?6
           AND (index_hash, counters_hash, program_hash, samples_hash) IS NOT (?2, ?3, ?4, ?5))",
      {size, addBlob(parts.index), addBlob(parts.counters), addBlob(parts.program),
       addBlob(parts.samples), id});
  if (storedSize && changedRowCount > 0) deleteUnreferencedBlobs();
  return id;
}

std::optional<Measurement> MeasurementStore::load(const std::string& id, LaunchParts parts) {
  std::optional<Measurement> measurement;
  connection_.execute(
      R"(SELECT path, index_hash, counters_hash, program_hash, samples_hash FROM measurements
         WHERE id = ?)",
      {id}, [&](const SqlRow& row) {
        const MeasurementParts encoded{
            loadBlob(row.getText(1)), loadBlob(row.getText(2)),
            parts >= LaunchParts::Program ? loadBlob(row.getText(3)) : "",
            parts >= LaunchParts::Samples ? loadBlob(row.getText(4)) : ""};
        try {
          measurement = decodeMeasurement(encoded, row.getText(0), row.getText(0));
        } catch (const InputError& error) {
          throw SqlError(error.what(), true);
        }
      });
  return measurement;
}

std::optional<MeasurementRecord> MeasurementStore::findRecord(const std::string& id) {
  std::vector<MeasurementRecord> records = selectRecords("id = ?", {id});
  return records.empty() ? std::nullopt : std::optional(std::move(records.front()));
}

std::vector<MeasurementRecord> MeasurementStore::selectRecords(const std::string& condition,
                                                               SqlArguments arguments) {
  std::vector<MeasurementRecord> records;
  connection_.execute(
      fmt::format(R"(SELECT id, path, kernel, launch, duration_ns, name, note, date, git_commit, {}
                     FROM measurements WHERE {} ORDER BY path, date, rowid)",
                  makeInUseConditionSql(), condition),
      arguments, [&](const SqlRow& row) {
        records.push_back({row.getText(0),
                           row.getText(1),
                           row.getText(2),
                           static_cast<std::size_t>(row.getInteger(3)),
                           row.getNumber(4),
                           {row.getText(5), row.getText(6), row.getText(7), row.getText(8)},
                           row.getInteger(9) != 0});
      });
  return records;
}

void MeasurementStore::setNameAndNote(const std::string& id, const std::string& name,
                                      const std::string& note) {
  connection_.execute("UPDATE measurements SET name = ?, note = ? WHERE id = ?", {name, note, id});
}

std::int64_t MeasurementStore::getSizeBytes() {
  return connection_
      .queryInteger(R"(SELECT (page_count - freelist_count) * page_size
                       FROM pragma_page_count, pragma_freelist_count, pragma_page_size)")
      .value_or(0);
}

void MeasurementStore::prune(std::int64_t capacityBytes) {
  const std::string deleteOldest = fmt::format(
      R"(DELETE FROM measurements WHERE id =
         (SELECT id FROM measurements WHERE NOT {} ORDER BY last_used, rowid LIMIT 1))",
      makeInUseConditionSql());
  while (getSizeBytes() > capacityBytes && connection_.execute(deleteOldest) > 0)
    deleteUnreferencedBlobs();
}

void MeasurementStore::deleteUnused() {
  connection_.execute("DELETE FROM measurements WHERE NOT " + makeInUseConditionSql());
  deleteUnreferencedBlobs();
}

void MeasurementStore::deleteAll() {
  for (const char* table : {"steps", "roles", "files", "measurements", "blobs"})
    connection_.execute(std::string("DELETE FROM ") + table);
}

std::string MeasurementStore::addBlob(const std::string& bytes) {
  if (bytes.empty()) return {};
  std::string hash = computeContentHash(bytes);
  if (!connection_.queryInteger("SELECT 1 FROM blobs WHERE hash = ?", {hash}))
    connection_.execute("INSERT INTO blobs VALUES(?, ?)", {hash, SqlBlob{compressFrame(bytes)}});
  return hash;
}

std::string MeasurementStore::loadBlob(const std::string& hash) {
  if (hash.empty()) return {};
  // The blobs of the file are not copied when temporary tables hide it.
  std::optional<std::string> frame =
      connection_.queryText("SELECT data FROM blobs WHERE hash = ?", {hash});
  if (!frame) frame = connection_.queryText("SELECT data FROM main.blobs WHERE hash = ?", {hash});
  std::optional<std::string> bytes = frame.and_then(decompressFrame);
  if (!bytes) throw SqlError(i18n("a stored measurement is damaged"), true);
  return std::move(*bytes);
}

void MeasurementStore::deleteUnreferencedBlobs() {
  connection_.execute(R"(DELETE FROM blobs WHERE hash NOT IN (
      SELECT index_hash FROM measurements UNION SELECT counters_hash FROM measurements UNION
      SELECT program_hash FROM measurements UNION SELECT samples_hash FROM measurements))");
}

std::vector<MeasurementRecord> readHistoryRecords(const std::string& historyPath) try {
  std::optional<SqlConnection> connection = openExistingHistory(historyPath);
  return connection ? MeasurementStore(*connection).listRecords()
                    : std::vector<MeasurementRecord>();
} catch (const SqlError& error) {
  throw InputError(historyPath, "",
                   i18n("the history cannot be used, and is left as it is: {0}.", error.what()));
}

}  // namespace stallscope
