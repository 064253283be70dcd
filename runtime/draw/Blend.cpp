#include "runtime/draw/Blend.h"

#include <algorithm>

#include "runtime/draw/Channels.h"

namespace jsb::draw {
namespace {

template <class Pixels>
Channels<Pixels> alphaOf(Pixels pixels) {
  return Channels<Pixels>::spread(pixels >> 24);
}

template <class Pixels>
Channels<Pixels> weightOf(Factor factor, Pixels source, Pixels target) {
  // The factors come in pairs, of which the second is one minus the first.
  const auto number = static_cast<int>(factor);
  const Pixels pixels = factor < Factor::TargetAlpha ? source : target;
  const bool isAlpha = factor >= Factor::SourceAlpha && factor < Factor::TargetColor;
  const auto weight = factor <= Factor::One ? Channels<Pixels>{}
                      : isAlpha             ? alphaOf(pixels)
                                            : Channels<Pixels>::of(pixels);
  return number % 2 == 0 ? weight : weight.inverse();
}

/// Has `change` make new values for a vector at a time, and writes none past `count`.
template <class Pixels, class Change>
void changeRow(std::uint32_t* row, int count, const Change change) {
  int x = 0;
  for (; x + kLanes<Pixels> <= count; x += kLanes<Pixels>) store(row + x, change(x, load<Pixels>(row + x)));
  if (x < count) storeFirst(count - x, row + x, change(x, loadFirst<Pixels>(count - x, row + x)));
}

/// All the bits of each pixel that the style lets through.
template <class Pixels>
Pixels passing(const Style& style, Pixels source, const std::uint32_t* stencil) {
  const auto isSolidEnough = Pixels(source >> 24 >= style.leastAlpha);
  return isSolidEnough & Pixels((load<Pixels>(stencil) & style.stencil.testedBits) == style.stencil.wantedBits);
}

template <class Pixels>
void blendInLanes(const Style style, const Pixel* source, int count, Pixel* target, std::uint32_t* stencil) {
  using Split = Channels<Pixels>;
  if (style.stencil.marks()) {
    return changeRow<Pixels>(stencil, count, [=](int x, Pixels old) {
      const Pixels marked = (old & ~style.stencil.clearedBits) ^ style.stencil.flippedBits;
      return select(passing(style, load<Pixels>(source + x), stencil + x), marked, old);
    });
  }
  const auto blendWith = [=](const auto blend) {
    if (stencil == nullptr)
      return changeRow<Pixels>(target, count, [=](int x, Pixels old) { return blend(load<Pixels>(source + x), old); });
    changeRow<Pixels>(target, count, [=](int x, Pixels old) {
      const auto upper = load<Pixels>(source + x);
      const Pixels chosen = passing(style, upper, stencil + x);
      return isZero(chosen) ? old : select(chosen, blend(upper, old), old);
    });
  };
  const auto wholeAlpha = HalvesOf<Pixels>(repeated<Pixels>(style.addsWholeAlpha ? 0xFF0000 : 0));
  if (style.replaces()) {
    blendWith([](Pixels upper, Pixels /*lower*/) { return upper; });
  } else if (style.source == Factor::SourceAlpha && style.target == Factor::OneMinusSourceAlpha) {
    blendWith([wholeAlpha](Pixels upper, Pixels lower) {
      if (isZero(~upper & kOpaque)) return upper;
      if (isZero(upper & kOpaque)) return lower;
      const Split alpha = alphaOf(upper);
      const Split weight{alpha.redBlue, alpha.greenAlpha | wholeAlpha};
      return (Split::of(upper) * weight + Split::of(lower) * alpha.inverse()).scaled().packed();
    });
  } else {
    blendWith([wholeAlpha, style](Pixels upper, Pixels lower) {
      Split weight = weightOf(style.source, upper, lower);
      weight.greenAlpha |= wholeAlpha;
      const Split kept = (Split::of(lower) * weightOf(style.target, upper, lower)).scaled();
      return ((Split::of(upper) * weight).scaled() + kept).saturated().packed();
    });
  }
}

}  // namespace

void blendRow(const Style& style, const Pixel* source, int count, Pixel* target, std::uint32_t* stencil) {
  inLanes([&]<class Pixels> { blendInLanes<Pixels>(style, source, count, target, stencil); });
}

bool copyRow(const Pixel* source, int count, Pixel* target) {
  return inLanes([=]<class Pixels> {
    auto common = repeated<Pixels>(kOpaque);
    int x = 0;
    for (; x + kLanes<Pixels> <= count; x += kLanes<Pixels>) {
      common &= load<Pixels>(source + x);
      store(target + x, load<Pixels>(source + x));
    }
    if (x < count) {
      common &= load<Pixels>(source + x) | ~firstLanes<Pixels>(count - x);
      storeFirst(count - x, target + x, load<Pixels>(source + x));
    }
    return isZero(common ^ kOpaque);
  });
}

void makeOpaque(std::vector<Pixel>& pixels) {
  inLanes([row = pixels.data(), count = static_cast<int>(pixels.size())]<class Pixels> {
    changeRow<Pixels>(row, count, [](int /*x*/, Pixels old) { return old | kOpaque; });
  });
}

}  // namespace jsb::draw
