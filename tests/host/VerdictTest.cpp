// One table of sound and broken games, each under `run`, `test`, `check`, `explore` and `rehearse`.

#include <boost/algorithm/string/join.hpp>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <regex>

#include "tests/creator3/Support.h"
#include "tests/runtime/update/Release.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

using Messages = std::vector<std::string>;

struct Row {
  const char* name;
  /// It runs at the end of the small game's project script.
  std::string code;
  /// A part of each problem's message, in order.
  Messages problems;
  /// Files to add or replace, and one to take away.
  Tree files = {};
  const char* lost = "";
  Arguments options = {};
};

std::string later(std::string_view code) {
  return concat("requestAnimationFrame(() => requestAnimationFrame(() => {", code, "}));");
}

const std::vector<Row> kSoundGames{
    {"untouched", "", {}},
    {"first scene after 15 s",
     "const load = cc.director.loadScene.bind(cc.director); cc.director.loadScene = (name) => setTimeout(() => "
     "load(name), 15e3);",
     {}},
    {"optional modules",
     "for (const name of ['./jsb-videoplayer.js', 'jsb-adapter/engine/jsb-editbox.js', 'src/anysdk/jsb_anysdk.js', "
     "'buffer']) require(name);",
     {}},
    {"an empty plug-in script", "require('src/assets/plugin.js');", {}, {{"src/assets/plugin.js", ""}}},
    {"probes for files of its own",
     "jsb.fileUtils.getStringFromFile('res/project.manifest'); jsb.fileUtils.isFileExist('res/import/a.json'); "
     "jsb.loadImage(jsb.fileUtils.getWritablePath() + 'avatar.png', () => {}); jsb.loadImage('', () => {});",
     {}},
    {"a remote image while offline", "jsb.loadImage('https://cdn.test/a.png', () => {});", {}},
    {"an image that only a phone reads", "jsb.loadImage('res/a.ccz', () => {});", {}, {{"res/a.ccz", "CCZp..."}}},
    {"decrypts its own JSON",
     "JSON.parse(jsb.fileUtils.getStringFromFile('res/import/a.json').slice(4));",
     {},
     {{"res/import/a.json", "key:{}"}}},
    {"an ignored loss", "jsb.loadImage('res/ad.png', () => {});", {}, {}, "", {"--ignore-error", "ad\\.png"}},
    {"restarts once", "if (!localStorage.getItem('launches')) setTimeout(cc.game.restart, 100);", {}},
    {"restarts as it boots",
     "if (!localStorage.getItem('once')) { localStorage.setItem('once', 1); __restartVM(); cc.game.run = () => {}; }",
     {}},
    {"has globals with the test library's names",
     "window.network = window.network || { ping() {} }; network.ping(); var game = game || { own: 1 }; "
     "game.own.toFixed();",
     {}},
    {"looks for the test library",
     "for (const name of ['game', 'network', 'jest', 'test', 'expect', 'describe']) if (name in window || window[name] "
     "|| eval(`typeof ${name}`) !== 'undefined') throw name;",
     {}},
};

