// The parts of se::Object that concern arrays and bytes.

#include <array>
#include <cstdlib>
#include <cstring>

#include "runtime/script/values/Access.h"
#include "runtime/script/values/Bytes.h"

namespace se {
namespace {

constexpr std::size_t kLargeBuffer = 64 << 10;

struct TypedArrayKind {
  Object::TypedArrayType type;
  std::size_t elementSize;
  bool (v8::Value::*matches)() const;
  v8::Local<v8::Object> (*make)(v8::Local<v8::ArrayBuffer>, std::size_t offset, std::size_t length);
};

template <class Array>
v8::Local<v8::Object> viewOf(v8::Local<v8::ArrayBuffer> buffer, std::size_t offset, std::size_t length) {
  return Array::New(buffer, offset, length);
}

using enum Object::TypedArrayType;
constexpr std::array<TypedArrayKind, 9> kTypedArrayKinds{{
    {INT8, 1, &v8::Value::IsInt8Array, viewOf<v8::Int8Array>},
    {INT16, 2, &v8::Value::IsInt16Array, viewOf<v8::Int16Array>},
    {INT32, 4, &v8::Value::IsInt32Array, viewOf<v8::Int32Array>},
    {UINT8, 1, &v8::Value::IsUint8Array, viewOf<v8::Uint8Array>},
    {UINT8_CLAMPED, 1, &v8::Value::IsUint8ClampedArray, viewOf<v8::Uint8ClampedArray>},
    {UINT16, 2, &v8::Value::IsUint16Array, viewOf<v8::Uint16Array>},
    {UINT32, 4, &v8::Value::IsUint32Array, viewOf<v8::Uint32Array>},
    {FLOAT32, 4, &v8::Value::IsFloat32Array, viewOf<v8::Float32Array>},
    {FLOAT64, 8, &v8::Value::IsFloat64Array, viewOf<v8::Float64Array>},
}};

bool lendBytes(v8::Local<v8::ArrayBuffer> buffer, std::size_t offset, std::size_t size, std::uint8_t** data,
               std::size_t* byteLength) {
  *data = size > 0 ? static_cast<std::uint8_t*>(buffer->GetBackingStore()->Data()) + offset : nullptr;
  if (byteLength != nullptr) *byteLength = size;
  return true;
}

void freeBytes(void* bytes, std::size_t /*size*/, void* /*user*/) { std::free(bytes); }

v8::Local<v8::ArrayBuffer> bufferOver(V8Runtime& runtime, void* bytes, std::size_t size,
                                      Object::BufferContentsFreeFunc release, void* userData = nullptr) {
  // V8 collects young buffers as it allocates one itself. Adopted ones would pile up until a full collection.
  if (size >= kLargeBuffer) v8::ArrayBuffer::NewBackingStore(runtime.isolate(), 1);
  return v8::ArrayBuffer::New(runtime.isolate(), v8::ArrayBuffer::NewBackingStore(bytes, size, release, userData));
}

}  // namespace

Value adoptAsUint8Array(void* bytes, std::size_t size) {
  return Value::adopt(manufacture(
      [&](V8Runtime& runtime) { return v8::Uint8Array::New(bufferOver(runtime, bytes, size, freeBytes), 0, size); }));
}

Value adoptAsArrayBuffer(void* bytes, std::size_t size) {
  return Value::adopt(Object::createExternalArrayBufferObject(bytes, size, freeBytes));
}

Object* Object::createArrayObject(std::size_t length) {
  return manufacture([&](V8Runtime& runtime) { return v8::Array::New(runtime.isolate(), static_cast<int>(length)); });
}

Object* Object::createExternalArrayBufferObject(void* contents, std::size_t byteLength, BufferContentsFreeFunc release,
                                                void* userData) {
  if (release == nullptr) release = v8::BackingStore::EmptyDeleter;
  return manufacture([&](V8Runtime& runtime) { return bufferOver(runtime, contents, byteLength, release, userData); });
}

Object* Object::createArrayBufferObject(const void* data, std::size_t byteLength) {
  // V8's own allocation would end the process if it failed.
  void* bytes = std::calloc(byteLength + 1, 1);
  if (bytes == nullptr) throw std::bad_alloc();
  if (data != nullptr) std::memcpy(bytes, data, byteLength);
  return createExternalArrayBufferObject(bytes, byteLength, freeBytes);
}

Object* Object::createTypedArray(TypedArrayType type, const void* data, std::size_t byteLength) {
  const HandleObject buffer(createArrayBufferObject(data, byteLength));
  return createTypedArrayWithBuffer(type, buffer.get());
}

Object* Object::createTypedArrayWithBuffer(TypedArrayType type, const Object* buffer, std::size_t offset,
                                           std::optional<std::size_t> byteLength) {
  if (type == NONE || buffer == nullptr || !buffer->isArrayBuffer()) return nullptr;
  const TypedArrayKind& kind = kTypedArrayKinds.at(static_cast<std::size_t>(type) - 1);
  return manufacture([&](V8Runtime& runtime) {
    const v8::Local<v8::ArrayBuffer> bytes = Wrapper::of(buffer).handle.Get(runtime.isolate()).As<v8::ArrayBuffer>();
    const std::size_t size = bytes->ByteLength();
    const bool fits = offset <= size && offset % kind.elementSize == 0 && byteLength.value_or(0) <= size - offset;
    return fits ? kind.make(bytes, offset, byteLength.value_or(size - offset) / kind.elementSize)
                : v8::Local<v8::Object>();
  });
}

bool Object::isArray() const { return isOfKind(this, &v8::Value::IsArray); }

bool Object::getArrayLength(std::uint32_t* length) const {
  *length = inspect(this, [](const Access& at) { return at.self->IsArray() ? at.self.As<v8::Array>()->Length() : 0; });
  return *length > 0 || isArray();
}

bool Object::getArrayElement(std::uint32_t index, Value* value) const {
  return operate(this, [&](const Access& at) { return at.store(at.self->Get(at.context, index), value); });
}

bool Object::setArrayElement(std::uint32_t index, const Value& value) {
  return operate(this,
                 [&](const Access& at) { return at.self->Set(at.context, index, at.local(value)).FromMaybe(false); });
}

bool Object::isTypedArray() const { return isOfKind(this, &v8::Value::IsTypedArray); }

Object::TypedArrayType Object::getTypedArrayType() const {
  return inspect(this, [](const Access& at) {
    for (const TypedArrayKind& kind : kTypedArrayKinds) {
      if ((*at.self->*kind.matches)()) return kind.type;
    }
    return NONE;
  });
}

bool Object::isArrayBuffer() const { return isOfKind(this, &v8::Value::IsArrayBuffer); }

bool Object::getTypedArrayData(std::uint8_t** data, std::size_t* byteLength) const {
  return inspect(this, [&](const Access& at) {
    if (!at.self->IsArrayBufferView()) return false;
    const v8::Local<v8::ArrayBufferView> view = at.self.As<v8::ArrayBufferView>();
    return lendBytes(view->Buffer(), view->ByteOffset(), view->ByteLength(), data, byteLength);
  });
}

bool Object::getArrayBufferData(std::uint8_t** data, std::size_t* byteLength) const {
  return inspect(this, [&](const Access& at) {
    if (!at.self->IsArrayBuffer()) return false;
    const v8::Local<v8::ArrayBuffer> buffer = at.self.As<v8::ArrayBuffer>();
    return lendBytes(buffer, 0, buffer->ByteLength(), data, byteLength);
  });
}

}  // namespace se
