#include "runtime/draw/Blend.h"

#include <algorithm>

#include "runtime/draw/Lanes.h"

namespace jsb::draw {
namespace {

Channels alphaOf(Pixels pixels) { return Channels::spread(pixels >> 24); }

Channels weightOf(Factor factor, Pixels source, Pixels target) {
  // The factors come in pairs, of which the second is one minus the first.
  const auto number = static_cast<int>(factor);
  const Pixels pixels = factor < Factor::TargetAlpha ? source : target;
  const bool isAlpha = factor >= Factor::SourceAlpha && factor < Factor::TargetColor;
  const Channels weight = factor <= Factor::One ? Channels{} : isAlpha ? alphaOf(pixels) : Channels::of(pixels);
  return number % 2 == 0 ? weight : weight.inverse();
}

/// Has `change` make new values for four places at a time, and writes none past `count`.
template <class Change>
[[gnu::flatten]] void changeRow(std::uint32_t* row, int count, const Change change) {
  int x = 0;
  for (; x + kLanes <= count; x += kLanes) store(row + x, change(x, load(row + x)));
  if (x == count) return;
  const auto at = [&](int lane) -> std::uint32_t& { return row[std::min(x + lane, count - 1)]; };
  const Pixels rest = change(x, Pixels{at(0), at(1), at(2), 0});
  for (const int lane : {2, 1, 0}) at(lane) = rest[lane];
}

/// All the bits of each pixel that the style lets through.
Pixels passing(const Style& style, Pixels source, const std::uint32_t* stencil) {
  const auto isSolidEnough = Pixels(source >> 24 >= style.leastAlpha);
  return isSolidEnough & Pixels((load(stencil) & style.stencil.testedBits) == style.stencil.wantedBits);
}

template <class Blend>
void blendWith(const Style style, const Pixel* source, int count, Pixel* target, const std::uint32_t* stencil,
               const Blend blend) {
  if (stencil == nullptr)
    return changeRow(target, count, [=](int x, Pixels old) { return blend(load(source + x), old); });
  changeRow(target, count, [=](int x, Pixels old) {
    const Pixels chosen = passing(style, load(source + x), stencil + x);
    return isZero(chosen) ? old : select(chosen, blend(load(source + x), old), old);
  });
}

}  // namespace

void blendRow(const Style& style, const Pixel* source, int count, Pixel* target, std::uint32_t* stencil) {
  if (style.stencil.marks()) {
    return changeRow(stencil, count, [=](int x, Pixels old) {
      const Pixels marked = (old & ~style.stencil.clearedBits) ^ style.stencil.flippedBits;
      return select(passing(style, load(source + x), stencil + x), marked, old);
    });
  }
  const Halves wholeAlpha = Halves(repeated(style.addsWholeAlpha ? 0xFF0000 : 0));
  if (style.source == Factor::One && style.target == Factor::Zero) {
    blendWith(style, source, count, target, stencil, [](Pixels upper, Pixels /*lower*/) { return upper; });
  } else if (style.source == Factor::SourceAlpha && style.target == Factor::OneMinusSourceAlpha) {
    blendWith(style, source, count, target, stencil, [wholeAlpha](Pixels upper, Pixels lower) {
      if (isZero(~upper & kOpaque)) return upper;
      if (isZero(upper & kOpaque)) return lower;
      const Channels alpha = alphaOf(upper);
      const Channels weight{alpha.redBlue, alpha.greenAlpha | wholeAlpha};
      return (Channels::of(upper) * weight + Channels::of(lower) * alpha.inverse()).scaled().packed();
    });
  } else {
    blendWith(style, source, count, target, stencil, [wholeAlpha, style](Pixels upper, Pixels lower) {
      Channels weight = weightOf(style.source, upper, lower);
      weight.greenAlpha |= wholeAlpha;
      const Channels kept = (Channels::of(lower) * weightOf(style.target, upper, lower)).scaled();
      return ((Channels::of(upper) * weight).scaled() + kept).saturated().packed();
    });
  }
}

}  // namespace jsb::draw
