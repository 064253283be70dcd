#include "runtime/plist/Plist.h"

#include <jsb/Error.h>

#include "runtime/base/Text.h"

namespace jsb::plist {

void checkNesting(int depth) {
  if (depth > kMaxNesting) throw Error(concat("values are nested deeper than the limit of ", kMaxNesting));
}

Value read(std::string_view bytes) { return bytes.starts_with("bplist") ? readBinary(bytes) : readXml(bytes); }

}  // namespace jsb::plist
