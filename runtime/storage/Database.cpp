#include "runtime/storage/Database.h"

#include <jsb/Error.h>
#include <sqlite3.h>

#include <cstring>
#include <filesystem>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// SQLITE_OPEN_NOFOLLOW refuses a link anywhere in the path, but only the last step is to be refused.
std::string withFolderResolved(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::weakly_canonical(std::filesystem::absolute(path).parent_path(), ignored) / path.filename();
}

}  // namespace

Database::Database(std::string path) : _path(std::move(path)) {
  const std::string name = _path.empty() ? ":memory:" : withFolderResolved(_path);
  constexpr int kFlags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOFOLLOW | SQLITE_OPEN_NOMUTEX;
  sqlite3* connection = nullptr;
  const int status = sqlite3_open_v2(name.c_str(), &connection, kFlags, nullptr);
  _connection.reset(connection);
  if (sqlite3_extended_errcode(connection) == SQLITE_CANTOPEN_SYMLINK) {
    throw Error(concat(_path, ": it is a symbolic link, which saves do not follow"));
  }
  check(status);
  sqlite3_busy_timeout(connection, kBusyTimeoutMs);
}

std::vector<std::string> Database::run(const char* sql, std::initializer_list<std::string_view> parameters) {
  const Handle<sqlite3_stmt, sqlite3_reset> statement(prepare(sql));
  int index = 0;
  for (const std::string_view text : parameters) {
    check(sqlite3_bind_text64(statement.get(), ++index, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8));
  }
  std::vector<std::string> rows;
  int status = SQLITE_OK;
  while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement.get(), 0));
    rows.emplace_back(text ? text : "", sqlite3_column_bytes(statement.get(), 0));
  }
  if (status != SQLITE_DONE) check(status);
  return rows;
}

void Database::close(sqlite3* connection) { sqlite3_close(connection); }

void Database::finalize(sqlite3_stmt* statement) { sqlite3_finalize(statement); }

sqlite3_stmt* Database::prepare(const char* sql) {
  auto& kept = _statements[sql];
  if (!kept) {
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(_connection.get(), sql, -1, &statement, nullptr));
    kept.reset(statement);
  }
  return kept.get();
}

void Database::check(int status) const {
  if (status == SQLITE_OK) return;
  std::string message = concat(_path, ": ", sqlite3_errmsg(_connection.get()));
  const int cause = status == SQLITE_IOERR || status == SQLITE_CANTOPEN ? sqlite3_system_errno(_connection.get()) : 0;
  if (cause != 0) message += concat(" (", std::strerror(cause), ")");
  throw Error(message);
}

}  // namespace jsb
