#include "runtime/storage/Database.h"

#include <jsb/Error.h>

#include <cstring>
#include <filesystem>

#include "runtime/base/Text.h"

namespace jsb {
namespace {

/// Resolves the folder's links, since SQLITE_OPEN_NOFOLLOW refuses one anywhere in the path.
std::string prepareFolder(const std::string& file) {
  const std::filesystem::path path = std::filesystem::absolute(file);
  std::error_code error;
  std::filesystem::create_directories(path.parent_path(), error);
  if (error) throw Error(concat(file, ": cannot make its folder: ", error.message()));
  return std::filesystem::canonical(path.parent_path(), error) / path.filename();
}

}  // namespace

Database::Database(std::string path) : _path(std::move(path)) {
  const std::string name = _path.empty() ? ":memory:" : prepareFolder(_path);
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

bool Database::hasMoved() const {
  int moved = 0;
  sqlite3_file_control(_connection.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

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
