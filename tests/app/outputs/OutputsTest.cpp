// Outputs lose nothing and leak nothing.

#include <filesystem>
#include <regex>

#include "tests/creator3/Support.h"
#include "tests/device/Encrypt.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct Workspace : Scratch {
  explicit Workspace(const Tree& game = smallGame()) {
    writeFolder("game", game);
    writeApk("game.apk", game);
    write("a.test.js", "test('buys', async () => { await game.boot(); await game.getByName('Shop').tap(); });");
  }

  Outcome jsb(const Arguments& call, const Arguments& environment = {}) const {
    return runJsb(call, {.environment = environment, .folder = path()});
  }
};

/// A game whose shop throws, beside a secret, in an encrypted script.
Tree encryptedGame() {
  Tree game = smallGame();
  replaceIn(game["src/project.js"], "  buyCoins() {", "  buyCoins() {\n    this.wallet.add('SIGNING-SALT');");
  game["src/project.jsc"] = encryptScript(game["src/project.js"], "my-key");
  game.erase("src/project.js");
  return game;
}

}  // namespace

BOOST_AUTO_TEST_CASE(no_output_overwrites_an_input) {
  const Workspace work;
  work.write("prelude.js", ";");
  work.write("saves/jsb.sqlite", "progress");
  work.write("jsb.config.json", R"({"game": "game.apk"})");
  std::filesystem::create_symlink("game.apk", work / "link");
  std::filesystem::create_hard_link(work / "game.apk", work / "twin");
  const Tree before = readTree(work.path());
  for (const Arguments& call : std::vector<Arguments>{{"run", "--report", "game.apk"},
                                                      {"check", "--report", "link"},
                                                      {"explore", "--report", "twin"},
                                                      {"tree", "--report", "jsb.config.json"},
                                                      {"run", "game", "--screenshot", "game/res/logo.png"},
                                                      {"run", "--prelude", "prelude.js", "--report", "./prelude.js"},
                                                      {"run", "--writable", "saves", "--report", "saves/jsb.sqlite"},
                                                      {"rehearse", "game.apk", "game", "--report", "game/main.js"},
                                                      {"test", "--reporter", "tap", "--output", "a.test.js"},
                                                      {"test", "--reporter", "html", "--output", "game.apk"}}) {
    const Outcome outcome = work.jsb(call);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(contains(outcome.err, "would overwrite " + call.back()));
  }
  BOOST_TEST(contains(work.jsb({"run", "--report", "a", "--screenshot", "./a"}).err, "both name"));
  BOOST_TEST((readTree(work.path()) == before));
}

BOOST_AUTO_TEST_CASE(every_output_makes_its_folders) {
  const Workspace work;
  work.write(
      "b.test.js",
      "test('fails', async () => { await game.boot(); await game.screenshot({path: 'new/shot/a.png'}); throw 1; });");
  const auto test = [](const char* file, Arguments more) {
    more.insert(more.begin(), {"test", file, "--game", "game"});
    return more;
  };
  for (const auto& [call, written] : std::vector<std::pair<Arguments, std::string>>{
           {{"run", "game", "--report", "new/a/r.json"}, "new/a/r.json"},
           {{"run", "gone.apk", "--report", "new/a/r.json"}, "new/a/r.json"},
           {{"check", "game", "--report", "new/a/r.json"}, "new/a/r.json"},
           {{"tree", "game", "--report", "new/a/r.json"}, "new/a/r.json"},
           {{"rehearse", "game.apk", "game", "--report", "new/a/r.json"}, "new/a/r.json"},
           {{"explore", "game", "--steps", "1", "--report", "new/a/r.json"}, "new/a/r.json"},
           {{"explore", "game", "--steps", "1", "--output", "new/a"}, "new/a/index.html"},
           {{"run", "game", "--screenshot", "new/a/s.png"}, "new/a/s.png"},
           {{"run", "game", "--writable", "new/a"}, "new/a"},
           {{"init", "new/a", "--game", "game"}, "new/a/jsb.config.json"},
           {test("a.test.js", {"--reporter", "junit", "--output", "new/a/r.xml"}), "new/a/r.xml"},
           {test("a.test.js", {"--coverage", "--coverage-dir", "new/a"}), "new/a/lcov.info"},
           {test("a.test.js", {"--cache-dir", "new/a"}), "new/a"},
           {test("b.test.js", {"--results-dir", "new/a"}), "new/a/b.test.js/fails-failed.png"},
           {test("b.test.js", {}), "new/shot/a.png"}}) {
    const Outcome outcome = work.jsb(call);
    BOOST_TEST(work.has(written), call.front() << " did not write " << written << ": " << outcome.out << outcome.err);
    std::filesystem::remove_all(work / "new");
  }
}

BOOST_AUTO_TEST_CASE(an_earlier_output_is_replaced_even_within_the_package) {
  const Workspace work;
  for (int round = 0; round < 2; ++round) {
    BOOST_TEST(work.jsb({"run", "game", "--report", "game/r.json", "--screenshot", "game/s.png"}).status == 0);
    for (const char* kind : {"junit", "tap", "html"})
      BOOST_TEST(work.jsb({"test", "--game", "game", "--reporter", kind, "--output", concat("game/", kind)}).status ==
                 0);
  }
}

