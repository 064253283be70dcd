#pragma once

#include <jsb/Data.h>
#include <jsb/Value.h>
#include <jsb/sebind.h>

// How bytes and property-list values cross between C++ and scripts.

namespace jsb {

/// An ArrayBuffer that owns the bytes, with no copy.
se::Value toArrayBuffer(Data data);

/// A script's array, passed for a method to fill.
struct ArrayToFill {
  se::Value array;
};

}  // namespace jsb

namespace sebind {

/// From any typed array or an ArrayBuffer. To a Uint8Array or, as in Creator 2, null if there are no bytes.
template <>
struct Converter<jsb::Data> {
  static jsb::Data from(const se::Value& value);
  static se::Value to(jsb::Data data);
};

/// Numbers become reals, as in Creator. A value that holds itself, or is past a limit, throws.
template <>
struct Converter<jsb::ValueMap> {
  static jsb::ValueMap from(const se::Value& value);
  static se::Value to(const jsb::ValueMap& map);
};

template <>
struct Converter<jsb::ValueVector> {
  static jsb::ValueVector from(const se::Value& value);
  static se::Value to(const jsb::ValueVector& vector);
};

template <>
struct Converter<jsb::ArrayToFill> {
  static jsb::ArrayToFill from(const se::Value& value) {
    detail::arrayLength(value);
    return {value};
  }
};

}  // namespace sebind
