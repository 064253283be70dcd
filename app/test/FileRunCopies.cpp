// The runner's side of js/test/copies.js.
#include "app/test/FileRun.h"
#include "host/Checkpoint.h"
#include "runtime/base/Attempt.h"

namespace jsb::test {

/// Or each copy would compile what its test needs, which takes as long as the fork.
void FileRun::prepareForCopies() {
  for (const char* start : {"test/", "player/", "device/input.js"}) _application.modules().compileAhead(start);
}

void FileRun::runCopy() {
  beginPhase("copying of the game");
  sendCoverage();
  Ending ending;
  const auto refusal = failureOf([&] {
    ending = playCopy(_playthrough, _host.worker, [this] {
      _copy = {.isCopy = true};
      runTests();
      conclude(callLibrary("isCopyOver").isTruthy());
      return nlohmann::json{{"state", callLibrary("stateOfCopy").toStringForce()},
                            {"earlierFailures", _earlierFailures},
                            {"screenshots", _evidence.screenshots.used}};
    });
  });
  _copy = {.fault = ending.fault, .isRefused = refusal.has_value()};
  if (refusal) {
    _copy.fault = {Problem::Kind::FailedTest, concat("describe.isolated cannot copy the game, since ", *refusal,
                                                     ". Use describe, or run one test alone, which needs no copy.")};
  }
  if (_copy.fault) return;
  _copy.state = ending.answer["state"];
  ending.answer["earlierFailures"].get_to(_earlierFailures);
  ending.answer["screenshots"].get_to(_evidence.screenshots.used);
  _evidence.screenshots.beginTest();
  _testTime.lap();
}

void FileRun::bindCopies(sebind::object_& native) {
  const auto outcome = [this]() -> se::Value {
    return sebind::object_()
        .value("isCopy", _copy.isCopy)
        .value("state", _copy.state)
        .value("isRefused", _copy.isRefused);
  };
  native.function("outcomeOfCopy", outcome).function("reportLostCopy", &FileRun::reportLostCopy, this);
}

void FileRun::reportLostCopy(const std::vector<std::string>& titles) {
  Problem fault = _copy.fault.value_or(Problem());
  if (fault.kind == Problem::Kind::Crashed)
    fault.message = concat("Its copy of the game crashed: ", fault.message, '.');
  if (titles.empty()) {
    fault.message += "\nThe rest of its block did not run.";
    return _host.worker.queue(kProblemTag, fault);
  }
  _earlierFailures.clear();
  _host.worker.queue(kTestResultTag, TestResult{clippedTitles(titles), Status::Failed, _testTime.lap(), {fault}});
}

}  // namespace jsb::test
