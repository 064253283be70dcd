#include "host/Phone.h"

#include <algorithm>
#include <cmath>

namespace jsb {

Phone::Phone(PhoneOptions settings)
    : options(std::move(settings)),
      loop(options.realTime ? EventLoop::Clock::Real : EventLoop::Clock::Virtual),
      network(options.network) {}

void Phone::prepareVm(se::ScriptEngine& engine) {
  if (hasVm()) {
    events::RestartVM::broadcast();
    engine.cleanup();
  }
  events::LoadPlugins::broadcast();
  engine.addBeforeInitHook([] { events::ScriptEngine::broadcast(ScriptEngineEvent::BEFORE_INIT); });
  engine.addAfterInitHook([this, &engine] {
    setRunningLoop(&loop);  // A plug-in may use the scheduler before the modules are there.
    engine.addBeforeCleanupHook([] { events::ScriptEngine::broadcast(ScriptEngineEvent::BEFORE_CLEANUP); });
    engine.addAfterCleanupHook([] { events::ScriptEngine::broadcast(ScriptEngineEvent::AFTER_CLEANUP); });
    engine.addAfterCleanupHook([] { setRunningLoop(nullptr); });
    const se::AutoHandleScope scope;
    events::ScriptEngine::broadcast(ScriptEngineEvent::AFTER_INIT);
  });
}

void Phone::close() {
  if (hasVm() && !std::exchange(_isClosed, true)) events::Close::broadcast();
}

void Phone::beginVm(se::ScriptEngine& engine) {
  link.wantsRestart = link.wantsClose = _isClosed = false;
  _engine = &engine;
  _origin = loop.now();
  engine.addBeforeCleanupHook([this] { _engine = nullptr; });
}

EmbeddedModules& Phone::equip(se::ScriptEngine& engine, FileUtils& files, const Install& install) {
  beginVm(engine);
  files.setTaskQueue(loop.tasks());
  return registerModules(engine, {files, loop, network, painter, link, options.device, options.key, install, _boots++});
}

void Phone::equipWithGlobals(se::ScriptEngine& engine) {
  beginVm(engine);
  registerGlobalModule(engine, loop, link);
}

void Phone::letNativeThreadsFinish() {
  if (_nativeThreads && loop.isVirtual()) _nativeThreads->waitUntilIdle([this] { return _engine->isTerminated(); });
}

void Phone::tick(std::uint64_t ticks) {
  letNativeThreadsFinish();
  const se::AutoHandleScope scope;
  // An engine hears of I/O once in a frame, as on a phone. A script with no frame loop has no frame to wait for.
  if (!loop.isVirtual() && !ticksForever()) {
    while (hasVm() && !_engine->isTerminated() && !link.wantsRestart && !link.wantsClose && loop.deliverAheadOfTick()) {
    }
  }
  loop.advance(ticks);
  _engine->mainLoopUpdate();
  events::BeforeTick::broadcast();
  if (!_engine->isTerminated()) loop.dispatch();
  events::Tick::broadcast(static_cast<float>(ticks) / EventLoop::kTicksPerSecond);
  const se::Value function = hasVm() ? gameTick() : se::Value();
  if (function.isFunction()) function.toObject()->call({se::Value(loop.now() - _origin)}, _engine->getGlobalObject());
  events::AfterTick::broadcast();
  if (link.wantsClose) close();
}

std::optional<std::uint64_t> Phone::ticksUntilDue() {
  letNativeThreadsFinish();
  if (_nativeThreads && !loop.isVirtual() && _nativeThreads->isAnyAtWork()) return 1;
  std::optional<double> due = loop.nextDue();
  if (const se::Value function = gameTick(); function.isFunction()) {
    const se::Value nextDue = function.toObject()->get("nextDue");
    if (!nextDue.isFunction()) return 1;
    se::Value time;
    nextDue.toObject()->call({}, nullptr, &time);
    if (time.isNumber()) due = std::min(_origin + time.toNumber(), due.value_or(HUGE_VAL));
  }
  // A listener counts on every frame.
  if (due && (events::Tick::isHeard() || events::BeforeTick::isHeard() || events::AfterTick::isHeard())) return 1;
  return due ? std::optional(loop.ticksUntil(*due)) : std::nullopt;
}

bool Phone::ticksForever() const {
  const se::Value function = gameTick();
  return function.isFunction() && !function.toObject()->get("nextDue").isFunction();
}

}  // namespace jsb
