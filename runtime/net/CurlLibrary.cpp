#include "runtime/net/CurlLibrary.h"

#include <jsb/Error.h>

#include <dlfcn.h>

#include <string>

namespace jsb {

void* CurlLibrary::find(const char* name) {
  static void* const library = dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);
  void* function = library == nullptr ? nullptr : dlsym(library, name);
  if (function == nullptr) {
    throw Error(std::string("cannot load ") + name + " from libcurl.so.4; install libcurl4");
  }
  return function;
}

CurlLibrary::CurlLibrary() {
  if (const CURLcode code = globalInit(CURL_GLOBAL_DEFAULT); code != CURLE_OK) {
    throw Error(std::string("cannot start libcurl: ") + easyErrorText(code));
  }
}

const CurlLibrary& CurlLibrary::get() {
  static const CurlLibrary library;
  return library;
}

}  // namespace jsb
