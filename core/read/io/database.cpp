#include "core/read/io/database.h"

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>
#include <algorithm>
#include <filesystem>

#include "core/base/errors.h"
#include "core/base/i18n.h"
#include "core/base/paths.h"
#include "core/base/strings.h"
#include "core/base/utf8.h"
#include "core/read/io/limits.h"

namespace stallscope {

namespace {

constexpr int kStepsBetweenChecks = 10'000;

std::string describeLockedDatabase() {
  return i18n(
      "the database is locked, or its last write was not finished. Wait until the program that "
      "writes it has ended");
}

/// Denies recursion and blob generation: no profiler uses them, and they can exhaust memory.
int authorizeView(void* /*context*/, int action, const char* /*table*/, const char* function,
                  const char* /*schema*/, const char* /*view*/) {
  const bool generatesData =
      action == SQLITE_FUNCTION &&
      (equalsIgnoringCase(function, "randomblob") || equalsIgnoringCase(function, "zeroblob"));
  return action == SQLITE_RECURSIVE || generatesData ? SQLITE_DENY : SQLITE_OK;
}

std::string makeSqliteFileUri(const std::string& path) {
  std::string uri = "file:";
  for (const char c : path) {
    const bool plain = isAsciiLetter(c) || isAsciiDigit(c);
    uri += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// 0 if the database at `path` has no write-ahead log.
std::uint64_t getWriteAheadLogSize(const std::string& path) {
  std::error_code error;
  const std::filesystem::path file =
      std::filesystem::weakly_canonical(makePathFromUtf8(path), error);
  const std::uintmax_t size = std::filesystem::file_size(file.string() + "-wal", error);
  return error ? 0 : size;
}

/// Every open connection to a database with a write-ahead log holds a lock on the file.
bool isLockedByConnection(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  struct flock lock{.l_type = F_WRLCK, .l_whence = SEEK_SET};
  const bool isLocked = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
  close(descriptor);
  return isLocked;
}

/// Even a reader creates files beside a database with a write-ahead log, unless it is immutable or
/// uses no file locks.
std::string makeReadOnlyUri(const ByteSource& bytes, const std::string& path, bool hasLog) {
  constexpr ByteRange kReadVersion{19, 1};
  if (hasLog && isLockedByConnection(path))
    throw InputError(bytes.getName(), "", describeLockedDatabase());
  return makeSqliteFileUri(path) + (hasLog                               ? "?mode=ro&vfs=unix-none"
                                    : bytes.copy(kReadVersion) == "\x02" ? "?immutable=1"
                                                                         : "?mode=ro");
}

}  // namespace

bool isDatabase(std::string_view head) { return head.starts_with("SQLite format 3"); }

DatabaseRows::DatabaseRows(const Database& database, sqlite3_stmt* statement)
    : database_(database), statement_(statement, sqlite3_finalize) {}

bool DatabaseRows::fetchRow() {
  const int status = sqlite3_step(statement_.get());
  if (status != SQLITE_ROW && status != SQLITE_DONE) database_.throwError(status);
  return status == SQLITE_ROW;
}

int DatabaseRows::findColumn(std::initializer_list<std::string_view> names) const {
  for (const std::string_view name : names) {
    for (int i = 0; i < sqlite3_column_count(statement_.get()); ++i) {
      if (equalsIgnoringCase(name, sqlite3_column_name(statement_.get(), i))) return i;
    }
  }
  return -1;
}

bool DatabaseRows::isNumber(int column) const {
  const int type = column < 0 ? SQLITE_NULL : sqlite3_column_type(statement_.get(), column);
  return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
}

std::optional<std::int64_t> DatabaseRows::getInteger(int column) const {
  if (!isNumber(column)) return {};
  return sqlite3_column_int64(statement_.get(), column);
}

std::optional<double> DatabaseRows::getNumber(int column) const {
  if (!isNumber(column)) return {};
  return sqlite3_column_double(statement_.get(), column);
}

std::string_view DatabaseRows::getText(int column) const {
  const unsigned char* text = column < 0 ? nullptr : sqlite3_column_text(statement_.get(), column);
  if (text == nullptr) return {};
  return {reinterpret_cast<const char*>(text),
          static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(const ByteSource& bytes, std::stop_token stop)
    : name_(bytes.getName()),
      stop_(std::move(stop)),
      path_(bytes, stop_),
      remainingSteps_(0),
      connection_(nullptr, sqlite3_close_v2) {
  const std::uint64_t logSize = getWriteAheadLogSize(path_.getPath());
  const std::uint64_t totalSize = bytes.size() + logSize;
  remainingSteps_ = static_cast<std::int64_t>(totalSize * kMaxDatabaseStepsPerByte);
  sqlite3* connection = nullptr;
  const int status =
      sqlite3_open_v2(makeReadOnlyUri(bytes, path_.getPath(), logSize > 0).c_str(), &connection,
                      SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
  connection_.reset(connection);
  if (status != SQLITE_OK) throwError(status);
  if (logSize > 0) {
    // Keeps the log's index in memory instead of a -shm file, and leaves the log unmerged.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    sqlite3_exec(connection, "PRAGMA locking_mode = EXCLUSIVE", nullptr, nullptr, nullptr);
  }
  // Views are untrusted code from the file.
  sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
  sqlite3_limit(connection, SQLITE_LIMIT_LENGTH,
                static_cast<int>(std::min<std::uint64_t>(kMaxLineBytes, totalSize)));
  sqlite3_set_authorizer(connection, authorizeView, nullptr);
  sqlite3_progress_handler(
      connection, kStepsBetweenChecks,
      [](void* self) {
        auto& database = *static_cast<Database*>(self);
        database.remainingSteps_ -= kStepsBetweenChecks;
        return database.remainingSteps_ < 0 || database.stop_.stop_requested() ? 1 : 0;
      },
      this);
}

bool Database::hasTable(std::string_view table) const {
  for (DatabaseRows rows = query("SELECT name FROM sqlite_master"); rows.fetchRow();) {
    if (equalsIgnoringCase(rows.getText(0), table)) return true;
  }
  return false;
}

DatabaseRows Database::query(const std::string& sql) const {
  sqlite3_stmt* statement = nullptr;
  const int status = sqlite3_prepare_v2(connection_.get(), sql.c_str(), -1, &statement, nullptr);
  if (status != SQLITE_OK) throwError(status);
  return {*this, statement};
}

void Database::throwError(int status) const {
  throwIfStopped(stop_);
  if (status == SQLITE_NOMEM) throw std::bad_alloc();
  if (status == SQLITE_BUSY || status == SQLITE_LOCKED || status == SQLITE_READONLY) {
    throw InputError(name_, "", describeLockedDatabase());
  }
  if (status == SQLITE_AUTH || contains(sqlite3_errmsg(connection_.get()), "not authorized"))
    throw InputError(name_, "",
                     i18n("a view is recursive or makes up data, which no profiler's view does"));
  if (status == SQLITE_TOOBIG)
    throw InputError(
        name_, "",
        i18n("a value is larger than the database itself, or than {0} MiB", kMaxLineBytes / kMiB));
  if (status == SQLITE_INTERRUPT) {
    throw InputError(name_, "",
                     i18n("its views exceed the limit of {0} steps for each byte of the database",
                          kMaxDatabaseStepsPerByte));
  }
  throw InputError(name_, "",
                   i18n("the database is damaged or cut short: {0}",
                        toPrintable(sqlite3_errmsg(connection_.get()))));
}

}  // namespace stallscope
