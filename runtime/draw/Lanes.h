#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "runtime/media/Bitmap.h"

// Several pixels at once. The compiler turns work on them into SSE2, NEON or AVX2, and the results are the same on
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

template <class Pixels>
constexpr int kLanes = sizeof(Pixels) / sizeof(Pixel);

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

}  // namespace jsb::draw
