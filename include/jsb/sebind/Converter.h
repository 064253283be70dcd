#pragma once

#include <jsb/se/Class.h>
#include <jsb/se/Errors.h>

#include <array>
#include <cmath>
#include <map>
#include <span>
#include <type_traits>

namespace sebind {

/// How a type crosses between C++ and scripts. A specialisation has either or both of
///
///     static T from(const se::Value&);  // throws Mismatch
///     static se::Value to(const T&);
///
/// With `static bool accepts(const se::Value&)` too, an overload is passed over without a throw where that is false.
/// A type with none goes through an overload of sevalue_to_native and nativevalue_to_se, else is a bound class.
template <class T>
struct Converter {
  static constexpr bool kIsFallback = true;
  static bool accepts(const se::Value& value);
  static T from(const se::Value& value);
  static se::Value to(T native);
  /// For one that cannot be copied.
  static se::Value refer(const T& native);
};

template <class T>
concept HasConverter = !requires {
  Converter<T>::kIsFallback;
};

/// A value of the wrong type. `wanted` is "a number"; the binding adds the method and the argument's position.
class Mismatch : public se::TypeError {
 public:
  Mismatch(const std::string& wanted, const se::Value& got);
};

template <class T>
T fromValue(const se::Value& value) {
  return Converter<T>::from(value);
}

template <class T>
se::Value toValue(T&& native) {
  using Plain = std::decay_t<T>;
  if constexpr (std::is_lvalue_reference_v<T> && !HasConverter<Plain> && !std::is_copy_constructible_v<Plain>) {
    return Converter<Plain>::refer(native);
  } else {
    return Converter<Plain>::to(std::forward<T>(native));
  }
}

/// A plain object with these properties.
se::Value makeObject(std::initializer_list<std::pair<std::string_view, se::Value>> properties = {});

namespace detail {

template <class T>
bool mayConvert(const se::Value& value) {
  if constexpr (requires { Converter<T>::accepts(value); }) return Converter<T>::accepts(value);
  return true;
}

inline bool isNumeric(const se::Value& value) { return value.isNumber() || value.isBoolean() || value.isBigInt(); }
inline bool isObjectOrNull(const se::Value& value) { return value.isObject() || value.isNullOrUndefined(); }
/// An array, or with `orTyped` a typed array too.
bool isList(const se::Value& value, bool orTyped);

// For these three, any other value is a Mismatch.
inline const se::Value& number(const se::Value& value) {
  if (!isNumeric(value)) throw Mismatch("a number", value);
  return value;
}
std::uint32_t arrayLength(const se::Value& value, bool orTyped);
std::vector<std::string> keys(const se::Value& value);

/// Such a type has a `std::shared_ptr<T> shareWithScript(T*)` beside it, which takes one of its references.
template <class T>
concept CountsReferences = requires(T* native) {
  shareWithScript(native);
};

[[noreturn]] void throwNotInstance(const std::type_info& type, const se::Value& value);

/// The script object of a native one, made with the class of `type` if there is none yet. With no owner it borrows.
se::Value wrap(void* native, const std::type_info& type, std::shared_ptr<void> owner);

/// The whole object and its own type if that is bound, else the pointer as it stands.
template <class T>
std::pair<void*, const std::type_info*> identify(const T* native) {
  if constexpr (std::is_polymorphic_v<T>) {
    if (native != nullptr && se::Class::find(typeid(*native)) != nullptr) {
      return {dynamic_cast<void*>(const_cast<T*>(native)), &typeid(*native)};
    }
  }
  return {const_cast<T*>(native), &typeid(T)};
}

/// The native T behind a script object, or null.
template <class T>
T* instanceOf(const se::Object* object) {
  const se::Class* cls = object != nullptr ? object->getClass() : nullptr;
  return cls != nullptr ? cls->cast<T>(object->getPrivateData()) : nullptr;
}

template <class T>
T* instanceOf(const se::Value& value) {
  return value.isObject() ? instanceOf<T>(value.toObject()) : nullptr;
}

/// `holder` is an se::Value or an se::Object*.
template <class T, class Holder>
T& requireInstance(const Holder& holder) {
  T* native = instanceOf<T>(holder);
  if (native == nullptr) throwNotInstance(typeid(T), se::Value(holder));
  return *native;
}

/// False, with an error reported, on another thread than the engine's; false too once the function's VM is gone.
bool mayCall(const se::Value& function);
/// As Object::call.
bool callScript(const se::Value& function, std::span<const se::Value> arguments, se::Object* self, se::Value* result);
/// Reports it as an uncaught error, at the function's own position.
void reportWrongResult(const se::Value& function, const Mismatch& mismatch);

/// A function that throws, or returns the wrong type, is reported and gives `Result()`.
template <class Result, class... Arguments>
Result callAndConvert(const se::Value& function, se::Object* self, Arguments&&... arguments) {
  if (!mayCall(function)) return Result();
  const std::array<se::Value, sizeof...(Arguments)> values{toValue(std::forward<Arguments>(arguments))...};
  if constexpr (std::is_void_v<Result>) {
    callScript(function, values, self, nullptr);
  } else {
    se::Value result;
    try {
      if (callScript(function, values, self, &result)) return fromValue<Result>(result);
    } catch (const Mismatch& mismatch) {
      reportWrongResult(function, mismatch);
    }
    return Result();
  }
}

/// False if the conversion throws a TypeError.
template <class Conversion>
bool succeeds(const Conversion& convert) {
  try {
    return convert(), true;
  } catch (const se::TypeError&) {
    return false;
  }
}

/// A list of strings takes strings alone, as in Creator. A list of numbers also takes a typed array.
template <class T>
struct ListConverter {
  static bool accepts(const se::Value& value) { return isList(value, std::is_arithmetic_v<T>); }
  static std::vector<T> from(const se::Value& value) {
    constexpr bool kStrings = std::is_same_v<T, std::string>;
    if (kStrings && !accepts(value)) throw Mismatch("an array of strings", value);
    std::vector<T> elements;
    se::Value element;
    for (std::uint32_t i = 0, length = arrayLength(value, std::is_arithmetic_v<T>); i < length; ++i) {
      value.toObject()->getArrayElement(i, &element);
      if (kStrings && !element.isString()) throw Mismatch("an array of strings", value);
      elements.push_back(fromValue<T>(element));
    }
    return elements;
  }
  static se::Value to(const std::vector<T>& elements) {
    se::Value array = se::Value::adopt(se::Object::createArrayObject(elements.size()));
    std::uint32_t index = 0;
    for (const T& element : elements) array.toObject()->setArrayElement(index++, toValue(element));
    return array;
  }
};

template <class Map>
struct MapConverter {
  static bool accepts(const se::Value& value) { return value.isObject(); }
  static Map from(const se::Value& value) {
    Map map;
    for (const std::string& key : keys(value)) {
      map.emplace(key, fromValue<typename Map::mapped_type>(value.toObject()->get(key)));
    }
    return map;
  }
  static se::Value to(const Map& map) {
    se::Value object = makeObject();
    for (const auto& [key, element] : map) object.toObject()->defineOwnProperty(key, toValue(element));
    return object;
  }
};

}  // namespace detail

template <>
struct Converter<se::Value> {
  static se::Value from(const se::Value& value) { return value; }
  static se::Value to(se::Value value) { return value; }
};

/// Borrowed, both ways.
template <>
struct Converter<se::Object*> {
  static bool accepts(const se::Value& value) { return detail::isObjectOrNull(value); }
  static se::Object* from(const se::Value& value);
  static se::Value to(const se::Object* object) { return se::Value(const_cast<se::Object*>(object), true); }
};

template <>
struct Converter<const se::Object*> : Converter<se::Object*> {};

template <>
struct Converter<std::nullptr_t> {
  static se::Value to(std::nullptr_t) { return se::Value::Null; }
};

template <>
struct Converter<bool> {
  static bool from(const se::Value& value) { return value.isTruthy(); }
  static bool fromNumber(double number) { return number != 0 && !std::isnan(number); }
  static se::Value to(bool value) { return se::Value(value); }
};

template <std::floating_point T>
struct Converter<T> {
  static bool accepts(const se::Value& value) { return detail::isNumeric(value); }
  static T from(const se::Value& value) { return fromNumber(detail::number(value).toNumber()); }
  static T fromNumber(double number) { return static_cast<T>(number); }
  static se::Value to(T value) { return se::Value(value); }
};

/// A result beyond 2^53 is a BigInt.
template <class T>
requires std::integral<T> || std::is_enum_v<T>
struct Converter<T> {
  static bool accepts(const se::Value& value) { return detail::isNumeric(value); }
  static T from(const se::Value& value) { return static_cast<T>(detail::number(value).toLong()); }
  static T fromNumber(double number) { return static_cast<T>(static_cast<long>(se::detail::wrapToInteger(number))); }
  static se::Value to(T value) {
    if constexpr (std::is_enum_v<T>) {
      return se::Value(static_cast<std::underlying_type_t<T>>(value) + 0);
    } else {
      return se::Value(value);
    }
  }
};

/// Anything is accepted and stringified, as in Creator.
template <>
struct Converter<std::string> {
  static std::string from(const se::Value& value) { return value.toStringForce(); }
  static se::Value to(std::string text) { return se::Value(std::move(text)); }
};

template <>
struct Converter<std::string_view> {
  static se::Value to(std::string_view text) { return se::Value(text); }
};

template <>
struct Converter<const char*> {
  static se::Value to(const char* text) { return se::Value(text); }
};

/// Null and undefined are empty, and a last parameter may be left out. Empty goes to scripts as null.
template <class T>
struct Converter<std::optional<T>> {
  static bool accepts(const se::Value& value) { return value.isNullOrUndefined() || detail::mayConvert<T>(value); }
  static std::optional<T> from(const se::Value& value) {
    return value.isNullOrUndefined() ? std::nullopt : std::optional<T>(fromValue<T>(value));
  }
  static se::Value to(std::optional<T> value) { return value ? toValue(std::move(*value)) : se::Value::Null; }
};

template <class T>
struct Converter<std::vector<T>> : detail::ListConverter<T> {};

template <class T>
struct Converter<std::map<std::string, T>> : detail::MapConverter<std::map<std::string, T>> {};

template <class T>
struct Converter<std::unordered_map<std::string, T>> : detail::MapConverter<std::unordered_map<std::string, T>> {};

/// A script function, rooted while the std::function lives; null and undefined give an empty one. Any thread may copy
/// or destroy it, but only the engine's may call it. If it throws or returns the wrong type, that is reported as
/// uncaught and the result is `Result()`.
template <class Result, class... Parameters>
struct Converter<std::function<Result(Parameters...)>> {
  static bool accepts(const se::Value& value) { return value.isNullOrUndefined() || value.isFunction(); }
  static std::function<Result(Parameters...)> from(const se::Value& value) {
    if (value.isNullOrUndefined()) return nullptr;
    if (!value.isFunction()) throw Mismatch("a function", value);
    return [function = std::make_shared<const se::Value>(value.toObject(), true)](Parameters... arguments) {
      return detail::callAndConvert<Result>(*function, nullptr, std::forward<Parameters>(arguments)...);
    };
  }
};

/// An instance of a bound class, or null. The script object borrows a pointer that it is handed.
template <class T>
struct Converter<T*> {
  static bool accepts(const se::Value& value) {
    return value.isNullOrUndefined() || detail::instanceOf<std::remove_const_t<T>>(value) != nullptr;
  }
  static T* from(const se::Value& value) {
    return value.isNullOrUndefined() ? nullptr : &detail::requireInstance<std::remove_const_t<T>>(value);
  }
  static se::Value to(const T* native) {
    if constexpr (detail::CountsReferences<std::remove_const_t<T>>) {
      if (native != nullptr) return toValue(shareWithScript(const_cast<std::remove_const_t<T>*>(native)));
    }
    const auto [whole, type] = detail::identify(native);
    return detail::wrap(whole, *type, nullptr);
  }
};

/// The script object and the smart pointer share ownership, both ways.
template <class T>
struct Converter<std::shared_ptr<T>> {
  static bool accepts(const se::Value& value) { return Converter<T*>::accepts(value); }
  static std::shared_ptr<T> from(const se::Value& value) {
    T* native = Converter<T*>::from(value);
    if (native == nullptr) return nullptr;
    const std::shared_ptr<void> owner = value.toObject()->getPrivateOwner();
    if (!owner) throw Mismatch("an instance that the script owns", value);
    return {owner, native};
  }
  static se::Value to(const std::shared_ptr<T>& native) {
    const auto [whole, type] = detail::identify(native.get());
    return detail::wrap(whole, *type, std::shared_ptr<void>(native, whole));
  }
};

template <class T>
struct Converter<std::unique_ptr<T>> {
  static se::Value to(std::unique_ptr<T> native) { return toValue(std::shared_ptr<T>(std::move(native))); }
};

}  // namespace sebind

