#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <unordered_map>

#include "runtime/files/lookup/NameTable.h"

namespace jsb {

/// The full paths that names were found at. Any thread may call.
class PathCache {
 public:
  /// The cached answer, or else that of `search()`, which runs with no lock held. An empty answer is not kept, nor is
  /// one that a `clear` overtook: it may rest on what has changed since.
  template <class Search>
  std::string find(std::string_view name, Search search) {
    const uint32_t hash = hashName(name);
    std::unique_lock lock(_mutex);
    if (const uint32_t row = _paths.find(name, hash); row != kNoRow) return std::string(_paths[row].value);
    const uint64_t generation = _generation;
    lock.unlock();

    std::string path = search();
    if (path.empty()) return path;
    lock.lock();
    if (_paths.rows().size() >= kMaxNames) empty();
    if (generation == _generation) _paths.insert(_text.keep(name), hash, _text.keep(path));
    return path;
  }

  /// Call it after the change.
  void clear() {
    const std::lock_guard lock(_mutex);
    ++_generation;
    empty();
  }

  std::unordered_map<std::string, std::string> contents() const {
    const std::lock_guard lock(_mutex);
    std::unordered_map<std::string, std::string> copy;
    for (const auto& [name, path] : _paths.rows()) copy.emplace(name, path);
    return copy;
  }

 private:
  /// One file has endless spellings, so the cache starts afresh at this size.
  static constexpr size_t kMaxNames = size_t{1} << 20;

  void empty() {
    _paths.clear();
    _text.clear();
  }

  mutable std::mutex _mutex;
  TextArena _text;
  NameTable<std::string_view> _paths;
  uint64_t _generation = 0;
};

}  // namespace jsb
