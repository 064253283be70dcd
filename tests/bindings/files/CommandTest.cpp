#include <unistd.h>

#include <filesystem>

#include "runtime/base/File.h"
#include "runtime/base/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Faults.h"
#include "tests/support/Process.h"

using namespace jsb;
using namespace jsb::testing;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::string_view kAliasFile =
    "<dict><key>metadata</key><dict><key>version</key><integer>1</integer></dict>"
    "<key>filenames</key><dict><key>a</key><string>ui/b.png</string></dict></dict>";

void runTool(const Arguments& command) {
  const Outcome outcome = run(command);
  BOOST_TEST_REQUIRE(outcome.status == 0, command[0] << ": " << outcome.err);
}

/// An APK made by Android's own tools.
std::string packApk(const Scratch& scratch, const std::string& name, const std::string& assets) {
  const std::string manifest = scratch.write("AndroidManifest.xml", R"(<manifest package="org.example.coinrun"/>)");
  runTool({"aapt", "package", "-f", "-0", "plist", "-M", manifest, "-A", assets, "-F", scratch / "unaligned.apk"});
  runTool({"zipalign", "-f", "4", scratch / "unaligned.apk", scratch / name});
  return scratch / name;
}

size_t countIn(std::string_view text, std::string_view part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(games, Scratch)

BOOST_AUTO_TEST_CASE(the_example_prints_the_same_from_a_folder_an_apk_and_an_apk_with_an_obb) {
  const std::string game = sourcePath("examples/game");
  const std::string start = "Coin Run\n@assets/res/hd/hero.plist: 3 frames of 64x96\n";
  const std::string firstRound = start + "Round 1: 7 coins, 7 saved in all\n";
  BOOST_TEST(runJsb({"run", game}).out == firstRound);

  const Arguments installed{"run", packApk(*this, "whole.apk", game), "--writable", path() + "saves"};
  BOOST_TEST(runJsb(installed).out == firstRound);
  BOOST_TEST(runJsb(installed).out == start + "Round 2: 7 coins, 14 saved in all\n");

  Tree code = readTree(game);
  std::erase_if(code, [](const auto& file) { return file.first.starts_with("res/"); });
  const std::string slim = packApk(*this, "slim.apk", writeFolder("code", code));
  BOOST_TEST(runJsb({"run", slim, "--obb", writeZip("main.obb", readTree(game + "/res"), "res/")}).out == firstRound);
  BOOST_TEST(runJsb({"run", slim}).status == 1);
}

BOOST_AUTO_TEST_CASE(a_patched_script_wins_at_once_and_after_a_restart) {
  const Outcome outcome = runScript(R"(
    const files = jsb.fileUtils, patch = files.getWritablePath() + 'patch';
    require('a.js');
    if (!files.isDirectoryExist(patch)) {
      files.createDirectory(patch);
      files.writeStringToFile('console.log("new")', patch + '/a.js');
      files.addSearchPath(patch, true);
      require('a.js');
      __restartVM();
    })",
                                    {}, {{"a.js", "console.log('old')"}});
  BOOST_TEST(outcome.out == "old\nnew\nnew\n");
}

BOOST_AUTO_TEST_CASE(timers_tick_while_files_are_read) {
  Tree files;
  for (int i = 0; i < 200; ++i) files[concat(i, ".json")] = concat("{\"n\":", i, '}');
  const Outcome outcome = runScript(R"(
    let ticks = 0, sum = 0;
    const timer = setInterval(() => ticks++, 0);
    (async () => {
      for (let i = 0; i < 200; i++) sum += (await jsb.fileUtils.readJsonFile(i + '.json')).n;
      clearInterval(timer);
      console.log(sum, ticks > 0);
    })();)",
                                    {}, files);
  BOOST_TEST(outcome.out == "19900 true\n");
}

