#include "bindings/jsb_global.h"

#include <jsb/sebind.h>

#include "runtime/script/compile/ModuleLoader.h"

namespace jsb {
namespace {

std::optional<std::string> readThroughDelegate(se::ScriptEngine& engine, FileUtils& files, const ScriptSource& scripts,
                                               const std::string& path, ScriptSource::Via via) {
  if (scripts.locate(path).empty()) {
    // FileUtils says best why it is missing, and a subclass may still supply it.
    std::string bytes = via == ScriptSource::Via::String ? files.getStringFromFile(path)
                                                         : std::string(files.getDataFromFile(path).view());
    return bytes.empty() ? std::nullopt : std::optional(std::move(bytes));
  }
  try {
    return scripts.read(path, via);
  } catch (const Error& failure) {
    se::ScriptError error = engine.describeCaller();
    error.kind = se::ScriptError::Kind::Unreadable;
    error.message = failure.what();
    engine.reportError(error);
    return std::nullopt;
  }
}

/// The loop's timers under the small numbers that scripts expect.
class ScriptTimers {
 public:
  explicit ScriptTimers(EventLoop& loop) : _loop(loop) {}

  double schedule(std::function<void()> callback, double delayMs) {
    const double id = ++_lastId;
    _timers[id] = _loop.schedule(delayMs, [this, id, callback = std::move(callback)] {
      _timers.erase(id);
      if (callback) callback();
    });
    return id;
  }

  void cancel(double id) {
    if (const auto timer = _timers.extract(id)) _loop.cancel(timer.mapped());
  }

 private:
  EventLoop& _loop;
  double _lastId = 0;
  std::map<double, EventLoop::TimerId> _timers;
};

se::Value bindLoop(EventLoop& loop) {
  const auto timers = std::make_shared<ScriptTimers>(loop);
  return sebind::object_("loop")
      .function("now", &EventLoop::readClock, &loop)
      .value("leadOverWall", loop.leadOverWall())
      .function("skip", &EventLoop::skip, &loop)
      .function("schedule", &ScriptTimers::schedule, timers)
      .function("cancel", &ScriptTimers::cancel, timers);
}

se::Value runScriptForValue(se::ScriptEngine& engine, const std::string& path) {
  se::Value result;
  engine.runScript(path, &result);
  return result;
}

}  // namespace

se::ScriptEngine::FileOperationDelegate makeStandardDelegate(se::ScriptEngine& engine, FileUtils& files,
                                                             const ScriptSource& scripts) {
  const auto read = [&](const std::string& path, ScriptSource::Via via) {
    return readThroughDelegate(engine, files, scripts, path, via);
  };
  return {
      .onGetDataFromFile =
          [read](const std::string& path, const auto& use) {
            if (const auto bytes = read(path, ScriptSource::Via::Data))
              use(reinterpret_cast<const std::uint8_t*>(bytes->data()), bytes->size());
          },
      .onGetStringFromFile =
          [read](const std::string& path) { return read(path, ScriptSource::Via::String).value_or(""); },
      .onCheckFileExist = [&files](const std::string& path) { return files.isFileExist(path); },
      .onGetFullPath = [&scripts](const std::string& path) { return scripts.locate(path); },
  };
}

se::Value jsbNamespace(se::Object* global) {
  if (se::Value existing = global->get("jsb"); existing.isObject()) return existing;
  // Losing its first property makes it a hash table for V8, which spares a hidden class for each name that is added.
  se::Value made = sebind::makeObject({{"first", {}}, {"garbageCollect", {}}});
  made.toObject()->deleteProperty("first");
  global->setProperty("jsb", made);
  return made;
}

}  // namespace jsb

void jsb_register_global(jsb::EmbeddedModules& modules, jsb::EventLoop& loop, jsb::HostLink& link) {
  using sebind::Rest;
  se::ScriptEngine& engine = modules.engine();
  const auto now = [&loop, origin = loop.now()](const Rest&) { return loop.readClock() - origin; };

  sebind::object_(engine.getGlobalObject())
      .function("require", [&](const std::string& path, const Rest&) { return jsb::runScriptForValue(engine, path); })
      .function("requireModule", &se::ModuleLoader::require,
                std::make_shared<se::ModuleLoader>(engine, link.namesForModule))
      .function("reportError", [&](const se::Value& thrown) { engine.reportError(engine.describeError(thrown)); })
      .function("close", [&](const Rest&) { link.wantsClose = true; })
      .function("__restartVM", [&](const Rest&) { link.wantsRestart = true; })
      .function("__isObjectValid", [](const se::Value& value) { return value.isObject(); })
      .value("performance", sebind::object_("performance").function("now", now));

  sebind::object_(jsb::jsbNamespace(engine.getGlobalObject()).toObject(), "jsb")
      .function("garbageCollect", [&](const Rest&) { engine.garbageCollect(); })
      .function("onError", &se::ScriptEngine::setJSExceptionCallback, &engine);

  modules.provide("loop", [&loop] { return jsb::bindLoop(loop); });
}
