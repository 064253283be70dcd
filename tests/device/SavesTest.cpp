// localStorage, from scripts and from C++.

#include <jsb/LocalStorage.h>

#include <filesystem>
#include <random>

#include "runtime/storage/SaveStore.h"
#include "tests/device/Support.h"
#include "tests/support/Faults.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct Saves {
  Scratch scratch;
  std::string file = scratch / "jsb.sqlite";
  Arguments writable{"--writable", scratch.path()};
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(saves, Saves)

BOOST_AUTO_TEST_CASE(the_keys_follow_every_change_by_this_store_or_another) {
  SaveStore store(file, SaveStore::Lifetime::Temporary);
  SaveStore other(file, SaveStore::Lifetime::Temporary);
  std::vector<std::string> model;
  std::mt19937 random(1);
  for (int turn = 0; turn < 1000; ++turn) {
    SaveStore& writer = random() % 10 == 0 ? other : store;
    const std::string key = concat(random() % 20);
    std::erase(model, key);
    random() % 3 == 0 ? writer.removeItem(key) : writer.setItem(model.emplace_back(key), "");
    if (turn % 300 == 0) writer.clear(), model.clear();
    std::vector<std::string> keys;
    for (std::uint32_t index = 0; index < store.size(); ++index) keys.push_back(store.key(index));
    BOOST_REQUIRE(keys == model);
  }
}

BOOST_AUTO_TEST_CASE(scripts_store_strings_as_a_browser_does) {
  BOOST_TEST(shownBy(R"(
    for (const value of [0.1, null, undefined, [1, 2], '', 'a\0b', '资源😀', "'); DROP TABLE data; --"]) {
      localStorage.setItem(value, value);
      show(localStorage.getItem(value));
    }
    show(localStorage.getItem('a'), sys.localStorage === localStorage);
  )") == R"js("0.1"
"null"
"undefined"
"1,2"
""
"a\u0000b"
"资源😀"
"'); DROP TABLE data; --"
null true)js");
}

BOOST_AUTO_TEST_CASE(keys_are_in_the_order_of_their_last_write) {
  BOOST_TEST(shownBy(R"(
    const keys = () => Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i));
    for (const key of 'bca') localStorage.setItem(key, 1);
    show(keys());
    localStorage.setItem('b', 2);
    localStorage.removeItem('c');
    show(keys(), localStorage.key(2), localStorage.key(-1));
    localStorage.removeItem('a');
    show(keys());
    localStorage.clear();
    show(keys());
  )") == "[\"b\",\"c\",\"a\"]\n[\"a\",\"b\"] \"\" \"\"\n[\"b\"]\n[]");
}

BOOST_AUTO_TEST_CASE(saves_last_only_with_a_writable_folder) {
  const std::string count =
      "localStorage.setItem('n', +localStorage.getItem('n') + 1); show(localStorage.getItem('n'));";
  BOOST_TEST(shownBy(count, writable) == "\"1\"");
  BOOST_TEST(shownBy(count, writable) == "\"2\"");
  BOOST_TEST(shownBy(count) == "\"1\"");
}

BOOST_AUTO_TEST_CASE(the_file_is_made_on_first_use) {
  BOOST_TEST(shownBy("show(typeof localStorage.getItem)", writable) == "\"function\"");
  BOOST_TEST(!scratch.has("jsb.sqlite"));
}

