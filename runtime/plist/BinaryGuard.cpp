#include "runtime/plist/BinaryGuard.h"

#include <jsb/Error.h>

#include <algorithm>
#include <bit>
#include <cstdint>

#include "runtime/base/ByteOrder.h"
#include "runtime/base/Text.h"
#include "runtime/plist/Plist.h"

namespace jsb::plist {
namespace {

constexpr uint64_t kTrailerSize = 32;

// An object costs kObjectCost plus its text or data. Each reference takes at least a byte of the file, so only shared
// containers and long shared strings come near the limit.
constexpr uint64_t kObjectCost = 128;
constexpr uint64_t kMaxExpansion = 2 * kObjectCost;
constexpr uint64_t kExpansionAllowance = uint64_t{16} << 20;
constexpr uint64_t kMaxExpandedSize = uint64_t{1} << 30;

// The years 0 to 9999, in seconds from 2001.
constexpr double kEarliestDate = -63'145'526'400;
constexpr double kLatestDate = 252'423'993'599;

/// The high half of an object's first byte.
enum class Marker { Date = 0x3, Data = 0x4, Ascii = 0x5, Utf16 = 0x6, Array = 0xA, Set = 0xC, Dictionary = 0xD };

class ReferenceWalk {
 public:
  explicit ReferenceWalk(std::string_view bytes)
      : _bytes(bytes), _limit(std::min(kExpansionAllowance + kMaxExpansion * bytes.size(), kMaxExpandedSize)) {}

  void walk() {
    const uint64_t trailer = _bytes.size() - kTrailerSize;
    if (_bytes.size() < kTrailerSize) failDamaged();
    _offsetWidth = numberAt(trailer + 6, 1);
    _referenceWidth = numberAt(trailer + 7, 1);
    _offsetTable = numberAt(trailer + 24, 8);
    visit(numberAt(trailer + 16, 8), 0);
  }

 private:
  void visit(uint64_t object, int depth) {
    spend(kObjectCost);
    uint64_t position = numberAt(_offsetTable + object * _offsetWidth, _offsetWidth);
    const auto marker = static_cast<Marker>(numberAt(position, 1) >> 4);
    switch (marker) {
      case Marker::Date:
        return checkDate(std::bit_cast<double>(numberAt(position + 1, 8)));
      case Marker::Data:
        return spend(readCount(position));
      case Marker::Ascii:
        return visitText(position, 1);
      case Marker::Utf16:
        return visitText(position, 2);
      case Marker::Array:
      case Marker::Set:
      case Marker::Dictionary:
        checkNesting(depth + 1);
        for (uint64_t left = readCount(position) * (marker == Marker::Dictionary ? 2 : 1); left > 0; --left) {
          visit(numberAt(position, _referenceWidth), depth + 1);
          position += _referenceWidth;
        }
    }
  }

  /// libplist cuts a string at a NUL, and aborts the process on one in a key.
  void visitText(uint64_t position, uint64_t unitWidth) {
    const uint64_t count = readCount(position);
    spend(count * unitWidth);
    for (uint64_t i = 0; i < count; ++i) {
      if (numberAt(position + i * unitWidth, unitWidth) == 0) throw Error("a string holds a NUL character");
    }
  }

  /// The count is the low half of the first byte or, if that is full, an integer object after it.
  uint64_t readCount(uint64_t& position) const {
    uint64_t count = numberAt(position++, 1) & 0xF;
    if (count == 0xF) {
      const uint64_t width = uint64_t{1} << (numberAt(position++, 1) & 0xF);
      count = numberAt(position, width);
      position += width;
    }
    if (count > _bytes.size()) failDamaged();
    return count;
  }

  uint64_t numberAt(uint64_t position, uint64_t width) const {
    if (width == 0 || width > 8 || position > _bytes.size() || width > _bytes.size() - position) failDamaged();
    return bigEndianAt(_bytes, position, width);
  }

  void spend(uint64_t cost) {
    _spent += cost;
    if (_spent > _limit)
      throw Error(concat("its objects and shared references expand past the limit of ", describeSize(_limit)));
  }

  static void checkDate(double seconds) {
    if (seconds >= kEarliestDate && seconds <= kLatestDate) return;
    throw Error("a date lies outside the years 0 to 9999");
  }

  [[noreturn]] static void failDamaged() { throw Error("the binary property list is cut short or damaged"); }

  std::string_view _bytes;
  uint64_t _limit;
  uint64_t _spent = 0;
  uint64_t _offsetWidth = 0;
  uint64_t _referenceWidth = 0;
  uint64_t _offsetTable = 0;
};

}  // namespace

void checkBinaryBounds(std::string_view bytes) { ReferenceWalk(bytes).walk(); }

}  // namespace jsb::plist
