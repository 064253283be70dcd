#include "bindings/DrawLists.h"

#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include <algorithm>
#include <cstring>

#include "runtime/base/Base64.h"

namespace jsb {
namespace {

/// js/draw/surface.js flattens render textures long before this.
constexpr int kDeepestTexture = 64;

/// Reads an object's fields. One that is missing or is no number counts as zero.
class DrawFields {
 public:
  explicit DrawFields(se::Value value) : _value(std::move(value)) {
    if (!_value.isObject()) throw se::TypeError("a draw list is made of objects");
  }

  se::Value operator[](std::string_view name) const { return _value.toObject()->get(name); }
  bool flag(std::string_view name) const { return (*this)[name].isTruthy(); }
  double number(std::string_view name) const {
    const se::Value value = (*this)[name];
    return value.isNumber() && !std::isnan(value.toNumber()) ? value.toNumber() : 0;
  }
  std::uint32_t whole(std::string_view name, double most = UINT32_MAX) const {
    return static_cast<std::uint32_t>(std::clamp(number(name), 0.0, most));
  }
  std::string text(std::string_view name) const { return flag(name) ? (*this)[name].toStringForce() : ""; }
  std::string bytes(std::string_view name) const {
    return flag(name) ? std::string(sebind::fromValue<Data>((*this)[name]).view()) : "";
  }
  ImageSize size() const { return {whole("width"), whole("height")}; }

  /// The memory of a typed array.
  template <class List>
  List packed(std::string_view name) const {
    const std::string memory = bytes(name);
    List items;
    items.resize(memory.size() / sizeof(typename List::value_type));
    if (!items.empty()) std::memcpy(items.data(), memory.data(), items.size() * sizeof items[0]);
    return items;
  }

  std::vector<DrawFields> list(std::string_view name) const {
    const auto values = sebind::fromValue<se::ValueArray>((*this)[name]);
    return {values.begin(), values.end()};
  }

 private:
  se::Value _value;
};

draw::CanvasStep toCanvasStep(const DrawFields& step) {
  return {step.whole("color"),   step.number("x"),           step.number("y"),
          step.number("width"),  step.number("height"),      step.packed<std::u32string>("text"),
          step.text("fontFile"), step.number("strokeWidth"), step.flag("isBold"),
          step.flag("isItalic"), step.flag("isShaped")};
}

/// One that is missing or unknown counts as Zero.
draw::Factor toFactor(std::string_view name) {
  using enum draw::Factor;
  if (name == "One") return One;
  if (name == "SourceColor") return SourceColor;
  if (name == "OneMinusSourceColor") return OneMinusSourceColor;
  if (name == "SourceAlpha") return SourceAlpha;
  if (name == "OneMinusSourceAlpha") return OneMinusSourceAlpha;
  if (name == "TargetAlpha") return TargetAlpha;
  if (name == "OneMinusTargetAlpha") return OneMinusTargetAlpha;
  if (name == "TargetColor") return TargetColor;
  return name == "OneMinusTargetColor" ? OneMinusTargetColor : Zero;
}

draw::Style toStyle(const DrawFields& style) {
  return {
      toFactor(style.text("source")),
      toFactor(style.text("target")),
      style.flag("addsWholeAlpha"),
      style.flag("isNearest"),
      style.flag("repeats"),
      style.flag("isGray"),
      style.flag("fadesEdges"),
      style.whole("leastAlpha"),
      {style.whole("testedBits"), style.whole("wantedBits"), style.whole("clearedBits"), style.whole("flippedBits")}};
}

draw::Box toBox(const DrawFields& box) {
  const auto edge = [&](const char* name) { return static_cast<int>(box.whole(name, draw::kMaxSide)); };
  return {edge("left"), edge("top"), edge("right"), edge("bottom")};
}

std::optional<draw::Solid> toSolid(const se::Value& value) {
  if (!value.isTruthy()) return std::nullopt;
  const DrawFields solid(value);
  return draw::Solid{solid.packed<std::vector<draw::Depth>>("depths"),
                     solid.whole("depthBuffer"),
                     solid.flag("testsDepth"),
                     solid.flag("writesDepth"),
                     solid.flag("hidesClockwise"),
                     solid.flag("hidesAnticlockwise")};
}

/// Copies each texture once, however many meshes have it.
class DrawListReader {
 public:
  draw::DrawList readList(const DrawFields& fields, int depth) {
    draw::DrawList list{fields.size(), {}, sebind::fromValue<std::vector<std::string>>(fields["omissions"])};
    for (const DrawFields& mesh : fields.list("meshes")) {
      list.meshes.push_back(
          {mesh.packed<std::vector<draw::Vertex>>("vertices"), mesh.packed<std::vector<std::uint32_t>>("indices"),
           mesh.flag("texture") ? readTexture(DrawFields(mesh["texture"]), depth) : nullptr,
           toStyle(DrawFields(mesh["style"])), toBox(DrawFields(mesh["viewport"])), toSolid(mesh["solid"])});
    }
    return list;
  }

 private:
  std::shared_ptr<const draw::Texture> readTexture(const DrawFields& fields, int depth) {
    if (depth > kDeepestTexture) throw se::TypeError("render textures are nested too deeply");
    draw::Texture texture{
        fields.text("key"), {}, fields.flag("premultiplies"), fields.flag("hasAlphaBelow"), fields.flag("hasExponent")};
    if (_textures.contains(texture.key)) return _textures[texture.key];
    if (fields.flag("file")) {
      texture.content = draw::ImageFile{fields.text("file"),
                                        fields.bytes("bytes") + decodeBase64(fields.text("base64")).value_or("")};
    } else if (fields.flag("steps")) {
      draw::Canvas& canvas = texture.content.emplace<draw::Canvas>();
      canvas.size = fields.size();
      std::ranges::transform(fields.list("steps"), std::back_inserter(canvas.steps), toCanvasStep);
    } else if (fields.flag("meshes")) {
      texture.content = readList(fields, depth + 1);
    } else {
      texture.content = draw::RawPixels{fields.size(), fields.bytes("bytes")};
    }
    const auto shared = std::make_shared<draw::Texture>(std::move(texture));
    return _textures[shared->key] = shared;
  }

  std::map<std::string, std::shared_ptr<const draw::Texture>> _textures;
};

}  // namespace

draw::DrawList toDrawList(const se::Value& list) { return DrawListReader().readList(DrawFields(list), 0); }

}  // namespace jsb
