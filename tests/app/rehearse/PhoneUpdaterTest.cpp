// Updates that jsb's updater installs and a phone's does not.

#include "tests/device/Support.h"
#include "tests/runtime/update/Release.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// A Creator build and a plain package must both fail for it.
void checkCaught(const Tree& added, const std::string& cause, std::string_view manifestPrefix = "") {
  for (Tree game : {smallGame(), Tree{{"main.js", ""}}}) {
    game["main.js"].insert(
        0, "jsb.fileUtils.setSearchPaths(JSON.parse(localStorage.getItem('HotUpdateSearchPaths') || '[]'));");
    const Scratch scratch;
    publish(scratch, "game", "1", game);
    game.insert(added.begin(), added.end());
    scratch.write("update/project.manifest", concat(manifestPrefix, publish(scratch, "update", "2", game).text));
    const Outcome outcome = runJsb({"rehearse", scratch / "game", scratch / "update"});
    BOOST_TEST(outcome.status == 1, outcome.err);
    BOOST_TEST(contains(outcome.err, cause));
  }
}

}  // namespace

BOOST_AUTO_TEST_CASE(a_manifest_with_a_byte_order_mark) {
  checkCaught({{"a.txt", "a"}}, "project.manifest: it begins with a byte-order mark", kByteOrderMark);
}

BOOST_AUTO_TEST_CASE(a_name_that_a_phone_does_not_escape) {
  checkCaught({{"a#1.txt", "a"}}, "a#1.txt: a phone cuts its URL");
  checkCaught({{"a 1.txt", "a"}}, "a 1.txt: a phone never asks for a name with a space");
}

BOOST_AUTO_TEST_CASE(a_zip_that_a_phone_unpacks_wrongly) {
  checkCaught({{"a.zip", zipOf({{"res\\a.txt", "a"}})}}, "a.zip: a phone keeps the backslash");
  const Scratch scratch;
  scratch.write("a.txt", std::string(1000, 'a'));
  BOOST_REQUIRE(run({"zip", "-q", "-Z", "bzip2", "a.zip", "a.txt"}, {.folder = scratch.path()}).status == 0);
  checkCaught({{"a.zip", scratch.read("a.zip")}}, "a.zip: a phone cannot unpack its entry a.txt");
}
