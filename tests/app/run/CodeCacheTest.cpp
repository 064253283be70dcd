#include <filesystem>

#include "tests/support/Checks.h"
#include "tests/support/Faults.h"

using namespace jsb::testing;

namespace {

namespace fs = std::filesystem;

/// A package whose one script is long enough to be cached.
struct CachedGame {
  CachedGame() { say("old"); }

  void say(const std::string& word) const {
    scratch.write("game/main.js", "console.log('" + word + "'); //" + std::string(20'000, '.'));
  }
  Arguments command() const { return jsbCommand({"run", scratch / "game", "--cache-dir", scratch / "cache"}); }
  std::string output() const { return run(command()).out; }
  Tree entries() const { return readTree(scratch / "cache"); }
  /// An entry holds its script's name.
  std::ptrdiff_t entriesOf(const std::string& script) const {
    return std::ranges::count_if(
        entries(), [&](const auto& entry) { return entry.second.find("@assets/" + script) != std::string::npos; });
  }

  Scratch scratch;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(code_cache, CachedGame)

BOOST_AUTO_TEST_CASE(a_script_in_a_temporary_install_is_not_cached) {
  scratch.write("game/main.js", R"(const path = jsb.fileUtils.getWritablePath() + 'new.js';
    jsb.fileUtils.writeStringToFile('console.log("ran"); //' + '.'.repeat(20000), path);
    require(path);)");
  BOOST_TEST(output() == "ran\n");
  BOOST_TEST(!scratch.has("cache"));
}

BOOST_AUTO_TEST_CASE(an_edited_script_of_the_same_length_never_runs_from_the_old_cache) {
  BOOST_TEST(output() == "old\n");
  const auto written = fs::last_write_time(scratch / "game/main.js");
  say("new");
  fs::last_write_time(scratch / "game/main.js", written);
  BOOST_TEST(output() == "new\n");
  BOOST_TEST(entries().size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_short_script_is_stored_once_the_cache_has_been_of_use) {
  scratch.write("game/main.js", "require('short.js'); //" + std::string(20'000, '.'));
  const auto sayBriefly = [this](const std::string& word) {
    scratch.write("game/short.js", "console.log('" + word + "'); //" + std::string(2000, '.'));
    BOOST_TEST(output() == word + '\n');
    return entriesOf("short.js");
  };
  BOOST_TEST(sayBriefly("old") == 0);
  BOOST_TEST(sayBriefly("old") == 1);
  BOOST_TEST(sayBriefly("old") == 1);
  BOOST_TEST(sayBriefly("new") == 2);
}

BOOST_AUTO_TEST_CASE(a_good_entry_is_used_and_only_its_owner_can_read_it) {
  output();
  const fs::path entry = scratch / "cache/" + entries().begin()->first;
  fs::create_hard_link(entry, scratch / "first");
  BOOST_TEST(output() == "old\n");
  BOOST_TEST(fs::equivalent(entry, scratch / "first"));
  BOOST_TEST((fs::status(entry).permissions() == (fs::perms::owner_read | fs::perms::owner_write)));
  BOOST_TEST((fs::status(entry.parent_path()).permissions() == fs::perms::owner_all));
}

BOOST_AUTO_TEST_CASE(a_damaged_entry_falls_back_to_source_and_is_replaced) {
  output();
  const auto [name, good] = *entries().begin();
  std::string flipped = good;
  flipped[good.size() / 2] ^= 0x55;
  for (const std::string& damaged : {flipped, good.substr(0, good.size() / 2), std::string()}) {
    scratch.write("cache/" + name, damaged);
    BOOST_TEST(output() == "old\n");
    BOOST_TEST((entries().at(name) != damaged));
  }
}

BOOST_AUTO_TEST_CASE(the_default_folder_follows_xdg_and_no_cache_writes_nothing) {
  const ProcessOptions options{.environment = {"XDG_CACHE_HOME=" + scratch / "xdg"}};
  runJsb({"run", scratch / "game", "--no-cache"}, options);
  BOOST_TEST(!scratch.has("xdg"));
  runJsb({"run", scratch / "game"}, options);
  BOOST_TEST(readTree(scratch / "xdg/jsb").size() == 1U);
}

BOOST_AUTO_TEST_CASE(old_entries_make_room_and_other_files_stay) {
  for (const char* name : {"cache/old.v8cache", "cache/mine.bin"}) {
    fs::resize_file(scratch.write(name, ""), 256 << 20);
    fs::last_write_time(scratch / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  output();
  BOOST_TEST(!scratch.has("cache/old.v8cache"));
  BOOST_TEST(scratch.has("cache/mine.bin"));
}

BOOST_AUTO_TEST_CASE(two_runs_share_a_folder) {
  Process first(command());
  Process second(command());
  BOOST_TEST(first.wait().out + second.wait().out + output() == "old\nold\nold\n");
  BOOST_TEST(entriesOf("main.js") == 1);
}

BOOST_AUTO_TEST_CASE(test_files_stay_apart_and_fail_alike_with_any_state_of_the_librarys_snapshot) {
  for (const char* name : {"tests/a.test.js", "tests/b.test.js"}) {
    scratch.write(name, R"(
      test('meddles', () => {
        expect([[].mine, test.mine, expect.toBeMine, typeof WebAssembly]).toEqual([, , , 'object']);
        Array.prototype.mine = test.mine = 1;
        expect.extend({ toBeMine: () => ({ pass: true }) });
      });
      test('fails', () => expect(1).toBe(2));)");
  }
  const auto report = [this](const std::string& option) {
    return runJsb({"test", "--jobs=1", "--reporter=tap", option}, {.folder = scratch / "tests"}).out;
  };
  const std::string plain = report("--no-cache");
  BOOST_TEST(contains(plain, "\nok 3 "));
  BOOST_TEST(contains(plain, "\nnot ok 4 "));

  const std::string cached = "--cache-dir=" + scratch / "cache";
  BOOST_TEST(report(cached) == plain);
  BOOST_REQUIRE(!entries().empty());
  BOOST_TEST(report(cached) == plain);
  for (const auto& [name, good] : entries()) scratch.write("cache/" + name, good.substr(0, good.size() / 2));
  BOOST_TEST(report(cached) == plain);
  BOOST_TEST(report("--cache-dir=/dev/null/unwritable") == plain);
}

BOOST_AUTO_TEST_CASE(a_fault_at_any_call_costs_only_the_cache) {
  const auto check = [this](Fault fault, const Outcome& outcome) {
    if (fault != Fault::Kill) BOOST_TEST(outcome.out + outcome.err + std::to_string(outcome.status) == "old\n0");
    BOOST_TEST(output() == "old\n");
  };
  BOOST_TEST(injectFaults({command(), scratch / "cache", [this] { fs::remove_all(scratch / "cache"); }, check}) > 15);
}

BOOST_AUTO_TEST_SUITE_END()
