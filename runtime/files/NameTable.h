#pragma once

#include <algorithm>
#include <cstdint>
#include <memory_resource>
#include <string_view>
#include <utility>
#include <vector>

namespace jsb {

uint32_t hashName(std::string_view name);

/// A hash table from names to values, with no allocation for a lookup and none of its own for most inserts.
///
/// Rows are numbered in the order they were added, and are never removed. The table does not own its names: they
/// must outlive it, which `keep` ensures.
template <class T>
class NameTable {
 public:
  struct Row {
    std::string_view name;
    T value;
  };
  static constexpr uint32_t kNoRow = UINT32_MAX;

  /// The row's number, or kNoRow.
  uint32_t find(std::string_view name) const {
    return _slots.empty() ? kNoRow : _slots[slotOf(name, hashName(name))].row;
  }

  /// The name's row, and whether it is new. An existing row keeps its value.
  std::pair<uint32_t, bool> insert(std::string_view name, T value) {
    if (_rows.size() * 2 >= _slots.size()) growSlots(_rows.size() + 1);
    const uint32_t hash = hashName(name);
    Slot& slot = _slots[slotOf(name, hash)];
    if (slot.row != kNoRow) return {slot.row, false};
    _rows.push_back({name, std::move(value)});
    slot = {hash, static_cast<uint32_t>(_rows.size() - 1)};
    return {slot.row, true};
  }

  /// A copy of the text that lasts until `clear`.
  std::string_view keep(std::string_view text) {
    auto* copy = static_cast<char*>(_text.allocate(text.size() + 1, 1));
    std::copy(text.begin(), text.end(), copy);
    return {copy, text.size()};
  }

  Row& operator[](uint32_t row) { return _rows[row]; }
  const Row& operator[](uint32_t row) const { return _rows[row]; }
  const std::vector<Row>& rows() const { return _rows; }

  void reserve(size_t rows) {
    _rows.reserve(rows);
    growSlots(rows);
  }

  void clear() {
    _slots.clear();
    _rows.clear();
    _text.release();
  }

 private:
  struct Slot {
    uint32_t hash = 0;
    uint32_t row = kNoRow;
  };

  /// The slot that holds the name, or the free one where it belongs.
  size_t slotOf(std::string_view name, uint32_t hash) const {
    const size_t mask = _slots.size() - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
      const Slot& slot = _slots[i];
      if (slot.row == kNoRow || (slot.hash == hash && _rows[slot.row].name == name)) return i;
    }
  }

  /// Keeps at least half of the slots free, so that a miss ends soon.
  void growSlots(size_t rows) {
    size_t count = std::max<size_t>(_slots.size(), 16);
    while (count < rows * 2) count *= 2;
    for (const Slot& slot : std::exchange(_slots, std::vector<Slot>(count))) {
      if (slot.row == kNoRow) continue;
      size_t i = slot.hash & (count - 1);
      while (_slots[i].row != kNoRow) i = (i + 1) & (count - 1);
      _slots[i] = slot;
    }
  }

  std::vector<Slot> _slots;
  std::vector<Row> _rows;
  std::pmr::monotonic_buffer_resource _text;
};

}  // namespace jsb
