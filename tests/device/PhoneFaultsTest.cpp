// What goes wrong only on some phones, or in some versions of Creator.

#include "tests/device/Phone.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// What the build says on its standard error. It must end with that status.
std::string toldOn(const std::string& version, const std::string& script, int status, const Tree& files = {}) {
  const Outcome outcome = runBuild(buildOf(version, script, files), {"--frames", "5"});
  BOOST_TEST(outcome.status == status, outcome.err);
  return outcome.err;
}

/// A script that loads a skeleton of that version, and hides what is thrown.
std::string loadingSpine(const std::string& version, const std::string& slot = "{}") {
  return concat(R"(try {
    const json = {bones: [{name: 'root'}], slots: [{name: 'hand', bone: 'root', ...)",
                slot, "}], skeleton: {spine: '", version, R"('},
      skins: [{name: 'default', attachments: {hand: {box: {}}}}]};
    spine.initSkeletonData('hero', JSON.stringify(json), 'a.png\nsize: 1,1\n', {}, 1);
  } catch (error) {})");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(phone_faults)

BOOST_AUTO_TEST_CASE(a_save_that_android_cannot_read_back_fails) {
  const auto saving = [](const char* value) {
    return concat("localStorage.setItem('hoard', ", value, "); show((localStorage.getItem('hoard') || '').length);");
  };
  const Outcome outcome = runBuild(buildOf("2.4.6", saving("'字'.repeat(700000)")));
  BOOST_TEST((outcome.status == 1 && outcome.out == "0\n"), outcome.out);
  BOOST_TEST(contains(outcome.err, "the save \"hoard\" is too large for Android"));
  BOOST_TEST(shownOn("2.4.6", saving("'x'.repeat(2000000)")) == "2000000");
  BOOST_TEST(shownOn("2.4.6", saving("'x'.repeat(3000000)"), {"--platform", "ios"}) == "3000000");
}

BOOST_AUTO_TEST_CASE(clearing_the_writable_folder_spares_only_androids_saves) {
  for (const char* clearing : {"files.removeDirectory(root);", R"(
         for (const path of files.listFiles(root).slice(2))
           path.endsWith('/') ? files.removeDirectory(path) : files.removeFile(path);)"}) {
    const std::string script = concat(R"(
      const [files, root] = [jsb.fileUtils, jsb.fileUtils.getWritablePath()];
      localStorage.setItem('coins', 5);
      files.createDirectory(root + 'cache');
      files.writeStringToFile('a', root + 'a');)",
                                      clearing, R"(
      show(localStorage.getItem('coins'), files.isFileExist(root + 'a') || files.isDirectoryExist(root + 'cache'));)");
    BOOST_TEST(shownOn("2.4.6", script) == "\"5\" false");
    BOOST_TEST(shownOn("2.4.6", script, {"--platform", "ios"}) == "null false");
  }
}

BOOST_AUTO_TEST_CASE(asking_for_a_jsc_that_is_only_a_js_fails) {
  BOOST_TEST(contains(toldOn("2.4.6", "require('sdk.jsc');", 1, {{"sdk.js", "1;"}}), "error: sdk.jsc is missing"));
}

BOOST_AUTO_TEST_CASE(spine_data_is_held_to_the_builds_own_runtime) {
  toldOn("2.4.6", loadingSpine("3.8.75"), 0);
  BOOST_TEST(contains(toldOn("3.8.3", loadingSpine("3.8.75"), 1), "it is of Spine 3.8.75"));
  BOOST_TEST(contains(toldOn("2.2.2", loadingSpine("3.8.99"), 1), "which this build's Spine 3.7 refuses"));
}

BOOST_AUTO_TEST_CASE(showing_an_image_that_an_atlas_lacks_fails) {
  BOOST_TEST(contains(toldOn("2.4.6", loadingSpine("3.8.99", "{attachment: 'box'}"), 1), "lacks the image \"box\""));
  const std::string setting = R"(
    const player = new spine.SkeletonAnimation();
    spine.initSkeletonRenderer(player, 'hero');
    player.setAttachment('hand', 'box');)";
  BOOST_TEST(contains(toldOn("2.4.6", loadingSpine("3.8.99") + setting, 1), "lacks the image \"box\""));

  const std::string building = R"(
    const factory = dragonBones.CCFactory.getInstance();
    factory.parseDragonBonesData(JSON.stringify({armature: [{name: 'hero', bone: [{name: 'root'}],
      slot: [{name: 'hand', parent: 'root'}], skin: [{slot: [{name: 'hand', display: [{name: 'box'}]}]}]}]}), 'key');
    factory.parseTextureAtlasData('{"SubTexture": []}', {}, 'key');
    const armature = factory.buildArmature('hero', 'key');
    const play = (frames) => { while (frames-- > 0) armature.advanceTime(1 / 60); };)";
  toldOn("2.4.6", building + "play(10); armature.getSlot('hand').displayIndex = -1; play(60);", 0);
  BOOST_TEST(contains(toldOn("2.4.6", building + "play(60);", 1), "\"box\", which its atlas lacks"));
}

BOOST_AUTO_TEST_CASE(an_updater_that_is_not_the_newest_is_warned_of_in_3_8_5) {
  const auto isWarned = [](const char* version, const char* used) {
    const std::string script = concat(R"(
      const [older, newer] = ['a', 'b'].map((name) => new jsb.AssetsManager('', jsb.fileUtils.getWritablePath() + name));)",
                                      used, ".update();");
    return contains(toldOn(version, script, 0), "only the AssetsManager that was made last");
  };
  BOOST_TEST(isWarned("3.8.5", "older"));
  BOOST_TEST(!isWarned("3.8.5", "newer"));
  BOOST_TEST(!isWarned("3.8.4", "older"));
}

BOOST_AUTO_TEST_CASE(mipmaps_that_outlast_a_side_are_warned_of) {
  const auto isWarned = [](const char* version, char height) {
    using namespace std::string_literals;
    std::string file = "CMIP\3\0\0\0\x18\0\0\0\x18\0\0\0\x18\0\0\0"s;
    for (int level = 0; level < 3; ++level) {
      file += concat("PKM 10\0\0\0\4\0\4\0"s, static_cast<char>(4 >> level), '\0',
                     static_cast<char>(std::max(height >> level, 1)), std::string(8, '\0'));
    }
    return contains(toldOn(version, "jsb.loadImage('a.pkm', () => {});", 0, {{"a.pkm", file}}), "a.pkm: in Creator");
  };
  BOOST_TEST(isWarned("3.8.3", 2));
  BOOST_TEST(!isWarned("3.8.3", 4));
  BOOST_TEST(!isWarned("3.6.0", 2));
}

BOOST_AUTO_TEST_SUITE_END()