const std::vector<Row> kBrokenGames{
    {"throws", "jsb.loadImage('res/logo.png', () => null.enemy);", {"TypeError: Cannot read properties of null"}},
    {"assigns to an undeclared name in strict mode",
     "(() => { 'use strict'; score = 1; })();",
     {"score is not defined"}},
    {"uses a name of the test library", "network.connect();", {"network is not defined"}},
    {"logs and rejects in one frame",
     later("console.error('no shop'); Promise.reject(new Error('no save'));"),
     {"no shop", "Unhandled promise rejection: Error: no save"}},
    {"logs before its scene", "console.error('too early');", {"too early"}},
    {"lost image",
     "jsb.loadImage('res/hero.png', () => {});",
     {"an asset did not load: res/hero.png: there is no such file"}},
    {"image in another case",
     "jsb.loadImage('res/Logo.png', () => {});",
     {"@assets/res/logo.png differs in letter case"}},
    {"damaged image",
     "jsb.loadImage('res/hero.png', () => {});",
     {"res/hero.png: not a PNG"},
     {{"res/hero.png", "<html>"}}},
    {"damaged download",
     "const path = jsb.fileUtils.getWritablePath() + 'a.png'; jsb.fileUtils.writeStringToFile('404', path); "
     "jsb.loadImage(path, () => {});",
     {"a.png: not a PNG"}},
    {"lost font", "jsb.loadFont('a', \"url('res/a.ttf')\");", {"res/a.ttf: there is no such file"}},
    {"damaged font", "jsb.loadFont('a', 'res/a.ttf');", {"res/a.ttf: not a scalable font"}, {{"res/a.ttf", "text"}}},
    {"lost sound", "jsb.AudioEngine.play2d('res/a.mp3');", {"res/a.mp3: there is no such file"}},
    {"empty sound", "jsb.AudioEngine.preload('res/a.mp3');", {"res/a.mp3: the file is empty"}, {{"res/a.mp3", ""}}},
    {"lost prefab",
     "jsb.fileUtils.getStringFromFile('assets/main/import/0a/0a.json');",
     {"0a/0a.json: there is no such file"}},
    {"lost binary", "jsb.fileUtils.getDataFromFile('res/raw-assets/0a/0a.skel');", {"0a.skel: there is no such file"}},
    {"prefab cut short",
     "try { JSON.parse(jsb.fileUtils.getStringFromFile('res/import/a.json')); } catch {}",
     {"res/import/a.json: SyntaxError"},
     {{"res/import/a.json", "[[1]"}}},
    {"lost bundle script",
     "require('assets/main/index.js');",
     {"a script did not load: assets/main/index.js: there is no such file"}},
    {"empty bundle script",
     "require('assets/main/index.1a2b3.js');",
     {"index.1a2b3.js: the file is empty"},
     {{"assets/main/index.1a2b3.js", ""}}},
    {"lost adapter",
     "",
     {"jsb-adapter/jsb-engine.js: there is no such file"},
     {{"src/cocos2d-jsb.js", ";"}},
     "jsb-adapter/jsb-engine.js"},
    {"no scene", "cc.director.loadScene = () => {};", {"no scene was running 3600 ticks after the boot"}},
    {"no engine", "", {"3600 ticks after the boot, because the engine never loaded"}, {{"main.js", ""}}},
    {"no engine, for want of a script",
     "",
     {"real-main.js: there is no such file", "600 ticks after the boot, because the engine never loaded"},
     {{"main.js", "require('real-main.js');"}}},
    {"throws after a restart at the boot",
     "if (localStorage.getItem('once')) throw Error('again'); localStorage.setItem('once', 1); __restartVM();",
     {"Error: again"}},
    {"no scene after a restart",
     "if (localStorage.getItem('launches')) cc.director.loadScene = () => {}; else setTimeout(cc.game.restart, 100);",
     {"no scene was running 3600 ticks after the restart"}},
};

const std::vector<Row> kCreator3Games{
    {"untouched", "", {}},
    {"lost image", "", {"logo.png: there is no such file"}, {}, "assets/main/native/logo.png"},
    {"lost scene",
     "",
     {"01.json: there is no such file", "readFile failed", "no scene"},
     {},
     "assets/main/import/01.json"},
    {"scene cut short", "", {"01.json: SyntaxError", "Parse json", "no scene"}, {{"assets/main/import/01.json", "{"}}},
    {"lost chunk",
     "",
     {"bundle.js: there is no such file", "did not instantiate", "no scene"},
     {},
     "src/chunks/bundle.js"},
    {"lost engine",
     "",
     {"cc.js: there is no such file", "did not instantiate", "never loaded"},
     {},
     "src/cocos-js/cc.js"},
    {"lost settings", "", {"settings.json: there is no such file", "SyntaxError", "no scene"}, {}, "src/settings.json"},
    {"lost binary, in silence",
     "require('jsb-adapter/effects.js');",
     {"effect.bin: there is no"},
     {{"jsb-adapter/effects.js", "jsb.fileUtils.readDataFile('src/effect.bin', () => {});"}}},
    {"lost class", "cc.js.setClassName = () => {};", {"Can not find class 'Menu'"}},
    {"no active node", "jsb.Node.prototype._onChildAdded = () => {};", {"ran with no active node"}},
};

