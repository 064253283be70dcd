#pragma once

// Cocos' small value types, as far as bindings need them: their fields, and how they cross to scripts.

#include <jsb/cocos/Macros.h>
#include <jsb/sebind/Converter.h>

namespace JSB_COCOS_NAMESPACE {

struct Vec2 {
  constexpr Vec2() = default;
  constexpr Vec2(float givenX, float givenY) : x(givenX), y(givenY) {}
  void set(float givenX, float givenY) { *this = {givenX, givenY}; }
  float length() const { return std::hypot(x, y); }
  Vec2 operator+(const Vec2& other) const { return {x + other.x, y + other.y}; }
  Vec2 operator-(const Vec2& other) const { return {x - other.x, y - other.y}; }
  Vec2 operator*(float scale) const { return {x * scale, y * scale}; }
  bool operator==(const Vec2&) const = default;
  static const Vec2 ZERO;
  float x = 0, y = 0;
};

struct Vec3 {
  constexpr Vec3() = default;
  constexpr Vec3(float givenX, float givenY, float givenZ) : x(givenX), y(givenY), z(givenZ) {}
  void set(float givenX, float givenY, float givenZ) { *this = {givenX, givenY, givenZ}; }
  float length() const { return std::hypot(x, y, z); }
  Vec3 operator+(const Vec3& other) const { return {x + other.x, y + other.y, z + other.z}; }
  Vec3 operator-(const Vec3& other) const { return {x - other.x, y - other.y, z - other.z}; }
  Vec3 operator*(float scale) const { return {x * scale, y * scale, z * scale}; }
  bool operator==(const Vec3&) const = default;
  static const Vec3 ZERO;
  float x = 0, y = 0, z = 0;
};

struct Vec4 {
  constexpr Vec4() = default;
  constexpr Vec4(float givenX, float givenY, float givenZ, float givenW) : x(givenX), y(givenY), z(givenZ), w(givenW) {}
  bool operator==(const Vec4&) const = default;
  static const Vec4 ZERO;
  float x = 0, y = 0, z = 0, w = 0;
};

struct Quaternion {
  constexpr Quaternion() = default;
  constexpr Quaternion(float givenX, float givenY, float givenZ, float givenW)
      : x(givenX), y(givenY), z(givenZ), w(givenW) {}
  bool operator==(const Quaternion&) const = default;
  float x = 0, y = 0, z = 0, w = 1;
};

struct Size {
  constexpr Size() = default;
  constexpr Size(float givenWidth, float givenHeight) : width(givenWidth), height(givenHeight) {}
  bool operator==(const Size&) const = default;
  static const Size ZERO;
  float width = 0, height = 0;
};

struct Rect {
  constexpr Rect() = default;
  bool operator==(const Rect&) const = default;
  static const Rect ZERO;
#if JSB_COCOS == 3
  constexpr Rect(float left, float bottom, float givenWidth, float givenHeight)
      : x(left), y(bottom), width(givenWidth), height(givenHeight) {}
  float x = 0, y = 0, width = 0, height = 0;
#else
  constexpr Rect(float left, float bottom, float width, float height) : origin(left, bottom), size(width, height) {}
  Vec2 origin;
  Size size;
#endif
};

struct Mat4 {
  static const Mat4 IDENTITY;
  /// Column by column.
  float m[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
};

template <class Channel>
struct Color3 {
  constexpr Color3() = default;
  constexpr Color3(Channel red, Channel green, Channel blue) : r(red), g(green), b(blue) {}
  bool operator==(const Color3&) const = default;
  Channel r = 0, g = 0, b = 0;
};

template <class Channel>
struct Color4 {
  constexpr Color4() = default;
  constexpr Color4(Channel red, Channel green, Channel blue, Channel alpha) : r(red), g(green), b(blue), a(alpha) {}
  bool operator==(const Color4&) const = default;
  Channel r = 0, g = 0, b = 0, a = 0;
};

using Point = Vec2;
using Color3B = Color3<std::uint8_t>;
using Color3F = Color3<float>;
using Color4B = Color4<std::uint8_t>;
using Color4F = Color4<float>;
using Color = Color4B;

inline constexpr Vec2 Vec2::ZERO{};
inline constexpr Vec3 Vec3::ZERO{};
inline constexpr Vec4 Vec4::ZERO{};
inline constexpr Size Size::ZERO{};
inline constexpr Rect Rect::ZERO{};
inline constexpr Mat4 Mat4::IDENTITY{};

/// Calls `visit(name, field)` for each field that scripts see.
void forEachField(Vec2& v, auto visit) { visit("x", v.x), visit("y", v.y); }
void forEachField(Vec3& v, auto visit) { visit("x", v.x), visit("y", v.y), visit("z", v.z); }
void forEachField(Vec4& v, auto visit) { visit("x", v.x), visit("y", v.y), visit("z", v.z), visit("w", v.w); }
void forEachField(Quaternion& q, auto visit) { visit("x", q.x), visit("y", q.y), visit("z", q.z), visit("w", q.w); }
void forEachField(Size& size, auto visit) { visit("width", size.width), visit("height", size.height); }
void forEachField(Rect& rect, auto visit) {
#if JSB_COCOS == 3
  visit("x", rect.x), visit("y", rect.y), visit("width", rect.width), visit("height", rect.height);
#else
  forEachField(rect.origin, visit), forEachField(rect.size, visit);
#endif
}
template <class Channel>
void forEachField(Color3<Channel>& c, auto visit) {
  visit("r", c.r), visit("g", c.g), visit("b", c.b);
}
template <class Channel>
void forEachField(Color4<Channel>& c, auto visit) {
  visit("r", c.r), visit("g", c.g), visit("b", c.b), visit("a", c.a);
}

}  // namespace JSB_COCOS_NAMESPACE

namespace sebind {
namespace detail {

template <class T>
bool readNumberField(const se::Value& object, const std::string& name, T& field) {
  const se::Value number = object.isObject() ? object.toObject()->get(name) : se::Value();
  if (number.isNumber()) field = fromValue<T>(number);
  return number.isNumber();
}

/// An object with a number for each field.
template <class T>
struct FieldsConverter {
  static T from(const se::Value& value) {
    T native;
    forEachField(native, [&](const std::string& name, auto& field) {
      if (!readNumberField(value, name, field)) throw Mismatch("an object with the number " + name, value);
    });
    return native;
  }
  static se::Value to(T native) {
    se::Value object = makeObject();
    forEachField(native, [&](const char* name, auto field) { object.toObject()->setProperty(name, se::Value(field)); });
    return object;
  }
  static bool accepts(const se::Value& value) { return value.isObject(); }
};

}  // namespace detail

#define JSB_CONVERT_BY_FIELDS(Type) \
  template <>                       \
  struct Converter<JSB_COCOS_NAMESPACE::Type> : detail::FieldsConverter<JSB_COCOS_NAMESPACE::Type> {}

JSB_CONVERT_BY_FIELDS(Vec2);
JSB_CONVERT_BY_FIELDS(Vec3);
JSB_CONVERT_BY_FIELDS(Vec4);
JSB_CONVERT_BY_FIELDS(Quaternion);
JSB_CONVERT_BY_FIELDS(Size);
JSB_CONVERT_BY_FIELDS(Rect);
JSB_CONVERT_BY_FIELDS(Color3B);
JSB_CONVERT_BY_FIELDS(Color3F);
JSB_CONVERT_BY_FIELDS(Color4B);
JSB_CONVERT_BY_FIELDS(Color4F);

#undef JSB_CONVERT_BY_FIELDS

/// From a list of 16 numbers, or an object with `m00` to `m15`. Creator 2 gives back the first, and 3 the second.
template <>
struct Converter<JSB_COCOS_NAMESPACE::Mat4> {
  static JSB_COCOS_NAMESPACE::Mat4 from(const se::Value& value) {
    JSB_COCOS_NAMESPACE::Mat4 matrix;
    const bool isList = detail::isList(value, true);
    for (std::size_t i = 0; i < std::size(matrix.m); ++i) {
      if (!detail::readNumberField(value, isList ? std::to_string(i) : nameOf(i), matrix.m[i]))
        throw Mismatch("a matrix of 16 numbers", value);
    }
    return matrix;
  }
  static se::Value to(const JSB_COCOS_NAMESPACE::Mat4& matrix) {
#if JSB_COCOS == 3
    se::Value object = makeObject();
    for (std::size_t i = 0; i < std::size(matrix.m); ++i)
      object.toObject()->setProperty(nameOf(i), se::Value(matrix.m[i]));
    return object;
#else
    return toValue(std::vector(std::begin(matrix.m), std::end(matrix.m)));
#endif
  }

 private:
  static std::string nameOf(std::size_t index) { return (index < 10 ? "m0" : "m") + std::to_string(index); }
};

}  // namespace sebind
