#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/history/sql_connection.h"

namespace stallscope {

/// `stallscope/history.sqlite` in the user's data directory; empty if there is no such directory.
std::string getDefaultHistoryPath();

/// Opens the existing history at `path` and checks its integrity. Empty if it does not exist or has
/// no tables yet. Throws SqlError.
std::optional<SqlConnection> openExistingHistory(const std::string& path);

/// The history file, and what replaces it in memory while it is unusable. A file that is damaged or
/// has a later format is never written. While writing fails, changes go to temporary tables, which
/// are merged into the file once that succeeds.
class HistoryDatabase {
 public:
  /// Opens `path` on first use. With an empty `path`, everything is in memory.
  explicit HistoryDatabase(std::string path) : path_(std::move(path)) {}

  const std::string& getPath() const { return path_; }
  /// Runs `body` atomically. After an SqlError, it adds a warning and runs `body` again in memory.
  void runTransaction(const std::function<void()>& body);
  /// Merges the temporary tables into the file, if there are any and that is possible now.
  void flush();
  /// Only valid inside runTransaction().
  SqlConnection& getConnection() { return *connection_; }
  bool isWritingToFile() const { return mode_ == Mode::File; }
  /// Whether the content of the file is inaccessible, so that the database started empty.
  bool isInMemory() const { return mode_ == Mode::Memory; }
  std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

 private:
  enum class Mode : std::uint8_t { File, TemporaryTables, Memory };

  void openFile();
  void openInMemory();
  void commitOrRollBack(const char* begin, const std::function<void()>& body);
  void handleError(const SqlError& error);
  bool tryCreateTemporaryTables();
  bool tryMergeTemporaryTables();

  std::string path_;
  Mode mode_ = Mode::File;
  std::unique_ptr<SqlConnection> connection_;
  std::vector<std::string> warnings_;
};

}  // namespace stallscope
