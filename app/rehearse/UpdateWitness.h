#pragma once

#include <set>

#include "app/Application.h"

namespace jsb {

/// Watches an application's first boot, to tell whether the game sees the files that an update installed.
/// It must outlive the run.
class UpdateWitness {
 public:
  /// `paths` are below `storagePath`.
  UpdateWitness(Application& application, std::string storagePath, std::vector<std::string> paths);

  /// A message for each file that the game does not see.
  std::vector<std::string> problems();

 private:
  void look();
  bool differsFromUpdate(const std::string& fullPath, const std::string& path) const;
  std::string findOnSearchPaths(const std::string& path) const;

  Application& _application;
  std::string _storagePath;
  std::vector<std::string> _paths;
  /// Full paths.
  std::set<std::string> _scriptsRun;
  bool _hasLooked = false;
  std::vector<std::string> _problems;
};

}  // namespace jsb
