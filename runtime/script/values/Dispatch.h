#pragma once

#include <jsb/sebind/Converter.h>
#include <jsb/sebind/Overload.h>

namespace sebind::detail {

/// What sebind's dispatch() puts in a NativeFunction. The engine looks for it there, to find shorter ways in.
struct Dispatch {
  bool operator()(se::State& state) const;

  std::string name;
  std::vector<Overload> overloads;
};

/// The message for a Mismatch that a function threw itself, after its arguments were converted.
std::string describeLateMismatch(const std::string& name, const Mismatch& mismatch);

}  // namespace sebind::detail
