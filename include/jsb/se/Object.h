#pragma once

#include <jsb/se/State.h>

#include <cstddef>
#include <memory>
#include <optional>

#if JSB_COCOS == 3
namespace cc {
template <class T>
class IntrusivePtr;
}  // namespace cc
#endif

namespace se {

class Class;

/// Creator 3's way to hand an object its private data. With no owner, the object only borrows it.
struct PrivateObjectBase {
  void* getRaw() const { return data; }
  template <class T>
  T* get() const {
    return static_cast<T*>(data);
  }
  /// Gives the script object charge of what it borrows, if that can be deleted.
  void tryAllowDestroyInGC();
  void allowDestroyInGC() { tryAllowDestroyInGC(); }

  void* data;
  std::shared_ptr<void> owner;
  void (*destroy)(void*) = nullptr;
  /// The object that has been given this, and now has the owner.
  Object* holder = nullptr;
};

/// Native code's handle on a script object.
///
/// It has two counts. References keep this handle alive; roots keep the script object from the collector. A factory
/// hands its caller one reference, unrooted, and the new object is safe until the running native function or
/// AutoHandleScope ends. Once the object is collected, each call on its handle fails. Cleanup frees every handle that
/// no Value or HandleObject holds.
///
/// A getter, setter or `toString` that throws raises ScriptException inside a native function, so that the calling
/// script catches it. Anywhere else it is reported as uncaught, and the call fails.
class Object {
 public:
  enum class TypedArrayType { NONE, INT8, INT16, INT32, UINT8, UINT8_CLAMPED, UINT16, UINT32, FLOAT32, FLOAT64 };
  using BufferContentsFreeFunc = void (*)(void* contents, std::size_t byteLength, void* userData);

  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;

  static Object* createPlainObject();
  static Object* createArrayObject(std::size_t length);
  /// These two copy the bytes, or hold zeros if `data` is null.
  static Object* createTypedArray(TypedArrayType type, const void* data, std::size_t byteLength);
  static Object* createArrayBufferObject(const void* data, std::size_t byteLength);
  /// Adopts the bytes with no copy. `release` may run on any thread, or be null.
  static Object* createExternalArrayBufferObject(void* contents, std::size_t byteLength, BufferContentsFreeFunc release,
                                                 void* userData = nullptr);
  /// Null unless the part lies within the buffer. By default it reaches to the end.
  static Object* createTypedArrayWithBuffer(TypedArrayType type, const Object* buffer, std::size_t offset = 0,
                                            std::optional<std::size_t> byteLength = std::nullopt);
  static Object* createUint8TypedArray(const std::uint8_t* data, std::size_t byteLength) {
    return createTypedArray(TypedArrayType::UINT8, data, byteLength);
  }
  static Object* createMapObject();
  static Object* createSetObject();
  /// What a Proxy stands for. Null for any other object.
  static Object* createProxyTarget(Object* proxy);
  /// `new constructor(...args)`. Null if that throws.
  static Object* createObjectWithConstructor(Object* constructor, const ValueArray& args = {});
  /// Null unless the text is a JSON object or array.
  static Object* createJSONObject(const std::string& json);
  static Object* createObjectWithClass(Class* cls);
  static Object* createFunction(std::string_view name, NativeFunction function);
  static Object* createDate(double millisecondsSinceEpoch);
  static Object* createError(std::string_view message);
  /// A pending promise, for resolve() and reject().
  static Object* createPromise();
  /// Null unless the pointer is some object's private data.
  static Object* getObjectWithPtr(void* pointer);

  /// An absent property gives false and Undefined.
  bool getProperty(std::string_view name, Value* value);
  bool getProperty(std::string_view name, Value* value, bool /*cachesName*/) { return getProperty(name, value); }
  /// The property, or Undefined.
  Value get(std::string_view name);
  bool setProperty(std::string_view name, const Value& value);
  /// Makes an own data property, whatever setters are inherited: a key such as `__proto__` stays a key.
  bool defineOwnProperty(std::string_view name, const Value& value);
  bool defineOwnProperty(std::string_view name, const Value& value, bool isWritable, bool isEnumerable = true,
                         bool isConfigurable = true);
  bool deleteProperty(std::string_view name);
  bool defineFunction(std::string_view name, NativeFunction function);
  bool defineProperty(std::string_view name, NativeFunction getter, NativeFunction setter);
  /// An ordinary data property whose value is made when it is first read.
  bool defineLazyProperty(std::string_view name, std::function<Value()> make);
  /// Appends the names of the own enumerable properties.
  bool getAllKeys(std::vector<std::string>* keys) const;

