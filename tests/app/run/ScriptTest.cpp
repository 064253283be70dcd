// `jsb run` on a lone module, and `--eval`.

#include "tests/support/Checks.h"
#include "tests/support/Process.h"

using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(scripts)

BOOST_AUTO_TEST_CASE(a_module_may_import_and_await) {
  const Scratch scratch;
  const std::string body =
      "console.log(await new Promise((done) => setTimeout(done, 1e6, two)), jsb.fileUtils.isFileExist('lib.ts'));";
  scratch.writeFolder("", {{"lib.ts", "export const two: number = 2;"},
                           {"main.ts", "import { two } from './lib';" + body},
                           {"main.mjs", "import { two } from './lib.js';" + body},
                           {"main.js", "import { two } from './lib.js';"}});
  for (const char* name : {"main.ts", "main.mjs"}) {
    const Outcome outcome = runJsb({"run", scratch / name});
    BOOST_TEST(outcome.out + outcome.err == "2 true\n");
    BOOST_TEST(outcome.status == 0);
  }
  BOOST_TEST(contains(runJsb({"run", scratch / "main.js"}).err, "Cannot use import statement"));
}

BOOST_AUTO_TEST_CASE(a_module_that_fails_or_never_ends_fails_the_run_at_its_own_line) {
  for (const auto& [source, cause] : Tree{{"type A = 1;\n\nawait 0;\nnull.a;", "main.ts:4:6"},
                                          {"type A = 1;\nlet a: = 1;", "main.ts:2:8"},
                                          {"import './absent';", "Cannot find module './absent'"},
                                          {"await new Promise(() => {});", "waiting at a top-level await"}}) {
    const Scratch scratch;
    const Outcome outcome = runJsb({"run", scratch.write("main.ts", source)});
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, cause));
  }
}

BOOST_AUTO_TEST_CASE(eval_prints_its_value_when_the_run_has_ended) {
  BOOST_TEST(runScript("let n = 1; setTimeout(() => n++, 500);", {"--eval", "({ n })"}).out == "{\"n\": 2}\n");
  BOOST_TEST(runJsb({"run", sourcePath("tests/device/game"), "--eval", "cc.director.getScene().name"})
                 .out.ends_with("Menu\n"));
  for (const auto& [code, printed] : Tree{{"var a = 'te'; a + 'xt'", "text\n"},
                                          {"void setTimeout(console.log, 9, 1)", "1\n"},
                                          {"await new Promise((done) => setTimeout(done, 1e7, [1]));", "[1]\n"}}) {
    const Outcome outcome = runJsb({"run", "--eval", code});
    BOOST_TEST(outcome.out + outcome.err == printed);
    BOOST_TEST(outcome.status == 0);
  }
  for (const char* code : {"null.a", "let 1", "Promise.reject(1)", "new Promise(() => {})"})
    BOOST_TEST(runJsb({"run", "--eval", code}).status == 1, code);
  BOOST_TEST(runJsb({"run", "", "--eval", "1"}).status == 2);
}

BOOST_AUTO_TEST_SUITE_END()
