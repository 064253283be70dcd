#pragma once

// What the templates of Signature.h leave for the engine. Bindings do not use it.

#include <jsb/se/State.h>

#include <memory>
#include <span>
#include <string>
#include <typeinfo>

namespace sebind::detail {

/// Hands out a call's arguments in order, and remembers how far it got for the error message.
struct Cursor {
  se::State& state;
  std::size_t taken = 0;  ///< 0 while `this` is converted.
  bool isConverting = true;

  const se::Value& next() { return taken++ < state.args().size() ? state.args()[taken - 1] : se::Value::Undefined; }
};

/// The types that the short way into a function deals in.
enum class ScalarType : char { Nothing, Boolean, Real, Signed, Unsigned, Text };

/// A result of such a type. All but a real and a text are in `bits`.
struct Scalar {
  double real = 0;
  std::uint64_t bits = 0;
};

struct TextOrScalar {
  std::string text = {};
  Scalar scalar = {};
};

/// How optimised code calls a sebind::fast function.
struct FastEntry {
  /// A C function that takes the receiver, the parameters and V8's options, and hands them to callFast().
  const void* address;
  std::span<const ScalarType> parameters;
};

Scalar callFast(void* receiver, const double* numbers, void* options) noexcept;

/// One C++ function, and the ways to call it. Each of those gets `function` first.
struct Overload {
  static constexpr std::size_t kMostNumbers = 16;

  bool takes(std::size_t count) const { return fewest <= count && count <= most; }

  std::size_t fewest;
  std::size_t most;
  std::shared_ptr<void> function;
  bool (*call)(void* function, Cursor& cursor);
  /// False if converting the arguments would surely throw. It may be null.
  bool (*mayAccept)(Cursor& cursor) = nullptr;
  /// Null unless the parameters and the result are numbers or booleans. `self` points to the `receiver`, if any.
  Scalar (*callWithNumbers)(void* function, void* self, const double* numbers) = nullptr;
  ScalarType result = ScalarType::Nothing;
  const std::type_info* receiver = nullptr;
  const FastEntry* fast = nullptr;
  /// Null unless the one parameter is text, and the result is text, a number or a boolean. It may move from `text`.
  TextOrScalar (*callWithText)(void* function, void* self, std::string& text) = nullptr;
};

/// Calls the first overload that takes the arguments. Otherwise it throws a TypeError that names `name`.
se::NativeFunction dispatch(std::string name, std::vector<Overload> overloads);

Overload raw(se::NativeFunction function);

/// If the call's result borrows its native object, it keeps `this` and the arguments alive: one of them may hold it.
void keepOwnersOfResult(se::State& state);
void keepOwners(const se::Value& borrowed, se::Object* self, const se::ValueArray& arguments);

}  // namespace sebind::detail
