// A Creator build's game gets the JavaScript of its phone.

#include "tests/device/Phone.h"

using namespace jsb;
using namespace jsb::testing;

BOOST_AUTO_TEST_SUITE(phone_language)

BOOST_AUTO_TEST_CASE(a_game_has_the_built_ins_of_its_version) {
  const std::string script = R"(
    const all = { flat: [].flat, BigInt: window.BigInt, allSettled: Promise.allSettled, replaceAll: ''.replaceAll,
      WeakRef: window.WeakRef, at: [].at, hasOwn: Object.hasOwn, toSorted: [].toSorted, groupBy: Object.groupBy,
      Intl: typeof Intl === 'object' };
    console.log(Object.keys(all).filter((name) => all[name]).join());)";
  BOOST_TEST(shownOn("2.1.3", script) == "");
  BOOST_TEST(shownOn("2.3.4", script) == "flat,BigInt");
  BOOST_TEST(shownOn("2.4.6", script) == "flat,BigInt,allSettled");
  BOOST_TEST(shownOn("3.8.1", script) == "flat,BigInt,allSettled,replaceAll,WeakRef");
  BOOST_TEST(shownOn("3.8.2", script) == "flat,BigInt,allSettled,replaceAll,WeakRef,at,hasOwn,toSorted");
}

BOOST_AUTO_TEST_CASE(a_polyfill_takes_the_place_of_what_is_missing) {
  BOOST_TEST(shownOn("2.4.6", R"(
    if (!String.prototype.replaceAll) String.prototype.replaceAll = () => 'filled';
    if (!Object.hasOwn) Object.defineProperty(Object, 'hasOwn', { value: () => 'defined' });
    window.Intl = window.Intl || { own: true };
    show('a'.replaceAll('a', 'b'), Object.hasOwn({}, 'a'), Intl);)") == R"("filled" "defined" {"own":true})");
}

BOOST_AUTO_TEST_CASE(locales_are_ignored_without_icu) {
  BOOST_TEST(
      shownOn("2.4.6", "show((1234.5).toLocaleString('de'), 'a'.localeCompare('B'), 'I'.toLocaleLowerCase('tr'));") ==
      R"("1234.5" 1 "i")");
}

BOOST_AUTO_TEST_CASE(newer_syntax_fails_with_its_line) {
  struct Row {
    const char* code;
    const char* lacking;
    const char* having;
  };
  for (const Row& row : std::vector<Row>{{"try {} catch {}", "2.1.3", "2.1.4"},
                                         {"1n;", "2.1.3", "2.1.4"},
                                         {"class A { a = 1; }", "2.1.3", "2.1.4"},
                                         {"window?.a;", "2.3.4", "2.4.0"},
                                         {"window.a ?? 1;", "2.3.4", "2.4.0"},
                                         {"window.a ||= 1;", "3.3.2", "3.4.0"},
                                         {"class A { #a() {} }", "2.4.15", "3.4.0"},
                                         {"class A { static {} }", "3.8.1", "3.8.2"},
                                         {"/\\p{L}/u;", "3.8.5", nullptr}}) {
    BOOST_TEST_CONTEXT(row.code) {
      const std::string script = concat("\n\n", row.code);
      const Outcome outcome = runBuild(buildOf(row.lacking, script));
      BOOST_TEST(outcome.status == 1);
      BOOST_TEST(contains(outcome.err, "so project.js:3 would not parse"));
      if (row.having != nullptr) BOOST_TEST(shownOn(row.having, script + "show(1);") == "1");
    }
  }
}

BOOST_AUTO_TEST_CASE(text_that_only_looks_like_newer_syntax_passes) {
  BOOST_TEST(shownOn("2.0.10", R"(show('a?.b ?? 1n', /\p{L}/.test('p{L}'), true?.5:1); // a ||= catch {})") ==
             R"("a?.b ?? 1n" true 0.5)");
}

BOOST_AUTO_TEST_CASE(tests_and_preludes_keep_modern_javascript) {
  const Scratch scratch;
  scratch.writeFolder("game", buildOf("2.3.4", "window.lacks = () => [typeof Intl, typeof [].at];"));
  scratch.write("prelude.js", "window.sdk = { last: (list) => list?.at(-1) };");
  scratch.write("a.test.js", R"(
    test.each([1, 2])('boot %d', async () => {
      await game.boot();
      expect(lacks()).toEqual(['undefined', 'undefined']);
      expect([sdk.last([1, 2]), [3].at(0), Object.hasOwn({ a: 1 }, 'a'), typeof WeakRef]).toEqual([2, 3, true, 'function']);
      expect(new Intl.NumberFormat('en').format(1000) + (2000).toLocaleString('en')).toBe('1,0002,000');
    });)");
  const Outcome outcome = runJsb({"test", "--game", "game", "--prelude", "prelude.js"}, {.folder = scratch.path()});
  BOOST_TEST(outcome.status == 0, outcome.out);
}

BOOST_AUTO_TEST_CASE(a_plain_package_keeps_icu_and_is_warned) {
  const Outcome outcome = runScript("console.log(new Intl.NumberFormat('en').format(1000), /\\p{L}/u.test('a'));");
  BOOST_TEST(outcome.out == "1,000 true\n");
  BOOST_TEST(contains(outcome.err, "uses Intl, which a phone lacks"));
  BOOST_TEST(contains(outcome.err, "lacks the ICU"));
}

BOOST_AUTO_TEST_SUITE_END()
