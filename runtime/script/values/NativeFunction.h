#pragma once

// The boundary at which scripts call native code, and C++ exceptions become JS ones.

#include <jsb/se/Object.h>

#include "runtime/script/V8.h"

namespace se {

class V8Runtime;

enum class Callable { AsFunction, AsConstructor };

/// The function owns `function` until it is collected. Needs a V8Runtime::Scope.
v8::Local<v8::Function> makeFunction(V8Runtime& runtime, std::string_view name, NativeFunction function,
                                     Callable callable = Callable::AsFunction);

/// Needs a V8Runtime::Scope.
bool makeLazyProperty(V8Runtime& runtime, v8::Local<v8::Object> object, std::string_view name,
                      std::function<Value()> make);

}  // namespace se
