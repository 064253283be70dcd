#include "tests/app/check/Build.h"
#include "tests/runtime/update/Release.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;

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
        contains(findings, "shop (assets/main/import/13/13000000-0000-0000-0000-000000000000.json): no such file"));
    BOOST_TEST(contains(findings, "noise.ogg): it is no sound or video"));
  }
}

BOOST_AUTO_TEST_CASE(a_lost_script_class_or_handler_is_found) {
  Build build;
  build.addShop("Menu", "sell");
  build.addShop("Gone", "buyCoins");
  const std::string findings = build.findings();
  BOOST_TEST(contains(findings, "has a button \"Shop/Buy\" that calls sell, but Menu has no such method"));
  BOOST_TEST(contains(findings, "has a component on \"Shop/Buy\" whose script class Gone does not exist"));
  BOOST_TEST(contains(findings, "calls buyCoins, but \"Shop/Buy\" has no component Menu"));
  BOOST_TEST(build.check({"--ignore-error", "Shop/Buy"}).status == 0);
}

BOOST_AUTO_TEST_CASE(a_check_that_cannot_be_made_does_not_pass) {
  Build build;
  build.files["src/settings.js"] = "window._CCSettings = {}";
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
