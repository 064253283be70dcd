#pragma once

#include <cstring>

#include "runtime/media/Bitmap.h"

// Arithmetic on four pixels at once. The compiler turns it into SSE2 or NEON, and the results are the same on both.
namespace jsb::draw {

constexpr int kLanes = 4;

using Pixels = std::uint32_t __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(16)));

inline Pixels load(const Pixel* from) {
  Pixels pixels;
  std::memcpy(&pixels, from, sizeof pixels);
  return pixels;
}

inline void store(Pixel* to, Pixels pixels) { std::memcpy(to, &pixels, sizeof pixels); }

inline Pixels repeated(std::uint32_t value) { return Pixels{value, value, value, value}; }

inline bool isZero(Pixels pixels) {
  using Pair = std::uint64_t __attribute__((vector_size(16)));
  return (Pair(pixels)[0] | Pair(pixels)[1]) == 0;
}

/// `chosen` has all the bits of a pixel that is to come from `first`.
inline Pixels select(Pixels chosen, Pixels first, Pixels second) { return (first & chosen) | (second & ~chosen); }

/// Each channel in 16 bits, so that it can be multiplied.
struct Channels {
  Halves redBlue;
  Halves greenAlpha;

  static Channels of(Pixels pixels) { return {Halves(pixels) & 0xFF, Halves(pixels) >> 8}; }
  /// Each pixel's one number, for all four of its channels.
  static Channels spread(Pixels numbers) { return {Halves(numbers | numbers << 16), Halves(numbers | numbers << 16)}; }
  Pixels packed() const { return Pixels(redBlue | greenAlpha << 8); }

  Channels operator+(Channels other) const { return {redBlue + other.redBlue, greenAlpha + other.greenAlpha}; }
  Channels operator*(Channels other) const { return {redBlue * other.redBlue, greenAlpha * other.greenAlpha}; }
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
inline Pixels mix(Pixels from, Pixels to, Pixels share) {
  // The sum fits 16 bits, so it does not matter that its parts wrap around.
  const Halves weight = Channels::spread(share).redBlue;
  const Channels start = Channels::of(from);
  const Channels end = Channels::of(to);
  const Halves redBlue = (Halves(from) << 8 | 128) + (end.redBlue - start.redBlue) * weight;
  const Halves greenAlpha = ((Halves(from) & 0xFF00) | 128) + (end.greenAlpha - start.greenAlpha) * weight;
  return Pixels(redBlue >> 8 | (greenAlpha & 0xFF00));
}

inline Pixels multiply(Pixels first, Pixels second) {
  return (Channels::of(first) * Channels::of(second)).scaled().packed();
}

}  // namespace jsb::draw