BOOST_AUTO_TEST_CASE(the_folders_of_tests_keep_what_jsb_did_not_write) {
  const Workspace work(encryptedGame());
  const std::string picture = "test-results/a.test.js/buys-failed.png";
  work.write(picture, work.read("game/res/logo.png"));
  work.write("coverage/sources/src/project.jsc", "mine");
  const Arguments call{"test", "a.test.js", "--game", "game.apk", "--key", "my-key", "--coverage"};
  BOOST_TEST(work.jsb(call).status == 1);
  const Tree once = readTree(work.path());
  BOOST_TEST(contains(work.jsb(call).out, "buys-failed-jsb.png"));
  BOOST_TEST((readTree(work.path()) == once));
  BOOST_TEST(work.read(picture) == work.read("game/res/logo.png"));
  BOOST_TEST(work.read("coverage/sources/src/project.jsc") == "mine");

  work.write("coverage/lcov.info", "TN:\nSF:theirs.js\nend_of_record\n");
  BOOST_TEST(contains(work.jsb(call).err, "jsb did not write coverage/lcov.info"));
  BOOST_TEST(contains(work.read("coverage/lcov.info"), "theirs.js"));
}

BOOST_AUTO_TEST_CASE(an_encrypted_script_is_quoted_only_when_that_is_asked_for) {
  const Workspace work(encryptedGame());
  const auto written = [&](const char* reporter, Arguments more) {
    more.insert(more.begin(), {"test", "a.test.js", "--game", "game", "--key", "my-key", "--coverage", "--coverage-dir",
                               "out", "--reporter", reporter, "--output", "out/report"});
    const Outcome outcome = work.jsb(more, {"GITHUB_ACTIONS=true"});
    std::string all = outcome.out + outcome.err;
    for (const auto& file : readTree(work / "out")) all += file.second;
    return all;
  };
  BOOST_TEST(contains(written("tap", {"--reveal-source"}), "SIGNING-SALT"));
  BOOST_TEST(contains(work.read("out/sources/src/project.jsc"), "SIGNING-SALT"));
  for (const char* reporter : {"junit", "tap", "html"}) {
    const std::string all = written(reporter, {});
    BOOST_TEST(lacks(all, "SIGNING-SALT"));
    BOOST_TEST(contains(all, "buyCoins (@assets/src/project.jsc:"));
  }
}

BOOST_AUTO_TEST_CASE(no_error_echoes_the_key) {
  const Workspace work(encryptedGame());
  const auto refusal = [&](const Arguments& call) {
    const Outcome outcome = work.jsb(call);
    BOOST_TEST(outcome.status != 0);
    return outcome.out + outcome.err;
  };
  for (const Arguments& call : std::vector<Arguments>{{"run", "game", "--key", "SECRET"},
                                                      {"run", "game", "--kye", "SECRET"},
                                                      {"run", "game", "--kye=SECRET"},
                                                      {"run", "game", "--key", "half", "SECRET"},
                                                      {"--key", "SECRET", "run", "game"},
                                                      {"ls", "game", "src", "--key", "SECRET"}})
    BOOST_TEST(lacks(refusal(call), "SECRET"));
  for (const char* config : {R"({"key": "SECRET\q"})", R"({"key": "SECRET)", R"({"key": ["SECRET"]})",
                             R"({"key": "SECRET" "game": 1})", R"({"key": 'SECRET'})"}) {
    work.write("jsb.config.json", config);
    BOOST_TEST(lacks(refusal({"run", "game"}), "SECRET"));
  }
}

BOOST_AUTO_TEST_CASE(silence_holds_for_every_report) {
  const Workspace work(smallGame("console.log('CHATTER');"));
  work.write("a.test.js", "test('fails', async () => { await game.boot(); expect(1).toBe(2); });");
  for (const char* reporter : {"junit", "tap", "html"}) {
    BOOST_TEST(contains(work.jsb({"test", "--game", "game", "--reporter", reporter}).out, "CHATTER"));
    const Outcome silent = work.jsb({"test", "--game", "game", "--reporter", reporter, "--silent"});
    BOOST_TEST(lacks(silent.out + silent.err, "CHATTER"));
  }
}

BOOST_AUTO_TEST_CASE(a_games_text_is_no_workflow_command) {
  const Workspace work(smallGame(R"(
    const text = '::warning::GAME\n \u00a0::warning::GAME\nsee ##[warning]GAME';
    console.log(text); console.warn(text); console.error(text);
    cc.director.on(cc.Director.EVENT_AFTER_SCENE_LAUNCH, () => (cc.find('Canvas/Title').name = text));)"));
  const std::regex command(R"((^|\n)[^!-~]*::warning::GAME|(^|\n)(?!::error).*##\[warning)");
  for (const Arguments& call : std::vector<Arguments>{
           {"run", "game"}, {"tree", "game"}, {"tree", "game", "--json"}, {"check", "game"}, {"explore", "game"}}) {
    const Outcome outcome = work.jsb(call, {"GITHUB_ACTIONS=true"});
    BOOST_TEST(!std::regex_search(outcome.out, command), outcome.out);
    BOOST_TEST(!std::regex_search(outcome.err, command), outcome.err);
    BOOST_TEST(contains(outcome.err, "\n::error "));
  }
  BOOST_TEST(work.jsb({"run", "game"}).out.starts_with("::warning::GAME\n"));
}
