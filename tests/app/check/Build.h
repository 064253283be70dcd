#pragma once

#include <nlohmann/json.hpp>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/media/ImageWriter.h"
#include "tests/creator3/Support.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

namespace jsb::testing {

inline std::string imageOf(ImageFormat format, std::uint32_t width) { return encodeImage(format, Bitmap({width, 8})); }

/// Twenty silent frames at 128 kbit/s, behind an empty tag.
inline std::string silentMp3() {
  using namespace std::string_literals;
  std::string bytes = "ID3\3\0\0\0\0\0\0"s;
  for (int frame = 0; frame < 20; ++frame) bytes += "\xFF\xFB\x90\x00"s + std::string(413, '\0');
  return bytes;
}

/// The lines that tell of a failure.
inline std::vector<std::string> errorsOf(const Outcome& outcome) {
  std::vector<std::string> errors;
  std::istringstream lines(outcome.err);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("error: ")) errors.push_back(line.substr(line.find(' ') + 1));
  }
  return errors;
}

/// The tiny game with a loader, and a bundle of assets.
struct Build {
  explicit Build(bool withBundles = true) : hasBundles(withBundles) {
    files["src/loaders.js"] = readFile(sourcePath("tests/app/check/loaders.js"));
    files["src/game.js"] =
        "cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => console.log('the game is playing'));";
    files["main.js"] = R"(
      const saved = localStorage.getItem('HotUpdateSearchPaths');
      if (saved) jsb.fileUtils.setSearchPaths(JSON.parse(saved));
      for (const name of ['settings', 'engine', 'project', 'loaders', 'game']) require(`src/${name}.js`);
      const start = () => cc.game.run(() => cc.director.loadScene('Level1'));
      if (cc.assetManager) cc.assetManager.loadBundle('main', () => setTimeout(start));
      else start();)";
    addContent("art/英雄", "hero.png", imageOf(ImageFormat::Png, 16));
    addContent("art/sky", "sky.jpg", imageOf(ImageFormat::Jpeg, 32));
    addContent("music", "theme.mp3", silentMp3());
    addShop("Menu", "buyCoins");
  }

  static std::string fileOf(const std::string& uuid) {
    return concat("assets/main/import/", uuid.substr(0, 2), '/', uuid, ".json");
  }
  static nlohmann::json call(const std::string& handler) { return {{"component", "Menu"}, {"handler", handler}}; }

  /// Each gives the asset's UUID.
  std::string add(const std::string& path, const nlohmann::json& description) {
    std::string uuid = concat(10 + listed.size(), "000000-0000-0000-0000-000000000000");
    files[fileOf(uuid)] = description.dump();
    listed.push_back({{"uuid", uuid}, {"path", path}, {"type", description["type"]}});
    rawAssets[uuid] = {path, description["type"]};
    files["assets/main/config.json"] = nlohmann::json{{"assetInfos", listed}}.dump();
    files["src/settings.js"] =
        "window._CCSettings = " +
        (hasBundles ? "{remoteBundles: ['dlc']}" : "{rawAssets: {assets: " + rawAssets.dump() + "}}");
    return uuid;
  }
  std::string addContent(const std::string& path, const std::string& file, const std::string& bytes) {
    files["assets/main/native/" + file] = bytes;
    return add(path, {{"type", "cc.Asset"}, {"native", "native/" + file}});
  }
  /// A prefab with the node "Shop/Buy".
  std::string addPrefab(const nlohmann::json& components, bool isActive, const std::vector<std::string>& needs = {}) {
    const nlohmann::json button{{"name", "Buy"}, {"components", components}};
    const nlohmann::json root{{"name", "Shop"}, {"active", isActive}, {"children", nlohmann::json::array({button})}};
    return add("shop", {{"type", "cc.Prefab"}, {"nodes", root}, {"needs", needs}});
  }
  std::string addShop(const std::string& script, const std::string& handler,
                      const std::vector<std::string>& needs = {}) {
    const nlohmann::json button{{"clickEvents", nlohmann::json::array({call(handler)})}};
    return addPrefab({{script, nlohmann::json::object()}, {"Button", button}}, true, needs);
  }

  Outcome perform(const std::string& command, Arguments options = {}) const {
    const Scratch scratch;
    options.insert(options.begin(), {command, scratch.writeApk("game.apk", files)});
    return runJsb(options);
  }
  Outcome check(Arguments options = {}) const { return perform("check", std::move(options)); }
  std::string findings() const {
    const Outcome outcome = check();
    BOOST_TEST(outcome.status == 1, outcome.err);
    return outcome.err;
  }
  std::string onlyFinding() const {
    const Outcome outcome = check();
    BOOST_TEST_REQUIRE(errorsOf(outcome).size() == 1, outcome.err);
    return errorsOf(outcome).front();
  }

  bool hasBundles;
  Tree files = readTree(sourcePath("tests/device/game"));
  nlohmann::json listed;
  nlohmann::json rawAssets;
};

}  // namespace jsb::testing
