#include "runtime/storage/SaveStore.h"

#include "runtime/storage/Database.h"
#include "runtime/storage/KeyOrder.h"

namespace jsb {

SaveStore::SaveStore(std::string path, Lifetime lifetime) : _path(std::move(path)), _lifetime(lifetime) {}

SaveStore::~SaveStore() = default;

std::optional<std::string> SaveStore::getItem(const std::string& key) {
  const std::lock_guard lock(_mutex);
  std::vector<std::string> rows = database().run("SELECT value FROM data WHERE key = ?", {key});
  if (rows.empty()) return std::nullopt;
  return std::move(rows.front());
}

void SaveStore::setItem(const std::string& key, const std::string& value) {
  const std::lock_guard lock(_mutex);
  database().run("REPLACE INTO data (key, value) VALUES (?, ?)", {key, value});
  if (_keys) _keys->moveToEnd(key);
}

void SaveStore::removeItem(const std::string& key) {
  const std::lock_guard lock(_mutex);
  database().run("DELETE FROM data WHERE key = ?", {key});
  if (_keys) _keys->remove(key);
}

void SaveStore::clear() {
  const std::lock_guard lock(_mutex);
  database().run("DELETE FROM data");
  _keys.reset();
}

std::string SaveStore::key(std::uint32_t index) {
  const std::lock_guard lock(_mutex);
  const KeyOrder& all = keys();
  return index < all.size() ? all.at(index) : "";
}

std::uint32_t SaveStore::size() {
  const std::lock_guard lock(_mutex);
  return static_cast<std::uint32_t>(keys().size());
}

Database& SaveStore::database() {
  // A game that clears its writable folder takes the file with it, and must still be able to save.
  if (!_database || _database->hasMoved()) {
    _database.reset();
    _keys.reset();
    Database opened(_path);
    if (_lifetime == Lifetime::Temporary) {
      opened.run("PRAGMA synchronous = OFF");
      opened.run("PRAGMA journal_mode = MEMORY");
      opened.run("PRAGMA secure_delete = OFF");
    }
    opened.run("CREATE TABLE IF NOT EXISTS data(key TEXT PRIMARY KEY,value TEXT)");
    _database = std::make_unique<Database>(std::move(opened));
  }
  return *_database;
}

const KeyOrder& SaveStore::keys() {
  std::string version = database().run("PRAGMA data_version").at(0);
  if (!_keys || version != _keysVersion) {
    const std::vector<std::string> rows = database().run("SELECT key FROM data ORDER BY rowid");
    _keys = std::make_unique<KeyOrder>();
    for (const std::string& key : rows) _keys->moveToEnd(key);
    _keysVersion = std::move(version);
  }
  return *_keys;
}

}  // namespace jsb
