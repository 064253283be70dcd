// `jsb run` on plain script packages.

#include <csignal>
#include <filesystem>

#include "runtime/base/Text.h"
#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(booting)

BOOST_AUTO_TEST_CASE(every_kind_of_package_boots_its_builtin_and_then_main) {
  const Scratch scratch;
  const Tree game{{"jsb-adapter/jsb-builtin.js", "console.log('builtin')"}, {"main.js", "console.log('main')"}};
  for (const std::string& package :
       {scratch.writeFolder("游戏 1", game), scratch.writeApk("game.apk", game),
        scratch.writeZip("game.aab", game, "base/assets/"), scratch.writeZip("game.ipa", game, "Payload/Game.app/")}) {
    const Outcome outcome = runJsb({"run", package});
    BOOST_TEST(outcome.out == "builtin\nmain\n");
    BOOST_TEST(outcome.err == "");
    BOOST_TEST(outcome.status == 0);
  }
}

BOOST_AUTO_TEST_CASE(one_script_replaces_main_and_its_folder_is_the_package) {
  const Scratch scratch;
  scratch.writeFolder("p",
                      {{"main.js", "console.log('main')"}, {"TOOL.JS", "console.log(require('a.js'))"}, {"a.js", "7"}});
  BOOST_TEST(runJsb({"run", "TOOL.JS"}, {.folder = scratch / "p"}).out == "7\n");
}

BOOST_AUTO_TEST_CASE(an_unusable_call_or_package_exits_with_2_and_one_message) {
  const Scratch scratch;
  const std::string good = scratch.writeFolder("good", {{"main.js", ""}});
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"run", scratch / "gone.apk"}, "gone.apk"},
      {{"run", scratch.write("text.apk", "no zip")}, "text.apk"},
      {{"run", scratch.writeApk("empty.apk", {{"a.txt", ""}})}, "empty.apk has no main.js"},
      {{"run", scratch.writeFolder("case", {{"Main.js", ""}})}, "@assets/Main.js differs in letter case"},
      {{"run", good, "--obb", scratch / "gone.obb"}, "gone.obb"},
      {{"run", good, "--prelude", scratch / "gone.js"}, "gone.js"},
      {{"run", good, "--writable", scratch / "text.apk"}, "--writable"},
      {{"run", good, "--frames", "-1"}, "--frames"},
      {{"run", good, "--timeout", "soon"}, "--timeout: \"soon\" is not a number"},
      {{"run", good, "--ignore-error", "("}, "is not a regular expression"},
      {{"run", good, "--report", scratch / "text.apk/r.json"}, "text.apk/r.json"},
      {{"run", good, "--prelude", scratch.write("wide.js", std::string("\xFF\xFE;\0", 4))}, "wide.js: it is UTF-16"},
      {{"run", good, "--allow-write", ""}, "--allow-write: the value is empty"},
      {{"run", ""}, "PACKAGE: the value is empty"},
      {{"run"}, "PACKAGE is required"},
      {{"walk"}, "walk"},
  };
  for (const auto& [arguments, cause] : cases) {
    const Outcome outcome = runJsb(arguments);
    BOOST_TEST(outcome.status == 2, cause);
    BOOST_TEST(contains(outcome.err, cause));
    BOOST_TEST(lacks(outcome.err, "\nerror: "));
  }
}

BOOST_AUTO_TEST_CASE(help_and_version_go_to_standard_output) {
  BOOST_TEST(contains(runJsb({"--help"}).out, "rehearse"));
  BOOST_TEST(contains(runJsb({"run", "--help"}).out, "--obb FILE"));
  BOOST_TEST(runJsb({"--version"}).out.starts_with("jsb 0."));
  BOOST_TEST(contains(runJsb({"--version"}).out, " (V8 1"));
}

