#pragma once

#include "runtime/draw/Lanes.h"

// Arithmetic on the colours of several pixels.
namespace jsb::draw {

using EightHalves = std::uint16_t __attribute__((vector_size(16)));
using SixteenHalves = std::uint16_t __attribute__((vector_size(32)));

template <class Pixels>
using HalvesOf = std::conditional_t<kLanes<Pixels> == 4, EightHalves, SixteenHalves>;

/// Each channel in 16 bits, so that it can be multiplied.
template <class Pixels>
struct Channels {
  using Halves = HalvesOf<Pixels>;

  Halves redBlue;
  Halves greenAlpha;

  static Channels of(Pixels pixels) { return {Halves(pixels) & 0xFF, Halves(pixels) >> 8}; }
  /// Each pixel's one number, for all four of its channels.
  static Channels spread(Pixels numbers) { return {Halves(numbers | numbers << 16), Halves(numbers | numbers << 16)}; }
  Pixels packed() const { return Pixels(redBlue | greenAlpha << 8); }

  Channels operator+(const Channels& other) const { return {redBlue + other.redBlue, greenAlpha + other.greenAlpha}; }
  Channels operator*(const Channels& other) const { return {redBlue * other.redBlue, greenAlpha * other.greenAlpha}; }
  Channels inverse() const { return {redBlue ^ 0xFF, greenAlpha ^ 0xFF}; }

  /// Divides a product of two channels by 255, to the nearest.
  Channels scaled() const {
    const auto divide = [](Halves product) { return (product + 128 + ((product + 128) >> 8)) >> 8; };
    return {divide(redBlue), divide(greenAlpha)};
  }

  /// Brings a sum of two channels back to 255 at most.
  Channels saturated() const { return {(redBlue | -(redBlue >> 8)) & 0xFF, (greenAlpha | -(greenAlpha >> 8)) & 0xFF}; }
};

/// `share` is that of `to` in each pixel, in 256ths.
template <class Pixels>
Pixels mix(Pixels from, Pixels to, Pixels share) {
  using Halves = HalvesOf<Pixels>;
  // The sum fits 16 bits, so it does not matter that its parts wrap around.
  const Halves weight = Channels<Pixels>::spread(share).redBlue;
  const auto start = Channels<Pixels>::of(from);
  const auto end = Channels<Pixels>::of(to);
  const Halves redBlue = (Halves(from) << 8 | 128) + (end.redBlue - start.redBlue) * weight;
  const Halves greenAlpha = ((Halves(from) & 0xFF00) | 128) + (end.greenAlpha - start.greenAlpha) * weight;
  return Pixels(redBlue >> 8 | (greenAlpha & 0xFF00));
}

template <class Pixels>
Pixels multiply(Pixels first, Pixels second) {
  return (Channels<Pixels>::of(first) * Channels<Pixels>::of(second)).scaled().packed();
}

inline Pixel multiply(Pixel first, Pixel second) {
  return multiply(repeated<FourPixels>(first), repeated<FourPixels>(second))[0];
}

}  // namespace jsb::draw
