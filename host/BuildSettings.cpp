#include "host/BuildSettings.h"

#include <boost/algorithm/hex.hpp>
#include <sstream>

#include "runtime/base/Attempt.h"
#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"
#include "runtime/files/Path.h"
#include "runtime/jsc/ScriptSource.h"
#include "runtime/update/Manifest.h"

namespace jsb {
namespace {

using Json = nlohmann::json;
using Size = BuildSettings::Size;

constexpr const char* kCanvasSize = "_designResolution";

/// Null for what is not there.
const Json& jsonAt(const Json& json, const char* place) {
  static const Json kNothing;
  const Json::json_pointer pointer(place);
  return json.contains(pointer) ? json[pointer] : kNothing;
}

/// The files in a folder whose names begin with `stem` and a dot, since a hash may stand before the extension.
FileUtils::Paths filesNamed(FileUtils& files, const std::string& folder, const std::string& stem) {
  FileUtils::Paths found = files.isDirectoryExist(folder) ? files.listFiles(folder) : FileUtils::Paths();
  std::erase_if(found, [&](const std::string& path) { return !paths::baseNameOf(path).starts_with(stem + '.'); });
  return found;
}

/// Creator 2's settings are a script that assigns one object, which is JSON but for the quotes around its keys.
Json parseObjectLiteral(std::string_view script) {
  std::stringstream json;
  for (std::size_t at = script.find('{'), end = 0; at < script.size(); at = end) {
    end = at;
    if (script[at] == '"') {
      while (++end < script.size() && script[end] != '"') end += script[end] == '\\' ? 1 : 0;
    } else {
      end = std::min(script.find_first_of("{}[]:,\" \t\r\n", at), script.size());
    }
    const bool isBareKey = script[at] != '"' && end > at && end < script.size() && script[end] == ':';
    end += script[at] == '"' || end == at ? 1 : 0;
    const std::string_view token = script.substr(at, end - at);
    isBareKey ? json << '"' << token << '"' : json << (token == "!0" ? "true" : token == "!1" ? "false" : token);
  }
  Json object;
  json >> object;
  return object;
}

/// A build writes the last 30 digits of a UUID as 20 of Base64.
std::string expandUuid(const std::string& id) {
  constexpr std::size_t kShortLength = 22;
  if (id.size() != kShortLength) return id;
  std::string uuid = id.substr(0, 2) + boost::algorithm::hex_lower(decodeBase64(id.substr(2)).value_or(""));
  for (const std::size_t at : {8, 13, 18, 23}) uuid.insert(std::min(at, uuid.size()), "-");
  return uuid;
}

/// The first size that `read` finds in any value within the JSON.
template <class Read>
std::optional<Size> findSize(const Json& root, const Read& read) {
  for (std::vector<const Json*> pending{&root}; !pending.empty();) {
    const Json& value = *pending.back();
    pending.pop_back();
    if (const std::optional<Size> size = read(value)) return size;
    for (const Json& child : value) {
      if (child.is_structured()) pending.push_back(&child);
    }
  }
  return std::nullopt;
}

/// From 2.4.3 a file is `[version, uuids, strings, classes, masks, ...]`. An object in it is the index of a mask and
/// then its values, a mask is the index of a class and then those of the keys, and a size is `[5, width, height]`.
std::optional<Size> canvasSizeInCompiled(const Json& file, const Json& scene) {
  return findSize(scene, [&masks = file.at(4), &classes = file.at(3)](const Json& object) -> std::optional<Size> {
    if (!object.is_array() || object.empty() || !object[0].is_number_unsigned() || object[0] >= masks.size()) return {};
    const Json& mask = masks.at(object[0].get<std::size_t>());
    for (std::size_t at = 1; at < object.size() && mask.size() == object.size() + 1; ++at) {
      const Json& keys = classes.at(mask[0].get<std::size_t>()).at(1);
      const Json& value = object[at];
      if (keys.at(mask[at].get<std::size_t>()) == kCanvasSize && value.is_array() && value.size() == 3)
        return Size{value[1], value[2]};
    }
    return {};
  });
}

std::optional<Size> sizeFrom(const Json& size) {
  return size.is_object() ? std::optional(Size{size.at("width"), size.at("height")}) : std::nullopt;
}

/// `index` is the settings, or from 2.4 a bundle's configuration. It names an asset by its UUID or by a place in
/// `uuids`.
std::optional<Size> canvasSizeOf(FileUtils& files, const std::string& folder, const Json& index, const Json& scene) {
  const auto uuidOf = [&index](const Json& name) -> std::string {
    return name.is_number() ? index.at("uuids").at(name.get<std::size_t>()) : name;
  };
  const std::string uuid = uuidOf(scene);
  std::string name = expandUuid(uuid);
  std::optional<std::size_t> placeInPack;
  for (const auto& pack : jsonAt(index, index.contains("packs") ? "/packs" : "/packedAssets").items()) {
    for (std::size_t at = 0; at < pack.value().size(); ++at) {
      if (uuidOf(pack.value().at(at)) == uuid) std::tie(name, placeInPack) = std::pair(pack.key(), at);
    }
  }
  const FileUtils::Paths found = filesNamed(files, concat(folder, "import/", name.substr(0, 2)), name);
  const std::string text = found.empty() ? "" : files.getStringFromFile(found.front());
  if (text.find(kCanvasSize) == std::string::npos) return std::nullopt;
  const Json file = Json::parse(text);
  if (file.is_array() && file.at(0).is_number())
    return canvasSizeInCompiled(file, placeInPack ? file.at(5).at(*placeInPack) : file);
  return findSize(placeInPack ? file.at(*placeInPack) : file, [](const Json& object) {
    return object.contains(kCanvasSize) ? sizeFrom(object[kCanvasSize]) : std::nullopt;
  });
}

std::optional<Size> launchCanvasSize(FileUtils& files, const Json& settings) {
  const std::string launchScene = settings.at("launchScene");
  for (const Json& scene : jsonAt(settings, "/scenes")) {
    if (scene.at("url") == launchScene) return canvasSizeOf(files, "res/", settings, scene.at("uuid"));
  }
  for (const std::string bundle : {"start-scene", "main", "resources"}) {
    for (const std::string& path : filesNamed(files, "assets/" + bundle, "config")) {
      const Json config = Json::parse(files.getStringFromFile(path));
      const Json& scenes = jsonAt(config, "/scenes");
      if (scenes.contains(launchScene))
        return canvasSizeOf(files, concat("assets/", bundle, '/'), config, scenes[launchScene]);
    }
  }
  return std::nullopt;
}

}  // namespace

BuildSettings::BuildSettings(FileUtils& files, const std::string& key) : _files(files) {
  // A build folder may hold the settings of earlier builds too, so the newest version counts.
  const auto versionOf = [](const Json& settings) { return settings.value("CocosEngine", ""); };
  const auto failure = failureOf<std::exception>([&] {
    for (const std::string& path : filesNamed(files, "src", "settings")) {
      if (path.ends_with(".map")) continue;
      const std::string text = ScriptSource(files, key).readLocated(path);
      Json settings = path.ends_with(".json") ? Json::parse(text) : parseObjectLiteral(text);
      if (!isReadable() || compareVersions(versionOf(settings), versionOf(_settings)) > 0)
        _settings = std::move(settings);
    }
  });
  if (failure) _settings = nullptr;
}

std::string BuildSettings::textAt(std::initializer_list<const char*> places) const {
  for (const char* place : places) {
    if (const Json& value = jsonAt(_settings, place); value.is_string()) return value;
  }
  return "";
}

bool BuildSettings::isDebug() const {
  const nlohmann::json& engine = _settings.contains("engine") ? _settings["engine"] : _settings;
  return engine.contains("debug") && engine["debug"] == true;
}

std::optional<Size> BuildSettings::designResolution() const {
  // A scene that is not as Creator writes it is for the boot to report. A game may also decrypt its own.
  return valueOr<Json::exception>(std::optional<Size>(), [this] {
    for (const char* place : {"/screen/designResolution", "/designResolution"}) {
      if (const std::optional<Size> size = sizeFrom(jsonAt(_settings, place))) return size;
    }
    return launchCanvasSize(_files, _settings);
  });
}

}  // namespace jsb
