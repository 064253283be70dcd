#include "app/run/ScriptEntry.h"

#include <filesystem>

namespace jsb {

ScriptEntry::ScriptEntry(Playthrough& playthrough, std::string cacheFolder)
    : Listener(playthrough.application),
      _application(playthrough.application),
      _tools(_application.engine(), std::move(cacheFolder)),
      _modules(_tools, playthrough, [](const std::string&) { return se::Names(); }) {
  _application.runEntry = [this] { run(); };
}

void ScriptEntry::run() {
  constexpr const char* kLoader = "test/modules/script.js";
  const Game& game = _application.game();
  const std::string path = std::filesystem::path(game.folder) / game.profile.entry;
  sebind::object_ native("loader");
  _modules.bindTo(native);
  _application.modules().call(kLoader, "attach", {native});
  _module = _modules.runFirst(path, _tools.read(path), [&](const se::ValueArray& arguments) {
    return _application.modules().call(kLoader, "requireFor", arguments);
  });
}

void ScriptEntry::onStage(Application::Stage stage) {
  if (stage == Application::Stage::VmEnding) _module = {};
}

}  // namespace jsb
