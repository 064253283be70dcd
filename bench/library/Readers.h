#pragma once

#include <jsb/ResizableBuffer.h>

#include <memory>
#include <string>
#include <string_view>

namespace jsb::bench {

/// Every contender reads into one of these, so that none pays for allocating or clearing memory.
class ReusedBuffer : public ResizableBuffer {
 public:
  void resize(size_t size) override {
    if (size > _memory.view().size()) _memory.resize(size);
    _size = size;
  }
  void* buffer() const override { return _memory.getBytes(); }
  std::string_view view() const { return _memory.view().substr(0, _size); }

 private:
  Data _memory;
  size_t _size = 0;
};

/// A mounted archive.
class Reader {
 public:
  virtual ~Reader() = default;
  /// Reads the entry with this name, which is at this place in the archive.
  virtual void read(const std::string& name, size_t index, ReusedBuffer& buffer) = 0;
};

using Mounter = std::unique_ptr<Reader> (*)(const std::string& path);

std::unique_ptr<Reader> mountWithJsb(const std::string& path);
/// Checks no CRC. It is told not to look for symbolic links, which is its fastest setting.
std::unique_ptr<Reader> mountWithPhysfs(const std::string& path);
/// With a map from names to positions, as Cocos keeps.
std::unique_ptr<Reader> mountWithMinizip(const std::string& path);
std::unique_ptr<Reader> mountWithLibzip(const std::string& path);
/// The least that a checked read can cost: a mapped file, libdeflate and the CRC, with no lookup and no system call.
std::unique_ptr<Reader> mountAtTheLimit(const std::string& path);

}  // namespace jsb::bench
