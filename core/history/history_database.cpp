#include "core/history/history_database.h"

#include <fmt/format.h>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "core/base/i18n.h"
#include "core/base/paths.h"

namespace stallscope {
namespace {

constexpr std::int64_t kHistoryApplicationId = 0x53'74'48'69;  // "StHi"
constexpr std::int64_t kHistoryVersion = 1;

/// A temporary table hides the table of the same name in the file.
std::string makeHistorySchemaSql(std::string_view schema) {
  return fmt::format(R"(
    CREATE TABLE {0}.blobs(hash TEXT PRIMARY KEY, data BLOB NOT NULL);
    CREATE TABLE {0}.measurements(
      id TEXT PRIMARY KEY, path TEXT, kernel TEXT, launch INTEGER, duration_ns REAL,
      name TEXT, note TEXT, date TEXT, git_commit TEXT, last_used INTEGER, size INTEGER,
      index_hash TEXT, counters_hash TEXT, program_hash TEXT, samples_hash TEXT);
    CREATE TABLE {0}.steps(
      series INTEGER, measurement TEXT, position INTEGER, PRIMARY KEY(series, measurement));
    CREATE TABLE {0}.roles(path TEXT, role INTEGER, measurement TEXT, PRIMARY KEY(path, role));
    CREATE TABLE {0}.files(path TEXT PRIMARY KEY, fingerprint TEXT);)",
                     schema);
}

/// Returns false for a database without tables. Throws SqlError for another format.
bool checkHistoryFormat(SqlConnection& connection) {
  const std::int64_t application = connection.queryInteger("PRAGMA application_id").value_or(0);
  const std::int64_t version = connection.queryInteger("PRAGMA user_version").value_or(0);
  if (application == 0 && version == 0 &&
      connection.queryInteger("SELECT COUNT(*) FROM sqlite_master") == 0)
    return false;
  if (application != kHistoryApplicationId || version < 1)
    throw SqlError(i18n("it is a database of another program"), true);
  if (version > kHistoryVersion)
    throw SqlError(i18n("a later version of Stallscope wrote it"), true);
  return true;
}

}  // namespace

std::string getDefaultHistoryPath() {
  for (const auto& [variable, subdirectory] :
       {std::pair{"XDG_DATA_HOME", ""}, {"LOCALAPPDATA", ""}, {"HOME", "/.local/share"}}) {
    const char* base = std::getenv(variable);
    if (base != nullptr && *base != '\0')
      return std::string(base) + subdirectory + "/stallscope/history.sqlite";
  }
  return {};
}

std::optional<SqlConnection> openExistingHistory(const std::string& path) {
  if (std::error_code error; !std::filesystem::exists(makePathFromUtf8(path), error)) return {};
  SqlConnection connection(path, false);
  // One read transaction, since another process may be creating the tables.
  connection.executeScript("BEGIN");
  if (!checkHistoryFormat(connection)) return {};
  if (connection.queryText("PRAGMA quick_check(1)") != "ok")
    throw SqlError(i18n("the database is damaged"), true);
  connection.rollBack();
  return connection;
}

void HistoryDatabase::flush() {
  if (mode_ == Mode::TemporaryTables && tryMergeTemporaryTables()) mode_ = Mode::File;
}

void HistoryDatabase::runTransaction(const std::function<void()>& body) {
  flush();
  while (true) {
    try {
      if (!connection_ && path_.empty()) openInMemory();
      if (!connection_) openFile();
      return commitOrRollBack(mode_ == Mode::File ? "BEGIN IMMEDIATE" : "BEGIN", [&] {
        if (mode_ == Mode::File) checkHistoryFormat(*connection_);
        body();
      });
    } catch (const SqlError& error) {
      if (mode_ == Mode::Memory) throw;
      handleError(error);
    }
  }
}