BOOST_AUTO_TEST_CASE(in_real_time_a_read_waits_for_a_frame_only_if_there_is_a_frame_loop) {
  const std::string script = R"(
    (async () => {
      for (let i = 0; i < reads; i++) await jsb.fileUtils.readTextFile('main.js');
      console.log(ticks >= reads);
      close();
    })();)";
  const Tree engine{{"jsb-adapter/jsb-builtin.js", "var reads = 10, ticks = 1; function gameTick() { ticks++; }"}};
  BOOST_TEST(runScript(script, {"--real-time"}, engine).out == "true\n");
  const std::string plain = "var reads = 500, ticks = 1; setInterval(() => ticks++);";
  BOOST_TEST(runScript(plain + script, {"--real-time"}).out == "false\n");
}

BOOST_AUTO_TEST_CASE(in_real_time_endless_reads_do_not_hold_up_a_timer) {
  const std::string script =
      "(function read() { jsb.fileUtils.readTextFile('main.js', read); })(); setTimeout(close, 50);";
  BOOST_TEST(runScript(script, {"--real-time"}).status == 0);
}

BOOST_AUTO_TEST_CASE(only_what_outlasts_the_run_is_flushed) {
  writeFolder("", {{"temp/", ""}, {"kept/", ""}, {"served/a", "a"}});
  const auto flushesOf = [&](const std::string& code, Arguments options = {}) {
    const std::string script =
        write("game/main.js",
              concat("const files = jsb.fileUtils, W = files.getWritablePath(), K = '", path(), "kept/';", code));
    options.insert(options.begin(), {"run", script, "--allow-write", path() + "kept", "--no-cache"});
    Arguments command = jsbCommand(options);
    command.insert(command.begin(), {"env", "TMPDIR=" + path() + "temp"});
    std::string calls;
    const auto prepare = [&] { fs::remove_all(path() + "saves"), fs::remove(path() + "kept/a"); };
    injectFaults({command, path(), prepare, [](Fault, const Outcome&) {}, {Fault::Denied}, &calls});
    BOOST_TEST(contains(calls, "write "));
    return countIn(calls, "sync");
  };
  const std::string twice = "files.writeStringToFile('1', W + 'a'); files.writeStringToFile('2', W + 'a');";
  BOOST_TEST(flushesOf(twice) == 0U);
  BOOST_TEST(flushesOf(twice, {"--writable", path() + "saves"}) == 2U);
  BOOST_TEST(flushesOf("files.writeStringToFile('1', K + 'a');") == 1U);
  BOOST_TEST(flushesOf(twice + "files.renameFile(W + 'a', K + 'b');") == 1U);

  const std::string download = "new jsb.Downloader().createDownloadFileTask('http://cdn.test/a', W + 'b', '');";
  const std::string served = "http://cdn.test/=" + path() + "served";
  BOOST_TEST(flushesOf(download, {"--serve", served}) == 0U);
  BOOST_TEST(flushesOf(download, {"--serve", served, "--writable", path() + "saves"}) == 1U);
}

BOOST_AUTO_TEST_CASE(in_a_temporary_install_too_a_failed_write_leaves_what_was_there) {
  const std::string script = write("game/main.js", R"(
    const files = jsb.fileUtils, save = files.getWritablePath() + 'save';
    let expected = null;
    for (const text of ['old'.repeat(5000), 'new'.repeat(5000)]) {
      if (files.writeStringToFile(text, save)) expected = text;
      console.log(expected === (files.isFileExist(save) ? files.getStringFromFile(save) : null));
    })");
  Arguments command = jsbCommand({"run", script});
  command.insert(command.begin(), {"env", "TMPDIR=" + writeFolder("temp", {{"./", ""}})});
  const auto check = [](Fault, const Outcome& outcome) { BOOST_TEST(outcome.out == "true\ntrue\n"); };
  BOOST_TEST(injectFaults(
                 {command, path() + "temp", [] {}, check, {Fault::DiskFull, Fault::ShortWrite, Fault::Denied}}) >= 16);
}

