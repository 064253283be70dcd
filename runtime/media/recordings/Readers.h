#pragma once

#include <cstdint>

#include "runtime/media/Recording.h"

namespace jsb {

/// For a file that has `present` of the bytes or frames that it states.
constexpr Recording::Ending endingOf(std::uint64_t present, std::uint64_t stated) {
  using enum Recording::Ending;
  return present >= stated ? Whole : stated - present > stated / 10 ? Cut : Abrupt;
}

/// MPEG audio, of Layer III or II, from after its tags.
std::optional<Recording> inspectMpeg(std::string_view bytes);

/// It must not be given MPEG audio, whose decoder writes warnings to the standard error stream.
std::optional<double> secondsBySndfile(std::string_view bytes);

}  // namespace jsb
