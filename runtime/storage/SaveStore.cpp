#include "runtime/storage/SaveStore.h"

#include <algorithm>

namespace jsb {

std::optional<std::string> SaveStore::getItem(const std::string& key) {
  const std::lock_guard lock(_mutex);
  std::vector<std::string> rows = database().run("SELECT value FROM data WHERE key = ?", {key});
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

void SaveStore::setItem(const std::string& key, const std::string& value) {
  change("REPLACE INTO data (key, value) VALUES (?, ?)", {key, value});
}

void SaveStore::removeItem(const std::string& key) {
  const std::lock_guard lock(_mutex);
  database().run("DELETE FROM data WHERE key = ?", {key});
  if (const auto kept = std::ranges::find(_keys, key); kept != _keys.end()) _keys.erase(kept);
}

void SaveStore::clear() { change("DELETE FROM data", {}); }

std::string SaveStore::key(std::uint32_t index) {
  const std::lock_guard lock(_mutex);
  const std::deque<std::string>& all = keys();
  return index < all.size() ? all[index] : "";
}

std::uint32_t SaveStore::size() {
  const std::lock_guard lock(_mutex);
  return static_cast<std::uint32_t>(keys().size());
}

Database& SaveStore::database() {
  // A game that clears its writable folder takes the file with it, and must still be able to save.
  if (!_database || _database->hasMoved()) {
    _database.reset();
    _keysVersion.clear();
    Database opened(_path);
    if (_lifetime == Lifetime::Temporary) {
      opened.run("PRAGMA synchronous = OFF");
      opened.run("PRAGMA journal_mode = MEMORY");
    }
    opened.run("CREATE TABLE IF NOT EXISTS data(key TEXT PRIMARY KEY,value TEXT)");
    _database.emplace(std::move(opened));
  }
  return *_database;
}

void SaveStore::change(const char* sql, std::initializer_list<std::string_view> parameters) {
  const std::lock_guard lock(_mutex);
  _keysVersion.clear();  // The data version moves only with the changes of other connections.
  _keys.clear();
  database().run(sql, parameters);
}

const std::deque<std::string>& SaveStore::keys() {
  std::string version = database().run("PRAGMA data_version").at(0);
  if (version != _keysVersion) {
    const std::vector<std::string> rows = database().run("SELECT key FROM data ORDER BY rowid");
    _keys.assign(rows.begin(), rows.end());
    _keysVersion = std::move(version);
  }
  return _keys;
}

}  // namespace jsb
