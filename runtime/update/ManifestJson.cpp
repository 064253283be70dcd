// Reads and writes manifests: the one place in this folder that knows JSON.

#include "runtime/update/ManifestJson.h"
#include "runtime/base/Attempt.h"

#include <jsb/Error.h>

#include <nlohmann/json.hpp>

#include "runtime/base/Text.h"
#include "runtime/files/Path.h"

namespace jsb {
namespace {

using Json = nlohmann::json;

/// Fills a Manifest as the text is parsed, so that no tree of the document is built.
class ManifestReader final : public nlohmann::json_sax<Json> {
 public:
  ManifestReader(Manifest& manifest, const std::string& origin) : _manifest(manifest), _origin(origin) {}

  bool start_object(size_t /*count*/) override {
    if (_levels.empty()) {
      _manifest.loaded = true;
    } else if (isIn("assets", 1)) {
      _manifest.listsAssets = true;
    } else if (isIn("assets", 2) && !_levels[1].isArray) {
      const std::string& name = _levels[1].key;
      // Generators list names in order, for which the hint saves the search.
      _asset = &_manifest.assets.insert_or_assign(_manifest.assets.end(), name, Asset{name, "", 0, false})->second;
      checkCount(_manifest.assets.size(), kMaxManifestAssets, "assets");
    }
    return enter(false);
  }
  bool start_array(size_t /*count*/) override { return enter(true); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(std::string& name) override {
    _levels.back().key = name;
    return true;
  }

  bool string(std::string& value) override {
    if (std::string* field = stringField()) {
      *field = value;
    }
    return true;
  }

  bool boolean(bool value) override {
    if (isAssetField("compressed")) {
      _asset->compressed = value;
    } else if (isIn("updating", 1)) {
      _manifest.updating = value;
    }
    return true;
  }

  bool number_unsigned(std::uint64_t value) override {
    if (isAssetField("size")) {
      _asset->size = value;
    }
    return true;
  }

  bool null() override { return true; }
  bool number_integer(std::int64_t /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool binary(Json::binary_t& /*value*/) override { return true; }

  bool parse_error(size_t /*position*/, const std::string& /*token*/, const Json::exception& error) override {
    // The library's message starts with an identifier and may quote a very long token.
    constexpr size_t kLongestCause = 200;
    const std::string_view cause = error.what();
    throw Error(_origin + ": not UTF-8 JSON: " + std::string(cause.substr(cause.find(' ') + 1, kLongestCause)));
  }

 private:
  struct Level {
    bool isArray;
    std::string key;
  };

  void checkCount(size_t count, size_t limit, std::string_view things) const {
    if (count > limit) {
      throw Error(concat(_origin, ": it lists more than the limit of ", limit, ' ', things));
    }
  }

  bool enter(bool isArray) {
    if (_levels.size() == kMaxManifestDepth) {
      throw Error(_origin + ": nested deeper than the limit of " + std::to_string(kMaxManifestDepth));
    }
    _levels.push_back({isArray, ""});
    return true;
  }

  bool leave() {
    if (_levels.size() == 3) {
      _asset = nullptr;
    }
    _levels.pop_back();
    return true;
  }

  bool isIn(std::string_view topKey, size_t depth) const { return _levels.size() == depth && _levels[0].key == topKey; }

  bool isAssetField(std::string_view name) const {
    return _asset != nullptr && _levels.size() == 3 && _levels[2].key == name;
  }

  /// Where a string at the present position belongs, if anywhere.
  std::string* stringField() {
    if (isAssetField("md5")) {
      return &_asset->md5;
    }
    if (isAssetField("path")) {
      return &_asset->path;
    }
    if (isIn("searchPaths", 2) && _levels[1].isArray) {
      checkCount(_manifest.searchPaths.size() + 1, kMaxManifestSearchPaths, "search paths");
      return &_manifest.searchPaths.emplace_back();
    }
    if (isIn("groupVersions", 2) && !_levels[1].isArray) {
      checkCount(_manifest.groupVersions.size() + 1, kMaxManifestAssets, "groups");
      return &_manifest.groupVersions[_levels[1].key];
    }
    for (const auto& [name, field] : kTopStrings) {
      if (isIn(name, 1)) {
        return &(_manifest.*field);
      }
    }
    return nullptr;
  }

  static constexpr std::array<std::pair<std::string_view, std::string Manifest::*>, 4> kTopStrings{
      {{"version", &Manifest::version},
       {"packageUrl", &Manifest::packageUrl},
       {"remoteManifestUrl", &Manifest::remoteManifestUrl},
       {"remoteVersionUrl", &Manifest::remoteVersionUrl}}};

  Manifest& _manifest;
  const std::string& _origin;
  std::vector<Level> _levels;
  Asset* _asset = nullptr;
};

std::string quoteJson(const std::string& text) {
  try {
    return Json(text).dump();
  } catch (const Json::type_error&) {
    throw Error("'" + text + "' is not UTF-8, so a manifest cannot hold it");
  }
}

}  // namespace

Manifest Manifest::parse(std::string text, std::string root, const std::string& origin) {
  checkManifestSize(text.size(), origin);
  Manifest manifest;
  ManifestReader reader(manifest, origin);
  Json::sax_parse(text, &reader);
  if (!manifest.loaded) {
    throw Error(origin + ": not a JSON object");
  }
  manifest.packageUrl = paths::asFolder(manifest.packageUrl);
  manifest.root = paths::asFolder(std::move(root));
  manifest.text = std::move(text);
  return manifest;
}

void checkManifestSize(std::uint64_t bytes, const std::string& origin) {
  if (bytes > kMaxManifestBytes) {
    throw Error(origin + ": larger than the limit of " + describeSize(kMaxManifestBytes) + " for a manifest");
  }
}

std::string formatManifest(const Manifest& manifest) {
  std::string text = "{\n  \"version\": " + quoteJson(manifest.version) +
                     ",\n  \"packageUrl\": " + quoteJson(manifest.packageUrl) +
                     ",\n  \"remoteManifestUrl\": " + quoteJson(manifest.remoteManifestUrl) +
                     ",\n  \"remoteVersionUrl\": " + quoteJson(manifest.remoteVersionUrl);
  if (manifest.listsAssets) {
    text += ",\n  \"assets\": {";
    const char* separator = "\n    ";
    for (const auto& [name, asset] : manifest.assets) {
      text += std::exchange(separator, ",\n    ") + quoteJson(name) + ": {\"size\": " + std::to_string(asset.size) +
              ", \"md5\": " + quoteJson(asset.md5) + (asset.compressed ? ", \"compressed\": true}" : "}");
    }
    text += "\n  },\n  \"searchPaths\": " + formatStringList(manifest.searchPaths);
  }
  return text + "\n}\n";
}

std::string formatStringList(const std::vector<std::string>& strings) {
  std::string items;
  for (const std::string& item : strings) {
    items += (items.empty() ? "" : ",") + quoteJson(item);
  }
  return "[" + items + "]";
}

std::string formatUnpackedFiles(const UnpackedFiles& files) {
  return Json(files).dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

UnpackedFiles parseUnpackedFiles(const std::string& text) {
  return valueOr<Json::exception>(UnpackedFiles(), [&] { return Json::parse(text).get<UnpackedFiles>(); });
}

}  // namespace jsb
