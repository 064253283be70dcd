#pragma once

// Where Creator 3 converts otherwise than jsb's own API does, and the names that its generators write.

#include <jsb/SeApi.h>
#include <jsb/cocos/PrivateObject.h>

#include <variant>

template <class T>
struct is_jsb_object : std::false_type {};
template <class T>
inline constexpr bool is_jsb_object_v = is_jsb_object<std::remove_cvref_t<T>>::value;

#define JSB_REGISTER_OBJECT_TYPE(...) \
  template <>                         \
  struct is_jsb_object<__VA_ARGS__> : std::true_type {}

/// The script object of a result that is borrowed keeps its owner alive already.
#define SE_HOLD_RETURN_VALUE(...) static_cast<void>(0)

namespace sebind {
namespace detail {

/// Those of a typed array or an ArrayBuffer.
inline std::optional<std::span<std::uint8_t>> bytesOf(const se::Value& value) {
  std::uint8_t* data = nullptr;
  std::size_t size = 0;
  const se::Object* object = value.isObject() ? value.toObject() : nullptr;
  if (object == nullptr || !(object->getTypedArrayData(&data, &size) || object->getArrayBufferData(&data, &size))) {
    return std::nullopt;
  }
  return std::span(data, size);
}

template <class Byte, se::Object::TypedArrayType kType>
struct BytesConverter {
  static bool accepts(const se::Value& value) {
    return value.isNullOrUndefined() || bytesOf(value) || isList(value, false);
  }
  static std::vector<Byte> from(const se::Value& value) {
    if (value.isNullOrUndefined()) return {};
    if (const auto bytes = bytesOf(value)) return {bytes->begin(), bytes->end()};
    if (!accepts(value)) throw Mismatch("an array, a typed array or an ArrayBuffer", value);
    return ListConverter<Byte>::from(value);
  }
  static se::Value to(std::span<const Byte> bytes) {
    return se::Value::adopt(se::Object::createTypedArray(kType, bytes.data(), bytes.size()));
  }
};

/// A std::tuple or a std::array, as an array.
template <class Tuple>
struct TupleConverter {
  static bool accepts(const se::Value& value) { return isList(value, true); }
  static Tuple from(const se::Value& value) {
    arrayLength(value, true);
    std::uint32_t index = 0;
    const auto read = [&]<class T>(T& element) {
      se::Value given;
      value.toObject()->getArrayElement(index++, &given);
      element = Dialect<T>::from(given);
    };
    Tuple tuple{};
    std::apply([&](auto&... elements) { (read(elements), ...); }, tuple);
    return tuple;
  }
  static se::Value to(const Tuple& tuple) {
    return std::apply([](const auto&... elements) { return toValue(se::ValueArray{toValue(elements)...}); }, tuple);
  }
};

/// Null and undefined give an empty one.
template <class T>
struct EmptyForNull : Converter<T> {
  static bool accepts(const se::Value& value) { return value.isNullOrUndefined() || mayConvert<T>(value); }
  static T from(const se::Value& value) { return value.isNullOrUndefined() ? T() : fromValue<T>(value); }
};

/// As an object, whose keys are the numbers.
template <class Map>
struct NumberKeysConverter {
  static se::Value to(const Map& map) {
    se::Value object = makeObject();
    for (const auto& [key, element] : map) object.toObject()->setProperty(std::to_string(key), toValue(element));
    return object;
  }
};

#if JSB_COCOS == 3
template <>
struct Dialect<std::string> : EmptyForNull<std::string> {};
template <class T>
struct Dialect<std::vector<T>> : EmptyForNull<std::vector<T>> {};
template <>
struct Dialect<jsb::Data> : Converter<jsb::Data> {
  static se::Value to(jsb::Data data) { return toArrayBuffer(std::move(data)); }
};
template <class T>
struct Dialect<std::optional<T>> : Converter<std::optional<T>> {
  static se::Value to(std::optional<T> value) { return value ? Dialect<T>::to(std::move(*value)) : se::Value(); }
};
#endif

template <class T>
concept HasDialect = std::is_class_v<T> && !requires {
  Dialect<T>::kIsPlain;
};

}  // namespace detail

template <>
struct Converter<std::vector<std::uint8_t>> : detail::BytesConverter<std::uint8_t, se::Object::TypedArrayType::UINT8> {
};
template <>
struct Converter<std::vector<std::int8_t>> : detail::BytesConverter<std::int8_t, se::Object::TypedArrayType::INT8> {};

template <class... Elements>
struct Converter<std::tuple<Elements...>> : detail::TupleConverter<std::tuple<Elements...>> {};
template <class T, std::size_t kSize>
struct Converter<std::array<T, kSize>> : detail::TupleConverter<std::array<T, kSize>> {};

template <std::size_t kSize>
struct Converter<std::array<std::uint8_t, kSize>> : Converter<std::vector<std::uint8_t>> {
  static std::array<std::uint8_t, kSize> from(const se::Value& value) {
    const auto bytes = fromValue<std::vector<std::uint8_t>>(value);
    std::array<std::uint8_t, kSize> array{};
    std::copy_n(bytes.begin(), std::min(kSize, bytes.size()), array.begin());
    return array;
  }
};

template <std::size_t kSize>
struct Converter<std::array<float, kSize>> : detail::TupleConverter<std::array<float, kSize>> {
  static se::Value to(const std::array<float, kSize>& array) {
    return se::Value::adopt(
        se::Object::createTypedArray(se::Object::TypedArrayType::FLOAT32, array.data(), sizeof array));
  }
};

template <std::integral Key, class T>
struct Converter<std::map<Key, T>> : detail::NumberKeysConverter<std::map<Key, T>> {};
template <std::integral Key, class T>
struct Converter<std::unordered_map<Key, T>> : detail::NumberKeysConverter<std::unordered_map<Key, T>> {};

template <>
struct Converter<std::monostate> {
  static se::Value to(std::monostate) { return se::Value::Null; }
};
template <class... Alternatives>
struct Converter<std::variant<Alternatives...>> {
  static se::Value to(const std::variant<Alternatives...>& variant) {
    return std::visit([](const auto& held) { return toValue(held); }, variant);
  }
};

template <class T>
struct Converter<JSB_COCOS_NAMESPACE::IntrusivePtr<T>> : Converter<T*> {};

/// A pointer to numbers borrows the bytes of a typed array or an ArrayBuffer.
template <class T>
requires std::is_arithmetic_v<T>
struct Converter<T*> {
  static T* from(const se::Value& value) {
    if (value.isNullOrUndefined()) return nullptr;
    const auto bytes = detail::bytesOf(value);
    if (!bytes) throw Mismatch("a typed array or an ArrayBuffer", value);
    return reinterpret_cast<T*>(bytes->data());
  }
  static se::Value to(const char* text) requires std::same_as<T, char> { return se::Value(text); }
};

/// An address, or an object's private data.
template <>
struct Converter<void*> {
  static void* from(const se::Value& value) {
    if (detail::isObjectOrNull(value)) return value.isObject() ? value.toObject()->getPrivateData() : nullptr;
    return detail::number(value).asPtr();
  }
  static se::Value to(const void* address) { return se::Value(reinterpret_cast<std::uintptr_t>(address)); }
};

}  // namespace sebind

