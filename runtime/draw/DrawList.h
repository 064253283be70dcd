#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "runtime/media/Bitmap.h"

// All that a picture is made of, as plain data. Scripts supply it, so no number in it is trusted. js/draw/list.d.ts has
// the same shapes.
namespace jsb::draw {

/// The longest side of a picture or a canvas.
constexpr std::uint32_t kMaxSide = 8192;

/// Pixels from the top left; a place on the texture, 0 to 1 from its first pixel; and a colour from 0 to 255.
struct Vertex {
  float x, y, u, v, red, green, blue, alpha;
};

/// OpenGL's blend factors, in its order.
enum class Factor : std::uint8_t {
  Zero,
  One,
  SourceColor,
  OneMinusSourceColor,
  SourceAlpha,
  OneMinusSourceAlpha,
  TargetAlpha,
  OneMinusTargetAlpha,
  TargetColor,
  OneMinusTargetColor,
};

/// Each pixel has 32 stencil bits, which start as zeros.
struct Stencil {
  /// A mesh acts only where `bits & testedBits` is `wantedBits`.
  std::uint32_t testedBits = 0;
  std::uint32_t wantedBits = 0;
  /// A mesh that clears or flips any bit paints no colour. Clearing comes first.
  std::uint32_t clearedBits = 0;
  std::uint32_t flippedBits = 0;

  bool marks() const { return (clearedBits | flippedBits) != 0; }
};

struct Style {
  Factor source = Factor::SourceAlpha;
  Factor target = Factor::OneMinusSourceAlpha;
  /// The source's alpha is added as it is, whatever the factor of its colour.
  bool addsWholeAlpha = false;
  bool isNearest = false;
  bool repeats = false;
  bool isGray = false;
  /// For a stroke with no texture: `u` runs from -1 to 1 across it, and its last pixel on each side fades out.
  bool fadesEdges = false;
  /// A pixel with less alpha is left alone.
  std::uint32_t leastAlpha = 0;
  Stencil stencil = {};

  bool replaces() const { return source == Factor::One && target == Factor::Zero; }
  /// Whether it leaves some of a triangle's pixels as they were.
  bool isSelective() const { return stencil.marks() || stencil.testedBits != 0 || leastAlpha > 0; }
};

struct Box {
  int left = 0;
  int top = 0;
  int right = kMaxSide;
  int bottom = kMaxSide;
};

/// As in OpenGL, a camera sees a point whose z is from -w to w.
struct Depth {
  float z, w;
};

/// What a mesh in space has beyond a flat one. The x and y of each of its vertices are multiplied by w.
struct Solid {
  /// One for each vertex.
  std::vector<Depth> depths;
  /// The depths of the pixels are forgotten whenever this differs from that of the solid before.
  std::uint32_t depthBuffer = 0;
  /// It does not show behind what has written its depth.
  bool testsDepth = true;
  bool writesDepth = true;
  /// Which triangles are left out, by the order of their corners in the picture.
  bool hidesClockwise = false;
  bool hidesAnticlockwise = false;
};

struct Texture;

struct Mesh {
  std::vector<Vertex> vertices;
  /// Three for each triangle. A triangle with an index out of range or a number that is not finite is left out.
  std::vector<std::uint32_t> indices;
  /// Without one, the vertices' colours are drawn alone.
  std::shared_ptr<const Texture> texture = {};
  Style style = {};
  Box viewport = {};
  std::optional<Solid> solid = {};
};

/// It starts as transparent black.
struct DrawList {
  ImageSize size;
  std::vector<Mesh> meshes = {};
  /// A sentence for each thing that the meshes show wrongly, or not at all.
  std::vector<std::string> omissions = {};
};

struct ImageFile {
  std::string name;
  /// Empty for a file that is to be read by its name.
  std::string bytes = {};
};

/// With one, three or four bytes for each pixel.
struct RawPixels {
  ImageSize size;
  std::string bytes;
};

/// A line of text on a canvas, or with no text, a filled rectangle.
struct CanvasStep {
  Pixel color = kOpaque;
  /// For text, its start on the baseline, and the width that it was measured at.
  double x = 0;
  double y = 0;
  double width = 0;
  /// For text, the font's size.
  double height = 0;
  std::u32string text = {};
  /// Empty for a system font.
  std::string fontFile = {};
  double strokeWidth = 0;
  bool isBold = false;
  bool isItalic = false;
  /// For a script whose letters join, stack or run from right to left.
  bool isShaped = false;
};

struct Canvas {
  ImageSize size;
  std::vector<CanvasStep> steps;
};

struct Texture {
  /// Two textures with one key have the same pixels.
  std::string key;
  std::variant<ImageFile, RawPixels, Canvas, DrawList> content;
  /// Its colours are to be multiplied by their alpha.
  bool premultiplies = false;
  /// The red of its lower half is the alpha of its upper half. That is how Creator gives alpha to ETC1 and PVRTC.
  bool hasAlphaBelow = false;
  /// Its alpha is a power of 1.1 that scales its light. That is how Creator keeps a sky of high dynamic range.
  bool hasExponent = false;
};

}  // namespace jsb::draw