BOOST_AUTO_TEST_CASE(standard_output_has_console_log_alone_and_cannot_drive_the_terminal) {
  const Outcome outcome =
      runScript("console.log('a\\x1b[2J'); console.info('i'); console.warn('w'); console.error('e')");
  BOOST_TEST(outcome.out == "a\\x1b[2J\n");
  BOOST_TEST(outcome.err == "i\nwarning: w\nerror: e\n");
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(logging_a_value_whose_stack_throws_does_not_throw) {
  const Scratch scratch;
  const std::string script = scratch.write("a.js", "console.error({ get stack() { throw 1; } }); console.log('on');");
  BOOST_TEST(runJsb({"run", script}).out == "on\n");
}

BOOST_AUTO_TEST_CASE(a_report_to_a_redirected_stream_follows_what_is_there) {
  const Scratch scratch;
  scratch.write("a.test.js", "test('a', () => {})");
  const Outcome ran = runScript("console.log('first')", {"--report", "/dev/stdout"});
  BOOST_TEST(ran.out.starts_with("first\n{\n  \"ok\": true"));

  std::filesystem::create_symlink("/dev/stdout", scratch / "link");
  const Outcome tested = runJsb({"test", scratch / "a.test.js", "--reporter", "tap", "--output", scratch / "link"});
  BOOST_TEST(tested.out.find("1 passed") < tested.out.find("TAP version"));
  BOOST_TEST(contains(tested.out, "TAP version"));
  BOOST_TEST(std::filesystem::is_symlink(scratch / "link"));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(loading)

BOOST_AUTO_TEST_CASE(require_runs_in_global_scope_every_time_and_never_throws) {
  const Outcome outcome =
      runScript("console.log(require('n.js'), require('n.js'), n, require('gone.js'), typeof module)", {},
                {{"n.js", "var n = (window.n ?? 0) + 1; n"}});
  BOOST_TEST(outcome.out == "1 2 2 undefined undefined\n");
  BOOST_TEST(contains(outcome.err, "gone.js"));
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(an_error_in_a_required_script_fails_the_run_but_not_its_caller) {
  const Outcome outcome = runScript("require('src/bad.js'); console.log('on')", {}, {{"src/bad.js", "\r\n  oops("}});
  BOOST_TEST(outcome.out == "on\n");
  BOOST_TEST(contains(outcome.err, "SyntaxError: Unexpected end of input\n    at @assets/src/bad.js:2:"));
  BOOST_TEST(outcome.status == 1);
}

BOOST_AUTO_TEST_CASE(modules_run_once_and_find_their_neighbours) {
  const Tree files{{"lib/a.js", "exports.early = 1; exports.b = requireModule(String('./b')); exports.late = 2"},
                   {"lib/b.js", "module.exports = [Object.keys(requireModule('a')), requireModule('sub').name]"},
                   {"lib/sub/index.js", "\xEF\xBB\xBFthis.name = 'index' // no line end"}};
  const char* script = "const a = requireModule('lib/a'); console.log(a.b, a === requireModule('a.js', '@assets/lib'))";
  BOOST_TEST(runScript(script, {}, files).out == "early,index true\n");
}

BOOST_AUTO_TEST_CASE(scripts_modules_and_preludes_may_have_a_byte_order_mark_a_hashbang_and_crlf) {
  const Scratch scratch;
  for (const std::string head : {"\xEF\xBB\xBF\r\n", "#!/usr/bin/env jsb\r\n", "\xEF\xBB\xBF#!/usr/bin/env jsb\r\n"}) {
    const Outcome outcome =
        runScript(head + "requireModule('a')", {"--prelude", scratch.write("first.js", head + "var word = 'é'")},
                  {{"a.js", head + "'use strict';\r\nthrow new Error(word)"}});
    BOOST_TEST(contains(outcome.err, "Error: é\n    at @assets/a.js:3:7"));
  }
}

BOOST_AUTO_TEST_CASE(a_prelude_that_throws_is_named_with_no_word_of_the_allowed_folders) {
  const Scratch scratch;
  const Outcome outcome = runScript("", {"--prelude", scratch.write("first.js", "throw new Error('early')")});
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(contains(outcome.err, "first.js:1:7"));
  BOOST_TEST(!contains(outcome.err, "allow-read"));
}

BOOST_AUTO_TEST_CASE(a_utf16_module_or_json_file_is_named_as_such) {
  const Tree files{{"a.js", std::string("\xFE\xFF\0;", 4)}, {"a.json", std::string("\xFF\xFE[\0]\0", 6)}};
  BOOST_TEST(contains(runScript("requireModule('a')", {}, files).err, "@assets/a.js: it is UTF-16"));
  BOOST_TEST(contains(runScript("jsb.fileUtils.readJsonFile('a.json')", {}, files).err,
                      "cannot read a.json: SyntaxError: it is UTF-16; save it as UTF-8"));
}

BOOST_AUTO_TEST_CASE(a_module_that_fails_throws_to_its_caller) {
  const char* script =
      "for (const m of ['bad', 'bad', 'gone']) try { requireModule(m) } catch (e) { console.log(e.stack) }";
  const Outcome outcome = runScript(script, {}, {{"bad.js", "throw new Error('no')"}});
  BOOST_TEST(contains(outcome.out, "Error: no\n    at Object.<anonymous> (@assets/bad.js:1:7)"));
  BOOST_TEST(contains(outcome.out, "cannot find the module gone on the search paths or in @assets/"));
  BOOST_TEST(outcome.status == 0);
}

BOOST_AUTO_TEST_CASE(on_error_hears_uncaught_errors) {
  const Outcome outcome = runScript("jsb.onError((where, message) => console.log(where, message));\nnull.x");
  BOOST_TEST(outcome.out.starts_with("@assets/main.js:2:6 Uncaught TypeError"));
  BOOST_TEST(outcome.status == 1);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(timers)

BOOST_AUTO_TEST_CASE(an_hour_passes_at_once) {
  BOOST_TEST(runScript("setTimeout((a) => console.log(a, performance.now()), 3600e3, 'at')").out == "at 3600000\n");
}

BOOST_AUTO_TEST_CASE(a_tick_runs_onload_then_timers_by_id_then_frames) {
  const Outcome outcome = runScript(R"(
    requestAnimationFrame((time) => console.log('frame', Math.round(time)));
    cancelAnimationFrame(requestAnimationFrame(() => console.log('cancelled')));
    setTimeout(() => console.log('first'), 10);
    setTimeout(`console.log('second')`, undefined);
    clearInterval(setTimeout(() => console.log('cleared')));
    window.onload = () => console.log('load', setTimeout());
  )");
  BOOST_TEST(outcome.out == "load 0\nfirst\nsecond\nframe 17\n");
}

BOOST_AUTO_TEST_CASE(many_timers_fire_in_the_order_of_their_ticks) {
  const Outcome outcome = runScript(R"(
    let last = 0, late = 0, fired = 0;
    for (let i = 0; i < 5000; i++) {
      const delay = Math.floor(Math.random() * 1e6);
      setTimeout(() => {
        const now = performance.now();
        if (now < Math.max(last, delay - 1e-3) || now >= delay + 17) late++;
        last = now;
        fired++;
      }, delay);
    }
    setTimeout(() => console.log(fired, late), 2e6);
  )");
  BOOST_TEST(outcome.out == "5000 0\n");
}

BOOST_AUTO_TEST_CASE(a_timer_that_throws_fires_once_and_spares_the_others) {
  const Outcome outcome =
      runScript("setTimeout(() => { console.log('a'); throw 1; }); setTimeout(() => console.log('b'))");
  BOOST_TEST(outcome.out == "a\nb\n");
  BOOST_TEST(outcome.status == 1);
}

BOOST_AUTO_TEST_CASE(frames_and_close_end_a_run) {
  const char* interval = "setInterval(() => console.log(Math.round(performance.now())), 100); setTimeout(close, 350)";
  BOOST_TEST(runScript(interval, {"--frames", "13"}).out == "100\n200\n");
  BOOST_TEST(runScript(interval).out == "100\n200\n300\n");
}

BOOST_AUTO_TEST_CASE(a_foreign_game_tick_gets_600_frames) {
  const Tree builtin{
      {"jsb-adapter/jsb-builtin.js", "var n = 0; function gameTick(t) { if (++n >= 600) console.log(t) }"}};
  BOOST_TEST(runScript("", {}, builtin).out == "10000\n");
}

BOOST_AUTO_TEST_CASE(real_time_never_fires_early) {
  const char* script = "const t = Date.now(); setTimeout(() => console.log(Date.now() - t >= 99), 100)";
  BOOST_TEST(runScript(script, {"--real-time"}).out == "true\n");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(limits)

BOOST_AUTO_TEST_CASE(a_run_that_cannot_go_on_names_the_cause_and_writes_its_report) {
  struct Case {
    const char* script;
    const char* timeout;
    const char* cause;
  };
  for (const auto& [script, timeout, cause] : std::vector<Case>{
           {"for (;;);", "0.3", "timeout"},
           {"(function again() { Promise.resolve().then(again); })()", "0.3", "timeout"},
           {"setInterval(() => {}, 1)", "0.3", "timeout"},
           {"/(a+)+$/.test('a'.repeat(99) + '!')", "0.3", "timeout"},
           {"throw { toString() { for (;;); } }", "0.3", "timeout"},
           {"__restartVM()", "0.3", "timeout"},
           {"window.performance = {}; console.time(); for (;;);", "0.3", "timeout"},
           {"const all = []; for (;;) all.push(1);", "0", "script heap is over its limit"},
           {"'x'.repeat(2 ** 28).split('')", "0", "out of memory"},
           {"const all = []; for (;;) all.push(new WebAssembly.Memory({ initial: 16384 }));", "0",
            "out of memory: the script"},
           {"(function down() { down(); })()", "0", "Maximum call stack size exceeded"},
           {"setInterval(() => { throw new Error('again'); }, 1)", "0", "Error: again"},
           {"const all = []; for (;;) all.push(new Array(1e6).fill(0.5));", "0",
            "script heap is over its limit of 512 MiB"},
       }) {
    const Scratch scratch;
    const Outcome outcome = runScript(script, {"--timeout", timeout, "--report", scratch / "report.json"});
    BOOST_TEST(outcome.status == 1, script);
    BOOST_TEST(contains(outcome.err, cause));
    BOOST_TEST(contains(scratch.read("report.json"), cause));
  }
}

BOOST_AUTO_TEST_CASE(array_buffers_meet_a_limit) {
  const Outcome outcome = runScript("const all = []; for (;;) all.push(new ArrayBuffer(1e9));");
  BOOST_TEST(outcome.status == 1);
  // V8 14 counts them against the heap, whose limit comes first.
  BOOST_TEST((contains(outcome.err, "Array buffer allocation failed") || contains(outcome.err, "heap is over its")));
}

BOOST_AUTO_TEST_CASE(pending_reads_and_requests_meet_the_limit_of_the_process) {
  for (const char* flood : {"jsb.fileUtils.readDataFile('big', () => {})",
                            "with (new XMLHttpRequest()) open('POST', 'http://a.test/'), send(body)"}) {
    const Scratch scratch;
    const std::string script = jsb::concat("const body = new Uint8Array(1 << 22); for (;;) ", flood);
    scratch.writeFolder("", {{"big", std::string(1 << 22, 'x')},
                             {"main.js", script},
                             {"a.test.js", "test('floods', () => {" + script + "}, 6e4);"},
                             {"b.test.js", "test('passes', () => {});"}});
    const auto runLimited = [&](const std::string& arguments) {
      const Outcome outcome = run({"sh", "-c", "ulimit -m 524288; exec \"$0\" " + arguments, jsbCommand({})[0]},
                                  {.folder = scratch.path()});
      BOOST_TEST(outcome.status == 1);
      return outcome.out;
    };
    const std::string cause = "the process is over its limit of 512 MiB";
    BOOST_TEST(contains(runLimited("run . --report /dev/stdout"), cause));
    const std::string report = runLimited("test --game . --jobs 1");
    BOOST_TEST(contains(report, cause));
    BOOST_TEST(contains(report, "PASS b.test.js"));
  }
}

BOOST_AUTO_TEST_CASE(memory_that_is_dropped_meets_no_limit) {
  BOOST_TEST(runScript("for (let i = 0; i < 10; i++) new WebAssembly.Memory({ initial: 16384 });").err == "");
}

BOOST_AUTO_TEST_CASE(what_an_embedders_code_throws_is_in_the_report) {
  const Scratch scratch;
  scratch.write("main.js",
                "later(() => { throw new Error('mine'); }); later(() => 'a'); later(() => +console.log('on'))");
  const Arguments command{buildPath("tests/app/run/jsb_with_callbacks"), "run", scratch.path(), "--report",
                          scratch / "r"};
  const Outcome outcome = run(command);
  BOOST_TEST(outcome.status == 1);
  BOOST_TEST(outcome.out == "on\n");
  BOOST_TEST(contains(outcome.err, "Error: mine\n    at @assets/main.js:1:21"));
  BOOST_TEST(contains(scratch.read("r"), "native code threw during a frame: expected a number, not a string"));

  BOOST_TEST(run(command, {.environment = {"REFUSE_TO_REGISTER=1"}}).status == 2);
  BOOST_TEST(contains(scratch.read("r"), "no licence"));
}

BOOST_AUTO_TEST_CASE(an_interrupt_leaves_no_temporary_files) {
  const Scratch scratch;
  const std::string script = scratch.write("main.js", "localStorage.setItem('a', 1); console.warn('ready'); for (;;);");
  Process process(jsbCommand({"run", script}), {.environment = {"TMPDIR=" + scratch.write("tmp/", "")}});
  process.waitForOutput("ready");
  process.signal(SIGINT);
  BOOST_TEST(process.wait().status == 128 + SIGINT);
  BOOST_TEST(std::filesystem::is_empty(scratch / "tmp"));
}

BOOST_AUTO_TEST_SUITE_END()
