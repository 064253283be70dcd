#pragma once

#include <sqlite3.h>

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/Handle.h"

namespace jsb {

/// An open SQLite file. Every failure throws a jsb::Error that names the file and the cause.
class Database {
 public:
  /// How long a statement waits for another process to finish its write.
  static constexpr int kBusyTimeoutMs = 10'000;

  /// Creates the file and its folder if they are missing, and refuses a symbolic link. An empty path means memory.
  explicit Database(std::string path);

  /// Runs one statement as its own transaction, and gives the first column of each row.
  /// `sql` must be a literal: its compiled form is kept under its address.
  std::vector<std::string> run(const char* sql, std::initializer_list<std::string_view> parameters = {});

  /// Whether the file was removed or replaced since it was opened. SQLite then refuses to write.
  bool hasMoved() const;

 private:
  sqlite3_stmt* prepare(const char* sql);
  void check(int status) const;

  std::string _path;
  Handle<sqlite3, sqlite3_close> _connection;
  std::map<const char*, Handle<sqlite3_stmt, sqlite3_finalize>> _statements;
};

}  // namespace jsb
