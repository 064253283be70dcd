#pragma once

#include "app/modules/ProjectModules.h"

namespace jsb {

/// Has each boot run a lone script that is a module, through the tests' loader.
class ScriptEntry : Application::Listener {
 public:
  ScriptEntry(Playthrough& playthrough, std::string cacheFolder);
  ~ScriptEntry() override { _application.runEntry = nullptr; }

  /// Whether the script still waits at a top-level `await`.
  bool isWaiting() const { return _module.isObject() && _module.toObject()->get("loading").isObject(); }

 private:
  void run();
  void onStage(Application::Stage stage) override;

  Application& _application;
  modules::ProjectTools _tools;
  modules::ProjectModules _modules;
  se::Value _module;
};

}  // namespace jsb
