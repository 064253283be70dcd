#include "runtime/draw/Painter.h"

#include <jsb/Error.h>
#include <jsb/Log.h>

#include <cmath>
#include <unordered_set>
#include <utility>

#include "runtime/base/Attempt.h"
#include "runtime/base/Parallel.h"
#include "runtime/base/Text.h"
#include "runtime/draw/Blend.h"
#include "runtime/draw/Channels.h"
#include "runtime/draw/Rasterizer.h"
#include "runtime/media/ImageDecoder.h"

namespace jsb::draw {
namespace {

/// What an entry of the cache is taken to cost beyond its pixels, so that tiny ones are bounded too.
constexpr std::size_t kEntryBytes = 1024;

/// A checkerboard of magenta and grey.
Picture placeholderFor(const std::string& cause) {
  Bitmap board({128, 128});
  for (std::size_t at = 0; at < board.pixels.size(); ++at) {
    board.pixels[at] = (at / 4 + at / 512) % 2 == 0 ? pixelOf(255, 0, 255, 255) : pixelOf(96, 96, 96, 255);
  }
  return {std::move(board), {cause + ", so a placeholder stands in"}};
}

void checkSize(std::string_view what, ImageSize size) {
  if (std::min(size.width, size.height) > 0 && std::max(size.width, size.height) <= kMaxSide) return;
  throw Error(concat(what, " is ", size.width, " by ", size.height, ", where each side must be from 1 to ", kMaxSide));
}

void charge(std::size_t& bytesLeft, std::string_view what, ImageSize size) {
  const std::size_t bytes = std::size_t{size.width} * size.height * sizeof(Pixel);
  if (bytes > bytesLeft) throw Error(concat(what, " is past the limit on the textures of one picture"));
  bytesLeft -= bytes;
}

/// One byte for each pixel is the alpha of white.
Bitmap unpack(const RawPixels& raw) {
  Bitmap bitmap(raw.size);
  const std::size_t depth = std::min<std::size_t>(raw.bytes.size() / bitmap.pixels.size(), 4);
  if (depth % 2 == 0 && depth != 4)
    throw Error("a texture that a script has filled is in a format that jsb cannot read");
  const auto* byte = reinterpret_cast<const std::uint8_t*>(raw.bytes.data());
  for (Pixel& pixel : bitmap.pixels) {
    pixel =
        depth == 1 ? pixelOf(255, 255, 255, byte[0]) : pixelOf(byte[0], byte[1], byte[2], depth == 4 ? byte[3] : 255);
    byte += depth;
  }
  return bitmap;
}

void premultiply(Bitmap& bitmap) {
  for (Pixel& pixel : bitmap.pixels) pixel = multiply(pixel, (pixel >> 24) * 0x010101 | kOpaque);
}

/// The lower half gets the last row's, as a sampler gives past the edge, since a sprite's own edge blends with it.
void takeAlphaFromBelow(Bitmap& bitmap) {
  const auto [width, height] = bitmap.size;
  for (std::uint32_t y = 0; y < height; ++y) {
    const Pixel* below = bitmap.row(std::min(y + height / 2, height - 1));
    for (std::uint32_t x = 0; x < width; ++x) bitmap.row(y)[x] = (bitmap.row(y)[x] & ~kOpaque) | below[x] << 24;
  }
}

/// Creator takes the square root of light to be its colour.
void applyExponents(Bitmap& bitmap) {
  std::array<float, 256> scales{};
  scales[128] = 255;
  for (int step = 1; step <= 128; ++step) scales[128 - step] = scales[129 - step] / 1.1F;
  for (int step = 129; step < 256; ++step) scales[step] = scales[step - 1] * 1.1F;
  for (Pixel& pixel : bitmap.pixels) {
    const auto channel = [&](int shift) {
      const float light = static_cast<float>(pixel >> shift & 0xFF) * scales[pixel >> 24];
      return static_cast<std::uint32_t>(std::min(std::sqrt(light), 255.0F));
    };
    pixel = pixelOf(channel(0), channel(8), channel(16), 255);
  }
}

}  // namespace

Picture Painter::paint(const DrawList& list, const ReadFile& read) {
  checkSize("the picture", list.size);
  Request request{read, kCachesInPicture * _cacheLimit};
  return paint(list, request);
}

Picture Painter::paintScreen(const DrawList& list, const ReadFile& read) {
  Picture picture = paint(list, read);
  makeOpaque(picture.bitmap.pixels);
  return picture;
}

Picture Painter::paint(const DrawList& list, Request& request) {
  const Textures textures = gatherTextures(list, request);
  Picture picture{Bitmap(list.size)};
  std::unordered_set<std::string_view> known;
  const auto note = [&](const std::vector<std::string>& omissions) {
    for (const std::string& omission : omissions) {
      if (known.insert(omission).second) picture.omissions.push_back(omission);
    }
  };
  note(list.omissions);
  std::vector<const Bitmap*> bitmaps;
  for (const Mesh& mesh : list.meshes) {
    const Picture* texture = mesh.texture ? textures.at(mesh.texture->key).get() : nullptr;
    bitmaps.push_back(texture != nullptr ? &texture->bitmap : nullptr);
    if (texture != nullptr) note(texture->omissions);
  }
  rasterize(list.meshes, bitmaps, picture.bitmap);
  return picture;
}

Painter::Textures Painter::gatherTextures(const DrawList& list, Request& request) {
  struct Pending {
    const Texture* texture;
    std::function<Picture()> finish = {};
    std::optional<std::string> failure = {};
    Picture picture = {};
  };
  Textures textures;
  std::vector<Pending> pending;
  for (const Mesh& mesh : list.meshes) {
    if (!mesh.texture || textures.contains(mesh.texture->key)) continue;
    Pending next{mesh.texture.get()};
    const Shared& known = textures[mesh.texture->key] = recall(mesh.texture->key);
    next.failure = failureOf([&] {
      if (known) return charge(request.bytesLeft, "a texture", known->bitmap.size);
      next.finish = begin(*mesh.texture, request);
    });
    if (!known || next.failure) pending.push_back(std::move(next));
  }

  shareAmongCores(pending.size(), [&pending](const auto& next) {
    for (std::size_t index = next(); index < pending.size(); index = next()) {
      Pending& each = pending[index];
      if (!each.failure) each.failure = failureOf([&] { each.picture = std::exchange(each.finish, {})(); });
      if (each.texture->premultiplies) premultiply(each.picture.bitmap);
      if (each.texture->hasAlphaBelow) takeAlphaFromBelow(each.picture.bitmap);
      if (each.texture->hasExponent) applyExponents(each.picture.bitmap);
    }
  });
  for (Pending& each : pending) {
    const auto picture =
        std::make_shared<Picture>(each.failure ? placeholderFor(*each.failure) : std::move(each.picture));
    textures[each.texture->key] = picture;
    if (!each.failure) remember(each.texture->key, picture);
  }
  return textures;
}

std::function<Picture()> Painter::begin(const Texture& texture, Request& request) {
  if (const auto* file = std::get_if<ImageFile>(&texture.content)) {
    std::string bytes = file->bytes.empty() ? request.read(file->name) : file->bytes;
    charge(request.bytesLeft, file->name, inspectImage(file->name, bytes).size);
    return [file, bytes = std::move(bytes)] { return Picture{decodeImage(file->name, bytes)}; };
  }
  const auto admit = [&](const char* what, ImageSize size) {
    checkSize(what, size);
    charge(request.bytesLeft, what, size);
  };
  if (const auto* raw = std::get_if<RawPixels>(&texture.content)) {
    admit("a texture", raw->size);
    return [raw] { return Picture{unpack(*raw)}; };
  }
  Picture picture;
  if (const auto* canvas = std::get_if<Canvas>(&texture.content)) {
    admit("a label's canvas", canvas->size);
    picture.bitmap = _canvases.paint(*canvas, request.read, picture.omissions);
  } else {
    admit("a render texture", std::get<DrawList>(texture.content).size);
    picture = paint(std::get<DrawList>(texture.content), request);
  }
  return [picture = std::move(picture)]() mutable { return std::move(picture); };
}

Painter::Shared Painter::recall(const std::string& key) {
  const auto place = _places.find(key);
  if (place == _places.end()) return nullptr;
  _cache.splice(_cache.begin(), _cache, place->second);
  return place->second->second;
}

void Painter::remember(const std::string& key, const Shared& picture) {
  if (recall(key)) return;
  _cache.emplace_front(key, picture);
  _places[_cache.front().first] = _cache.begin();
  _cachedBytes += picture->bitmap.bytes().size() + kEntryBytes;
  while (_cachedBytes > _cacheLimit) {
    _cachedBytes -= _cache.back().second->bitmap.bytes().size() + kEntryBytes;
    _places.erase(_cache.back().first);
    _cache.pop_back();
  }
}

void Picture::warnOfOmissions() const {
  for (const std::string& omission : omissions) logWarning("in the screenshot, " + omission);
}

}  // namespace jsb::draw
