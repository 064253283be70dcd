// What a CI job does to a process: it closes and fills its streams, sets limits and odd variables, and sends signals.

#include <csignal>
#include <filesystem>

#include "tests/device/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

struct Job {
  Job() {
    scratch.writeFolder("game", smallGame());
    scratch.writeFolder("", {{"hello.js", "console.log('ran')"},
                             {"loop.js", "console.warn('looping'); for (;;);"},
                             {"a.test.js", "test('passes', () => console.log('ran'));"},
                             {"loop.test.js", "test('loops', () => { for (;;); }, 0);"}});
  }

  Process start(const std::string& line) const {
    return Process({"/bin/bash", "-c", concat("jsb() { exec \"$0\" \"$@\"; }; ", line), jsbCommand({}).front()},
                   {.environment = {"TMPDIR=" + temporary.path()}, .folder = scratch.path()});
  }
  Outcome shell(const std::string& line) const { return start(line).wait(); }
  bool isTidy() const { return std::filesystem::is_empty(temporary.path()); }

  Scratch scratch;
  Scratch temporary;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(surroundings, Job)

BOOST_AUTO_TEST_CASE(a_result_that_standard_output_loses_is_never_status_0) {
  for (const char* call : {"run hello.js", "test a.test.js", "test a.test.js --reporter tap", "tree game", "ls game",
                           "--version", "manifest game --version 1 --url http://update.test/"}) {
    for (const char* redirection : {">/dev/full", ">&-"}) {
      const Outcome outcome = shell(concat("jsb ", call, ' ', redirection));
      BOOST_TEST(outcome.status == 2, call << redirection);
      BOOST_TEST(contains(outcome.err, "standard output"));
    }
  }
}

BOOST_AUTO_TEST_CASE(an_output_that_cannot_be_written_is_found_before_the_run) {
  for (const char* call :
       {"run hello.js --report", "run hello.js --screenshot", "test a.test.js --reporter junit --output",
        "test a.test.js --coverage --coverage-dir", "explore game --report", "explore game --output"}) {
    for (const char* path : {"/dev/full", "hello.js/inside"}) {
      const Outcome outcome = shell(concat("jsb ", call, ' ', path));
      BOOST_TEST(outcome.status == 2, call << ' ' << path);
      BOOST_TEST(contains(outcome.err, path));
      BOOST_TEST(lacks(outcome.out + outcome.err, "ran\n"));
      BOOST_TEST(lacks(outcome.err, "PASSED"));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_closed_stream_is_not_replaced_by_a_file_of_the_game) {
  scratch.write("saves.js", R"(for (let i = 0; i < 100; i++) {
    jsb.fileUtils.writeStringToFileAsync('save', jsb.fileUtils.getWritablePath() + i);
    for (let j = 0; j < 50; j++) console.warn('log');
  })");
  BOOST_TEST(shell("jsb run saves.js --writable saves <&- 2>&-").status == 0);
  const Tree saves = readTree(scratch / "saves");
  BOOST_TEST(std::ranges::count(saves, "save", &Tree::value_type::second) == 100);
}

BOOST_AUTO_TEST_CASE(a_stalled_reader_does_not_outlast_the_timeout) {
  scratch.write("chatty.js", "for (;;) console.log('line');");
  const Outcome outcome =
      shell("mkfifo pipe; exec 3<>pipe; jsb run chatty.js --timeout 0.2 --report report.json >pipe");
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(scratch.read("report.json"), "timeout"));
  BOOST_TEST(isTidy());
}

BOOST_AUTO_TEST_CASE(a_repeated_signal_still_leaves_the_report) {
  for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
    Process process = start("jsb run loop.js --report report.json");
    process.waitForOutput("looping");
    for (int repeat = 0; repeat < 20; ++repeat) process.signal(number);
    BOOST_TEST(process.wait().status == 128 + number);
    BOOST_TEST(contains(scratch.read("report.json"), concat("interrupted by SIG", sigabbrev_np(number))));
    BOOST_TEST(isTidy());
  }
}

