#include "core/history/sql_connection.h"

#include <sqlite3.h>
#include <system_error>

#include "core/base/i18n.h"

namespace stallscope {

std::string SqlRow::getText(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes == nullptr ? std::string()
                          : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

std::int64_t SqlRow::getInteger(int column) const {
  return sqlite3_column_int64(statement_, column);
}

Value SqlRow::getNumber(int column) const {
  return sqlite3_column_type(statement_, column) == SQLITE_NULL
             ? Value()
             : Value(sqlite3_column_double(statement_, column));
}

SqlConnection::SqlConnection(const std::string& path, bool create)
    : connection_(nullptr, sqlite3_close_v2) {
  constexpr int kLockTimeoutMs = 10'000;
  sqlite3* connection = nullptr;
  const int status =
      sqlite3_open_v2(path.empty() ? ":memory:" : path.c_str(), &connection,
                      SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0), nullptr);
  connection_.reset(connection);
  checkStatus(status);
  sqlite3_busy_timeout(connection, kLockTimeoutMs);
  executeScript("PRAGMA temp_store = MEMORY");
}

void SqlConnection::executeScript(const std::string& sql) {
  checkStatus(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

int SqlConnection::execute(const std::string& sql, SqlArguments arguments,
                           const std::function<void(const SqlRow&)>& handleRow) {
  sqlite3_stmt* statement = nullptr;
  checkStatus(sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> finalizer(statement,
                                                                             sqlite3_finalize);
  int index = 0;
  for (const auto& argument : arguments) {
    ++index;
    if (const auto* integer = std::get_if<std::int64_t>(&argument)) {
      checkStatus(sqlite3_bind_int64(statement, index, *integer));
    } else if (const auto* number = std::get_if<double>(&argument)) {
      checkStatus(sqlite3_bind_double(statement, index, *number));
    } else if (const auto* text = std::get_if<std::string_view>(&argument)) {
      checkStatus(sqlite3_bind_text64(statement, index, text->empty() ? "" : text->data(),
                                      text->size(), SQLITE_STATIC, SQLITE_UTF8));
    } else {
      const std::string_view bytes = std::get<SqlBlob>(argument).bytes;
      checkStatus(sqlite3_bind_blob64(statement, index, bytes.data(), bytes.size(), SQLITE_STATIC));
    }
  }
  int status = sqlite3_step(statement);
  for (; status == SQLITE_ROW; status = sqlite3_step(statement)) {
    if (handleRow) handleRow(SqlRow(statement));
  }
  if (status != SQLITE_DONE) checkStatus(status);
  return sqlite3_changes(connection_.get());
}

std::optional<std::string> SqlConnection::queryText(const std::string& sql,
                                                    SqlArguments arguments) {
  std::optional<std::string> result;
  execute(sql, arguments, [&](const SqlRow& row) { result = row.getText(0); });
  return result;
}

std::optional<std::int64_t> SqlConnection::queryInteger(const std::string& sql,
                                                        SqlArguments arguments) {
  std::optional<std::int64_t> result;
  execute(sql, arguments, [&](const SqlRow& row) { result = row.getInteger(0); });
  return result;
}

void SqlConnection::rollBack() {
  sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void SqlConnection::checkStatus(int status) const {
  if (status == SQLITE_OK) return;
  sqlite3* connection = connection_.get();
  std::string cause = sqlite3_errmsg(connection);
  if (sqlite3_extended_errcode(connection) == SQLITE_READONLY_DBMOVED) {
    cause = i18n("the file was deleted or moved");
  } else if (status == SQLITE_IOERR || status == SQLITE_CANTOPEN) {
    int errorNumber = sqlite3_system_errno(connection);
    if (errorNumber == 0)
      sqlite3_file_control(connection, "main", SQLITE_FCNTL_LAST_ERRNO, &errorNumber);
    if (errorNumber != 0) cause = std::generic_category().message(errorNumber);
  }
  // SQLITE_ERROR means that a table or a column is missing.
  throw SqlError(cause,
                 status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR);
}

}  // namespace stallscope
