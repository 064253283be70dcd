#pragma once

#include <dlfcn.h>
#include <jsb/Error.h>

#include "runtime/base/Text.h"

namespace jsb {

/// A function of a shared library that is loaded on first use, so that a run which needs none of it starts no slower.
/// Throws a jsb::Error that names the Debian package to install.
template <class Function>
Function* findInLibrary(const char* file, const char* package, const char* name) {
  void* library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
  void* function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) throw Error(concat("cannot load ", name, " from ", file, "; install ", package));
  return reinterpret_cast<Function*>(function);
}

}  // namespace jsb

/// The same, for a function that the library's header declares. Each use looks it up once.
#define JSB_LATE_FUNCTION(file, package, name)                                             \
  ([] {                                                                                    \
    static const auto function = jsb::findInLibrary<decltype(name)>(file, package, #name); \
    return function;                                                                       \
  }())
