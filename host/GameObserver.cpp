#include "host/GameObserver.h"

#include <jsb/sebind.h>

#include "bindings/DrawLists.h"
#include "runtime/script/engine/HeapSize.h"

namespace jsb {

se::Value GameObserver::ask(const char* question, const se::ValueArray& arguments) {
  try {
    if (!_script.isObject()) {
      // A plain script package never pays for loading the observer.
      if (!_isCreator3 && !_modules.engine().getGlobalObject()->get(BuildProfile::kEngineGlobal).isTruthy()) return {};
      _script = _modules.require("observer.js");
    }
    const se::Value function = _script.toObject()->get(question);
    return function.isFunction() ? function.toObject()->invoke(arguments) : se::Value();
  } catch (const se::ScriptException&) {
    return {};  // The engine is half loaded, or stopped; the error behind that is reported already.
  }
}

void GameObserver::update(Progress& progress) {
  Progress::Boot& boot = progress.boot;
  se::Value answer = ask("observe");
  if (answer.isObject()) {
    const se::Value scene = answer.toObject()->get("scene");
    boot.hasEngine = true;
    progress.engineVersion = answer.toObject()->get("version").toStringForce();
    _hasScene = scene.isString();
    if (_hasScene) progress.scene = *progress.scenes.insert(scene.toString()).first;
    if (!progress.launchScene) progress.launchScene = progress.scene;
    answer = answer.toObject()->get("frames");
  }
  if (!_hasScene || !answer.isNumber()) return;

  // A Creator 3 scene whose nodes all failed to wake logs nothing.
  boot.hasHadActiveNode = boot.hasHadActiveNode || !_isCreator3 || ask("hasActiveNode").isTruthy();
  if (std::exchange(boot.hasHadScene, true)) {
    const bool hasAdvanced = answer.toNumber() != boot.engineFrames;
    boot.hasAdvanced |= hasAdvanced;
    boot.stalledTicks = hasAdvanced ? 0 : boot.stalledTicks + 1;
  }
  boot.engineFrames = answer.toNumber();
}

std::uint64_t GameObserver::countNodes() {
  const se::Value count = ask("countNodes");
  return count.isNumber() ? count.toUlong() : 0;
}

Stats GameObserver::measure(Stats::Choice choice) {
  Stats stats;
  const se::Value answer =
      _modules.call("observer.js", "measure", {se::Value(choice.draws), se::Value(choice.listeners)});
  for (const auto& [name, value] : Stats::kFigures) stats.*value = answer.toObject()->get(name).toUlong();
  stats.listeners = answer.toObject()->get("listeners").toUlong();
  if (choice.heap) stats.heapBytes = se::measureHeap(_modules.engine());
  return stats;
}

std::vector<Budgets::Part> GameObserver::partsOf(const std::string& figure) {
  const se::Value answer = ask("partsOf", {se::Value(figure)});
  std::vector<Budgets::Part> parts;
  for (const se::Value& part : answer.isObject() ? sebind::fromValue<se::ValueArray>(answer) : se::ValueArray())
    parts.emplace_back(part.toObject()->get("name").toStringForce(), part.toObject()->get("amount").toUlong());
  return parts;
}

se::Value GameObserver::describeForLog(const se::Value& value) {
  se::Value text = value.isObject() ? ask("describeForLog", {value}) : se::Value();
  return text.isString() ? text : value;
}

std::vector<std::string> GameObserver::findObstacles() {
  const se::Value clauses = ask("findObstacles");
  return clauses.isObject() ? sebind::fromValue<std::vector<std::string>>(clauses) : std::vector<std::string>();
}

se::Value GameObserver::findErrorBehind(const std::string& loggedText) {
  return _isCreator3 ? ask("findErrorBehind", {se::Value(loggedText)}) : se::Value();
}

std::string GameObserver::describeGap(const std::string& message, bool isFromEngine) {
  const se::Value sentence =
      _isCreator3 ? ask("describeGap", {se::Value(message), se::Value(isFromEngine)}) : se::Value();
  return sentence.isString() ? sentence.toString() : "";
}

draw::DrawList GameObserver::collectScreen() { return toDrawList(_modules.call("observer.js", "collectScreen")); }

std::string GameObserver::describeTree(TreeFormat format) {
  const char* question = format == TreeFormat::Json ? "treeJson" : "treeText";
  return _modules.call("observer.js", question).toStringForce();
}

}  // namespace jsb
