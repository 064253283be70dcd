#pragma once

// Values between se:: and V8. Each call needs a V8Runtime::Scope.

#include <jsb/se/Object.h>

#include "runtime/script/V8.h"

namespace se {

class V8Runtime;

/// Throws RangeError for text that is longer than V8's strings can be.
v8::Local<v8::String> toV8(v8::Isolate* isolate, std::string_view text);
/// Hands long ASCII text over with no copy.
v8::Local<v8::String> moveToV8(v8::Isolate* isolate, std::string&& text);

/// An object that is collected, or of another engine, becomes undefined.
[[gnu::noinline]] v8::Local<v8::Value> toV8(V8Runtime& runtime, const Value& value);

/// A symbol becomes its description, and a BigInt of more than 64 bits its digits.
[[gnu::noinline]] Value fromV8(V8Runtime& runtime, v8::Local<v8::Value> value);

/// False for any other value than a number.
inline bool readNumber(v8::Local<v8::Value> value, double* number) {
  if (!compat::isSmallInteger(value)) return compat::readBoxedNumber(value, number);
  *number = compat::smallInteger(value);
  return true;
}

/// A string's text, and "" for anything else.
std::string textOf(v8::Isolate* isolate, v8::Local<v8::Value> value);

}  // namespace se