BOOST_AUTO_TEST_CASE(a_save_from_a_phone_opens_and_goes_back) {
  const auto python = [&](const std::string& code) {
    return run({"python3", "-c", "import sqlite3, sys; db = sqlite3.connect(sys.argv[1]); " + code, file}).out;
  };
  python(R"py(db.executescript("""PRAGMA journal_mode = WAL; PRAGMA user_version = 1;
    CREATE TABLE android_metadata (locale TEXT); CREATE TABLE data(key TEXT PRIMARY KEY,value TEXT);
    INSERT INTO data VALUES ('gold', 120);"""))py");
  BOOST_TEST(shownBy("show(localStorage.getItem('gold')); localStorage.setItem('level', 3);", writable) == "\"120\"");
  BOOST_TEST(python("print(db.execute('SELECT key, value FROM data ORDER BY rowid').fetchall())") ==
             "[('gold', '120'), ('level', '3')]\n");
}

BOOST_AUTO_TEST_CASE(a_damaged_file_is_named_and_left_alone) {
  const std::string damaged(200, 'x');
  scratch.write("jsb.sqlite", damaged);
  const Outcome outcome = runScript("localStorage.setItem('a', 1)", writable);
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, file + ": file is not a database"));
  BOOST_TEST(scratch.read("jsb.sqlite") == damaged);
}

BOOST_AUTO_TEST_CASE(saves_stay_in_the_writable_folder) {
  const Scratch outside;
  const std::string moveAndSave =
      concat("localStorage.setItem('boots', +localStorage.getItem('boots') + 1);", "jsb.fileUtils.setWritablePath('",
             outside.path(), "');", "if (localStorage.getItem('boots') === '1') __restartVM();");
  BOOST_TEST(printedBy(moveAndSave, writable) == "");
  BOOST_TEST(SaveStore(file).getItem("boots").value_or("") == "2");

  std::filesystem::remove(file);
  std::filesystem::create_symlink(outside / "linked.sqlite", file);
  BOOST_TEST(contains(runScript("localStorage.setItem('a', 1)", writable).err, "jsb.sqlite: it is a symbolic link"));
  BOOST_TEST(readTree(outside.path()).empty());
}

BOOST_AUTO_TEST_CASE(a_game_that_clears_its_writable_folder_can_save_again) {
  BOOST_TEST(shownBy(R"(
    localStorage.setItem('old', 1);
    show(localStorage.length, jsb.fileUtils.removeDirectory(jsb.fileUtils.getWritablePath()), localStorage.length);
    localStorage.setItem('new', 2);
  )",
                     writable) == "1 true 0");
  BOOST_TEST(SaveStore(file).getItem("new").value_or("") == "2");
}

BOOST_AUTO_TEST_CASE(two_runs_share_one_writable_folder) {
  const Scratch packages;
  const auto writer = [&](const std::string& name) {
    const std::string script =
        concat("for (let i = 0; i < 40; i++) localStorage.setItem('", name, "' + i, localStorage.length);");
    return jsbCommand({"run", packages.write(name + ".js", script), "--writable", scratch.path()});
  };
  SaveStore watcher(file);
  Process first(writer("a"));
  Process second(writer("b"));
  BOOST_TEST(watcher.size() <= 80U);
  BOOST_TEST(first.wait().status == 0);
  BOOST_TEST(second.wait().status == 0);
  BOOST_TEST(watcher.size() == 80U);
}

BOOST_AUTO_TEST_CASE(a_fault_at_any_call_leaves_the_old_value_or_the_new_and_the_script_is_told) {
  const Scratch package;
  const std::string script = package.write("main.js", R"(
    try {
      localStorage.setItem('save', 'new'.repeat(2000));
      console.log('saved');
    } catch (error) {
      console.log('failed', error.message);
    })");
  SaveStore(file).setItem("save", "old");
  const Tree before = readTree(scratch.path());

  const auto prepare = [&] {
    std::filesystem::remove(file + "-journal");
    scratch.writeFolder("", before);
  };
  const auto check = [&](Fault fault, const Outcome& outcome) {
    const std::string value = SaveStore(file).getItem("save").value_or("lost");
    BOOST_TEST((value == "old" || value.size() == 6000));
    if (fault != Fault::Kill) BOOST_TEST(contains(outcome.out, value == "old" ? file + ": " : "saved"));
  };
  const Arguments command = jsbCommand({"run", script, "--writable", scratch.path()});
  BOOST_TEST(injectFaults({command, scratch.path(), prepare, check}) >= 20);
}

BOOST_AUTO_TEST_CASE(the_functions_of_cocos_header_work) {
  std::string text;
  int length = 0;
  localStorageInit(file);
  BOOST_TEST(localStorageSetItem("a", "1"));
  BOOST_TEST(localStorageSetItem("b", "2"));
  BOOST_TEST(localStorageRemoveItem("a"));
  BOOST_TEST(!localStorageGetItem("a", &text));
  BOOST_TEST((localStorageGetKey(0, &text) && text == "b"));
  BOOST_TEST((localStorageGetLength(length) && length == 1));

  localStorageInit("");
  BOOST_TEST(!localStorageGetItem("b", &text));
  localStorageInit(file);
  BOOST_TEST((localStorageGetItem("b", &text) && text == "2"));
  BOOST_TEST((localStorageClear() && localStorageGetLength(length) && length == 0));

  localStorageFree();
  const LogCapture log;
  BOOST_TEST(!localStorageSetItem("a", "1"));
  BOOST_TEST(log.text == "localStorage is not open: call localStorageInit first\n");
}

BOOST_AUTO_TEST_SUITE_END()
