// How far a search gets, and what its verdict says of that.

#include "tests/app/explore/Exploration.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// The small game starts in its level, and `code` runs there.
Tree levelDoes(std::string_view code) {
  return smallGame(concat(R"(
    const fail = (cause) => { throw new Error(cause); };
    cc.Node.EventType = { TOUCH_START: 'touchstart', TOUCH_MOVE: 'touchmove', TOUCH_END: 'touchend' };
    const add = (name, facts) => cc.find('Canvas').addChild(Object.assign(new cc.Node(name), {width: 30, height: 30}, facts));
    const load = cc.director.loadScene;
    cc.director.loadScene = () => cc.director.getScene() || load.call(cc.director, 'Level1');
    cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => {)",
                          code, "});"));
}

/// No button of its menu does anything, and it has asked a server and an SDK.
Tree deadMenu() {
  return tinyQuest(R"(
    cc.components.Choice.prototype.onLoad = function () { Object.assign(this.node, {width: 170, height: 44}); cc.Button.prototype.onLoad.call(this); };
    setTimeout(() => { window.late = 1; }, 700);
    const request = new XMLHttpRequest();
    request.open('GET', 'https://login.example/token');
    request.send();
    sdk.login(() => {});)");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(playing)

BOOST_AUTO_TEST_CASE(it_holds_the_keys_that_the_game_names) {
  const Exploration found(levelDoes(R"(
    let since;
    cc.macro.KEY.j = 74;
    cc.systemEvent.on('keydown', ({keyCode}) => { if (keyCode === cc.macro.KEY.j) since = Date.now(); });
    cc.systemEvent.on('keyup', () => Date.now() - since > 700 && fail('held'));)"));
  BOOST_TEST(found.messages() == std::set<std::string>{"Error: held"}, found.outcome.err);
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(it_taps_what_is_transparent_and_drags_a_piece_onto_another) {
  const Exploration found(levelDoes(R"(
    add('Ghost', {opacity: 0, x: 200, y: -150, width: 6, height: 6});
    cc.find('Canvas/Ghost').on('touchend', () => fail('unseen'));
    const places = [-200, -100, 100];
    for (const x of places) add(`Unit${x + 200}`, {x, y: -90, width: 8, height: 8});
    const unitAt = (event) => cc.find('Canvas').children.find((node) => /Unit/.test(node.name) && node._hitTest(event.getLocation()));
    let held;
    cc.find('Canvas').on('touchstart', (event) => (held = unitAt(event)));
    cc.find('Canvas').on('touchmove', () => {});
    cc.find('Canvas').on('touchend', (event) => held && (unitAt(event) ?? held) !== held && fail('merged'));)"));
  BOOST_TEST((found.messages() == std::set<std::string>{"Error: unseen", "Error: merged"}), found.outcome.err);
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(it_varies_its_speed_and_follows_a_value_that_grows) {
  const Exploration found(levelDoes(R"(
    const level = cc.find('Canvas').getComponent('Level');
    let last = -Infinity;
    level.score = 0;
    add('Coin', {x: 200, y: -150});
    cc.find('Canvas/Coin').on('touchend', () => {
      const gap = Date.now() - last;
      last = Date.now();
      if (++level.score === 30) fail('rich');
      if (gap < 200) fail('hasty');
    });)"),
                          {"--steps", "200"});
  BOOST_TEST((found.messages() == std::set<std::string>{"Error: rich", "Error: hasty"}), found.outcome.err);
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(it_launches_again_with_its_saves_and_its_test_agrees_frame_for_frame) {
  Tree game = gatheringDoes("localStorage.setItem('left', Date.now());");
  game["src/project.js"] += R"(
    const left = localStorage.getItem('left');
    if (left && Date.now() - left > 3e6) setTimeout(() => { throw new Error(`back at ${Date.now()}`); }, 2000);)";
  const Exploration found(game, {"--steps", "150"});
  BOOST_TEST(contains(found.test(1), "await game.restart({ after: "));
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(it_plays_on_past_a_fault_and_so_does_the_test_of_the_next) {
  const Exploration found(tinyQuest(R"(
    cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, ({name}) => name === 'Village' && console.error(`no ad (${Date.now()})`));)"));
  BOOST_REQUIRE(found.report["errors"].size() == 2);
  BOOST_TEST(contains(found.test(2), R"-("ignoreError":["no ad \\(\\d+\\)"])-"));
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(a_start_file_sets_the_game_up_for_the_search_and_for_its_tests) {
  const Tree game = gatheringDoes(R"(
    const request = new XMLHttpRequest();
    request.onload = () => { throw new Error(`${request.responseText} for ${localStorage.getItem('user')}`); };
    request.open('GET', 'https://api.example/gift');
    request.send();)");
  const Tree files{{"tools/start.js", R"(export default async function start() {
    network.reply('https://api.example/*', {body: 'a gift'});
    await game.boot();
    localStorage.setItem('user', 'Ada');
    await game.restart();
    await game.getByName('Play').tap();
    await game.waitForScene('Village');
  })"}};
  const Exploration found(game, {"--start", "tools/start.js"}, files);
  BOOST_TEST(found.messages() == std::set<std::string>{"Error: a gift for Ada"}, found.outcome.err);
  BOOST_TEST(contains(found.test(1), "import start from \"../tools/start.js\";"));
  BOOST_TEST(lacks(found.test(1), "Canvas/Play"));
  found.checkThatTestsRepeatTheErrors();
}

BOOST_AUTO_TEST_CASE(a_start_file_that_fails_or_cannot_be_used_says_why) {
  for (const auto& [code, status, words] : std::vector<std::tuple<std::string, int, std::string>>{
           {"module.exports = async () => { await game.boot(); await game.getByName('Nope').tap(); };", 1, "Nope"},
           {"module.exports = async () => {};", 2, "--start: it must boot the game"},
           {"export const start = 1;", 2, "--start: TypeError: Its default export is no function"}}) {
    const Exploration found(tinyQuest(), {"--start", "start.js"}, {{"start.js", code}});
    BOOST_TEST(found.outcome.status == status, code);
    BOOST_TEST(contains(found.outcome.err, words));
  }
}

BOOST_AUTO_TEST_CASE(with_no_checkpoints_it_replays_and_finds_the_same) {
  const Exploration forked(tinyQuest(), {"--steps", "30"});
  const Exploration replayed(tinyQuest(), {"--steps", "30", "--plugin", THREADED_PLUGIN});
  BOOST_TEST(
      replayed.report["warnings"] ==
      R"(["the search replayed routes in the place of checkpoints, since a plug-in has a thread of its own"])"_json);
  for (const char* key : {"errors", "screens", "scenes"}) BOOST_TEST(replayed.report[key] == forked.report[key]);
}

BOOST_AUTO_TEST_CASE(a_search_that_no_input_moves_fails_and_names_what_the_game_waits_for) {
  const Exploration found(deadMenu(), {"--stub", "sdk", "--steps", "30"});
  BOOST_TEST(found.outcome.status == 1);
  BOOST_TEST(
      contains(found.outcome.err,
               "warning: the search never left the first screen, in the scene Menu, and the native call sdk.login"));
  BOOST_TEST(
      contains(found.outcome.err, "error: no input ran any of the game's code, though the build lists 4 more scenes"));
  BOOST_TEST(contains(found.outcome.err, "the request to https://login.example/token is unanswered"));
  BOOST_TEST(
      Exploration(deadMenu(), {"--stub", "sdk", "--steps", "30", "--ignore-error", "no input ran"}).outcome.status ==
      0);
}

BOOST_AUTO_TEST_CASE(a_game_of_one_screen_passes_with_a_warning) {
  const Exploration found(levelDoes(""), {"--steps", "10"});
  BOOST_TEST(found.outcome.status == 0);
  BOOST_TEST(contains(found.outcome.err, "warning: the search never left the first screen"));
}

BOOST_AUTO_TEST_CASE(each_expected_scene_must_be_reached) {
  const Exploration found(tinyQuest(kMendedSmith), {"--expect-scene", "Forest", "--expect-scene", "Ending"});
  BOOST_TEST(found.outcome.status == 1);
  BOOST_TEST(found.messages() ==
             std::set<std::string>{
                 "the scene \"Ending\" was never reached; the search found only Forest, Menu, Settings, Village"});
}

BOOST_AUTO_TEST_CASE(its_own_timeout_fails_it_even_in_a_hang_and_that_of_the_tests_does_not_apply) {
  const Exploration cut(tinyQuest("setTimeout(() => { for (;;); }, 300);"), {"--timeout", "1"});
  BOOST_TEST(cut.outcome.status == 1);
  BOOST_REQUIRE(cut.messages().size() == 1);
  BOOST_TEST(cut.messages().begin()->starts_with("timeout: the search was stopped after 1 s"));
  BOOST_TEST(contains(cut.scratch.read("jsb-explore/index.html"), R"("hasFailed":true)"));
  BOOST_TEST(
      Exploration(tinyQuest(), {"--steps", "20"}, {{"jsb.config.json", R"({"timeout": 0.001})"}}).report["steps"] ==
      20);
}

BOOST_AUTO_TEST_CASE(a_failure_is_what_a_listener_threw_and_not_the_note_that_creator_3_logs_first) {
  const Exploration found(gatheringDoes(
      "console.error('Error occurs in an event listener: touch-end'); console.error(new Error('thrown'));"));
  BOOST_TEST(found.messages() == std::set<std::string>{"Error: thrown"});
}

BOOST_AUTO_TEST_CASE(a_text_that_goes_wrong_on_a_known_screen_is_a_warning_with_its_picture) {
  const Exploration found(
      gatheringDoes("this.node.children[0].getComponent(cc.Label).string = `${player.gold + 1} gold`;"));
  BOOST_TEST(found.outcome.status == 0);
  BOOST_TEST(contains(found.report["warnings"].dump(), "shows NaN"));
  BOOST_TEST(contains(found.scratch.read("jsb-explore/index.html"), R"(/Caption","picture":"data:image/jpeg)"));
}

BOOST_AUTO_TEST_SUITE_END()
