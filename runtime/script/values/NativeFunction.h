#pragma once

// Script functions over native ones. Each owns its NativeFunction until it is collected. These need a V8Runtime::Scope.

#include <jsb/se/Object.h>

#include "runtime/script/V8.h"

namespace se {

class V8Runtime;

v8::Local<v8::Function> makeFunction(V8Runtime& runtime, std::string_view name, NativeFunction function);

struct Constructor {
  v8::Local<v8::Function> function;
  /// Makes instances without calling the function.
  v8::Local<v8::ObjectTemplate> instanceTemplate;
};

/// Its instances have a field for their Wrapper.
Constructor makeConstructor(V8Runtime& runtime, std::string_view name, NativeFunction function);

}  // namespace se