BOOST_AUTO_TEST_CASE(a_new_file_is_never_read_in_part) {
  const Outcome outcome = runScript(R"(
    const files = jsb.fileUtils, bytes = new Uint8Array(8 << 20), sizes = new Set();
    for (let i = 0; i < 8; i++) {
      const path = files.getWritablePath() + i;
      files.writeDataToFileAsync(bytes, path);
      while (!files.isFileExist(path));
      sizes.add(i % 2 ? files.getFileSize(path) : files.getDataFromFile(path)?.length);
    }
    console.log([...sizes].join());)");
  BOOST_TEST(outcome.out == "8388608\n");
}

BOOST_AUTO_TEST_CASE(a_save_is_old_or_new_whatever_fails_and_the_script_is_told_which) {
  const std::string script = write("game/main.js", R"(
    const files = jsb.fileUtils, save = files.getWritablePath() + 'save';
    console.log(files.writeStringToFile('new'.repeat(5000), save));)");
  const auto check = [&](Fault fault, const Outcome& outcome) {
    const bool isNew = read("saves/save").size() == 15000;
    BOOST_TEST((isNew || read("saves/save") == "old"));
    if (fault == Fault::Kill) return;
    BOOST_TEST(outcome.out == (isNew ? "true\n" : "false\n"));
    BOOST_TEST(readTree(path() + "saves").size() == 1U);
    if (!isNew) BOOST_TEST(contains(outcome.err, "cannot write " + path() + "saves/save: "));
  };
  const auto prepare = [&] {
    fs::remove_all(path() + "saves");
    write("saves/save", "old");
  };
  const int faults =
      injectFaults({jsbCommand({"run", script, "--writable", path() + "saves"}), path() + "saves", prepare, check});
  BOOST_TEST(faults >= 12);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(permissions, Scratch)

BOOST_AUTO_TEST_CASE(no_call_reaches_outside_the_allowed_folders) {
  const Tree secrets{{"secret.json", "[1]"},
                     {"map.plist", std::string(kAliasFile)},
                     {"folder/a", "a"},
                     {"array.plist", "<array><true/></array>"},
                     {"script.js", "true"}};
  const std::string outside = writeFolder("outside", secrets);
  write("game/main.js", readFile(sourcePath("tests/bindings/files/escapes.js")));
  writeFolder("", {{"saves/", ""}, {"work/", ""}});
  fs::create_directory_symlink("../outside", path() + "game/door");
  fs::create_directory_symlink(outside, path() + "saves/door");
  fs::create_directory_symlink("door", path() + "saves/chain");
  fs::create_symlink("../outside/new", path() + "saves/broken");
  Arguments arguments{"run", path() + "game", "--writable", path() + "saves"};

  BOOST_TEST(runJsb(arguments, {.folder = path() + "work"}).out == "tried 42 calls\n");
  BOOST_TEST((readTree(outside) == secrets));
  BOOST_TEST(!has("outside/new"));
  BOOST_TEST(fs::is_empty(path() + "work"));

  // The attempts are sound: with permission they get through.
  arguments.insert(arguments.end(), {"--allow-read", outside});
  const std::string allowed = runJsb(arguments, {.folder = path() + "work"}).out;
  for (const char* route : {"@assets/door/", "a search path", "the root"}) {
    BOOST_TEST(countIn(allowed, concat("got out by ", route, '\n')) == 24U);
  }
  BOOST_TEST((readTree(outside) == secrets));
}

BOOST_AUTO_TEST_CASE(a_refusal_is_one_warning_that_names_the_option) {
  const std::string folder = writeFolder("data", {{"a", "text"}, {"c", ""}});
  const std::string prelude = concat("const files = jsb.fileUtils, D = '", folder, "/';");
  const Outcome refused = runScript(prelude + R"(
    files.getStringFromFile(D + 'a');
    files.addSearchPath(D);
    files.getStringFromFile('c');
    files.isFileExist('main.js');
    files.writeStringToFile('', D + 'b');)");
  BOOST_TEST(refused.status == 0);
  BOOST_TEST(countIn(refused.err, "warning: ") == 3U, refused.err);
  BOOST_TEST(countIn(refused.err, "--allow-read " + folder + " would allow it") == 2U);
  BOOST_TEST(countIn(refused.err, "--allow-write " + folder + " would allow it") == 1U);

  const std::string both =
      prelude + "console.log(files.getStringFromFile(D + 'a'), files.writeStringToFile('', D + 'b'))";
  BOOST_TEST(runScript(both, {"--allow-read", folder}).out == "text false\n");
  BOOST_TEST(runScript(both, {"--allow-write", folder}).out == "text true\n");
}

BOOST_AUTO_TEST_CASE(the_advice_works_when_it_is_typed_into_a_shell) {
  writeFolder("", {{"Bob's saves/", ""}, {"elsewhere/", ""}});
  fs::create_directory_symlink(path() + "elsewhere", path() + "Bob's saves/link");
  const std::string script =
      write("game/main.js", concat("console.log(jsb.fileUtils.removeFile(`", path(), "Bob's saves/link`))"));
  const std::string refusal = runJsb({"run", script}).err;
  const size_t start = refusal.find("--allow-write");
  const std::string advice = refusal.substr(start, refusal.find(" would allow it") - start);
  BOOST_TEST(run({"sh", "-c", "\"$0\" run \"$1\" " + advice, jsbCommand({}).front(), script}).out == "true\n");
}

BOOST_AUTO_TEST_CASE(an_allowed_folder_cannot_be_replaced_by_a_file) {
  const Outcome outcome = runScript(R"(
    const files = jsb.fileUtils, folder = files.getWritablePath().slice(0, -1);
    console.log(files.removeDirectory(folder), files.writeStringToFile('', folder), files.createDirectory(folder));)",
                                    {"--writable", path() + "saves"});
  BOOST_TEST(outcome.out == "true false true\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_FIXTURE_TEST_SUITE(inspecting, Scratch)

BOOST_AUTO_TEST_CASE(which_shows_each_candidate_the_winner_and_what_it_hides) {
  const std::string apk = writeApk(
      "game.apk",
      {{"res/ui/hd/B.png", ""}, {"res/ui/b.png", ""}, {"ui/b.png", ""}, {"alias.plist", std::string(kAliasFile)}});
  const std::string obb = writeZip("main.obb", {{"res/ui/b.png", ""}});
  const Outcome outcome = runJsb(
      {"which", apk, "a", "--obb", obb, "--search-path", "res", "--resolution", "hd", "--aliases", "alias.plist"});
  BOOST_TEST(outcome.status == 0);
  BOOST_TEST(outcome.out ==
             concat("alias    a stands for ui/b.png\n",
                    "missing  @assets/res/ui/hd/b.png  (@assets/res/ui/hd/B.png differs only in letter case)\n",
                    "wins     @assets/res/ui/b.png  (res/ui/b.png in ", obb, ")\n",
                    "hidden   @assets/res/ui/b.png  (assets/res/ui/b.png in ", apk, ")\n",
                    "missing  @assets/ui/hd/b.png\n", "hidden   @assets/ui/b.png  (assets/ui/b.png in ", apk, ")\n"));
}

BOOST_AUTO_TEST_CASE(an_empty_search_path_or_resolution_stands_for_none) {
  const std::string game = writeFolder("game", {{"a.txt", "plain"}, {"hd/a.txt", "hd"}});
  for (const char* option : {"--search-path", "--resolution"}) {
    BOOST_TEST(runJsb({"cat", game, "a.txt", option, "", option, "hd"}).out == "plain");
  }
}

BOOST_AUTO_TEST_CASE(which_knows_of_encrypted_scripts_the_builtin_and_refusals) {
  const std::string game = writeFolder("game", {{"main.jsc", ""}});
  const Outcome plain = runJsb({"which", game, "main.js"});
  BOOST_TEST(plain.status == 1);
  BOOST_TEST(contains(plain.out, "loads @assets/main.jsc instead"));
  BOOST_TEST(contains(runJsb({"which", game, "jsb-adapter/jsb-builtin.js"}).out, "built into jsb"));
  BOOST_TEST(runJsb({"which", game, write("other", "")}).out.starts_with("refused"));
}

BOOST_AUTO_TEST_CASE(ls_lists_names_and_sizes_that_cannot_drive_the_terminal) {
  const std::string game = writeFolder("game", {{"d/a", "12345"}, {".hidden", ""}, {"\x1b[2J\n", ""}});
  BOOST_TEST(runJsb({"ls", game}).out == "\\x1b[2J\\x0a\n.hidden\nd/\n");
  BOOST_TEST(runJsb({"ls", game, "d", "--long"}).out == "          5  a\n");
  BOOST_TEST(contains(runJsb({"ls", "-r", game}).out, "d/\nd/a\n"));
  const Outcome missing = runJsb({"ls", game, "nope"});
  BOOST_TEST(missing.status == 1);
  BOOST_TEST(contains(missing.err, "cannot list nope: no such folder"));
  const std::string refused = runJsb({"ls", game, path()}).err;
  BOOST_TEST((refused.ends_with(" would allow it\n") && countIn(refused, "\n") == 1), refused);
}

BOOST_AUTO_TEST_CASE(an_alias_file_or_a_package_that_is_not_there_gives_no_answer) {
  const std::string game = writeFolder("game", {{"a", ""}, {"cut.plist", "<dict>"}, {"other.plist", "<dict/>"}});
  for (const std::string aliases : {"nope.plist", "cut.plist", "other.plist"}) {
    const Outcome outcome = runJsb({"which", game, "a", "--aliases", aliases});
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(outcome.out == "");
    BOOST_TEST(contains(outcome.err, aliases + ": "));
  }
  BOOST_TEST(runJsb({"ls", ""}).status == 2);
}

BOOST_AUTO_TEST_CASE(a_folder_that_cannot_be_listed_is_not_called_empty_missing_or_out_of_bounds) {
  const std::string game = writeFolder("game", {{"locked/a", ""}});
  fs::permissions(game + "/locked", fs::perms::none);
  for (const Arguments& call :
       {Arguments{"ls", game, "locked"}, {"ls", game, "-r"}, {"which", game, "locked/a"}, {"cat", game, "locked/a"}}) {
    Arguments command = jsbCommand(call);
    // Root could list it anyway.
    if (::geteuid() == 0) command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override,-dac_read_search"});
    const Outcome outcome = run(command);
    BOOST_TEST(outcome.status == 2);
    BOOST_TEST(countIn(outcome.err, "Permission denied") == 1U, outcome.err);
    BOOST_TEST(lacks(outcome.out + outcome.err, "--allow-read"));
    BOOST_TEST(lacks(outcome.err, "no such folder"));
  }
  fs::permissions(game + "/locked", fs::perms::owner_all);
}

BOOST_AUTO_TEST_CASE(cat_prints_the_bytes_or_says_why_not) {
  const std::string bytes = "\x1b\0\xff\r\n"s;
  const std::string apk = writeApk("game.apk", {{"a", bytes}, {"b", std::string(5000, 'b')}});
  BOOST_TEST(runJsb({"cat", apk, "a"}).out == bytes);
  BOOST_TEST(runJsb({"cat", apk, "nope"}).status == 1);
  BOOST_TEST(runJsb({"cat", path() + "nope.apk", "a"}).status == 2);

  std::string damaged = read("game.apk");
  damaged[damaged.find("PK\1\2") - 8] ^= 0x55;
  const Outcome outcome = runJsb({"cat", write("damaged.apk", damaged), "b"});
  BOOST_TEST(outcome.status == 2);
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(contains(outcome.err, "assets/b in " + path() + "damaged.apk: the entry is damaged"));
}

BOOST_AUTO_TEST_SUITE_END()
