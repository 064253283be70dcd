#pragma once

#include <sys/types.h>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace jsb {

/// A block of bytes in `malloc` memory. A copy copies the bytes.
class Data {
 public:
  static const Data Null;

  Data() = default;
  explicit Data(std::string_view bytes);
  Data(const Data& other) : Data(other.view()) {}
  Data(Data&& other) noexcept;
  Data& operator=(Data other) noexcept;
  ~Data() = default;

  unsigned char* getBytes() const { return _bytes.get(); }
  ssize_t getSize() const { return static_cast<ssize_t>(_size); }
  /// True when there are no bytes.
  bool isNull() const { return _size == 0; }
  /// The bytes as text, valid until this object changes.
  std::string_view view() const { return {reinterpret_cast<const char*>(_bytes.get()), _size}; }

  /// Replaces the content with a copy of `bytes`.
  void copy(const unsigned char* bytes, ssize_t size);
  /// Replaces the content with `bytes`, which must come from `malloc`, and owns them.
  void fastSet(unsigned char* bytes, ssize_t size);
  /// Gives the bytes up. The caller must `free` them.
  unsigned char* takeBuffer(ssize_t* size = nullptr);
  /// With Creator 3's type of size.
  unsigned char* takeBuffer(std::same_as<std::uint32_t> auto* size) {
    if (size != nullptr) *size = static_cast<std::uint32_t>(_size);
    return takeBuffer();
  }
  /// Keeps the bytes that still fit; added ones are not initialised. Throws `std::bad_alloc`.
  void resize(size_t size);
  void clear() { fastSet(nullptr, 0); }

 private:
  struct Free {
    void operator()(unsigned char* bytes) const { std::free(bytes); }
  };

  std::unique_ptr<unsigned char, Free> _bytes;
  size_t _size = 0;
};

namespace detail {

/// Frees `bytes`, and gives them in `new[]` memory as cocos2d-x 2 does. `count` is read last, so it may be set by the
/// call that gives `bytes`.
unsigned char* moveToArray(unsigned char* bytes, const ssize_t& count, unsigned long* size);

}  // namespace detail

}  // namespace jsb
