#include <nlohmann/json.hpp>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "runtime/media/ImageWriter.h"
#include "tests/runtime/update/Release.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

namespace {

std::string imageOf(ImageFormat format, std::uint32_t width) { return encodeImage(format, Bitmap({width, 8})); }

/// Twenty silent frames at 128 kbit/s, behind an empty tag.
std::string silentMp3() {
  std::string bytes = "ID3\3\0\0\0\0\0\0"s;
  for (int frame = 0; frame < 20; ++frame) bytes += "\xFF\xFB\x90\x00"s + std::string(413, '\0');
  return bytes;
}

/// The tiny game with a loader, and a bundle of assets.
struct Build {
  explicit Build(bool withBundles = true) : hasBundles(withBundles) {
    files["src/loaders.js"] = readFile(sourcePath("tests/app/check/loaders.js"));
    files["main.js"] = R"(
      const saved = localStorage.getItem('HotUpdateSearchPaths');
      if (saved) jsb.fileUtils.setSearchPaths(JSON.parse(saved));
      for (const name of ['settings', 'engine', 'project', 'loaders']) require(`src/${name}.js`);
      cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => console.log('the game is playing'));
      cc.game.run(() => cc.director.loadScene('Level1'));)";
    addContent("art/英雄", "hero.png", imageOf(ImageFormat::Png, 16));
    addContent("art/sky", "sky.jpg", imageOf(ImageFormat::Jpeg, 32));
    addContent("music", "theme.mp3", silentMp3());
    addShop("Menu", "buyCoins");
  }

  void add(const std::string& path, const nlohmann::json& description) {
    const std::string uuid = concat(10 + listed.size(), "000000-0000-0000-0000-000000000000");
    files[concat("assets/main/import/", uuid.substr(0, 2), '/', uuid, ".json")] = description.dump();
    listed.push_back({{"uuid", uuid}, {"path", path}});
    rawAssets[uuid] = {path, 0};
    files["assets/main/config.json"] = listed.dump();
    files["src/settings.js"] =
        "window._CCSettings = " +
        (hasBundles ? "{remoteBundles: ['dlc']}" : "{rawAssets: {assets: " + rawAssets.dump() + "}}");
  }
  void addContent(const std::string& path, const std::string& file, const std::string& bytes) {
    files["assets/main/native/" + file] = bytes;
    add(path, {{"type", "cc.Asset"}, {"native", "native/" + file}});
  }
  void addShop(const std::string& script, const std::string& handler) {
    const nlohmann::json button{
        {"name", "Buy"}, {"components", {script}}, {"calls", {{"component", "Menu"}, {"handler", handler}}}};
    add("shop", {{"type", "cc.Prefab"}, {"nodes", {{"name", "Shop"}, {"children", nlohmann::json::array({button})}}}});
  }

  Outcome check(Arguments options = {}) const {
    const Scratch scratch;
    options.insert(options.begin(), {"check", scratch.writeApk("game.apk", files)});
    return runJsb(options);
  }
  std::string findings() const {
    const Outcome outcome = check();
    BOOST_TEST(outcome.status == 1, outcome.err);
    return outcome.err;
  }

  bool hasBundles;
  Tree files = readTree(sourcePath("tests/device/game"));
  nlohmann::json listed;
  nlohmann::json rawAssets;
};

}  // namespace

BOOST_AUTO_TEST_CASE(a_sound_build_passes_unplayed_and_gets_its_sizes) {
  for (const bool hasBundles : {true, false}) {
    Build build(hasBundles);
    build.addContent("art/wide", "wide.png", imageOf(ImageFormat::Png, 4097));
    const Outcome outcome = build.check();
    BOOST_TEST(outcome.status == 0, outcome.err);
    BOOST_TEST(contains(outcome.err, "PASSED  Creator 2.4.0-tiny, 5 assets"));
    BOOST_TEST(lacks(outcome.err, "the game is playing"));
    BOOST_TEST(contains(outcome.err, "art/wide (assets/main/native/wide.png) is 4097x8"));
    BOOST_TEST((outcome.err.find("the remote bundle dlc is unchecked") != std::string::npos) == hasBundles);
    BOOST_TEST(contains(outcome.out, " MiB  assets/main\n"));
    BOOST_TEST(contains(outcome.out, "Textures by memory\n      0.13 MiB  4097x8  "));
  }
}

