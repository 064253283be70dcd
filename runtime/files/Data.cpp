#include <jsb/Data.h>

#include <algorithm>
#include <new>
#include <utility>

namespace jsb {

const Data Data::Null;

Data::Data(std::string_view bytes) {
  resize(bytes.size());
  std::copy(bytes.begin(), bytes.end(), reinterpret_cast<char*>(_bytes.get()));
}

Data::Data(Data&& other) noexcept : _bytes(std::move(other._bytes)), _size(std::exchange(other._size, 0)) {}

Data& Data::operator=(Data other) noexcept {
  std::swap(_bytes, other._bytes);
  std::swap(_size, other._size);
  return *this;
}

void Data::copy(const unsigned char* bytes, ssize_t size) {
  if (bytes == nullptr || size <= 0) return clear();
  *this = Data({reinterpret_cast<const char*>(bytes), static_cast<size_t>(size)});
}

void Data::fastSet(unsigned char* bytes, ssize_t size) {
  if (bytes != _bytes.get()) _bytes.reset(bytes);
  _size = bytes != nullptr && size > 0 ? size : 0;
}

unsigned char* Data::takeBuffer(ssize_t* size) {
  if (size != nullptr) *size = getSize();
  _size = 0;
  return _bytes.release();
}

void Data::resize(size_t size) {
  if (size == 0) return clear();
  unsigned char* before = _bytes.release();
  auto* after = static_cast<unsigned char*>(std::realloc(before, size));
  _bytes.reset(after != nullptr ? after : before);
  if (after == nullptr) throw std::bad_alloc();
  _size = size;
}

}  // namespace jsb
