#include <csignal>

#include "tests/runtime/update/Phone.h"
#include "tests/support/Checks.h"
#include "tests/support/Faults.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// Version 2 is installed and version 3 is published: it changes, adds, keeps and drops files, some in a zip.
struct Interrupted {
  Interrupted() {
    publish(scratch, "package", "1", {});
    publish(scratch, "server", "2", {{"changed", "2"}, {"kept", "k"}, {"gone.zip", zipOf({{"gone", "g"}})}});
    Phone(scratch.path()).update();
    before = readTree(scratch / "writable/hot");
    publish(scratch, "server", "3", {{"changed", "33"}, {"kept", "k"}, {"d/new.zip", zipOf({{"new", "nn"}})}});
  }

  /// Meets each fault at each call, and expects storage to be as it was or as a run with no fault leaves it.
  int injectAll() {
    const auto prepare = [this] {
      std::filesystem::remove_all(scratch / "writable");
      scratch.writeFolder("writable/hot", before);
    };
    Phone(scratch.path()).update();
    after = readTree(scratch / "writable/hot");
    BOOST_REQUIRE(after != before);
    const std::string self = std::filesystem::read_symlink("/proc/self/exe");
    return injectFaults({{self, "--run_test=faults/child", "--", scratch.path()},
                         scratch / "writable",
                         prepare,
                         [this](Fault fault, const Outcome& outcome) { check(fault, outcome); }});
  }

  void check(Fault fault, const Outcome& outcome) {
    const Tree found = readTree(scratch / "writable/hot");
    BOOST_TEST((found == before || found == after));
    BOOST_TEST(outcome.status == (fault == Fault::Kill ? 128 + SIGKILL : 0));
    if (fault != Fault::Kill) {
      const bool toldOfSuccess = outcome.out.find("succeeded") != std::string::npos;
      BOOST_TEST(toldOfSuccess == (found == after));
    }
    // A main.js that finishes Cocos' interrupted moves must find nothing to move.
    if (scratch.has("writable/hot_temp") && !scratch.has("writable/hot_temp/project.manifest.temp")) {
      for (const auto& [name, bytes] : readTree(scratch / "writable/hot_temp")) BOOST_TEST(name.starts_with('.'));
    }
    Phone(scratch.path()).update();
    BOOST_TEST((readTree(scratch / "writable/hot") == after));
    BOOST_TEST(!scratch.has("writable/hot_temp"));
  }

  Scratch scratch;
  Tree before;
  Tree after;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(faults)

// The process that meets the faults.
BOOST_AUTO_TEST_CASE(child, *boost::unit_test::disabled()) {
  Phone phone(boost::unit_test::framework::master_test_suite().argv[1]);
  phone.manager->setVerifyCallback([](auto&, auto&) { return true; });
  const std::string events = phone.update();
  std::puts(events.ends_with('8') || events == "4" ? "succeeded" : "failed");
  BOOST_TEST(!events.empty());
}

BOOST_FIXTURE_TEST_CASE(an_install_leaves_the_old_version_or_the_new, Interrupted) { BOOST_TEST(injectAll() > 100); }

BOOST_FIXTURE_TEST_CASE(dropping_a_stale_update_leaves_all_of_it_or_none, Interrupted) {
  publish(scratch, "package", "4", {});
  BOOST_TEST(injectAll() > 20);
}

BOOST_AUTO_TEST_SUITE_END()
