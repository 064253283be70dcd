#include <jsb/Error.h>

#include <cstdlib>
#include <cstring>

#include "runtime/base/Text.h"
#include "runtime/draw/Painter.h"

using namespace jsb::draw;

namespace {

/// Makes a draw list out of any bytes. When they run out, every number is zero.
class ListMaker {
 public:
  explicit ListMaker(std::string_view bytes) : _bytes(bytes) {}

  DrawList list(int depth = 0) {
    DrawList made{size()};
    for (int meshes = below(5); meshes > 0; --meshes) {
      Mesh& mesh = made.meshes.emplace_back();
      for (int count = below(7); count > 0; --count) {
        mesh.vertices.push_back(
            {number(), number(), number() / 32, number() / 32, number(), number(), number(), number() * 4});
      }
      for (int count = below(10); count > 0; --count)
        mesh.indices.push_back(below(16) > 0 ? below(7) : any<std::uint32_t>());
      mesh.style = {
          static_cast<Factor>(below(10)), static_cast<Factor>(below(10)), flag(), flag(), flag(), flag(), flag(),
          flag() ? below(300) : 0U};
      if (flag()) mesh.style.stencil = {below(4), below(4), below(4), below(4)};
      if (below(4) == 1) mesh.viewport = {any<int>(), any<int>(), any<int>(), any<int>()};
      if (flag()) mesh.texture = texture(depth);
      if (flag()) mesh.solid = solid();
    }
    return made;
  }

 private:
  template <class Number>
  Number any() {
    Number value{};
    _bytes.remove_prefix(_bytes.copy(reinterpret_cast<char*>(&value), sizeof value));
    return value;
  }
  std::uint8_t below(int limit) { return any<std::uint8_t>() % limit; }
  bool flag() { return below(2) == 1; }
  /// Most lie near the picture.
  float number() { return below(8) == 7 ? any<float>() : static_cast<float>(any<std::int16_t>()) / 256; }
  jsb::ImageSize size() { return {below(16) == 15 ? any<std::uint32_t>() : below(70), below(70)}; }

  Solid solid() {
    Solid made{{}, below(3), flag(), flag(), below(4) == 1, below(4) == 1};
    for (int count = below(8); count > 0; --count) made.depths.push_back({number() / 128, 1 + number() / 64});
    return made;
  }

  std::shared_ptr<const Texture> texture(int depth) {
    Texture made{jsb::concat(++_lastKey), RawPixels{size(), std::string(_bytes.substr(0, any<std::uint16_t>()))},
                 flag(), flag(), flag()};
    const int kind = below(5);
    if (kind == 1 && depth < 2) made.content = list(depth + 1);
    if (kind == 2) made.content = ImageFile{"a.png"};
    if (kind == 3) {
      std::u32string text(below(8), 0);
      for (char32_t& letter : text) letter = flag() ? any<char32_t>() : any<char16_t>() % 0x2100;
      made.content = Canvas{size(),
                            {{any<jsb::Pixel>(), number(), number(), number(), number(), text, flag() ? "a.ttf" : "",
                              number(), flag(), flag(), flag()}}};
    }
    return std::make_shared<Texture>(std::move(made));
  }

  std::string_view _bytes;
  int _lastKey = 0;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const DrawList list = ListMaker({reinterpret_cast<const char*>(data), size}).list();
  const ReadFile read = [](const std::string&) { return std::string("no image"); };
  try {
    Painter painter(1 << 16);
    if (painter.paint(list, read).bitmap.size != list.size) std::abort();
  } catch (const jsb::Error&) {
    // A size past the limit is refused.
  }
  return 0;
}