/// A check plays no scene, and leaves out what follows from a cause. So it finds only the first so many problems of
/// these.
const std::map<std::string, std::size_t> kFewerUnderCheck{{"no active node", 0},
                                                          {"no scene after a restart", 0},
                                                          {"no engine, for want of a script", 1},
                                                          {"lost scene", 2},
                                                          {"scene cut short", 2},
                                                          {"lost chunk", 1},
                                                          {"lost engine", 1},
                                                          {"lost settings", 1}};

const std::string kRestoreSearchPaths =
    "jsb.fileUtils.setSearchPaths(JSON.parse(localStorage.getItem('HotUpdateSearchPaths') ?? '[]'));";

/// The row's game as a package, an update to it, and a test file that plays 30 frames whatever fails.
struct Trial : Scratch {
  explicit Trial(const Row& row, Tree (*makeGame)(std::string_view) = smallGame) : options(row.options) {
    Tree game = makeGame(row.code);
    for (const auto& [name, bytes] : row.files) game[name] = bytes;
    game.erase(row.lost);
    game["main.js"].insert(0, kRestoreSearchPaths);
    publish(*this, "game", "1", game);
    game["news.txt"] = "new";
    publish(*this, "update", "2", game);
    write("a.test.js", "test('boots', () => game.boot()); test.each(Array(30).fill(1))('plays', (n) => game.step(n));");
  }

  Outcome jsb(Arguments arguments) const {
    arguments.insert(arguments.end(), options.begin(), options.end());
    return runJsb(arguments, {.folder = path()});
  }

  Messages reported(Arguments arguments) const {
    arguments.insert(arguments.end(), {"--report", "report.json"});
    if (arguments.front() == "run" || arguments.front() == "rehearse")
      arguments.insert(arguments.end(), {"--frames", "30"});
    const Outcome outcome = jsb(arguments);
    Messages messages;
    const nlohmann::json report = nlohmann::json::parse(read("report.json"));
    for (const auto& error : report.at("errors")) messages.push_back(error.at("message"));
    BOOST_TEST(outcome.status == (messages.empty() ? 0 : 1), outcome.err);
    return messages;
  }

  Messages tested() const {
    const Outcome outcome = jsb({"test", "a.test.js", "--game", "game", "--timeout", "60", "--reporter", "junit"});
    pugi::xml_document document;
    BOOST_REQUIRE(document.load_string(outcome.out.c_str()));
    Messages messages;
    for (const auto& failure : document.select_nodes("//failure | //error"))
      messages.push_back(
          std::regex_replace(failure.node().text().get(), std::regex(R"(/\S*/jsb-\w{6}/)"), "<writable>/"));
    BOOST_TEST(outcome.status == (messages.empty() ? 0 : 1), outcome.err);
    return messages;
  }

  Arguments options;
};

