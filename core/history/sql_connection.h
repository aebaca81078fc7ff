#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "core/base/value.h"

struct sqlite3;
struct sqlite3_stmt;

namespace stallscope {

class SqlError : public std::runtime_error {
 public:
  SqlError(const std::string& cause, bool isBadContent)
      : std::runtime_error(cause), isBadContent_(isBadContent) {}
  /// True if the database is damaged or has another format; false if it is full, locked or
  /// otherwise inaccessible.
  bool isBadContent() const { return isBadContent_; }

 private:
  bool isBadContent_;
};

struct SqlBlob {
  std::string_view bytes;
};

/// A NaN is bound as NULL.
using SqlArguments =
    std::initializer_list<std::variant<std::int64_t, double, std::string_view, SqlBlob>>;

class SqlRow {
 public:
  explicit SqlRow(sqlite3_stmt* statement) : statement_(statement) {}
  /// Also reads a blob. Empty for NULL.
  std::string getText(int column) const;
  std::int64_t getInteger(int column) const;
  /// Not collected for NULL.
  Value getNumber(int column) const;

 private:
  sqlite3_stmt* statement_;
};

/// A writable SQLite connection. All methods throw SqlError.
class SqlConnection {
 public:
  /// An empty `path` opens a database in memory.
  SqlConnection(const std::string& path, bool create);

  void executeScript(const std::string& sql);
  /// Returns the number of rows that an INSERT, UPDATE or DELETE changed.
  int execute(const std::string& sql, SqlArguments arguments = {},
              const std::function<void(const SqlRow&)>& handleRow = {});
  /// The first column of the last row; empty if there is no row.
  std::optional<std::string> queryText(const std::string& sql, SqlArguments arguments = {});
  std::optional<std::int64_t> queryInteger(const std::string& sql, SqlArguments arguments = {});
  /// Does nothing outside a transaction, and does not throw.
  void rollBack();

 private:
  void checkStatus(int status) const;

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace stallscope
