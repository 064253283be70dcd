#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "runtime/base/File.h"

namespace jsb {

/// The bytes of an archive, readable at any position from any thread.
class ByteSource {
 public:
  /// Reads with pread, which reports a file cut short underneath; a mapping would raise SIGBUS. Throws jsb::Error.
  static std::unique_ptr<ByteSource> openFile(const std::string& path);
  static std::unique_ptr<ByteSource> overFile(RegularFile file);
  /// `bytes` must outlive the result.
  static std::unique_ptr<ByteSource> overMemory(std::string_view bytes);
  static std::unique_ptr<ByteSource> overOwnBytes(std::string name, std::string bytes);
  static std::unique_ptr<ByteSource> overPart(std::string name, std::shared_ptr<const ByteSource> whole, uint64_t start,
                                              uint64_t size);

  virtual ~ByteSource() = default;

  /// For messages.
  const std::string& name() const { return _name; }
  /// The size when it was opened.
  uint64_t size() const { return _size; }
  /// Fills `target`, or throws a jsb::Error that gives only the cause.
  virtual void readAt(uint64_t position, void* target, size_t count) const = 0;

 protected:
  ByteSource(std::string name, uint64_t size) : _name(std::move(name)), _size(size) {}

 private:
  std::string _name;
  uint64_t _size;
};

}  // namespace jsb
