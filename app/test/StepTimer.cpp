#include "app/test/StepTimer.h"

namespace jsb::test {
namespace {

constexpr double kSecondsToYield = 0.5;

}  // namespace

StepTimer::StepTimer(const se::ScriptEngine& engine)
    : _reminder(engine,
                [this](const std::string&) {
                  _isLate = true;
                  if (Application* application = _application) application->phone().loop.tasks()->interrupt();
                }),
      _enforcer(engine, [this](const std::string& reason) {
        if (Application* application = _application) application->interrupt(reason);
      }) {}

void StepTimer::start(Application& application, const StepBegun& step) {
  stop();
  _application = &application;
  if (step.timeoutSeconds == 0) return;
  _reminder.arm(step.timeoutSeconds, "");
  _enforcer.arm(step.timeoutSeconds + kSecondsToYield,
                step.describeTimeout() + " and never yielded, as in an endless loop.");
}

void StepTimer::stop() {
  _application = nullptr;
  _reminder.disarm();
  _enforcer.disarm();
  _isLate = false;
}

}  // namespace jsb::test