BOOST_AUTO_TEST_CASE(an_interrupted_test_run_reports_what_it_did_and_that_it_failed) {
  Process process = start("jsb test a.test.js loop.test.js --jobs 1 --reporter tap --output report.tap");
  process.waitForOutput("PASS");
  process.signal(SIGTERM);
  BOOST_TEST(process.wait().status == 128 + SIGTERM);
  BOOST_TEST(contains(scratch.read("report.tap"), "ok 1 - a.test.js › passes\nnot ok 2"));
  BOOST_TEST(contains(scratch.read("report.tap"), "interrupted by SIGTERM after 1 of 2 files"));
  BOOST_TEST(isTidy());
}

BOOST_AUTO_TEST_CASE(limits_on_processor_time_and_file_size_leave_the_report) {
  BOOST_TEST(shell("ulimit -c 0 -t 3; jsb run loop.js --report time.json").status == 128 + SIGXCPU);
  BOOST_TEST(contains(scratch.read("time.json"), "SIGXCPU"));
  scratch.write(
      "large.js",
      "if (!jsb.fileUtils.writeStringToFile('x'.repeat(1e5), jsb.fileUtils.getWritablePath() + 'a')) throw 'refused';");
  BOOST_TEST(shell("ulimit -f 16; jsb run large.js --report size.json").status == 1);
  BOOST_TEST(contains(scratch.read("size.json"), "refused"));
  BOOST_TEST(isTidy());
}

BOOST_AUTO_TEST_CASE(a_small_stack_and_ignored_children_change_nothing) {
  scratch.write("deep.js", "(function deeper() { deeper(); })();");
  BOOST_TEST(contains(shell("ulimit -s 512; jsb run deep.js").err, "Maximum call stack size exceeded"));
  BOOST_TEST(shell("trap '' CHLD; jsb explore game --steps 2").status == 0);
}

BOOST_AUTO_TEST_CASE(an_unusable_call_replaces_the_report_of_an_earlier_run) {
  for (const char* call :
       {"run absent --report", "explore absent --report", "test --game absent --reporter junit --output"}) {
    scratch.write("report", "passed");
    BOOST_TEST(shell(concat("jsb ", call, " report")).status == 2);
    BOOST_TEST(contains(scratch.read("report"), "absent"));
  }
}

BOOST_AUTO_TEST_CASE(an_empty_variable_is_one_that_is_not_set) {
  const std::string empty = "export TMPDIR= HOME= XDG_CACHE_HOME= JSB_KEY= PATH= TZ= LC_ALL= GITHUB_ACTIONS=; ";
  BOOST_TEST(shell(empty + "jsb run game").status == 0);
  BOOST_TEST(shell(empty + "jsb test a.test.js").status == 0);
}

BOOST_AUTO_TEST_CASE(the_copy_of_read_only_saves_can_be_written) {
  scratch.write("saves/folder/file", "");
  scratch.write("saves.test.js",
                "test('waits', () => { jsb.fileUtils.writeStringToFile('x', jsb.fileUtils.getWritablePath() + "
                "'begun'); for (;;); }, 0);");
  // Root may write whatever the modes say, so the modes themselves are looked at.
  const Outcome outcome = shell(R"sh(chmod -R a-w saves; jsb test saves.test.js --writable saves &
    until [ -n "$(find "$TMPDIR" -name begun)" ]; do sleep 0.01; done
    find "$TMPDIR" -name folder -perm -u+w -printf 'folder ' -o -name file -perm -u+w -printf file
    kill $!; wait; chmod -R u+w saves)sh");
  BOOST_TEST(outcome.out == "folder file");
}

BOOST_AUTO_TEST_CASE(the_arguments_of_native_calls_do_not_pile_up) {
  const std::string calls = "for (let i = 0; i < 1500; i++) sdk.track(new Array(100000).fill(0.5));";
  scratch.write("calls.js", calls);
  scratch.write("calls.test.js", concat("test('calls', () => {", calls,
                                        "expect(game.nativeCalls().length).toBeGreaterThan(50); }, 0);"));
  BOOST_TEST(shell("jsb run calls.js --stub sdk").status == 0);
  BOOST_TEST(shell("jsb test calls.test.js --game game --stub sdk").status == 0);
}

BOOST_AUTO_TEST_SUITE_END()
