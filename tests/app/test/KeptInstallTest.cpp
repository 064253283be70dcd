// --keep-install, and the tests that start from what it has kept.

#include <filesystem>

#include "tests/app/test/Project.h"

using namespace jsb::testing;

namespace {

const std::string kSaving = R"(test('saves', () => {
  const file = jsb.fileUtils.getWritablePath() + 'avatar.txt';
  jsb.fileUtils.writeStringToFile('cat', file);
  localStorage.setItem('avatar', file);
  localStorage.setItem('level', Number(localStorage.getItem('level')) + 5);
});)";

const std::string kLoading = R"(test('loads', () => {
  expect(localStorage.getItem('level')).toBe('5');
  expect(jsb.fileUtils.getStringFromFile(localStorage.getItem('avatar'))).toBe('cat');
  expect(jsb.fileUtils.listFiles(jsb.fileUtils.getWritablePath()).join()).not.toContain('.jsb');
});)";

struct Saver : Project {
  Saver() : Project({{"save.js", kSaving}, {"load.js", kLoading}}) {}
  Outcome keep(const std::string& folder = "saves/five") const { return test({"save.js", "--keep-install", folder}); }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(kept_installs)

BOOST_AUTO_TEST_CASE(later_runs_start_from_it_with_its_saved_paths_even_once_it_has_moved) {
  const Saver project;
  BOOST_TEST(contains(project.keep().out, "To start from it, pass --writable saves/five"));
  BOOST_TEST(exited(project.test({"load.js", "--writable", "saves/five"}), 0));
  const Arguments reading{"run", "--writable", project / "saves/five", "--eval", "localStorage.getItem('avatar')"};
  BOOST_TEST(contains(runJsb(reading).out, "/saves/five/avatar.txt"));

  std::filesystem::rename(project / "saves", project / "moved");
  project.write("own.js", "// jsb-options: {\"writable\": \"moved/five\"}\n" + kLoading);
  project.write("fresh.js", "test('fresh', () => expect(localStorage.length).toBe(0));");
  BOOST_TEST(exited(project.test({"own.js", "fresh.js"}), 0));
  BOOST_TEST(exited(project.test({"save.js", "--writable", "moved/five", "--keep-install", "ten/"}), 0));
  BOOST_TEST(contains(project.test({"load.js", "--writable", "ten"}).out, "Received: \"10\""));
}

BOOST_AUTO_TEST_CASE(it_replaces_only_a_kept_install_that_nobody_has_changed) {
  const Saver project;
  BOOST_TEST(exited(project.keep(), 0));
  BOOST_TEST(exited(project.keep(), 0));
  BOOST_TEST(std::ranges::distance(std::filesystem::directory_iterator(project / "saves")) == 1);
  BOOST_TEST(contains(project.test({"save.js", "--writable", "saves/five", "--keep-install", "saves/five/"}).err,
                      "would replace the install that the test starts from"));

  project.write("saves/five/avatar.txt", "dog");
  project.write("notes/mine.txt", "mine");
  for (const auto& [folder, message] : {std::pair("saves/five", "has changed since it was kept"),
                                        {"notes", "has files that jsb did not keep there"},
                                        {".", "has files that jsb did not keep there"},
                                        {"load.js", "is not a folder"}}) {
    const Outcome outcome = project.keep(folder);
    BOOST_TEST(exited(outcome, 2));
    BOOST_TEST(contains(outcome.err, message));
  }
  BOOST_TEST(project.read("saves/five/avatar.txt") + project.read("notes/mine.txt") == "dogmine");
}

BOOST_AUTO_TEST_CASE(a_run_that_fails_or_plays_nothing_leaves_the_earlier_one) {
  const Saver project;
  BOOST_TEST(exited(project.keep(), 0));
  project.write("save.js", "test('fails', () => { localStorage.setItem('level', 9); throw new Error('no'); });");
  BOOST_TEST(contains(project.keep().out, "No install was kept in saves/five"));
  project.write("save.js", "test.skip('skipped', () => {});");
  BOOST_TEST(exited(project.keep(), 1));
  BOOST_TEST(contains(project.test({"save.js", "load.js", "--keep-install", "saves/five"}).err, "this run has 2"));
  BOOST_TEST(exited(project.test({"load.js", "--writable", "saves/five"}), 0));
}

BOOST_AUTO_TEST_SUITE_END()
