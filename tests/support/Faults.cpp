#include "tests/support/Faults.h"

#include <array>
#include <boost/test/unit_test.hpp>
#include <cstdlib>

#include "runtime/base/Text.h"

namespace jsb::testing {

int injectFaults(const FaultPlan& plan) {
  constexpr std::array kNames{"full", "short", "denied", "kill"};
  const char* sanitizerOptions = std::getenv("ASAN_OPTIONS");
  const Scratch scratch;
  int injected = 0;
  for (const Fault fault : plan.faults) {
    const char* name = kNames.at(static_cast<std::size_t>(fault));
    for (int index = 0;; ++index, ++injected) {
      plan.prepare();
      const Arguments environment{
          "LD_PRELOAD=" + buildPath("tests/support/libjsb_fault_shim.so"),
          concat("ASAN_OPTIONS=verify_asan_link_order=0:", sanitizerOptions != nullptr ? sanitizerOptions : ""),
          "JSB_FAULT_FOLDER=" + plan.folder,
          concat("JSB_FAULT_KIND=", name),
          concat("JSB_FAULT_INDEX=", index),
          "JSB_FAULT_LOG=" + scratch.write("call", "")};
      const Outcome outcome = run(plan.command, {.environment = environment});
      const std::string call = scratch.read("call");
      if (call.empty()) break;
      if (plan.calls != nullptr) *plan.calls += call + '\n';
      BOOST_TEST_CONTEXT("fault \"" << name << "\" at " << call << "\n" << outcome.err) { plan.check(fault, outcome); }
    }
  }
  BOOST_TEST_MESSAGE(injected << " faults injected");
  return injected;
}

}  // namespace jsb::testing
