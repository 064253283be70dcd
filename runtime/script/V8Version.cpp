#include "runtime/script/V8Version.h"

#include "runtime/script/V8.h"

namespace se {

const char* v8Version() { return v8::V8::GetVersion(); }

}  // namespace se
