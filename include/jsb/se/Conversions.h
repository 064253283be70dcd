#pragma once

// Creator 2's conversions. Each gives false for a wrong type, and then leaves zero or nothing in its target.

#include <jsb/sebind/Converter.h>
#include <jsb/sebind/FileTypes.h>

namespace se::detail {

/// Creator 3's conversion, but for the values that Creator 2 judges otherwise.
template <class T>
bool convertOtherAsCreator2(const Value& from, T* to) {
  bool isConverted = false;
  if constexpr (std::is_same_v<T, bool>) {
    *to = from.isNumber() ? from.toInt32() != 0 : from.isTruthy();
    isConverted = true;
  } else if constexpr (std::is_floating_point_v<T>) {
    isConverted = !from.isBoolean() && sevalue_to_native(from, to, nullptr) && !std::isnan(*to);
  } else if constexpr (std::is_integral_v<T>) {
    isConverted = !(from.isBoolean() && sizeof(T) == sizeof(long)) && sevalue_to_native(from, to, nullptr);
  } else if constexpr (requires { typename T::mapped_type; }) {
    to->clear();
    isConverted = from.isNullOrUndefined() || sevalue_to_native(from, to, nullptr);
  } else {
    isConverted = sevalue_to_native(from, to, nullptr);
  }
  if (!isConverted) *to = T();
  return isConverted;
}

/// The usual case is kept small, so that it is inlined.
template <class T>
inline bool convertAsCreator2(const Value& from, T* to) {
  if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) {
    if (from.isNumber() && !std::isnan(from.toNumber()))
      return *to = sebind::Converter<T>::fromNumber(from.toNumber()), true;
  }
  return convertOtherAsCreator2(from, to);
}

}  // namespace se::detail

#define JSB_DEFINE_CONVERSIONS(name, ...)                               \
  inline bool seval_to_##name(const se::Value& from, __VA_ARGS__* to) { \
    return se::detail::convertAsCreator2(from, to);                     \
  }                                                                     \
  inline bool name##_to_seval(const __VA_ARGS__& from, se::Value* to) { return nativevalue_to_se(from, *to, nullptr); }

JSB_DEFINE_CONVERSIONS(boolean, bool)
JSB_DEFINE_CONVERSIONS(int8, std::int8_t)
JSB_DEFINE_CONVERSIONS(uint8, std::uint8_t)
JSB_DEFINE_CONVERSIONS(int16, std::int16_t)
JSB_DEFINE_CONVERSIONS(uint16, std::uint16_t)
JSB_DEFINE_CONVERSIONS(int32, std::int32_t)
JSB_DEFINE_CONVERSIONS(uint32, std::uint32_t)
JSB_DEFINE_CONVERSIONS(long, long)
JSB_DEFINE_CONVERSIONS(ulong, unsigned long)
JSB_DEFINE_CONVERSIONS(longlong, long long)
JSB_DEFINE_CONVERSIONS(size, std::size_t)
JSB_DEFINE_CONVERSIONS(float, float)
JSB_DEFINE_CONVERSIONS(double, double)
JSB_DEFINE_CONVERSIONS(std_string, std::string)
JSB_DEFINE_CONVERSIONS(std_vector_string, std::vector<std::string>)
JSB_DEFINE_CONVERSIONS(std_vector_int, std::vector<int>)
JSB_DEFINE_CONVERSIONS(std_vector_float, std::vector<float>)
JSB_DEFINE_CONVERSIONS(std_map_string_string, std::map<std::string, std::string>)
JSB_DEFINE_CONVERSIONS(Data, jsb::Data)
JSB_DEFINE_CONVERSIONS(ccvalue, jsb::Value)
JSB_DEFINE_CONVERSIONS(ccvaluemap, jsb::ValueMap)
JSB_DEFINE_CONVERSIONS(ccvaluevector, jsb::ValueVector)

/// Which script class stands for which C++ type, in the current VM.
struct JSBClassType {
  template <class T>
  static void registerClass(se::Class* cls) {
    cls->holds<T>();
  }
  /// These three do nothing: the engine keeps the classes of each VM itself.
  static bool init() { return true; }
  static void destroy() {}
  static void cleanup() {}
  template <class T>
  static se::Class* findClass(const T* native) {
    return se::Class::find(*sebind::detail::identify(native).second);
  }
};

/// Null and undefined give a null pointer. The type is checked if the object's class or T is registered.
template <class T>
bool seval_to_native_ptr(const se::Value& from, T** to) {
  *to = nullptr;
  if (!from.isObject()) return from.isNullOrUndefined();
  const se::Class* cls = from.toObject()->getClass();
  if constexpr (!std::is_void_v<T>) {
    if ((cls != nullptr && cls->isTyped()) || se::Class::find(typeid(T)) != nullptr)
      return sevalue_to_native(from, to, nullptr);
  }
  *to = static_cast<T*>(from.toObject()->getPrivateData());
  return *to != nullptr;
}

/// For a call that names the pointer's type, as in Cocos.
template <class Pointer>
requires std::is_pointer_v<Pointer>
bool seval_to_native_ptr(const se::Value& from, std::type_identity_t<Pointer>* to) {
  return seval_to_native_ptr(from, to);
}

/// The pointer's script object, made with `cls` if there is none. The class's finalizer then has charge of the pointer.
/// A type that counts its references has a `retainForScript(T*)` beside it, which gives the script object one.
template <class T>
bool native_ptr_to_seval(const T* from, se::Class* cls, se::Value* to, bool* wasKnown = nullptr) {
  void* native = sebind::detail::identify(from).first;
  *to = se::Value::adopt(se::Object::getObjectWithPtr(native));
  if (wasKnown != nullptr) *wasKnown = to->isObject();
  if (native == nullptr || to->isObject()) return true;
  if (cls == nullptr) return false;
  *to = se::Value::adopt(se::Object::createObjectWithClass(cls));
  if constexpr (sebind::detail::CountsReferences<T>) {
    to->toObject()->setPrivateData(std::shared_ptr<void>(shareWithScript(const_cast<T*>(from)), native));
  } else {
    to->toObject()->setPrivateData(native);
  }
  if constexpr (requires { retainForScript(const_cast<T*>(from)); }) retainForScript(const_cast<T*>(from));
  return true;
}

template <class T>
bool native_ptr_to_seval(const T* from, se::Value* to, bool* wasKnown = nullptr) {
  return native_ptr_to_seval<T>(from, JSBClassType::findClass(from), to, wasKnown);
}

template <class T>
requires std::is_class_v<T>
bool native_ptr_to_seval(const T& from, se::Value* to, bool* wasKnown = nullptr) {
  return native_ptr_to_seval<T>(&from, to, wasKnown);
}

/// A new script object is rooted, so it lives until it is unrooted or the VM is cleaned up.
template <class T>
bool native_ptr_to_rooted_seval(const T* from, se::Class* cls, se::Value* to, bool* wasKnown = nullptr) {
  bool known = false;
  if (!native_ptr_to_seval<T>(from, cls, to, &known)) return false;
  if (!known && to->isObject()) to->toObject()->root();
  if (wasKnown != nullptr) *wasKnown = known;
  return true;
}

template <class T>
bool native_ptr_to_rooted_seval(const T* from, se::Value* to, bool* wasKnown = nullptr) {
  return native_ptr_to_rooted_seval<T>(from, JSBClassType::findClass(from), to, wasKnown);
}
