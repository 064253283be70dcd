#include "runtime/plist/Plist.h"

#include <jsb/Error.h>

#include <cstdlib>

// Whatever is read and written must read back, and then be written the same.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  namespace plist = jsb::plist;
  std::string written;
  try {
    written = plist::writeXml(jsb::ValueVector(1, plist::read({reinterpret_cast<const char*>(data), size})));
  } catch (const jsb::Error&) {
    return 0;
  }
  if (plist::writeXml(plist::read(written).asValueVector()) != written) std::abort();
  return 0;
}
