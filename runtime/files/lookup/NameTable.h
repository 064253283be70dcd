#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <utility>
#include <vector>

namespace jsb {

uint32_t hashName(std::string_view name);

/// Holds many short texts side by side, where they are cheap to add and quick to read in turn.
class TextArena {
 public:
  /// A copy that lasts until `clear`.
  std::string_view keep(std::string_view text) {
    auto* copy = static_cast<char*>(_memory.allocate(text.size() + 1, 1));
    return {copy, text.copy(copy, text.size())};
  }
  void clear() { _memory.release(); }

 private:
  std::pmr::monotonic_buffer_resource _memory;
};

constexpr uint32_t kNoRow = UINT32_MAX;

/// A flat hash table from names to values. A lookup allocates nothing, and a miss seldom reads more than four bytes.
///
/// Rows are numbered in the order they were added, and are never removed. The names must outlive the table.
template <class T>
class NameTable {
 public:
  struct Row {
    std::string_view name;
    T value;
  };

  /// The row's number, or kNoRow.
  uint32_t find(std::string_view name) const { return find(name, hashName(name)); }
  uint32_t find(std::string_view name, uint32_t hash) const {
    return _slots.empty() ? kNoRow : rowIn(_slots[slotOf(name, hash)]);
  }

  /// The name's row, and whether it is new. An existing row keeps its value.
  std::pair<uint32_t, bool> insert(std::string_view name, T value) {
    return insert(name, hashName(name), std::move(value));
  }
  std::pair<uint32_t, bool> insert(std::string_view name, uint32_t hash, T value) {
    if (_rows.size() * 2 >= _slots.size()) reserve(std::max<size_t>(_rows.size() * 2, 8));
    uint32_t& slot = _slots[slotOf(name, hash)];
    if (slot != 0) return {rowIn(slot), false};
    slot = slotFor(_rows.size(), hash);
    _rows.push_back({name, std::move(value)});
    return {rowIn(slot), true};
  }

  Row& operator[](uint32_t row) { return _rows[row]; }
  const Row& operator[](uint32_t row) const { return _rows[row]; }
  const std::vector<Row>& rows() const { return _rows; }

  /// Keeps at least half of the slots free, so that a miss ends soon.
  void reserve(size_t rows) {
    _rows.reserve(rows);
    _slots.assign(std::bit_ceil(std::max(rows, _rows.size() + 1) * 2), 0);
    for (size_t row = 0; row < _rows.size(); ++row) {
      const uint32_t hash = hashName(_rows[row].name);
      _slots[slotOf(_rows[row].name, hash)] = slotFor(row, hash);
    }
  }

  /// Keeps its room, since it will most likely fill again.
  void clear() {
    if (!_rows.empty()) _slots.assign(std::bit_ceil(_rows.size() * 2 + 1), 0);
    _rows.clear();
  }

 private:
  // A hash's low bits choose the slot. The slot keeps its other bits, and below them the row's number plus one.
  uint32_t mask() const { return _slots.size() - 1; }
  uint32_t slotFor(size_t row, uint32_t hash) const { return (hash & ~mask()) | (row + 1); }
  uint32_t rowIn(uint32_t slot) const { return (slot & mask()) - 1; }

  /// The slot that holds the name, or the free one where it belongs.
  size_t slotOf(std::string_view name, uint32_t hash) const {
    for (uint32_t i = hash & mask();; i = (i + 1) & mask()) {
      const uint32_t slot = _slots[i];
      if (slot == 0 || ((slot ^ hash) <= mask() && _rows[rowIn(slot)].name == name)) return i;
    }
  }

  std::vector<uint32_t> _slots;
  std::vector<Row> _rows;
};

}  // namespace jsb
