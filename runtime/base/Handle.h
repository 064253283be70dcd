#pragma once

#include <memory>

namespace jsb {

template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* pointer) const {
    Release(pointer);
  }
};

/// Owns what a C library handed out: `Handle<zip_t, zip_discard>`.
template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace jsb
