#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "runtime/media/Bitmap.h"

// Arithmetic on several pixels at once. The compiler turns it into SSE2, NEON or AVX2, and the results are the same on
// all.

// Eight pixels may pass only between functions that are all compiled for AVX2, and only GCC flattens so deeply.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__NO_INLINE__)
#define JSB_HAS_EIGHT_LANES
#include <immintrin.h>
#endif

namespace jsb::draw {

/// A row is read and written in whole vectors, so it needs this much room past its end.
constexpr int kMostLanes = 8;

using FourPixels = std::uint32_t __attribute__((vector_size(16)));
using EightPixels = std::uint32_t __attribute__((vector_size(32)));
using EightHalves = std::uint16_t __attribute__((vector_size(16)));
using SixteenHalves = std::uint16_t __attribute__((vector_size(32)));

template <class Pixels>
constexpr int kLanes = sizeof(Pixels) / sizeof(Pixel);

template <class Pixels>
using HalvesOf = std::conditional_t<kLanes<Pixels> == 4, EightHalves, SixteenHalves>;

/// A test sets it, to compare the two widths.
inline bool keepsToFourLanes = false;

template <class Work>
[[gnu::flatten]] auto inFourLanes(const Work& work) {
  return Work(work).template operator()<FourPixels>();
}

inline bool isZero(FourPixels pixels) {
  using Pair = std::uint64_t __attribute__((vector_size(16)));
  return (Pair(pixels)[0] | Pair(pixels)[1]) == 0;
}

/// These are for the end of a row, which has from one pixel to a vector of them. They touch no memory past it.
inline void loadFirst(int count, const Pixel* from, FourPixels& pixels) {
  pixels = FourPixels{from[0], from[std::min(1, count - 1)], from[std::min(2, count - 1)], from[count - 1]};
}

inline void storeFirst(int count, Pixel* to, const FourPixels& pixels) {
  for (const int lane : {3, 2, 1, 0}) to[std::min(lane, count - 1)] = pixels[lane];
}

#ifdef JSB_HAS_EIGHT_LANES
template <class Work>
[[gnu::flatten, gnu::target("avx2")]] auto inEightLanes(const Work& work) {
  return Work(work).template operator()<EightPixels>();
}

[[gnu::target("avx2")]] inline bool isZero(const EightPixels& pixels) {
  return _mm256_testz_si256(__m256i(pixels), __m256i(pixels)) != 0;
}

[[gnu::target("avx2")]] inline void loadFirst(int count, const Pixel* from, EightPixels& pixels) {
  const auto lanes = __m256i(EightPixels{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<std::uint32_t>(count));
  pixels = EightPixels(_mm256_maskload_epi32(reinterpret_cast<const int*>(from), lanes));
}

[[gnu::target("avx2")]] inline void storeFirst(int count, Pixel* to, const EightPixels& pixels) {
  const auto lanes = __m256i(EightPixels{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<std::uint32_t>(count));
  _mm256_maskstore_epi32(reinterpret_cast<int*>(to), lanes, __m256i(pixels));
}
#endif

/// Calls `work<Pixels>()` with the widest vector that the processor has. It calls a copy, whose captures can stay in
/// registers.
template <class Work>
auto inLanes(const Work& work) {
#ifdef JSB_HAS_EIGHT_LANES
  if (__builtin_cpu_supports("avx2") && !keepsToFourLanes) return inEightLanes(work);
#endif
  return inFourLanes(work);
}

template <class Pixels>
Pixels load(const Pixel* from) {
  Pixels pixels;
  std::memcpy(&pixels, from, sizeof pixels);
  return pixels;
}

template <class Pixels>
void store(Pixel* to, Pixels pixels) {
  std::memcpy(to, &pixels, sizeof pixels);
}

template <class Pixels>
Pixels repeated(std::uint32_t value) {
  const FourPixels four{value, value, value, value};
  if constexpr (kLanes<Pixels> == 4)
    return four;
  else
    return __builtin_shufflevector(four, four, 0, 0, 0, 0, 0, 0, 0, 0);
}

/// 0, 1, 2 and so on.
template <class Pixels>
Pixels laneNumbers() {
  constexpr std::array<Pixel, kMostLanes> kNumbers{0, 1, 2, 3, 4, 5, 6, 7};
  return load<Pixels>(kNumbers.data());
}

/// All the bits of so many lanes.
template <class Pixels>
Pixels firstLanes(int count) {
  return Pixels(laneNumbers<Pixels>() < static_cast<std::uint32_t>(count));
}

template <class Pixels>
Pixels loadFirst(int count, const Pixel* from) {
  Pixels pixels{};
  loadFirst(count, from, pixels);
  return pixels;
}

/// `chosen` has all the bits of a pixel that is to come from `first`.
template <class Pixels>
Pixels select(Pixels chosen, Pixels first, Pixels second) {
  return (first & chosen) | (second & ~chosen);
}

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
