// `--screenshot`, `game.screenshot` and `toHaveScreenshot`, as users meet them.

#include <filesystem>

#include "tests/pictures/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

const std::string kMatch = "await expect(game).toHaveScreenshot();";
const std::string kStored = "a.test.js-snapshots/the-menu-1.png";
const std::string kMove = "game.find('Canvas/Logo').x += 2;";

Outcome runWithScreenshot(const Studio& studio, const std::string& file, Arguments options = {}) {
  options.insert(options.begin(), {"run", "game", "--screenshot", file});
  return runJsb(options, {.folder = studio.path()});
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(screenshots, Studio)

BOOST_AUTO_TEST_CASE(the_first_run_writes_the_picture_unless_it_is_in_ci) {
  BOOST_TEST(contains(play(kMatch, {"--ci"}).out,
                      "There is no stored screenshot " + kStored + ", and --ci does not write one"));
  BOOST_TEST(!has(kStored));
  BOOST_TEST(contains(play(kMatch).out, "wrote the screenshot " + kStored));
  BOOST_TEST(exited(play(kMatch, {"--ci"}), 0));
}

BOOST_AUTO_TEST_CASE(each_kind_of_change_is_caught_with_no_frame_played) {
  play(kMatch);
  const std::string stored = read(kStored);
  for (const std::string& change :
       Arguments{"game.find('Canvas/Logo').active = false;",
                 "game.find('Canvas/Title').getComponent(cc.Label).string = 'Tiny Guest';",
                 "art.show(game.find('Canvas/Logo'), art.makeTexture(new Uint8Array([9, 9, 9, 255]), 1, 1));", kMove}) {
    const Outcome outcome = play(change + kMatch);
    BOOST_TEST(exited(outcome, 1));
    BOOST_TEST(contains(outcome.out, "The screen differs from " + kStored));
    BOOST_TEST(contains(outcome.out, "> 2 | " + change.substr(0, 20)));
    BOOST_TEST(read("test-results/a.test.js/the-menu-1-expected.png") == stored);
    BOOST_TEST(read("test-results/a.test.js/the-menu-1-actual.png") != stored);
    BOOST_TEST(
        std::ranges::count(picture("test-results/a.test.js/the-menu-1-diff.png").pixels, pixelOf(255, 0, 0, 255)) > 0);
  }
  BOOST_TEST(read(kStored) == stored);
}

BOOST_AUTO_TEST_CASE(a_change_may_be_allowed_or_taken_over) {
  play(kMatch);
  BOOST_TEST(exited(play(kMove + "await expect(game).toHaveScreenshot({ maxDiffPixelRatio: 0.02 });"), 0));
  BOOST_TEST(exited(play(kMove + "await expect(game).toHaveScreenshot({ maxDiffPixels: 3 });"), 1));
  BOOST_TEST(exited(play(kMove + "await expect(game).not.toHaveScreenshot();", {"-u"}), 0));
  BOOST_TEST(exited(play(kMatch), 0));
  BOOST_TEST(exited(play(kMove + kMatch, {"-u"}), 0));
  BOOST_TEST(exited(play(kMove + kMatch), 0));
}

BOOST_AUTO_TEST_CASE(a_stored_picture_that_is_damaged_or_of_another_size_fails) {
  write(kStored, "version https://git-lfs.example/spec/v1");
  BOOST_TEST(contains(play(kMatch).out, kStored + ": not a PNG"));
  write(kStored, read("game/res/logo.png"));
  BOOST_TEST(contains(play("await expect(game).toHaveScreenshot({ maxDiffPixelRatio: 1 });").out,
                      "The screen is 640x360, but"));
}

BOOST_AUTO_TEST_CASE(names_stay_within_the_folder_and_wrong_uses_fail) {
  BOOST_TEST(
      exited(play("await expect(game).toHaveScreenshot('主菜单'); await expect(game).toHaveScreenshot('shop/a.png');" +
                  kMatch + kMatch),
             0));
  for (const char* name : {"主菜单", "shop/a", "the-menu-1", "the-menu-2"})
    BOOST_TEST(has(concat("a.test.js-snapshots/", name, ".png")), name);
  for (const auto& [call, cause] :
       Tree{{"expect(game).toHaveScreenshot('../a.png')", "does not lead to a file within"},
            {"expect(game).toHaveScreenshot({ threshold: 1 })", "an option must be maxDiffPixels or"},
            {"expect(game).toHaveScreenshot({ maxDiffPixelRatio: NaN })", "must be from 0 to 1"},
            {"expect(canvas).toHaveScreenshot()", "received value must be game"},
            {"expect(game).not.toHaveScreenshot('new')", ".not does not write one"},
            {"game.screenshot({ file: 'a' })", "The only option of game.screenshot is {path}"}}) {
    BOOST_TEST(contains(play("await " + call).out, cause));
  }
}

BOOST_AUTO_TEST_CASE(each_test_owns_its_pictures_whichever_tests_run) {
  const auto shoot = [](const std::string& title, int width) {
    return concat("test('", title, "', async () => { await game.boot({ screen: '", width, "x100' });", kMatch, "});\n");
  };
  const auto run = [this](Arguments options) {
    options.insert(options.end(), {"--game", "game", "--timeout", "60"});
    return test(options);
  };
  const std::string folder = *this / "a.test.js-snapshots";
  write("a.test.js",
        shoot("gold +1", 100) + shoot("gold -1", 200) + "afterAll(() => expect(game).toHaveScreenshot());");
  BOOST_TEST(exited(run({}), 0));
  const Tree stored = readTree(folder);
  BOOST_TEST(stored.size() == 3);
  BOOST_TEST(exited(run({"--ci", "--filter", "gold -1"}), 0));
  BOOST_TEST(exited(run({"-u", "--filter", "gold -1"}), 0));
  BOOST_TEST((readTree(folder) == stored));

  // In version 1 of the format, such tests number their pictures together.
  std::filesystem::remove_all(folder);
  for (const auto& [name, bytes] : stored)
    write(concat("a.test.js-snapshots/gold-1-", decodeImage(name, bytes).size.width / 100, ".png"), bytes);
  write("a.test.js", shoot("gold +1", 100) + shoot("gold -1", 200));
  BOOST_TEST(exited(run({"--ci"}), 0));
  BOOST_TEST(exited(run({"--ci", "--filter", "gold -1"}), 0));
  write("a.test.js", shoot("gold +1", 100) + shoot("gold -1", 100));
  BOOST_TEST(exited(run({"--filter", "gold -1"}), 1));
  BOOST_TEST(exited(run({"-u", "--filter", "gold -1"}), 0));
  BOOST_TEST(exited(run({"--ci"}), 0));
}

BOOST_AUTO_TEST_CASE(an_update_does_not_store_two_screens_under_one_name) {
  const std::string named = "await expect(game).toHaveScreenshot('a');";
  BOOST_TEST(contains(play(named + kMove + named, {"-u"}).out, "is taken twice, of different screens"));
}

BOOST_AUTO_TEST_CASE(the_bytes_are_the_same_in_every_run_and_after_a_restart) {
  for (int file = 0; file < 6; ++file) {
    write(concat("many/", file, ".test.js"),
          concat("test.each([1, 2])('a', async (boot) => { await game.boot(); await game.step(5); ",
                 "await game.screenshot({ path: `shots/", file, "-${boot}.png` }); });"));
  }
  runWithScreenshot(*this, "run.png");
  for (const char* jobs : {"1", "3"}) {
    BOOST_TEST(exited(test({"many", "--game", "game", "--jobs", jobs, "--timeout", "60"}), 0));
    const Tree shots = readTree(*this / "shots");
    BOOST_TEST(shots.size() == 12);
    for (const auto& shot : shots) BOOST_TEST((shot.second == read("run.png")), shot.first);
  }
}

BOOST_AUTO_TEST_CASE(a_failed_test_saves_its_screen_from_before_the_hooks_tidy_up) {
  play(kMatch);
  const Outcome outcome =
      play("expect(1).toBe(2); }); afterEach(() => { game.find('Canvas').active = false;", {"--results-dir", "out"});
  BOOST_TEST(contains(outcome.out, "Last screen: out/a.test.js/the-menu-failed.png"));
  BOOST_TEST((read("out/a.test.js/the-menu-failed.png") == read(kStored)));
  BOOST_TEST(
      contains(play("expect(1).toBe(2);", {"--results-dir", "a.test.js"}).out, "The last screen could not be saved"));
}

BOOST_AUTO_TEST_CASE(a_run_has_its_screenshot_whether_it_passes_throws_or_hangs) {
  BOOST_TEST(runWithScreenshot(*this, "new/a.png", {"--screen", "300x200"}).status == 0);
  BOOST_TEST((picture("new/a.png").size == ImageSize{300, 200}));
  for (const char* fault : {"null.enemy;", "for (;;);"}) {
    const Studio broken("2.4", concat("setTimeout(() => {", fault, "}, 200);"));
    BOOST_TEST(runWithScreenshot(broken, "a.png", {"--screen", "300x200", "--timeout", "3"}).status == 1);
    BOOST_TEST((broken.read("a.png") == read("new/a.png")), fault);
  }
}

BOOST_AUTO_TEST_CASE(a_screenshot_that_cannot_be_written_or_shows_nothing_says_so) {
  const Outcome unwritable = runWithScreenshot(*this, "game");
  BOOST_TEST(unwritable.status == 2);
  BOOST_TEST(contains(unwritable.err, "--screenshot: cannot"));
  const Outcome plain = runScript("", {"--screenshot", *this / "plain.png"});
  BOOST_TEST(contains(plain.err, "nothing is drawn, since no scene is running"));
  BOOST_TEST(picture("plain.png").pixels.at(0) == kOpaque);
}

BOOST_AUTO_TEST_SUITE_END()
