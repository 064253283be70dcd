#pragma once

#include <list>
#include <unordered_map>

#include "runtime/draw/CanvasPainter.h"

namespace jsb::draw {

struct Picture {
  Bitmap bitmap;
  /// A sentence for each thing that is shown wrongly or not at all, each once.
  std::vector<std::string> omissions = {};

  void warnOfOmissions() const;
};

/// The most that decoded textures take up between pictures.
constexpr std::size_t kTextureCacheBytes = std::size_t{256} << 20;

/// Turns draw lists into pixels. It decodes a texture when a picture first needs it, and keeps those that were used
/// last.
class Painter {
 public:
  /// The textures of one picture may take up this many times the cache's size. Any more are drawn as placeholders.
  static constexpr std::size_t kCachesInPicture = 4;

  explicit Painter(std::size_t cacheBytes = kTextureCacheBytes) : _cacheLimit(cacheBytes) {}

  /// A texture that cannot be had becomes a placeholder and an omission. Throws a jsb::Error if the list's size is
  /// empty or past the limit.
  Picture paint(const DrawList& list, const ReadFile& read);
  /// The same, as a screen shows it: with no transparency.
  Picture paintScreen(const DrawList& list, const ReadFile& read);

  std::size_t cachedBytes() const { return _cachedBytes; }

 private:
  using Shared = std::shared_ptr<const Picture>;
  /// By key.
  using Textures = std::unordered_map<std::string_view, Shared>;
  struct Request {
    const ReadFile& read;
    std::size_t bytesLeft;
  };

  Picture paint(const DrawList& list, Request& request);
  Textures gatherTextures(const DrawList& list, Request& request);
  /// Does what only this thread may do, and returns the rest of the work.
  std::function<Picture()> begin(const Texture& texture, Request& request);
  Shared recall(const std::string& key);
  void remember(const std::string& key, const Shared& picture);

  CanvasPainter _canvases;
  /// The one used last comes first.
  std::list<std::pair<std::string, Shared>> _cache;
  std::unordered_map<std::string_view, decltype(_cache)::iterator> _places;
  std::size_t _cachedBytes = 0;
  std::size_t _cacheLimit;
};

}  // namespace jsb::draw
