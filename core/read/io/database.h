#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "core/read/io/byte_source.h"
#include "core/read/io/spool.h"

struct sqlite3;
struct sqlite3_stmt;

namespace stallscope {

bool isDatabase(std::string_view head);

class Database;

/// The rows of a query, one at a time. A column that is absent reads as NULL.
class DatabaseRows {
 public:
  /// Throws InputError and Cancelled.
  bool fetchRow();

  /// Returns the index of the first of `names` in the result (case-insensitive), or -1.
  int findColumn(std::initializer_list<std::string_view> names) const;
  std::optional<std::int64_t> getInteger(int column) const;
  std::optional<double> getNumber(int column) const;
  /// The result is valid until the next fetchRow().
  std::string_view getText(int column) const;

 private:
  friend class Database;
  DatabaseRows(const Database& database, sqlite3_stmt* statement);
  bool isNumber(int column) const;

  const Database& database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// An SQLite file, opened without writing to it or its directory. All methods throw InputError if
/// it is locked or corrupt, and Cancelled.
class Database {
 public:
  Database(const ByteSource& bytes, std::stop_token stop);
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  /// Whether there is a table or view of this name.
  bool hasTable(std::string_view table) const;
  DatabaseRows query(const std::string& sql) const;

 private:
  friend class DatabaseRows;
  [[noreturn]] void throwError(int status) const;

  std::string name_;
  std::stop_token stop_;
  MaterializedFile path_;
  std::int64_t remainingSteps_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace stallscope
