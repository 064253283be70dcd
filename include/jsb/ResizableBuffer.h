#pragma once

#include <jsb/Data.h>

#include <cstddef>
#include <string>
#include <vector>

namespace jsb {

/// How a read ended. Cocos code knows it as `FileUtils::Status`.
enum class FileStatus {
  OK = 0,                ///< Read whole. The buffer has the file's size, which may be 0.
  NotExists = 1,         ///< An empty name, or a relative one that no search path has.
  OpenFailed = 2,        ///< A full path that is missing, unreadable or not allowed.
  ReadFailed = 3,        ///< A folder, a short read, or a damaged or encrypted archive entry.
  NotInitialized = 4,    ///< An `@assets/` path while no package is set.
  TooLarge = 5,          ///< Over the limit of 1 GiB, or more than memory holds.
  ObtainSizeFailed = 6,  ///< The system could not tell the file's size.

  // Creator 3's spellings.
  NOT_EXISTS = NotExists,
  OPEN_FAILED = OpenFailed,
  READ_FAILED = ReadFailed,
  NOT_INITIALIZED = NotInitialized,
  TOO_LARGE = TooLarge,
  OBTAIN_SIZE_FAILED = ObtainSizeFailed
};

/// Where a read puts its bytes, so that they arrive in the caller's container without a copy.
class ResizableBuffer {
 public:
  virtual ~ResizableBuffer() = default;

  /// Makes room for `size` bytes and keeps those that still fit.
  virtual void resize(size_t size) = 0;
  virtual void* buffer() const = 0;
};

/// Presents a container as a ResizableBuffer. Specialise it to read into a type of your own.
template <typename T>
class ResizableBufferAdapter;

namespace detail {

template <typename Container>
class ContainerBuffer : public ResizableBuffer {
 public:
  explicit ContainerBuffer(Container* container) : _container(container) {}

  /// Rounds up to whole elements.
  void resize(size_t size) override {
    constexpr size_t kElement = sizeof(typename Container::value_type);
    _container->resize((size + kElement - 1) / kElement);
  }
  void* buffer() const override { return _container->data(); }

 private:
  Container* _container;
};

}  // namespace detail

template <typename Char, typename Traits, typename Allocator>
class ResizableBufferAdapter<std::basic_string<Char, Traits, Allocator>>
    : public detail::ContainerBuffer<std::basic_string<Char, Traits, Allocator>> {
 public:
  using detail::ContainerBuffer<std::basic_string<Char, Traits, Allocator>>::ContainerBuffer;
};

template <typename Element, typename Allocator>
class ResizableBufferAdapter<std::vector<Element, Allocator>>
    : public detail::ContainerBuffer<std::vector<Element, Allocator>> {
 public:
  using detail::ContainerBuffer<std::vector<Element, Allocator>>::ContainerBuffer;
};

template <>
class ResizableBufferAdapter<Data> : public ResizableBuffer {
 public:
  explicit ResizableBufferAdapter(Data* data) : _data(data) {}

  void resize(size_t size) override { _data->resize(size); }
  void* buffer() const override { return _data->getBytes(); }

 private:
  Data* _data;
};

}  // namespace jsb
