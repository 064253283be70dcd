#pragma once

// V8, with every difference between its supported versions. JSB_HAS_INSPECTOR says whether it has v8-inspector.h.

#include <v8.h>

#include <array>
#include <cstring>
#include <memory>
#include <string>

#include "runtime/base/Text.h"

// Later versions give a fast call no way to hand an error back to the ordinary path.
#if V8_MAJOR_VERSION < 12 && __has_include(<v8-fast-api-calls.h>)
#include <v8-fast-api-calls.h>
#define JSB_HAS_FAST_CALLS 1
#define JSB_FAST_CALL_FLAGS "--turbo-fast-api-calls "
#else
#define JSB_HAS_FAST_CALLS 0
#define JSB_FAST_CALL_FLAGS ""
#endif

// What the V8 11.6 of the newest phones has, and an older one keeps behind a flag.
#if V8_MAJOR_VERSION < 11
#define JSB_PHONE_FEATURE_FLAGS "--harmony-rab-gsab --experimental-wasm-return-call --experimental-wasm-extended-const "
#elif V8_MAJOR_VERSION == 11 && V8_MINOR_VERSION < 4
#define JSB_PHONE_FEATURE_FLAGS "--experimental-wasm-extended-const "
#else
#define JSB_PHONE_FEATURE_FLAGS ""
#endif

// Later versions no longer change the permissions of a page for each function that they compile into it.
#if V8_MAJOR_VERSION < 11
#define JSB_CODE_PAGE_FLAGS "--no-write-protect-code-memory "
#else
#define JSB_CODE_PAGE_FLAGS ""
#endif

