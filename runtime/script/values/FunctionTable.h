#pragma once

#include <cstdint>
#include <vector>

namespace se {

struct FunctionRecord;

/// Finds a native function's record by the small integer that its script function carries. A key from an earlier
/// context finds nothing, so a function that outlives its VM cannot reach freed memory.
class FunctionTable {
 public:
  using Key = std::int32_t;

  Key add(const FunctionRecord& record) {
    if (_freePlaces.empty()) {
      _freePlaces.push_back(static_cast<std::uint32_t>(_records.size()));
      _records.push_back(nullptr);
    }
    const std::uint32_t place = _freePlaces.back();
    _freePlaces.pop_back();
    _records[place] = &record;
    return static_cast<Key>((_firstKey + place) & kKeyMask);
  }

  const FunctionRecord* find(Key key) const {
    return placeOf(key) < _records.size() ? _records[placeOf(key)] : nullptr;
  }

  void remove(Key key) {
    if (find(key) == nullptr) return;
    _records[placeOf(key)] = nullptr;
    _freePlaces.push_back(placeOf(key));
  }

  void clear() {
    _firstKey += static_cast<std::uint32_t>(_records.size());
    _records.clear();
    _freePlaces.clear();
  }

 private:
  /// Every build of V8 holds this many bits as a small integer.
  static constexpr std::uint32_t kKeyMask = (1U << 30) - 1;

  std::uint32_t placeOf(Key key) const { return (static_cast<std::uint32_t>(key) - _firstKey) & kKeyMask; }

  std::uint32_t _firstKey = 0;
  std::vector<const FunctionRecord*> _records;
  std::vector<std::uint32_t> _freePlaces;
};

}  // namespace se
