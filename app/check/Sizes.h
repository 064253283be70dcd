#pragma once

#include <nlohmann/json.hpp>

#include "app/check/ContentCheck.h"

namespace jsb {

/// An asset with all of its files, or a file that belongs to no asset. The first three fields tell it from every other,
/// and stay the same from build to build.
struct AssetSize {
  /// The asset's path in the project. Where the build has none, its name and the start of its UUID, or else its UUID.
  /// For another file, its path with no hash.
  std::string name;
  /// As BuildProfile::bundleFolderOf gives it.
  std::string bundle;
  /// The asset's class, such as "cc.Prefab", or else the file's ending.
  std::string type;
  /// A pack of several assets counts for its scene or its prefab, so the others in it may have none.
  std::uint64_t bytes = 0;
};

struct TextureSize {
  std::string name;
  ImageSize size;
  /// On the GPU, with its mipmaps and its faces.
  std::uint64_t bytes = 0;
};

/// What a package weighs. Files count as they are once unpacked.
struct Sizes {
  using BytesByName = std::map<std::string, std::uint64_t>;

  /// The archive as it is shipped, or else all of the folder's files.
  std::uint64_t packageBytes = 0;
  /// All of `textures`.
  std::uint64_t textureBytes = 0;
  BytesByName byBundle;
  /// By the files' endings.
  BytesByName byType;
  /// By bundle, name and type. Each of the game's files counts for just one.
  std::vector<AssetSize> assets;
  /// The largest first.
  std::vector<TextureSize> textures;
};

class Application;

/// `inventory` is what js/creator/assets/inventory.js gives, and `contents` have been checked.
Sizes measureSizes(Application& application, const nlohmann::json& inventory, const std::vector<ContentFile>& contents);

}  // namespace jsb