void HistoryDatabase::openFile() {
  if (std::optional<SqlConnection> existing = openExistingHistory(path_)) {
    connection_ = std::make_unique<SqlConnection>(std::move(*existing));
    return;
  }
  // The directory is private, since measurements contain source code.
  const std::filesystem::path directory = makePathFromUtf8(path_).parent_path();
  std::error_code error;
  if (std::filesystem::create_directories(directory, error))
    std::filesystem::permissions(directory, std::filesystem::perms::owner_all, error);
  if (error) throw SqlError(error.message(), false);
  connection_ = std::make_unique<SqlConnection>(path_, true);
  connection_->executeScript("PRAGMA auto_vacuum = FULL");
  commitOrRollBack("BEGIN IMMEDIATE", [this] {
    if (checkHistoryFormat(*connection_)) return;
    connection_->executeScript(makeHistorySchemaSql("main") +
                               fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}",
                                           kHistoryApplicationId, kHistoryVersion));
  });
}

void HistoryDatabase::openInMemory() {
  mode_ = Mode::Memory;
  connection_ = std::make_unique<SqlConnection>("", true);
  connection_->executeScript(makeHistorySchemaSql("main"));
}

void HistoryDatabase::commitOrRollBack(const char* begin, const std::function<void()>& body) {
  try {
    connection_->executeScript(begin);
    body();
    connection_->executeScript("COMMIT");
  } catch (...) {
    connection_->rollBack();
    throw;
  }
}

void HistoryDatabase::handleError(const SqlError& error) {
  warnings_.push_back(
      path_ + ": " +
      (error.isBadContent()
           ? i18n("the history cannot be used, and is left as it is: {0}.", error.what())
           : i18n("the history cannot be written: {0}.", error.what())) +
      " " + i18n("New measurements are kept only until you quit; save a workspace to keep them."));
  if (!error.isBadContent() && mode_ == Mode::File && connection_ && tryCreateTemporaryTables()) {
    mode_ = Mode::TemporaryTables;
  } else {
    openInMemory();
  }
}

bool HistoryDatabase::tryCreateTemporaryTables() try {
  commitOrRollBack("BEGIN", [this] {
    connection_->executeScript(makeHistorySchemaSql("temp"));
    for (const char* table : {"measurements", "steps", "roles", "files"}) {
      connection_->executeScript(
          fmt::format("INSERT INTO temp.{0} SELECT * FROM main.{0}; CREATE TEMP TABLE original_{0} "
                      "AS SELECT * FROM main.{0}",
                      table));
    }
  });
  return true;
} catch (const SqlError&) {
  return false;
}

bool HistoryDatabase::tryMergeTemporaryTables() try {
  commitOrRollBack("BEGIN IMMEDIATE", [this] {
    checkHistoryFormat(*connection_);
    // Only changed rows are written, and the conditions omit those that another process has deleted
    // meanwhile. A name or note that only the other process changed is kept.
    connection_->executeScript(R"(
      UPDATE temp.measurements AS own SET name = other.name, note = other.note
        FROM main.measurements AS other JOIN original_measurements AS original USING (id)
        WHERE own.id = other.id AND own.name IS original.name AND own.note IS original.note;
      INSERT OR IGNORE INTO main.blobs SELECT * FROM temp.blobs;
      REPLACE INTO main.measurements SELECT * FROM temp.measurements
        WHERE counters_hash IN (SELECT hash FROM main.blobs) EXCEPT SELECT * FROM original_measurements;
      REPLACE INTO main.steps SELECT * FROM temp.steps
        WHERE measurement IN (SELECT id FROM main.measurements) EXCEPT SELECT * FROM original_steps;
      REPLACE INTO main.roles SELECT * FROM temp.roles EXCEPT SELECT * FROM original_roles;
      REPLACE INTO main.files SELECT * FROM temp.files EXCEPT SELECT * FROM original_files;
      DROP TABLE temp.blobs;)");
    for (const char* table : {"measurements", "steps", "roles", "files"})
      connection_->executeScript(
          fmt::format("DROP TABLE temp.{0}; DROP TABLE temp.original_{0}", table));
  });
  return true;
} catch (const SqlError&) {
  return false;
}

}  // namespace stallscope
