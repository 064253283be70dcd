#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace jsb {

/// Nothing unless all of the text is one number that the type can hold.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace jsb
