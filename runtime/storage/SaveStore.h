#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

namespace jsb {

class Database;
class KeyOrder;

/// The keys and values of `localStorage`, in the format of Cocos' `jsb.sqlite`.
///
/// The file is opened on first use. Each change is committed at once, and other processes may share the file. Any call
/// may come from any thread, and throws jsb::Error if it fails.
class SaveStore {
 public:
  static constexpr std::string_view kFileName = "jsb.sqlite";

  /// Waiting for the disk takes most of a write's time, and is wasted on a file that goes when the run ends.
  enum class Lifetime { Kept, Temporary };

  /// An empty path means memory.
  explicit SaveStore(std::string path, Lifetime lifetime = Lifetime::Kept);
  ~SaveStore();

  /// Makes `store` the one that the functions of <jsb/LocalStorage.h> reach, for as long as it lives.
  static void share(const std::shared_ptr<SaveStore>& store);

  std::optional<std::string> getItem(const std::string& key);
  void setItem(const std::string& key, const std::string& value);
  void removeItem(const std::string& key);
  void clear();
  /// In the order in which they were last set; "" if `index` is out of range.
  std::string key(std::uint32_t index);
  std::uint32_t size();

 private:
  Database& database();
  const KeyOrder& keys();

  std::mutex _mutex;
  std::string _path;
  Lifetime _lifetime;
  std::unique_ptr<Database> _database;
  /// Null until they are asked for. They follow our own changes, and hold while SQLite's data version, which moves with
  /// the changes of others, is `_keysVersion`.
  std::unique_ptr<KeyOrder> _keys;
  std::string _keysVersion;
};

}  // namespace jsb
