// What is left when a command that forks its game is killed, interrupted or starved.

#include <csignal>
#include <filesystem>
#include <thread>

#include "tests/app/explore/Exploration.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

namespace fs = std::filesystem;

constexpr const char* kEarlierReport = R"({"ok": true})";

const std::vector<Arguments> kForkingCommands{
    {"explore", "game.apk", "--report", "report"},
    {"compare", "game.apk", "game.apk", "--report", "report"},
    {"test", "--game", "game.apk", "--reporter", "tap", "--output", "report"}};

/// A folder where an earlier run has passed. Its game leaves a mark when it is played, and then does `afterMark`.
struct Desk {
  explicit Desk(std::string_view afterMark) {
    const std::string code = concat("jsb.fileUtils.writeStringToFile('x', '", marks / "mark", "');", afterMark);
    folder.writeApk("game.apk", gatheringDoes(code));
    folder.write("a.test.js", concat("describe.isolated('a', () => { beforeAll(() => game.boot()); test('b', () => {",
                                     code, "}, 1e6); });"));
    folder.write("report", kEarlierReport);
  }

  /// The shell tells which process is jsb's first.
  Process start(Arguments arguments, const std::string& limits = ":") const {
    arguments.insert(arguments.end(), {"--allow-write", marks.path(), "--jobs", "2"});
    Arguments command = jsbCommand(arguments);
    command.insert(command.begin(), {"bash", "-c", limits + "; echo process $$; exec \"$@\"", "bash"});
    return Process(command, {.environment = {"TMPDIR=" + temporary.path()}, .folder = folder.path()});
  }

  std::ptrdiff_t countProcesses() const {
    return std::ranges::count_if(fs::directory_iterator("/proc"), [&](const fs::directory_entry& entry) {
      std::error_code gone;
      return fs::equivalent(entry.path() / "cwd", folder.path(), gone);
    });
  }

  static bool comesTrue(const std::function<bool()>& condition) {
    for (int waits = 0; waits < 6000 && !condition(); ++waits)
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
  }

  void awaitMark() const {
    BOOST_REQUIRE(comesTrue([&] { return marks.has("mark"); }));
    BOOST_TEST(countProcesses() > 2);
    BOOST_TEST(!fs::is_empty(temporary.path()));
  }

  void checkThatNothingIsLeft() const {
    BOOST_TEST(comesTrue([&] { return countProcesses() == 0; }));
    BOOST_TEST(fs::is_empty(temporary.path()));
    BOOST_TEST(folder.read("report") != kEarlierReport);
  }

  const Scratch folder;
  const Scratch temporary;
  const Scratch marks;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(ending)

BOOST_AUTO_TEST_CASE(nothing_outlives_a_command_that_is_killed_while_its_game_hangs) {
  for (const Arguments& command : kForkingCommands) {
    for (const bool killsGroup : {false, true}) {
      BOOST_TEST_CONTEXT(command[0] << (killsGroup ? " and its group" : " alone")) {
        const Desk desk("for (;;);");
        const Process process = desk.start(command);
        desk.awaitMark();
        ::kill(std::stoi(process.waitForOutput("process ")) * (killsGroup ? -1 : 1), SIGKILL);
        desk.checkThatNothingIsLeft();
        BOOST_TEST(desk.folder.read("report").empty());
      }
    }
  }
}

BOOST_AUTO_TEST_CASE(an_interrupted_comparison_reports_a_failure_and_no_difference) {
  const Desk desk("for (;;);");
  Process process = desk.start(kForkingCommands[1]);
  desk.awaitMark();
  process.signal(SIGTERM);
  BOOST_TEST(process.wait().status == 128 + SIGTERM);
  desk.checkThatNothingIsLeft();
  const auto report = nlohmann::json::parse(desk.folder.read("report"));
  BOOST_TEST(report["ok"] == false);
  BOOST_TEST(report["screens"].empty());
  BOOST_TEST(contains(desk.folder.read("jsb-compare/summary.md"), "not compared to the end"));
}

BOOST_AUTO_TEST_CASE(a_search_with_too_few_files_to_open_says_so) {
  for (const Arguments& command : {kForkingCommands[0], kForkingCommands[1]}) {
    BOOST_TEST_CONTEXT(command[0]) {
      const Desk desk("");
      const Outcome outcome = desk.start(command, "ulimit -n 16").wait();
      BOOST_TEST(outcome.status == 2);
      BOOST_TEST(contains(outcome.err, "Too many open files"), outcome.err);
      desk.checkThatNothingIsLeft();
    }
  }
}

BOOST_AUTO_TEST_SUITE_END()