  bool isFunction() const;
  /// If the function throws, reports that as uncaught and gives false.
  bool call(const ValueArray& args, Object* thisObject, Value* result = nullptr);
  /// If the function throws, raises ScriptException.
  Value invoke(const ValueArray& args, Object* thisObject = nullptr);

  bool isArray() const;
  bool getArrayLength(std::uint32_t* length) const;
  bool getArrayElement(std::uint32_t index, Value* value) const;
  bool setArrayElement(std::uint32_t index, const Value& value);
  bool isTypedArray() const;
  TypedArrayType getTypedArrayType() const;
  bool isArrayBuffer() const;
  /// The bytes are borrowed.
  bool getTypedArrayData(std::uint8_t** data, std::size_t* byteLength) const;
  bool getArrayBufferData(std::uint8_t** data, std::size_t* byteLength) const;

  bool isMap() const;
  bool isWeakMap() const;
  bool isSet() const;
  bool isWeakSet() const;
  bool isProxy() const;
  // On an object of another kind these fail, or give nothing.
  void clearMap();
  bool removeMapElement(const Value& key);
  bool getMapElement(const Value& key, Value* value) const;
  bool setMapElement(const Value& key, const Value& value);
  std::uint32_t getMapSize() const;
  std::vector<std::pair<Value, Value>> getAllElementsInMap() const;
  void clearSet();
  bool removeSetElement(const Value& value);
  bool addSetElement(const Value& value);
  bool isElementInSet(const Value& value) const;
  std::uint32_t getSetSize() const;
  ValueArray getAllElementsInSet() const;

  /// The milliseconds of a Date.
  std::optional<double> getDateValue() const;
  /// These settle a promise from createPromise().
  bool resolve(const Value& value);
  bool reject(const Value& reason);

  /// Ties a native object to this one, and enters it in NativePtrToObjectMap. The finalizer must free it.
  void setPrivateData(void* data);
  void setRawPrivateData(void* data) { setPrivateData(data); }
  /// Likewise, but the script object shares ownership, until after its finalizer.
  void setPrivateData(std::shared_ptr<void> data);
#if JSB_COCOS == 3
  /// In Creator 3 the script object takes charge of a typed pointer.
  template <class T>
  requires(!std::is_void_v<T>) void setPrivateData(T* data);
  template <class T>
  void setPrivateData(const cc::IntrusivePtr<T>& data) {
    setPrivateData(data.get());
  }
  template <class T>
  cc::IntrusivePtr<T> getPrivateInstrusivePtr() const {
    return getTypedPrivateData<T>();
  }
  template <class T>
  void setRawPrivateData(T* data, bool mayDestroy = false);
#endif
  /// Takes over the result of make_shared_private_object() or one of its kin.
  void setPrivateObject(PrivateObjectBase* given);
  /// Borrowed. Null if there is no private data.
  PrivateObjectBase* getPrivateObject() const;
  void* getPrivateData() const;
  template <class T>
  T* getTypedPrivateData() const {
    return static_cast<T*>(getPrivateData());
  }
  /// These two are empty unless the script object shares ownership.
  std::shared_ptr<void> getPrivateOwner() const;
  template <class T>
  std::shared_ptr<T> getPrivateSharedPtr() const {
    return std::static_pointer_cast<T>(getPrivateOwner());
  }
  /// Afterwards no finalizer runs.
  void clearPrivateData(bool clearMapping = true);
  /// The class it was made with, or null.
  Class* getClass() const;
  Class* _getClass() const { return getClass(); }
  /// Replaces the finalizer that the class gave it.
  void setFinalizer(NativeFunction finalizer);
  void _setFinalizeCallback(NativeFunction finalizer) { setFinalizer(std::move(finalizer)); }

  void root();
  void unroot();
  bool isRooted() const;
  /// Keeps `other` alive for as long as this object lives, or until as many detaches.
  bool attachObject(Object* other);
  bool detachObject(Object* other);
  void incRef();
  void decRef();
  unsigned getRefCount() const;

  bool strictEquals(Object* other) const;
  std::string toString() const;
  /// For logs: it shows an object's properties.
  std::string toStringExt() const;

 protected:
  Object() = default;
  ~Object() = default;
};

/// Adopts a factory's reference and roots the object, for the length of a block.
class HandleObject {
 public:
  HandleObject(Object* object) : _value(Value::adopt(object)) {}
  HandleObject(const HandleObject&) = delete;
  HandleObject& operator=(const HandleObject&) = delete;
  static void* operator new(std::size_t) = delete;

  Object* get() const { return _value.toObject(); }
  Object* operator->() const { return get(); }
  operator Object*() const { return get(); }
  bool isEmpty() const { return get() == nullptr; }

 private:
  Value _value;
};

}  // namespace se
