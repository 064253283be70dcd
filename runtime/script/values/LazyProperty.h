#pragma once

#include <jsb/se/Object.h>

#include "runtime/script/V8.h"

namespace se {

class V8Runtime;

/// Needs a V8Runtime::Scope.
bool makeLazyProperty(V8Runtime& runtime, v8::Local<v8::Object> object, std::string_view name,
                      std::function<Value()> make);

}  // namespace se