namespace se::compat {

// V8 keeps a small integer in the handle itself. Its public calls for reading one are not inline.
inline v8::internal::Address wordOf(v8::Local<v8::Value> value) {
  return *reinterpret_cast<const v8::internal::Address*>(*value);
}
inline bool isSmallInteger(v8::Local<v8::Value> value) {
  return !v8::internal::Internals::HasHeapObjectTag(wordOf(value));
}
inline int smallInteger(v8::Local<v8::Value> value) { return v8::internal::Internals::SmiValue(wordOf(value)); }

/// For a value that is no small integer. False if it is no number either.
inline bool readBoxedNumber(v8::Local<v8::Value> value, double* number) {
#if V8_MAJOR_VERSION < 12 && !defined(V8_COMPRESS_POINTERS)
  // The header names only the type that follows a boxed number's.
  using Layout = v8::internal::Internals;
  if (Layout::GetInstanceType(wordOf(value)) != Layout::kOddballType - 1) return false;
  *number = Layout::ReadRawField<double>(wordOf(value), v8::internal::kApiTaggedSize);
#else
  if (value->IsString() || !value->IsNumber()) return false;
  *number = value.As<v8::Number>()->Value();
#endif
  return true;
}

/// Like `Get`, for a strong handle that outlives the result. It can do without a call into V8.
template <class T>
v8::Local<T> borrow([[maybe_unused]] v8::Isolate* isolate, const v8::Global<T>& handle) {
#if V8_MAJOR_VERSION < 12
  v8::Local<T> local;
  static_assert(sizeof local == sizeof handle);
  std::memcpy(static_cast<void*>(&local), static_cast<const void*>(&handle), sizeof local);
  return local;
#else
  return handle.Get(isolate);
#endif
}

/// False if it has thrown.
inline bool detach(v8::Local<v8::ArrayBuffer> buffer) {
  if (!buffer->IsDetachable()) return true;
#if V8_MAJOR_VERSION >= 11
  return buffer->Detach({}).IsJust();
#else
  buffer->Detach();
  return true;
#endif
}

// An instance of a native class has two fields: our pointer, and a mark that tells it from V8's own objects.
inline constexpr int kInstanceFieldCount = 2;
inline int instanceMark;

inline void setInstancePointer(v8::Local<v8::Object> instance, void* pointer) {
#if V8_MAJOR_VERSION >= 14
  instance->SetAlignedPointerInInternalField(0, pointer, v8::kEmbedderDataTypeTagDefault);
  instance->SetAlignedPointerInInternalField(1, &instanceMark, v8::kEmbedderDataTypeTagDefault);
#else
  std::array<int, kInstanceFieldCount> indices{0, 1};
  std::array<void*, kInstanceFieldCount> fields{pointer, &instanceMark};
  instance->SetAlignedPointerInInternalFields(kInstanceFieldCount, indices.data(), fields.data());
#endif
}

/// Null for any other object.
inline void* instancePointer(v8::Local<v8::Object> object) {
#if V8_MAJOR_VERSION < 12 && !defined(V8_COMPRESS_POINTERS)
  // This is V8's own inline code for reading a field, without its two calls into the library.
  using Layout = v8::internal::Internals;
  const v8::internal::Address word = wordOf(object);
  const auto field = [word](int index) {
    return Layout::ReadRawField<void*>(word, Layout::kJSObjectHeaderSize + index * Layout::kEmbedderDataSlotSize);
  };
  if (Layout::GetInstanceType(word) != Layout::kFirstJSApiObjectType) return nullptr;
#else
  const auto field = [object](int index) {
#if V8_MAJOR_VERSION >= 14
    return object->GetAlignedPointerFromInternalField(index, v8::kEmbedderDataTypeTagDefault);
#else
    return object->GetAlignedPointerFromInternalField(index);
#endif
  };
  if (object->InternalFieldCount() != kInstanceFieldCount) return nullptr;
#endif
  return field(1) == &instanceMark ? field(0) : nullptr;
}

#if JSB_HAS_FAST_CALLS
/// The small integer that is the called function's data.
inline int dataOf(const v8::FastApiCallbackOptions& options) {
#if V8_MAJOR_VERSION >= 11
  return smallInteger(options.data);
#else
  return v8::internal::Internals::SmiValue(options.data_ptr);
#endif
}
#endif

#if V8_MAJOR_VERSION >= 11

using OutOfMemoryDetails = const v8::OOMDetails&;

template <class Inspector>
auto connect(Inspector& inspector, int contextGroup, typename Inspector::Channel* channel) {
  return inspector.connect(contextGroup, channel, {}, Inspector::kFullyTrusted);
}

#else

using OutOfMemoryDetails = bool;

template <class Inspector>
auto connect(Inspector& inspector, int contextGroup, typename Inspector::Channel* channel) {
  return inspector.connect(contextGroup, channel, {});
}

#endif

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

#else

inline v8::ScriptOrigin origin(v8::Isolate* isolate, v8::Local<v8::String> name, int columnOffset) {
  return {isolate, name, 0, columnOffset};
}

inline std::string utf8(v8::Isolate* isolate, v8::Local<v8::String> string) {
  // ASCII text, which most is, needs one copy and no measuring.
  if (const int length = string->Length(); string->IsOneByte()) {
    std::string text(static_cast<std::size_t>(length), '\0');
    string->WriteOneByte(isolate, reinterpret_cast<std::uint8_t*>(text.data()), 0, length,
                         v8::String::NO_NULL_TERMINATION);
    if (jsb::isAscii(text)) return text;
  }
  // Measuring takes longer than a second copy, and the room that stays unused is never touched.
  const int room = 3 * string->Length();
  const auto bytes = std::make_unique_for_overwrite<char[]>(static_cast<std::size_t>(room));
  const int size = string->WriteUtf8(isolate, bytes.get(), room, nullptr,
                                     v8::String::NO_NULL_TERMINATION | v8::String::REPLACE_INVALID_UTF8);
  return {bytes.get(), static_cast<std::size_t>(size)};
}

inline bool setPrototype(v8::Local<v8::Context> context, v8::Local<v8::Object> object, v8::Local<v8::Value> prototype) {
  return object->SetPrototype(context, prototype).FromMaybe(false);
}

inline void intercepted(bool /*hasAnswered*/) {}

#endif

}  // namespace se::compat