// Creator 3's conversions. Overload or specialise them for your own types, and sebind uses them.

template <class T>
bool sevalue_to_native(const se::Value& from, T* to, se::Object* /*context*/) {
  if constexpr (sebind::HasConverter<T>) {
    return sebind::detail::mayConvert<T>(from) && sebind::detail::succeeds([&] { *to = sebind::fromValue<T>(from); });
  } else {
    if constexpr (std::is_copy_assignable_v<T>) {
      if (const T* native = sebind::detail::instanceOf<T>(from)) return *to = *native, true;
    }
    return false;
  }
}

template <class T>
bool nativevalue_to_se(const T& from, se::Value& to, se::Object* /*context*/) {
  return sebind::detail::succeeds([&] {
    if constexpr (sebind::HasConverter<std::decay_t<const T>>) {
      to = sebind::toValue(from);
    } else if constexpr (std::is_copy_constructible_v<T>) {
      to = sebind::toValue(std::make_shared<T>(from));
    } else {
      to = sebind::toValue(&from);
    }
  });
}

/// Stands for a null context. Being global, it lets the calls below find global overloads that are declared later.
struct JsbNoContext {
  operator se::Object*() const { return nullptr; }
};

template <class T>
bool sevalue_to_native(const se::Value& from, T* to) {
  return sevalue_to_native(from, to, JsbNoContext{});
}