BOOST_AUTO_TEST_CASE(a_lost_cut_or_wrongly_cased_file_is_named_with_its_asset) {
  for (const bool hasBundles : {true, false}) {
    Build build(hasBundles);
    auto hero = build.files.extract("assets/main/native/hero.png");
    build.files["assets/main/native/Hero.png"] = hero.mapped();
    build.files["assets/main/native/sky.jpg"].resize(300);
    build.files.erase("assets/main/import/13/13000000-0000-0000-0000-000000000000.json");
    build.addContent("noise", "noise.ogg", "no sound");
    const std::string findings = build.findings();
    BOOST_TEST(contains(findings, "art/英雄 (assets/main/native/hero.png): no such file; "));
    BOOST_TEST(contains(findings, "Hero.png differs in letter case"));
    BOOST_TEST(contains(findings, "art/sky (assets/main/native/sky.jpg): the file is cut short"));
    BOOST_TEST(
        contains(findings, "shop (assets/main/import/13/13000000-0000-0000-0000-000000000000.json) does not load"));
    BOOST_TEST(contains(findings, "noise.ogg): it is no sound or video"));
  }
}

BOOST_AUTO_TEST_CASE(a_lost_bundle_script_class_or_handler_is_found) {
  Build build;
  build.addShop("Menu", "sell");
  build.addShop("Gone", "buyCoins");
  build.files["assets/levels/index.js"] = "";
  const std::string findings = build.findings();
  BOOST_TEST(contains(findings, "has a button \"Shop/Buy\" that calls sell, but Menu has no such method"));
  BOOST_TEST(contains(findings, "has a component on \"Shop/Buy\" whose script class does not exist"));
  BOOST_TEST(contains(findings, "calls buyCoins, but \"Shop/Buy\" has no component Menu"));
  BOOST_TEST(contains(findings, "the bundle levels does not load: cannot read assets/levels/config.json"));
  BOOST_TEST(build.check({"--ignore-error", "Shop/Buy|bundle levels"}).status == 0);
}

BOOST_AUTO_TEST_CASE(a_check_that_cannot_be_made_does_not_pass) {
  Build build;
  build.files["src/loaders.js"] += "cc.assetManager.loadAny = () => {};";
  BOOST_TEST(contains(build.findings(), "never finishes loading"));
  BOOST_TEST(contains(runJsb({"check", sourcePath("tests/device/game")}).err, "never came to load its assets"));
  BOOST_TEST(runJsb({"check", sourcePath("examples/game")}).status == 2);
}

BOOST_AUTO_TEST_CASE(a_rehearsal_fails_on_what_the_update_broke_and_on_nothing_older) {
  const Scratch scratch;
  Build build;
  build.addShop("Menu", "sell");
  publish(scratch, "package", "1.0", build.files);
  build.files["src/project.js"] += "\n";
  publish(scratch, "sound", "1.1", build.files);
  build.files["assets/main/native/sky.jpg"].resize(300);
  publish(scratch, "broken", "1.1", build.files);

  const Outcome sound = runJsb({"rehearse", scratch / "package", scratch / "sound"});
  BOOST_TEST(sound.status == 0, sound.err);
  BOOST_TEST(lacks(sound.err, "restart"));
  const Outcome broken = runJsb({"rehearse", scratch / "package", scratch / "broken"});
  BOOST_TEST(broken.status == 1);
  BOOST_TEST(
      contains(broken.err, "after the update, main/art/sky (assets/main/native/sky.jpg): the file is cut short"));
  BOOST_TEST(lacks(broken.err, "sell"));
}
