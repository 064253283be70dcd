#pragma once

#include <set>

#include "app/rehearse/InstalledUpdate.h"
#include "host/Verdict.h"

namespace jsb {

/// Watches an application's first boot, to tell whether the game uses the files that an update installed.
class UpdateVisibilityCheck : Application::Listener {
 public:
  UpdateVisibilityCheck(Application& application, const InstalledUpdate& update)
      : Listener(application), _application(application), _update(update) {}

  /// Call it when the run is over. It adds a problem for each file that the game does not see, and for each script
  /// that an old one runs in place of.
  void judge(Verdict& verdict);

 private:
  void onStage(Application::Stage stage) override;
  void onScriptRead(const std::string& name, const std::string& source) override;

  void checkLookups();
  /// Empty if the game sees it.
  std::string whyUnseen(const std::string& path) const;
  bool differsFromUpdate(const std::string& fullPath, const std::string& path) const;
  std::string findOnSearchPaths(const std::string& path) const;
  void checkScriptsRan(Verdict& verdict) const;

  Application& _application;
  const InstalledUpdate& _update;
  /// Full paths.
  std::set<std::string> _scriptsRun;
  /// Why the game does not see a file, by its path. Nothing until the lookups have been checked.
  std::optional<std::map<std::string, std::string>> _unseen;
};

}  // namespace jsb