template <class T>
bool nativevalue_to_se(const T& from, se::Value& to) {
  return nativevalue_to_se(from, to, JsbNoContext{});
}

template <class T>
se::Value sebind::Converter<T>::refer(const T& native) {
  se::Value value;
  return nativevalue_to_se(native, value) ? value : toValue(&native);
}

template <class T>
bool sebind::Converter<T>::accepts(const se::Value& value) {
  if (detail::instanceOf<T>(value) != nullptr) return true;
  if constexpr (std::is_default_constructible_v<T> && std::is_copy_assignable_v<T>) {
    T native{};
    return sevalue_to_native(value, &native, JsbNoContext{});
  }
  return false;
}

template <class T>
T sebind::Converter<T>::from(const se::Value& value) {
  if constexpr (std::is_default_constructible_v<T> && std::is_copy_assignable_v<T>) {
    T native{};
    if (!sevalue_to_native(value, &native, JsbNoContext{})) detail::throwNotInstance(typeid(T), value);
    return native;
  } else {
    return detail::requireInstance<T>(value);
  }
}

template <class T>
se::Value sebind::Converter<T>::to(T native) {
  if constexpr (std::is_copy_constructible_v<T>) {
    se::Value value;
    if (nativevalue_to_se(native, value, JsbNoContext{})) return value;
  }
  return toValue(std::make_shared<T>(std::move(native)));
}