template <sebind::detail::HasDialect T>
bool sevalue_to_native(const se::Value& from, T* to, se::Object* /*context*/) {
  return sebind::detail::succeeds([&] { *to = sebind::detail::Dialect<T>::from(from); });
}

template <sebind::detail::HasDialect T>
bool nativevalue_to_se(const T& from, se::Value& to, se::Object* /*context*/) {
  return sebind::detail::succeeds([&] { to = sebind::detail::Dialect<T>::to(from); });
}

/// A generator writes a getter for a field that is a function, which fails as in Creator.
template <class Signature>
bool nativevalue_to_se(const std::function<Signature>& /*from*/, se::Value& /*to*/, se::Object* /*context*/) {
  jsb::logError("a std::function cannot be given to a script");
  return false;
}

/// It borrows the text of `from`.
inline bool sevalue_to_native(const se::Value& from, std::string_view* to, se::Object* /*context*/) {
  if (from.isString()) *to = from.toString();
  return from.isString();
}

/// The script object borrows the pointer, until tryAllowDestroyInGC() gives it charge of it.
template <class T>
requires(std::is_class_v<T> &&
         !std::is_same_v<std::remove_const_t<T>, se::Object>) bool nativevalue_to_se(T* from, se::Value& to,
                                                                                     se::Object* /*context*/) {
  using Plain = std::remove_const_t<T>;
  auto* native = const_cast<Plain*>(from);
  if (native == nullptr) return to.setNull(), true;
  if constexpr (sebind::HasConverter<Plain>) {
    to = sebind::detail::Dialect<Plain>::to(*native);
    if (to.isObject()) to.toObject()->setRawPrivateData(native);
  } else {
    if (!sebind::detail::succeeds([&] { to = sebind::toValue(native); })) return false;
    if (to.toObject()->getPrivateData() == native) to.toObject()->getPrivateObject()->destroy = se::deleterOf<Plain>();
  }
  return true;
}

