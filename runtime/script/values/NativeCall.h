#pragma once

// The boundary at which scripts call native code, and C++ exceptions become JS ones.

#include <bit>

#include "runtime/script/engine/V8Runtime.h"

namespace se {

/// A small integer needs no call into V8.
inline void returnNumber(double number, v8::ReturnValue<v8::Value> result) {
  // Converting the number there and back would take a fifth of a whole call. Minus zero is no integer.
  const auto bits = std::bit_cast<std::uint64_t>(number);
  const std::uint64_t exponent = (bits >> 52 & 0x7FF) - 1023;
  const bool isInteger = bits == 0 || (exponent < 30 && bits << (12 + exponent) == 0);
  isInteger ? result.Set(static_cast<std::int32_t>(number)) : result.Set(number);
}

/// Marks native code as running on a script's behalf, and keeps the objects that it makes from the collector.
class NativeCall {
 public:
  explicit NativeCall(V8Runtime& runtime) : _runtime(runtime), _outer(std::exchange(runtime.nativeCall, this)) {}
  ~NativeCall() {
    _runtime.nativeCall = _outer;
    if (_firstPin != kNoPin) _runtime.wrappers.unpin(_firstPin);
  }
  NativeCall(const NativeCall&) = delete;
  NativeCall& operator=(const NativeCall&) = delete;

  /// The pins from this one on end with the call.
  void notePin(std::size_t index) { _firstPin = std::min(_firstPin, index); }
  void throwOnReturn(const std::string& message) { _error = std::make_unique<std::string>(message); }

  /// Gives the script the value, which may be moved from.
  void finish(Value& value, v8::ReturnValue<v8::Value> result) {
    throwIfAsked();
    value.isNumber() ? returnNumber(value.toNumber(), result) : finishWithOther(value, result);
  }
  void throwIfAsked() const {
    if (_error) throwError();
  }

  /// From a catch clause: gives the script what was caught. A Mismatch gets the name of its sebind function.
  [[gnu::noinline]] void fail(const std::string* sebindName = nullptr);

 private:
  static constexpr std::size_t kNoPin = SIZE_MAX;

  [[noreturn, gnu::noinline]] void throwError() const;
  [[gnu::noinline]] void finishWithOther(Value& value, v8::ReturnValue<v8::Value> result);

  V8Runtime& _runtime;
  NativeCall* _outer;
  std::size_t _firstPin = kNoPin;
  std::unique_ptr<std::string> _error;
};

}  // namespace se
