#pragma once

// V8, with every difference between its supported versions. JSB_HAS_INSPECTOR says whether it has v8-inspector.h.

#include <v8.h>

#include <string>

namespace se::compat {

#if V8_MAJOR_VERSION >= 13

inline v8::ScriptOrigin origin(v8::Isolate*, v8::Local<v8::String> name, int columnOffset) {
  return {name, 0, columnOffset};
}

inline std::string utf8(v8::Isolate* isolate, v8::Local<v8::String> string) {
  std::string text(string->Utf8LengthV2(isolate), '\0');
  string->WriteUtf8V2(isolate, text.data(), text.size(), v8::String::WriteFlags::kReplaceInvalidUtf8);
  return text;
}

inline bool setPrototype(v8::Local<v8::Context> context, v8::Local<v8::Object> object, v8::Local<v8::Value> prototype) {
  return object->SetPrototypeV2(context, prototype).FromMaybe(false);
}

/// What an interceptor returns.
inline v8::Intercepted intercepted(bool hasAnswered) {
  return hasAnswered ? v8::Intercepted::kYes : v8::Intercepted::kNo;
}

using OutOfMemoryDetails = const v8::OOMDetails&;

#else

inline v8::ScriptOrigin origin(v8::Isolate* isolate, v8::Local<v8::String> name, int columnOffset) {
  return {isolate, name, 0, columnOffset};
}

inline std::string utf8(v8::Isolate* isolate, v8::Local<v8::String> string) {
  const int size = string->Utf8Length(isolate);
  std::string text(static_cast<std::size_t>(size), '\0');
  string->WriteUtf8(isolate, text.data(), size, nullptr,
                    v8::String::NO_NULL_TERMINATION | v8::String::REPLACE_INVALID_UTF8);
  return text;
}

inline bool setPrototype(v8::Local<v8::Context> context, v8::Local<v8::Object> object, v8::Local<v8::Value> prototype) {
  return object->SetPrototype(context, prototype).FromMaybe(false);
}

inline void intercepted(bool /*hasAnswered*/) {}

using OutOfMemoryDetails = bool;

#endif

}  // namespace se::compat
