#pragma once

// The boundary at which scripts call native code, and C++ exceptions become JS ones.

#include <jsb/se/Object.h>

#include "runtime/script/V8.h"

namespace se {

class Vm;

enum class Callable { AsFunction, AsConstructor };

/// The function owns `function` until it is collected. Needs a Vm::Scope.
v8::Local<v8::Function> makeFunction(Vm& vm, std::string_view name, NativeFunction function,
                                     Callable callable = Callable::AsFunction);

/// Needs a Vm::Scope.
bool makeLazyProperty(Vm& vm, v8::Local<v8::Object> object, std::string_view name, std::function<Value()> make);

}  // namespace se
