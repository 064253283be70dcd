#pragma once

#include "runtime/draw/Lanes.h"
#include "runtime/draw/Triangle.h"

namespace jsb::draw {

/// A ramp in 256ths, a vector at a time. It is exact where the ramp is from 0 up to 2 to the 24th.
template <class Pixels>
class Steps {
 public:
  explicit Steps(Ramp ramp)
      : _high(highOf(ramp.start) + laneNumbers<Pixels>() * highOf(ramp.step)),
        _low(lowOf(ramp.start) + laneNumbers<Pixels>() * lowOf(ramp.step)),
        _highStep(highOf(ramp.step) * kLanes<Pixels>),
        _lowStep(lowOf(ramp.step) * kLanes<Pixels>) {}

  Pixels next() {
    const Pixels now = _high + (_low >> kLowBits);
    _high += _highStep;
    _low += _lowStep;
    return now;
  }

 private:
  /// These are summed apart, and the longest row cannot overflow them.
  static constexpr int kLowBits = Ramp::kFractionBits - 8;

  static std::uint32_t highOf(std::int64_t value) { return static_cast<std::uint32_t>(value >> kLowBits); }
  static std::uint32_t lowOf(std::int64_t value) { return value & ((1 << kLowBits) - 1); }

  Pixels _high;
  Pixels _low;
  std::uint32_t _highStep;
  std::uint32_t _lowStep;
};

}  // namespace jsb::draw