void checkAgreement(const Row& row, Tree (*makeGame)(std::string_view)) {
  BOOST_TEST_CONTEXT(row.name) {
    const Trial trial(row, makeGame);
    const Messages ran = trial.reported({"run", "game"});
    BOOST_TEST_REQUIRE(ran.size() == row.problems.size(), nlohmann::json(ran));
    for (std::size_t i = 0; i < ran.size(); ++i) BOOST_TEST(contains(ran[i], row.problems[i]));

    Messages rehearsed = trial.reported({"rehearse", "game", "update"});
    std::erase(rehearsed, "the game does not pass after the update");
    BOOST_TEST(rehearsed == ran, boost::test_tools::per_element());

    // Problems that come together make one failure.
    const Messages explored = trial.reported({"explore", "game", "--steps", "1"});
    BOOST_TEST(explored == Messages(ran.begin(), ran.begin() + (ran.empty() ? 0 : 1)),
               boost::test_tools::per_element());

    // A check tells of bad files last, when it knows which assets need them.
    const Messages checked = trial.reported({"check", "game"});
    const std::size_t told = kFewerUnderCheck.contains(row.name) ? kFewerUnderCheck.at(row.name) : ran.size();
    BOOST_TEST(std::ranges::is_permutation(checked, Messages(ran.begin(), ran.begin() + told)),
               nlohmann::json(checked));

    // A test adds its own words around a problem, and JUnit joins the failures of one test.
    const Messages tested = trial.tested();
    for (const std::string& problem : ran) BOOST_TEST(contains(boost::join(tested, "\n"), problem));
    for (const std::string& failure : tested) {
      BOOST_TEST(
          std::ranges::any_of(ran, [&](const std::string& problem) -> bool { return contains(failure, problem); }),
          failure);
    }
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(sound_games_pass_under_every_command) {
  for (const Row& row : kSoundGames) checkAgreement(row, checkableGame);
}

BOOST_AUTO_TEST_CASE(broken_games_get_the_same_problems_from_every_command) {
  for (const Row& row : kBrokenGames) checkAgreement(row, checkableGame);
}

BOOST_AUTO_TEST_CASE(creator_3_games_get_the_same_problems_from_every_command) {
  for (const Row& row : kCreator3Games) checkAgreement(row, smallCreator3Game);
}

BOOST_AUTO_TEST_CASE(frozen_frames_only_warn_under_test) {
  const Trial trial({"", later("cc.game.pause();"), {}});
  BOOST_TEST(contains(trial.reported({"run", "game"}).at(0), "the frames froze"));
  const Outcome tested = trial.jsb({"test", "a.test.js", "--game", "game"});
  BOOST_TEST(tested.status == 0);
  BOOST_TEST(contains(tested.out, "warning: the frames froze"));
}

BOOST_AUTO_TEST_CASE(a_plain_script_package_may_miss_files) {
  const Outcome outcome = runScript("require('src/project.js'); jsb.loadImage('res/a.png', () => {});");
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(contains(outcome.err, "warning: cannot find src/project.js"));
}

BOOST_AUTO_TEST_CASE(a_fresh_install_is_not_warned_of_the_engines_list_of_downloads) {
  const Outcome outcome = runScript(R"(
    for (const name of ['cacheList', 'other'])
      jsb.fileUtils.getStringFromFile(`${jsb.fileUtils.getWritablePath()}gamecaches/${name}.json`);)");
  BOOST_TEST(contains(outcome.err, "other.json"));
  BOOST_TEST(outcome.err.find("cacheList") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_lone_script_beside_a_creator_build_is_plain) {
  const Scratch scratch;
  scratch.writeFolder("", smallGame());
  BOOST_TEST(runJsb({"run", scratch.write("tool.js", "close();")}).status == 0);
}

BOOST_AUTO_TEST_CASE(an_empty_pattern_or_scene_is_refused) {
  const Trial trial({"", "", {}});
  for (const Arguments& call : std::vector<Arguments>{{"run", "game", "--ignore-error", ""},
                                                      {"test", "--ignore-error", ""},
                                                      {"rehearse", "game", "update", "--ignore-error", ""},
                                                      {"run", "game", "--expect-scene", ""}}) {
    const Outcome outcome = trial.jsb(call);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, "the value is empty"));
  }
  for (const char* pattern : {"ads|", "|", "()", "(a||b)"}) {
    BOOST_TEST(contains(trial.jsb({"run", "game", "--ignore-error", pattern}).err, "has an empty part"));
  }
  for (const char* pattern : {".*", "ad(s|)"})
    BOOST_TEST(trial.jsb({"run", "game", "--ignore-error", pattern}).status == 0);
}

BOOST_AUTO_TEST_CASE(an_expected_scene_must_have_run_at_some_time) {
  const Trial trial({"", "setTimeout(() => cc.director.loadScene('Level1'), 100);", {}});
  for (Arguments call : std::vector<Arguments>{{"run", "game"}, {"rehearse", "game", "update"}}) {
    call.insert(call.end(), {"--expect-scene", "Menu"});
    BOOST_TEST(trial.reported(call).empty());
    call.back() = "Level1";
    BOOST_TEST(trial.reported(call).empty());
    call.back() = "Level2";
    BOOST_TEST(trial.reported(call).at(0) ==
               "the scene \"Level2\" was never reached; the game showed only Level1, Menu");
  }
  BOOST_TEST(contains(runScript("", {"--expect-scene", "Menu"}).err, "never reached; no scene ran"));
}

BOOST_AUTO_TEST_CASE(a_run_that_ends_on_its_launch_scene_says_what_the_game_waits_for) {
  const auto giving = [](const char* type) {
    return later(concat("cc.find('Canvas').addComponent(cc.", type, " = class {});"));
  };
  const std::string request =
      "const r = new XMLHttpRequest(); r.open('GET', 'https://api.test/login?secret'); r.send();";
  for (const auto& [code, clause] : std::vector<std::pair<std::string, std::string>>{
           {request, "the request to https://api.test/login is unanswered"},
           {"new WebSocket('wss://api.test/play');", "the request to wss://api.test/play is unanswered"},
           {giving("VideoPlayer"), "the video \"Canvas\" is still waiting"},
           {giving("WebView"), "the web view \"Canvas\" is still waiting"},
           {giving("BlockInputEvents"), "the dialog \"Canvas\" is waiting for a tap"},
           {later("cc.find('Canvas/Menu').name = 'TermsPopup';"), "the dialog \"Canvas/TermsPopup\" is waiting"},
           {"jsb.showInputBox({});", "a text input dialog is waiting"},
           {"sdk.login({ success() {} });", "the native call sdk.login is unanswered"}}) {
    const Trial trial({"", code, {}});
    const Outcome outcome = trial.jsb({"run", "game", "--stub", "sdk", "--report", "report.json"});
    BOOST_TEST(outcome.status == 0);
    BOOST_TEST(contains(outcome.err.substr(outcome.err.find("PASSED")), "ended on its launch scene, and " + clause));
    BOOST_TEST(contains(trial.read("report.json"), "ended on its launch scene"));
  }
  const Trial movesOn({"", request + "setTimeout(() => cc.director.loadScene('Level1'), 100);", {}});
  BOOST_TEST(lacks(movesOn.jsb({"run", "game"}).err, "launch scene"));
}

BOOST_AUTO_TEST_CASE(brackets_in_a_functions_name_or_a_path_do_not_break_a_stack) {
  for (const char* name : {"hit (boss)", "hit (", ":) [0]"}) {
    const std::string code = concat("({ '", name, "'() { throw new Error('no'); } })['", name, "']();");
    const std::string place = concat("a (1).js:1:", code.find("new Error") + 1);
    const Scratch scratch;
    scratch.writeFolder("",
                        {{"main.js", "jsb.onError((_where, _what, stack) => console.log(stack)); require('a (1).js');"},
                         {"a (1).js", code},
                         {"a.test.js", "test('a', () => requireModule('a (1).js'));"}});
    const Outcome ran = runJsb({"run", scratch.path()});
    BOOST_TEST(contains(ran.err, concat("at ", name, " (@assets/", place, ')')));
    BOOST_TEST(ran.out.starts_with(concat("[0]", name, "@@assets/a (1).js:1\n")));
    const Outcome tested = runJsb({"test", "--game", "."}, {.folder = scratch.path()});
    BOOST_TEST(contains(tested.out, concat("at ", name, " (@assets/", place, ')')));
    BOOST_TEST(contains(tested.out, "> 1 | ({ '"));
  }
}

BOOST_AUTO_TEST_CASE(a_package_whose_key_is_missing_is_unusable_to_every_command_that_boots_it) {
  const Trial trial({"", "", {}, {{"main.jsc", "no text in this!"}}}, checkableGame);
  for (const char* command : {"run", "check", "explore", "tree"}) {
    const Outcome outcome = trial.jsb({command, "game"});
    BOOST_TEST(outcome.status == 2, command);
    BOOST_TEST(contains(outcome.err, "main.jsc: the file is encrypted and no key was given"));
  }
}
