#pragma once

#include <jsb/sebind/Converter.h>

namespace jsb {

/// As a parameter's type: a string that is moved out of the call's arguments, since it may be long. The function must
/// have no other overload, which would find the argument empty.
struct TakenText : std::string {};

}  // namespace jsb

template <>
struct sebind::Converter<jsb::TakenText> {
  static jsb::TakenText from(const se::Value& value) {
    return {value.isString() ? std::move(const_cast<se::Value&>(value)).takeString() : value.toStringForce()};
  }
};
