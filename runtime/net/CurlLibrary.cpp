#include "runtime/net/CurlLibrary.h"

#include <jsb/Error.h>

#include <string>

#include "runtime/base/LateLibrary.h"

namespace jsb {

void* CurlLibrary::find(const char* name) { return findInLibrary<void>("libcurl.so.4", "libcurl4", name); }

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
