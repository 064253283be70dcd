// What differs between the versions of Creator 3, as the game's own scripts see it.

#include "tests/creator3/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

Outcome runOn(const std::string& version, const std::string& code) {
  Tree game = smallCreator3Game(code);
  replaceIn(game["src/settings.json"], "3.8.3", version);
  const Scratch scratch;
  return runJsb({"run", scratch.writeFolder("game", game), "--frames", "3"});
}

/// The value of an expression. The run must pass.
std::string valueOn(const std::string& version, const std::string& expression) {
  const Outcome outcome = runOn(version, "console.log('=' + JSON.stringify(" + expression + "));");
  BOOST_TEST(outcome.status == 0, outcome.err);
  const std::size_t start = outcome.out.find('=') + 1;
  return outcome.out.substr(start, outcome.out.find('\n', start) - start);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(versions)

BOOST_AUTO_TEST_CASE(a_game_has_only_the_members_of_its_version) {
  const std::string members = R"(Object.entries({
    order: jsb.fileUtils.setSearchResolutionsOrder, version: window.__getVersion, zip: jsb.zipUtils,
    aspect: new jsb.Camera().getAspect, argv: jsb.process, abort: new jsb.Downloader().abort, adpf: jsb.adpf,
    usage: new jsb.Camera().cameraUsage, read: jsb.fileUtils.readTextFile,
  }).filter((entry) => entry[1]).map((entry) => entry[0]).join(' '))";
  BOOST_TEST(valueOn("3.6.0", members) == R"("zip aspect")");
  BOOST_TEST(valueOn("3.7.0", members) == R"("zip argv abort usage")");
  BOOST_TEST(valueOn("3.8.4", members) == R"("zip argv abort adpf usage read")");
}

BOOST_AUTO_TEST_CASE(a_member_that_the_version_lacks_is_no_gap) {
  for (const char* call : {"jsb.openDebugView();", "jsb.fileUtils.readTextFile('a', () => {});"}) {
    const Outcome outcome = runOn("3.8.3", call);
    BOOST_TEST(contains(outcome.err, "is not a function"));
    BOOST_TEST(lacks(outcome.err, "gap"));
  }
}

BOOST_AUTO_TEST_CASE(native_methods_are_listed) {
  BOOST_TEST(valueOn("3.8.3", R"([[TextDecoder, 'decode'], [jsb.XMLHttpRequest, 'send'], [jsb.WebSocket, 'close']]
    .map(([type, name]) => Object.keys(type.prototype).includes(name)))") == "[true,true,true]");
}

BOOST_AUTO_TEST_CASE(the_text_decoder_takes_a_typed_array_and_later_utf_16) {
  const std::string wide = "new TextDecoder('UTF-16LE').decode(new Uint8Array([111, 0, 107, 0]))";
  BOOST_TEST(valueOn("3.8.4", wide) == R"("ok")");
  BOOST_TEST(valueOn("3.8.3", wide) == R"("o\u0000k\u0000")");
  for (const char* call : {"new TextDecoder().decode(new ArrayBuffer(1));", "new TextEncoder().encode(1);",
                           "new TextDecoder().decode(new Uint8Array(1), { stream: true });"}) {
    const Outcome outcome = runOn("3.8.3", call);
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, "a phone takes one"));
  }
}

BOOST_AUTO_TEST_CASE(a_game_has_what_v8_11_6_brought) {
  BOOST_TEST(
      valueOn("3.8.2", R"(['a\ud800'.isWellFormed(), '\udc00\ud83d\ude00'.toWellFormed() === '\ufffd\ud83d\ude00',
    [...new Uint8Array([10, 9]).toSorted().with(-1, 7)], [1, 2].with(0.5, 3)])") == "[false,true,[9,7],[3,2]]");
  BOOST_TEST(valueOn("3.8.2", R"((() => {
    const buffer = new ArrayBuffer(1, { maxByteLength: 4 }), bytes = new Uint8Array(buffer);
    buffer.resize(2);
    bytes[1] = 5;
    return [[...new Uint8Array(buffer.transfer(3))], buffer.detached];
  })())") == "[[0,5,0],true]");
  BOOST_TEST(valueOn("3.8.2", R"('table ab'.match(/[[a-z]--[aeiou]]|[\q{ab}&&\q{ab|c}]/gv))") ==
             R"(["t","ab","l","ab"])");
  BOOST_TEST(valueOn("3.8.1", "[''.isWellFormed, new Uint8Array().with, new ArrayBuffer(0).resize]") ==
             "[null,null,null]");
  BOOST_TEST(contains(runOn("3.8.1", "void /a/v;").err, "lacks the flag `v` of a pattern"));
}

BOOST_AUTO_TEST_CASE(what_no_script_can_supply_works_or_is_called_a_gap) {
  for (const char* code : {"new RegExp('a', 'v');", "new WeakSet().add(Symbol());", "JSON.rawJSON('1');"}) {
    const Outcome outcome = runOn("3.8.2", code);
    BOOST_TEST((outcome.status == 0 || contains(outcome.err, "it is a gap in jsb")), outcome.err);
  }
}

BOOST_AUTO_TEST_SUITE_END()
