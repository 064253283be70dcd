#pragma once

#include <set>

#include "app/Application.h"

namespace jsb {

/// Watches an application's first boot, to tell whether the game sees the files that an update installed.
class UpdateWitness {
 public:
  /// `paths` are below `storagePath`.
  UpdateWitness(Application& application, std::string storagePath, std::vector<std::string> paths);
  ~UpdateWitness() { _application.engine().setFileOperationDelegate(_delegate); }
  UpdateWitness(const UpdateWitness&) = delete;
  UpdateWitness& operator=(const UpdateWitness&) = delete;

  /// A message for each file that the game does not see.
  std::vector<std::string> problems();

 private:
  void look();
  /// Empty if the game sees it.
  std::string whyUnseen(const std::string& path) const;
  bool differsFromUpdate(const std::string& fullPath, const std::string& path) const;
  std::string findOnSearchPaths(const std::string& path) const;

  Application& _application;
  se::ScriptEngine::FileOperationDelegate _delegate = _application.engine().getFileOperationDelegate();
  std::string _storagePath;
  std::vector<std::string> _paths;
  /// Full paths.
  std::set<std::string> _scriptsRun;
  bool _hasLooked = false;
  std::vector<std::string> _problems;
};

}  // namespace jsb
