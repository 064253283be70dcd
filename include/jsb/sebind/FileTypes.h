#pragma once

#include <jsb/Data.h>
#include <jsb/Value.h>
#include <jsb/sebind/Converter.h>

// How bytes and property-list values cross between C++ and scripts.

namespace sebind {

/// From any typed array or an ArrayBuffer. To a Uint8Array or, as in Creator 2, null if there are no bytes.
template <>
struct Converter<jsb::Data> {
  static jsb::Data from(const se::Value& value);
  static se::Value to(jsb::Data data);
  /// The bytes are adopted with no copy, here and in `to`.
  static se::Value toArrayBuffer(jsb::Data data);
};

/// Numbers become reals, as in Creator. A value that holds itself, or is past a limit, throws.
template <>
struct Converter<jsb::Value> {
  static jsb::Value from(const se::Value& value);
  static se::Value to(const jsb::Value& value);
};

template <>
struct Converter<jsb::ValueMap> {
  static jsb::ValueMap from(const se::Value& value);
  static se::Value to(const jsb::ValueMap& map);
};

/// A key that is no whole number is left out, as in Creator.
template <>
struct Converter<jsb::ValueMapIntKey> {
  static jsb::ValueMapIntKey from(const se::Value& value);
  static se::Value to(const jsb::ValueMapIntKey& map);
};

template <>
struct Converter<jsb::ValueVector> {
  static jsb::ValueVector from(const se::Value& value);
  static se::Value to(const jsb::ValueVector& vector);
};

}  // namespace sebind