/// A member of the context, or a reference that it gives, is borrowed: what a script does to it must reach the
/// original.
template <class T>
requires(is_jsb_object<T>::value && !sebind::HasConverter<T>) bool nativevalue_to_se(const T& from, se::Value& to,
                                                                                     se::Object* context) {
  return sebind::detail::succeeds([&] {
    if constexpr (std::is_copy_constructible_v<T> && !sebind::detail::CountsReferences<T>) {
      if (context == nullptr) return void(to = sebind::toValue(std::make_shared<T>(from)));
    }
    if constexpr (sebind::detail::CountsReferences<T>) {
      // It may be a member, whose last reference must not delete it.
      const auto [whole, type] = sebind::detail::identify(&from);
      to = sebind::detail::wrap(whole, *type, nullptr);
    } else {
      to = sebind::toValue(&from);
    }
    sebind::detail::keepOwners(to, context, {});
  });
}

template <class... Arguments>
bool nativevalue_to_se_args_v(se::ValueArray& to, const Arguments&... arguments) {
  to.resize(std::max(to.size(), sizeof...(Arguments)));
  [[maybe_unused]] auto next = to.begin();
  return (nativevalue_to_se(arguments, *next++) && ...);
}

inline bool Data_to_TypedArray(const jsb::Data& from, se::Value* to) { return Data_to_seval(from, to); }

template <class T>
T* SE_THIS_OBJECT(const se::State& state) {
  const se::Class* cls = state.thisObject() != nullptr ? state.thisObject()->getClass() : nullptr;
  return cls != nullptr && cls->isTyped() ? cls->cast<T>(state.nativeThisObject())
                                          : static_cast<T*>(state.nativeThisObject());
}

/// Holds a converted argument in generated code. A reference to a bound class is the instance itself if it is one.
template <class T, bool kIsReference>
struct HolderType {
  using Plain = std::remove_cvref_t<T>;
  static constexpr bool kIsText = std::is_same_v<Plain, const char*> || std::is_same_v<Plain, char*>;
  static constexpr bool kHoldsPointer = kIsReference && !sebind::HasConverter<Plain>;

  decltype(auto) value() {
    if constexpr (kHoldsPointer) {
      return *data;
    } else if constexpr (kIsText) {
      return data.data();
    } else {
      return (data);
    }
  }
  std::conditional_t<kHoldsPointer, Plain*, std::conditional_t<kIsText, std::string, Plain>> data{};
  std::shared_ptr<Plain> converted = {};
};

template <class T, bool kIsReference>
bool sevalue_to_native(const se::Value& from, HolderType<T, kIsReference>* to, se::Object* context) {
  using Plain = std::remove_cvref_t<T>;
  if constexpr (HolderType<T, kIsReference>::kHoldsPointer) {
    to->data = sebind::detail::instanceOf<Plain>(from);
    if constexpr (std::is_default_constructible_v<Plain> && std::is_copy_assignable_v<Plain>) {
      if (to->data != nullptr || from.isNullOrUndefined()) return to->data != nullptr;
      to->data = (to->converted = std::make_shared<Plain>()).get();
      return sevalue_to_native(from, to->data);
    }
    return to->data != nullptr;
  } else {
    return sevalue_to_native(from, &to->data, context);
  }
}
