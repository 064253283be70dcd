#include "app/check/Sizes.h"

#include <fnmatch.h>

#include <algorithm>
#include <bit>
#include <filesystem>
#include <set>
#include <unordered_map>

#include "host/Application.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

/// The UUID or the pack that a file of the package is named for, or "".
std::string assetIdIn(std::string_view path) {
  for (const std::string_view folder : {"/import/", "/native/", "/raw-assets/"}) {
    const std::size_t at = path.find(folder);
    const std::string_view rest = at == path.npos ? "" : path.substr(at + folder.size());
    if (rest.find('/') == 2) return std::string(rest.substr(3, rest.find_first_of("./", 3) - 3));
  }
  return "";
}

/// The option MD5 Cache puts five digits before a file's ending, and the engine's chunks have eight of their own.
std::string withoutHashes(std::filesystem::path path) {
  const std::string ending = path.extension();
  std::string stem = path.replace_extension();
  const auto drop = [&stem](const char* pattern, std::size_t length) {
    if (::fnmatch(pattern, stem.c_str(), 0) == 0) stem.resize(stem.size() - length);
  };
  drop("*.[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]", 6);
  drop("src/cocos-js/*-????????", 9);
  return stem + (ending == ".jsc" ? ".js" : ending);
}

std::string endingOf(const std::string& path) {
  const std::string ending = std::filesystem::path(path).extension();
  return ending.empty() ? "(no ending)" : ending;
}

void measureFiles(FileUtils& files, const nlohmann::json& inventory, Sizes& sizes) {
  std::unordered_map<std::string, const nlohmann::json*> assets;
  for (const nlohmann::json& asset : inventory.at("assets")) assets.emplace(asset.at("uuid"), &asset);
  const nlohmann::json& owners = inventory.at("owners");
  std::map<std::array<std::string, 3>, std::uint64_t> rows;
  const auto rowOf = [&](const std::string& file, const nlohmann::json& asset) -> std::uint64_t& {
    const std::string type = asset.at("type");
    return rows[{BuildProfile::bundleFolderOf(file), asset.at("name"), type.empty() ? "cc.Asset" : type}];
  };

  std::vector<std::string> paths;
  files.listFilesRecursively(std::string(paths::kPackageRoot), &paths);
  std::set<std::string> names;
  for (const std::string& path : paths) {
    if (path.ends_with('/')) continue;
    const std::string& name = *names.insert(path.substr(paths::kPackageRoot.size())).first;
    const std::string bundle = BuildProfile::bundleFolderOf(name);
    const auto bytes = static_cast<std::uint64_t>(std::max<std::int64_t>(0, files.getFileSize(path)));
    sizes.packageBytes += bytes;
    sizes.byBundle[bundle] += bytes;
    sizes.byType[endingOf(name)] += bytes;
    const std::string id = assetIdIn(name);
    if (const auto owner = assets.find(owners.value(id, "")); owner != assets.end()) {
      rowOf(name, *owner->second) += bytes;
    } else {
      const bool isPack = !id.empty() && id.find('-') == id.npos && name.find("/import/") != name.npos;
      const std::string plain = withoutHashes(name);
      rows[{bundle, isPack ? "(packs of several assets)" : plain, endingOf(plain)}] += bytes;
    }
  }
  for (const auto& [uuid, asset] : assets) {
    if (const std::string file = asset->at("file"); names.contains(file)) rowOf(file, *asset);
  }
  for (const auto& [key, bytes] : rows) sizes.assets.push_back({key[1], key[0], key[2], bytes});
}

void measureTextures(const nlohmann::json& inventory, const std::vector<ContentFile>& contents, Sizes& sizes) {
  std::unordered_map<std::string_view, const ImageFacts*> images;
  for (const ContentFile& file : contents) {
    if (file.image) images.emplace(file.name, &*file.image);
  }
  for (const nlohmann::json& texture : inventory.at("textures")) {
    const auto found = images.find(texture.at("file").get_ref<const std::string&>());
    if (found == images.end()) continue;
    const TextureFormat& format = found->second->format;
    const std::uint32_t side = texture.at("side");
    const ImageSize size = side > 0 ? ImageSize{side, side} : found->second->size;
    const bool wantsMipmaps = texture.at("hasRoomForMipmaps") || (texture.at("makesMipmaps") && !format.isCompressed());
    const bool hasMipmaps = wantsMipmaps && std::has_single_bit(size.width) && std::has_single_bit(size.height);
    const std::uint32_t levels =
        hasMipmaps ? std::bit_width(std::max(size.width, size.height)) : texture.at("levels").get<std::uint32_t>();
    const std::uint64_t bytes = format.bytesOf(size, levels) * texture.at("faces").get<std::uint64_t>();
    sizes.textures.push_back({texture.at("name"), size, bytes});
    sizes.textureBytes += bytes;
  }
  std::ranges::sort(sizes.textures, [](const TextureSize& a, const TextureSize& b) {
    return std::tie(b.bytes, a.name) < std::tie(a.bytes, b.name);
  });
}

}  // namespace

Sizes measureSizes(Application& application, const nlohmann::json& inventory,
                   const std::vector<ContentFile>& contents) {
  Sizes sizes;
  measureFiles(application.files(), inventory, sizes);
  measureTextures(inventory, contents, sizes);
  if (const Game& game = application.game(); game.folder.empty())
    sizes.packageBytes = std::filesystem::file_size(game.path);
  return sizes;
}

}  // namespace jsb
