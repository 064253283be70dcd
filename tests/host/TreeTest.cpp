// `jsb tree`, and how a node is printed.

#include <nlohmann/json.hpp>

#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

Outcome printTree(std::string_view code, Arguments options = {}) {
  const Scratch scratch;
  options.insert(options.begin(), {"tree", scratch.writeApk("game.apk", smallGame(code))});
  return runJsb(options);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(tree)

BOOST_AUTO_TEST_CASE(standard_output_has_the_scene_alone) {
  const Outcome outcome = printTree("console.log('noise');");
  BOOST_TEST(outcome.out == R"(Scene Menu
  Canvas [Canvas] at 0,0 1280x720
    Logo [Sprite] at 592,48 96x64
    Title [Label] "Tiny Quest" at 543,140 193x40
    Name [EditBox] "" at 440,610 400x60
    Menu [anonymous] at 720,360 0x0
      Play [Button] at 600,240 240x80
      Shop [Button] at 600,360 240x80
      Locked [Button] (inactive)
      Far [Button] at 4600,320 240x80
)");
  BOOST_TEST(contains(outcome.err, "noise\nPASSED  Creator 2.4.0-tiny, scene Menu, 60 frames"));
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(json_has_the_same_facts) {
  const nlohmann::json scene = nlohmann::json::parse(printTree("", {"--json", "--screen", "640x360"}).out);
  BOOST_TEST(scene.at("name") == "Menu");
  BOOST_TEST(scene["children"][0]["children"][1] == nlohmann::json::parse(R"({"name": "Title", "active": true,
    "components": ["Label"], "text": "Tiny Quest", "box": {"x": 272, "y": 70, "width": 97, "height": 20}, "children": []})"));
  BOOST_TEST(scene["children"][0]["children"][3]["children"][2].at("active") == false);
}

BOOST_AUTO_TEST_CASE(frames_choose_the_moment) {
  const char* code = "setTimeout(() => cc.director.loadScene('Level1'), 1500);";
  BOOST_TEST(printTree(code).out.starts_with("Scene Menu\n"));
  BOOST_TEST(printTree(code, {"--frames", "120"}).out.starts_with("Scene Level1\n"));
}

BOOST_AUTO_TEST_CASE(a_name_stays_on_its_line_and_a_loop_ends) {
  const Outcome outcome = printTree(R"(setTimeout(() => {
    cc.director.mainLoop = () => {};
    const logo = cc.find('Canvas/Logo');
    Object.assign(logo, { name: '标\n\x1b[2J', children: [logo.parent] });
  }, 950);)");
  BOOST_TEST(contains(outcome.out, "\n    标\\n\\u001b[2J [Sprite] at 592,48 96x64\n    Title"));
}

BOOST_AUTO_TEST_CASE(a_game_that_fails_still_shows_its_scene_and_a_plain_package_has_none) {
  const Outcome failed = printTree("console.error('broken');");
  BOOST_TEST(failed.status == 1);
  BOOST_TEST(failed.out.starts_with("Scene Menu\n"));
  BOOST_TEST(printTree("cc.director.loadScene = () => {};", {"--json"}).out == "null\n");
  const Outcome plain = runJsb({"tree", sourcePath("examples/game")});
  BOOST_TEST(plain.status == 2);
  BOOST_TEST(contains(plain.err, "is a plain script package, which has no scene"));
}

BOOST_AUTO_TEST_CASE(the_console_names_a_node) {
  const Outcome outcome = printTree(R"(setTimeout(() => {
    console.log('at %s:', cc.find('Canvas/Menu/Play'), [cc.find('Canvas'), 1], {}, cc.director.getScene());
  }, 100);)");
  BOOST_TEST(
      contains(outcome.err,
               "at Node \"Canvas/Menu/Play\" [Button]: Node \"Canvas\" [Canvas], 1 [object Object] Scene \"Menu\"\n"));
}

BOOST_AUTO_TEST_SUITE_END()
